// An ordered list of names with values, and the methods that URLSearchParams and Headers both have for it.
#pragma once

#include <string>
#include <vector>

#include "builtins/array_iterator.h"
#include "hosts/common/web_idl.h"

namespace loopscope {

class PairList : public Extends<PairList, HostObject> {
 public:
  struct Pair {
    std::string name;
    std::string value;
  };

  using Extends::Extends;

  // Converts, checks and normalizes what a program passes.
  virtual Result<Pair> read_pair(Vm& vm, Value name, Value value);
  virtual Result<void> append(Vm& vm, Pair pair);
  // Runs after each change that a method makes.
  virtual void changed(bool /*has_only_appended*/) {}
  virtual Result<void> require_mutable(Vm& /*vm*/) { return {}; }

  // From a list of pairs or from an object's properties.
  Result<void> fill(Vm& vm, Object* source);
  // Null if there is none.
  const std::string* find(std::string_view name) const;

  std::vector<Pair> pairs;
};

Result<Value> pair_list_append(Vm& vm, Arguments args);
Result<Value> pair_list_delete(Vm& vm, Arguments args);
Result<Value> pair_list_get(Vm& vm, Arguments args);
Result<Value> pair_list_has(Vm& vm, Arguments args);
Result<Value> pair_list_set(Vm& vm, Arguments args);
Result<Value> pair_list_for_each(Vm& vm, Arguments args);
Result<Value> pair_list_iterate(Vm& vm, Arguments args);

inline constexpr Member kPairListMembers[] = {
    method("append", pair_list_append, 2),
    method("delete", pair_list_delete, 1),
    method("get", pair_list_get, 1),
    method("has", pair_list_has, 1),
    method("set", pair_list_set, 2),
    method("forEach", pair_list_for_each, 1),
    method("keys", pair_list_iterate, 0).with(IterationKind::Keys),
    method("values", pair_list_iterate, 0).with(IterationKind::Values),
    method("entries", pair_list_iterate, 0).with(IterationKind::Entries),
    method("@@iterator", pair_list_iterate, 0, "entries").with(IterationKind::Entries),
};

}  // namespace loopscope
