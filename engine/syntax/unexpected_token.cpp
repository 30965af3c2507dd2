#include "syntax/unexpected_token.h"

#include "syntax/problems.h"

namespace loopscope::ast::front_end {

ParseError explain_unexpected_token(const Source& source, const Syntax& root, Goal goal) {
  const Syntax* token = root.first;
  bool follows_await = false;
  for (; token->next; token = token->next) follows_await = source.text(token->range).ends_with(u"await");
  ParseError error = make_error(problem::kUnexpectedToken, token->range, source.text(token->range));
  error.suggests_module = follows_await && goal != Goal::Module;
  return error;
}

}  // namespace loopscope::ast::front_end
