#include "regexp/parser.h"

#include <algorithm>
#include <cstring>

#include "support/unicode.h"
#include "support/utf.h"

namespace loopscope::regexp {

using Kind = Node::Kind;

constexpr int32_t kMaxGroups = 32767;

Pattern parse_pattern(std::u16string_view source, Flags flags) { return Parser(source, flags).parse(); }

Pattern Parser::parse() && {
  count_groups();
  pattern_.root = disjunction();
  if (!at_end()) fail("Unmatched ')'");
  for (const std::u16string& name : referenced_names_) {
    if (std::ranges::count(pattern_.named_groups, name, &NamedGroup::name) == 0) {
      fail("Invalid named capture referenced");
    }
  }
  return std::move(pattern_);
}

bool Parser::peek_is_one_of(const char* characters) const {
  const char32_t next = peek();
  while (*characters != 0 && static_cast<char32_t>(*characters) != next) ++characters;
  return *characters != 0;
}

bool Parser::looking_at(const char* text) const {
  size_t ahead = 0;
  while (text[ahead] != 0 && static_cast<char32_t>(text[ahead]) == peek(ahead)) ++ahead;
  return text[ahead] == 0;
}

bool Parser::eat(const char* text) {
  if (!looking_at(text)) return false;
  position_ += std::strlen(text);
  return true;
}

char32_t Parser::next_character() {
  if (at_end()) return 0;
  return unicode() ? next_code_point(source_, position_) : char32_t{source_[position_++]};
}

void Parser::fail(const char* error) {
  if (!gave_up_) pattern_.error = error;
  gave_up_ = true;
  position_ = source_.size();
}

void Parser::descend() {
  if (++depth_ <= kMaxDepth) return;
  pattern_.unsupported = "A regular expression nested more than 200 deep";
  fail(nullptr);
}

void Parser::count_groups() {
  int class_depth = 0;
  while (!at_end()) {
    const char16_t c = source_[position_++];
    if (c == '\\') ++position_;
    if (c == '[' && (class_depth == 0 || flags_.has(Flag::kUnicodeSets))) ++class_depth;
    if (c == ']' && class_depth > 0) --class_depth;
    if (c != '(' || class_depth > 0) continue;
    const bool named = looking_at("?<") && peek(2) != '=' && peek(2) != '!';
    if (named || peek() != '?') ++total_groups_;
    has_named_groups_ |= named;
  }
  position_ = 0;
}

Node Parser::disjunction() {
  Node alternatives{.kind = Kind::kAlternatives};
  open_disjunctions_.push_back({.first_group = pattern_.group_count});
  for (bool more = true; more; more = eat("|")) {
    open_disjunctions_.back().first_group_of_alternative = pattern_.group_count;
    Node sequence;
    while (!at_end() && !peek_is_one_of("|)")) sequence.children.push_back(term());
    alternatives.children.push_back(std::move(sequence.children.size() == 1 ? sequence.children[0] : sequence));
  }
  open_disjunctions_.pop_back();
  return std::move(alternatives.children.size() == 1 ? alternatives.children[0] : alternatives);
}

Node Parser::term() {
  // Most of a pattern is plain text.
  if (digit_value(peek()) < 36 && digit_value(peek(1)) < 36) return character(next_character());
  if (const std::optional<Assertion> found = assertion()) {
    return {.kind = Kind::kAssertion, .assertion = *found, .ignore_case = flags_.has(Flag::kIgnoreCase)};
  }
  const bool is_lookahead = looking_at("(?=") || looking_at("(?!");
  const bool is_lookbehind = looking_at("(?<=") || looking_at("(?<!");
  Node repeat{.kind = Kind::kRepeat, .group = pattern_.group_count};
  Node node = atom();
  if (!quantifier(repeat)) return node;
  if (is_lookbehind || (is_lookahead && unicode())) fail("Invalid quantifier");
  repeat.greedy = !eat("?");
  repeat.groups_end = pattern_.group_count;
  repeat.children.push_back(std::move(node));
  return repeat;
}

std::optional<Assertion> Parser::assertion() {
  const bool multiline = flags_.has(Flag::kMultiline);
  if (eat("^")) return multiline ? Assertion::kLineStart : Assertion::kInputStart;
  if (eat("$")) return multiline ? Assertion::kLineEnd : Assertion::kInputEnd;
  if (eat("\\b")) return Assertion::kWordBoundary;
  if (eat("\\B")) return Assertion::kNotWordBoundary;
  return std::nullopt;
}

Node Parser::atom() {
  if (eat("(")) return group();
  if (eat("[")) return character_class();
  if (eat("\\")) return atom_escape();
  if (eat(".")) return {.kind = Kind::kCharacter, .set = CharacterSet::of_dot(flags_)};
  if (Node unused; peek_is_one_of("*+?") || braced_quantifier(unused)) fail("Nothing to repeat");
  if (unicode() && peek_is_one_of("{}]")) fail("Lone quantifier brackets");
  return character(next_character());
}

Node Parser::character(char32_t c) const { return {.kind = Kind::kCharacter, .set = single_character(c).set}; }

bool Parser::quantifier(Node& repeat) {
  if (peek_is_one_of("*+?")) {
    const char32_t symbol = next_character();
    repeat.min = symbol == '+' ? 1 : 0;
    repeat.max = symbol == '?' ? 1 : kUnbounded;
    return true;
  }
  if (braced_quantifier(repeat)) {
    if (repeat.min > repeat.max) fail("numbers out of order in {} quantifier");
    return true;
  }
  if (unicode() && peek() == '{') fail("Incomplete quantifier");
  return false;
}

// Stays in place unless a whole `{1}`, `{1,}` or `{1,2}` is there.
bool Parser::braced_quantifier(Node& repeat) {
  if (peek() != '{' || !is_ascii_digit(peek(1))) return false;
  const size_t start = position_++;
  repeat.min = repeat.max = decimal_number();
  if (eat(",")) repeat.max = is_ascii_digit(peek()) ? decimal_number() : kUnbounded;
  if (eat("}")) return true;
  position_ = start;
  return false;
}

int32_t Parser::decimal_number() {
  int64_t number = 0;
  while (is_ascii_digit(peek())) number = std::min<int64_t>((number * 10) + digit_value(next_character()), kUnbounded);
  return static_cast<int32_t>(number);
}

Node Parser::group() {
  Node node{.kind = Kind::kLookaround, .behind = looking_at("?<"), .negated = looking_at("?!") || looking_at("?<!")};
  if (!(eat("?=") || eat("?!") || eat("?<=") || eat("?<!"))) {
    const bool named = eat("?<");
    if (!named && eat("?")) {
      const Flags outer_flags = flags_;
      modifiers();
      node = group_contents();
      flags_ = outer_flags;
      return node;
    }
    node = {.kind = Kind::kCapture, .group = pattern_.group_count++};
    if (node.group > kMaxGroups) fail("Too many captures");
    if (named) declare_name(group_name(), node.group);
  }
  node.children.push_back(group_contents());
  return node;
}

Node Parser::group_contents() {
  descend();
  Node contents = disjunction();
  --depth_;
  if (!eat(")")) fail("Unterminated group");
  return contents;
}

// What stands between `(?` and `:`, which is mostly nothing.
void Parser::modifiers() {
  Flags seen;
  bool adding = true;
  while (!eat(":") && !gave_up_) {
    if (eat("-")) {
      if (!adding) fail("Multiple dashes in flag group");
      adding = false;
    } else if (peek_is_one_of("ims")) {
      const auto flag = static_cast<Flag>(kFlagLetters.find(source_[position_++]));
      if (seen.has(flag)) fail("Repeated flag in flag group");
      seen.set(flag, true);
      flags_.set(flag, adding);
    } else {
      fail("Invalid group");
    }
  }
  if (!adding && seen == Flags()) fail("Invalid flag group");
}

void Parser::declare_name(const std::u16string& name, int32_t group) {
  const auto known = std::ranges::find(pattern_.named_groups, name, &NamedGroup::name);
  if (known == pattern_.named_groups.end()) {
    pattern_.named_groups.push_back({name, {group}});
    return;
  }
  const int32_t other = known->groups.back();
  const bool in_earlier_alternative = std::ranges::any_of(open_disjunctions_, [other](const OpenDisjunction& open) {
    return other >= open.first_group && other < open.first_group_of_alternative;
  });
  if (!in_earlier_alternative) fail("Duplicate capture group name");
  known->groups.push_back(group);
}

}  // namespace loopscope::regexp
