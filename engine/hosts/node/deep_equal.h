// https://nodejs.org/api/assert.html#comparison-details
#pragma once

#include "runtime/runtime.h"

namespace loopscope {

// Loosely, primitives compare with `==`, and prototypes and symbol keys do not count.
Result<bool> is_deep_equal(Vm& vm, Value left, Value right, bool is_strict);

}  // namespace loopscope
