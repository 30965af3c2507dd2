// The tree that a regular expression is parsed into. Flags and modifiers are already applied to its nodes.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "regexp/character_set.h"
#include "regexp/flags.h"

namespace loopscope::regexp {

constexpr int32_t kUnbounded = INT32_MAX;

enum class Assertion : uint8_t { kInputStart, kInputEnd, kLineStart, kLineEnd, kWordBoundary, kNotWordBoundary };

struct Node {
  enum class Kind : uint8_t {
    kSequence,
    kAlternatives,
    kCharacter,
    kAssertion,
    kLookaround,
    kCapture,
    kBackreference,
    kRepeat,
  };

  Kind kind = Kind::kSequence;
  Assertion assertion = Assertion::kInputStart;
  bool ignore_case = false;  // Of a backreference or a word boundary.
  bool behind = false;
  bool negated = false;
  bool greedy = true;
  int32_t min = 0;
  int32_t max = 0;
  // A capture's or backreference's number. A repeat holds the groups from this one until `groups_end`.
  int32_t group = 0;
  int32_t groups_end = 0;
  std::u16string name;  // Of a backreference by name.
  CharacterSet set;
  std::vector<Node> children;
};

// Groups may share a name if no match can pass through two of them.
struct NamedGroup {
  std::u16string name;
  std::vector<int32_t> groups;
};

struct Pattern {
  Node root;
  int32_t group_count = 1;  // The whole match is group 0.
  std::vector<NamedGroup> named_groups;
  const char* error = nullptr;        // V8's words, such as "Unterminated group".
  const char* unsupported = nullptr;  // What makes a valid pattern one that cannot run here.
};

Pattern parse_pattern(std::u16string_view source, Flags flags);

}  // namespace loopscope::regexp
