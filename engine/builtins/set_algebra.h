// The methods of Set that combine or compare it with another set-like object.
#pragma once

#include "runtime/vm.h"

namespace loopscope {

enum class SetOperation : uint8_t {
  Union,
  Intersection,
  Difference,
  SymmetricDifference,
  IsSubset,
  IsSuperset,
  IsDisjoint
};

// Its variant is a SetOperation.
Result<Value> set_algebra(Vm& vm, Arguments args);

}  // namespace loopscope
