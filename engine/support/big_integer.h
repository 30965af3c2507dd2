// Integers of any size, as values. Callers keep sizes within their own limit.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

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

  bool is_zero() const { return limbs_.empty(); }
  bool is_negative() const { return negative_; }
  // Of the absolute value.
  size_t bit_length() const;
  uint32_t hash() const;

  // -1, 0 or 1. The double is not NaN.
  int compare(const BigInteger& other) const;
  int compare(double other) const;
  bool operator==(const BigInteger& other) const = default;

  BigInteger operator-() const;
  BigInteger operator~() const;
  BigInteger operator+(const BigInteger& other) const;
  BigInteger operator-(const BigInteger& other) const;
  BigInteger operator*(const BigInteger& other) const;
  // Both round the quotient towards zero. `other` is not zero.
  BigInteger operator/(const BigInteger& other) const;
  BigInteger operator%(const BigInteger& other) const;
  BigInteger operator&(const BigInteger& other) const;
  BigInteger operator|(const BigInteger& other) const;
  BigInteger operator^(const BigInteger& other) const;

  // A negative count shifts right, rounding down.
  BigInteger shifted_left(int64_t count) const;
  BigInteger power(uint32_t exponent) const;
  // `BigInt.asUintN` and `BigInt.asIntN`.
  BigInteger wrapped_unsigned(uint64_t bits) const;
  BigInteger wrapped_signed(uint64_t bits) const;

 private:
  using Limbs = std::vector<uint32_t>;

  BigInteger(bool negative, Limbs limbs);
  static BigInteger from_twos_complement(Limbs limbs);
  Limbs twos_complement(size_t size) const;
  BigInteger combine_bits(const BigInteger& other, uint32_t (*combine)(uint32_t, uint32_t)) const;
  BigInteger add(bool other_negative, const Limbs& other) const;

  bool negative_ = false;  // Never for zero.
  Limbs limbs_;            // The absolute value, lowest limb first, with no zero at the top.
};

}  // namespace loopscope
