#include "hosts/browser/rendering.h"

#include "hosts/browser/browser_agent.h"
#include "hosts/common/performance.h"

namespace loopscope {
namespace {

// A real page starts at any point of the display's cycle. This one starts in the middle.
constexpr Time kFirstRefresh = 8 * kMillisecond;
constexpr Time kStarvation = 100 * kMillisecond;

Time next_refresh_after(Time time) {
  if (time < kFirstRefresh) return kFirstRefresh;
  return time - ((time - kFirstRefresh) % Rendering::kFramePeriod) + Rendering::kFramePeriod;
}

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

void Rendering::request_frame() {
  if (due_) return;
  due_ = next_refresh_after(vm.now());
  if (vm.is_recording) requested_at_ = vm.recorder.mark();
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
  return vm.now() - std::max<Time>(last_frame_, 0) >= kStarvation ? FrameUrgency::Starved : FrameUrgency::Normal;
}

Result<void> Rendering::run_frame(Vm& vm, Task& /*task*/) {
  Rendering& self = BrowserAgent::of(vm).rendering;
  const Time delay = vm.now() - self.due_.value_or(0);
  self.last_frame_ = next_refresh_after(vm.now()) - kFramePeriod;
  self.due_.reset();
  self.frame_ = nullptr;
  self.follows_input_ = false;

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
    TRY(run_job(vm, task));
    TRY(BrowserAgent::of(vm).clean_up_after_script());
  }
  return {};
}

Result<void> Rendering::paint() { return std::exchange(is_dirty_, false) ? Page::of(vm).paint() : Result<void>(); }

}  // namespace loopscope
