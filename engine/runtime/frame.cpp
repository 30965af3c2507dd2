#include "runtime/frame.h"

#include <algorithm>
#include <cstdlib>

#include "runtime/code.h"

namespace loopscope {
namespace {

constexpr ptrdiff_t kRegistersClearedAtOnce = 256;

// Both arrays start uninitialized: a small program touches little of either.
Frame* allocate_frames() {
  auto* frames = static_cast<Frame*>(std::malloc((Stack::kMaxDepth + 1) * sizeof(Frame)));
  frames[0] = {.registers = static_cast<Value*>(std::malloc(Stack::kMaxRegisters * sizeof(Value)))};
  return frames;
}

}  // namespace

std::string_view Frame::operand_name() const {
  if (code == nullptr) return {};
  const auto offset = static_cast<uint32_t>(pc - code->entry);
  const auto found = std::ranges::lower_bound(code->operand_names, offset, {}, &OperandName::pc);
  return found != code->operand_names.end() && found->pc == offset ? std::string_view(found->text) : "";
}

Stack::Stack(Heap& heap)
    : RootSet(heap), top(allocate_frames()), last_frame_(top + kMaxDepth), cleared_end_(top->registers), bottom_(top) {}

Stack::~Stack() {
  std::free(bottom_->registers);
  std::free(bottom_);
}

bool Stack::clear_up_to(const Value* end) {
  const ptrdiff_t wanted = (end - bottom_->registers) + kRegistersClearedAtOnce;
  if (wanted > ptrdiff_t{kMaxRegisters}) return false;
  Value* new_end = bottom_->registers + wanted;
  std::fill(cleared_end_, new_end, Value::undefined());
  cleared_end_ = new_end;
  return true;
}

void Stack::trace(Marker& marker) {
  // A frame's registers can reach past those of the frame that it calls, and it will use them again unchecked.
  Value* used_end = bottom_->registers;
  for (const Frame& frame : frames()) {
    used_end = std::max(used_end, frame.end());
    marker.mark(frame.new_target);
  }
  marker.mark({bottom_->registers, used_end});
  cleared_end_ = used_end;
}

}  // namespace loopscope
