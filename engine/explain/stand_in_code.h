// Writes JavaScript that can stand in for a name or a module, going by how it is used.
#pragma once

#include <string>

#include "explain/usage.h"

namespace loopscope {

struct Dialect {
  bool is_node = false;
  bool is_module = false;
};

// Each ends in a newline.
std::string declare_stand_in(const Usage& usage, Dialect dialect);
std::string write_stand_in_module(const UsageReader& importer, std::string_view specifier, Dialect dialect);

}  // namespace loopscope
