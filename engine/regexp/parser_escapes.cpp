// What may follow a backslash in a pattern. Each function starts just after it.
#include <algorithm>

#include "regexp/parser.h"
#include "support/unicode.h"
#include "support/utf.h"

namespace loopscope::regexp {

Node Parser::atom_escape() {
  Node reference{.kind = Node::Kind::kBackreference, .ignore_case = flags_.has(Flag::kIgnoreCase)};
  if (peek_is_one_of("123456789")) {
    const size_t start = position_;
    reference.group = decimal_number();
    if (reference.group <= total_groups_) return reference;
    position_ = start;
    if (unicode()) fail("Invalid escape");
  }
  if ((unicode() || has_named_groups_) && eat("k")) {
    if (!eat("<")) fail("Invalid named reference");
    reference.name = referenced_names_.emplace_back(group_name());
    return reference;
  }
  if (std::optional<CharacterSet> set = class_escape(false)) {
    return {.kind = Node::Kind::kCharacter, .set = std::move(*set)};
  }
  return character(character_escape(false));
}

std::optional<CharacterSet> Parser::class_escape(bool in_class) {
  if (!unicode() || !peek_is_one_of("pP")) {
    std::optional<CharacterSet> set = CharacterSet::of_class_escape(peek(), flags_);
    if (set) ++position_;
    return set;
  }
  ++position_;
  const bool opened = eat("{") && is_ascii_letter(peek());
  while (digit_value(peek()) < 36 || peek_is_one_of("_=")) ++position_;
  if (!opened || !eat("}")) fail(in_class ? "Invalid property name in character class" : "Invalid property name");
  pattern_.unsupported = "A Unicode property escape (\\p{…}) in a regular expression";
  return CharacterSet();
}

char32_t Parser::character_escape(bool in_class) {
  if (at_end()) fail("\\ at end of pattern");
  if (constexpr std::string_view kFromTabOn = "tnvfr"; peek_is_one_of(kFromTabOn.data())) {
    return '\t' + static_cast<char32_t>(kFromTabOn.find(static_cast<char>(next_character())));
  }
  if (in_class && eat("b")) return '\b';
  if (peek() == 'c') return control_escape(in_class);
  if (peek_is_one_of("01234567")) return octal_escape();
  if (eat("x")) {
    const std::optional<char32_t> c = hex_digits(2);
    if (!c && unicode()) fail("Invalid escape");
    return c.value_or('x');
  }
  if (eat("u")) {
    const std::optional<char32_t> c = unicode_escape(unicode());
    if (!c && unicode()) fail("Invalid Unicode escape");
    return c.value_or('u');
  }
  return identity_escape(in_class);
}

char32_t Parser::control_escape(bool in_class) {
  const char32_t letter = peek(1);
  if (is_ascii_letter(letter) || (in_class && !unicode() && (is_ascii_digit(letter) || letter == '_'))) {
    position_ += 2;
    return letter % 32;
  }
  if (unicode()) fail("Invalid Unicode escape");
  return '\\';  // It stands for itself, and the `c` is read next.
}

char32_t Parser::octal_escape() {
  if (unicode() && (peek() != '0' || is_ascii_digit(peek(1)))) fail("Invalid decimal escape");
  char32_t value = 0;
  for (int digits = 0; digits < 3 && value < 32 && digit_value(peek()) < 8; ++digits) {
    value = value * 8 + digit_value(next_character());
  }
  return value;
}

char32_t Parser::identity_escape(bool in_class) {
  if (unicode()) {
    const bool is_class_punctuator = peek_is_one_of(flags_.has(Flag::kUnicodeSets) ? "&-!#%,:;<=>@`~" : "-");
    if (!peek_is_one_of("^$\\.*+?()[]{}|/") && !(in_class && is_class_punctuator)) fail("Invalid escape");
  } else if (has_named_groups_ && peek() == 'k') {
    fail("Invalid escape");
  }
  return next_character();
}

// Stays in place unless all the digits are there.
std::optional<char32_t> Parser::hex_digits(size_t count) {
  char32_t value = 0;
  for (size_t i = 0; i < count; ++i) {
    if (digit_value(peek(i)) >= 16) return std::nullopt;
    value = value * 16 + digit_value(peek(i));
  }
  position_ += count;
  return value;
}

// Starts after the `u`.
std::optional<char32_t> Parser::unicode_escape(bool unicode_aware) {
  if (unicode_aware && eat("{")) {
    std::optional<char32_t> value;
    while (const std::optional<char32_t> digit = hex_digits(1)) {
      value = std::min<char32_t>((value.value_or(0) * 16) + *digit, kMaxCodePoint + 1);
    }
    return value <= kMaxCodePoint && eat("}") ? value : std::nullopt;
  }
  const std::optional<char32_t> unit = hex_digits(4);
  const size_t after_unit = position_;
  if (unicode_aware && unit && is_lead_surrogate(*unit) && eat("\\u")) {
    const char32_t trail = hex_digits(4).value_or(0);
    if (is_trail_surrogate(trail)) return combine_surrogates(*unit, trail);
    position_ = after_unit;
  }
  return unit;
}

// Starts after the `<`.
std::u16string Parser::group_name() {
  std::u16string name;
  while (!gave_up_ && (name.empty() || !eat(">"))) {
    std::optional<char32_t> c = 0;
    if (eat("\\")) {
      c = eat("u") ? unicode_escape(true) : std::nullopt;
    } else if (!at_end()) {
      c = next_code_point(source_, position_);
    }
    if (!c) {
      fail("Invalid Unicode escape");
    } else if (name.empty() ? is_id_start(*c) : is_id_continue(*c)) {
      append_code_point(name, *c);
    } else {
      fail("Invalid capture group name");
    }
  }
  return name;
}

}  // namespace loopscope::regexp
