// A compiled regular expression: instructions for a backtracking matcher.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "regexp/pattern.h"

namespace loopscope::regexp {

enum class Op : uint8_t {
  kUnit,           // Reads the code unit `operand`.
  kSet,            // Reads one member of the set `operand`.
  kSetBackward,    // Likewise, leftwards.
  kRun,            // Reads `min` to `max` members of the set `operand`. One record on the stack covers them all.
  kBackreference,  // Reads again what group `operand` captured.
  kAssert,         // Checks the `Assertion` in `operand`.
  kFork,           // Goes on and, should that fail, tries `target`. A lazy one tries them the other way round.
  kJump,
  kSavePosition,  // In register `operand`.
  kClearGroups,   // Registers `min` until `max`.
  kResetCounter,  // Register `operand`.
  kLoop,          // Goes to `target` when the count in register `operand` allows, as a fork does.
  kLoopEnd,       // Counts a turn of the loop at `target`, whose starting position is in the register after the count.
  kLook,          // Starts a lookaround that ends before `target`. Register `operand` remembers the stack's height.
  kLookEnd,       // Of the lookaround at `target`.
  kMatch,
};

constexpr int32_t kNoGuard = -1;

struct Instruction {
  Op op = Op::kMatch;
  bool lazy : 1 = false;
  bool negated : 1 = false;
  bool backward : 1 = false;
  bool ignore_case : 1 = false;
  bool possessive : 1 = false;  // Of a run: giving characters back cannot help.
  int32_t operand = 0;
  int32_t min = 0;
  int32_t max = 0;
  int32_t target = 0;
  // A set that holds the first code unit of any match of a fork's first choice, or of what follows a run.
  int32_t guard = kNoGuard;
};

// A `CharacterSet` with a table for the characters that most text is made of.
class IndexedSet {
 public:
  explicit IndexedSet(CharacterSet members);
  bool contains(char32_t c) const { return c < latin1_.size() ? latin1_[c] : members_.contains(c); }
  const CharacterSet& members() const { return members_; }

 private:
  std::array<bool, 256> latin1_{};
  CharacterSet members_;
};

struct Program {
  Flags flags;
  int32_t group_count = 0;
  // Each group has two, for its start and end. Those of loops and lookarounds come after.
  int32_t register_count = 0;
  std::vector<NamedGroup> named_groups;
  std::vector<Instruction> code;
  std::vector<IndexedSet> sets;
  int32_t start_guard = kNoGuard;
  bool anchored = false;  // It can match only at the start of the input.
};

// `pattern` has no error.
Program compile(const Pattern& pattern, Flags flags);

}  // namespace loopscope::regexp
