// https://tc39.es/ecma262/#sec-type-conversion
#pragma once

#include <cstdint>
#include <string>

#include "runtime/vm.h"

namespace loopscope {

constexpr double kMaxSafeInteger = 9007199254740991;

enum class PreferredType : uint8_t { Default, Number, String };
Result<Value> to_primitive(Vm& vm, Value value, PreferredType preferred = PreferredType::Default);
Result<Value> ordinary_to_primitive(Vm& vm, Object* object, PreferredType preferred);

bool heap_value_to_boolean(Value value);
inline bool to_boolean(Value value) {
  if (value.is_boolean()) return value.as_boolean();
  if (value.is_int32()) return value.as_int32() != 0;
  if (value.is_cell()) return value.is_object() || heap_value_to_boolean(value);
  return value.is_double() && (value.as_double() < 0 || value.as_double() > 0);
}

Result<double> convert_to_number(Vm& vm, Value value);
inline Result<double> to_number(Vm& vm, Value value) {
  return value.is_number() ? Result<double>(value.as_number()) : convert_to_number(vm, value);
}
// A number or a BigInt.
Result<Value> to_numeric(Vm& vm, Value value);
Result<BigInt*> to_bigint(Vm& vm, Value value);
double string_to_number(Vm& vm, String* string);

int32_t wrap_to_int32(double number);
Result<int32_t> to_int32(Vm& vm, Value value);
Result<uint32_t> to_uint32(Vm& vm, Value value);
Result<double> to_integer_or_infinity(Vm& vm, Value value);
Result<uint64_t> to_length(Vm& vm, Value value);
// The `start` or `end` of `slice` and its kin: counted from the end if negative, then clamped to [0, length].
Result<uint64_t> to_relative_index(Vm& vm, Value value, uint64_t length, uint64_t if_undefined);

Result<String*> convert_to_string(Vm& vm, Value value);
inline Result<String*> to_string(Vm& vm, Value value) {
  return value.is_string() ? Result<String*>(value.as_string()) : convert_to_string(vm, value);
}
String* number_to_string(Vm& vm, double number);
Result<std::string> to_utf8(Vm& vm, Value value);

Result<PropertyKey> to_property_key(Vm& vm, Value value);
Result<Object*> to_object(Vm& vm, Value value);
// Where a primitive's methods are. The value is not undefined or null.
Object* prototype_of_primitive(Vm& vm, Value value);
String* type_of(Vm& vm, Value value);

}  // namespace loopscope
