// The stack, the queues and the promises just after any step, read from a finished trace.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "trace/trace.h"

namespace loopscope {

struct FrameState {
  FrameId id = 0;  // See `identity_of`.
  TextId name = 0;
  SiteId site = 0;
  bool is_native = false;
  TextId library = 0;
  TextId realm = 0;
};

struct ListState {
  std::vector<const ListEntry*> entries;  // Next to go first.
  size_t count = 0;                       // Whatever the limit.
};

inline bool moves_job(const Step& step) { return step.kind >= StepKind::Wait && step.kind <= StepKind::Cancel; }

// Each query takes time in proportion to what it returns, and at most `limit` items.
class StateReader {
 public:
  explicit StateReader(const Trace& trace);

  const Trace& trace() const { return trace_; }
  Time time(StepIndex step) const;
  const PhaseInfo& phase(StepIndex step) const;
  // The last step at or before a time, or else the first.
  StepIndex step_at(Time time) const;
  // With no code of the snippet on the stack, a step points at the code of its job or its promise.
  SiteId site(StepIndex index) const;
  JobId running_job(StepIndex step) const;
  // The phase, the running job and the stack of a step are those of this agent.
  AgentId agent(StepIndex step) const;
  // The agent's own latest step, or kNever if it has had none yet.
  StepIndex latest_step_of(AgentId agent, StepIndex step) const;
  // An arrival shows its agent as it was at its step before, which this gives. It may be kNever.
  StepIndex without_arrivals(StepIndex step) const;
  // Those that have been sent and have not arrived, oldest first.
  std::vector<const MessageRecord*> messages(StepIndex step, size_t limit) const;
  size_t message_count(StepIndex step) const;
  size_t output_count(StepIndex step) const;

  size_t depth(StepIndex step) const { return trace_.frames[trace_.steps[step].frame].depth; }
  // Outermost first. The limit keeps the innermost.
  std::vector<FrameState> stack(StepIndex step, size_t limit) const;
  ListState list(size_t index, StepIndex step, size_t limit) const;
  // The frames of the step's agent that are off the stack, oldest first.
  std::vector<const Rest*> rests(StepIndex step, size_t limit) const;
  size_t rest_count(StepIndex step) const;
  // They are those with the ids from 1 to this.
  PromiseId promise_count(StepIndex step) const;

 private:
  // What lets a query skip a few dozen entries of a list at once.
  struct Stretch {
    StepIndex emptied_at = 0;
    Time earliest_due = INT64_MAX;
  };

  struct RestIndex {
    std::vector<StepIndex> ends;       // In order.
    std::vector<StepIndex> stretches;  // When the last of each stretch ended.
  };

  Time bound_on_due(size_t list, StepIndex step, size_t arrived, size_t wanted) const;

  const Trace& trace_;
  std::vector<RestIndex> rests_;                 // For each agent.
  std::vector<std::vector<Stretch>> stretches_;  // For each list.
  std::vector<StepIndex> message_stretches_;     // When the last of each stretch arrived.
  std::vector<StepIndex> arrivals_;
};

}  // namespace loopscope
