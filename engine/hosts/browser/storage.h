// `localStorage`, `sessionStorage` and `document.cookie`. Each run starts with all three empty.
#pragma once

#include "runtime/vm.h"

namespace loopscope {

extern const Builtin kStorage;

// For a table of globals.
Value make_storage(Vm& vm, bool is_for_session);

Result<Value> get_cookie(Vm& vm, Arguments args);
Result<Value> set_cookie(Vm& vm, Arguments args);

}  // namespace loopscope
