// Words the error for a token that the grammar cannot take, from the token itself and what came before it.
#pragma once

#include "syntax/concrete_tree.h"
#include "syntax/parse.h"

namespace loopscope::ast::front_end {

// `root` is the Error that `parse_concrete_tree` gave.
ParseError explain_unexpected_token(const Source& source, const Syntax& root, Goal goal);

}  // namespace loopscope::ast::front_end
