// The stack, the queues and the promises just after any step, read from a finished trace.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "trace/trace.h"

namespace loopscope {

struct FrameState {
  TextId name = 0;
  SiteId site = 0;
  bool is_native = false;
};

struct ListState {
  std::vector<const ListEntry*> entries;  // Next to go first.
  size_t count = 0;                       // Whatever the limit.
};

// Each query takes time in proportion to what it returns, and at most `limit` items.
class StateReader {
 public:
  explicit StateReader(const Trace& trace);

  const Trace& trace() const { return trace_; }
  Time time(StepIndex step) const;
  const PhaseInfo& phase(StepIndex step) const;
  JobId running_job(StepIndex step) const;
  size_t output_count(StepIndex step) const;

  size_t depth(StepIndex step) const { return trace_.frames[trace_.steps[step].frame].depth; }
  // Outermost first. The limit keeps the innermost.
  std::vector<FrameState> stack(StepIndex step, size_t limit) const;
  ListState list(size_t index, StepIndex step, size_t limit) const;
  // They are those with the ids from 1 to this.
  PromiseId promise_count(StepIndex step) const;

 private:
  const Trace& trace_;
  // For each list and each run of its entries: the step by which all of those have left.
  std::vector<std::vector<StepIndex>> emptied_at_;
};

}  // namespace loopscope
