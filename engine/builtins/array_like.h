// The object that an array method works on: an array, a typed array, or anything with a length. Each access has a short
// way for elements that are stored densely.
#pragma once

#include "builtins/typed_array.h"
#include "runtime/runtime.h"

namespace loopscope {

// Set in the variant of a native that Array and %TypedArray% share, where it is the method of the latter.
constexpr uint8_t kOnTypedArray = 0x80;

constexpr Member on_typed_array(Member member) { return member.with(member.variant | kOnTypedArray); }
inline bool is_on_typed_array(Arguments args) { return (args.variant() & kOnTypedArray) != 0; }

template <class Operation>
Operation operation_of(Arguments args) {
  return static_cast<Operation>(args.variant() & ~kOnTypedArray);
}

struct ArrayLike {
  // `this`, with its length.
  static Result<ArrayLike> of_this(Vm& vm, Arguments args);
  // The same, for the methods that V8 names when `this` is null or undefined.
  static Result<ArrayLike> of_coercible_this(Vm& vm, Arguments args);
  static Result<ArrayLike> of(Vm& vm, Object* object);

  // A new one for a method to return: by `Symbol.species`, or of the builtin class.
  Result<ArrayLike> create_species(Vm& vm, uint64_t new_length) const;
  Result<ArrayLike> create_builtin(Vm& vm, uint64_t new_length) const;

  // Null unless it is a dense array that still has this length.
  Array* dense(const Vm& vm) const {
    auto* array = object->try_as<Array>();
    return array != nullptr && array->is_dense(vm) && array->elements().size() == length ? array : nullptr;
  }

  [[gnu::always_inline]] Result<Value> get(Vm& vm, uint64_t index) const {
    return is_stored(index) ? object->elements()[index] : get_slowly(vm, index);
  }
  // Empty for a hole. A typed array has none.
  [[gnu::always_inline]] Result<Value> get_if_present(Vm& vm, uint64_t index) const {
    return is_stored(index) ? object->elements()[index] : get_slowly_if_present(vm, index);
  }
  // An empty value deletes the element.
  Result<void> set(Vm& vm, uint64_t index, Value value) const;
  // For a new array, whose setters are not called.
  Result<void> define(Vm& vm, uint64_t index, Value value) const;
  Result<void> set_length(Vm& vm, uint64_t new_length) const;

  // Within this one, in the direction that reads each element before it is overwritten.
  Result<void> move(Vm& vm, uint64_t from, uint64_t to, uint64_t count, bool is_backwards) const;
  enum class Holes : uint8_t { Keep, Fill };
  // Defines them in another one.
  Result<void> copy(Vm& vm, uint64_t from, uint64_t count, const ArrayLike& target, uint64_t to, Holes holes) const;

  void keep_in(Heap& heap) const { heap.keep(object); }

  Object* object;
  uint64_t length;
  TypedArray* typed = nullptr;  // The object, if it is a method of %TypedArray% that is running.

 private:
  [[gnu::always_inline]] bool is_stored(uint64_t index) const {
    return index < object->elements().size() && !object->elements()[index].is_empty();
  }
  Result<Value> get_slowly(Vm& vm, uint64_t index) const;
  Result<Value> get_slowly_if_present(Vm& vm, uint64_t index) const;
};

// What `Array.from` and its kin fill: `new this(…)`, or an array if `this` is not a constructor.
Result<ArrayLike> construct_array_like(Vm& vm, Value constructor, std::optional<uint64_t> length);

// Throws if an array-like would grow past 2^53 - 1.
Result<void> check_safe_length(Vm& vm, uint64_t length);

}  // namespace loopscope
