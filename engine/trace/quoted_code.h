// Code that a snippet holds as a string, for `eval`, `node:vm` or a `srcdoc`, is stepped where the reader sees it.
#pragma once

#include "trace/trace.h"

namespace loopscope {

// Moves the sites of such code into the snippet, if its text stands there once and without escapes.
void place_quoted_code(Trace& trace);

}  // namespace loopscope
