// https://w3c.github.io/hr-time/
#pragma once

#include "runtime/vm.h"

namespace loopscope {

extern const Builtin kPerformance;

// For a table of globals.
Value make_performance(Vm& vm, Object* holder);

// A time as a program sees it, in milliseconds. Chromium rounds it down to a tenth.
Value high_resolution_time(Vm& vm, Time time);
// The same for a reading of the run's clock, which a program counts from its own start.
Value timestamp_of(Vm& vm, Time time);

}  // namespace loopscope
