// Runs bytecode.
#pragma once

#include "runtime/vm.h"

namespace loopscope {

// For a RecursionGuard around `run_frames`, which takes more of the C++ stack than a simple function does.
constexpr uint32_t kCallbackWeight = 7;

// Runs until the top frame, which has Frame::kLeavesInterpreter, has returned its result or thrown.
Result<void> run_frames(Vm& vm);

// Carries out an instruction that is too rare or too slow for a place in the dispatch loop. It neither jumps nor enters
// a frame, and it moves the frame's `pc` on.
Result<void> execute_rare(Vm& vm, Frame& frame, const uint16_t* pc);

}  // namespace loopscope
