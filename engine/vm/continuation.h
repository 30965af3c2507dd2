// Lets a native call back again and again with no C++ recursion, so that a program can recurse through it as deeply as
// through a function of its own. The native's frame stays on the stack, and the interpreter hands it each answer.
#pragma once

#include "vm/calls.h"

namespace loopscope {

class Continuation : public Cell {
 public:
  // A native ends with `return continuation->start(vm)`.
  Result<Value> start(Vm& vm);
  // Gives the top frame, a native's, the answer of its callback. The outcome is as for `begin_call`.
  static Result<Value> resume(Vm& vm, Value answer);

 protected:
  // Gives the native's result, or ends with `return ask(…)`. The answer is rooted, and empty the first time.
  virtual Result<Value> advance(Vm& vm, Arguments args, Value answer) = 0;

  template <class... Values>
  [[gnu::always_inline]] Result<Value> ask(Vm& vm, Value function, Value this_value, Values... arguments) {
    constexpr uint32_t kCount = sizeof...(Values);
    Value* window = vm.stack.top->registers + kFirstArgumentRegister + vm.stack.top->argument_count;
    const auto* closure = function.try_as<Closure>();
    const bool is_quick = closure != nullptr && closure->code->quick_realm == vm.realm;
    if (!vm.stack.has_room(window + kFirstArgumentRegister + kCount + (is_quick ? closure->code->register_count : 0))) {
      return vm.throw_stack_overflow();
    }
    Value* next = window;
    for (const Value value : {function, this_value, Value(arguments)...}) *next++ = value;
    if (!is_quick) return ask_slowly(vm, window, kCount);
    enter_closure(vm, closure->code, window, kCount, &vm.discarded, nullptr, Frame::kReturnsToNative);
    vm.meter.count(closure->code->entry_cost);
    return Value::frame_entered();
  }

 private:
  Result<Value> ask_slowly(Vm& vm, Value* window, uint32_t count);

  Value ready_answer_;  // From a callback that needed no frame of its own.
};

}  // namespace loopscope
