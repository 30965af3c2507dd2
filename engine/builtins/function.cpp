// https://tc39.es/ecma262/#sec-function-objects
#include <algorithm>

#include "builtins/receiver.h"
#include "vm/script.h"

namespace loopscope {
namespace {

Result<Value> function_constructor(Vm& vm, Arguments args) {
  return create_dynamic_function(vm, args, u"function", kFunction);
}

Result<Value> function_call(Vm& vm, Arguments args) { return tail_call(vm, args.this_value(), args[0], args.from(1)); }

Result<Value> apply(Vm& vm, Arguments args) {
  std::span<const Value> arguments;
  if (is_callable(args.this_value()) && !args[1].is_nullish()) {
    arguments = TRY(list_from_array_like(vm, args[1]))->items();
  }
  return tail_call(vm, args.this_value(), args[0], arguments);
}

Result<Value> bind(Vm& vm, Arguments args) {
  if (!is_callable(args.this_value())) return vm.throw_type_error("Bind must be called on a function");
  Object* target = args.this_value().as_object();
  Object* prototype = TRY(target->get_prototype_of(vm));
  auto* arguments = vm.make<ValueList>();
  for (const Value argument : args.from(1)) arguments->push(vm.heap, argument);
  Shape* shape = prototype != nullptr ? prototype->instance_shape(vm) : vm.realm.null_prototype_shape;
  auto* bound = vm.make<BoundFunction>(shape, target, args[0], arguments);

  double length = 0;
  if (TRY(has_own_property(vm, target, vm.names.length))) {
    const Value target_length = TRY(get(vm, target, vm.names.length));
    if (target_length.is_number()) length = TRY(to_integer_or_infinity(vm, target_length)) - arguments->size();
  }
  bound->define(vm, vm.names.length, Value::number(std::max(0.0, length)), kConfigurable);

  const Value target_name = TRY(get(vm, target, vm.names.name));
  String* name = vm.string("bound ");
  if (target_name.is_string()) name = TRY(String::concat(vm, name, target_name.as_string()));
  bound->define(vm, vm.names.name, name, kConfigurable);
  return bound;
}

Result<Value> function_to_string(Vm& vm, Arguments args) {
  if (!is_callable(args.this_value())) {
    return vm.throw_type_error("Function.prototype.toString requires that 'this' be a Function");
  }
  const std::u16string text = source_text_of(args.this_value().as_object());
  TRY(vm.spend(text.size()));
  return vm.string(text);
}

Result<Value> has_instance(Vm& vm, Arguments args) {
  return Value::boolean(TRY(ordinary_has_instance(vm, args.this_value(), args[0])));
}

// A plain sloppy function has both of these in V8, where they look into the stack.
Result<Value> restricted_property(Vm& vm, Arguments args) {
  const auto* closure = args.this_value().try_as<Closure>();
  if (closure != nullptr && !closure->code->is_strict && closure->code->is_constructor()) {
    return vm.refuse(args.variant() != 0 ? "A function's `caller` property" : "A function's `arguments` property");
  }
  return vm.throw_type_error(
      "'caller', 'callee', and 'arguments' properties may not be accessed on strict mode functions or the arguments "
      "objects for calls to them");
}

constexpr Member kPrototype[] = {
    accessor("arguments", restricted_property, restricted_property),
    accessor("caller", restricted_property, restricted_property).with(true),
    method("apply", apply, 2),
    method("bind", bind, 1),
    method("call", function_call, 1),
    method("toString", function_to_string, 0),
    method("@@hasInstance", has_instance, 1).with_attributes(0),
};

}  // namespace

constinit const Builtin kFunction{
    .name = "Function", .constructor = function_constructor, .length = 1, .prototype = kPrototype};

}  // namespace loopscope
