// Integers of any size, as values. Callers keep sizes within their own limit.
#pragma once

#include <bit>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "support/magnitude.h"

namespace loopscope {

class BigInteger {
 public:
  BigInteger() = default;
  explicit BigInteger(int64_t value);
  static BigInteger from_unsigned(uint64_t value);
  // `value` is a finite integer.
  static BigInteger from_double(double value);
  // StringToBigInt, which also reads a literal without its separators and its `n`.
  static std::optional<BigInteger> parse(std::u16string_view text);
  // Nothing but digits of the radix, and at least one.
  static std::optional<BigInteger> parse_digits(std::u16string_view digits, int radix);

  double to_double() const;
  std::string to_text(int radix = 10) const;
  // The low 64 bits of the two's complement form.
  uint64_t low_bits() const;

  bool is_zero() const { return limbs_.size() == 0; }
  bool is_negative() const { return negative_; }
  // Of the absolute value.
  size_t bit_length() const {
    return is_zero() ? 0 : (limbs_.size() * magnitude::kLimbBits) - std::countl_zero(limbs_.end()[-1]);
  }
  uint32_t hash() const;
  bool is_allocated() const { return limbs_.is_allocated(); }

  // -1, 0 or 1. The double is not NaN.
  int compare(const BigInteger& other) const;
  int compare(double other) const;
  bool operator==(const BigInteger& other) const { return compare(other) == 0; }

  BigInteger operator-() const;
  BigInteger operator~() const;
  BigInteger operator+(const BigInteger& other) const;
  BigInteger operator-(const BigInteger& other) const;
  BigInteger operator*(const BigInteger& other) const;
  // Both round the quotient towards zero. `other` is not zero.
  BigInteger operator/(const BigInteger& other) const;
  BigInteger operator%(const BigInteger& other) const;
  BigInteger operator&(const BigInteger& other) const { return combine_bits(other, BitOperation::And); }
  BigInteger operator|(const BigInteger& other) const { return combine_bits(other, BitOperation::Or); }
  BigInteger operator^(const BigInteger& other) const { return combine_bits(other, BitOperation::Xor); }

  // A negative count shifts right, rounding down.
  BigInteger shifted_left(int64_t count) const;
  BigInteger power(uint32_t exponent) const;
  // `BigInt.asUintN` and `BigInt.asIntN`.
  BigInteger wrapped_unsigned(uint64_t bits) const;
  BigInteger wrapped_signed(uint64_t bits) const;

 private:
  using Limbs = magnitude::Limbs;
  enum class BitOperation : uint8_t { And, Or, Xor };

  BigInteger(bool negative, Limbs&& limbs);
  Limbs twos_complement(size_t size) const;
  BigInteger combine_bits(const BigInteger& other, BitOperation operation) const;
  BigInteger add(bool other_negative, const Limbs& other) const;

  bool negative_ = false;  // Never for zero.
  Limbs limbs_;            // The absolute value, lowest limb first, with no zero at the top.
};

}  // namespace loopscope
