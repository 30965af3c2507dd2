#include "support/utf.h"

#include <cstdint>

namespace loopscope {
namespace {

// https://encoding.spec.whatwg.org/#utf-8-decoder
char32_t next_code_point(std::string_view text, size_t& index) {
  const auto lead = static_cast<uint8_t>(text[index++]);
  if (lead < 0x80) return lead;
  if (lead < 0xC2 || lead > 0xF4) return kReplacementCharacter;
  int needed = 1 + int{lead >= 0xE0} + int{lead >= 0xF0};
  char32_t code_point = lead & (0x3FU >> needed);
  uint8_t lower = lead == 0xE0 ? 0xA0 : (lead == 0xF0 ? 0x90 : 0x80);
  uint8_t upper = lead == 0xED ? 0x9F : (lead == 0xF4 ? 0x8F : 0xBF);
  for (; needed > 0; --needed, ++index, lower = 0x80, upper = 0xBF) {
    const uint8_t byte = index < text.size() ? static_cast<uint8_t>(text[index]) : 0;
    if (byte < lower || byte > upper) return kReplacementCharacter;
    code_point = (code_point << 6) | (byte & 0x3FU);
  }
  return code_point;
}

}  // namespace

char32_t next_code_point(std::u16string_view text, size_t& index) {
  const char32_t unit = text[index++];
  if (is_lead_surrogate(unit) && index < text.size() && is_trail_surrogate(text[index])) {
    return combine_surrogates(unit, text[index++]);
  }
  return unit;
}

char32_t previous_code_point(std::u16string_view text, size_t& index) {
  const char32_t unit = text[--index];
  if (!is_trail_surrogate(unit) || index == 0 || !is_lead_surrogate(text[index - 1])) return unit;
  return combine_surrogates(text[--index], unit);
}

void append_code_point(std::u16string& text, char32_t code_point) {
  if (code_point < 0x10000) {
    text += static_cast<char16_t>(code_point);
    return;
  }
  text += static_cast<char16_t>(0xD800 + ((code_point - 0x10000) >> 10));
  text += static_cast<char16_t>(0xDC00 + (code_point & 0x3FF));
}

void append_code_point(std::string& text, char32_t code_point) {
  if (code_point < 0x80) {
    text += static_cast<char>(code_point);
    return;
  }
  if (is_lead_surrogate(code_point) || is_trail_surrogate(code_point)) code_point = kReplacementCharacter;
  int following = 1 + int{code_point >= 0x800} + int{code_point >= 0x10000};
  text += static_cast<char>((0xFF80U >> following) | (code_point >> (6 * following)));
  while (following-- > 0) text += static_cast<char>(0x80 | ((code_point >> (6 * following)) & 0x3F));
}

std::string to_utf8(std::u16string_view text) {
  std::string result;
  result.reserve(text.size());
  for (size_t index = 0; index < text.size();) append_code_point(result, next_code_point(text, index));
  return result;
}

std::u16string to_utf16(std::string_view text) {
  std::u16string result;
  result.reserve(text.size());
  for (size_t index = 0; index < text.size();) append_code_point(result, next_code_point(text, index));
  return result;
}

}  // namespace loopscope
