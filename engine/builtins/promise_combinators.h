// Promise.all, allSettled, any and race.
#pragma once

#include "runtime/vm.h"

namespace loopscope {

enum class Combinator : uint8_t { All, AllSettled, Any, Race };

// The variant is the Combinator.
Result<Value> promise_combinator(Vm& vm, Arguments args);

}  // namespace loopscope
