// https://html.spec.whatwg.org/#timers
#pragma once

#include "hosts/browser/handles.h"

namespace loopscope {

struct WindowTimers {
  Handles active;
  // Of the running timer, for as long as its microtasks run too. 0 in any other task.
  uint32_t nesting_level = 0;
};

extern const Members kWindowTimerFunctions;

}  // namespace loopscope
