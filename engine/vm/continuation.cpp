#include "vm/continuation.h"

namespace loopscope {
namespace {

// No native that calls back reads more than this many of its own arguments.
constexpr uint32_t kContinuationArgument = 2;

}  // namespace

// It takes the place of a spare argument, where the collector sees it.
Result<Value> Continuation::start(Vm& vm) {
  Frame& frame = *vm.stack.top;
  Value* arguments = frame.registers + kFirstArgumentRegister;
  if (!vm.stack.has_room(arguments + kContinuationArgument + 1)) return vm.throw_stack_overflow();
  for (uint32_t index = frame.argument_count; index < kContinuationArgument; ++index)
    arguments[index] = Value::undefined();
  arguments[kContinuationArgument] = Value::internal(this);
  frame.argument_count = kContinuationArgument + 1;
  return resume(vm, Value::empty());
}

Result<Value> Continuation::resume(Vm& vm, Value answer) {
  const Arguments args(vm.stack.top);
  auto* self = args.frame()->registers[kFirstArgumentRegister + kContinuationArgument].as<Continuation>();
  for (;; answer = self->ready_answer_) {
    const RootScope scope(vm.heap);
    const Result<Value> outcome = self->advance(vm, args, vm.heap.keep(answer));
    if (!outcome.value().is_empty()) return outcome;
  }
}

// Empty if the answer is ready.
Result<Value> Continuation::ask_slowly(Vm& vm, Value* window, uint32_t count) {
  constexpr uint64_t kWork = 10;
  const RecursionGuard guard(vm, 2);
  TRY(guard.check());
  const Value outcome = TRY(begin_call(vm, window, count, &vm.discarded, nullptr, Frame::kReturnsToNative));
  if (outcome == Value::frame_entered()) return outcome;
  TRY(vm.spend(kWork));
  ready_answer_ = outcome;
  return Value::empty();
}

}  // namespace loopscope
