// https://tc39.es/ecma262/#sec-testing-and-comparison-operations
#pragma once

#include "runtime/vm.h"

namespace loopscope {

bool is_strictly_equal(Vm& vm, Value left, Value right);
bool same_value(Vm& vm, Value left, Value right);
bool same_value_zero(Vm& vm, Value left, Value right);
Result<bool> is_loosely_equal(Vm& vm, Value left, Value right);

enum class Ordering : uint8_t { Less, Equal, Greater, Unordered };
// For `<` and its kin. It converts the left side first.
Result<Ordering> compare(Vm& vm, Value left, Value right);

// Sees through proxies.
Result<bool> is_array(Vm& vm, Value value);
Result<bool> instance_of(Vm& vm, Value value, Value target);
Result<bool> ordinary_has_instance(Vm& vm, Value constructor, Value value);

}  // namespace loopscope
