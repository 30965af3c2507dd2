// A dense array that no program can reach, used as a queue.
#pragma once

#include "runtime/vm.h"

namespace loopscope {

// The queue is not empty. The result is rooted.
inline Value take_first(Vm& vm, Array* queue) {
  const Value first = vm.heap.keep(queue->elements()[0]);
  queue->remove_first();
  return first;
}

}  // namespace loopscope
