// From text to the nearest double.
#include <algorithm>
#include <bit>
#include <cmath>

#include "support/big_integer.h"
#include "support/double_double.h"
#include "support/number_text.h"
#include "support/unicode.h"

namespace loopscope {
namespace {

// The value of a decimal is that of all its digits, read as a whole number, times 10^exponent.
struct Decimal {
  static constexpr int kMostLeading = 19;

  std::string_view digits;  // There may be a point among them.
  int64_t exponent = 0;
  int64_t significant_count = 0;  // Without the zeros at the start.
  uint64_t leading = 0;           // The first significant digits.
};

DoubleDouble power_of_five(unsigned exponent) {
  DoubleDouble power{1};
  for (unsigned bit = std::bit_floor(exponent); bit != 0; bit >>= 1U) {
    power = power * power;
    if ((exponent & bit) != 0) power = power * DoubleDouble{5};
  }
  return power;
}

// By twice a double's precision. NaN if the decimal is too near to halfway between two doubles for that to tell.
double nearest_by_estimate(const Decimal& decimal) {
  const int64_t cut_count = std::max<int64_t>(decimal.significant_count - Decimal::kMostLeading, 0);
  const auto exponent = static_cast<int>(decimal.exponent + cut_count);
  const uint64_t low_bits = decimal.leading % 2048;
  const auto whole = DoubleDouble::sum(static_cast<double>(decimal.leading - low_bits), static_cast<double>(low_bits));
  // The other factor of the power of ten, 2^exponent, comes last, and is exact.
  const DoubleDouble power = power_of_five(std::abs(exponent));
  DoubleDouble value = exponent < 0 ? whole / power : whole * power;
  // Lifted by the least normal number, a subnormal one rounds at the right place.
  const double least_normal = exponent < 0 ? std::ldexp(1.0, -1022 - exponent) : 0;
  if (value.high == least_normal) return NAN;
  const double lift = value.high < least_normal ? least_normal : 0;
  value = value + DoubleDouble{lift};
  const double error = value.high * (cut_count > 0 ? 0x1p-59 : 0x1p-95);
  const double nearest = value.high + (value.low - error);
  return nearest == value.high + (value.low + error) ? std::ldexp(nearest - lift, exponent) : NAN;
}

double nearest_by_division(const Decimal& decimal) {
  // No tie between two doubles has more digits, so of those beyond it matters only whether they are all zeros.
  constexpr size_t kMostDigits = 780;
  std::u16string digits;
  for (const char digit : decimal.digits) {
    if (digit == '.' || (digit == '0' && digits.empty())) continue;
    if (digits.size() < kMostDigits) {
      digits += static_cast<char16_t>(digit);
    } else if (digit != '0') {
      digits.back() = u'1';
    }
  }
  const int64_t exponent = decimal.exponent + decimal.significant_count - static_cast<int64_t>(digits.size());
  BigInteger dividend = BigInteger::parse_digits(digits, 10).value_or(BigInteger());
  BigInteger divisor(1);
  BigInteger& scaled = exponent < 0 ? divisor : dividend;
  scaled = scaled * BigInteger(10).power(static_cast<uint32_t>(std::abs(exponent)));

  // The quotient gets two bits more than the double has. The last also stands for the remainder.
  const int shift =
      std::min(55 + static_cast<int>(divisor.bit_length()) - static_cast<int>(dividend.bit_length()), 1076);
  BigInteger& shifted = shift < 0 ? divisor : dividend;
  shifted = shifted.shifted_left(std::abs(shift));
  const uint64_t bits = (dividend / divisor).low_bits() | ((dividend % divisor).is_zero() ? 0U : 1U);
  const uint64_t lift = bits >> 54U == 0 ? uint64_t{1} << 54U : 0;
  return std::ldexp(static_cast<double>(bits + lift) - static_cast<double>(lift), -shift);
}

double nearest_double(const Decimal& decimal) {
  const int64_t magnitude = decimal.significant_count + decimal.exponent;
  if (decimal.leading == 0 || magnitude < -324) return 0;
  if (magnitude > 309) return HUGE_VAL;
  // Where the digits and the power of ten are both exact as doubles, one operation rounds rightly.
  if (decimal.significant_count <= 15 && std::abs(decimal.exponent) <= 22) {
    double power = 1;
    for (int64_t count = std::abs(decimal.exponent); count > 0; --count) power *= 10;
    const auto whole = static_cast<double>(static_cast<int64_t>(decimal.leading));
    return decimal.exponent < 0 ? whole / power : whole * power;
  }
  const double estimate = nearest_by_estimate(decimal);
  return std::isnan(estimate) ? nearest_by_division(decimal) : estimate;
}

size_t sign_size(std::string_view text) { return text.starts_with('-') || text.starts_with('+') ? 1 : 0; }

// Adds the `e-12` at the start of the text, if there is one, and returns how many characters it has.
size_t read_exponent(std::string_view text, int64_t& exponent) {
  constexpr int64_t kBeyondAnyText = int64_t{1} << 40U;
  if (!text.starts_with('e') && !text.starts_with('E')) return 0;
  const size_t start = 1 + sign_size(text.substr(1));
  size_t end = start;
  int64_t written = 0;
  for (; end < text.size() && is_ascii_digit(text[end]); ++end) {
    written = std::min((written * 10) + (text[end] - '0'), kBeyondAnyText);
  }
  if (end == start) return 0;
  exponent += text[1] == '-' ? -written : written;
  return end;
}

// Reads a StrUnsignedDecimalLiteral, and returns how many characters it has. If there is none, the number is NaN.
size_t read_unsigned(std::string_view text, double& number) {
  Decimal decimal;
  bool has_point = false;
  size_t end = 0;
  for (; end < text.size() && (is_ascii_digit(text[end]) || (text[end] == '.' && !has_point)); ++end) {
    if (text[end] == '.') {
      has_point = true;
      continue;
    }
    if (decimal.significant_count < Decimal::kMostLeading) decimal.leading = (decimal.leading * 10) + (text[end] - '0');
    if (decimal.leading != 0) ++decimal.significant_count;
    if (has_point) --decimal.exponent;
  }
  if (end == (has_point ? 1 : 0)) {
    constexpr std::string_view kInfinity = "Infinity";
    number = text.starts_with(kInfinity) ? HUGE_VAL : NAN;
    return std::isnan(number) ? 0 : kInfinity.size();
  }
  decimal.digits = text.substr(0, end);
  end += read_exponent(text.substr(end), decimal.exponent);
  number = nearest_double(decimal);
  return end;
}

size_t read_decimal(std::string_view text, double& number) {
  const size_t size = read_unsigned(text.substr(sign_size(text)), number);
  if (size > 0 && text[0] == '-') number = -number;
  return sign_size(text) + size;
}

// Enough of the text's start to hold any number that is there.
std::string printable_prefix(std::u16string_view text) {
  return {text.begin(), std::ranges::find_if(text, [](char16_t c) { return c <= ' ' || c > '~'; })};
}

double digits_to_number(std::u16string_view digits, int radix) {
  if (digits.empty()) return NAN;
  while (digits.starts_with('0')) digits.remove_prefix(1);
  // V8 gathers digits in groups that fit 32 bits. Past 2^53 that rounds, and it only takes care in the usual radixes.
  double number = 0;
  for (size_t i = 0; i < digits.size();) {
    uint32_t scale = 1;
    uint32_t group = 0;
    for (; i < digits.size() && scale * radix <= UINT32_MAX / 36; ++i, scale *= radix) {
      group = group * radix + digit_value(digits[i]);
    }
    number = number * scale + group;
  }
  if (number < 0x1p53 || (radix != 10 && !std::has_single_bit(static_cast<unsigned>(radix)))) return number;
  constexpr size_t kDigitsPastAnyDouble = 1100;
  return BigInteger::parse_digits(digits.substr(0, kDigitsPastAnyDouble), radix).value_or(BigInteger()).to_double();
}

std::u16string_view leading_digits(std::u16string_view text, int radix) {
  return {text.begin(), std::ranges::find_if(text, [radix](char16_t c) { return digit_value(c) >= radix; })};
}

}  // namespace

// https://tc39.es/ecma262/#sec-stringtonumber
double text_to_number(std::u16string_view text) {
  text = trim(text);
  if (text.empty()) return 0;
  if (const int radix = radix_of_prefix(text); radix != 10) {
    text.remove_prefix(2);
    return leading_digits(text, radix).size() == text.size() ? digits_to_number(text, radix) : NAN;
  }
  double number = 0;
  return read_decimal(printable_prefix(text), number) == text.size() ? number : NAN;
}

double parse_float_prefix(std::u16string_view text) { return parse_float_prefix(printable_prefix(trim_start(text))); }

double parse_float_prefix(std::string_view text) {
  double number = 0;
  read_decimal(text, number);
  return number;
}

// https://tc39.es/ecma262/#sec-parseint-string-radix
double parse_int_prefix(std::u16string_view text, int radix) {
  if (radix != 0 && (radix < 2 || radix > 36)) return NAN;
  text = trim_start(text);
  const bool negative = text.starts_with('-');
  if (negative || text.starts_with('+')) text.remove_prefix(1);
  if ((radix == 0 || radix == 16) && radix_of_prefix(text) == 16) {
    text.remove_prefix(2);
    radix = 16;
  }
  if (radix == 0) radix = 10;
  const double number = digits_to_number(leading_digits(text, radix), radix);
  return negative && !std::isnan(number) ? -number : number;
}

int radix_of_prefix(std::u16string_view text) {
  if (text.size() < 2 || text[0] != '0') return 10;
  switch (text[1] | 0x20U) {
    case 'x': return 16;
    case 'o': return 8;
    case 'b': return 2;
    default: return 10;
  }
}

}  // namespace loopscope
