// A compiled function. The instruction set is in compiler/opcodes.h.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "runtime/frame.h"
#include "runtime/object.h"
#include "runtime/variable_table.h"
#include "syntax/ast.h"

namespace loopscope {

// What one property access has learned about the shapes that it has met.
struct PropertyCache {
  struct Entry {
    Shape* shape = nullptr;
    Cell* target = nullptr;  // For a read, the prototype that holds it. For a write, the next shape. Null if own.
    uint32_t slot = 0;
    uint32_t epoch = 0;  // Of the prototypes, which matters only if there is a target.
  };
  static constexpr size_t kWays = 4;

  PropertyKey key;
  std::array<Entry, kWays> entries;
  Entry accessor;  // The target is the holder, or null if own.
  uint32_t misses = 0;

  void trace(Marker& marker) const;
};

struct Position {
  uint32_t pc = 0;  // Holds from here on.
  Range range;
  uint32_t caret = 0;  // The offset that V8 gives in a stack trace.
};

struct Handler {
  uint32_t start = 0;
  uint32_t end = 0;
  uint32_t target = 0;
  uint32_t exception_register = 0;
};

struct Loop {
  uint32_t start = 0;
  uint32_t end = 0;
  uint32_t counter = 0;  // Where in the bytecode it counts its turns.
  Range range;
  bool has_exit = true;  // False if it tests at most a flag that it never sets, and no statement leaves it.
};

// Where a new closure finds a captured variable: in a register of the frame that makes it, or among that one's
// captures.
struct Capture {
  uint32_t index = 0;
  bool is_register = false;
};

// What the source calls the operand of an instruction, for messages such as "a.b is not a function".
struct OperandName {
  uint32_t pc = 0;  // Just past the instruction.
  std::string text;
};

class Code final : public Extends<Code, Cell> {
 public:
  // What a call needs comes first.
  int64_t entry_cost = 0;
  uint32_t register_count = 0;
  uint32_t parameter_count = 0;
  const uint16_t* entry = nullptr;
  // A call from this realm takes the fast path. Null for a class constructor, which `new` has to call.
  const Realm* quick_realm = nullptr;
  Realm* realm = nullptr;
  mutable uint32_t expected_slot_count = 0;  // Of the objects that it constructs.

  ast::FunctionKind function_kind{};
  bool is_strict = false;
  bool has_simple_parameters = true;
  bool is_async = false;
  bool is_generator = false;
  bool is_declaration = false;
  mutable bool has_computed_name = false;  // Each of its closures has its own.
  uint32_t length = 0;
  String* name = nullptr;
  std::string inferred_name;  // For stacks, where the function has no name of its own: "Foo.bar".
  Place place;
  mutable Shape* closure_shape = nullptr;

  // These three share one block, so that an instruction finds its constant or cache at a distance from itself.
  std::vector<uint64_t> storage;
  std::span<const uint16_t> bytecode;
  std::span<Value> constants;
  std::span<PropertyCache> caches;

  std::vector<Capture> captures;
  std::vector<Handler> handlers;  // Innermost first.
  std::vector<Position> positions;
  std::vector<Loop> loops;
  std::vector<OperandName> operand_names;
  std::unique_ptr<VariableTable> variables;  // Innermost scope first.

  // In a traced run. The sites are those of the positions, in order.
  mutable SiteId first_site = 0;
  mutable SiteId own_site = 0;
  mutable TextId frame_name = 0;
  mutable TextId constructing_name = 0;
  mutable TextId job_label = 0;
  mutable TextId resume_label = 0;

  Place place_at(const uint16_t* pc) const { return {place.source, position_at(pc).range}; }
  // Its own or inferred name, or "".
  std::string display_name() const;
  bool is_top_level() const { return function_kind >= ast::FunctionKind::Script; }
  bool is_class_constructor() const {
    return function_kind == ast::FunctionKind::BaseConstructor ||
           function_kind == ast::FunctionKind::DerivedConstructor;
  }
  bool is_constructor() const {
    return is_class_constructor() || (function_kind == ast::FunctionKind::Normal && !is_async && !is_generator);
  }
  // `pc` is a frame's: just past the instruction.
  uint32_t offset_of(const uint16_t* pc) const { return pc == entry ? 0 : static_cast<uint32_t>(pc - entry) - 1; }
  const Position& position_at(const uint16_t* pc) const;

  void trace(Marker& marker) override;
};

inline Value* Frame::end() const {
  const uint32_t arguments_end = kFirstArgumentRegister + argument_count;
  return registers + (code != nullptr ? std::max(code->register_count, arguments_end) : arguments_end);
}

}  // namespace loopscope
