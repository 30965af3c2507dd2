// Searches a list of names in the form that `unsupported` takes.
#pragma once

#include <string_view>

namespace loopscope {

inline bool lists_name(std::string_view names, std::string_view name) {
  if (name.empty() || name.find(' ') != std::string_view::npos) return false;
  for (size_t start = names.find(name, 1); start != std::string_view::npos; start = names.find(name, start + 1)) {
    const std::string_view after = names.substr(start + name.size(), 1);
    if ((start == 1 || names[start - 2] == ' ') && (after.empty() || after == " " || after == "*")) return true;
  }
  return false;
}

}  // namespace loopscope
