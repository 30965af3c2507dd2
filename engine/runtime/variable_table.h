// Where a function keeps its variables. Only a run that is watched has these tables.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace loopscope {

struct Variable {
  enum class Storage : uint8_t { Register, BoxInRegister, Capture };

  std::string name;       // "this" too.
  const char* kind = "";  // As in the API: "let", "parameter".
  const char* scope_kind = "";
  std::string scope_title;
  uint32_t scope_depth = 0;  // Of the scopes that are open at one time, no two have the same.
  uint32_t order = 0;        // Within its scope.
  Storage storage{};
  uint32_t index = 0;
  // It exists while an instruction in this range of the bytecode runs. In its dead zone it is empty.
  uint32_t start = 0;
  uint32_t end = UINT32_MAX;
};

using VariableTable = std::vector<Variable>;

}  // namespace loopscope
