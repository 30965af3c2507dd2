#include "explain/rules.h"

#include <cstddef>

namespace loopscope {

const RuleInfo& info_of(Rule rule) {
  // In the order of Rule.
  static constexpr RuleInfo kRules[] = {
      {"run-to-completion", "Running code is never interrupted: no job starts until the call stack is empty."},
      {"microtasks-first", "All microtasks run, even newly added ones, before the next task does."},
      {"microtask-order", "Microtasks run in the order in which they were queued."},
      {"microtasks-drain", "Once Node is running microtasks, it runs them all before it looks for new ticks."},
      {"ticks-first",
       "After the script or a callback, Node runs all ticks first, then microtasks, then the next task."},
      {"tick-order", "Ticks run in the order in which they were queued."},
      {"task-order", "Tasks run one at a time, and among equals the one that was queued first goes first."},
      {"task-priority", "The browser has several task queues, and lets a more urgent task pass an older one."},
      {"node-phases", "Node's loop goes round its phases in a fixed order, and each callback runs only in its own."},
      {"timer-delay", "A timer's delay is a minimum: its callback is queued only once that time has passed."},
      {"timer-clamp", "Short delays are raised: to 1 ms in Node, and to 4 ms for deeply nested timers in a browser."},
      {"promise-pending", "What waits for a promise is queued only when that promise settles."},
      {"promise-adoption", "Resolving a promise with another promise takes two extra microtasks."},
      {"await-pauses", "`await` always pauses its function, even if the value is ready."},
      {"next-frame", "Frame callbacks run just before the browser draws, about 60 times a second."},
      {"idle-time", "Idle callbacks run only when the browser has nothing else to do, or their timeout ends."},
      {"outside-work", "Files and the network are handled outside JavaScript, and the result comes back as a task."},
      {"message-delivery", "A message is never delivered at once: it arrives as a task, when its receiver is ready."},
  };
  return kRules[static_cast<size_t>(rule)];
}

}  // namespace loopscope
