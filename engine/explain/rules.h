// The rules of the event loop by which a job can have to wait.
#pragma once

#include <cstdint>

namespace loopscope {

enum class Rule : uint8_t {
  RunToCompletion,
  MicrotasksFirst,
  MicrotaskOrder,
  MicrotasksDrain,
  TicksFirst,
  TickOrder,
  TaskOrder,
  TaskPriority,
  NodePhases,
  TimerDelay,
  TimerClamp,
  PromisePending,
  PromiseAdoption,
  AwaitPauses,
  NextFrame,
  IdleTime,
  OutsideWork,
  MessageDelivery,
};

struct RuleInfo {
  const char* id;  // Lessons link to it, so it never changes.
  const char* text;
};

const RuleInfo& info_of(Rule rule);

}  // namespace loopscope
