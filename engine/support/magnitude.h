// Arithmetic on natural numbers of any size, held as 32-bit limbs with the lowest first.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace loopscope::magnitude {

using Limbs = std::vector<uint32_t>;
using View = std::span<const uint32_t>;

constexpr unsigned kLimbBits = 32;

// Drops the zeros at the top. Results may have some; the operands of `compare` and `divide` may not.
void trim(Limbs& number);

int compare(View a, View b);
bool has_bits_below(View number, size_t bit);

Limbs add(View a, View b);
// `a` is at least `b`.
Limbs subtract(View a, View b);
Limbs multiply(View a, View b);
Limbs shift_left(View number, size_t count);
Limbs shift_right(View number, size_t count);

struct Division {
  Limbs quotient;
  Limbs remainder;
};
Division divide(View dividend, View divisor);

// These two work in place and keep a trimmed number trimmed. The second returns the remainder.
void multiply_add(Limbs& number, uint32_t factor, uint32_t addend);
uint32_t divide_by_limb(Limbs& number, uint32_t divisor);

}  // namespace loopscope::magnitude
