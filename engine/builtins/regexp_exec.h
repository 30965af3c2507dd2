// Running a RegExp: the bare search, `exec` on top of it, and what a realm remembers between searches.
#pragma once

#include <array>
#include <vector>

#include "builtins/regexp.h"
#include "regexp/matcher.h"

namespace loopscope {

// RegExp.prototype is an ordinary object to programs. As each realm has one, it also holds the realm's state.
class RegExpRealm final : public Object {
 public:
  static RegExpRealm& of(Vm& vm) { return *static_cast<RegExpRealm*>(vm.prototype_of(kRegExp)); }

  using Object::Object;
  void trace(Marker& marker) override;

  // The shape of a RegExp that has only its `lastIndex`.
  Shape* plain_shape(Vm& vm);
  // Adds `index`, `input` and `groups` to a new array.
  void add_result_fields(Vm& vm, Array* result, const std::array<Value, 3>& values);

  // Of the latest search that matched.
  uint32_t match_start() const { return captures[0]; }
  uint32_t match_end() const { return captures[1]; }
  size_t group_count() const { return captures.size() / 2; }
  // Undefined if the group took no part.
  Value capture(Vm& vm, size_t group) const;
  // The `groups` object of these values, or undefined if there are no names.
  Value name_groups(Vm& vm, const CompiledRegExp* compiled, std::span<const Value> values) const;

  std::vector<int32_t> captures;
  String* subject = nullptr;
  String* input = nullptr;  // `RegExp.input`: the same, unless a program has set it.

  regexp::Matcher matcher;
  // By a hash of the source, so that `new RegExp` in a loop compiles once.
  std::array<CompiledRegExp*, 64> recently_compiled{};

 private:
  Shape* plain_shape_ = nullptr;
  std::array<Shape*, 3> result_shapes_{};
};

// Searches from `start` and, if it finds a match, leaves that in the RegExpRealm. It knows nothing of `lastIndex`.
Result<bool> regexp_search(Vm& vm, const CompiledRegExp* compiled, String* subject, uint32_t start, bool is_sticky);

// https://tc39.es/ecma262/#sec-regexpbuiltinexec, short of making the result.
Result<bool> regexp_advance(Vm& vm, RegExp* regexp, String* subject);

// https://tc39.es/ecma262/#sec-regexpexec
Result<Value> regexp_exec(Vm& vm, Object* regexp, String* subject);
Result<Value> regexp_exec_method(Vm& vm, Arguments args);

// The object as a RegExp if no program could tell whether its methods and getters were really called. Else null.
RegExp* as_unmodified_regexp(Vm& vm, Object* object);

Result<void> set_last_index(Vm& vm, Object* regexp, Value index);
Result<Object*> this_object(Vm& vm, Arguments args);

// The methods under well-known symbols, in regexp_symbols.cpp.
Result<Value> regexp_match_method(Vm& vm, Arguments args);
Result<Value> regexp_match_all_method(Vm& vm, Arguments args);
Result<Value> regexp_search_method(Vm& vm, Arguments args);
Result<Value> regexp_split_method(Vm& vm, Arguments args);

}  // namespace loopscope
