// https://nodejs.org/api/assert.html#class-assertassertionerror, and the messages that Node words for it.
#pragma once

#include <string>

#include "runtime/runtime.h"

namespace loopscope {

extern const Builtin kAssertionError;

struct Assertion {
  Value actual;
  Value expected;
  std::string comparison;  // Its `operator`: "strictEqual", "==".
  Value message;           // The program's own, which may be an error to throw instead.
  std::string generated;   // For want of that. If this is empty too, the message shows the two values.
};

Thrown throw_assertion_error(Vm& vm, const Assertion& assertion);

// What follows the first line of the message for two values that should be strictly equal. It is empty if they print
// alike.
Result<std::string> describe_difference(Vm& vm, Value actual, Value expected);
// In full, one entry to a line.
Result<std::string> inspect_for_assertion(Vm& vm, Value value);

}  // namespace loopscope
