// https://tc39.es/ecma262/#sec-operations-on-iterator-objects
#pragma once

#include "runtime/vm.h"
#include "support/function_ref.h"

namespace loopscope {

// A `name` that ends in one of these is the whole message.
constexpr std::string_view kNoIteratorMethod = " is not iterable (cannot read property Symbol(Symbol.iterator))";
constexpr std::string_view kNoAsyncIterator = "undefined is not a function";

struct IteratorRecord {
  // `get_iterator` walks an untouched array with no iterator object: this is then the array, tagged as internal, and
  // `next` is the index.
  Value iterator;
  Value next;

  static IteratorRecord of_plain_array(Value array) { return {Value::internal(array.as_cell()), Value::integer(0)}; }

  void keep_in(Heap& heap) const {
    heap.keep(iterator);
    heap.keep(next);
  }
  void trace(Marker& marker) const {
    marker.mark(iterator);
    marker.mark(next);
  }
};

Result<IteratorRecord> get_iterator(Vm& vm, Value iterable);
// These three always give a real iterator object.
// `name` is what the message calls a value that is not iterable. If it is empty, the message describes the value.
Result<IteratorRecord> get_real_iterator(Vm& vm, Value iterable, std::string_view name = {});
Result<IteratorRecord> get_iterator_from_method(Vm& vm, Value iterable, Value method);
Result<IteratorRecord> get_iterator_direct(Vm& vm, Object* iterator);
// Wraps a sync iterator if there is no async one. Defined with the async generators.
Result<IteratorRecord> get_async_iterator(Vm& vm, Value iterable, std::string_view name = {});
IteratorRecord create_async_from_sync_iterator(Vm& vm, IteratorRecord sync);

// Throws unless what an iterator's method returned is an object.
Result<void> require_result_object(Vm& vm, Value result);
// The next value, or empty at the end.
Result<Value> iterator_step_value(Vm& vm, IteratorRecord& record);
// The value of what `next` returned, or empty if that says it is done.
Result<Value> value_of_iterator_result(Vm& vm, Value result);
Result<void> iterator_close(Vm& vm, const IteratorRecord& record);
// With an exception pending, which stays pending.
Thrown iterator_close_after_throw(Vm& vm, const IteratorRecord& record);
Object* create_iterator_result(Vm& vm, Value value, bool is_done);

// Closes the iterator if `visit` throws. Each turn has its own RootScope.
Result<void> for_each(Vm& vm, IteratorRecord record, FunctionRef<Result<void>(Value)> visit);
Result<void> for_each(Vm& vm, Value iterable, FunctionRef<Result<void>(Value)> visit);
Result<ValueList*> iterable_to_list(Vm& vm, Value iterable);

// Whether iterating this value would visit its elements in order, with no effect that a program could see.
bool iterates_as_plain_array(Vm& vm, Value value);

// An iterator that loops can step without a call or a result object. Its prototype has
// `method("next", native_iterator_next, 0).with(brand)`.
class NativeIterator : public ExtendsAs<NativeIterator, Object, CellKind::NativeIterator> {
 public:
  enum class Brand : uint8_t { Array, String, RegExpString, Map, Set, Host };

  NativeIterator(Shape* shape, Brand brand) : ExtendsAs(shape), brand(brand) {}
  // The next value, or empty at the end.
  virtual Result<Value> step(Vm& vm) = 0;

  const Brand brand;
};

Result<Value> native_iterator_next(Vm& vm, Arguments args);

// The iterator of a record, if stepping it directly is the same as calling `next`. Else null.
NativeIterator* native_iterator_of(const IteratorRecord& record);

}  // namespace loopscope
