#include "vm/loop_support.h"

#include <algorithm>
#include <unordered_set>

#include "runtime/runtime.h"

namespace loopscope {
namespace {

enum ForInRegister : uint8_t { kSubject, kKeys, kPosition };

Result<IteratorRecord> iterate_last_argument(Vm& vm, Value iterable) {
  if (iterable.is_nullish()) {
    return vm.throw_type_error("{} is not iterable (cannot read property {})", vm.stack.top->operand_name(), iterable);
  }
  const Value method = TRY(get(vm, iterable, vm.symbols.iterator));
  if (is_callable(method)) return get_iterator_from_method(vm, iterable, method);
  return vm.throw_type_error("Spread syntax requires ...iterable[Symbol.iterator] to be a function");
}

// Whether it, or anything that it inherits from, could add a key to a for-in loop.
bool may_have_enumerable_keys(Vm& vm, const Object* object) {
  const auto is_enumerable = [](const ShapeEntry& entry) { return (entry.attributes & kEnumerable) != 0; };
  for (; object != nullptr; object = walk_to_prototype(vm, object)) {
    if (object->is_exotic() || !object->elements().empty() ||
        std::ranges::any_of(object->shape()->entries(), is_enumerable))
      return true;
  }
  return false;
}

// https://tc39.es/ecma262/#sec-enumerate-object-properties
Result<KeyList*> enumerate(Vm& vm, Object* object) {
  if (!object->has_exotic_names() && !may_have_enumerable_keys(vm, object->prototype()))
    return enumerable_own_keys(vm, object);
  constexpr uint64_t kWorkPerKey = 50;
  auto* keys = vm.make<KeyList>();
  std::unordered_set<uint64_t> seen;
  const Object* subject = object;
  for (; may_have_enumerable_keys(vm, object); object = TRY(object->get_prototype_of(vm))) {
    const KeyList* own = TRY(object->own_keys(vm));
    TRY(vm.spend(kWorkPerKey * (own->size() + 1)));
    for (const PropertyKey key : *own) {
      // V8 asks a proxy about each key only when its turn comes.
      const bool is_deferred = object == subject && object->kind() == CellKind::Proxy;
      PropertyDescriptor descriptor{.enumerable = true};
      if (key.is_symbol() || (!is_deferred && !TRY(object->get_own_property(vm, key, descriptor)))) continue;
      if (seen.insert(key.raw().bits()).second && descriptor.is_enumerable()) keys->push(vm.heap, key);
    }
  }
  return keys;
}

// A key that has been deleted meanwhile is skipped.
Result<bool> is_still_listed(Vm& vm, Object* object, PropertyKey key) {
  while (object->kind() == CellKind::Proxy) {
    PropertyDescriptor descriptor;
    if (TRY(object->get_own_property(vm, key, descriptor))) return descriptor.is_enumerable();
    object = TRY(object->get_prototype_of(vm));
    if (object == nullptr) return false;
  }
  return object->has_exotic_names() ? true : object->has_property(vm, key);
}

}  // namespace

Result<IteratorRecord> get_iterator_for_instruction(Vm& vm, Value iterable) {
  if (iterates_as_plain_array(vm, iterable)) return IteratorRecord::of_plain_array(iterable);
  return get_real_iterator(vm, iterable, vm.stack.top->operand_name());
}

Result<Value> destructure_next(Vm& vm, IteratorRecord& record) {
  if (record.iterator.is_empty()) return Value::undefined();
  const Result<Value> next = iterator_step_value(vm, record);
  if (next.threw() || next.value().is_empty()) record.iterator = Value::empty();
  return next.value().is_empty() ? Value::undefined() : next;
}

Result<Value> destructure_rest(Vm& vm, IteratorRecord& record) {
  Array* rest = Array::make(vm);
  for (;;) {
    const RootScope scope(vm.heap);
    const Value item = TRY(destructure_next(vm, record));
    if (record.iterator.is_empty()) return rest;
    rest->push(vm.heap, item);
  }
}

Result<void> append_spread(Vm& vm, Array* array, Value iterable, bool is_for_call) {
  if (iterates_as_plain_array(vm, iterable) && iterable.as<Array>()->is_dense(vm)) {
    const size_t count = array->length() + iterable.as<Array>()->elements().size();
    TRY(vm.reserve_memory(static_cast<double>(count) * sizeof(Value)));
    array->reserve_elements(vm.heap, static_cast<uint32_t>(count));
    for (const Value item : iterable.as<Array>()->elements())
      array->push(vm.heap, item.is_empty() ? Value::undefined() : item);
    return {};
  }
  return for_each(vm,
                  TRY(is_for_call ? iterate_last_argument(vm, iterable) : get_iterator_for_instruction(vm, iterable)),
                  [&](Value item) -> Result<void> {
                    array->push(vm.heap, item);
                    return {};
                  });
}

Result<void> begin_for_in(Vm& vm, Value* state, Value subject) {
  state[kSubject] = subject.is_nullish() ? Object::make(vm, nullptr) : TRY(to_object(vm, subject));
  state[kKeys] = Value::internal(TRY(enumerate(vm, state[kSubject].as_object())));
  state[kPosition] = Value::integer(0);
  return {};
}

Result<Value> next_for_in(Vm& vm, Value* state) {
  const auto* keys = state[kKeys].as<KeyList>();
  Object* subject = state[kSubject].as_object();
  for (auto position = static_cast<uint32_t>(state[kPosition].as_int32()); position < keys->size();) {
    const PropertyKey key = keys->at(position++);
    state[kPosition] = Value::number(position);
    if (TRY(is_still_listed(vm, subject, key))) return key.to_value(vm);
  }
  return Value::empty();
}

}  // namespace loopscope
