// What V8's error messages and stack traces call an expression.
#pragma once

#include <string>

#include "syntax/ast.h"

namespace loopscope {

// "a.b(...).c", "(intermediate value)".
std::string name_in_message(const ast::Node& node);

// The name that a stack trace gives an anonymous function assigned to this target: "Foo.bar". May be empty.
std::string name_inferred_from(const ast::Node& target);

}  // namespace loopscope
