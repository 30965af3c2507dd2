// The builtins that the runtime itself makes instances of. Each is defined in its file in builtins/.
#pragma once

#include "runtime/builtin.h"

namespace loopscope {

extern const Builtin kObject;
extern const Builtin kFunction;
extern const Builtin kArray;
extern const Builtin kBoolean;
extern const Builtin kNumber;
extern const Builtin kBigInt;
extern const Builtin kString;
extern const Builtin kSymbol;
extern const Builtin kRegExp;
extern const Builtin kPromise;

extern const Builtin kError;
extern const Builtin kAggregateError;
extern const Builtin kEvalError;
extern const Builtin kRangeError;
extern const Builtin kReferenceError;
extern const Builtin kSyntaxError;
extern const Builtin kTypeError;
extern const Builtin kUriError;

extern const Builtin kIterator;
extern const Builtin kArrayIterator;
extern const Builtin kAsyncIterator;
extern const Builtin kGenerator;
extern const Builtin kAsyncGenerator;
extern const Builtin kGeneratorFunction;
extern const Builtin kAsyncFunction;
extern const Builtin kAsyncGeneratorFunction;

// Array.prototype.values, which is also the `@@iterator` of arguments objects.
Result<Value> array_values(Vm& vm, Arguments args);

// Evaluates a regular-expression literal. `compiled` starts undefined and is the literal's own, to keep its program in.
Result<Value> make_regexp_literal(Vm& vm, String* pattern, String* flags, Value& compiled);

}  // namespace loopscope
