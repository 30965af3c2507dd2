// What the instructions for loops, spreads and destructuring do.
#pragma once

#include "runtime/iteration.h"

namespace loopscope {

// The two registers of an iterator. In a destructuring, the first is empty once the iterator is done or has thrown.
inline IteratorRecord& record_at(Value& first_register) { return reinterpret_cast<IteratorRecord&>(first_register); }

// Steps a plain array that has an element there. Empty in every other case.
[[gnu::always_inline]] inline Value next_of_plain_array(IteratorRecord& record) {
  if (!record.iterator.is_internal()) return Value::empty();
  const std::span<Value> elements = record.iterator.as<Array>()->elements();
  const int32_t index = record.next.as_int32();
  if (static_cast<uint32_t>(index) >= elements.size()) return Value::empty();
  const Value element = elements[static_cast<uint32_t>(index)];
  if (!element.is_empty()) record.next = Value::integer(index + 1);
  return element;
}

// Its error names the iterable as the running instruction does.
Result<IteratorRecord> get_iterator_for_instruction(Vm& vm, Value iterable);
// Undefined at the end.
Result<Value> destructure_next(Vm& vm, IteratorRecord& record);
Result<Value> destructure_rest(Vm& vm, IteratorRecord& record);
Result<void> append_spread(Vm& vm, Array* array, Value iterable, bool is_for_call);

// The state is three registers.
Result<void> begin_for_in(Vm& vm, Value* state, Value subject);
// Empty at the end.
Result<Value> next_for_in(Vm& vm, Value* state);

}  // namespace loopscope
