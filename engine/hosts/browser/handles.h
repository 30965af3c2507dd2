// The numbers by which a program cancels its timers and callbacks. Each window counts its own.
#pragma once

#include <unordered_map>
#include <vector>

#include "hosts/common/task.h"

namespace loopscope {

// Each method is about the current realm. A task is in some list, which keeps it alive, until it is taken.
class Handles {
 public:
  int32_t add(Vm& vm, Task* task);
  // Forgets the number. Null if it stands for nothing.
  Task* take(Vm& vm, int32_t id);
  void cancel(Vm& vm, int32_t id);

 private:
  struct Pool {
    std::unordered_map<int32_t, Task*> tasks;
    int32_t last_id = 0;
  };
  Pool& pool(const Vm& vm);

  std::vector<Pool> pools_;
};

}  // namespace loopscope
