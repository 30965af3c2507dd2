// Runs a `Program` over text. It backtracks on a stack of its own, and counts its steps.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "regexp/program.h"

namespace loopscope::regexp {

enum class Outcome : uint8_t { kMatch, kNoMatch, kOutOfSteps, kOutOfMemory };

// Holds the memory that searches need, so that most allocate nothing.
class Matcher {
 public:
  // Finds the first match from `start` on, or only at `start` if `sticky`. What it uses is taken from `steps`.
  // `Unit` is `uint8_t` for Latin-1 text and `char16_t` for UTF-16.
  template <class Unit>
  Outcome search(const Program& program, std::span<const Unit> subject, int32_t start, bool sticky, int64_t& steps);

  // After a match: the start and end of each group, or -1 twice if it took no part.
  std::span<const int32_t> captures(const Program& program) const {
    return std::span(registers_).first(2 * static_cast<size_t>(program.group_count));
  }

 private:
  template <class Unit>
  class Search;

  struct Record {
    enum class Kind : uint8_t {
      kChoice,     // Try instruction `index` at `position`.
      kRegister,   // Put `position` back in register `index`.
      kRun,        // The run at `index` ended at `position`, and may give back characters down to `bound`.
      kLazyRun,    // The run at `index` ended at `position`, and may take `bound` more characters.
      kLookaround  // A positive one started at `position`.
    };
    Kind kind;
    int32_t index;
    int32_t position;
    int32_t bound;
  };

  std::vector<int32_t> registers_;
  std::vector<Record> stack_;
};

}  // namespace loopscope::regexp
