// https://tc39.es/ecma262/#sec-array-iterator-objects
#pragma once

#include "runtime/iteration.h"

namespace loopscope {

enum class IterationKind : uint8_t { Values, Keys, Entries };

class ArrayIterator final : public Extends<ArrayIterator, NativeIterator> {
 public:
  ArrayIterator(Vm& vm, Object* source, IterationKind iteration_kind);
  Result<Value> step(Vm& vm) override;
  void trace(Marker& marker) override;

  Object* source;  // Null at the end.
  uint64_t index = 0;
  const IterationKind iteration_kind;

 private:
  const bool is_typed_;
};

}  // namespace loopscope
