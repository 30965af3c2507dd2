// https://html.spec.whatwg.org/#timers
#pragma once

#include <unordered_map>

#include "hosts/common/task.h"

namespace loopscope {

struct WindowTimers {
  std::unordered_map<int32_t, Task*> active;  // Each is in a list, which keeps it alive.
  int32_t last_id = 0;
  // Of the running timer, for as long as its microtasks run too. 0 in any other task.
  uint32_t nesting_level = 0;
};

extern const Members kWindowTimerFunctions;

}  // namespace loopscope
