// The methods of String.prototype that live outside string.cpp, and what they all share.
#pragma once

#include "builtins/receiver.h"

namespace loopscope {

Result<String*> convert_this_to_string(Vm& vm, Arguments args);
// `this` as a string, as nearly every method starts.
inline Result<String*> this_string(Vm& vm, Arguments args) {
  return args.this_value().is_string() ? args.this_value().as_string() : convert_this_to_string(vm, args);
}

// An integer argument, brought within [0, length].
Result<uint32_t> to_clamped_index(Vm& vm, Value value, uint32_t length, uint32_t if_undefined);

// https://tc39.es/ecma262/#sec-codepointat
char32_t code_point_at(const StringView& text, uint32_t index);

enum class Side : uint8_t { Start, End, Both };
enum class Occurrences : uint8_t { First, All };

// string_search.cpp
Result<Value> string_index_of(Vm& vm, Arguments args);
Result<Value> string_last_index_of(Vm& vm, Arguments args);
Result<Value> string_includes(Vm& vm, Arguments args);
Result<Value> string_has_affix(Vm& vm, Arguments args);  // With a Side.
Result<Value> string_match(Vm& vm, Arguments args);      // With Occurrences.
Result<Value> string_search(Vm& vm, Arguments args);
Result<Value> string_replace(Vm& vm, Arguments args);  // With Occurrences.
Result<Value> string_split(Vm& vm, Arguments args);

// string_transform.cpp
enum class CaseChange : uint8_t { Lower, Upper };
Result<Value> string_change_case(Vm& vm, Arguments args);
Result<Value> string_trim(Vm& vm, Arguments args);  // With a Side.
Result<Value> string_pad(Vm& vm, Arguments args);   // With a Side.
Result<Value> string_repeat(Vm& vm, Arguments args);
Result<Value> string_is_well_formed(Vm& vm, Arguments args);
Result<Value> string_to_well_formed(Vm& vm, Arguments args);
Result<Value> string_wrap_in_html(Vm& vm, Arguments args);

// string_locale.cpp
Result<Value> string_change_locale_case(Vm& vm, Arguments args);  // With a CaseChange.
Result<Value> string_locale_compare(Vm& vm, Arguments args);

}  // namespace loopscope
