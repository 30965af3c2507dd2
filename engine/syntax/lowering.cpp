#include "syntax/lowering.h"

#include <algorithm>

#include "support/unicode.h"

namespace loopscope::ast::front_end {

namespace {

FunctionKind function_kind_of(Goal goal) {
  switch (goal) {
    case Goal::Script: return FunctionKind::Script;
    case Goal::Eval: return FunctionKind::Eval;
    case Goal::CommonJs: return FunctionKind::CommonJs;
    case Goal::Module: return FunctionKind::Module;
  }
  return {};
}

}  // namespace

Lowering::Descent::Descent(Lowering& lowering, Range range, uint32_t links) : lowering_(lowering), links_(links) {
  lowering_.nesting_ += links_ == 0 ? 1 : 0;
  lowering_.links_ += links_;
  if (is_too_deep()) lowering_.report(problem::kTooDeep, range);
}

Lowering::Descent::~Descent() {
  lowering_.nesting_ -= links_ == 0 ? 1 : 0;
  lowering_.links_ -= links_;
}

bool Lowering::Descent::is_too_deep() const {
  return lowering_.nesting_ > kMaxNesting || lowering_.links_ > kMaxChainLinks;
}

void Lowering::report(const Problem& problem, Range range, Text subject) { errors_.report(problem, range, subject); }

Node* Lowering::reject(const Problem& problem, Range range, Text subject) {
  report(problem, range, subject);
  return make<Null>(range);
}

bool Lowering::has_line_break(uint32_t start, uint32_t end) const {
  return std::ranges::any_of(source_.text({start, end}), is_line_terminator);
}

void Lowering::lower_program(const Syntax& root) {
  auto* function = make<Function>({0, static_cast<uint32_t>(source_.text().size())});
  program_.top_level = function;
  function->function_kind = function_kind_of(goal_);
  function->is_strict = goal_ == Goal::Module || has_strict_directive(root);
  context_ = {.function = function,
              .is_strict = function->is_strict,
              .allows_await = goal_ == Goal::Module,
              .allows_return = goal_ == Goal::CommonJs,
              .allows_new_target = goal_ == Goal::CommonJs};
  scopes_.enter_parameters(*function);
  if (goal_ == Goal::CommonJs) {
    std::vector<Node*> parameters;
    for (const Text name : {u"exports", u"require", u"module", u"__filename", u"__dirname"}) {
      auto* parameter = make<Identifier>({});
      parameter->name = name;
      scopes_.declare_parameter(*parameter, 0);
      parameters.push_back(parameter);
    }
    function->parameters = program_.arena.copy(parameters);
  }

  const Syntax* first = root.first;
  if (first && first->symbol == Symbol::Hashbang) {
    if (first->range.start != 0) report(problem::kInvalidToken, {first->range.start, first->range.start + 1});
    first = first->next;
  }
  function->body_scope = scopes_.enter(ScopeKind::Body);
  function->body = lower_statements(first, Position::TopLevel);
  resolve_exports();
  if (!errors_.get()) scopes_.finish();
}

}  // namespace loopscope::ast::front_end
