#include "syntax/parse.h"

#include "syntax/concrete_tree.h"
#include "syntax/lowering.h"
#include "syntax/problems.h"
#include "syntax/unexpected_token.h"

namespace loopscope {

namespace front_end = ast::front_end;

ParseResult parse(const Source& source, Goal goal) {
  if (source.text().size() > kMaxSourceLength)
    return {nullptr, front_end::make_error(front_end::problem::kTooLarge, {})};
  Arena tree_arena;
  const front_end::Syntax& root = front_end::parse_concrete_tree(source.text(), goal == Goal::Module, tree_arena);
  if (root.symbol == front_end::Symbol::Error)
    return {nullptr, front_end::explain_unexpected_token(source, root, goal)};

  auto program = std::make_unique<ast::Program>();
  front_end::FirstError errors;
  front_end::Lowering(source, goal, *program, errors).lower_program(root);
  if (errors.get()) return {nullptr, errors.get()};
  return {std::move(program), std::nullopt};
}

}  // namespace loopscope
