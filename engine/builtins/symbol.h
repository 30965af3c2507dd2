// https://tc39.es/ecma262/#sec-symbol-objects
#pragma once

#include "runtime/vm.h"

namespace loopscope {

// "Symbol(description)"
Result<String*> describe_symbol(Vm& vm, const Symbol* symbol);

}  // namespace loopscope
