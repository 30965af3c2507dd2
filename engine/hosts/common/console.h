// The `console` of both hosts. It formats as `util.inspect` does in Node, and as DevTools' previews do in the browser.
#pragma once

#include <span>
#include <string>

#include "runtime/vm.h"

namespace loopscope {

// For a table of globals: `made("console", make_console)`.
Value make_console(Vm& vm, Object* holder);

// What `console.log` prints for these arguments in the running host.
Result<std::string> format_console_arguments(Vm& vm, std::span<const Value> arguments);

}  // namespace loopscope
