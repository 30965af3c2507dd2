// https://tc39.es/ecma262/#sec-error-objects
#include "runtime/runtime.h"

namespace loopscope {
namespace {

// `first` is the index of the message among the arguments.
Result<Object*> construct_error(Vm& vm, Arguments args, const Builtin& type, uint32_t first = 0) {
  auto* error = vm.make<ErrorObject>(vm, TRY(shape_from_constructor(vm, args.new_target(), type)));
  capture_stack_trace(vm, error, args.new_target() != nullptr ? args.new_target() : args.callee());
  if (!args[first].is_undefined())
    error->define(vm, vm.names.message, TRY(to_string(vm, args[first])), kHiddenAttributes);
  const Value options = args[first + 1];
  if (options.is_object() && TRY(options.as_object()->has_property(vm, vm.names.cause))) {
    error->define(vm, vm.names.cause, TRY(get(vm, options, vm.names.cause)), kHiddenAttributes);
  }
  return error;
}

template <const Builtin& kType>
Result<Value> error_constructor(Vm& vm, Arguments args) {
  return construct_error(vm, args, kType);
}

Result<Value> aggregate_error_constructor(Vm& vm, Arguments args) {
  Object* error = TRY(construct_error(vm, args, kAggregateError, 1));
  error->define(vm, vm.key("errors"), Array::make(vm, TRY(iterable_to_list(vm, args[0]))->items()), kHiddenAttributes);
  return error;
}

Result<Value> error_prototype_to_string(Vm& vm, Arguments args) {
  if (!args.this_value().is_object()) return throw_incompatible_receiver(vm, args);
  return error_to_string(vm, args.this_value().as_object());
}

Result<Value> error_capture_stack_trace(Vm& vm, Arguments args) {
  if (!args[0].is_object() || args[0].as_object()->has_exotic_names())
    return vm.throw_type_error("Invalid argument {}", args[0]);
  if (!args[0].as_object()->is_ordinarily_extensible())
    return vm.throw_type_error("Cannot define property stack, object is not extensible");
  capture_stack_trace(vm, args[0].as_object(), is_callable(args[1]) ? args[1].as_object() : args.callee());
  return Value::undefined();
}

Result<Value> error_is_error(Vm& /*vm*/, Arguments args) {
  return Value::boolean(args[0].try_as<ErrorObject>() != nullptr);
}

constexpr double kStackTraceLimit = 10;

constexpr Member kStatics[] = {
    method("captureStackTrace", error_capture_stack_trace, 2),
    method("isError", error_is_error, 1),
    constant<kStackTraceLimit>("stackTraceLimit").with_attributes(kDefaultAttributes),
};
constexpr Member kPrototype[] = {text_member("name", nullptr), text_member("message", ""),
                                 method("toString", error_prototype_to_string, 0)};

constexpr Builtin error_subclass(const char* name, Native constructor, uint8_t length = 1) {
  return {.name = name,
          .constructor = constructor,
          .length = length,
          .parent = &kError,
          .prototype = Members(kPrototype).first(2)};
}

}  // namespace

constinit const Builtin kError{.name = "Error",
                               .constructor = error_constructor<kError>,
                               .length = 1,
                               .statics = kStatics,
                               .prototype = kPrototype};
constinit const Builtin kAggregateError = error_subclass("AggregateError", aggregate_error_constructor, 2);
constinit const Builtin kEvalError = error_subclass("EvalError", error_constructor<kEvalError>);
constinit const Builtin kRangeError = error_subclass("RangeError", error_constructor<kRangeError>);
constinit const Builtin kReferenceError = error_subclass("ReferenceError", error_constructor<kReferenceError>);
constinit const Builtin kSyntaxError = error_subclass("SyntaxError", error_constructor<kSyntaxError>);
constinit const Builtin kTypeError = error_subclass("TypeError", error_constructor<kTypeError>);
constinit const Builtin kUriError = error_subclass("URIError", error_constructor<kUriError>);

}  // namespace loopscope
