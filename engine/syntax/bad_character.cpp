#include "syntax/bad_character.h"

#include "support/unicode.h"
#include "support/utf.h"

namespace loopscope::ast::front_end {
namespace {

constexpr char32_t kSoftHyphen = 0xAD;

std::string code_of(char32_t character) {
  std::string digits;
  for (; character > 0 || digits.size() < 4; character /= 16) digits.insert(0, 1, "0123456789ABCDEF"[character % 16]);
  return "U+" + digits;
}

// The ASCII character that this one looks like, or 0.
char look_alike_of(char32_t character) {
  constexpr char32_t kFullwidthDistance = 0xFEE0;
  constexpr std::u32string_view kTypeset = U"‘’‚′´“”„″«»‐‑‒–—−×÷\u037E、。";
  constexpr std::string_view kPlain = R"('''''""""""------*/;,.)";
  static_assert(kTypeset.size() == kPlain.size());
  if (character >= U'！' && character <= U'～') return static_cast<char>(character - kFullwidthDistance);
  const size_t index = kTypeset.find(character);
  return index == std::u32string_view::npos ? '\0' : kPlain[index];
}

}  // namespace

std::string hint_for_bad_character(std::u16string_view text) {
  size_t length = 0;
  const char32_t character = next_code_point(text, length);
  switch (character) {
    case '"':
    case '\'': return "This string is not closed on its line. Add the closing quote, or use backticks to span lines.";
    case '@': return "Decorators are not part of JavaScript.";
    case '#': return "A comment starts with `//`. `#` only starts a private name, such as `#count`.";
    case '\\': return "A backslash belongs inside a string or a regular expression.";
    default: break;
  }
  if (display_width(character) == 0 || character == kSoftHyphen) {
    return "There is an invisible character (" + code_of(character) + ") here. Delete it, or type the line again.";
  }
  const std::string shown = "`" + to_utf8(text.substr(0, length)) + "` (" + code_of(character) + ")";
  const char plain = look_alike_of(character);
  if (plain == '"' || plain == '\'') return shown + " is a smart quote. Type a straight one instead: `" + plain + "`.";
  if (plain) return shown + " only looks like `" + plain + "`. Type that instead.";
  return shown + " can appear only in a string or a comment.";
}

}  // namespace loopscope::ast::front_end
