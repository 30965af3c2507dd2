// https://tc39.es/ecma262/#sec-boolean-objects
#include "builtins/primitive_receiver.h"

namespace loopscope {
namespace {

Result<Value> boolean_constructor(Vm& vm, Arguments args) {
  return wrap_if_constructing(vm, args, kBoolean, Value::boolean(to_boolean(args[0])));
}

Result<Value> value_of(Vm& vm, Arguments args) { return this_primitive(vm, args, kBoolean, &Value::is_boolean); }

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
