// Jobs and phases on virtual time, as the JSON of `Timeline` in bindings/explanation-types.ts.
#pragma once

#include <string>
#include <vector>

#include "explain/question.h"
#include "explain/state.h"

namespace loopscope {

// Making one reads the whole trace. A report then takes time in proportion to its limit.
class Timeline {
 public:
  struct Span {
    StepIndex first = 0;
    StepIndex last = 0;
    StepIndex reach = 0;   // The latest `last` of this span and those before it.
    uint32_t subject = 0;  // A job, with 0 for Node's script, or a phase.
  };
  using Row = std::vector<Span>;

  explicit Timeline(const StateReader& reader);
  std::string report(const Question& question) const;

 private:
  struct Lane {
    Row tasks;
    Row microtasks;
    Row phases;
    StepIndex last_step = 0;
    bool is_past_script = false;
  };

  void add_step(Lane& lane, StepIndex index, uint8_t phase, JobId running);

  const StateReader& reader_;
  std::vector<Lane> lanes_;
};

}  // namespace loopscope
