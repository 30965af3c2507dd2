// How a source uses a name that it does not define, read from its syntax alone.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "support/arena.h"
#include "syntax/concrete_tree.h"

namespace loopscope {

struct Usage {
  std::string name;
  uint32_t line = 0;  // Of its first use. 0 if there is none.
  bool is_declared = false;
  bool is_assigned = false;
  bool is_constructed = false;
  bool is_called = false;       // Also by being handed to `setTimeout`, `then` and their kin.
  bool gives_promise = false;   // It, or what it returns, is awaited or has `then` called on it.
  bool gives_value = false;     // What it returns is used.
  bool takes_callback = false;  // As its last argument.
  bool takes_error_first = false;
  bool is_iterated = false;
  bool is_counted_with = false;
  std::vector<Usage> members;

  bool has_any_member(std::string_view words) const;
};

// A name that an `import` or a `require` takes from a module. Its `exported_name` is empty for the whole module.
struct Imported {
  std::string exported_name;
  std::string local_name;
  bool is_required = false;
};

class UsageReader {
 public:
  UsageReader(const Source& source, bool is_module);

  Usage usage_of(const std::string& name) const;
  std::vector<Imported> imports_from(std::string_view specifier) const;
  // Where a declaration can go: before the first statement that is no directive.
  uint32_t top() const;

 private:
  using Syntax = ast::front_end::Syntax;

  struct Node {
    const Syntax* syntax = nullptr;
    size_t parent = 0;
  };

  const Syntax& at(size_t index) const { return *nodes_[index].syntax; }
  size_t above(size_t index) const { return nodes_[index].parent; }
  std::string text_of(const Syntax& node) const;
  std::string member_used_on(size_t index) const;
  std::string receiver_of(size_t index) const;
  bool is_promised(size_t index) const;
  void note_call(size_t call, Usage& usage) const;
  void note_use(size_t index, Usage& usage, int depth) const;

  const Source& source_;
  Arena arena_;
  std::vector<Node> nodes_;  // The root comes first, and is its own parent.
};

}  // namespace loopscope
