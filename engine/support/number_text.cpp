#include "support/number_text.h"

#define FMT_HEADER_ONLY
#define FMT_USE_LOCALE 0
#include <fast_float/fast_float.h>
#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cmath>

#include "support/big_integer.h"
#include "support/unicode.h"

namespace loopscope {
namespace {

// A positive number as 0.digits × 10^point. Zero has no digits.
struct Decimal {
  std::string digits;
  int point = 1;

  int size() const { return static_cast<int>(digits.size()); }
};

// The fewest digits that read back as the same double.
Decimal shortest_decimal(double number) {
  if (number == 0) return {};
  // Only the digit generator is taken from {fmt}: its layout is not JavaScript's.
  const auto [significand, exponent] = fmt::detail::dragonbox::to_decimal(std::abs(number));
  const fmt::format_int digits(significand);
  return {digits.str(), exponent + static_cast<int>(digits.size())};
}

Decimal exact_decimal(double number) {
  int exponent = 0;
  const BigInteger significand = BigInteger::from_double(std::frexp(std::abs(number), &exponent) * 0x1p53);
  exponent -= 53;
  const BigInteger scaled =
      exponent >= 0 ? significand.shifted_left(exponent) : significand * BigInteger(5).power(-exponent);
  Decimal decimal{scaled.to_text()};
  decimal.point = decimal.size() + std::min(exponent, 0);
  return decimal;
}

// Keeps at most `count` digits. A half rounds up.
void round_to(Decimal& decimal, int count) {
  if (count >= decimal.size()) return;
  const bool up = count >= 0 && decimal.digits[count] >= '5';
  decimal.digits.resize(std::max(count, 0));
  if (!up) return;
  while (decimal.digits.ends_with('9')) decimal.digits.pop_back();
  if (decimal.digits.empty()) {
    decimal = {"1", decimal.point + 1};
  } else {
    ++decimal.digits.back();
  }
}

enum class Counting : uint8_t { kSignificantDigits, kFractionDigits };

// Rounds the double's exact value. Its shortest digits give the same answer, unless they fall on a tie or run out.
Decimal rounded_decimal(double number, int digits, Counting counting) {
  const auto kept = [&](const Decimal& d) { return counting == Counting::kFractionDigits ? d.point + digits : digits; };
  Decimal decimal = shortest_decimal(number);
  const bool is_tie = decimal.size() == kept(decimal) + 1 && decimal.digits.ends_with('5');
  if (number != 0 && (is_tie || kept(decimal) > 15 || !std::isnormal(number))) decimal = exact_decimal(number);
  round_to(decimal, kept(decimal));
  return decimal;
}

std::string positional_form(bool negative, const Decimal& decimal, int fraction_digits) {
  std::string text = negative ? "-" : "";
  if (decimal.point <= 0) text += '0';
  for (int i = std::min(decimal.point, 0); i < decimal.point + fraction_digits; ++i) {
    if (i == decimal.point) text += '.';
    text += i >= 0 && i < decimal.size() ? decimal.digits[i] : '0';
  }
  return text;
}

std::string exponential_form(bool negative, const Decimal& decimal, int fraction_digits) {
  return positional_form(negative, {decimal.digits, 1}, fraction_digits) + (decimal.point > 0 ? "e+" : "e") +
         fmt::format_int(decimal.point - 1).c_str();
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
  std::string digits;
  for (; whole / radix >= 0x1p53; whole /= radix) digits += '0';
  while (whole >= 0x1p53) {
    const double digit = std::fmod(whole, radix);
    digits += digit_character(static_cast<uint32_t>(digit));
    whole = (whole - digit) / radix;
  }
  for (auto rest = static_cast<uint64_t>(whole); rest != 0 || digits.empty(); rest /= radix) {
    digits += digit_character(rest % radix);
  }
  std::ranges::reverse(digits);
  return digits;
}

// Reads a StrDecimalLiteral, and returns how many characters it has.
size_t read_decimal(std::string_view text, double& number) {
  const size_t sign = text.starts_with('-') || text.starts_with('+') ? 1 : 0;
  if (constexpr std::string_view kInfinity = "Infinity"; text.substr(sign).starts_with(kInfinity)) {
    number = text[0] == '-' ? -HUGE_VAL : HUGE_VAL;
    return sign + kInfinity.size();
  }
  using fast_float::chars_format;
  constexpr chars_format kFormat = chars_format::general | chars_format::no_infnan | chars_format::allow_leading_plus;
  number = NAN;
  return fast_float::from_chars(text.data(), text.data() + text.size(), number, kFormat).ptr - text.data();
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

// https://tc39.es/ecma262/#sec-numeric-types-number-tostring
std::string number_to_text(double number) {
  if (std::isnan(number)) return "NaN";
  if (std::isinf(number)) return number < 0 ? "-Infinity" : "Infinity";
  if (std::abs(number) < 0x1p53 && number == std::trunc(number)) {
    return fmt::format_int(static_cast<int64_t>(number)).str();
  }
  const Decimal decimal = shortest_decimal(number);
  if (decimal.point < -5 || decimal.point > 21) return exponential_form(number < 0, decimal, decimal.size() - 1);
  return positional_form(number < 0, decimal, std::max(decimal.size() - decimal.point, 0));
}

std::string number_to_text(double number, int radix) {
  if (radix == 10 || !std::isfinite(number)) return number_to_text(number);
  double whole = std::floor(std::abs(number));
  if (whole == number) return whole_in_radix(whole, radix);
  const std::string fraction = fraction_in_radix(std::abs(number), radix, whole);
  return (number < 0 ? "-" : "") + whole_in_radix(whole, radix) + (fraction.empty() ? "" : ".") + fraction;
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
  return exponential_form(number < 0, decimal, fraction_digits.value_or(std::max(decimal.size() - 1, 0)));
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
  round_to(decimal, decimal.point + 3);
  const std::string text = positional_form(std::signbit(number), decimal, 3);
  const size_t point = text.find('.');
  const size_t last = text.find_last_not_of('0');
  return group_thousands(text.substr(0, point)) + text.substr(point, last == point ? 0 : last + 1 - point);
}

std::string group_thousands(std::string_view integer) {
  std::string text;
  for (size_t i = 0; i < integer.size(); ++i) {
    if (i > 0 && integer[i - 1] != '-' && (integer.size() - i) % 3 == 0) text += ',';
    text += integer[i];
  }
  return text;
}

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
