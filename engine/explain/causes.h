// The chain of causes that leads from the script to a step.
#pragma once

#include <vector>

#include "explain/state.h"

namespace loopscope {

struct Cause {
  enum class Kind : uint8_t {
    Script,
    Schedule,  // Code made the job wait, or sent it to another agent.
    Repeat,    // An interval's later turn fell due.
    Settle,
    Queue,
    Prompt,  // See `Trace::prompts`.
    Event,   // The host did something of its own accord.
    Start,
    Gap,
    Step
  };

  Kind kind{};
  StepIndex step = 0;
  JobId job = 0;
  uint32_t number = 0;  // A gap's length, an interval's turn, or a row of the prompts.
};

// With a job, the chain ends with where that job is at the step. Otherwise it ends with the step. Earliest first, and
// at most `limit` long, or 3.
std::vector<Cause> causes_of(const StateReader& reader, StepIndex step, JobId job, size_t limit);

}  // namespace loopscope
