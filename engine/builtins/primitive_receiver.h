// What the methods and constructors of the primitives' wrappers have in common.
#pragma once

#include "runtime/runtime.h"

namespace loopscope {

// ThisNumberValue and its kin: `this`, unwrapped, if it is of the type that `is_type` tests for.
inline Result<Value> this_primitive(Vm& vm, Arguments args, const Builtin& type, bool (Value::*is_type)() const) {
  const PrimitiveObject* wrapper = args.this_value().try_as<PrimitiveObject>();
  const Value value = wrapper != nullptr ? wrapper->primitive() : args.this_value();
  if ((value.*is_type)()) return value;
  return vm.throw_type_error("{}.prototype.{} requires that 'this' be a {}", type.name, name_of_function(args.callee()),
                             type.name);
}

// The primitive itself for a call, and a wrapper of it for `new`.
inline Result<Value> wrap_if_constructing(Vm& vm, Arguments args, const Builtin& type, Value primitive) {
  if (args.new_target() == nullptr) return primitive;
  vm.heap.keep(primitive);
  return vm.make<PrimitiveObject>(vm, TRY(shape_from_constructor(vm, args.new_target(), type)), primitive);
}

// The argument of `toString` on a number or a BigInt.
inline Result<int> to_radix(Vm& vm, Value value) {
  const double radix = value.is_undefined() ? 10 : TRY(to_integer_or_infinity(vm, value));
  if (radix < 2 || radix > 36) return vm.throw_range_error("toString() radix argument must be between 2 and 36");
  return static_cast<int>(radix);
}

}  // namespace loopscope
