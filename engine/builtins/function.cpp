// https://tc39.es/ecma262/#sec-function-objects
#include <algorithm>

#include "builtins/receiver.h"
#include "vm/script.h"

namespace loopscope {
namespace {

Result<Value> function_constructor(Vm& vm, Arguments args) {
  return create_dynamic_function(vm, args, u"function", kFunction);
}

// V8 blames the call in the source: `const call = f.call; call()` says that `call` is not a function.
Result<void> require_callable_this(Vm& vm, Arguments args) {
  if (is_callable(args.this_value())) [[likely]]
    return {};
  const std::string_view name = args.frame()[-1].operand_name();
  return vm.throw_type_error("{} is not a function",
                             name.empty() ? describe_with_type(vm, args.this_value()) : std::string(name));
}

Result<Value> function_call(Vm& vm, Arguments args) {
  TRY(require_callable_this(vm, args));
  return tail_call(vm, args.this_value(), args[0], args.from(1));
}

Result<Value> apply(Vm& vm, Arguments args) {
  TRY(require_callable_this(vm, args));
  std::span<const Value> arguments;
  if (!args[1].is_nullish()) arguments = TRY(list_from_array_like(vm, args[1]))->items();
  return tail_call(vm, args.this_value(), args[0], arguments);
}

Result<Value> bind(Vm& vm, Arguments args) {
  if (!is_callable(args.this_value())) return vm.throw_type_error("Bind must be called on a function");
  Object* target = args.this_value().as_object();
  Object* prototype = TRY(target->get_prototype_of(vm));
  auto* arguments = vm.make<ValueList>();
  for (const Value argument : args.from(1)) arguments->push(vm.heap, argument);
  Shape* shape = prototype != nullptr ? prototype->instance_shape(vm) : vm.realm->null_prototype_shape;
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

enum class Legacy : uint8_t { Arguments, Caller };

// What V8 says called the running function of this frame. Empty where its own frames would decide that.
Value caller_of(std::span<const Frame> frames, size_t index) {
  if (index == 0) return Value::empty();
  const Frame& caller = frames[index - 1];
  const Code* code = caller.code;
  if (code == nullptr || code->is_async || code->is_generator) return Value::empty();
  if (code->function_kind == ast::FunctionKind::Script && index == 1) return Value::null();
  if (code->is_top_level()) return Value::empty();
  return code->is_strict ? Value::null() : caller.callee();
}

// In V8 a plain sloppy function has both of these, and they look into the stack.
Result<Value> legacy_property(Vm& vm, Arguments args) {
  const auto* closure = args.this_value().try_as<Closure>();
  if (closure == nullptr || closure->code->is_strict || !closure->code->is_constructor()) {
    return vm.throw_type_error(
        "'caller', 'callee', and 'arguments' properties may not be accessed on strict mode functions or the arguments "
        "objects for calls to them");
  }
  const bool wants_caller = static_cast<Legacy>(args.variant()) == Legacy::Caller;
  const std::span<const Frame> frames = vm.stack.frames();
  size_t depth = frames.size();
  while (depth > 0 && frames[depth - 1].callee() != closure) --depth;
  Value answer = Value::null();
  if (depth > 0) answer = wants_caller ? caller_of(frames, depth - 1) : Value::empty();
  if (!answer.is_empty() && args.size() == 0) return answer;
  return vm.refuse(wants_caller ? "This use of a function's `caller`" : "This use of a function's `arguments`");
}

constexpr Member kPrototype[] = {
    accessor("arguments", legacy_property, legacy_property).with(Legacy::Arguments),
    accessor("caller", legacy_property, legacy_property).with(Legacy::Caller),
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
