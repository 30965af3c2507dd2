#include "support/magnitude.h"

#include <algorithm>
#include <bit>

namespace loopscope::magnitude {
namespace {

// Below this many limbs, long multiplication beats Karatsuba's.
constexpr size_t kKaratsubaThreshold = 48;

// A carry out of `sum` is lost.
void add_into(std::span<uint32_t> sum, View addend) {
  uint64_t carry = 0;
  size_t i = 0;
  for (const size_t shared = std::min(sum.size(), addend.size()); i < shared; ++i) {
    carry += uint64_t{sum[i]} + addend[i];
    sum[i] = static_cast<uint32_t>(carry);
    carry >>= kLimbBits;
  }
  for (; carry != 0 && i < sum.size(); ++i) carry = ++sum[i] == 0 ? 1 : 0;
}

// Takes `factor` times `subtrahend` from `rest`, and tells whether that went below zero.
bool subtract_from(std::span<uint32_t> rest, View subtrahend, uint32_t factor = 1) {
  uint64_t borrow = 0;
  for (size_t i = 0; i < rest.size() && (i < subtrahend.size() || borrow != 0); ++i) {
    if (i < subtrahend.size()) borrow += uint64_t{subtrahend[i]} * factor;
    const auto low = static_cast<uint32_t>(borrow);
    borrow = (borrow >> kLimbBits) + (rest[i] < low ? 1 : 0);
    rest[i] -= low;
  }
  return borrow != 0;
}

Limbs multiply_long(View a, View b) {
  Limbs product(a.size() + b.size());
  uint32_t* row = product.begin();
  for (const uint64_t factor : b) {
    uint64_t carry = 0;
    for (size_t i = 0; i < a.size(); ++i) {
      carry += (a[i] * factor) + row[i];
      row[i] = static_cast<uint32_t>(carry);
      carry >>= kLimbBits;
    }
    row++ [a.size()] = static_cast<uint32_t>(carry);
  }
  return product;
}

// One limb of a quotient, guessed from the top limbs. It is right or one too large.
uint32_t estimate_quotient(View rest, View divisor) {
  const size_t size = divisor.size();
  const uint64_t top = (uint64_t{rest[size]} << kLimbBits) | rest[size - 1];
  uint64_t guess = top / divisor.back();
  for (uint64_t left = top % divisor.back(); left <= UINT32_MAX; left += divisor.back(), --guess) {
    if (guess <= UINT32_MAX && guess * divisor[size - 2] <= ((left << kLimbBits) | rest[size - 2])) break;
  }
  return static_cast<uint32_t>(guess);
}

}  // namespace

Limbs::Limbs(View number, size_t size) : Limbs(size) {
  uint32_t* limbs = begin();
  for (size_t i = std::min(size, number.size()); i-- > 0;) limbs[i] = number[i];
}

int compare(View a, View b) {
  if (a.size() != b.size()) return a.size() < b.size() ? -1 : 1;
  for (size_t i = a.size(); i-- > 0;) {
    if (a[i] != b[i]) return a[i] < b[i] ? -1 : 1;
  }
  return 0;
}

bool has_bits_below(View number, size_t bit) {
  const size_t whole = std::min(bit / kLimbBits, number.size());
  if (std::ranges::any_of(number.first(whole), [](uint32_t limb) { return limb != 0; })) return true;
  return whole < number.size() && (number[whole] & ((1U << (bit % kLimbBits)) - 1)) != 0;
}

Limbs add(View a, View b) {
  Limbs sum(a, std::max(a.size(), b.size()) + 1);
  add_into(sum, b);
  return sum;
}

Limbs subtract(View a, View b) {
  Limbs difference(a, a.size());
  subtract_from(difference, b);
  return difference;
}

Limbs multiply(View a, View b) {
  if (a.size() < b.size()) std::swap(a, b);
  if (b.size() < kKaratsubaThreshold) return multiply_long(a, b);

  const size_t half = (a.size() + 1) / 2;
  const View b_low = b.first(std::min(half, b.size()));
  const View b_high = b.subspan(b_low.size());
  const Limbs low = multiply(a.first(half), b_low);
  const Limbs high = multiply(a.subspan(half), b_high);
  Limbs middle = multiply(add(a.first(half), a.subspan(half)), b_high.empty() ? b_low : View(add(b_low, b_high)));
  subtract_from(middle, low);
  subtract_from(middle, high);
  Limbs product(low, a.size() + b.size());
  add_into(std::span(product).subspan(half), middle);
  add_into(std::span(product).subspan(2 * half), high);
  return product;
}

Limbs shift_left(View number, size_t count) {
  const size_t whole = count / kLimbBits;
  Limbs result(whole + number.size() + 1);
  for (uint32_t* next = result.begin() + whole; const uint64_t limb : number) {
    const uint64_t wide = limb << (count % kLimbBits);
    *next |= static_cast<uint32_t>(wide);
    *++next = static_cast<uint32_t>(wide >> kLimbBits);
  }
  return result;
}

Limbs shift_right(View number, size_t count) {
  number = number.subspan(std::min(count / kLimbBits, number.size()));
  Limbs result(number.size());
  for (size_t i = 0; i < number.size(); ++i) {
    const uint64_t above = i + 1 < number.size() ? number[i + 1] : 0;
    result.begin()[i] = static_cast<uint32_t>(((above << kLimbBits) | number[i]) >> (count % kLimbBits));
  }
  return result;
}

// Knuth's algorithm D: The Art of Computer Programming, section 4.3.1.
Division divide(View dividend, View divisor) {
  if (dividend.size() < divisor.size()) return {{}, Limbs(dividend, dividend.size())};
  if (divisor.size() == 1) {
    Division division{Limbs(dividend, dividend.size()), Limbs(1)};
    *division.remainder.begin() = divide_by_limb(division.quotient, divisor[0]);
    return division;
  }
  // The estimates are only good when the divisor's top bit is set.
  const int shift = std::countl_zero(divisor.back());
  Limbs scaled_divisor = shift_left(divisor, shift);
  scaled_divisor.trim();
  Limbs rest = shift_left(dividend, shift);
  Limbs quotient(rest.size() - divisor.size());
  for (size_t i = quotient.size(); i-- > 0;) {
    const std::span<uint32_t> window = std::span(rest).subspan(i, divisor.size() + 1);
    uint32_t& limb = quotient.begin()[i];
    limb = estimate_quotient(window, scaled_divisor);
    if (subtract_from(window, scaled_divisor, limb)) {
      --limb;
      add_into(window, scaled_divisor);
    }
  }
  return {std::move(quotient), shift_right(View(rest).first(divisor.size()), shift)};
}

uint32_t multiply_add(std::span<uint32_t> number, uint32_t factor, uint32_t addend) {
  uint64_t carry = addend;
  for (uint32_t& limb : number) {
    carry += uint64_t{limb} * factor;
    limb = static_cast<uint32_t>(carry);
    carry >>= kLimbBits;
  }
  return static_cast<uint32_t>(carry);
}

uint32_t divide_by_limb(std::span<uint32_t> number, uint32_t divisor) {
  uint64_t remainder = 0;
  for (size_t i = number.size(); i-- > 0;) {
    const uint64_t wide = (remainder << kLimbBits) | number[i];
    number[i] = static_cast<uint32_t>(wide / divisor);
    remainder = wide - (uint64_t{number[i]} * divisor);
  }
  return static_cast<uint32_t>(remainder);
}

}  // namespace loopscope::magnitude
