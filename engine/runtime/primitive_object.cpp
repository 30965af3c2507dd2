// https://tc39.es/ecma262/#sec-string-exotic-objects
#include "runtime/primitive_object.h"

namespace loopscope {

PrimitiveObject::PrimitiveObject(Vm& vm, Shape* shape, Value primitive) : Extends(shape), primitive_(primitive) {
  if (!primitive.is_string()) return;
  const uint32_t length = primitive.as_string()->length();
  define(vm, vm.names.length, Value::number(length), 0);
  if (length > 0) become_exotic(vm, Exotic::Indices);
}

bool PrimitiveObject::is_character(PropertyKey key) const {
  return primitive_.is_string() && key.is_index() && key.as_index() < primitive_.as_string()->length();
}

Result<bool> PrimitiveObject::get_own_property(Vm& vm, PropertyKey key, PropertyDescriptor& descriptor) {
  if (!is_character(key)) return Object::get_own_property(vm, key, descriptor);
  descriptor =
      PropertyDescriptor::data(String::from_unit(vm, primitive_.as_string()->view(vm)[key.as_index()]), kEnumerable);
  return true;
}

Result<bool> PrimitiveObject::define_own_property(Vm& vm, PropertyKey key, const PropertyDescriptor& descriptor) {
  if (!is_character(key)) return Object::define_own_property(vm, key, descriptor);
  PropertyDescriptor current;
  TRY(get_own_property(vm, key, current));
  return is_compatible_descriptor(vm, descriptor, current);
}

Result<bool> PrimitiveObject::delete_property(Vm& vm, PropertyKey key) {
  return is_character(key) ? false : Object::delete_property(vm, key);
}

Result<KeyList*> PrimitiveObject::own_keys(Vm& vm) {
  const uint32_t length = primitive_.is_string() ? primitive_.as_string()->length() : 0;
  TRY(vm.reserve_memory(static_cast<double>(length) * sizeof(Value)));
  auto* keys = vm.make<KeyList>();
  for (uint32_t index = 0; index < length; ++index) keys->push(vm.heap, PropertyKey::from_index(index));
  for (const PropertyKey key : *TRY(Object::own_keys(vm))) keys->push(vm.heap, key);
  return keys;
}

const char* PrimitiveObject::builtin_tag() const {
  if (primitive_.is_string()) return "String";
  if (primitive_.is_number()) return "Number";
  return primitive_.is_boolean() ? "Boolean" : "Object";
}

void PrimitiveObject::trace(Marker& marker) {
  Object::trace(marker);
  marker.mark(primitive_);
}

}  // namespace loopscope
