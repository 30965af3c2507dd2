// Where an object keeps its properties: slots, elements, and the changes of shape that go with them.
#include <algorithm>

#include "runtime/vm.h"

namespace loopscope {
namespace {

// How far past its last element an object may be written to and stay dense.
constexpr uint32_t kWidestObjectGap = 1024;
constexpr uint32_t kWidestArrayGap = 1 << 20;

}  // namespace

Object* Object::make(Vm& vm) { return vm.heap.keep(make_with_room(vm.heap, vm.realm->object_shape, 4)); }

Object* Object::make(Vm& vm, Object* prototype) {
  Shape* shape = prototype != nullptr ? prototype->instance_shape(vm) : vm.realm->null_prototype_shape;
  return vm.heap.keep(make_with_room(vm.heap, shape, 2));
}

void Object::make_unique(Vm& vm, uint32_t extra_capacity) {
  if (!shape_->is_unique() || !shape_->has_room_for(extra_capacity))
    shape_ = shape_->unique_copy(vm.heap, prototype(), extra_capacity);
  if (extra_capacity > 0 && shape_->count() + extra_capacity > slot_capacity_) {
    grow_slots(vm.heap, shape_->count() + extra_capacity);
  }
}

Shape* Object::become_prototype(Vm& vm) {
  make_unique(vm);
  if (element_count_ > 0 || has_sparse_elements()) vm.prototypes_have_elements = true;
  // Without plain elements, no fast path can give it an index unnoticed.
  set_flag(kPrototype | kSparse);
  return shape_->instance_shape = vm.heap.make_unrooted<Shape>(sizeof(Shape), this, nullptr, 0);
}

void Object::become_exotic(Vm& vm, Exotic exotic) {
  set_flag(kExoticIndices);
  if (exotic == Exotic::Indices) return;
  set_flag(kExoticNames);
  make_unique(vm);  // So that no cache takes it for an ordinary object.
}

void Object::prepare_layout_change(Vm& vm) {
  shape_ = shape_->is_unique() ? shape_->prepare_change(vm.heap) : shape_->unique_copy(vm.heap, prototype());
  set_flag(kIntact, false);
  if (is_prototype()) ++vm.prototype_epoch;
}

void Object::grow_slots(Heap& heap, uint32_t needed) {
  const uint32_t capacity = std::max({needed, slot_capacity_ * 2, 4U});
  auto* slots = static_cast<Value*>(heap.allocate(capacity * sizeof(Value)));
  copy_values(slots, slots_, shape_->count());
  use_slots(slots, capacity);
  set_flag(kOwnsSlots);
}

void Object::write_slot(Heap& heap, uint32_t slot, Value value) {
  if (slot_capacity_ == 0) grow_slots(heap, shape_->count());
  slots_[slot] = value;
  set_flag(kIntact, false);
}

Value Object::materialize(Vm& vm, uint32_t slot) {
  const RealmScope scope(vm, shape_->realm != nullptr ? shape_->realm : realm_of_function(vm, this));
  const Value value = make_member(vm, *slots_[slot].as_lazy(), this, shape_->entries()[slot].key);
  if (slot_capacity_ == 0) grow_slots(vm.heap, shape_->count());
  return slots_[slot] = value;
}

void Object::add_slot(Vm& vm, PropertyKey key, Value value, Attributes attributes) {
  const uint32_t slot = shape_->count();
  if (slot >= slot_capacity_) grow_slots(vm.heap, slot + 1);
  slots_[slot] = value;
  if (key.is_index()) {
    set_flag(kSparse);
    if (is_prototype()) vm.prototypes_have_elements = true;
  } else if (!shape_->is_unique()) {
    if (Shape* next = shape_->extended(vm.heap, {key, attributes})) {
      shape_ = next;
      return;
    }
  }
  prepare_layout_change(vm);
  shape_->add(vm.heap, {key, attributes});
}

void Object::set_attributes(Vm& vm, uint32_t slot, Attributes attributes) {
  const Attributes old = shape_->attributes(slot);
  attributes |= old & (kLazySlot | kArrayLengthSlot);
  if (attributes == old) return;
  prepare_layout_change(vm);
  shape_->set_attributes(slot, attributes);
}

void Object::remove_slot(Vm& vm, uint32_t slot) {
  write_slot(vm.heap, slot, Value::undefined());
  prepare_layout_change(vm);
  shape_->remove(slot);
}

void Object::compact_slots(Vm& vm) {
  if (shape_->is_mostly_deleted()) shape_->compact(vm.heap, slots_);
}

void Object::reserve_elements(Heap& heap, uint32_t capacity) {
  if (capacity <= element_capacity_) return;
  auto* elements = static_cast<Value*>(heap.allocate(capacity * sizeof(Value)));
  copy_values(elements, elements_, element_count_);
  use_elements(elements, element_count_, capacity);
  set_flag(kOwnsElements);
  set_flag(kShifted, false);
}

void Object::resize_elements(Heap& heap, uint32_t count) {
  if (count > element_capacity_) reserve_elements(heap, std::max({count, element_count_ + (element_count_ / 2), 4U}));
  if (count > element_count_) std::fill(elements_ + element_count_, elements_ + count, Value::empty());
  element_count_ = count;
}

// The element that has just been dropped remembers how far back the buffer starts.
void Object::drop_first_element() {
  elements_[0] = Value::integer(has_flag(kShifted) ? elements_[-1].as_int32() + 1 : 1);
  use_elements(elements_ + 1, element_count_ - 1, element_capacity_ - 1);
  set_flag(kShifted);
}

bool Object::try_define_element(Vm& vm, uint32_t index, Value value) {
  if (index >= element_count_) {
    if (index - element_count_ > (is<Array>() ? kWidestArrayGap : kWidestObjectGap)) return false;
    resize_elements(vm.heap, index + 1);
  }
  if (is_prototype()) vm.prototypes_have_elements = true;
  elements_[index] = value;
  return true;
}

void Object::define(Vm& vm, PropertyKey key, Value value, Attributes attributes) {
  if (const uint32_t slot = find_slot(key); slot != Shape::kNotFound) {
    write_slot(vm.heap, slot, value);
    set_attributes(vm, slot, attributes);
    return;
  }
  if (key.is_index()) {
    const uint32_t index = key.as_index();
    if (is<Array>() && index >= static_cast<Array*>(this)->length()) slots_[0] = Value::number(index + 1);
    if (attributes == kDefaultAttributes && try_define_element(vm, index, value)) return;
    if (has_element(key)) elements_[index] = Value::empty();
  }
  add_slot(vm, key, value, attributes);
}

void Object::define_accessor(Vm& vm, PropertyKey key, Object* getter, Object* setter, Attributes attributes) {
  define(vm, key, Value::internal(vm.make<Accessor>(getter, setter)), (attributes & ~kWritable) | kAccessorSlot);
}

Value Object::peek(Vm& vm, PropertyKey key) {
  for (Object* object = this; object != nullptr; object = walk_to_prototype(vm, object)) {
    if (object->has_element(key)) return vm.heap.keep(object->elements_[key.as_index()]);
    const uint32_t slot = object->find_slot(key);
    if (slot == Shape::kNotFound) continue;
    if ((object->shape_->attributes(slot) & kAccessorSlot) != 0) break;
    return vm.heap.keep(object->read_slot(vm, slot));
  }
  return Value::undefined();
}

void Object::trace(Marker& marker) {
  marker.mark(shape_);
  if (has_flag(kOwnsSlots)) marker.mark_buffer(slots_, slot_capacity_ * sizeof(Value));
  marker.mark({slots_, shape_->count()});
  if (has_flag(kOwnsElements)) {
    const uint32_t dropped = has_flag(kShifted) ? static_cast<uint32_t>(elements_[-1].as_int32()) : 0;
    marker.mark_buffer(elements_ - dropped, (element_capacity_ + dropped) * sizeof(Value));
  }
  marker.mark(elements());
}

}  // namespace loopscope
