// Variables at a step. The trace has none, so the program is run again up to there.
#pragma once

#include <string>
#include <vector>

#include "explain/question.h"
#include "explain/state.h"
#include "runtime/step_watcher.h"
#include "support/function_ref.h"

namespace loopscope {

// Each run answers the question for the steps around the one that was asked about, so that stepping on is quick.
class Replay final : StepWatcher {
 public:
  using Runner = FunctionRef<void(StepWatcher&)>;

  explicit Replay(const StateReader& reader) : reader_(reader) {}

  std::string variables(StepIndex step, const Question& question, Runner run_again);

 private:
  struct Answer {
    StepIndex step = 0;
    StepIndex recorded = 0;
    std::string json;  // Empty if there is none yet.
  };

  bool watch(Vm& vm, StepIndex recorded) override;
  void choose_window(StepIndex step);

  const StateReader& reader_;
  Question question_;
  StepIndex asked_step_ = 0;
  std::vector<Answer> window_;  // Of consecutive steps.
  StepIndex first_recorded_ = 0;
  StepIndex last_recorded_ = 0;
  size_t bytes_ = 0;  // Of the answers past the step that was asked about.
  size_t latest_size_ = 0;
};

}  // namespace loopscope
