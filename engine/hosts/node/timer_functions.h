// `setTimeout` and its kin, as globals, as `node:timers` and as `node:timers/promises`.
#pragma once

#include "runtime/runtime.h"

namespace loopscope {

extern const Members kNodeTimerFunctions;
extern const Builtin kTimersModule;
extern const Builtin kTimersPromisesModule;

// From 1 to 2^31 - 1. Anything else becomes 1, perhaps with a warning.
Result<double> to_timer_delay(Vm& vm, Value delay);

// `clearTimeout` or `clearImmediate`, whichever fits.
void clear_timer_object(Vm& vm, Value timer);

}  // namespace loopscope
