// The call stack. Frames and their registers are two arrays that never move.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "runtime/heap.h"
#include "trace/trace.h"

namespace loopscope {

class Code;

// A caller puts the callee, `this` and the arguments in its topmost registers, and those are the callee's first ones.
constexpr uint32_t kCalleeRegister = 0;
constexpr uint32_t kThisRegister = 1;
constexpr uint32_t kFirstArgumentRegister = 2;

struct Frame {
  // What returning has to do besides handing over the value.
  static constexpr uint32_t kLeavesInterpreter = 1;  // C++ called it.
  static constexpr uint32_t kConstructs = 2;
  static constexpr uint32_t kReturnsToNative = 4;  // See vm/continuation.h.
  // The bits from here up are 0, or 1 + the index of the caller's realm, where that is not the frame's own.
  static constexpr uint32_t kCallerRealmShift = 8;

  Value* registers;
  const Code* code;    // Null for a native.
  const uint16_t* pc;  // Just past the running instruction. Up to date whenever anything else looks at the frame.
  Value* result;
  Object* new_target;
  uint32_t argument_count;
  uint32_t flags;
  FrameId trace_id;  // 0 until a step needs it.

  Object* callee() const { return registers[kCalleeRegister].as_object(); }
  inline Value* end() const;
  // What the source calls the operand of the running instruction, or "".
  std::string_view operand_name() const;
};

// What a native sees of its call. All of it is rooted.
class Arguments {
 public:
  explicit Arguments(Frame* frame) : frame_(frame) {}

  uint32_t size() const { return frame_->argument_count; }
  // Undefined past the end.
  Value operator[](uint32_t index) const {
    return index < size() ? frame_->registers[kFirstArgumentRegister + index] : Value::undefined();
  }
  // Empty past the end.
  std::span<const Value> from(uint32_t first) const {
    return {frame_->registers + kFirstArgumentRegister + first, first < size() ? size() - first : 0};
  }
  Value this_value() const { return frame_->registers[kThisRegister]; }
  Object* callee() const { return frame_->callee(); }
  // Null unless it is being constructed.
  Object* new_target() const { return frame_->new_target; }
  // Of the NativeFunction.
  inline uint8_t variant() const;
  inline Value& captured(size_t index) const;

  Frame* frame() const { return frame_; }

 private:
  Frame* frame_;
};

class Stack final : public RootSet {
 public:
  // About what V8 allows a small function.
  static constexpr uint32_t kMaxDepth = 11'000;
  static constexpr uint32_t kMaxRegisters = 1 << 20;

  explicit Stack(Heap& heap);
  Stack(const Stack&) = delete;
  Stack& operator=(const Stack&) = delete;
  ~Stack() override;

  bool is_empty() const { return top == bottom_; }
  // Outermost first.
  std::span<Frame> frames() const { return {bottom_ + 1, top + 1}; }

  // Whether one more frame fits, with registers up to `end`.
  [[gnu::always_inline]] bool has_room(const Value* end) {
    return top < last_frame_ && (end <= cleared_end_ || clear_up_to(end));
  }

  void trace(Marker& marker) override;

  Frame* top;  // While the stack is empty, a stand-in with no registers.

 private:
  bool clear_up_to(const Value* end);

  Frame* last_frame_;
  // Registers below this hold no dangling pointer, though perhaps a stale one, so a call need not clear any.
  Value* cleared_end_;
  Frame* bottom_;
};

}  // namespace loopscope
