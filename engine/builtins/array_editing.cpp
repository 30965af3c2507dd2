// The methods that rearrange or copy elements, for arrays and typed arrays alike.
#include <algorithm>
#include <cstring>

#include "builtins/array_methods.h"

namespace loopscope {
namespace {

struct IndexRange {
  uint64_t start;
  uint64_t end;

  uint64_t size() const { return end > start ? end - start : 0; }
};

// Reads `start` and `end` from the arguments at `first` and after it.
Result<IndexRange> to_range(Vm& vm, Arguments args, uint32_t first, uint64_t length) {
  const uint64_t start = TRY(to_relative_index(vm, args[first], length, 0));
  return IndexRange{start, TRY(to_relative_index(vm, args[first + 1], length, length))};
}

// Converting the arguments may have shrunk a typed array's buffer. This cuts the range to what is left.
Result<IndexRange> revalidate(Vm& vm, Arguments args, IndexRange range) {
  range.end = std::min<uint64_t>(range.end, TRY(validate_typed_array(vm, args))->length());
  return range;
}

Result<void> fill_typed(Vm& vm, const TypedArray* array, IndexRange range, Value element) {
  if (range.size() == 0) return {};
  const uint32_t size = element_size(array->type);
  const std::span<uint8_t> bytes = array->bytes().subspan(range.start * size, range.size() * size);
  store_element(array->type, bytes.data(), element);
  for (size_t filled = size; filled < bytes.size(); filled *= 2) {
    std::memcpy(&bytes[filled], bytes.data(), std::min(filled, bytes.size() - filled));
  }
  return vm.spend(bytes.size() / 8);
}

// For a typed array or a dense one.
void reverse_stored(const ArrayLike& array) {
  if (array.typed != nullptr) return array.typed->reverse();
  std::ranges::reverse(array.object->elements());
}

}  // namespace

Result<Value> array_copy_within(Vm& vm, Arguments args) {
  const ArrayLike array = TRY(ArrayLike::of_this(vm, args));
  const uint64_t to = TRY(to_relative_index(vm, args[0], array.length, 0));
  const IndexRange from = TRY(to_range(vm, args, 1, array.length));
  uint64_t count = std::min(from.size(), array.length - to);
  if (array.typed != nullptr && count > 0) {
    const uint64_t further = std::max(from.start, to);
    count = TRY(revalidate(vm, args, {further, further + count})).size();
    TRY(copy_typed_elements(vm, array.typed, from.start, count, array.typed, to));
  } else {
    TRY(array.move(vm, from.start, to, count, from.start < to && to < from.start + count));
  }
  return array.object;
}

Result<Value> array_fill(Vm& vm, Arguments args) {
  const ArrayLike array = TRY(ArrayLike::of_this(vm, args));
  const Value value = array.typed != nullptr ? TRY(to_element(vm, array.typed->type, args[0])) : args[0];
  const IndexRange range = TRY(to_range(vm, args, 1, array.length));
  if (array.typed != nullptr) {
    TRY(fill_typed(vm, array.typed, TRY(revalidate(vm, args, range)), value));
  } else if (const Array* dense = array.dense(vm)) {
    std::ranges::fill(dense->elements().subspan(range.start, range.size()), value);
    TRY(vm.spend(range.size() / 2));
  } else {
    for (uint64_t index = range.start; index < range.end; ++index) {
      const RootScope scope(vm.heap);
      TRY(array.set(vm, index, value));
    }
  }
  return array.object;
}

Result<Value> array_reverse(Vm& vm, Arguments args) {
  const ArrayLike array = TRY(ArrayLike::of_this(vm, args));
  if (array.typed != nullptr || array.dense(vm) != nullptr) {
    reverse_stored(array);
    TRY(vm.spend(array.length / 2));
    return array.object;
  }
  for (uint64_t lower = 0; lower < array.length / 2; ++lower) {
    const RootScope scope(vm.heap);
    const uint64_t upper = array.length - 1 - lower;
    const Value lower_value = TRY(array.get_if_present(vm, lower));
    const Value upper_value = TRY(array.get_if_present(vm, upper));
    if (lower_value.is_empty() && upper_value.is_empty()) continue;
    TRY(array.set(vm, lower, upper_value));
    TRY(array.set(vm, upper, lower_value));
  }
  return array.object;
}

Result<Value> array_to_reversed(Vm& vm, Arguments args) {
  const ArrayLike array = TRY(ArrayLike::of_this(vm, args));
  const ArrayLike result = TRY(array.create_builtin(vm, array.length));
  if (array.typed != nullptr || (array.dense(vm) != nullptr && result.dense(vm) != nullptr)) {
    TRY(array.typed != nullptr ? copy_typed_elements(vm, array.typed, 0, array.length, result.typed, 0)
                               : array.copy(vm, 0, array.length, result, 0, ArrayLike::Holes::Fill));
    reverse_stored(result);
    return result.object;
  }
  for (uint64_t index = 0; index < array.length; ++index) {
    const RootScope scope(vm.heap);
    TRY(result.define(vm, index, TRY(array.get(vm, array.length - 1 - index))));
  }
  return result.object;
}

Result<Value> array_slice(Vm& vm, Arguments args) {
  const ArrayLike array = TRY(ArrayLike::of_this(vm, args));
  const IndexRange range = TRY(to_range(vm, args, 0, array.length));
  const ArrayLike result = TRY(array.create_species(vm, range.size()));
  if (array.typed == nullptr) {
    TRY(array.copy(vm, range.start, range.size(), result, 0, ArrayLike::Holes::Keep));
    TRY(result.set_length(vm, range.size()));
  } else if (range.size() > 0) {
    const uint64_t count = TRY(revalidate(vm, args, range)).size();
    TRY(copy_typed_elements(vm, array.typed, range.start, count, result.typed, 0));
  }
  return result.object;
}

Result<Value> array_with(Vm& vm, Arguments args) {
  const ArrayLike array = TRY(ArrayLike::of_this(vm, args));
  const double relative = TRY(to_integer_or_infinity(vm, args[0]));
  const double position = relative < 0 ? relative + static_cast<double>(array.length) : relative;
  const Value value = array.typed != nullptr ? TRY(to_element(vm, array.typed->type, args[1])) : args[1];
  if (position < 0 || position >= static_cast<double>(array.typed != nullptr ? array.typed->length() : array.length)) {
    return vm.throw_range_error(array.typed != nullptr ? "Invalid typed array index" : "Invalid index : {}", relative);
  }
  const uint64_t index = std::min(static_cast<uint64_t>(position), array.length);
  const ArrayLike result = TRY(array.create_builtin(vm, array.length));
  TRY(array.copy(vm, 0, index, result, 0, ArrayLike::Holes::Fill));
  TRY(result.define(vm, index, value));
  const IndexRange rest{index + 1, array.length};
  TRY(array.copy(vm, rest.start, rest.size(), result, rest.start, ArrayLike::Holes::Fill));
  return result.object;
}

}  // namespace loopscope
