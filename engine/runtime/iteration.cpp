#include "runtime/iteration.h"

#include "runtime/conversions.h"
#include "runtime/operations.h"

namespace loopscope {
namespace {

constexpr uint64_t kWorkPerStep = 8;

Result<Value> step_plain_array(Vm& vm, IteratorRecord& record) {
  auto* array = record.iterator.as<Array>();
  const auto index = static_cast<uint32_t>(record.next.as_int32());
  if (index >= array->length()) return Value::empty();
  record.next = Value::integer(static_cast<int32_t>(index + 1));
  return get_index(vm, array, index);
}

}  // namespace

Result<void> require_result_object(Vm& vm, Value result) {
  return result.is_object() ? Result<void>() : vm.throw_type_error("Iterator result {} is not an object", result);
}

bool iterates_as_plain_array(Vm& vm, Value value) {
  if (!value.is_object() || !value.as_object()->is<Array>()) return false;
  Object* array = value.as_object();
  if (array->shape() != vm.realm->array_shape || !array->prototype()->is_intact()) {
    const Value method = array->peek(vm, vm.symbols.iterator);
    if (!is_native(method, array_values) || method.as<NativeFunction>()->realm != vm.realm) return false;
  }
  Object* prototype = vm.prototype_of(kArrayIterator);
  if (!prototype->is_intact()) return false;
  const Object* parent = prototype->prototype();
  return (parent->is_intact() && parent->prototype()->is_intact()) ||
         prototype->peek(vm, vm.names.return_).is_undefined();
}

Result<IteratorRecord> get_iterator(Vm& vm, Value iterable) {
  if (iterates_as_plain_array(vm, iterable)) return IteratorRecord::of_plain_array(iterable);
  return get_real_iterator(vm, iterable);
}

Result<IteratorRecord> get_real_iterator(Vm& vm, Value iterable, std::string_view name) {
  const Value method = iterable.is_nullish() ? iterable : TRY(get(vm, iterable, vm.symbols.iterator));
  if (is_callable(method)) return get_iterator_from_method(vm, iterable, method);
  if (name.empty()) return vm.throw_type_error("{}{}", describe_with_type(vm, iterable), kNoIteratorMethod);
  return vm.throw_type_error(name.ends_with(kNoIteratorMethod) ? "{}" : "{} is not iterable", name);
}

Result<IteratorRecord> get_iterator_from_method(Vm& vm, Value iterable, Value method) {
  const Value iterator = TRY(call(vm, method, iterable));
  if (!iterator.is_object()) return vm.throw_type_error("Result of the Symbol.iterator method is not an object");
  return get_iterator_direct(vm, iterator.as_object());
}

Result<IteratorRecord> get_iterator_direct(Vm& vm, Object* iterator) {
  return IteratorRecord{iterator, TRY(get(vm, iterator, vm.names.next))};
}

NativeIterator* native_iterator_of(const IteratorRecord& record) {
  auto* iterator = record.iterator.try_as<NativeIterator>();
  if (iterator == nullptr || !is_native(record.next, native_iterator_next)) return nullptr;
  return record.next.as<NativeFunction>()->variant == static_cast<uint8_t>(iterator->brand) ? iterator : nullptr;
}

Result<Value> value_of_iterator_result(Vm& vm, Value result) {
  if (result.is_object() && result.as_object()->shape() == vm.realm->iterator_result_shape) {
    const Value* slots = result.as_object()->slots();
    return to_boolean(slots[1]) ? Value::empty() : slots[0];
  }
  TRY(require_result_object(vm, result));
  if (to_boolean(TRY(get(vm, result, vm.names.done)))) return Value::empty();
  return get(vm, result, vm.names.value);
}

Result<Value> iterator_step_value(Vm& vm, IteratorRecord& record) {
  TRY(vm.spend(kWorkPerStep));
  if (record.iterator.is_internal()) return step_plain_array(vm, record);
  if (NativeIterator* iterator = native_iterator_of(record)) return iterator->step(vm);
  return value_of_iterator_result(vm, TRY(call(vm, record.next, record.iterator)));
}

Result<void> iterator_close(Vm& vm, const IteratorRecord& record) {
  if (record.iterator.is_internal()) return {};
  const Value method = TRY(get_method(vm, record.iterator, vm.names.return_));
  if (method.is_undefined()) return {};
  return require_result_object(vm, TRY(call(vm, method, record.iterator)));
}

Thrown iterator_close_after_throw(Vm& vm, const IteratorRecord& record) {
  const Value exception = TRY(vm.catch_exception());
  if (iterator_close(vm, record).threw()) TRY(vm.catch_exception());
  return vm.rethrow(exception);
}

Object* create_iterator_result(Vm& vm, Value value, bool is_done) {
  Object* result = Object::make_with_room(vm.heap, vm.realm->iterator_result_shape, 2);
  result->slots()[0] = value;
  result->slots()[1] = Value::boolean(is_done);
  return vm.heap.keep(result);
}

Result<void> for_each(Vm& vm, IteratorRecord record, FunctionRef<Result<void>(Value)> visit) {
  record.keep_in(vm.heap);
  for (;;) {
    const RootScope scope(vm.heap);
    const Value value = TRY(iterator_step_value(vm, record));
    if (value.is_empty()) return {};
    if (visit(value).threw()) return iterator_close_after_throw(vm, record);
  }
}

Result<void> for_each(Vm& vm, Value iterable, FunctionRef<Result<void>(Value)> visit) {
  return for_each(vm, TRY(get_iterator(vm, iterable)), visit);
}

Result<ValueList*> iterable_to_list(Vm& vm, Value iterable) {
  auto* list = vm.make<ValueList>();
  TRY(for_each(vm, iterable, [&](Value value) -> Result<void> {
    list->push(vm.heap, value);
    return {};
  }));
  return list;
}

Result<Value> native_iterator_next(Vm& vm, Arguments args) {
  auto* iterator = args.this_value().try_as<NativeIterator>();
  if (iterator == nullptr || static_cast<uint8_t>(iterator->brand) != args.variant()) {
    return throw_incompatible_receiver(vm, args);
  }
  const Value value = TRY(iterator->step(vm));
  return create_iterator_result(vm, value.is_empty() ? Value::undefined() : value, value.is_empty());
}

}  // namespace loopscope
