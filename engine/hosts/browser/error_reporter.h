// https://html.spec.whatwg.org/#runtime-script-errors and #unhandled-promise-rejections. Neither ends the run.
#pragma once

#include <string_view>
#include <unordered_map>
#include <vector>

#include "hosts/common/task.h"
#include "runtime/promise.h"

namespace loopscope {

class ErrorReporter final : public RootSet {
 public:
  explicit ErrorReporter(Vm& vm) : RootSet(vm.heap), vm(vm) {}

  // Fires `error`, and prints the exception unless a listener cancels that.
  Result<void> report_exception(Value exception, Place place);
  bool is_reporting() const { return is_reporting_; }

  void track_rejection(Promise* promise, RejectionOperation operation);
  // At the end of each microtask checkpoint.
  void queue_rejection_reports();

  void trace(Marker& marker) override;
  void forget_unmarked(const Marker& marker) override;

 private:
  static Result<void> report_rejections(Vm& vm, Task& task);
  Result<void> print(std::string_view heading, Value error);

  Vm& vm;
  // Since the last checkpoint, by the index of the realm that was current. Its window hears of them.
  std::vector<ValueList*> rejected_;
  std::unordered_map<Promise*, Realm*> reported_;
  bool is_reporting_ = false;
  bool has_blamed_placeholder_ = false;
};

}  // namespace loopscope
