// What Node adds to the global object.
#pragma once

#include "runtime/vm.h"

namespace loopscope {

void install_node_globals(Vm& vm);

// `performance`, the same each time. For a table.
Value performance_object(Vm& vm, Object* holder = nullptr);

// The console, with its messages going to `process.stdout` and `process.stderr`. For a table.
Value make_node_console(Vm& vm, Object* holder);

}  // namespace loopscope
