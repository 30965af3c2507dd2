// https://tc39.es/ecma262/#sec-ordinary-object-internal-methods-and-internal-slots
#include "runtime/object.h"

#include "runtime/vm.h"
#include "support/merge_sort.h"

namespace loopscope {
namespace {

Result<Value> call_getter(Vm& vm, Value getter, Value receiver) {
  return getter.is_undefined() ? Value::undefined() : call(vm, getter, receiver);
}

Result<bool> call_setter(Vm& vm, Value setter, Value receiver, Value value) {
  if (setter.is_undefined()) return false;
  TRY(call(vm, setter, receiver, {value}));
  return true;
}

bool is_object_prototype(const Vm& vm, const Object* object) {
  const Realm* realm = object->shape()->realm != nullptr ? object->shape()->realm : vm.realm;
  return object == realm->object_shape->prototype();
}

// The fields of `changes`, with the rest from `current` as far as they suit the resulting kind of property.
PropertyDescriptor merged(PropertyDescriptor changes, const PropertyDescriptor& current) {
  if (!changes.enumerable) changes.enumerable = current.enumerable;
  if (!changes.configurable) changes.configurable = current.configurable;
  if (!changes.is_accessor() && current.is_data()) {
    if (changes.value.is_empty()) changes.value = current.value;
    if (!changes.writable) changes.writable = current.writable;
  } else if (!changes.is_data() && current.is_accessor()) {
    if (changes.getter.is_empty()) changes.getter = current.getter;
    if (changes.setter.is_empty()) changes.setter = current.setter;
  }
  return changes;
}

}  // namespace

Result<Object*> Object::get_prototype_of(Vm& /*vm*/) { return prototype(); }

Result<bool> Object::set_prototype_of(Vm& vm, Object* new_prototype) {
  if (new_prototype == prototype()) return true;
  if (!is_ordinarily_extensible() || is_object_prototype(vm, this)) return false;
  for (const Object* link = new_prototype; link != nullptr; link = walk_to_prototype(vm, link)) {
    if (link == this) return false;
  }
  if (is<Array>() || is_prototype()) note_array_prototype(vm, new_prototype);
  Shape* empty_shape = new_prototype != nullptr ? new_prototype->instance_shape(vm) : vm.realm->null_prototype_shape;
  if (shape_->count() == 0 && !shape_->is_unique()) {
    shape_ = empty_shape;
  } else {
    prepare_layout_change(vm);
    shape_->set_prototype(new_prototype);
  }
  return true;
}

Result<bool> Object::is_extensible(Vm& /*vm*/) { return is_ordinarily_extensible(); }

Result<bool> Object::prevent_extensions(Vm& vm) {
  prepare_layout_change(vm);  // A shared shape may have cached transitions.
  set_flag(kNotExtensible);
  return true;
}

Result<bool> Object::get_own_property(Vm& vm, PropertyKey key, PropertyDescriptor& descriptor) {
  if (has_element(key)) {
    descriptor = PropertyDescriptor::data(vm.heap.keep(elements_[key.as_index()]));
    return true;
  }
  const uint32_t slot = find_slot(key);
  if (slot == Shape::kNotFound) return false;
  const Value value = vm.heap.keep(read_slot(vm, slot));
  const Attributes attributes = shape_->attributes(slot);
  if ((attributes & kAccessorSlot) == 0) {
    descriptor = PropertyDescriptor::data(value, attributes);
  } else {
    const auto* pair = value.as<Accessor>();
    descriptor = PropertyDescriptor::accessor(Value::object_or_undefined(pair->getter),
                                              Value::object_or_undefined(pair->setter), attributes);
  }
  return true;
}

Result<bool> Object::define_own_property(Vm& vm, PropertyKey key, const PropertyDescriptor& descriptor) {
  PropertyDescriptor current;
  const bool exists = TRY(Object::get_own_property(vm, key, current));
  if (exists ? !is_compatible_descriptor(vm, descriptor, current) : !is_ordinarily_extensible()) return false;
  const PropertyDescriptor next = merged(descriptor, current);
  if (next.is_accessor()) {
    const auto function = [](Value value) { return value.is_object() ? value.as_object() : nullptr; };
    define_accessor(vm, key, function(next.getter), function(next.setter), next.attributes());
  } else {
    define(vm, key, next.value.is_empty() ? Value::undefined() : next.value, next.attributes());
  }
  return true;
}

Result<bool> Object::has_property(Vm& vm, PropertyKey key) {
  for (Object* object = this; object != nullptr; object = walk_to_prototype(vm, object)) {
    if (!object->intercepts(key)) {
      if (object->has_element(key) || object->find_slot(key) != Shape::kNotFound) return true;
    } else if (object != this) {
      return object->has_property(vm, key);
    } else if (PropertyDescriptor descriptor; TRY(get_own_property(vm, key, descriptor))) {
      return true;
    }
  }
  return false;
}

Result<Value> Object::get(Vm& vm, PropertyKey key, Value receiver) {
  for (Object* object = this; object != nullptr; object = walk_to_prototype(vm, object)) {
    if (!object->intercepts(key)) [[likely]] {
      if (object->has_element(key)) return object->elements_[key.as_index()];
      const uint32_t slot = object->find_slot(key);
      if (slot == Shape::kNotFound) continue;
      const Value value = object->read_slot(vm, slot);
      if (!value.is_internal()) return value;
      return call_getter(vm, Value::object_or_undefined(value.as<Accessor>()->getter), receiver);
    }
    if (object != this) return object->get(vm, key, receiver);
    if (PropertyDescriptor descriptor; TRY(get_own_property(vm, key, descriptor))) {
      return descriptor.is_accessor() ? call_getter(vm, descriptor.getter, receiver) : descriptor.value;
    }
  }
  return Value::undefined();
}

Result<bool> Object::set(Vm& vm, PropertyKey key, Value value, Value receiver) {
  const bool is_own_receiver = receiver == Value(this) && !intercepts(key);
  for (Object* object = this; object != nullptr; object = walk_to_prototype(vm, object)) {
    if (object->intercepts(key)) [[unlikely]] {
      if (object != this) return object->set(vm, key, value, receiver);
      PropertyDescriptor descriptor;
      if (!TRY(get_own_property(vm, key, descriptor))) continue;
      if (descriptor.is_accessor()) return call_setter(vm, descriptor.setter, receiver, value);
      return descriptor.is_writable() ? set_on_receiver(vm, key, value, receiver) : false;
    }
    if (object->has_element(key)) break;
    const uint32_t slot = object->find_slot(key);
    if (slot == Shape::kNotFound) continue;
    const Attributes attributes = object->shape_->attributes(slot);
    if ((attributes & kAccessorSlot) != 0) {
      return call_setter(vm, Value::object_or_undefined(object->read_slot(vm, slot).as<Accessor>()->setter), receiver,
                         value);
    }
    if ((attributes & kWritable) == 0) return false;
    if (object != this) break;
    if (!is_own_receiver || (attributes & kArrayLengthSlot) != 0) return set_on_receiver(vm, key, value, receiver);
    write_slot(vm.heap, slot, value);
    return true;
  }
  if (!is_own_receiver || (key.is_index() && !has_plain_elements())) return set_on_receiver(vm, key, value, receiver);
  if (!is_ordinarily_extensible()) return false;
  if (key.is_index()) {
    define(vm, key, value);
  } else {
    add_slot(vm, key, value, kDefaultAttributes);
  }
  return true;
}

Result<bool> Object::set_on_receiver(Vm& vm, PropertyKey key, Value value, Value receiver) {
  if (!receiver.is_object()) return false;
  Object* target = receiver.as_object();
  PropertyDescriptor existing;
  if (!TRY(target->get_own_property(vm, key, existing)))
    return target->define_own_property(vm, key, PropertyDescriptor::data(value));
  return existing.is_writable() ? target->define_own_property(vm, key, {.value = value}) : false;
}

Result<bool> Object::delete_property(Vm& vm, PropertyKey key) {
  if (has_element(key)) {
    elements_[key.as_index()] = Value::empty();
    return true;
  }
  const uint32_t slot = find_slot(key);
  if (slot == Shape::kNotFound) return true;
  if ((shape_->attributes(slot) & kConfigurable) == 0) return false;
  remove_slot(vm, slot);
  compact_slots(vm);
  return true;
}

Result<KeyList*> Object::own_keys(Vm& vm) {
  TRY(vm.spend(uint64_t{2} * (element_count_ + shape_->count())));
  auto* keys = vm.make<KeyList>();
  keys->reserve(vm.heap, shape_->count());
  for (uint32_t index = 0; index < element_count_; ++index) {
    if (!elements_[index].is_empty()) keys->push(vm.heap, PropertyKey::from_index(index));
  }
  const auto add_each = [&](auto is_wanted) {
    for (const ShapeEntry& entry : shape_->entries()) {
      if (is_wanted(entry.key)) keys->push(vm.heap, entry.key);
    }
  };
  if (has_sparse_elements()) {
    add_each([](PropertyKey key) { return key.is_index(); });
    // Indices order as their bits do.
    auto* bits = reinterpret_cast<uint64_t*>(keys->begin());
    merge_sort(std::span(bits, keys->size()));
  }
  add_each([](PropertyKey key) { return key.is_string(); });
  add_each([](PropertyKey key) { return key.is_symbol() && !key.is_private(); });
  return keys;
}

Result<Value> Object::call_exotic(Vm& vm, Arguments /*args*/) {
  return vm.throw_type_error("{} is not a function", this);
}

}  // namespace loopscope
