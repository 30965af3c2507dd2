// Writes the steps of a traced run. Each step's stack is read from the real frames.
#pragma once

#include <memory>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "runtime/code.h"
#include "runtime/job.h"
#include "runtime/step_watcher.h"
#include "trace/trace.h"

namespace loopscope {

class NativeFunction;
class Promise;

// Call it only while `vm.is_recording`.
class Recorder {
 public:
  // Past this many steps in one job, statements and calls fold into one step.
  static constexpr uint32_t kStepsBeforeFolding = 100'000;

  Recorder(Vm& vm, Trace& trace, double step_limit, StepWatcher* watcher);

  // For hosts. A caption is one sentence, with code between backticks.

  // `phase` indexes `Trace::phases`. With no caption it is no step of its own, and shows from the next one on.
  void enter_phase(uint8_t phase, std::string_view caption = {});
  // Anything else worth a step, such as a paint.
  void event(std::string_view caption);
  // The latest step.
  StepIndex last_step() const { return trace_.steps.empty() ? 0 : static_cast<StepIndex>(trace_.steps.size() - 1); }

  // These two are for a job that has just been pushed. The delays are in milliseconds.
  void timer_set(const Job* job, int32_t asked, int32_t given, bool is_repeat);
  void job_was_due(const Job* job, Time time);
  // Some jobs are queued by no code, but still go back to it. `deed` goes on from "Line 3 ".
  Mark mark();
  void prompted_by(Mark mark, std::string_view deed);
  void prompted_by_rejection(const Promise* promise);

  // For the engine.

  // Whether the next statement, call or return is only counted.
  bool folds() {
    if (steps_left_in_job_ > 0) return false;
    ++folded_;
    return true;
  }
  void step(StepKind kind, uint32_t subject = 0);
  void step_at(uint32_t position, StepKind kind, Value value = Value::undefined());
  void step_with_value(StepKind kind, Value value);
  // The last step. An empty caption leaves the words to the diagnosis.
  void stop(std::string_view caption, Place place = {});

  void job_entered(Job* job, const JobList& list, Time due);
  void job_waits_for(Job* job, Promise* promise);
  void job_cancelled(Job* job);
  // Returns the step at which the entry shows. It may be called after the recording has ended.
  StepIndex output_step(uint32_t entry);
  // Returns the card, for `job_ended`.
  JobId job_started(Job* job);
  void job_ended(JobId job);
  PromiseId promise_created();
  void promise_settled(PromiseId promise, PromiseState state, Value value);

  void promise_made_by(PromiseId promise, std::string_view origin);
  // The running instruction has the name of the variable that the value is put in.
  void promise_named(Value value);
  void promise_handled(PromiseId promise);
  void reaction_added(const Job* job, PromiseId promise);

  // A coroutine keeps `rest`, which starts as 0. Its frame is the top one as it leaves and when it has returned.
  void frame_left(Job* coroutine, uint32_t& rest, RestKind kind);
  void frame_returned(uint32_t rest);
  void rest_ended(uint32_t rest);
  // That of `StepWatcher::followed_frame`. Null until it has left the stack, and once it has been collected.
  Job* followed_coroutine() const { return followed_ != nullptr ? followed_->job : nullptr; }

  ListId add_list(ListInfo info);

  // For the cluster of agents, which all record in one trace.

  AgentId agent() const { return agent_; }
  // The steps that follow are this agent's.
  void take_over(uint8_t phase);
  // Returns its row in `Trace::messages`.
  uint32_t message_sent(AgentId receiver, std::string_view label, std::string_view caption);
  // The steps between these two happen at `time`, which may be in the past. The first new job is the message's.
  void begin_arrival(std::optional<uint32_t> message, Time time);
  void end_arrival() { arrival_.reset(); }

 private:
  struct Arrival {
    std::optional<uint32_t> message;
    Time time = 0;
  };

  // In `Frame::trace_id`: it has no record yet, and the other bits are those of the record that it first had.
  static constexpr FrameId kResumedFrame = FrameId{1} << 31;

  void append(Step step);
  void show_to_watcher(StepIndex step);
  void find_maker(PromiseRecord& promise);
  // For a step that the limit on steps must not hold back.
  void append_unchecked(StepKind kind, SiteId site, uint32_t subject);
  void record(StepKind kind, SiteId site, Preview subject);
  static bool has_record(const Frame& frame);
  void record_frame(Frame& frame, uint32_t depth);
  FrameId record_frames();
  void check_room();
  void stop_at_limit();
  JobId add_job(const JobRecord& job);
  SiteId current_site();
  SiteId site_of(const Frame& frame);
  void register_code(const Code* code);
  TextId closure_name(const Code* code, Object* closure);
  TextId frame_name(const Frame& frame);
  TextId spell_frame_name(const Frame& frame);
  TextId add_text(std::string text);
  TextId intern_text(std::string_view text);
  TextId intern_origin(const char* origin);
  Preview preview(Value value);
  TextId preview_text(Value value);
  void label_card(Card& card, const JobLabel& label);
  JobRecord& move(Job* job);
  void enter(Job* job, ListId list_index, Time due, PromiseId promise);
  StepIndex next_step();

  Vm& vm_;
  Trace& trace_;
  size_t step_limit_;
  uint32_t steps_left_in_job_ = kStepsBeforeFolding;
  uint32_t folded_ = 0;
  ListId reactions_list_ = 0;
  AgentId agent_;
  std::optional<Arrival> arrival_;
  StepIndex own_last_step_ = 0;  // Leaving out arrivals.
  JobId last_ended_job_ = 0;
  StepWatcher* watcher_;
  std::unique_ptr<WeakJob> followed_;
  std::vector<JobId> running_;
  std::unordered_map<std::string, TextId> interned_texts_;
  std::vector<std::pair<const char*, TextId>> origins_;  // There are few.

  friend class Vm;
};

}  // namespace loopscope
