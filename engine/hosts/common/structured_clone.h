// https://html.spec.whatwg.org/#safe-passing-of-structured-data
#pragma once

#include "runtime/vm.h"

namespace loopscope {

struct Cloned {
  Value value;
  Array* ports = nullptr;  // The new ends of the ports that were transferred.

  void keep_in(Heap& heap) const {
    heap.keep(value);
    heap.keep(ports);
  }
};

// `transfer` is undefined, a list of buffers and ports, or an options object with such a list.
Result<Cloned> clone_value(Vm& vm, Value value, Value transfer = Value::undefined());

Result<Value> structured_clone(Vm& vm, Arguments args);

}  // namespace loopscope
