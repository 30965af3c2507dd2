#include "runtime/array.h"

#include <algorithm>

#include "runtime/conversions.h"

namespace loopscope {
namespace {

constexpr uint32_t kMostInlineElements = 16;
// A longer array gets its elements only as they are written.
constexpr uint32_t kLongestPreallocated = 1 << 24;

}  // namespace

void note_array_prototype(Vm& vm, const Object* prototype) {
  for (; prototype != nullptr; prototype = walk_to_prototype(vm, prototype)) {
    if (prototype->is_exotic()) vm.prototypes_have_elements = true;
  }
}

Shape* Array::shape_with_length(Vm& vm, Shape* empty_shape) {
  note_array_prototype(vm, empty_shape->prototype());
  return empty_shape->extended(vm.heap, {vm.names.length, kWritable | kArrayLengthSlot});
}

Array* Array::make(Vm& vm, std::span<const Value> items) {
  const auto count = static_cast<uint32_t>(items.size());
  Array* array = make_with_room(vm.heap, vm.realm->array_shape, count <= kMostInlineElements ? count : 0);
  array->reserve_elements(vm.heap, count);
  array->initialize(items.data(), count);
  return vm.heap.keep(array);
}

Result<Array*> Array::make_with_length(Vm& vm, double length, Shape* shape) {
  if (length > UINT32_MAX) return vm.throw_range_error("Invalid array length");
  const auto count = static_cast<uint32_t>(length);
  Shape* full_shape = shape != nullptr ? shape_with_length(vm, shape) : vm.realm->array_shape;
  Array* array = make_with_room(vm.heap, full_shape, count <= kMostInlineElements ? count : 0);
  if (count <= kLongestPreallocated) array->resize_elements(vm.heap, count);
  array->first_slot_ = Value::number(count);
  return vm.heap.keep(array);
}

void Array::grow(Heap& heap) {
  const auto count = static_cast<uint32_t>(elements().size());
  reserve_elements(heap, count < 4096 ? std::max(count * 2, 4U) : count + (count / 2));
}

void Array::resize(Heap& heap, uint32_t length) {
  resize_elements(heap, length);
  slots()[0] = Value::number(length);
}

void Array::remove_first() {
  drop_first_element();
  slots()[0] = Value::number(elements().size());
}

// https://tc39.es/ecma262/#sec-array-exotic-objects-defineownproperty-p-desc
Result<bool> Array::define_own_property(Vm& vm, PropertyKey key, const PropertyDescriptor& descriptor) {
  if (key == vm.names.length) return define_length(vm, descriptor);
  if (key.is_index() && key.as_index() >= length() && !is_length_writable()) return false;
  return Object::define_own_property(vm, key, descriptor);
}

// https://tc39.es/ecma262/#sec-arraysetlength
Result<bool> Array::define_length(Vm& vm, const PropertyDescriptor& descriptor) {
  PropertyDescriptor wanted = descriptor;
  uint32_t new_length = 0;
  if (!wanted.value.is_empty()) {
    new_length = TRY(to_uint32(vm, wanted.value));
    if (new_length != TRY(to_number(vm, wanted.value))) return vm.throw_range_error("Invalid array length");
    wanted.value = Value::number(new_length);
  } else {
    new_length = length();
  }
  if (!is_compatible_descriptor(vm, wanted, PropertyDescriptor::data(slots()[0], shape()->attributes(0)))) return false;

  if (new_length > length() && new_length <= kLongestPreallocated && is_dense(vm)) resize_elements(vm.heap, new_length);
  const uint32_t reached = new_length < length() ? truncate(vm, new_length) : new_length;
  slots()[0] = Value::number(reached);
  if (wanted.writable == false) {
    set_attributes(vm, 0, 0);
    forbid_plain_elements();
  }
  return reached == new_length;
}

// Returns the length that it got down to, as an element that is not configurable stops it.
uint32_t Array::truncate(Vm& vm, uint32_t length) {
  const auto is_cut = [&](const ShapeEntry& entry) { return entry.key.is_index() && entry.key.as_index() >= length; };
  if (has_sparse_elements()) {
    vm.meter.spend(shape()->count());
    for (const ShapeEntry& entry : shape()->entries()) {
      if (is_cut(entry) && (entry.attributes & kConfigurable) == 0) length = entry.key.as_index() + 1;
    }
    for (uint32_t slot = 0; slot < shape()->count(); ++slot) {
      if (is_cut(shape()->entries()[slot])) remove_slot(vm, slot);
    }
    compact_slots(vm);
  }
  if (length < elements().size()) resize_elements(vm.heap, length);
  return length;
}

}  // namespace loopscope
