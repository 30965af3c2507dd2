#include "runtime/primitives.h"

#include "runtime/vm.h"

namespace loopscope {

BigInt* BigInt::make(Vm& vm, BigInteger value) {
  constexpr size_t kAllocationOverhead = 256;
  if (value.is_allocated()) vm.heap.note_external(kAllocationOverhead + (value.bit_length() / 8));
  return vm.make<BigInt>(std::move(value));
}

}  // namespace loopscope
