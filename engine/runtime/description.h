// Words for values, for error messages and the trace. None of this runs user code or changes the heap.
#pragma once

#include <string>

#include "runtime/function.h"

namespace loopscope {

// As V8 shows a value in an error message.
void append_text(std::string& out, Value value);
void append_text(std::string& out, Object* object);

// A few words for a caption: `"text"`, `Array(3)`, `Error: no`.
std::string preview_of(Value value);

// The name of the constructor that an object seems to come from.
std::string constructor_name_of(Object* object);
// The `name` of a function, or "".
std::string name_of_function(Object* function);
// "console.log", "Array.map".
std::string qualified_name_of(const NativeFunction* function);
// "TypeError: message", from data properties only.
std::string summarize_error(Object* error);
// Source text on one line, cut to about this many characters.
std::string abridge(std::u16string_view text, size_t length);

}  // namespace loopscope
