// Replaces the escape sequences of strings, templates and names.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "syntax/problems.h"

namespace loopscope::ast::front_end {

// They differ in whether an escape may be a digit, such as `\1`, or half of a surrogate pair.
enum class EscapeRules : uint8_t { Sloppy, Strict, Template, Name };

struct Unescaped {
  std::u16string text;
  const Problem* problem = nullptr;  // Of the first bad escape, which spans `problem_range` of the input.
  Range problem_range;
};

// https://tc39.es/ecma262/#sec-static-semantics-sv
Unescaped unescape(std::u16string_view raw, EscapeRules rules);

// In a template, CR and CR LF both stand for LF.
std::u16string normalize_line_breaks(std::u16string_view raw);

}  // namespace loopscope::ast::front_end
