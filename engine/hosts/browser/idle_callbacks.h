// https://w3c.github.io/requestidlecallback/
#pragma once

#include <optional>

#include "hosts/browser/handles.h"
#include "loop/races.h"

namespace loopscope {

extern const Builtin kIdleDeadline;
extern const Members kIdleFunctions;

class IdleCallbacks {
 public:
  explicit IdleCallbacks(Vm& vm);

  // With a timeout, it becomes a task like any other once that has passed.
  int32_t request(Value callback, Time timeout);
  void cancel(int32_t id);

  // Asked when no task is ready. Null if none may run now.
  Task* choose();
  // When the next idle period can begin, if a callback is waiting for one.
  std::optional<Time> due_time() const;

 private:
  static Result<void> run_callback(Vm& vm, Task& task);

  Vm& vm;
  JobList callbacks_;
  Handles requests_;
  uint64_t order_at_period_start_ = 0;
  RaceCause cause_;  // Of the first of the periods that follow one another.
  bool is_in_callback_ = false;
  Time deadline_ = 0;
};

}  // namespace loopscope
