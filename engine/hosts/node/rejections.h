// Rejected promises with no handler, which Node reports each time the ticks and microtasks run dry.
#pragma once

#include <set>
#include <vector>

#include "runtime/runtime.h"

namespace loopscope {

class Rejections final : public RootSet {
 public:
  explicit Rejections(Vm& vm) : RootSet(vm.heap), vm_(vm) {}

  void track(Promise* promise, RejectionOperation operation);
  // Says whether there was anything to report.
  Result<bool> report();

  void trace(Marker& marker) override;
  void forget_unmarked(const Marker& marker) override;

 private:
  void drop_handled();
  Result<void> report_unhandled(Promise* promise);
  Result<void> report_handled(Promise* promise);

  Vm& vm_;
  std::vector<Promise*> rejected_;
  std::vector<Promise*> handled_late_;
  std::set<Promise*> reported_;
  size_t sweep_size_ = 0;
};

}  // namespace loopscope
