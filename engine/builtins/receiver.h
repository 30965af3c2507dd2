// Checks on `this` and on arguments that many builtins share, with V8's messages.
#pragma once

#include <string>

#include "runtime/runtime.h"

namespace loopscope {

// The running native, as a method of a prototype: "Array.prototype.map".
std::string method_name(Arguments args);

// Throw "Array.prototype.map called on null or undefined" and "Iterator.prototype.map called on non-object".
Result<void> require_coercible_this(Vm& vm, Arguments args);
Result<Object*> require_object_this(Vm& vm, Arguments args);
// Likewise, for the first argument of a static method.
Result<void> require_coercible_target(Vm& vm, Arguments args);
Result<Object*> require_object_target(Vm& vm, Arguments args);

// Throws "1 is not a constructor".
Result<Object*> require_constructor(Vm& vm, Value value);
// An object or null.
Result<Object*> require_prototype(Vm& vm, Value value);

// The start of a constructor that needs `new`: the shape of its instance.
Result<Shape*> shape_for_new(Vm& vm, Arguments args, const Builtin& builtin);

}  // namespace loopscope
