// https://tc39.es/ecma262/#sec-sortindexedproperties
#include <algorithm>
#include <bit>
#include <cmath>
#include <vector>

#include "builtins/array_methods.h"
#include "builtins/tim_sort.h"
#include "support/merge_sort.h"

namespace loopscope {
namespace {

constexpr uint64_t kWorkPerComparison = 10;

// Whether one natural number's decimal digits come before another's.
bool has_lesser_digits(uint64_t left, uint64_t right) {
  const bool is_smaller = left < right;
  if (left == 0 || right == 0) return is_smaller;
  uint64_t& shorter = is_smaller ? left : right;
  for (uint64_t power = 10; power <= std::max(left, right); power *= 10) {
    if (shorter < power) shorter *= 10;
  }
  return left == right ? is_smaller : left < right;
}

bool is_natural(Value value) { return value.is_int32() && value.as_int32() >= 0; }

Result<bool> is_less_text(Vm& vm, String* left, String* right) {
  TRY(vm.spend(kWorkPerComparison + (std::min(left->length(), right->length()) / 4)));
  return left->view(vm).compare(right->view(vm)) < 0;
}

// The default order. Only an object can tell how often it is converted, so other values are converted once.
Result<void> sort_as_text(Vm& vm, const ValueList* list) {
  const std::span<Value> items = list->items();
  if (std::ranges::all_of(items, is_natural)) {
    return tim_sort(vm, items, [&](Value left, Value right) -> Result<bool> {
      TRY(vm.spend(kWorkPerComparison));
      return has_lesser_digits(static_cast<uint64_t>(left.as_int32()), static_cast<uint64_t>(right.as_int32()));
    });
  }
  if (std::ranges::all_of(items, &Value::is_string)) {
    return tim_sort(vm, items,
                    [&](Value left, Value right) { return is_less_text(vm, left.as_string(), right.as_string()); });
  }

  // What is sorted here is the positions.
  const Array* originals = Array::make(vm, items);
  const std::span<Value> texts = Array::make(vm, items)->elements();
  for (uint32_t index = 0; index < items.size(); ++index) items[index] = Value::number(index);
  const auto text_at = [&](Value position) -> Result<String*> {
    Value& known = texts[static_cast<size_t>(position.as_int32())];
    String* text = TRY(to_string(vm, known));
    if (!known.is_object()) known = text;
    return text;
  };
  TRY(tim_sort(vm, items, [&](Value left, Value right) -> Result<bool> {
    const RootScope scope(vm.heap);
    String* left_text = TRY(text_at(left));
    return is_less_text(vm, left_text, TRY(text_at(right)));
  }));
  for (Value& item : items) item = originals->elements()[static_cast<size_t>(item.as_int32())];
  return {};
}

// Turns the bits of elements into natural numbers that have their order, and back. NaN comes last, and -0 before 0.
class SortKeys {
 public:
  explicit SortKeys(ElementType type) : is_float_(holds_floats(type)) {
    const uint64_t top_bit = uint64_t{1} << ((8 * element_size(type)) - 1);
    const bool is_signed = type == ElementType::Int8 || type == ElementType::Int16 || type == ElementType::Int32 ||
                           type == ElementType::BigInt64;
    if (is_signed || is_float_) sign_ = top_bit;
    if (is_float_) store_element(type, reinterpret_cast<uint8_t*>(&infinity_), Value::number(HUGE_VAL));
  }

  uint64_t key_of(uint64_t bits) const {
    if (!is_float_) return bits ^ sign_;
    const bool is_negative = (bits & sign_) != 0 && (bits ^ sign_) <= infinity_;
    return is_negative ? ~bits & (sign_ - 1) : bits | sign_;
  }

  uint64_t bits_of(uint64_t key) const { return is_float_ && (key & sign_) == 0 ? ~key : key ^ sign_; }

 private:
  bool is_float_;
  uint64_t sign_ = 0;
  uint64_t infinity_ = 0;
};

// The default order of a typed array, which no program can watch.
Result<void> sort_as_numbers(Vm& vm, const TypedArray& array) {
  const size_t count = array.length();
  TRY(vm.reserve_memory(2.0 * sizeof(uint64_t) * static_cast<double>(count)));
  TRY(vm.spend(uint64_t{count} * std::bit_width(count) * kWorkPerComparison));
  const SortKeys order(array.type);
  std::vector<uint64_t> keys(count);
  array.visit_bits([&](const auto* elements) {
    for (uint64_t& key : keys) key = order.key_of(*elements++);
  });
  merge_sort(std::span(keys));
  array.visit_bits([&]<class Bits>(Bits* elements) {
    for (const uint64_t key : keys) *elements++ = static_cast<Bits>(order.bits_of(key));
  });
  return {};
}

// The plain top-down sort that V8 gives a typed array's comparator. `spare` starts as a copy of `items`.
Result<void> sort_top_down(Vm& vm, std::span<Value> items, std::span<Value> spare, IsLess is_greater) {
  if (items.size() < 2) return {};
  const size_t middle = items.size() / 2;
  TRY(sort_top_down(vm, spare.first(middle), items.first(middle), is_greater));
  TRY(sort_top_down(vm, spare.subspan(middle), items.subspan(middle), is_greater));
  size_t left = 0;
  size_t right = middle;
  for (Value& item : items) {
    const bool takes_right = left == middle || (right < spare.size() && TRY(is_greater(spare[left], spare[right])));
    item = spare[takes_right ? right++ : left++];
  }
  return {};
}

Result<void> sort_list(Vm& vm, ValueList* list, Value comparator, bool is_typed) {
  if (comparator.is_undefined()) return sort_as_text(vm, list);
  const auto compare_pair = [&](Value left, Value right) -> Result<bool> {
    const RootScope scope(vm.heap);
    TRY(vm.spend(kWorkPerComparison));
    const double order = TRY(to_number(vm, TRY(call(vm, comparator, Value::undefined(), {left, right}))));
    return is_typed ? order > 0 : order < 0;
  };
  if (!is_typed) return tim_sort(vm, list->items(), compare_pair);
  return sort_top_down(vm, list->items(), Array::make(vm, list->items())->elements(), compare_pair);
}

}  // namespace

Result<Value> array_sort(Vm& vm, Arguments args) {
  if (!args[0].is_undefined() && !is_callable(args[0])) {
    return vm.throw_type_error("The comparison function must be either a function or undefined: {}", args[0]);
  }
  const bool is_copy = operation_of<Sort>(args) == Sort::Copy;
  const ArrayLike array = TRY(ArrayLike::of_this(vm, args));
  const ArrayLike result = is_copy ? TRY(array.create_builtin(vm, array.length)) : array;
  if (array.typed != nullptr && args[0].is_undefined()) {
    if (is_copy) TRY(copy_typed_elements(vm, array.typed, 0, array.length, result.typed, 0));
    TRY(sort_as_numbers(vm, *result.typed));
    return result.object;
  }

  auto* list = vm.make<ValueList>();
  list->reserve(vm.heap, static_cast<uint32_t>(array.object->elements().size()));
  uint64_t present_count = 0;
  for (uint64_t index = 0; index < array.length; ++index) {
    const RootScope scope(vm.heap);
    const Value element = TRY(is_copy ? array.get(vm, index) : array.get_if_present(vm, index));
    if (element.is_empty()) continue;
    ++present_count;
    if (!element.is_undefined()) list->push(vm.heap, element);
  }
  TRY(sort_list(vm, list, args[0], array.typed != nullptr));

  // After the sorted values come those that are undefined, and then the holes.
  for (uint64_t index = 0; index < array.length; ++index) {
    const RootScope scope(vm.heap);
    const Value rest = index < present_count ? Value::undefined() : Value::empty();
    const Value value = index < list->size() ? list->at(static_cast<uint32_t>(index)) : rest;
    TRY(is_copy ? result.define(vm, index, value) : result.set(vm, index, value));
  }
  return result.object;
}

}  // namespace loopscope
