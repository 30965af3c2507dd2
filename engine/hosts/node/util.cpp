// https://nodejs.org/api/util.html
#include "builtins/collection.h"
#include "builtins/date.h"
#include "builtins/regexp.h"
#include "builtins/typed_array.h"
#include "hosts/common/inspect.h"
#include "hosts/common/named_access.h"
#include "hosts/common/node_error.h"
#include "hosts/node/builtin_modules.h"
#include "hosts/node/deep_equal.h"
#include "hosts/node/node_agent.h"
#include "hosts/node/process.h"
#include "hosts/node/real_names.h"
#include "runtime/proxy.h"

namespace loopscope {
namespace {

PropertyKey custom_promisify_key(Vm& vm) { return registered_key(vm, "nodejs.util.promisify.custom"); }

// Gives a wrapper the name, the length and the other properties of what it wraps.
Result<void> copy_own_properties(Vm& vm, Object* wrapper, Object* original) {
  for (const PropertyKey key : *TRY(original->own_keys(vm))) {
    PropertyDescriptor descriptor;
    if (TRY(original->get_own_property(vm, key, descriptor))) TRY(wrapper->define_own_property(vm, key, descriptor));
  }
  return {};
}

// It captures a promise's two resolving functions.
Result<Value> settle_from_callback(Vm& vm, Arguments args) {
  const bool has_failed = to_boolean(args[0]);
  return call(vm, args.captured(has_failed ? 1 : 0), Value::undefined(), {args[has_failed ? 0 : 1]});
}

Result<Value> call_promisified(Vm& vm, Arguments args) {
  Promise* promise = Promise::make(vm);
  const auto [resolve, reject] = promise->create_resolving_functions(vm);
  auto* arguments = vm.make<ValueList>();
  for (const Value argument : args.from(0)) arguments->push(vm.heap, argument);
  arguments->push(vm.heap, NativeFunction::make(vm, "", 1, settle_from_callback, resolve, reject));
  if (call(vm, args.captured(0), args.this_value(), arguments->items()).threw()) {
    TRY(call(vm, reject, Value::undefined(), {TRY(vm.catch_exception())}));
  }
  return promise;
}

Result<Value> util_promisify(Vm& vm, Arguments args) {
  TRY(validate_function(vm, args[0], "original"));
  Value promisified = TRY(get(vm, args[0], custom_promisify_key(vm)));
  if (to_boolean(promisified)) {
    TRY(validate_function(vm, promisified, "util.promisify.custom"));
  } else {
    promisified = NativeFunction::make(vm, "promisified", 0, call_promisified, args[0]);
    TRY(copy_own_properties(vm, promisified.as_object(), args[0].as_object()));
  }
  TRY(define_property(vm, promisified.as_object(), custom_promisify_key(vm),
                      PropertyDescriptor::data(promisified, kConfigurable)));
  return promisified;
}

Value make_promisify(Vm& vm, Object* /*holder*/) {
  return define_named(vm, NativeFunction::make(vm, "promisify", 1, util_promisify),
                      {{"custom", custom_promisify_key(vm).raw()}});
}

// It captures the callback and its `this`. The variant says whether the promise was rejected.
Result<Value> answer_on_a_tick(Vm& vm, Arguments args) {
  const bool is_rejected = args.variant() != 0;
  std::array arguments{is_rejected ? args[0] : Value::null(), args[0]};
  if (is_rejected && !to_boolean(args[0])) {
    ErrorObject* error =
        make_node_error(vm, kError, "ERR_FALSY_VALUE_REJECTION", "Promise was rejected with falsy value");
    arguments[0] = define_named(vm, error, {{"reason", args[0]}});
  }
  NodeAgent::of(vm).queue_tick(vm.make<CallbackJob>(vm, "nextTick", args.captured(0), args.captured(1),
                                                    std::span(arguments).first(is_rejected ? 1 : 2)));
  return Value::undefined();
}

Result<Value> call_callbackified(Vm& vm, Arguments args) {
  const uint32_t last = std::max(args.size(), 1U) - 1;
  TRY(validate_function(vm, args[last], "last argument"));
  const auto answer = [&](bool is_rejected) {
    NativeFunction* function =
        NativeFunction::make(vm, "callbackify", 1, answer_on_a_tick, args[last], args.this_value());
    function->variant = static_cast<uint8_t>(is_rejected);
    return function;
  };
  const Value promise = TRY(call(vm, args.captured(0), args.this_value(), args.from(0).first(last)));
  TRY(invoke(vm, promise, vm.names.then, {answer(false), answer(true)}));
  return Value::undefined();
}

Result<Value> util_callbackify(Vm& vm, Arguments args) {
  TRY(validate_function(vm, args[0], "original"));
  Object* wrapper = NativeFunction::make(vm, "callbackified", 0, call_callbackified, args[0]);
  TRY(copy_own_properties(vm, wrapper, args[0].as_object()));
  const double length = TRY(to_number(vm, TRY(get(vm, wrapper, vm.names.length))));
  wrapper->define(vm, vm.names.length, Value::number(length + 1), kConfigurable);
  wrapper->define(vm, vm.names.name, vm.string(name_of_function(args[0].as_object()) + "Callbackified"), kConfigurable);
  return wrapper;
}

Result<Value> util_inherits(Vm& vm, Arguments args) {
  if (!args[0].is_object()) return throw_invalid_argument(vm, "ctor", "of type function", args[0]);
  if (args[1].is_nullish()) return throw_invalid_argument(vm, "superCtor", "of type function", args[1]);
  const Value parent = TRY(get(vm, args[1], vm.names.prototype));
  if (!parent.is_object()) return throw_invalid_argument(vm, "superCtor.prototype", "of type object", parent);
  TRY(define_property(vm, args[0].as_object(), vm.key("super_"), PropertyDescriptor::data(args[1], kHiddenAttributes)));
  return invoke_named(vm, vm.constructor_of(kObject), "setPrototypeOf",
                      {TRY(get(vm, args[0], vm.names.prototype)), parent});
}

// The variant says whether the first argument holds options.
Result<Value> util_format(Vm& vm, Arguments args) {
  const Value options = args.variant() != 0 ? args[0] : Value::undefined();
  return vm.string(TRY(format_with_options(vm, args.from(args.variant()),
                                           TRY(read_inspect_options(vm, options, TRY(default_inspect_options(vm)))))));
}

Result<Value> util_is_deep_strict_equal(Vm& vm, Arguments args) {
  return Value::boolean(TRY(is_deep_equal(vm, args[0], args[1], true)));
}

// It captures the function, and the arguments for `process.emitWarning` until it has warned.
Result<Value> call_deprecated(Vm& vm, Arguments args) {
  if (const Value warning = vm.heap.keep(std::exchange(args.captured(1), Value::undefined())); warning.is_object()) {
    const Value process = make_process(vm, nullptr);
    TRY(call(vm, TRY(get_named(vm, process, "emitWarning")), process, TRY(list_from_array_like(vm, warning))->items()));
  }
  return call(vm, args.captured(0), args.this_value(), args.from(0));
}

Result<Value> util_deprecate(Vm& vm, Arguments args) {
  return NativeFunction::make(vm, "deprecated", 0, call_deprecated, args[0],
                              Array::make(vm, {args[1], vm.string("DeprecationWarning"), args[2]}));
}

enum class Type : uint8_t {
  Promise,
  Date,
  RegExp,
  NativeError,
  Proxy,
  ArrayBuffer,
  TypedArray,
  Map,
  Set,
  AsyncFunction,
  GeneratorFunction
};

bool has_type(Object* object, Type type) {
  const auto* collection = object->try_as<Collection>();
  const auto* closure = object->try_as<Closure>();
  switch (type) {
    case Type::Promise: return object->is<Promise>();
    case Type::Date: return object->is<Date>();
    case Type::RegExp: return object->is<RegExp>();
    case Type::NativeError: return object->is<ErrorObject>();
    case Type::Proxy: return object->is<Proxy>();
    case Type::ArrayBuffer: return object->is<ArrayBuffer>() && object->try_as<ArrayBuffer>()->shared == nullptr;
    case Type::TypedArray: return object->is<TypedArray>();
    case Type::Map: return collection != nullptr && collection->form == Collection::Form::Map;
    case Type::Set: return collection != nullptr && collection->form == Collection::Form::Set;
    case Type::AsyncFunction: return closure != nullptr && closure->code->is_async;
    default: return closure != nullptr && closure->code->is_generator;
  }
}

Result<Value> is_of_type(Vm& /*vm*/, Arguments args) {
  return Value::boolean(args[0].is_object() && has_type(args[0].as_object(), static_cast<Type>(args.variant())));
}

constexpr Member kTypes[] = {
    method("isPromise", is_of_type, 0).with(Type::Promise),
    method("isDate", is_of_type, 0).with(Type::Date),
    method("isRegExp", is_of_type, 0).with(Type::RegExp),
    method("isNativeError", is_of_type, 0).with(Type::NativeError),
    method("isProxy", is_of_type, 0).with(Type::Proxy),
    method("isArrayBuffer", is_of_type, 0).with(Type::ArrayBuffer),
    method("isTypedArray", is_of_type, 1).with(Type::TypedArray),
    method("isMap", is_of_type, 0).with(Type::Map),
    method("isSet", is_of_type, 0).with(Type::Set),
    method("isAsyncFunction", is_of_type, 0).with(Type::AsyncFunction),
    method("isGeneratorFunction", is_of_type, 0).with(Type::GeneratorFunction),
    unsupported(kRealUtilTypesNames),
};

constexpr Member kMembers[] = {
    method("callbackify", util_callbackify, 1),
    method("deprecate", util_deprecate, 3),
    method("format", util_format, 0),
    method("formatWithOptions", util_format, 1).with(1),
    method("inherits", util_inherits, 2),
    made("inspect", make_inspect_function),
    method("isDeepStrictEqual", util_is_deep_strict_equal, 3),
    made("promisify", make_promisify),
    builtin_member("types", kUtilTypesModule),
    made("TextDecoder", [](Vm& vm, Object*) { return read_global(vm, "TextDecoder"); }),
    made("TextEncoder", [](Vm& vm, Object*) { return read_global(vm, "TextEncoder"); }),
    unsupported(kRealUtilNames),
};

}  // namespace

constinit const Builtin kUtilModule{.name = "util", .statics = kMembers, .is_enumerable = true};
constinit const Builtin kUtilTypesModule{.name = "util.types", .statics = kTypes, .is_enumerable = true};

}  // namespace loopscope
