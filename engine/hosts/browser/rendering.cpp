#include "hosts/browser/rendering.h"

#include "hosts/browser/browser_agent.h"
#include "hosts/common/performance.h"

namespace loopscope {
namespace {

constexpr Time kStarvation = 100 * kMillisecond;
// A display that was at rest may give a frame at once, or only a cycle or more later.
constexpr Time kLatestFrame = 25 * kMillisecond;
// The frame after that one comes with the display's cycle, which may be anywhere.
constexpr Time kEarliestSecondFrame = kMillisecond;

// The detail is the frame's timestamp.
Result<void> run_callback(Vm& vm, Task& task) {
  TRY(call_callback(vm, task.callback, Value::undefined(), {&task.detail, 1}));
  return {};
}

Result<Value> request_animation_frame(Vm& vm, Arguments args) {
  TRY(require_window(vm, args));
  TRY(require_callback(vm, args));
  return Value::integer(BrowserAgent::of(vm).rendering.request_callback(args[0]));
}

Result<Value> cancel_animation_frame(Vm& vm, Arguments args) {
  TRY(require_window(vm, args));
  BrowserAgent::of(vm).rendering.cancel_callback(TRY(to_int32(vm, args[0])));
  return Value::undefined();
}

constexpr Member kFunctions[] = {method("requestAnimationFrame", request_animation_frame, 1),
                                 method("cancelAnimationFrame", cancel_animation_frame, 1)};

}  // namespace

constinit const Members kAnimationFrameFunctions = kFunctions;

Rendering::Rendering(Vm& vm)
    : vm(vm),
      waiting_callbacks_(vm, {"frames", "Next frame", "the next frame", ListKind::Waiting}),
      frame_callbacks_(vm, {"animation", "Frame callbacks", "this frame's list of callbacks"}) {}

Time Rendering::next_refresh_after(Time time) const {
  if (time < refresh_) return refresh_;
  return time - ((time - refresh_) % kFramePeriod) + kFramePeriod;
}

void Rendering::request_frame() {
  if (due_) return;
  if (vm.is_recording) requested_at_ = vm.recorder.mark();
  const Time now = vm.now();
  due_ = next_refresh_after(now);
  const bool was_at_rest = is_starting_up();
  if (!was_at_rest && !std::exchange(is_out_of_cycle_, false)) return;
  const Time usual = *due_ - now;
  const Timing timing = Agent::of(vm).races.choose(
      Race::Frame, was_at_rest ? TimeWindow{0, usual, kLatestFrame}
                               : TimeWindow{std::min(kEarliestSecondFrame, usual), usual, usual});
  cause_ = timing.cause;
  is_out_of_cycle_ = was_at_rest;
  is_first_retimed_ = last_frame_ < 0 && timing.delay != usual;
  due_ = refresh_ = now + timing.delay;
}

void Rendering::invalidate() {
  is_dirty_ = true;
  if (!will_paint_) request_frame();
}

int32_t Rendering::request_callback(Value callback) {
  if (is_closed(vm, *vm.realm)) return 0;
  auto* task = vm.make<Task>("requestAnimationFrame", run_callback, Value::undefined());
  task->callback = callback;
  task->subject = Value::integer(requests_.add(vm, task));
  waiting_callbacks_.push(task);
  request_frame();
  Races& races = Agent::of(vm).races;
  const Races::Scope scope(races, cause_);
  races.post(task, std::max(due_.value_or(0), vm.now()), Lane::Frames,
             last_frame_ < 0 || urgency() != FrameUrgency::Normal);
  return task->subject.as_int32();
}

void Rendering::cancel_callback(int32_t id) { requests_.cancel(vm, id); }

void Rendering::queue_frame_if_due() {
  if (!due_ || frame_ != nullptr || *due_ > vm.now()) return;
  frame_ = Task::make(vm, "the display", "render a frame", run_frame);
  frame_->realm = Page::top(vm).realm;
  BrowserAgent::of(vm).tasks.push(Queue::Rendering, frame_);
  if (vm.is_recording) vm.recorder.job_was_due(frame_, *due_);
}

FrameUrgency Rendering::urgency() const {
  if (follows_input_) return FrameUrgency::AfterInput;
  if (is_first_retimed_) return FrameUrgency::Starved;
  return vm.now() - std::max<Time>(last_frame_, 0) >= kStarvation ? FrameUrgency::Starved : FrameUrgency::Normal;
}

Result<void> Rendering::run_frame(Vm& vm, Task& /*task*/) {
  Rendering& self = BrowserAgent::of(vm).rendering;
  const Time delay = vm.now() - self.due_.value_or(0);
  self.last_frame_ = self.next_refresh_after(vm.now()) - kFramePeriod;
  self.due_.reset();
  self.frame_ = nullptr;
  self.follows_input_ = self.is_first_retimed_ = false;

  if (vm.is_recording) vm.recorder.prompted_by(self.requested_at_, "made a new frame necessary");
  if (vm.is_recording && delay >= kMillisecond) {
    const Time missed = delay / kFramePeriod;
    vm.recorder.event(format_text("This frame is {} ms late because the thread was busy{}.", delay / kMillisecond,
                                  missed > 1 ? format_text(", so the page stood still for {} frames", missed) : ""));
  }
  self.will_paint_ = true;
  TRY(self.run_callbacks());
  self.will_paint_ = false;
  return self.paint();
}

// Each document's callbacks run together, and before those of its iframes.
Result<void> Rendering::take_callbacks_of(const Page& page) {
  TRY(vm.spend(waiting_callbacks_.size()));
  for (Job* next = waiting_callbacks_.front(); next != nullptr;) {
    Job* job = std::exchange(next, next->next());
    if (job->realm == page.realm) frame_callbacks_.push(job);
  }
  for (const FramePage* frame : page.frames) TRY(take_callbacks_of(*frame));
  return {};
}

Result<void> Rendering::run_callbacks() {
  if (vm.has_several_realms) TRY(take_callbacks_of(Page::top(vm)));
  while (!waiting_callbacks_.empty()) frame_callbacks_.push(waiting_callbacks_.front());
  while (auto* task = static_cast<Task*>(frame_callbacks_.front())) {
    {
      const RealmScope scope(vm, task->realm);
      requests_.take(vm, task->subject.as_int32());
      task->detail = timestamp_of(vm, last_frame_);
    }
    task->context = nullptr;
    Agent::of(vm).races.start(task);
    TRY(run_job(vm, task));
    TRY(BrowserAgent::of(vm).clean_up_after_script());
  }
  return {};
}

Result<void> Rendering::paint() { return std::exchange(is_dirty_, false) ? Page::of(vm).paint() : Result<void>(); }

}  // namespace loopscope
