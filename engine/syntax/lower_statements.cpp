// The way into every statement, declarations, and the statements that neither loop nor jump.
#include <utility>

#include "syntax/lowering.h"

namespace loopscope::ast::front_end {

namespace {

DeclarationKind declaration_kind_of(Text keyword) {
  if (keyword == u"var") return DeclarationKind::Var;
  return keyword == u"let" ? DeclarationKind::Let : DeclarationKind::Const;
}

const Syntax* else_branch_of(const Syntax& statement) {
  const Syntax* clause = statement.find(Field::Alternative);
  return clause ? clause->first : nullptr;
}

}  // namespace

Nodes Lowering::lower_statements(const Syntax* first, Position position) {
  std::vector<Node*> statements;
  for (const Syntax* node = first; node && !errors_.get(); node = node->next) {
    if (Node* statement = lower_statement(*node, position)) statements.push_back(statement);
  }
  return program_.arena.copy(statements);
}

// Gives null only for an import or an export list.
Node* Lowering::lower_statement(const Syntax& node, Position position) {
  const Descent descent(*this, node.range);
  if (descent.is_too_deep()) return make<Empty>(node.range);
  switch (node.symbol) {
    case Symbol::Empty: return make<Empty>(node.range);
    case Symbol::Debugger: return make<Debugger>(node.range);
    case Symbol::ExpressionStatement: return lower_expression_statement(node);
    case Symbol::Block: return lower_block(node, ScopeKind::Block);
    case Symbol::FunctionDeclaration: return lower_function_statement(node, position);
    case Symbol::If: return lower_if_chain(node);
    case Symbol::For: return lower_for(node);
    case Symbol::ForEach: return lower_for_each(node);
    case Symbol::While: return lower_while(node);
    case Symbol::DoWhile: return lower_do_while(node);
    case Symbol::Switch: return lower_switch(node);
    case Symbol::Break: return lower_break(node);
    case Symbol::Continue: return lower_continue(node);
    case Symbol::Return: return lower_return(node);
    case Symbol::Throw: return lower_throw(node);
    case Symbol::Try: return lower_try(node);
    case Symbol::Labelled: return lower_labelled(node, position);
    case Symbol::With: return lower_with(node);
    case Symbol::ImportStatement:
    case Symbol::ExportStatement: return lower_module_item(node, position);
    default: return lower_declaration(node, position);
  }
}

Node* Lowering::lower_expression_statement(const Syntax& node) {
  // Where no declaration may stand the grammar takes `let` for a name, but no statement starts with `let [`.
  for (const Syntax* left = node.first; left->first && left->first->range.start == node.range.start;
       left = left->first) {
    if (left->symbol == Symbol::Subscript && text(*left->first) == u"let" && !left->find(Symbol::OptionalDot)) {
      report(problem::kLexicalAsBody, left->first->range);
    }
  }
  auto* statement = make<ExpressionStatement>(node.range);
  statement->expression = lower_expression(*node.first);
  return statement;
}

Block* Lowering::lower_block(const Syntax& node, ScopeKind kind) {
  auto* block = make<Block>(node.range);
  block->scope = scopes_.enter(kind);
  block->body = lower_statements(node.first, Position::List);
  scopes_.leave();
  return block;
}

Node* Lowering::lower_declaration(const Syntax& node, Position position) {
  const bool is_class = node.symbol == Symbol::ClassDeclaration;
  if (position > Position::List && (is_class || text(*node.first) != u"var"))
    report(problem::kLexicalAsBody, node.range);
  return is_class ? lower_class_declaration(node, false) : lower_variables(node, nullptr, false);
}

// Sloppy code may have a plain function after a label or as the branch of an `if` (Annex B.3.1 and B.3.3).
Node* Lowering::lower_function_statement(const Syntax& node, Position position) {
  if (position > Position::List) {
    if (node.find(Field::Async)) report(problem::kSpecialFunctionAsBody, node.range, u"Async functions");
    if (context_.is_strict) report(problem::kStrictFunctionAsBody, node.range);
    if (position == Position::Body) report(problem::kSloppyFunctionAsBody, node.range);
    if (node.find(Field::Star)) report(problem::kSpecialFunctionAsBody, node.range, u"Generators");
  }
  if (position != Position::Branch) return lower_function_declaration(node, false);
  auto* block = make<Block>(node.range);
  block->scope = scopes_.enter(ScopeKind::Block);
  block->body = program_.arena.copy(std::vector{lower_function_declaration(node, false)});
  scopes_.leave();
  return block;
}

// In a for-in or for-of loop the value comes from `loop_subject`, and the dead zone lasts to the end of that.
VariableDeclaration* Lowering::lower_variables(const Syntax& node, const Syntax* loop_subject, bool is_exported) {
  auto* declaration = make<VariableDeclaration>(node.range);
  const DeclarationKind kind = declaration->declaration_kind = declaration_kind_of(text(*node.first));
  std::vector<Declarator> declarators;
  for (const Syntax* declarator = node.first->next; declarator; declarator = declarator->next) {
    const Syntax& name = (*declarator)[Field::Name];
    const Syntax* value = declarator->find(Field::Value);
    const Binder binder{
        .action = kind == DeclarationKind::Var ? Binder::Action::DeclareVar : Binder::Action::DeclareLexical,
        .kind = kind == DeclarationKind::Const ? BindingKind::Const : BindingKind::Let,
        .end = (loop_subject ? loop_subject : declarator)->range.end,
        .has_value = value || loop_subject,
        .is_exported = is_exported};
    declarators.push_back({lower_pattern(name, binder), lower_optional_expression(value)});
    if (binder.has_value) continue;
    if (name.symbol != Symbol::Identifier) report(problem::kMissingInitializer, name.range, u"destructuring");
    if (kind == DeclarationKind::Const) report(problem::kMissingInitializer, name.range, u"const");
  }
  declaration->declarators = program_.arena.copy(declarators);
  return declaration;
}

Node* Lowering::lower_condition(const Syntax& parenthesized) {
  const Syntax* only = parenthesized.first;
  return only && !only->precedes_comma ? lower_expression(*only) : lower_sequence(parenthesized);
}

// A loop along the `else if`s, as thousands of them are ordinary.
Node* Lowering::lower_if_chain(const Syntax& node) {
  uint32_t links = 0;
  for (const Syntax* link = &node; link && link->symbol == Symbol::If; link = else_branch_of(*link)) links++;
  const Descent descent(*this, node.range, links);

  Node* first = nullptr;
  Node** slot = &first;
  const Syntax* link = &node;
  for (; link && link->symbol == Symbol::If; link = else_branch_of(*link)) {
    auto* statement = make<If>(link->range);
    statement->test = lower_condition((*link)[Field::Condition]);
    statement->consequent = lower_statement((*link)[Field::Consequence], Position::Branch);
    *slot = statement;
    slot = &statement->alternate;
  }
  if (link) *slot = lower_statement(*link, Position::Branch);
  return first;
}

Node* Lowering::lower_switch(const Syntax& node) {
  auto* statement = make<Switch>(node.range);
  statement->discriminant = lower_condition(node[Field::Value]);
  statement->scope = scopes_.enter(ScopeKind::Switch);
  const bool allowed_break = std::exchange(context_.allows_break, true);
  std::vector<SwitchCase> cases;
  bool has_default = false;
  for (const Syntax& clause : node[Field::Body]) {
    const Syntax* test = clause.find(Field::Value);
    if (!test && std::exchange(has_default, true)) report(problem::kDuplicateDefault, clause.range);
    cases.push_back(
        {lower_optional_expression(test), lower_statements(test ? test->next : clause.first, Position::List)});
  }
  statement->cases = program_.arena.copy(cases);
  context_.allows_break = allowed_break;
  scopes_.leave();
  return statement;
}

Node* Lowering::lower_try(const Syntax& node) {
  auto* statement = make<Try>(node.range);
  statement->block = lower_block(node[Field::Body], ScopeKind::Block);
  if (const Syntax* handler = node.find(Field::Handler)) {
    statement->parameter_scope = scopes_.enter(ScopeKind::Catch);
    if (const Syntax* parameter = handler->find(Field::Parameter)) {
      scopes_.current().is_simple_catch = parameter->symbol == Symbol::Identifier;
      statement->parameter =
          lower_pattern(*parameter, {.action = Binder::Action::DeclareLexical, .end = parameter->range.end});
    }
    statement->handler = lower_block((*handler)[Field::Body], ScopeKind::Block);
    scopes_.leave();
  }
  if (const Syntax* finalizer = node.find(Field::Finalizer)) {
    statement->finalizer = lower_block((*finalizer)[Field::Body], ScopeKind::Block);
  }
  if (!statement->handler && !statement->finalizer)
    report(problem::kMissingCatch, {node.range.end - 1, node.range.end});
  return statement;
}

Node* Lowering::lower_with(const Syntax& node) {
  if (context_.is_strict) report(problem::kStrictWith, {node.range.start, node.first->range.end});
  auto* statement = make<With>(node.range);
  statement->object = lower_condition(node[Field::Object]);
  statement->body = lower_statement(node[Field::Body], Position::Body);
  return statement;
}

}  // namespace loopscope::ast::front_end
