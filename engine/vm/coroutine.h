// Frames that can leave the stack and come back: those of generators and async functions.
#pragma once

#include "compiler/opcodes.h"
#include "runtime/iteration.h"
#include "runtime/promise.h"
#include "vm/instruction.h"

namespace loopscope {

// A saved frame. During an `await` it is also the job that will resume it.
class Coroutine final : public Reaction {
 public:
  enum class State : uint8_t { NotStarted, Suspended, Running, Done };

  // Unrooted, and running.
  static Coroutine* make(Heap& heap, const Code* code) {
    return heap.make_unrooted<Coroutine>(sizeof(Coroutine) + (code->register_count * sizeof(Value)), code);
  }
  explicit Coroutine(const Code* code) : code(code) {}

  // Saves the frame, whose registers from `live_count` on are not in use. The caller pops it.
  void suspend(const Frame& frame, uint32_t live_count) {
    copy_values(saved(), frame.registers, live_count);
    saved_count_ = static_cast<uint16_t>(live_count);
    pc_ = frame.pc;
    state = State::Suspended;
  }
  // Call this last, when the frame is about to be popped.
  void note_leaving(Vm& vm, RestKind kind) {
    if (vm.is_recording) [[unlikely]]
      vm.recorder.frame_left(this, rest_, kind);
  }
  // While it is suspended.
  Frame saved_frame() { return {.registers = saved(), .code = code, .pc = pc_}; }
  // Puts the frame back, at `window`. It goes on with `mode` and `sent`.
  Result<void> enter(Vm& vm, Value* window, Value* result, uint32_t flags);
  // Likewise, and runs it until it leaves again.
  Result<void> resume(Vm& vm, ResumeMode how, Value value);
  void finish() {
    state = State::Done;
    saved_count_ = 0;
  }

  // Ends it without running it again.
  void abandon(Vm& vm) {
    finish();
    if (vm.is_recording) vm.recorder.rest_ended(rest_);
  }

  Result<void> run(Vm& vm) override {
    return resume(vm, is_rejected() ? ResumeMode::Throw : ResumeMode::Next, argument());
  }
  JobLabel label() const override { return {.origin = "await", .resumes = code, .resumes_at = pc_, .settles = owner}; }
  void trace(Marker& marker) override;

  Value sent;
  const Code* const code;
  Object* owner = nullptr;  // An async function's Promise, a Generator or an AsyncGenerator.
  State state = State::Running;
  ResumeMode mode = ResumeMode::Next;

 private:
  Value* saved() { return reinterpret_cast<Value*>(this + 1); }

  uint16_t saved_count_ = 0;
  uint32_t rest_ = 0;
  const uint16_t* pc_ = nullptr;
};

class Generator final : public ExtendsAs<Generator, Object, CellKind::Generator> {
 public:
  Generator(Shape* shape, Coroutine* coroutine) : ExtendsAs(shape), coroutine(coroutine) {}
  void trace(Marker& marker) override {
    Object::trace(marker);
    marker.mark(coroutine);
  }

  Coroutine* const coroutine;
};

// `next`, `throw` and `return`: the variant is the ResumeMode. The generator's frame takes the native's place.
Result<Value> resume_generator(Vm& vm, Arguments args);

// For those methods, and an async generator's, when `this` is something else.
Thrown throw_not_a_generator(Vm& vm, Arguments args);
// Makes the generator object for the top frame, and suspends that.
Result<Value> begin_generator(Vm& vm, Value& coroutine_register, uint32_t live_count);
// The body has returned or thrown `value`. Gives what the frame is to return.
Result<Value> finish_coroutine(Vm& vm, Coroutine* coroutine, Value value, bool was_thrown);

}  // namespace loopscope
