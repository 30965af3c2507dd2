#include "syntax/escapes.h"

#include <algorithm>

#include "support/unicode.h"
#include "support/utf.h"

namespace loopscope::ast::front_end {
namespace {

class EscapeReader {
 public:
  EscapeReader(std::u16string_view raw, EscapeRules rules) : raw_(raw), rules_(rules) {}

  Unescaped read() && {
    while (index_ < raw_.size() && !result_.problem) {
      const uint32_t start = index_;
      if (take('\\')) {
        result_.problem = read_escape();
        result_.problem_range = {start, index_};
      } else {
        result_.text += raw_[index_++];
      }
    }
    return std::move(result_);
  }

 private:
  char16_t peek() const { return index_ < raw_.size() ? raw_[index_] : u' '; }

  bool take(char16_t unit) {
    if (peek() != unit) return false;
    index_++;
    return true;
  }

  // Reads up to `most` digits into `value`, and tells how many there were.
  size_t read_digits(int radix, size_t most, char32_t& value) {
    size_t count = 0;
    for (; count < most && digit_value(peek()) < radix; count++) {
      value = std::min<char32_t>((value * radix) + digit_value(raw_[index_++]), kMaxCodePoint + 1);
    }
    return count;
  }

  const Problem* read_escape() {
    constexpr std::u16string_view kLetters = u"bfnrtv";
    constexpr std::u16string_view kControls = u"\b\f\n\r\t\v";
    if (is_ascii_digit(peek())) return read_digit_escape();
    if (take('x')) return read_hex_escape();
    if (take('u')) return read_unicode_escape();
    const char16_t unit = raw_[index_++];
    if (unit == '\r') take('\n');
    if (is_line_terminator(unit)) return nullptr;
    const size_t letter = kLetters.find(unit);
    result_.text += letter == std::u16string_view::npos ? unit : kControls[letter];
    return nullptr;
  }

  const Problem* read_hex_escape() {
    char32_t value = 0;
    if (read_digits(16, 2, value) < 2) return &problem::kInvalidHexEscape;
    append_code_point(result_.text, value);
    return nullptr;
  }

  const Problem* read_unicode_escape() {
    const bool has_braces = take('{');
    char32_t value = 0;
    const size_t count = read_digits(16, has_braces ? raw_.size() : 4, value);
    if (value > kMaxCodePoint) return &problem::kUndefinedCodePoint;
    const bool is_complete = has_braces ? count > 0 && take('}') : count == 4;
    if (!is_complete || (rules_ == EscapeRules::Name && is_lead_surrogate(value)))
      return &problem::kInvalidUnicodeEscape;
    append_code_point(result_.text, value);
    return nullptr;
  }

  const Problem* read_digit_escape() {
    const char16_t first = peek();
    const bool is_octal = first < '8';
    char32_t value = 0;
    const size_t count = read_digits(8, first < '4' ? 3 : 2, value);
    append_code_point(result_.text, is_octal ? value : static_cast<char32_t>(raw_[index_++]));
    const bool is_null_escape = first == '0' && count == 1 && !is_ascii_digit(peek());
    if (is_null_escape || rules_ == EscapeRules::Sloppy) return nullptr;
    if (rules_ == EscapeRules::Strict) return is_octal ? &problem::kStrictOctalEscape : &problem::kStrictDecimalEscape;
    return is_octal ? &problem::kTemplateOctalEscape : &problem::kTemplateDecimalEscape;
  }

  std::u16string_view raw_;
  EscapeRules rules_;
  uint32_t index_ = 0;
  Unescaped result_;
};

}  // namespace

Unescaped unescape(std::u16string_view raw, EscapeRules rules) { return EscapeReader(raw, rules).read(); }

std::u16string normalize_line_breaks(std::u16string_view raw) {
  std::u16string text;
  char16_t previous = 0;
  for (const char16_t unit : raw) {
    if (unit != '\n' || previous != '\r') text += unit == '\r' ? u'\n' : unit;
    previous = unit;
  }
  return text;
}

}  // namespace loopscope::ast::front_end
