// https://nodejs.org/api/process.html
#pragma once

#include <string>
#include <string_view>

#include "runtime/runtime.h"

namespace loopscope {

// For a table. It is the same object each time.
Value make_process(Vm& vm, Object* holder);

// "/app/main.js" or "/app/main.mjs".
std::string entry_path(Vm& vm);

bool has_process_listener(Vm& vm, std::string_view type);
// Says whether anything listened.
Result<bool> emit_process_event(Vm& vm, std::string_view type, std::initializer_list<Value> arguments);
// It is printed, and emitted, on the next tick.
ErrorObject* emit_warning(Vm& vm, const char* name, std::string_view message);

// `process.stdout` and `process.stderr`, for a table.
Value make_stdout(Vm& vm, Object* holder);
Value make_stderr(Vm& vm, Object* holder);
// Raw text. A worker's goes through its parent.
Result<void> write_to_standard_stream(Vm& vm, OutputKind kind, std::string_view text);
// Prints a message of the console, through the stream's `write` if a program has replaced that.
Result<void> send_to_standard_stream(Vm& vm, OutputKind kind, std::string_view text);

}  // namespace loopscope
