// A value as the console of Chromium's DevTools shows it before anyone expands it: one level, on one line.
#pragma once

#include <string>

#include "runtime/runtime.h"

namespace loopscope {

// `(2) [1, {…}]`. It runs none of the program's code, but for a getter of an error's `stack`.
Result<std::string> devtools_preview(Vm& vm, Value value);
// The value as it stands inside another one's preview: `Array(2)`.
Result<std::string> devtools_abbreviation(Vm& vm, Value value);

}  // namespace loopscope
