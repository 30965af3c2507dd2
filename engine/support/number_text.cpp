#include "support/number_text.h"

#define FMT_HEADER_ONLY
#define FMT_USE_LOCALE 0
#define FMT_USE_FULL_CACHE_DRAGONBOX 0
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <utility>

#include "support/big_integer.h"
#include "support/format.h"
#include "support/unicode.h"

namespace loopscope {
namespace {

// A positive number as 0.digits × 10^point. Zero has no digits.
struct Decimal {
  // From the digits of a whole number and a power of ten. No form shows more of them than are kept.
  Decimal(std::string_view whole, int exponent)
      : size(static_cast<int>(whole.copy(digits.data(), digits.size()))),
        point(static_cast<int>(whole.size()) + exponent) {}

  // Keeps at most `count` digits. A half rounds up.
  void round_to(int count) {
    if (count >= size) return;
    const bool goes_up = count >= 0 && digits[count] >= '5';
    size = std::max(count, 0);
    if (!goes_up) return;
    while (size > 0 && digits[size - 1] == '9') --size;
    if (size > 0) {
      ++digits[size - 1];
    } else {
      digits[size++] = '1';
      ++point;
    }
  }

  std::array<char, 128> digits;
  int size;
  int point;
};

// The fewest digits that read back as the same double.
Decimal shortest_decimal(double number) {
  if (number == 0) return {"", 1};
  // Only the digit generator is taken from {fmt}: its layout is not JavaScript's.
  const auto [significand, exponent] = fmt::detail::dragonbox::to_decimal(std::abs(number));
  const fmt::format_int digits(significand);
  return {{digits.data(), digits.size()}, exponent};
}

Decimal exact_decimal(double number) {
  int exponent = 0;
  const BigInteger significand = BigInteger::from_double(std::frexp(std::abs(number), &exponent) * 0x1p53);
  exponent -= 53;
  const BigInteger scaled =
      exponent >= 0 ? significand.shifted_left(exponent) : significand * BigInteger(5).power(-exponent);
  return {scaled.to_text(), std::min(exponent, 0)};
}

enum class Counting : uint8_t { kSignificantDigits, kFractionDigits };

// Rounds the double's exact value. Its shortest digits give the same answer, unless they fall on a tie or run out.
Decimal rounded_decimal(double number, int digits, Counting counting) {
  const auto kept = [&](const Decimal& d) { return counting == Counting::kFractionDigits ? d.point + digits : digits; };
  Decimal decimal = shortest_decimal(number);
  const bool is_tie = number != 0 && decimal.size == kept(decimal) + 1 && decimal.digits[decimal.size - 1] == '5';
  if (is_tie || (number != 0 && (kept(decimal) > 15 || !std::isnormal(number)))) decimal = exact_decimal(number);
  decimal.round_to(kept(decimal));
  return decimal;
}

std::string positional_form(bool negative, const Decimal& decimal, int fraction_digits) {
  std::string text(int{negative} + std::max(decimal.point, 1) + int{fraction_digits > 0} + fraction_digits, '0');
  if (negative) text[0] = '-';
  char* next = text.data() + int{negative} + int{decimal.point <= 0};
  for (int i = std::min(decimal.point, 0); i < decimal.point + fraction_digits; ++i, ++next) {
    if (i == decimal.point) *next++ = '.';
    if (i >= 0 && i < decimal.size) *next = decimal.digits[i];
  }
  return text;
}

std::string exponential_form(bool negative, Decimal decimal, int fraction_digits) {
  const int exponent = std::exchange(decimal.point, 1) - 1;
  std::string text = positional_form(negative, decimal, fraction_digits);
  text.append(exponent >= 0 ? "e+" : "e").append(fmt::format_int(exponent).c_str());
  return text;
}

// As many digits of the fraction as tell `number` from its neighbours. Rounding them may carry into `whole`.
std::string fraction_in_radix(double number, int radix, double& whole) {
  double fraction = number - whole;
  double tolerance = std::max((std::nextafter(number, HUGE_VAL) - number) / 2, std::nextafter(0.0, 1.0));
  std::string digits;
  while (fraction >= tolerance) {
    fraction *= radix;
    tolerance *= radix;
    int digit = static_cast<int>(fraction);
    fraction -= digit;
    const bool is_nearer_above = fraction > 0.5 || (fraction == 0.5 && digit % 2 == 1);
    if (is_nearer_above && fraction + tolerance > 1) {
      for (; digit + 1 == radix && !digits.empty(); digits.pop_back()) digit = digit_value(digits.back());
      if (digit + 1 < radix) return digits + digit_character(digit + 1);
      ++whole;
      return "";
    }
    digits += digit_character(digit);
  }
  return digits;
}

// V8 writes zeros for the digits that lie beyond a double's precision.
std::string whole_in_radix(double whole, int radix) {
  std::array<char, 1024> digits;
  char* const end = digits.data() + digits.size();
  char* next = end;
  for (; whole / radix >= 0x1p53; whole /= radix) *--next = '0';
  while (whole >= 0x1p53) {
    const double digit = std::fmod(whole, radix);
    *--next = digit_character(static_cast<uint32_t>(digit));
    whole = (whole - digit) / radix;
  }
  const auto divisor = static_cast<uint64_t>(radix);
  const int shift = std::has_single_bit(divisor) ? std::countr_zero(divisor) : 0;
  for (auto rest = static_cast<uint64_t>(whole); rest != 0 || next == end;) {
    const uint64_t above = shift > 0 ? rest >> shift : rest / divisor;
    *--next = digit_character(static_cast<uint32_t>(rest - (above * divisor)));
    rest = above;
  }
  return {next, static_cast<size_t>(end - next)};
}

}  // namespace

// https://tc39.es/ecma262/#sec-numeric-types-number-tostring
std::string number_to_text(double number) {
  if (std::isnan(number)) return "NaN";
  if (std::isinf(number)) return number < 0 ? "-Infinity" : "Infinity";
  if (std::abs(number) < 0x1p53 && number == std::trunc(number)) {
    return fmt::format_int(static_cast<int64_t>(number)).str();
  }
  const Decimal decimal = shortest_decimal(number);
  if (decimal.point < -5 || decimal.point > 21) return exponential_form(number < 0, decimal, decimal.size - 1);
  return positional_form(number < 0, decimal, std::max(decimal.size - decimal.point, 0));
}

std::string number_to_text(double number, int radix) {
  if (radix == 10 || !std::isfinite(number)) return number_to_text(number);
  double whole = std::floor(std::abs(number));
  if (whole == number) return whole_in_radix(whole, radix);
  const std::string fraction = fraction_in_radix(std::abs(number), radix, whole);
  return format_text(fraction.empty() ? "{}{}" : "{}{}.{}", number < 0 ? "-" : "", whole_in_radix(whole, radix),
                     fraction);
}

std::string number_to_fixed(double number, int fraction_digits) {
  if (std::isnan(number) || std::abs(number) >= 1e21) return number_to_text(number);
  const Decimal decimal = rounded_decimal(number, fraction_digits, Counting::kFractionDigits);
  return positional_form(number < 0, decimal, fraction_digits);
}

std::string number_to_exponential(double number, std::optional<int> fraction_digits) {
  if (!std::isfinite(number)) return number_to_text(number);
  const Decimal decimal = fraction_digits ? rounded_decimal(number, *fraction_digits + 1, Counting::kSignificantDigits)
                                          : shortest_decimal(number);
  return exponential_form(number < 0, decimal, fraction_digits.value_or(std::max(decimal.size - 1, 0)));
}

std::string number_to_precision(double number, int precision) {
  if (!std::isfinite(number)) return number_to_text(number);
  const Decimal decimal = rounded_decimal(number, precision, Counting::kSignificantDigits);
  if (decimal.point < -5 || decimal.point > precision) return exponential_form(number < 0, decimal, precision - 1);
  return positional_form(number < 0, decimal, precision - decimal.point);
}

std::string number_to_locale_text(double number) {
  if (std::isnan(number)) return "NaN";
  if (std::isinf(number)) return number < 0 ? "-∞" : "∞";
  // Unlike `toFixed`, ICU rounds the shortest digits.
  Decimal decimal = shortest_decimal(number);
  decimal.round_to(decimal.point + 3);
  while (decimal.size > 0 && decimal.digits[decimal.size - 1] == '0') --decimal.size;
  const int fraction_digits = decimal.size > 0 ? std::max(decimal.size - decimal.point, 0) : 0;
  return group_thousands(positional_form(std::signbit(number), decimal, fraction_digits));
}

std::string group_thousands(std::string_view number) {
  const size_t point = std::min(number.find('.'), number.size());
  std::string text;
  for (size_t i = 0; i < number.size(); ++i) {
    if (i > 0 && i < point && number[i - 1] != '-' && (point - i) % 3 == 0) text += ',';
    text += number[i];
  }
  return text;
}

}  // namespace loopscope
