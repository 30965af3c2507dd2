// https://wicg.github.io/scheduling-apis/
#pragma once

#include "runtime/vm.h"

namespace loopscope {

extern const Builtin kScheduler;
extern const Builtin kTaskController;
extern const Builtin kTaskSignal;

}  // namespace loopscope
