// https://tc39.es/ecma262/#sec-boolean-objects
#include "builtins/receiver.h"

namespace loopscope {
namespace {

Result<Value> boolean_constructor(Vm& vm, Arguments args) {
  const Value flag = Value::boolean(to_boolean(args[0]));
  if (args.new_target() == nullptr) return flag;
  return vm.make<PrimitiveObject>(vm, TRY(shape_from_constructor(vm, args.new_target(), kBoolean)), flag);
}

Result<Value> value_of(Vm& vm, Arguments args) {
  const Value flag = unwrap_primitive(args.this_value());
  if (!flag.is_boolean()) return vm.throw_type_error("{} requires that 'this' be a Boolean", method_name(args));
  return flag;
}

Result<Value> boolean_to_string(Vm& vm, Arguments args) { return to_string(vm, TRY(value_of(vm, args))); }

Object* make_prototype(Vm& vm, Shape* shape) { return vm.make<PrimitiveObject>(vm, shape, Value::boolean(false)); }

constexpr Member kPrototype[] = {method("toString", boolean_to_string, 0), method("valueOf", value_of, 0)};

}  // namespace

constinit const Builtin kBoolean{.name = "Boolean",
                                 .constructor = boolean_constructor,
                                 .length = 1,
                                 .prototype = kPrototype,
                                 .make_prototype = make_prototype};

}  // namespace loopscope
