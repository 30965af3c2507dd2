// Conversions between doubles and text, by JavaScript's rules.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace loopscope {

// Number::toString. Both zeros give "0".
std::string number_to_text(double number);
std::string number_to_text(double number, int radix);

// The forms of `toFixed`, `toExponential` and `toPrecision`, whose digit counts the caller has checked.
std::string number_to_fixed(double number, int fraction_digits);
std::string number_to_exponential(double number, std::optional<int> fraction_digits);
std::string number_to_precision(double number, int precision);

// As en-US writes it, with commas and at most three decimals.
std::string number_to_locale_text(double number);
// Puts commas among the digits before the point.
std::string group_thousands(std::string_view number);

// The rest are in number_reader.cpp.
// StringToNumber: NaN unless the whole text, trimmed, is a number. It also reads literals without separators.
double text_to_number(std::u16string_view text);

// `parseFloat` and `parseInt`: the number that the text starts with, or NaN. A radix of 0 follows the text's prefix.
double parse_float_prefix(std::u16string_view text);
double parse_float_prefix(std::string_view text);
double parse_int_prefix(std::u16string_view text, int radix);

// The radix that a leading 0x, 0o or 0b announces, else 10.
int radix_of_prefix(std::u16string_view text);

}  // namespace loopscope
