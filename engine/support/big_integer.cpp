#include "support/big_integer.h"

#include <algorithm>
#include <bit>
#include <cmath>

#include "support/number_text.h"
#include "support/unicode.h"

namespace loopscope {
namespace {

using magnitude::kLimbBits;

// The most digits of a radix that always fit in one limb, and the radix to that power.
struct DigitGroup {
  explicit DigitGroup(uint32_t radix) : radix(radix), scale(radix) {
    for (const uint32_t limit = UINT32_MAX / radix; scale <= limit; scale *= radix) ++size;
  }
  uint32_t radix;
  size_t size = 1;
  uint32_t scale;
};

void negate(std::span<uint32_t> limbs) {
  bool carry = true;
  for (uint32_t& limb : limbs) {
    limb = ~limb + (carry ? 1 : 0);
    carry = carry && limb == 0;
  }
}

}  // namespace

BigInteger::BigInteger(bool negative, Limbs&& limbs) : limbs_(std::move(limbs)) {
  limbs_.trim();
  negative_ = negative && !is_zero();
}

BigInteger::BigInteger(int64_t value) : negative_(value < 0), limbs_(2) {
  const uint64_t size = negative_ ? -static_cast<uint64_t>(value) : static_cast<uint64_t>(value);
  limbs_.begin()[0] = static_cast<uint32_t>(size);
  limbs_.begin()[1] = static_cast<uint32_t>(size >> kLimbBits);
  limbs_.trim();
}

BigInteger BigInteger::from_unsigned(uint64_t value) {
  return BigInteger(static_cast<int64_t>(value)).wrapped_unsigned(64);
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
  Limbs limbs((digits.size() / group.size) + 1);
  size_t used = 0;
  for (size_t start = 0; start < digits.size(); start += group.size) {
    uint32_t scale = 1;
    uint32_t value = 0;
    for (const char16_t digit : digits.substr(start, group.size)) {
      if (digit_value(digit) >= radix) return std::nullopt;
      scale *= radix;
      value = value * radix + digit_value(digit);
    }
    const uint32_t carry = magnitude::multiply_add({limbs.begin(), used}, scale, value);
    if (carry != 0) limbs.begin()[used++] = carry;
  }
  return BigInteger(false, std::move(limbs));
}

double BigInteger::to_double() const {
  if (bit_length() < 64) return static_cast<double>(static_cast<int64_t>(low_bits()));
  if (bit_length() > 1024) return negative_ ? -HUGE_VAL : HUGE_VAL;
  const size_t dropped = bit_length() - 64;
  uint64_t top = BigInteger(false, magnitude::shift_right(limbs_, dropped)).low_bits();
  // One sticky bit stands for all the dropped ones, so that the conversion rounds once and rightly.
  if (magnitude::has_bits_below(limbs_, dropped)) top |= 1U;
  const double result = std::ldexp(static_cast<double>(top), static_cast<int>(dropped));
  return negative_ ? -result : result;
}

std::string BigInteger::to_text(int radix) const {
  const DigitGroup group(radix);
  // It is written from the end, with room to spare for a sign and for the zeros that lead the top group.
  std::string text((bit_length() / (std::bit_width(group.radix) - 1)) + group.size + 2, '0');
  char* next = text.data() + text.size();
  for (Limbs rest = limbs_; rest.size() > 0; rest.trim()) {
    char* const group_start = next - group.size;
    for (uint32_t digits = magnitude::divide_by_limb(rest, group.scale); digits != 0; digits /= group.radix) {
      *--next = digit_character(digits % group.radix);
    }
    next = group_start;
  }
  size_t start = std::min(text.find_first_not_of('0'), text.size() - 1);
  if (negative_) text[--start] = '-';
  text.erase(0, start);
  return text;
}

uint64_t BigInteger::low_bits() const {
  uint64_t bits = is_zero() ? 0 : limbs_.begin()[0];
  if (limbs_.size() > 1) bits |= uint64_t{limbs_.begin()[1]} << kLimbBits;
  return negative_ ? -bits : bits;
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

BigInteger BigInteger::operator-() const { return {!negative_, Limbs(limbs_)}; }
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
  Limbs limbs(limbs_, size);
  if (negative_) negate(limbs);
  return limbs;
}

BigInteger BigInteger::combine_bits(const BigInteger& other, BitOperation operation) const {
  const bool is_mask = operation == BitOperation::And && !other.negative_;
  const size_t size = std::max(is_mask ? 0 : limbs_.size(), other.limbs_.size()) + 1;
  Limbs result = twos_complement(size);
  const Limbs operand = other.twos_complement(size);
  for (const uint32_t* next = operand.begin(); uint32_t& limb : result) {
    switch (operation) {
      case BitOperation::And: limb &= *next++; break;
      case BitOperation::Or: limb |= *next++; break;
      case BitOperation::Xor: limb ^= *next++; break;
    }
  }
  const bool negative = result.end()[-1] > INT32_MAX;
  if (negative) negate(result);
  return {negative, std::move(result)};
}

BigInteger BigInteger::shifted_left(int64_t count) const {
  if (is_zero()) return {};
  if (count >= 0) return {negative_, magnitude::shift_left(limbs_, static_cast<size_t>(count))};
  const auto dropped = static_cast<size_t>(std::min<uint64_t>(-static_cast<uint64_t>(count), bit_length()));
  BigInteger result(negative_, magnitude::shift_right(limbs_, dropped));
  if (negative_ && magnitude::has_bits_below(limbs_, dropped)) return result - BigInteger(1);
  return result;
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
  limbs.end()[-1] &= (1U << (bits % kLimbBits)) - 1;
  return {false, std::move(limbs)};
}

BigInteger BigInteger::wrapped_signed(uint64_t bits) const {
  if (bits > bit_length()) return *this;
  BigInteger result = wrapped_unsigned(bits);
  if (bits == 0 || result.bit_length() < bits) return result;
  return result - BigInteger(1).shifted_left(static_cast<int64_t>(bits));
}

}  // namespace loopscope
