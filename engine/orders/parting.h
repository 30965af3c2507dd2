// Where a run with a schedule leaves the default run, and why it can.
#pragma once

#include <optional>
#include <string>

#include "explain/state.h"

namespace loopscope {

struct Parting {
  StepIndex step = 0;
  StepIndex default_step = 0;
  std::string reason;
};

// Both runs are traced, and have logged their races.
std::optional<Parting> find_parting(const StateReader& usual, const StateReader& other);

}  // namespace loopscope
