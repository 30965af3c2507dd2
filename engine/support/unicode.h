// What the Unicode Standard says about a code point: its class, its cases and its width on a terminal.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace loopscope {

constexpr char32_t kMaxCodePoint = 0x10FFFF;

constexpr bool is_ascii_digit(char32_t c) { return c - U'0' < 10; }
constexpr bool is_ascii_letter(char32_t c) { return (c | 0x20U) - U'a' < 26; }

// The value of `c` as a digit in any radix up to 36, or 36 if it is none.
constexpr int digit_value(char32_t c) {
  if (is_ascii_digit(c)) return static_cast<int>(c - U'0');
  return is_ascii_letter(c) ? static_cast<int>((c | 0x20U) - U'a') + 10 : 36;
}

constexpr char digit_character(uint32_t value) { return "0123456789abcdefghijklmnopqrstuvwxyz"[value]; }

// IdentifierStartChar and IdentifierPartChar, so with `$`, `_` and the joiners.
bool is_id_start(char32_t c);
bool is_id_continue(char32_t c);

// WhiteSpace, which leaves out the line terminators.
constexpr bool is_white_space(char32_t c) {
  if (c < 0x80) return c == ' ' || c == '\t' || c == '\v' || c == '\f';
  return c == 0xA0 || c == 0x1680 || (c >= 0x2000 && c <= 0x200A) || c == 0x202F || c == 0x205F || c == 0x3000 ||
         c == 0xFEFF;
}
constexpr bool is_line_terminator(char32_t c) { return c == '\n' || c == '\r' || c == 0x2028 || c == 0x2029; }
constexpr bool is_space_or_line_terminator(char32_t c) { return is_white_space(c) || is_line_terminator(c); }

// Without white space and line terminators at the start, the end or both.
std::u16string_view trim_start(std::u16string_view text);
std::u16string_view trim_end(std::u16string_view text);
inline std::u16string_view trim(std::u16string_view text) { return trim_end(trim_start(text)); }

// The full mappings, which may change the length ("ß" to "SS") and heed the context (a final sigma).
std::u16string to_upper_case(std::u16string_view text);
std::u16string to_lower_case(std::u16string_view text);

// The mappings to a single code point. Where there is none, the result is `c`.
char32_t simple_upper_case(char32_t c);
char32_t simple_lower_case(char32_t c);

// One member, always the same, of the set of code points that simple case folding makes equal to `c`.
char32_t fold_case(char32_t c);

// The code points that `to_upper_case` changes, and those that `fold_case` does. Some are listed twice.
std::span<const char32_t> code_points_with_upper_case();
std::span<const char32_t> code_points_that_fold();

// A letter below U+0180 as its base and its accent. Anything else stays as it is.
std::u16string decompose_latin(char32_t c);

// Columns on a terminal, as Node counts them: 0, 1 or 2.
int display_width(char32_t c);

}  // namespace loopscope
