// The parts of an object that printing shows, in either host, found without listing every element of a long array.
#pragma once

#include <string>

#include "builtins/collection.h"
#include "runtime/runtime.h"

namespace loopscope {

// The own keys in their usual order. For an array or a typed array, only those that are not indices.
Result<KeyList*> printed_keys(Vm& vm, Object* object, bool includes_hidden);

// The first index from `start` on that is not a hole; else the length.
Result<uint32_t> next_present_index(Vm& vm, Array* array, uint32_t start);

// What a Map or a Set holds, or what one of their iterators has yet to give.
struct CollectionItems {
  ValueList* items = nullptr;  // The first few. Pairs are laid out as key, value, key, value…
  uint32_t count = 0;          // Of them all.
  bool are_pairs = false;

  uint32_t shown() const { return items->size() / (are_pairs ? 2 : 1); }
};
// `items` is null for any other object.
CollectionItems collection_items(Vm& vm, Object* object, double limit);

// For a number, a BigInt, a boolean, a symbol, undefined or null: "-0", "1n", "Symbol(id)".
std::string printed_primitive(Value value);

bool is_arguments_object(const Object* object);
bool inherits_from(Vm& vm, const Object* object, const Builtin& builtin);

}  // namespace loopscope
