// Tim Peters's stable merge sort. V8 uses it too, so a comparator that logs sees the same pairs in the same order.
#pragma once

#include <span>

#include "runtime/vm.h"

namespace loopscope {

using IsLess = FunctionRef<Result<bool>(Value left, Value right)>;

// `items` is the storage of a rooted list that nothing else changes meanwhile.
Result<void> tim_sort(Vm& vm, std::span<Value> items, IsLess is_less);

}  // namespace loopscope
