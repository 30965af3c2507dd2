#include "runtime/descriptor_object.h"

#include "runtime/conversions.h"
#include "runtime/operations.h"

namespace loopscope {
namespace {

// Empty if the object has no such field.
Result<Value> read_field(Vm& vm, Object* object, PropertyKey key) {
  return TRY(object->has_property(vm, key)) ? get(vm, object, key) : Value::empty();
}

Result<void> read_flag(Vm& vm, Object* object, PropertyKey key, std::optional<bool>& flag) {
  const Value value = TRY(read_field(vm, object, key));
  if (!value.is_empty()) flag = to_boolean(value);
  return {};
}

Result<Value> read_function(Vm& vm, Object* object, PropertyKey key, const char* role) {
  const Value value = TRY(read_field(vm, object, key));
  if (value.is_empty() || value.is_undefined() || is_callable(value)) return value;
  return vm.throw_type_error("{} must be a function: {}", role, value);
}

Value field_of(std::optional<bool> flag) { return flag.has_value() ? Value::boolean(*flag) : Value::empty(); }

}  // namespace

Object* from_property_descriptor(Vm& vm, const PropertyDescriptor& descriptor) {
  const std::pair<PropertyKey, Value> fields[] = {{vm.names.value, descriptor.value},
                                                  {vm.names.writable, field_of(descriptor.writable)},
                                                  {vm.names.get, descriptor.getter},
                                                  {vm.names.set, descriptor.setter},
                                                  {vm.names.enumerable, field_of(descriptor.enumerable)},
                                                  {vm.names.configurable, field_of(descriptor.configurable)}};
  Object* object = Object::make(vm);
  for (const auto& [key, value] : fields) {
    if (!value.is_empty()) object->define(vm, key, value);
  }
  return object;
}

Result<PropertyDescriptor> to_property_descriptor(Vm& vm, Value value) {
  if (!value.is_object()) return vm.throw_type_error("Property description must be an object: {}", value);
  Object* object = value.as_object();
  PropertyDescriptor descriptor;
  TRY(read_flag(vm, object, vm.names.enumerable, descriptor.enumerable));
  TRY(read_flag(vm, object, vm.names.configurable, descriptor.configurable));
  descriptor.value = TRY(read_field(vm, object, vm.names.value));
  TRY(read_flag(vm, object, vm.names.writable, descriptor.writable));
  descriptor.getter = TRY(read_function(vm, object, vm.names.get, "Getter"));
  descriptor.setter = TRY(read_function(vm, object, vm.names.set, "Setter"));
  if (descriptor.is_accessor() && descriptor.is_data()) {
    return vm.throw_type_error(
        "Invalid property descriptor. Cannot both specify accessors and a value or writable attribute, {}", value);
  }
  return descriptor;
}

Result<Value> own_descriptor_object(Vm& vm, Object* object, PropertyKey key) {
  PropertyDescriptor descriptor;
  if (!TRY(object->get_own_property(vm, key, descriptor))) return Value::undefined();
  return from_property_descriptor(vm, descriptor);
}

}  // namespace loopscope
