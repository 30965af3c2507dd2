// What values and objects show of themselves. Nothing here runs a getter or a trap, or changes the heap.
#pragma once

#include <string>
#include <vector>

#include "runtime/vm.h"

namespace loopscope {

struct PropertyView {
  std::string key;
  const char* kind = "property";     // As in the API.
  Value value = Value::empty();      // Empty where there is only `type` and `text`.
  Value key_value = Value::empty();  // Of a Map's entry.
  const char* type = "";
  std::string text;
  bool is_enumerable = true;
};

struct PropertyViews {
  std::vector<PropertyView> first;
  size_t count = 0;
};

// As `typeof`, but with "null".
const char* type_name_of(Value value);
std::string view_of(Vm& vm, Value value);
PropertyViews properties_of(Vm& vm, Object* object, size_t limit);
// The slots of the variables that programs have added to a global object.
std::vector<uint32_t> added_globals(const Object* global);

}  // namespace loopscope
