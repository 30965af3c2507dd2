// Finds the step that a reader moves to: the next statement, job or printed line, or the next visit to a line.
#pragma once

#include <optional>
#include <string>

#include "trace/trace.h"

namespace loopscope {

struct Target {
  enum class Kind : uint8_t { Statement, Job, Output, Line, Step };

  Kind kind{};
  bool is_backwards = false;
  // For a line.
  uint32_t line = 0;
  std::string file;
};

// The nearest such step after or before `from`. It takes time in proportion to the number of steps.
std::optional<StepIndex> find_target(const Trace& trace, StepIndex from, const Target& target);

}  // namespace loopscope
