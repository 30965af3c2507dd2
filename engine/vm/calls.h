// Pushing frames. A window is [callee, this, arguments…] at the top of the register stack.
#pragma once

#include "runtime/vm.h"

namespace loopscope {

[[gnu::always_inline]] inline Frame* push_frame(Vm& vm, const Frame& frame) { return &(*++vm.stack.top = frame); }

// Makes the realm current for a frame that is about to be pushed, and gives the flags that will undo that. After a tail
// call they say where to return to already.
inline uint32_t enter_realm(Vm& vm, Realm* realm, uint32_t flags) {
  const Realm* caller = std::exchange(vm.realm, realm);
  return flags >> Frame::kCallerRealmShift != 0 ? flags : flags | ((caller->index + 1) << Frame::kCallerRealmShift);
}

// For a frame that is being popped.
[[gnu::always_inline]] inline void leave_realm(Vm& vm, const Frame& frame) {
  if (const uint32_t caller = frame.flags >> Frame::kCallerRealmShift) [[unlikely]]
    vm.realm = vm.realms[caller - 1].get();
}

// The stack has room, the code's realm is current, and a class constructor has its new target.
[[gnu::always_inline]] inline Frame* enter_closure(Vm& vm, const Code* code, Value* window, uint32_t count,
                                                   Value* result, Object* new_target = nullptr, uint32_t flags = 0) {
#pragma clang loop unroll(disable)
  for (uint32_t index = count; index < code->parameter_count; ++index)
    window[kFirstArgumentRegister + index] = Value::undefined();
  return push_frame(vm, {window, code, code->entry, result, new_target, count, flags, 0});
}

// Each of these gives the result, or `Value::frame_entered()` if the top frame is now one that will put it in `result`.

// The stack has room.
[[gnu::always_inline]] inline Result<Value> call_native(Vm& vm, Native native, Value* window, uint32_t count,
                                                        Value* result, Object* new_target = nullptr,
                                                        uint32_t flags = 0) {
  Frame* frame = push_frame(vm, {window, nullptr, nullptr, result, new_target, count, flags, 0});
  const Result<Value> outcome = native(vm, Arguments(frame));
  if (outcome.value() != Value::frame_entered()) vm.stack.top = frame - 1;
  return outcome;
}

// Any callee. With a new target it constructs.
Result<Value> begin_call(Vm& vm, Value* window, uint32_t count, Value* result, Object* new_target = nullptr,
                         uint32_t flags = 0);
// For an instruction, whose error names the callee by its source text. To construct, the new target is in place of
// `this`.
Result<Value> begin_call_instruction(Vm& vm, Value* window, uint32_t count, Value* result, bool constructs);
// The one argument is an array of the real ones.
Result<Value> begin_call_with_array(Vm& vm, Value* window, Value* result, bool constructs);
// Builds the window above the top frame.
Result<Value> begin_method_call(Vm& vm, Value function, Value this_value, std::span<const Value> arguments,
                                Value* result);

// What `new` gives when this frame returns this value.
Value finish_construction(const Frame& frame, Value returned);

}  // namespace loopscope
