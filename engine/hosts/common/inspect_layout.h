// Where `util.inspect` breaks an object's entries into lines and columns.
#pragma once

#include <string>
#include <vector>

#include "hosts/common/inspect.h"

namespace loopscope {

// An object whose parts are text already: `{base} {open} entry, entry {close}`.
struct Outline {
  std::string base;  // "[Function: f]", an error's stack.
  std::string open = "{";
  std::vector<std::string> entries;
  bool is_list = false;       // It closes with "]", and many short entries go into columns.
  bool is_numeric = false;    // Its columns are aligned to the right.
  bool has_deep_end = false;  // Its last object lies too deep for it to share one line.
};

std::string lay_out(Outline outline, size_t indentation, const InspectOptions& options);

}  // namespace loopscope
