// Character classes: the plain ones, and the set expressions of the `v` flag.
#include <algorithm>

#include "regexp/parser.h"
#include "support/utf.h"

namespace loopscope::regexp {

constexpr const char* kInvalidSetOperation = "Invalid set operation in character class";
constexpr const char* kInvalidClassCharacter = "Invalid character in character class";
constexpr const char* kUnterminatedClass = "Unterminated character class";

Node Parser::character_class() {
  ClassContents contents = bracketed_class();
  Node single{.kind = Node::Kind::kCharacter, .set = std::move(contents.set)};
  if (contents.strings.empty()) return single;

  // The longest string is tried first, and the empty one only after the single characters.
  Node alternatives{.kind = Node::Kind::kAlternatives};
  std::vector<std::u16string>& strings = contents.strings;
  while (!strings.empty()) {
    const auto longest = std::ranges::max_element(strings, {}, [](const std::u16string& text) { return text.size(); });
    if (longest->empty()) break;
    Node& sequence = alternatives.children.emplace_back();
    for (size_t i = 0; i < longest->size();) sequence.children.push_back(character(next_code_point(*longest, i)));
    strings.erase(longest);
  }
  alternatives.children.push_back(std::move(single));
  if (!strings.empty()) alternatives.children.emplace_back();
  return alternatives;
}

// Starts after the `[`.
Parser::ClassContents Parser::bracketed_class() {
  descend();
  const bool negated = eat("^");
  ClassContents contents = flags_.has(Flag::kUnicodeSets) ? set_expression() : class_ranges();
  --depth_;
  if (!eat("]")) fail(kUnterminatedClass);
  if (negated && contents.may_contain_strings) fail("Negated character class may contain strings");
  if (negated) contents.set.invert();
  contents.character.reset();
  return contents;
}

Parser::ClassContents Parser::class_ranges() {
  ClassContents contents;
  while (!at_end() && peek() != ']') {
    const ClassContents first = class_atom();
    contents.set.add(first.set);
    if (peek(1) == ']' || peek(1) == kEnd || !eat("-")) continue;
    contents.set.add(range(first, class_atom()));
  }
  return contents;
}

Parser::ClassContents Parser::class_atom() {
  if (!eat("\\")) return single_character(next_character());
  if (std::optional<CharacterSet> set = class_escape(true)) return {.set = std::move(*set)};
  return single_character(character_escape(true));
}

Parser::ClassContents Parser::single_character(char32_t c) const {
  ClassContents contents{.set = CharacterSet(c), .character = c};
  contents.set.add_other_cases(flags_);
  return contents;
}

// What a dash and the end after it add to a class.
CharacterSet Parser::range(const ClassContents& first, const ClassContents& last) {
  CharacterSet set = last.set;
  if (!first.character || !last.character) {
    if (unicode()) fail("Invalid character class");
    set.add('-', '-');
  } else if (*first.character > *last.character) {
    fail("Range out of order in character class");
  } else {
    set.add(*first.character, *last.character);
    set.add_other_cases(flags_);
  }
  return set;
}

// https://tc39.es/ecma262/#prod-ClassSetExpression
Parser::ClassContents Parser::set_expression() {
  if (peek() == ']') return {};
  ClassContents contents = set_operand();
  if (looking_at("--") || looking_at("&&")) {
    set_operation(contents, peek() == '&' ? "&&" : "--");
  } else {
    set_union(contents);
  }
  return contents;
}

void Parser::set_union(ClassContents& contents) {
  ClassContents last = contents;
  while (!at_end() && peek() != ']') {
    if (looking_at("--") || looking_at("&&")) fail(kInvalidSetOperation);
    if (eat("-")) {
      if (!last.character && !at_end()) fail("Invalid character class");
      last = {.set = range(last, set_operand())};
    } else {
      last = set_operand();
    }
    contents.set.add(last.set);
    for (const std::u16string& string : last.strings) contents.strings.push_back(string);
    contents.may_contain_strings |= last.may_contain_strings;
  }
}

void Parser::set_operation(ClassContents& contents, const char* symbol) {
  const bool intersect = symbol[0] == '&';
  while (!at_end() && peek() != ']') {
    if (!eat(symbol)) fail(kInvalidSetOperation);
    if (intersect && peek() == '&') fail(kInvalidClassCharacter);
    const ClassContents other = set_operand();
    std::erase_if(contents.strings, [&](const std::u16string& string) {
      return (std::ranges::count(other.strings, string) > 0) != intersect;
    });
    if (intersect) {
      contents.set.keep_only(other.set);
      contents.may_contain_strings &= other.may_contain_strings;
    } else {
      contents.set.remove(other.set);
    }
  }
}

Parser::ClassContents Parser::set_operand() {
  if (eat("[")) return bracketed_class();
  if (eat("\\q{")) return set_strings();
  return peek() == '\\' ? class_atom() : single_character(set_character());
}

// Starts after the `\q{`.
Parser::ClassContents Parser::set_strings() {
  ClassContents contents;
  for (bool more = true; more; more = eat("|")) {
    std::u16string string;
    size_t length = 0;
    char32_t c = 0;
    for (; !at_end() && !peek_is_one_of("|}"); ++length) {
      c = set_character();
      append_code_point(string, flags_.has(Flag::kIgnoreCase) ? canonicalize(c, true) : c);
    }
    if (length == 1) {
      contents.set.add(single_character(c).set);
    } else {
      contents.strings.push_back(string);
      contents.may_contain_strings = true;
    }
  }
  if (!eat("}")) fail(kUnterminatedClass);
  return contents;
}

char32_t Parser::set_character() {
  if (eat("\\")) return character_escape(true);
  if (peek_is_one_of("()[]{}/-|")) fail(kInvalidClassCharacter);
  if (peek() == peek(1) && peek_is_one_of("&!#$%*+,.:;<=>?@^`~")) fail(kInvalidSetOperation);
  return next_character();
}

}  // namespace loopscope::regexp
