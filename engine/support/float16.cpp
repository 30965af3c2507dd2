#include "support/float16.h"

#include <algorithm>
#include <cmath>

namespace loopscope {
namespace {

constexpr int kFractionBits = 10;
constexpr int kLowestExponent = -14;
constexpr int kSign = 0x8000;
constexpr int kInfinity = 0x7C00;
constexpr int kNan = 0x7E00;

}  // namespace

// The leading 1 of the significand is added to the exponent's field, so a significand that rounds up carries into it,
// and a subnormal one leaves it at zero.
uint16_t encode_float16(double number) {
  if (std::isnan(number)) return kNan;
  const double magnitude = std::min(std::fabs(number), 0x1p16);
  int exponent = 0;
  std::frexp(magnitude, &exponent);
  exponent = magnitude == 0 ? kLowestExponent : std::max(exponent - 1, kLowestExponent);
  const auto significand = static_cast<int>(std::nearbyint(std::ldexp(magnitude, kFractionBits - exponent)));
  const int bits = ((exponent - kLowestExponent) << kFractionBits) + significand;
  return static_cast<uint16_t>(std::signbit(number) ? bits | kSign : bits);
}

double decode_float16(uint16_t bits) {
  const int unsigned_bits = bits & ~kSign;
  if (unsigned_bits > kInfinity) return NAN;
  const int steps = std::max((unsigned_bits >> kFractionBits) - 1, 0);
  const int significand = unsigned_bits - (steps << kFractionBits);
  const double magnitude =
      unsigned_bits == kInfinity ? INFINITY : std::ldexp(significand, steps + kLowestExponent - kFractionBits);
  return (bits & kSign) != 0 ? -magnitude : magnitude;
}

}  // namespace loopscope
