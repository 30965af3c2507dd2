#include "builtins/globals.h"

#include <limits>

#include "builtins/collection.h"
#include "builtins/typed_array.h"
#include "vm/script.h"

namespace loopscope {
namespace {

constexpr double kInfinity = std::numeric_limits<double>::infinity();
constexpr double kNan = std::numeric_limits<double>::quiet_NaN();

// In V8's order, but for `isFinite` and `isNaN`, which come with the other number functions.
constexpr Member kFirstGlobals[] = {
    builtin_member("Object", kObject),
    builtin_member("Function", kFunction),
    builtin_member("Array", kArray),
    builtin_member("Number", kNumber),
};

constexpr Member kMiddleGlobals[] = {
    constant<kInfinity>("Infinity"),
    constant<kNan>("NaN"),
    made("undefined", [](Vm& /*vm*/, Object* /*holder*/) { return Value::undefined(); }).with_attributes(0),
    builtin_member("Boolean", kBoolean),
    builtin_member("String", kString),
    builtin_member("Symbol", kSymbol),
    builtin_member("Date", kDate),
    builtin_member("Promise", kPromise),
    builtin_member("RegExp", kRegExp),
    builtin_member("Error", kError),
    builtin_member("AggregateError", kAggregateError),
    builtin_member("EvalError", kEvalError),
    builtin_member("RangeError", kRangeError),
    builtin_member("ReferenceError", kReferenceError),
    builtin_member("SyntaxError", kSyntaxError),
    builtin_member("TypeError", kTypeError),
    builtin_member("URIError", kUriError),
    made("globalThis", [](Vm& /*vm*/, Object* holder) { return Value(holder); }),
    builtin_member("JSON", kJson),
    builtin_member("Math", kMath),
    unsupported("{Intl"),
    builtin_member("ArrayBuffer", kArrayBuffer),
    unsupported("{Atomics"),
    builtin_member("Uint8Array", typed_array_builtin(ElementType::Uint8)),
    builtin_member("Int8Array", typed_array_builtin(ElementType::Int8)),
    builtin_member("Uint16Array", typed_array_builtin(ElementType::Uint16)),
    builtin_member("Int16Array", typed_array_builtin(ElementType::Int16)),
    builtin_member("Uint32Array", typed_array_builtin(ElementType::Uint32)),
    builtin_member("Int32Array", typed_array_builtin(ElementType::Int32)),
    builtin_member("BigUint64Array", typed_array_builtin(ElementType::BigUint64)),
    builtin_member("BigInt64Array", typed_array_builtin(ElementType::BigInt64)),
    builtin_member("Uint8ClampedArray", typed_array_builtin(ElementType::Uint8Clamped)),
    builtin_member("Float32Array", typed_array_builtin(ElementType::Float32)),
    builtin_member("Float64Array", typed_array_builtin(ElementType::Float64)),
    builtin_member("DataView", kDataView),
    builtin_member("Map", kMap),
    builtin_member("BigInt", kBigInt),
    builtin_member("Set", kSet),
    builtin_member("Iterator", kIterator),
    builtin_member("WeakMap", kWeakMap),
    builtin_member("WeakSet", kWeakSet),
    made("Proxy", make_proxy_constructor),
    builtin_member("Reflect", kReflect),
    builtin_member("FinalizationRegistry", kFinalizationRegistry),
    builtin_member("WeakRef", kWeakRef),
};

// A page that is not isolated has no SharedArrayBuffer, so that name is left to the hosts.
constexpr Member kLastGlobals[] = {
    method("eval", global_eval, 1),
    unsupported("+SuppressedError +DisposableStack +AsyncDisposableStack"),
    builtin_member("Float16Array", typed_array_builtin(ElementType::Float16)),
    unsupported("{WebAssembly"),
};

}  // namespace

void install_language_globals(Vm& vm) {
  const Members tables[] = {kFirstGlobals, kNumberFunctions, kMiddleGlobals, kUriFunctions, kLastGlobals};
  for (const Members table : tables) install(vm, vm.global(), table);
}

}  // namespace loopscope
