#include "regexp/regexp.h"

#include <doctest/doctest.h>

#include <random>

#include "regexp/matcher.h"
#include "support/unicode.h"
#include "support/utf.h"

namespace loopscope::regexp {
namespace {

Program program_of(std::u16string_view source, std::u16string_view letters = u"") {
  const Flags flags = Flags::parse(letters).value_or(Flags());
  const Pattern pattern = parse_pattern(source, flags);
  REQUIRE(pattern.error == nullptr);
  return compile(pattern, flags);
}

// The groups of the first match, as "whole|first|-", where "-" took no part.
std::string match(const Program& program, std::u16string_view subject) {
  Matcher matcher;
  int64_t steps = 1'000'000;
  const Outcome outcome = matcher.search<char16_t>(program, subject, 0, false, steps);
  if (outcome != Outcome::kMatch) return outcome == Outcome::kNoMatch ? "no match" : "gave up";
  const std::span<const int32_t> captures = matcher.captures(program);
  std::string text;
  for (size_t i = 0; i < captures.size(); i += 2) {
    text += i > 0 ? "|" : "";
    text += captures[i] < 0 ? "-" : to_utf8(subject.substr(captures[i], captures[i + 1] - captures[i]));
  }
  return text;
}

std::u16string random_pattern(std::mt19937& random, int depth) {
  constexpr const char16_t* kAtoms[] = {u"a", u"b", u".", u"[ab]", u"[^a]"};
  constexpr const char16_t* kRepeats[] = {u"", u"", u"*", u"+", u"?", u"*?", u"+?", u"{1,2}"};
  std::u16string pattern;
  for (uint32_t terms = 1 + (random() % 3); terms > 0; --terms) {
    const bool nests = depth > 0 && random() % 3 == 0;
    pattern += nests ? u"(" + random_pattern(random, depth - 1) + u")" : kAtoms[random() % std::size(kAtoms)];
    pattern += kRepeats[random() % std::size(kRepeats)];
    if (random() % 5 == 0) pattern += u"|";
  }
  return pattern;
}

}  // namespace

TEST_CASE("a bad pattern gets V8's message") {
  CHECK(syntax_error(u"(", u"ig") == "Invalid regular expression: /(/gi: Unterminated group");
  CHECK(syntax_error(u"a**", u"") == "Invalid regular expression: /a**/: Nothing to repeat");
  CHECK(syntax_error(u"a", u"gg") == "Invalid regular expression flags");
}

TEST_CASE("Annex B forgives what the u flag does not") {
  for (const char16_t* source : {u"a{", u"]", u"\\8", u"\\c", u"[\\d-x]", u"(?=a)*", u"\\k"}) {
    CHECK_FALSE(syntax_error(source, u"").has_value());
    CHECK(syntax_error(source, u"u").has_value());
  }
}

TEST_CASE("groups may share a name only across alternatives") {
  CHECK_FALSE(syntax_error(u"(?<n>a)|(?:(?<n>b)|(?<n>c))", u"").has_value());
  CHECK(syntax_error(u"(?:(?<n>a)|b)(?<n>c)", u"").has_value());
}

TEST_CASE("each turn of a repeat forgets its captures, and an empty turn ends it") {
  CHECK(match(program_of(u"(?:(a)|(b))+"), u"ab") == "ab|-|b");
  CHECK(match(program_of(u"(a*)*"), u"b") == "|-");
}

TEST_CASE("a lookbehind reads leftwards") {
  CHECK(match(program_of(u"(?<=(\\d+)(\\d+))$"), u"1053") == "|1|053");
  CHECK(match(program_of(u"(?<!\\$)\\b\\d+"), u"$10 20") == "20");
}

TEST_CASE("the flags decide what a character is and which are equal") {
  CHECK(match(program_of(u"^.$"), u"😀") == "no match");
  CHECK(match(program_of(u"^.$", u"u"), u"😀") == "😀");
  CHECK(match(program_of(u"k", u"i"), u"\u212A") == "no match");
  CHECK(match(program_of(u"k", u"iu"), u"\u212A") == "\u212A");
  CHECK(match(program_of(u"(?i:a)b"), u"AB Ab") == "Ab");
  CHECK(match(program_of(u"[[a-z]--[aeiou]]+", u"v"), u"astra") == "str");
}

TEST_CASE("the class of white space is the language's") {
  const CharacterSet spaces = CharacterSet::of_class_escape('s', Flags()).value_or(CharacterSet());
  for (char32_t c = 0; c <= 0xFFFF; ++c) {
    if (spaces.contains(c) != is_space_or_line_terminator(c)) FAIL_CHECK(static_cast<int>(c));
  }
}

TEST_CASE("runaway backtracking uses up its steps") {
  CHECK(match(program_of(u"^(a+)+$"), std::u16string(40, 'a') + u"!") == "gave up");
}

TEST_CASE("deep nesting is refused before it fills the stack") {
  CHECK(parse_pattern(std::u16string(100'000, '('), Flags()).unsupported != nullptr);
}

TEST_CASE("guards and possessive runs never change a match") {
  std::mt19937 random(1);
  for (int turn = 0; turn < 500; ++turn) {
    const std::u16string source = random_pattern(random, 2);
    const Program guarded = program_of(source);
    Program plain = guarded;
    plain.start_guard = kNoGuard;
    for (Instruction& instruction : plain.code) {
      instruction.guard = kNoGuard;
      instruction.possessive = false;
    }
    std::u16string subject(random() % 7, 'a');
    for (char16_t& unit : subject) unit = u"abc"[random() % 3];
    INFO(to_utf8(source), " on ", to_utf8(subject));
    REQUIRE(match(guarded, subject) == match(plain, subject));
  }
}

}  // namespace loopscope::regexp
