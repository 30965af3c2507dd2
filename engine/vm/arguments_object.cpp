#include "vm/arguments_object.h"

#include <algorithm>

#include "vm/instruction.h"

namespace loopscope {

ArgumentsObject* ArgumentsObject::make(Vm& vm, const Frame& frame) {
  auto* arguments = vm.make<ArgumentsObject>(vm.realm->object_shape);
  arguments->resize_elements(vm.heap, frame.argument_count);
  copy_values(arguments->elements().data(), frame.registers + kFirstArgumentRegister, frame.argument_count);
  arguments->define(vm, vm.names.length, Value::number(frame.argument_count), kHiddenAttributes);
  if (frame.code->is_strict || !frame.code->has_simple_parameters) {
    Object* thrower = vm.realm->method_object(method("", throw_restricted_property, 0), nullptr);
    arguments->define_accessor(vm, vm.names.callee, thrower, thrower, 0);
  } else {
    arguments->define(vm, vm.names.callee, frame.callee(), kHiddenAttributes);
  }
  arguments->define(vm, vm.symbols.iterator, vm.realm->method_object(method("values", array_values, 0), kArray.name),
                    kHiddenAttributes);
  return arguments;
}

// The last parameter comes first.
void ArgumentsObject::map(Vm& vm, uint32_t index, Box* parameter) {
  if (index >= elements().size()) return;
  if (mappings_.empty()) {
    mappings_ = {static_cast<Mapping*>(vm.heap.allocate((index + 1) * sizeof(Mapping))), index + 1};
    std::ranges::uninitialized_fill(mappings_, Mapping{});
    become_exotic(vm, Exotic::Indices);
  }
  mappings_[index].parameter = parameter;
  elements()[index] = Value::empty();
}

ArgumentsObject::Mapping* ArgumentsObject::mapping_of(PropertyKey key) const {
  if (!key.is_index() || key.as_index() >= mappings_.size()) return nullptr;
  Mapping& mapping = mappings_[key.as_index()];
  return mapping.parameter != nullptr ? &mapping : nullptr;
}

Result<bool> ArgumentsObject::get_own_property(Vm& vm, PropertyKey key, PropertyDescriptor& descriptor) {
  const Mapping* mapping = mapping_of(key);
  if (mapping == nullptr) return Object::get_own_property(vm, key, descriptor);
  descriptor = PropertyDescriptor::data(vm.heap.keep(mapping->parameter->value), mapping->attributes);
  return true;
}

Result<bool> ArgumentsObject::define_own_property(Vm& vm, PropertyKey key, const PropertyDescriptor& descriptor) {
  Mapping* mapping = mapping_of(key);
  if (mapping == nullptr) return Object::define_own_property(vm, key, descriptor);
  PropertyDescriptor current = PropertyDescriptor::data(mapping->parameter->value, mapping->attributes);
  if (!is_compatible_descriptor(vm, descriptor, current)) return false;
  if (!descriptor.value.is_empty()) mapping->parameter->value = descriptor.value;
  if (descriptor.is_accessor() || descriptor.writable == false) {
    define(vm, key, std::exchange(mapping->parameter, nullptr)->value, mapping->attributes);
    return Object::define_own_property(vm, key, descriptor);
  }
  if (descriptor.enumerable) current.enumerable = descriptor.enumerable;
  if (descriptor.configurable) current.configurable = descriptor.configurable;
  mapping->attributes = current.attributes();
  return true;
}

Result<bool> ArgumentsObject::delete_property(Vm& vm, PropertyKey key) {
  Mapping* mapping = mapping_of(key);
  if (mapping == nullptr) return Object::delete_property(vm, key);
  if ((mapping->attributes & kConfigurable) == 0) return false;
  mapping->parameter = nullptr;
  return true;
}

Result<KeyList*> ArgumentsObject::own_keys(Vm& vm) {
  KeyList* keys = TRY(Object::own_keys(vm));
  for (uint32_t index = 0; index < mappings_.size(); ++index) {
    if (mappings_[index].parameter == nullptr) continue;
    keys->push(vm.heap, PropertyKey::from_index(index));
    const auto comes_later = [&](PropertyKey key) { return !key.is_index() || key.as_index() >= index; };
    std::rotate(std::find_if(keys->begin(), keys->end(), comes_later), keys->end() - 1, keys->end());
  }
  return keys;
}

void ArgumentsObject::trace(Marker& marker) {
  Object::trace(marker);
  if (!mappings_.empty()) marker.mark_buffer(mappings_.data(), mappings_.size_bytes());
  for (const Mapping& mapping : mappings_) marker.mark(mapping.parameter);
}

Result<Value> throw_restricted_property(Vm& vm, Arguments /*args*/) {
  return vm.throw_type_error(
      "'caller', 'callee', and 'arguments' properties may not be accessed on strict mode functions or the arguments "
      "objects for calls to them");
}

}  // namespace loopscope
