#include "support/big_integer.h"

#include <algorithm>
#include <bit>
#include <cmath>

#include "support/magnitude.h"
#include "support/number_text.h"
#include "support/unicode.h"

namespace loopscope {
namespace {

using magnitude::kLimbBits;

// The most digits of a radix that always fit in one limb, and the radix to that power.
struct DigitGroup {
  explicit DigitGroup(uint32_t radix) : scale(radix) {
    for (; scale <= UINT32_MAX / radix; scale *= radix) ++size;
  }
  size_t size = 1;
  uint32_t scale;
};

void negate(std::vector<uint32_t>& limbs) {
  bool carry = true;
  for (uint32_t& limb : limbs) {
    limb = ~limb + (carry ? 1 : 0);
    carry = carry && limb == 0;
  }
}

}  // namespace

BigInteger::BigInteger(bool negative, Limbs limbs) : limbs_(std::move(limbs)) {
  magnitude::trim(limbs_);
  negative_ = negative && !is_zero();
}

BigInteger::BigInteger(int64_t value)
    : BigInteger(from_unsigned(value < 0 ? -static_cast<uint64_t>(value) : static_cast<uint64_t>(value))) {
  negative_ = value < 0;
}

BigInteger BigInteger::from_unsigned(uint64_t value) {
  return {false, {static_cast<uint32_t>(value), static_cast<uint32_t>(value >> kLimbBits)}};
}

BigInteger BigInteger::from_double(double value) {
  if (std::abs(value) < 0x1p63) return BigInteger(static_cast<int64_t>(value));
  int exponent = 0;
  const double fraction = std::frexp(value, &exponent);
  return BigInteger(static_cast<int64_t>(fraction * 0x1p53)).shifted_left(exponent - 53);
}

// https://tc39.es/ecma262/#sec-stringtobigint
std::optional<BigInteger> BigInteger::parse(std::u16string_view text) {
  text = trim(text);
  if (text.empty()) return BigInteger();
  if (const int radix = radix_of_prefix(text); radix != 10) return parse_digits(text.substr(2), radix);
  const bool negative = text[0] == '-';
  const std::optional<BigInteger> result = parse_digits(text.substr(negative || text[0] == '+' ? 1 : 0), 10);
  return result && negative ? -*result : result;
}

std::optional<BigInteger> BigInteger::parse_digits(std::u16string_view digits, int radix) {
  if (digits.empty()) return std::nullopt;
  const DigitGroup group(radix);
  Limbs limbs;
  for (size_t start = 0; start < digits.size(); start += group.size) {
    uint32_t scale = 1;
    uint32_t value = 0;
    for (const char16_t digit : digits.substr(start, group.size)) {
      if (digit_value(digit) >= radix) return std::nullopt;
      scale *= radix;
      value = value * radix + digit_value(digit);
    }
    magnitude::multiply_add(limbs, scale, value);
  }
  return BigInteger(false, std::move(limbs));
}

double BigInteger::to_double() const {
  if (bit_length() > 1024) return negative_ ? -HUGE_VAL : HUGE_VAL;
  const size_t dropped = std::max<size_t>(bit_length(), 64) - 64;
  uint64_t top = BigInteger(false, magnitude::shift_right(limbs_, dropped)).low_bits();
  // One sticky bit stands for all the dropped ones, so that the conversion rounds once and rightly.
  if (magnitude::has_bits_below(limbs_, dropped)) top |= 1U;
  const double result = std::ldexp(static_cast<double>(top), static_cast<int>(dropped));
  return negative_ ? -result : result;
}

std::string BigInteger::to_text(int radix) const {
  const DigitGroup group(radix);
  std::string text;
  for (Limbs rest = limbs_; !rest.empty();) {
    uint32_t digits = magnitude::divide_by_limb(rest, group.scale);
    for (size_t i = 0; i < group.size && (digits != 0 || !rest.empty()); ++i, digits /= radix) {
      text += digit_character(digits % radix);
    }
  }
  if (is_zero()) text += '0';
  if (negative_) text += '-';
  std::ranges::reverse(text);
  return text;
}

uint64_t BigInteger::low_bits() const {
  uint64_t bits = is_zero() ? 0 : limbs_[0];
  if (limbs_.size() > 1) bits |= uint64_t{limbs_[1]} << kLimbBits;
  return negative_ ? -bits : bits;
}

size_t BigInteger::bit_length() const {
  return is_zero() ? 0 : (limbs_.size() * kLimbBits) - std::countl_zero(limbs_.back());
}

uint32_t BigInteger::hash() const {
  uint32_t hash = negative_ ? 1 : 0;
  for (const uint32_t limb : limbs_) hash = (std::rotl(hash, 5) ^ limb) * 0x9E3779B1U;
  return hash;
}

int BigInteger::compare(const BigInteger& other) const {
  if (negative_ != other.negative_) return negative_ ? -1 : 1;
  const int order = magnitude::compare(limbs_, other.limbs_);
  return negative_ ? -order : order;
}

int BigInteger::compare(double other) const {
  if (std::isinf(other)) return other > 0 ? -1 : 1;
  const double whole = std::floor(other);
  const int order = compare(from_double(whole));
  return order == 0 && whole != other ? -1 : order;
}

BigInteger BigInteger::add(bool other_negative, const Limbs& other) const {
  if (negative_ == other_negative) return {negative_, magnitude::add(limbs_, other)};
  if (magnitude::compare(limbs_, other) >= 0) return {negative_, magnitude::subtract(limbs_, other)};
  return {other_negative, magnitude::subtract(other, limbs_)};
}

BigInteger BigInteger::operator-() const { return {!negative_, limbs_}; }
BigInteger BigInteger::operator~() const { return BigInteger(-1) - *this; }
BigInteger BigInteger::operator+(const BigInteger& other) const { return add(other.negative_, other.limbs_); }
BigInteger BigInteger::operator-(const BigInteger& other) const { return add(!other.negative_, other.limbs_); }

BigInteger BigInteger::operator*(const BigInteger& other) const {
  return {negative_ != other.negative_, magnitude::multiply(limbs_, other.limbs_)};
}

BigInteger BigInteger::operator/(const BigInteger& other) const {
  return {negative_ != other.negative_, magnitude::divide(limbs_, other.limbs_).quotient};
}

BigInteger BigInteger::operator%(const BigInteger& other) const {
  return {negative_, magnitude::divide(limbs_, other.limbs_).remainder};
}

BigInteger::Limbs BigInteger::twos_complement(size_t size) const {
  Limbs limbs = limbs_;
  limbs.resize(size);
  if (negative_) negate(limbs);
  return limbs;
}

BigInteger BigInteger::from_twos_complement(Limbs limbs) {
  const bool negative = limbs.back() > INT32_MAX;
  if (negative) negate(limbs);
  return {negative, std::move(limbs)};
}

BigInteger BigInteger::combine_bits(const BigInteger& other, uint32_t (*combine)(uint32_t, uint32_t)) const {
  const size_t size = std::max(limbs_.size(), other.limbs_.size()) + 1;
  Limbs result = twos_complement(size);
  std::ranges::transform(result, other.twos_complement(size), result.begin(), combine);
  return from_twos_complement(std::move(result));
}

BigInteger BigInteger::operator&(const BigInteger& other) const {
  return combine_bits(other, [](uint32_t a, uint32_t b) { return a & b; });
}

BigInteger BigInteger::operator|(const BigInteger& other) const {
  return combine_bits(other, [](uint32_t a, uint32_t b) { return a | b; });
}

BigInteger BigInteger::operator^(const BigInteger& other) const {
  return combine_bits(other, [](uint32_t a, uint32_t b) { return a ^ b; });
}

BigInteger BigInteger::shifted_left(int64_t count) const {
  if (is_zero()) return {};
  if (count >= 0) return {negative_, magnitude::shift_left(limbs_, static_cast<size_t>(count))};
  const auto dropped = static_cast<size_t>(std::min<uint64_t>(-static_cast<uint64_t>(count), bit_length()));
  const BigInteger result(negative_, magnitude::shift_right(limbs_, dropped));
  return negative_ && magnitude::has_bits_below(limbs_, dropped) ? result - BigInteger(1) : result;
}

BigInteger BigInteger::power(uint32_t exponent) const {
  if (!negative_ && !is_zero() && !magnitude::has_bits_below(limbs_, bit_length() - 1)) {
    return BigInteger(1).shifted_left(static_cast<int64_t>(bit_length() - 1) * exponent);
  }
  BigInteger result(1);
  for (uint32_t bit = std::bit_floor(exponent); bit != 0; bit >>= 1U) {
    result = result * result;
    if ((exponent & bit) != 0) result = result * *this;
  }
  return result;
}

BigInteger BigInteger::wrapped_unsigned(uint64_t bits) const {
  if (!negative_ && bits >= bit_length()) return *this;
  Limbs limbs = twos_complement(static_cast<size_t>(bits / kLimbBits) + 1);
  limbs.back() &= (1U << (bits % kLimbBits)) - 1;
  return {false, std::move(limbs)};
}

BigInteger BigInteger::wrapped_signed(uint64_t bits) const {
  if (bits > bit_length()) return *this;
  BigInteger result = wrapped_unsigned(bits);
  if (bits == 0 || result.bit_length() < bits) return result;
  return result - BigInteger(1).shifted_left(static_cast<int64_t>(bits));
}

}  // namespace loopscope
