// https://tc39.es/ecma262/#sec-promise-objects
#include "builtins/promise_combinators.h"
#include "runtime/runtime.h"

namespace loopscope {
namespace {

Result<Value> promise_constructor(Vm& vm, Arguments args) {
  if (args.new_target() == nullptr) return vm.throw_type_error("Promise constructor cannot be invoked without 'new'");
  if (!is_callable(args[0])) return vm.throw_type_error("Promise resolver {} is not a function", args[0]);
  auto* promise = vm.make<Promise>(vm, TRY(shape_from_constructor(vm, args.new_target(), kPromise)));
  const auto [resolve, reject] = promise->create_resolving_functions(vm);
  if (call(vm, args[0], Value::undefined(), {resolve, reject}).threw())
    TRY(call(vm, reject, Value::undefined(), {TRY(vm.catch_exception())}));
  return promise;
}

Result<PromiseCapability> capability_of_this(Vm& vm, Arguments args, const char* name) {
  if (!args.this_value().is_object()) return vm.throw_type_error("{} called on non-object", name);
  return PromiseCapability::make(vm, args.this_value());
}

Result<Value> promise_static_resolve(Vm& vm, Arguments args) {
  if (!args.this_value().is_object()) return vm.throw_type_error("PromiseResolve called on non-object");
  return promise_resolve(vm, args.this_value().as_object(), args[0]);
}

Result<Value> promise_reject(Vm& vm, Arguments args) {
  PromiseCapability capability = TRY(capability_of_this(vm, args, "PromiseReject"));
  TRY(capability.reject(vm, args[0]));
  return capability.promise();
}

Result<Value> promise_try(Vm& vm, Arguments args) {
  PromiseCapability capability = TRY(capability_of_this(vm, args, "Promise.try"));
  const Result<Value> result = call(vm, args[0], Value::undefined(), args.from(1));
  if (result.threw()) return capability.reject_with_exception(vm);
  TRY(capability.resolve(vm, result.value()));
  return capability.promise();
}

Result<Value> promise_with_resolvers(Vm& vm, Arguments args) {
  PromiseCapability capability = TRY(capability_of_this(vm, args, "Promise.withResolvers"));
  Object* result = Object::make(vm);
  result->define(vm, vm.key("promise"), capability.promise());
  result->define(vm, vm.names.resolve, capability.resolve_function(vm));
  result->define(vm, vm.key("reject"), capability.reject_function(vm));
  return result;
}

Result<Value> invoke_then(Vm& vm, Value promise, Value on_fulfilled, Value on_rejected, const char* origin) {
  if (promise.is_object() && is_plain_promise(vm, promise.as_object()))
    return promise_then(vm, promise.as<Promise>(), on_fulfilled, on_rejected, origin);
  return invoke(vm, promise, vm.names.then, {on_fulfilled, on_rejected});
}

Result<Value> promise_catch(Vm& vm, Arguments args) {
  return invoke_then(vm, args.this_value(), Value::undefined(), args[0], "catch");
}

// The variant of these says whether the promise was rejected.
NativeFunction* make_finally_step(Vm& vm, Native native, uint8_t length, uint8_t variant, Value first, Value second) {
  NativeFunction* step = NativeFunction::make(vm, "", length, native, first, second);
  step->variant = variant;
  step->owner_name = "finally";
  step->purpose = "restore the earlier outcome";
  return step;
}

// It captures the outcome second: a card would take a function that came first for the job's callback.
Result<Value> restore_outcome(Vm& vm, Arguments args) {
  return args.variant() != 0 ? vm.rethrow(args.captured(1)) : Result<Value>(args.captured(1));
}

// It captures the callback and the constructor.
Result<Value> run_finally_callback(Vm& vm, Arguments args) {
  const Value result = TRY(call(vm, args.captured(0), Value::undefined()));
  Object* promise = TRY(promise_resolve(vm, args.captured(1).as_object(), result));
  return invoke(vm, promise, vm.names.then,
                {make_finally_step(vm, restore_outcome, 0, args.variant(), Value::undefined(), args[0])});
}

Result<Value> promise_finally(Vm& vm, Arguments args) {
  if (!args.this_value().is_object()) return vm.throw_type_error("Promise.prototype.finally called on non-object");
  Object* constructor = TRY(species_constructor(vm, args.this_value().as_object(), kPromise));
  const auto handler = [&](uint8_t variant) {
    return is_callable(args[0]) ? make_finally_step(vm, run_finally_callback, 1, variant, args[0], constructor)
                                : args[0];
  };
  return invoke_then(vm, args.this_value(), handler(0), handler(1), "finally");
}

constexpr Member kStatics[] = {
    method("all", promise_combinator, 1).with(Combinator::All),
    method("allSettled", promise_combinator, 1).with(Combinator::AllSettled),
    method("any", promise_combinator, 1).with(Combinator::Any),
    method("resolve", promise_static_resolve, 1),
    method("withResolvers", promise_with_resolvers, 0),
    method("race", promise_combinator, 1).with(Combinator::Race),
    method("reject", promise_reject, 1),
    method("try", promise_try, 1),
    accessor("@@species", return_this),
};

constexpr Member kPrototype[] = {
    method("then", promise_prototype_then, 2),
    method("catch", promise_catch, 1),
    method("finally", promise_finally, 1),
    to_string_tag("Promise"),
};

}  // namespace

constinit const Builtin kPromise{
    .name = "Promise", .constructor = promise_constructor, .length = 1, .statics = kStatics, .prototype = kPrototype};

}  // namespace loopscope
