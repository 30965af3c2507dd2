// The methods that Array.prototype and %TypedArray%.prototype have in common. See `on_typed_array` in array_like.h.
#pragma once

#include "builtins/array_iterator.h"
#include "builtins/array_like.h"

namespace loopscope {

// Variants: which method a native stands for.
enum class Direction : uint8_t { Forwards, Backwards };
enum class Visit : uint8_t { ForEach, Every, Some, Map, Filter };
enum class Find : uint8_t { First, FirstIndex, Last, LastIndex };
enum class Search : uint8_t { Includes, IndexOf, LastIndexOf };
enum class Join : uint8_t { Plain, Locale };
enum class Sort : uint8_t { InPlace, Copy };

// In array_callbacks.cpp.
Result<Value> array_visit(Vm& vm, Arguments args);
Result<Value> array_find(Vm& vm, Arguments args);
Result<Value> array_reduce(Vm& vm, Arguments args);

// In array_traversal.cpp.
Result<Value> array_at(Vm& vm, Arguments args);
Result<Value> array_search(Vm& vm, Arguments args);
Result<Value> array_join(Vm& vm, Arguments args);
Result<Value> array_to_string(Vm& vm, Arguments args);

// In array_editing.cpp.
Result<Value> array_copy_within(Vm& vm, Arguments args);
Result<Value> array_fill(Vm& vm, Arguments args);
Result<Value> array_reverse(Vm& vm, Arguments args);
Result<Value> array_to_reversed(Vm& vm, Arguments args);
Result<Value> array_slice(Vm& vm, Arguments args);
Result<Value> array_with(Vm& vm, Arguments args);

Result<Value> array_iterate(Vm& vm, Arguments args);  // In array_iterator.cpp.
Result<Value> array_sort(Vm& vm, Arguments args);     // In array_sort.cpp.

// Only Array has this one, in array_from_async.cpp.
Result<Value> array_from_async(Vm& vm, Arguments args);

}  // namespace loopscope
