// The recorder's notes on how things hang together: promises and their jobs, frames at rest, and what prompted a job.
#include "runtime/promise.h"
#include "runtime/recorder.h"

namespace loopscope {
namespace {

// Builtins such as `finally` have steps of their own, which make promises that no program sees.
bool is_inner_step(const Frame& frame) {
  const auto* native = frame.callee()->try_as<NativeFunction>();
  return native != nullptr && native->purpose != nullptr;
}

}  // namespace

void WeakJob::forget_unmarked(const Marker& marker) {
  if (job != nullptr && !marker.is_marked(job)) job = nullptr;
}

// A builtin makes the promise that it returns before any other, and so does an async function.
void Recorder::find_maker(PromiseRecord& promise) {
  const std::span<Frame> frames = vm_.stack.frames();
  if (frames.empty()) return;
  FrameRecord& record = trace_.frames[record_frames()];
  promise.origin = record.name;
  const Code* code = frames.back().code;
  if (record.has_made_promise != 0) {
    if (code != nullptr) promise.origin = intern_text("await");
  } else if (code != nullptr) {
    if (record.coroutine == CoroutineKind::Async && !code->is_top_level()) promise.maker = PromiseMaker::AsyncCall;
  } else if (!is_inner_step(frames.back()) && (frames.size() < 2 || !is_inner_step(frames[frames.size() - 2]))) {
    promise.maker = PromiseMaker::Builtin;
  }
  trace_.frames[frames.back().trace_id].has_made_promise = 1;
}

void Recorder::promise_made_by(PromiseId promise, std::string_view origin) {
  trace_.promises[promise].origin = intern_text(origin);
  trace_.promises[promise].maker = PromiseMaker::Builtin;
}

void Recorder::promise_named(Value value) {
  const auto* promise = value.try_as<Promise>();
  if (promise == nullptr || promise->trace_id() == 0 || trace_.promises[promise->trace_id()].name != 0) return;
  PromiseRecord& record = trace_.promises[promise->trace_id()];
  record.name = intern_text(vm_.stack.top->operand_name());
  record.named_after = own_last_step_;
  if (record.maker == PromiseMaker::Runtime) record.maker = PromiseMaker::Builtin;
}

void Recorder::promise_handled(PromiseId promise) {
  StepIndex& handled = trace_.promises[promise].handled;
  handled = std::min(handled, own_last_step_);
}

void Recorder::reaction_added(const Job* job, PromiseId promise) {
  if (job->trace_id_ != 0) trace_.jobs[job->trace_id_].source = promise;
  promise_handled(promise);
}

void Recorder::frame_left(Job* coroutine, uint32_t& rest, RestKind kind) {
  Frame& frame = *vm_.stack.top;
  Log<Rest>& rests = trace_.agents[agent_].rests;
  // Folded steps can hide any number of pauses. One that no step showed gives up its row.
  const bool was_unseen = rest != 0 && rests[rest - 1].left_after == own_last_step_;
  const bool has_room = rests.size() < trace_.steps.size() + kStepsBeforeFolding;
  if (frame.code->place.source->is_library() || (!was_unseen && !has_room)) {
    rest = 0;
    return;
  }
  const FrameId identity = rest != 0 ? rests[rest - 1].frame : identity_of(trace_, record_frames());
  const JobId job = kind == RestKind::Await ? coroutine->trace_id_ : 0;
  if (!was_unseen) {
    rests.push_back({});
    rest = static_cast<uint32_t>(rests.size());
  }
  rests[rest - 1] = {identity, site_of(frame), own_last_step_, kNever, job, kind};
  if (job != 0) trace_.jobs[job].frame = identity;
  if (watcher_ == nullptr || watcher_->followed_frame != identity) return;
  if (followed_ == nullptr) followed_ = std::make_unique<WeakJob>(vm_.heap);
  followed_->job = coroutine;
}

void Recorder::rest_ended(uint32_t rest) {
  if (rest == 0) return;
  StepIndex& ended = trace_.agents[agent_].rests[rest - 1].ended_after;
  ended = std::min(ended, own_last_step_);
}

void Recorder::frame_returned(uint32_t rest) {
  rest_ended(rest);
  if (rest != 0) vm_.stack.top->trace_id = kResumedFrame | trace_.agents[agent_].rests[rest - 1].frame;
}

void Recorder::timer_set(const Job* job, int32_t asked, int32_t given, bool is_repeat) {
  JobRecord& record = trace_.jobs[job->trace_id_];
  record.asked = asked;
  record.raised_to = static_cast<uint8_t>(given > asked ? given : 0);
  if (is_repeat) record.repeats = running_.empty() ? last_ended_job_ : running_.back();
}

void Recorder::job_was_due(const Job* job, Time time) {
  const JobRecord& record = trace_.jobs[job->trace_id_];
  if (record.list != kNoList) trace_.lists[record.list].entries[record.entry].due = time;
}

Mark Recorder::mark() { return {own_last_step_, current_site()}; }

void Recorder::prompted_by(Mark mark, std::string_view deed) {
  if (mark.site == 0 || running_.empty() || !vm_.stack.is_empty() || !is_spontaneous(trace_, running_.back())) return;
  trace_.prompts.push_back({next_step(), running_.back(), mark.step, mark.site, intern_text(deed)});
}

void Recorder::prompted_by_rejection(const Promise* promise) {
  const StepIndex settled = trace_.promises[promise->trace_id()].settled;
  if (settled != kNever) trace_.prompts.push_back({next_step(), running_.empty() ? 0 : running_.back(), settled});
}

}  // namespace loopscope
