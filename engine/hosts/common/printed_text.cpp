#include "hosts/common/printed_text.h"

#include "support/format.h"
#include "support/number_text.h"
#include "support/unicode.h"
#include "support/utf.h"

namespace loopscope {
namespace {

char quote_for(std::u16string_view text) {
  const auto has = [&](std::u16string_view part) { return text.find(part) != std::u16string_view::npos; };
  if (!has(u"'")) return '\'';
  if (!has(u"\"")) return '"';
  return has(u"`") || has(u"${") ? '\'' : '`';
}

}  // namespace

std::string without_colors(std::string_view text) {
  std::string plain;
  for (size_t index = 0; index < text.size(); ++index) {
    const size_t end =
        text.substr(index).starts_with("\x1B[") ? text.find_first_not_of("0123456789;?", index + 2) : text.npos;
    if (end != text.npos && is_ascii_letter(static_cast<uint8_t>(text[end]))) {
      index = end;
    } else {
      plain += text[index];
    }
  }
  return plain;
}

size_t length_of_text(std::string_view text) {
  size_t length = 0;
  for (const char unit : text) {
    const auto byte = static_cast<uint8_t>(unit);
    if ((byte & 0xC0) != 0x80) length += byte >= 0xF0 ? 2 : 1;
  }
  return length;
}

size_t width_of_text(std::string_view text) {
  const std::u16string units = to_utf16(without_colors(text));
  size_t width = 0;
  for (size_t index = 0; index < units.size();) width += display_width(next_code_point(units, index));
  return width;
}

std::string indent_lines(std::string_view text, std::string_view indentation) {
  std::string indented;
  for (const char unit : text) {
    indented += unit;
    if (unit == '\n') indented += indentation;
  }
  return indented;
}

std::string join_texts(std::span<const std::string> parts, std::string_view separator) {
  std::string joined;
  for (const std::string& part : parts) {
    if (&part != parts.data()) joined += separator;
    joined += part;
  }
  return joined;
}

std::vector<std::string> split_text(std::string_view text, char separator) {
  std::vector<std::string> parts;
  for (size_t start = 0; start <= text.size();) {
    const size_t end = std::min(text.find(separator, start), text.size());
    parts.emplace_back(text.substr(start, end - start));
    start = end + 1;
  }
  return parts;
}

std::string count_of(double count, std::string_view noun) {
  return format_text("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string quote_text(std::u16string_view text) {
  constexpr std::u16string_view kEscaped = u"\b\t\n\f\r\\";
  constexpr std::string_view kLetters = "btnfr\\";
  constexpr std::string_view kDigits = "0123456789ABCDEF";
  const char quote = quote_for(text);
  std::string quoted(1, quote);
  for (size_t index = 0; index < text.size();) {
    const char32_t point = next_code_point(text, index);
    const size_t escape = point < 0x80 ? kEscaped.find(static_cast<char16_t>(point)) : kEscaped.npos;
    if (escape != kEscaped.npos) {
      quoted += {'\\', kLetters[escape]};
    } else if (point == '\'' && quote == '\'') {
      quoted += "\\'";
    } else if (point < 0x20 || (point >= 0x7F && point < 0xA0)) {
      quoted += {'\\', 'x', kDigits[point / 16], kDigits[point % 16]};
    } else if (is_lead_surrogate(point) || is_trail_surrogate(point)) {
      quoted += "\\u" + number_to_text(point, 16);
    } else {
      append_code_point(quoted, point);
    }
  }
  return quoted + quote;
}

std::string bytes_to_hex(std::span<const uint8_t> bytes, std::string_view separator) {
  std::string text;
  for (const uint8_t byte : bytes) {
    if (!text.empty()) text += separator;
    text += {digit_character(byte / 16), digit_character(byte % 16)};
  }
  return text;
}

}  // namespace loopscope
