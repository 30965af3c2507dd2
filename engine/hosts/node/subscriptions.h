// Listeners that one of Node's own operations adds, to emitters or to event targets, and later removes together.
#pragma once

#include "runtime/runtime.h"

namespace loopscope {

class Subscriptions final : public Cell {
 public:
  explicit Subscriptions(Vm& vm) : entries_(vm.make<ValueList>()) {}

  Result<void> add(Vm& vm, Value target, Value type, Value listener);
  Result<void> cancel(Vm& vm);
  void trace(Marker& marker) override { marker.mark(entries_); }

 private:
  ValueList* entries_;  // Target, type, listener, target…
};

// The `signal` of an options argument, or undefined. It throws an AbortError if that has aborted already.
Result<Value> read_live_signal(Vm& vm, Value options);
Result<Value> abort_error_of(Vm& vm, Value signal);

}  // namespace loopscope
