// A job whose steps are the host's own.
#pragma once

#include <string_view>

#include "runtime/vm.h"

namespace loopscope {

class Task : public Extends<Task, Job> {
 public:
  static constexpr int32_t kUsualLateness = 100 * kMicrosecond;

  using Steps = Result<void> (*)(Vm& vm, Task& task);

  // `origin` and `purpose` are for its card. The steps find `subject` and `detail` in the task.
  static Task* make(Vm& vm, const char* origin, std::string_view purpose, Steps steps,
                    Value subject = Value::undefined(), Value detail = Value::undefined()) {
    auto* task = vm.make<Task>(origin, steps, subject, detail);
    if (vm.is_recording) task->purpose_ = vm.string(purpose);
    return task;
  }

  Task(const char* origin, Steps steps, Value subject, Value detail = Value::undefined())
      : subject(subject), detail(detail), origin_(origin), steps_(steps) {}

  Result<void> run(Vm& vm) override { return steps_(vm, *this); }
  JobLabel label() const override {
    return {.origin = origin_, .callback = callback, .purpose = purpose_ != nullptr ? purpose_->to_utf8() : ""};
  }
  void trace(Marker& marker) override {
    Job::trace(marker);
    for (const Value value : {subject, detail, callback}) marker.mark(value);
    marker.mark(purpose_);
  }

  Value subject;
  Value detail;
  Value callback;  // The function that the card shows in place of the purpose, if there is one.
  // How long after it is due the browser gets to it, if it had a delay. A sleeping thread wakes a little late, so a
  // timer that a timer sets loses a tie with one that was set at the start.
  int32_t lateness = kUsualLateness;
  uint64_t order = 0;  // In the browser, a lower one was queued earlier.

 private:
  const char* origin_;
  Steps steps_;
  String* purpose_ = nullptr;
};

}  // namespace loopscope
