#include "explain/replay.h"

#include <algorithm>

#include "explain/variables.h"

namespace loopscope {
namespace {

// The further a run has to go, the more steps it pays to describe.
constexpr StepIndex kNarrowestReach = 8;
constexpr StepIndex kWidestReach = 256;
constexpr StepIndex kStepsPerReach = 1000;
constexpr size_t kMostBytesEachWay = size_t{1} << 20;

}  // namespace

std::string Replay::variables(StepIndex step, const Question& question, Runner run_again) {
  const auto answer = [&]() -> const std::string& { return window_[step - window_.front().step].json; };
  const bool is_in_window = !window_.empty() && step >= window_.front().step && step <= window_.back().step;
  if (is_in_window && question == question_ && !answer().empty()) return answer();

  question_ = question;
  followed_frame = question.frame.value_or(0);
  choose_window(step);
  if (window_[step - window_.front().step].recorded != kNever) run_again(*this);
  return answer().empty() ? report_variables(reader_, step, question, nullptr) : answer();
}

void Replay::choose_window(StepIndex step) {
  const Trace& trace = reader_.trace();
  const StepIndex reach = std::clamp(step / kStepsPerReach, kNarrowestReach, kWidestReach);
  const StepIndex last = std::min(step + reach, static_cast<StepIndex>(trace.steps.size() - 1));
  asked_step_ = step;
  first_recorded_ = kNever;
  last_recorded_ = 0;
  bytes_ = latest_size_ = 0;
  window_.clear();
  for (StepIndex index = step - std::min(step, reach); index <= last; ++index) {
    const StepIndex recorded = trace.recording_order.empty() ? index : trace.recording_order[index];
    window_.push_back({index, recorded});
    // It does not pay to go on through a long computation for steps that no one has asked about.
    const bool is_fold_ahead = index > step && trace.steps[index].kind == StepKind::Fold;
    if (is_fold_ahead) break;
    first_recorded_ = std::min(first_recorded_, recorded);
    if (recorded != kNever) last_recorded_ = std::max(last_recorded_, recorded);
  }
}

bool Replay::watch(Vm& vm, StepIndex recorded) {
  if (recorded < first_recorded_) return true;
  for (Answer& answer : window_) {
    const bool is_asked = answer.step == asked_step_;
    if (answer.recorded != recorded || (bytes_ > kMostBytesEachWay && !is_asked)) continue;
    // Where answers are long, those next to the step that was asked about are the ones worth their room.
    if (answer.step < asked_step_ && uint64_t{asked_step_ - answer.step} * latest_size_ > kMostBytesEachWay) continue;
    answer.json = report_variables(reader_, answer.step, question_, &vm);
    latest_size_ = answer.json.size();
    bytes_ = answer.step > asked_step_ ? bytes_ + latest_size_ : 0;
  }
  return recorded < last_recorded_;
}

}  // namespace loopscope
