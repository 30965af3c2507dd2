#include "hosts/browser/handles.h"

#include "hosts/browser/iframes.h"

namespace loopscope {

Handles::Pool& Handles::pool(const Vm& vm) {
  if (vm.realm->index >= pools_.size()) pools_.resize(vm.realm->index + 1);
  return pools_[vm.realm->index];
}

int32_t Handles::add(Vm& vm, Task* task) {
  Pool& own = pool(vm);
  own.tasks[++own.last_id] = task;
  return own.last_id;
}

Task* Handles::take(Vm& vm, int32_t id) {
  // A closed page's tasks have all been dropped.
  if (is_closed(vm, *vm.realm)) return nullptr;
  const auto entry = pool(vm).tasks.extract(id);
  return entry ? entry.mapped() : nullptr;
}

void Handles::cancel(Vm& vm, int32_t id) {
  if (Task* task = take(vm, id)) JobList::cancel(task);
}

}  // namespace loopscope
