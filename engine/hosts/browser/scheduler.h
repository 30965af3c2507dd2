// https://wicg.github.io/scheduling-apis/
#pragma once

#include "runtime/vm.h"

namespace loopscope {

extern const Builtin kScheduler;
extern const Builtin kTaskController;
extern const Builtin kTaskSignal;

// For the running job and the microtasks that stem from it: `scheduler.yield` goes on in the background.
void enter_background_context(Vm& vm);

}  // namespace loopscope
