// Conversions between UTF-8 (messages, output) and UTF-16 (source text, JavaScript strings).
#pragma once

#include <string>
#include <string_view>

namespace loopscope {

constexpr char32_t kReplacementCharacter = 0xFFFD;

constexpr bool is_lead_surrogate(char32_t unit) { return (unit & ~0x3FFU) == 0xD800; }
constexpr bool is_trail_surrogate(char32_t unit) { return (unit & ~0x3FFU) == 0xDC00; }
constexpr bool is_surrogate(char32_t unit) { return (unit & ~0x7FFU) == 0xD800; }
constexpr char32_t combine_surrogates(char32_t lead, char32_t trail) {
  return 0x10000 + ((lead - 0xD800) << 10) + (trail - 0xDC00);
}

// Reads the code point at `index` and moves past it. A lone surrogate stands for itself.
char32_t next_code_point(std::u16string_view text, size_t& index);
// Likewise for the one that ends at `index`, moving back.
char32_t previous_code_point(std::u16string_view text, size_t& index);

void append_code_point(std::u16string& text, char32_t code_point);
void append_code_point(std::string& text, char32_t code_point);

// Lone surrogates and malformed bytes become U+FFFD.
std::string to_utf8(std::u16string_view text);
std::u16string to_utf16(std::string_view text);

}  // namespace loopscope
