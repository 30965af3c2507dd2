// The globals of the language itself. The builtins that the runtime needs are declared in runtime/intrinsics.h.
#pragma once

#include "runtime/vm.h"

namespace loopscope {

extern const Builtin kDate;
extern const Builtin kJson;
extern const Builtin kMath;
extern const Builtin kReflect;

// It is not a Builtin, as it has no `prototype`.
Value make_proxy_constructor(Vm& vm, Object* holder);

// parseInt, encodeURI and their kin.
extern const Members kNumberFunctions;
extern const Members kUriFunctions;

void install_language_globals(Vm& vm);

}  // namespace loopscope
