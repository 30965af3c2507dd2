// The array methods that read the elements one after another.
#include <algorithm>
#include <charconv>
#include <cmath>

#include "builtins/array_methods.h"
#include "builtins/object.h"

namespace loopscope {
namespace {

constexpr uint64_t kWorkPerTurn = 4;

// What `includes`, `indexOf` and `lastIndexOf` look for.
struct Needle {
  [[gnu::always_inline]] bool matches(Vm& vm, Value element) const {
    if (value.is_number()) {
      if (!element.is_number()) return false;
      return element.as_number() == value.as_number() ||
             (is_includes && std::isnan(element.as_number()) && std::isnan(value.as_number()));
    }
    if (element == value) return true;
    if (element.is_empty()) return is_includes && value.is_undefined();
    return !value.has_identity() && is_strictly_equal(vm, element, value);
  }

  Value value;
  bool is_includes;  // It finds NaN, and takes a hole for undefined.
};

// Whether the elements that match are just those with the needle's bits. Floats have two zeros, and many NaNs.
bool can_compare_bits(const ArrayLike& array, Value needle) {
  const TypedArray* typed = array.typed;
  if (typed == nullptr || typed->length() < array.length || holds_bigints(typed->type)) return false;
  return needle.is_number() && (!holds_floats(typed->type) || to_boolean(needle));
}

// Looks at `count` elements from `index` on. Gives -1 if none matches.
Result<int64_t> find_needle(Vm& vm, const ArrayLike& array, Needle needle, int64_t index, int64_t count, int step) {
  const int64_t end = index + (count * step);
  if (const Array* dense = array.dense(vm)) {
    // Comparing long strings is work too, so a safepoint comes after every few.
    constexpr int64_t kBatch = 32;
    const Value* elements = dense->elements().data();
    for (int64_t done = 0; done < count; ++done, index += step) {
      if (done % kBatch == 0) TRY(vm.spend(kBatch));
      if (needle.matches(vm, elements[index])) return index;
    }
    return -1;
  }
  if (can_compare_bits(array, needle.value)) {
    const int64_t found = array.typed->find_number(vm, needle.value, index, count, step);
    TRY(vm.spend(found < 0 ? count : std::abs(found - index)));
    return found;
  }
  for (; index != end; index += step) {
    const RootScope scope(vm.heap);
    TRY(vm.spend(kWorkPerTurn));
    const auto position = static_cast<uint64_t>(index);
    if (!needle.is_includes && array.typed != nullptr && position >= array.typed->length()) continue;
    const Value element = TRY(needle.is_includes ? array.get(vm, position) : array.get_if_present(vm, position));
    if (needle.matches(vm, element)) return index;
  }
  return -1;
}

Result<Value> join_elements(Vm& vm, const ArrayLike& array, String* separator, Arguments args) {
  constexpr uint64_t kWorkPerElement = 15;
  constexpr size_t kBytesPerCheck = 1 << 20;
  const bool is_locale = operation_of<Join>(args) == Join::Locale;
  if (static_cast<double>(array.length - 1) * separator->length() > String::kMaxLength) {
    return vm.throw_range_error("Invalid string length");
  }
  StringBuilder text(vm);
  for (uint64_t index = 0; index < array.length && !text.is_too_long(); ++index) {
    const RootScope scope(vm.heap);
    const size_t length_before = text.length();
    if (index > 0) separator->length() == 1 ? text.append(separator->view(vm)[0]) : text.append(separator);
    Value element = TRY(array.get(vm, index));
    if (element.is_int32() && !is_locale) {
      std::array<char, 11> digits{};
      text.append_ascii(
          {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), element.as_int32()).ptr});
    } else if (!element.is_nullish()) {
      if (is_locale) element = TRY(invoke(vm, element, vm.key("toLocaleString"), {args[0], args[1]}));
      text.append(TRY(to_string(vm, element)));
    }
    TRY(vm.spend(kWorkPerElement + ((text.length() - length_before) / 4)));
    if (text.length() / kBytesPerCheck != length_before / kBytesPerCheck)
      TRY(vm.reserve_memory(static_cast<double>(text.length())));
  }
  return text.build();
}

}  // namespace

Result<Value> array_at(Vm& vm, Arguments args) {
  const ArrayLike array = TRY(ArrayLike::of_this(vm, args));
  const auto length = static_cast<double>(array.length);
  double index = TRY(to_integer_or_infinity(vm, args[0]));
  if (index < 0) index += length;
  return index >= 0 && index < length ? array.get(vm, static_cast<uint64_t>(index)) : Value::undefined();
}

Result<Value> array_search(Vm& vm, Arguments args) {
  const auto search = operation_of<Search>(args);
  const Needle needle{args[0], search == Search::Includes};
  const ArrayLike array =
      TRY(search == Search::IndexOf ? ArrayLike::of_coercible_this(vm, args) : ArrayLike::of_this(vm, args));
  const auto length = static_cast<int64_t>(array.length);
  int64_t found = -1;
  if (length > 0 && search != Search::LastIndexOf) {
    const auto start = static_cast<int64_t>(TRY(to_relative_index(vm, args[1], array.length, 0)));
    found = TRY(find_needle(vm, array, needle, start, length - start, 1));
  } else if (length > 0) {
    const auto last = static_cast<double>(length - 1);
    const double from = args.size() > 1 ? TRY(to_integer_or_infinity(vm, args[1])) : last;
    const auto start = static_cast<int64_t>(std::clamp(from < 0 ? from + last + 1 : from, -1.0, last));
    found = TRY(find_needle(vm, array, needle, start, start + 1, -1));
  }
  return needle.is_includes ? Value::boolean(found >= 0) : Value::number(found);
}

Result<Value> array_join(Vm& vm, Arguments args) {
  const ArrayLike array = TRY(ArrayLike::of_this(vm, args));
  const bool has_separator = operation_of<Join>(args) == Join::Plain && !args[0].is_undefined();
  String* separator = has_separator ? TRY(to_string(vm, args[0])) : String::from_unit(vm, u',');
  std::vector<Object*>& open = vm.objects_being_joined;
  if (array.length == 0 || std::ranges::find(open, array.object) != open.end()) return vm.names.empty.as_string();
  TRY(vm.spend(100 + open.size()));
  open.push_back(array.object);
  const Result<Value> text = join_elements(vm, array, separator, args);
  open.pop_back();
  return text;
}

Result<Value> array_to_string(Vm& vm, Arguments args) {
  Object* object = TRY(to_object(vm, args.this_value()));
  const Value join = TRY(get(vm, object, vm.key("join")));
  return is_callable(join) ? call(vm, join, object) : object_to_string(vm, args);
}

}  // namespace loopscope
