// The methods that Chromium's builtins have beyond ES2025 and Node 24.
#pragma once

#include "runtime/vm.h"

namespace loopscope {

// Adds them as unsupported names.
void install_newer_builtins(Vm& vm);

}  // namespace loopscope
