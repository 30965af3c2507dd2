#include "builtins/array_like.h"

#include <algorithm>
#include <cstring>

#include "builtins/receiver.h"

namespace loopscope {
namespace {

constexpr uint64_t kWorkPerLookup = 20;
constexpr uint64_t kWorkPerQuickAccess = 3;

Array* as_dense(const Vm& vm, Object* object) {
  auto* array = object->try_as<Array>();
  return array != nullptr && array->is_dense(vm) ? array : nullptr;
}

// Writes to a dense array, or just past its end. Says whether it could.
bool try_store(Vm& vm, Object* object, uint64_t index, Value value) {
  Array* array = as_dense(vm, object);
  if (array == nullptr) return false;
  const std::span<Value> elements = array->elements();
  if (index < elements.size()) {
    elements[index] = value;
    return true;
  }
  if (index > elements.size() || value.is_empty()) return false;
  array->push(vm.heap, value);
  return true;
}

Result<ArrayLike> create_array(Vm& vm, uint64_t length) {
  Array* array = TRY(Array::make_with_length(vm, static_cast<double>(length)));
  TRY(vm.spend(array->elements().size()));
  return ArrayLike{array, length};
}

bool is_foreign_array_constructor(Vm& vm, Value value) {
  const auto* native = value.try_as<NativeFunction>();
  return native != nullptr && native->native == kArray.constructor && native->realm != vm.realm;
}

}  // namespace

Result<ArrayLike> ArrayLike::of(Vm& vm, Object* object) {
  return ArrayLike{object, TRY(length_of_array_like(vm, object))};
}

Result<ArrayLike> ArrayLike::of_this(Vm& vm, Arguments args) {
  if (is_on_typed_array(args)) {
    TypedArray* array = TRY(validate_typed_array(vm, args));
    return ArrayLike{array, array->length(), array};
  }
  if (auto* array = args.this_value().try_as<Array>()) return ArrayLike{array, array->length()};
  return of(vm, TRY(to_object(vm, args.this_value())));
}

Result<ArrayLike> ArrayLike::of_coercible_this(Vm& vm, Arguments args) {
  if (!is_on_typed_array(args)) TRY(require_coercible_this(vm, args));
  return of_this(vm, args);
}

// https://tc39.es/ecma262/#sec-arrayspeciescreate
Result<ArrayLike> ArrayLike::create_species(Vm& vm, uint64_t new_length) const {
  if (typed != nullptr) {
    TypedArray* array = TRY(create_typed_species(vm, typed, {Value::number(new_length)}));
    return ArrayLike{array, new_length, array};
  }
  const bool is_ordinary = object->shape() == vm.realm->array_shape && vm.is_intact(kArray);
  if (is_ordinary || !TRY(is_array(vm, object))) return create_array(vm, new_length);
  Value species = TRY(loopscope::get(vm, object, vm.names.constructor));
  if (is_foreign_array_constructor(vm, species)) return create_array(vm, new_length);
  if (species.is_object()) {
    species = TRY(loopscope::get(vm, species, vm.symbols.species));
    if (species.is_null()) species = Value::undefined();
  }
  if (!species.is_undefined() && !is_constructor(species)) {
    return vm.throw_type_error("object.constructor[Symbol.species] is not a constructor");
  }
  return construct_array_like(vm, species, new_length);
}

Result<ArrayLike> ArrayLike::create_builtin(Vm& vm, uint64_t new_length) const {
  if (typed == nullptr) return create_array(vm, new_length);
  TypedArray* array = TRY(TypedArray::make(vm, typed->type, static_cast<double>(new_length)));
  return ArrayLike{array, new_length, array};
}

Result<Value> ArrayLike::get_slowly(Vm& vm, uint64_t index) const {
  const bool is_quick = typed != nullptr || as_dense(vm, object) != nullptr;
  TRY(vm.spend(is_quick ? kWorkPerQuickAccess : kWorkPerLookup));
  if (!is_quick) return get_index(vm, object, index);
  return typed != nullptr ? typed->at(vm, index) : Value::undefined();
}

Result<Value> ArrayLike::get_slowly_if_present(Vm& vm, uint64_t index) const {
  if (typed != nullptr) return get_slowly(vm, index);
  if (as_dense(vm, object) != nullptr) return Value::empty();
  TRY(vm.spend(kWorkPerLookup));
  const PropertyKey key = vm.index_key(index);
  return TRY(object->has_property(vm, key)) ? loopscope::get(vm, object, key) : Value::empty();
}

Result<void> ArrayLike::set(Vm& vm, uint64_t index, Value value) const {
  if (try_store(vm, object, index, value)) return vm.spend(kWorkPerQuickAccess);
  if (typed != nullptr) return typed->put(vm, index, value);
  const PropertyKey key = vm.index_key(index);
  TRY(value.is_empty() ? delete_property(vm, object, key) : loopscope::set(vm, object, key, value));
  return vm.spend(kWorkPerLookup);
}

Result<void> ArrayLike::define(Vm& vm, uint64_t index, Value value) const {
  if (try_store(vm, object, index, value)) return vm.spend(kWorkPerQuickAccess);
  if (typed != nullptr) return typed->put(vm, index, value);
  TRY(create_data_property(vm, object, vm.index_key(index), value));
  return vm.spend(kWorkPerLookup);
}

Result<void> ArrayLike::set_length(Vm& vm, uint64_t new_length) const {
  if (typed != nullptr) return {};
  Array* array = as_dense(vm, object);
  if (array == nullptr || new_length > array->length()) {
    return loopscope::set(vm, object, vm.names.length, Value::number(new_length));
  }
  array->resize(vm.heap, static_cast<uint32_t>(new_length));
  return {};
}

Result<void> ArrayLike::move(Vm& vm, uint64_t from, uint64_t to, uint64_t count, bool is_backwards) const {
  const Array* array = as_dense(vm, object);
  if (array != nullptr && count > 0 && std::max(from, to) + count <= array->length()) {
    Value* elements = array->elements().data();
    std::memmove(static_cast<void*>(elements + to), elements + from, count * sizeof(Value));
    return vm.spend(count / 4);
  }
  for (uint64_t moved = 0; moved < count; ++moved) {
    const RootScope scope(vm.heap);
    const uint64_t offset = is_backwards ? count - 1 - moved : moved;
    TRY(set(vm, to + offset, TRY(get_if_present(vm, from + offset))));
  }
  return {};
}

Result<void> ArrayLike::copy(Vm& vm, uint64_t from, uint64_t count, const ArrayLike& target, uint64_t to,
                             Holes holes) const {
  const Array* source = as_dense(vm, object);
  Array* destination = as_dense(vm, target.object);
  if (source != nullptr && destination != nullptr && from + count <= source->length() && to <= destination->length()) {
    if (to + count > destination->length()) destination->resize(vm.heap, static_cast<uint32_t>(to + count));
    Value* next = destination->elements().data() + to;
    for (const Value value : source->elements().subspan(from, count)) {
      if (!value.is_empty()) [[likely]] {
        *next = value;
      } else if (holes == Holes::Fill) {
        *next = Value::undefined();
      }
      ++next;
    }
    return vm.spend(count);
  }
  for (uint64_t offset = 0; offset < count; ++offset) {
    const RootScope scope(vm.heap);
    const Value value = TRY(holes == Holes::Fill ? get(vm, from + offset) : get_if_present(vm, from + offset));
    if (!value.is_empty()) TRY(target.define(vm, to + offset, value));
  }
  return {};
}

Result<ArrayLike> construct_array_like(Vm& vm, Value constructor, std::optional<uint64_t> length) {
  if (!is_constructor(constructor) || constructor == vm.constructor_of(kArray)) {
    return create_array(vm, length.value_or(0));
  }
  const Value argument = Value::number(length.value_or(0));
  return ArrayLike{TRY(construct(vm, constructor, std::span(&argument, length ? 1 : 0))), length.value_or(0)};
}

Result<void> check_safe_length(Vm& vm, uint64_t length) {
  return length > static_cast<uint64_t>(kMaxSafeInteger) ? vm.throw_type_error("Invalid array length") : Result<void>();
}

}  // namespace loopscope
