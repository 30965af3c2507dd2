// Builds one function's bytecode, with its labels, constants and tables.
#pragma once

#include <initializer_list>
#include <string>
#include <unordered_map>
#include <vector>

#include "compiler/opcodes.h"
#include "runtime/code.h"

namespace loopscope {

using Register = uint32_t;
using Label = uint32_t;

class Emitter {
 public:
  // An operand holds a register's offset in 16 bits.
  static constexpr uint32_t kMaxRegisters = 8192;

  explicit Emitter(Code& code) : code_(code) {}

  // Operands are registers, numbers, labels, or what `constant` and `cache` give.
  void emit(Op op, std::initializer_list<uint32_t> operands = {});
  uint32_t offset() const { return static_cast<uint32_t>(units_.size()); }

  Label new_label();
  void bind(Label label) { labels_[label] = offset(); }
  Label label_here();

  uint32_t constant(Value value);
  // Side by side, and shared with nothing, so that an instruction may change them.
  uint32_t private_constants(std::initializer_list<Value> values);
  uint32_t cache(PropertyKey key);

  // Says which source the next instructions come from, and returns that position's index.
  uint32_t mark(Range range, uint32_t caret);
  uint32_t mark(Range range) { return mark(range, range.start); }
  // For the error message of the instruction just emitted.
  void name_operand(std::string name);
  void rename_latest_operand(std::string name) { code_.operand_names.back().text = std::move(name); }
  // Sends exceptions from [start, end) to the next instruction. Inner ranges must be added first.
  void add_handler(uint32_t start, uint32_t end, Register exception);

  // The work of the instructions between these two is charged to the loop's back edge, and not to the function.
  struct OpenLoop {
    size_t index;
    uint32_t outer_work;
  };
  OpenLoop begin_loop(Range range);
  // Emits the back edge, as a Loop or one of its conditional forms.
  void end_loop(OpenLoop loop, Label top, Op op = Op::Loop, uint32_t left = 0, uint32_t right = 0);

  // Lays the code out in its final block.
  void finish(Heap& heap);

 private:
  Code& code_;
  std::vector<uint16_t> units_;
  std::vector<uint32_t> labels_;
  std::vector<Value> constants_;
  std::unordered_map<uint64_t, uint32_t> constant_indices_;
  std::vector<PropertyKey> cache_keys_;
  uint32_t work_ = 0;
};

}  // namespace loopscope
