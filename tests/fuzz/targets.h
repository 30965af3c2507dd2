// What the fuzzer feeds bytes to. Each target aborts if it finds a fault that the sanitizers would not.
#pragma once

#include <string_view>

namespace loopscope {

// The targets are front-end, engine, regexp, json, html and selector. False for any other name.
bool fuzz(std::string_view target, std::string_view input);

}  // namespace loopscope
