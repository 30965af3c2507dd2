// The `console` of both hosts. It formats as `util.inspect` does in Node, and as DevTools' previews do in the browser.
#pragma once

#include <map>
#include <span>
#include <string>

#include "runtime/vm.h"

namespace loopscope {

class Console final : public Extends<Console, Object> {
 public:
  using Extends::Extends;

  static Console& of(Vm& vm);

  // One message, indented by the groups that are open.
  Result<void> print(Vm& vm, OutputKind kind, std::string_view text) const;

  // A host may send messages, and complaints about labels, its own way.
  Result<void> (*send)(Vm& vm, OutputKind kind, std::string_view text) = nullptr;
  Result<void> (*warn)(Vm& vm, std::string_view text) = nullptr;

  std::string indentation;
  std::map<std::string, int64_t> counts;
  std::map<std::string, int64_t> start_times;
};

// For a table of globals: `made("console", make_console)`.
Value make_console(Vm& vm, Object* holder);

// What `console.log` prints for these arguments in the running host.
Result<std::string> format_console_arguments(Vm& vm, std::span<const Value> arguments);

// The table that `console.table` draws for an object. `columns` is an array of keys, or undefined.
Result<std::string> format_console_table(Vm& vm, Object* data, Value columns);

}  // namespace loopscope
