// Loops, labels and the statements that jump.
#include "syntax/lowering.h"

namespace loopscope::ast::front_end {

namespace {

bool labels_loop(const Syntax* statement) {
  while (statement->symbol == Symbol::Labelled) statement = statement->find(Field::Body);
  return statement->symbol == Symbol::For || statement->symbol == Symbol::ForEach ||
         statement->symbol == Symbol::While || statement->symbol == Symbol::DoWhile;
}

const Syntax& first_token_of(const Syntax& node) {
  const Syntax* first = &node;
  while (first->first && first->first->range.start == node.range.start) first = first->first;
  return *first;
}

}  // namespace

Node* Lowering::lower_loop_body(const Syntax& loop) {
  const Context outer = context_;
  context_.allows_break = context_.allows_continue = true;
  Node* body = lower_statement(loop[Field::Body], Position::Body);
  context_ = outer;
  return body;
}

Node* Lowering::lower_for(const Syntax& node) {
  auto* loop = make<For>(node.range);
  loop->scope = scopes_.enter(ScopeKind::Loop);
  const Syntax* initializer = node.find(Field::Initializer);
  if (initializer && initializer->symbol == Symbol::LoopDeclaration) {
    loop->initializer = lower_variables(*initializer, nullptr, false);
  } else if (initializer) {
    loop->initializer = lower_expression_statement({.range = initializer->range, .first = initializer});
  }
  loop->test = lower_optional_expression(node.find(Field::Condition));
  loop->update = lower_optional_expression(node.find(Field::Increment));
  loop->body = lower_loop_body(node);
  scopes_.leave();
  return loop;
}

Node* Lowering::lower_loop_variable(const Syntax& loop, bool is_in) {
  const Syntax& left = loop[Field::Left];
  if (left.symbol != Symbol::LoopDeclaration) {
    const Text start = text(first_token_of(left));
    const bool is_ambiguous = start == u"let" || (text(left) == u"async" && !loop.find(Field::Async));
    if (!is_in && is_ambiguous) report(problem::kForOfName, left.range, start);
    return lower_assignment_target(left, problem::kInvalidLoopTarget);
  }
  VariableDeclaration* declaration = lower_variables(left, loop.find(Field::Right), false);
  const Text loop_name = is_in ? u"for-in" : u"for-of";
  if (declaration->declarators.size() > 1) report(problem::kLoopBindings, left.range, loop_name);
  const Declarator& variable = declaration->declarators[0];
  // Annex B.3.5
  const bool may_have_value = is_in && !context_.is_strict && declaration->declaration_kind == DeclarationKind::Var &&
                              variable.target->is<Identifier>();
  if (variable.value && !may_have_value) report(problem::kLoopInitializer, left.range, loop_name);
  return declaration;
}

Node* Lowering::lower_for_each(const Syntax& node) {
  auto* loop = make<ForEach>(node.range);
  const Syntax* in = node.find(Symbol::InKeyword);
  loop->iteration = in ? Iteration::In : Iteration::Of;
  if (const Syntax* await = node.find(Field::Async)) {
    note_await(await->range);
    if (in) report(problem::kUnexpectedToken, in->range, u"in");
    loop->iteration = Iteration::AwaitOf;
  }
  loop->scope = scopes_.enter(ScopeKind::Loop);
  loop->target = lower_loop_variable(node, in != nullptr);
  loop->subject = lower_expression(node[Field::Right]);
  loop->body = lower_loop_body(node);
  scopes_.leave();
  return loop;
}

Node* Lowering::lower_while(const Syntax& node) {
  auto* loop = make<While>(node.range);
  loop->test = lower_condition(node[Field::Condition]);
  loop->body = lower_loop_body(node);
  return loop;
}

Node* Lowering::lower_do_while(const Syntax& node) {
  auto* loop = make<DoWhile>(node.range);
  loop->body = lower_loop_body(node);
  loop->test = lower_condition(node[Field::Condition]);
  return loop;
}

const Lowering::Label* Lowering::find_label(Text name) const {
  const Label* label = context_.labels;
  while (label && label->name != name) label = label->outer;
  return label;
}

Node* Lowering::lower_labelled(const Syntax& node, Position position) {
  auto* statement = make<Labelled>(node.range);
  statement->label = lower_identifier(*node.first)->name;
  if (find_label(statement->label)) report(problem::kDuplicateLabel, node.first->range, statement->label);
  const Label label{statement->label, labels_loop(&node), context_.labels};
  context_.labels = &label;
  statement->body =
      lower_statement(node[Field::Body], position <= Position::Labelled ? Position::Labelled : Position::Body);
  context_.labels = label.outer;
  return statement;
}

Node* Lowering::lower_break(const Syntax& node) {
  auto* statement = make<Break>(node.range);
  if (node.first) {
    statement->label = lower_identifier(*node.first)->name;
    if (!find_label(statement->label)) report(problem::kUndefinedLabel, node.first->range, statement->label);
  } else if (!context_.allows_break) {
    report(problem::kIllegalBreak, node.range);
  }
  return statement;
}

Node* Lowering::lower_continue(const Syntax& node) {
  auto* statement = make<Continue>(node.range);
  if (node.first) {
    statement->label = lower_identifier(*node.first)->name;
    const Label* label = find_label(statement->label);
    if (!label || !label->is_loop) {
      report(label ? problem::kContinueToNonLoop : problem::kUndefinedLabel, node.first->range, statement->label);
    }
  } else if (!context_.allows_continue) {
    report(problem::kIllegalContinue, node.range);
  }
  return statement;
}

Node* Lowering::lower_return(const Syntax& node) {
  if (!context_.allows_return) report(problem::kIllegalReturn, node.range);
  auto* statement = make<Return>(node.range);
  statement->argument = lower_optional_expression(node.first);
  return statement;
}

Node* Lowering::lower_throw(const Syntax& node) {
  const Range gap{node.range.start, node.first->range.start};
  if (has_line_break(gap.start, gap.end)) report(problem::kLineBreakAfterThrow, gap);
  auto* statement = make<Throw>(node.range);
  statement->argument = lower_expression(*node.first);
  return statement;
}

}  // namespace loopscope::ast::front_end
