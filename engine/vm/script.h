// From source text to something that can be called.
#pragma once

#include <string_view>

#include "runtime/vm.h"
#include "syntax/parse.h"

namespace loopscope {

// Each throws a SyntaxError for a bad program, or stops the run if it is unsupported or past a limit.

// The top level of a script, an eval or a CommonJS module, as a function. A script or an eval takes the global object
// as `this`; a CommonJS module takes its five variables as arguments.
Result<Closure*> compile_script(Vm& vm, const Source& source, Goal goal);
Result<Closure*> compile_script(Vm& vm, const Source& source, const ParseResult& parsed);

// Call it before parsing a text that a program made or asked for, as it could do so again and again.
Result<void> spend_on_source(Vm& vm, size_t length);

// Indirect `eval`, also for the string handlers of timers.
Result<Value> global_eval(Vm& vm, Arguments args);
Result<Value> evaluate_text(Vm& vm, String* text);

// A function of the global scope. `head` is its text up to and with the opening brace.
Result<Value> evaluate_function(Vm& vm, const std::u16string& head, const std::u16string& body);

// https://tc39.es/ecma262/#sec-createdynamicfunction. `keywords` is "function", "async function*" and so on; the last
// argument is the body.
Result<Value> create_dynamic_function(Vm& vm, Arguments args, std::u16string_view keywords, const Builtin& fallback);

// Its message, with its hint.
std::string explain(const ParseError& error);

// The SyntaxError, or the stop, that a parse error stands for.
Thrown throw_parse_error(Vm& vm, const Source& source, const ParseError& error);

}  // namespace loopscope
