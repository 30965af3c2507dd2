// https://tc39.es/ecma262/#sec-object-objects
#pragma once

#include "runtime/vm.h"

namespace loopscope {

// Object.prototype.toString
Result<Value> object_to_string(Vm& vm, Arguments args);

}  // namespace loopscope
