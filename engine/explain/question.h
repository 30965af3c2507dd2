// What a caller can ask about a run. bindings/explanation-types.ts says what each field means.
#pragma once

#include <optional>
#include <vector>

#include "trace/trace.h"

namespace loopscope {

// An object's place in the heap of its agent.
using ObjectId = uint64_t;

struct Question {
  std::optional<size_t> limit;
  std::optional<JobId> job;
  std::optional<std::vector<PromiseId>> promises;

  std::optional<FrameId> frame;
  std::vector<ObjectId> open;
  std::optional<size_t> open_limit;

  StepIndex from = 0;
  StepIndex to = kNever;
  Time start = 0;
  Time end = kEndOfTime;

  bool operator==(const Question&) const = default;
};

}  // namespace loopscope
