// Functions of every kind, with their parameters.
#include <utility>

#include "syntax/lowering.h"

namespace loopscope::ast::front_end {

// https://tc39.es/ecma262/#sec-directive-prologues-and-the-use-strict-directive
bool Lowering::has_strict_directive(const Syntax& body) const {
  for (const Syntax& statement : body) {
    if (statement.symbol == Symbol::Hashbang) continue;
    if (statement.symbol != Symbol::ExpressionStatement || statement.first->symbol != Symbol::String) break;
    const Range string = statement.first->range;
    if (source_.text({string.start + 1, string.end - 1}) == u"use strict") return true;
  }
  return false;
}

Function* Lowering::make_function(const Syntax& node, FunctionKind kind) {
  auto* function = make<Function>(node.range);
  function->function_kind = kind;
  function->is_async = node.find(Field::Async) != nullptr;
  function->is_generator = node.find(Field::Star) != nullptr;
  function->is_strict = context_.is_strict || has_strict_directive(node[Field::Body]);
  return function;
}

// Starts the function's context and its parameter scope. The caller puts back those that it had.
void Lowering::enter_function(Function& function) {
  const FunctionKind kind = function.function_kind;
  const Context outer = context_;
  context_ = {.function = &function,
              .is_strict = function.is_strict,
              .allows_await = function.is_async,
              .reserves_await = function.is_async,
              .allows_yield = function.is_generator,
              .allows_return = kind != FunctionKind::Initializer,
              .allows_new_target = true,
              .allows_super_property = kind != FunctionKind::Normal,
              .allows_super_call = kind == FunctionKind::DerivedConstructor,
              .forbids_arguments = kind == FunctionKind::Initializer};
  if (kind == FunctionKind::Arrow) {
    context_.allows_new_target = outer.allows_new_target;
    context_.allows_super_property = outer.allows_super_property;
    context_.allows_super_call = outer.allows_super_call;
    context_.forbids_arguments = outer.forbids_arguments;
  }
  scopes_.enter_parameters(function);
  if (kind == FunctionKind::DerivedConstructor || kind == FunctionKind::Initializer) {
    scopes_.use_implicit(BindingKind::This);
  }
}

void Lowering::lower_parameters(Function& function, const Syntax* list) {
  if (!list) return;
  const Syntax only{.symbol = Symbol::Identifier, .range = list->range};
  const Syntax all{.first = list->symbol == Symbol::Identifier ? &only : list->first};
  for (const Syntax& parameter : all) function.has_simple_parameters &= parameter.symbol == Symbol::Identifier;

  std::vector<Node*> parameters;
  for (const Syntax& parameter : all) {
    const Binder binder{.action = Binder::Action::DeclareParameter, .end = parameter.range.end};
    if (parameter.symbol != Symbol::Spread) {
      parameters.push_back(lower_pattern_with_default(parameter, binder));
      continue;
    }
    if (parameter.first->symbol == Symbol::Assignment) report(problem::kRestParameterDefault, parameter.range);
    function.rest = lower_rest(parameter, binder, problem::kRestParameterNotLast);
  }
  function.parameters = program_.arena.copy(parameters);
}

void Lowering::lower_function_body(Function& function, const Syntax& body) {
  function.body_scope = scopes_.enter(ScopeKind::Body);
  if (body.symbol == Symbol::Block) {
    if (!function.has_simple_parameters && has_strict_directive(body)) {
      report(problem::kStrictWithComplexParameters, body.first->range);
    }
    function.body = lower_statements(body.first, Position::List);
    return;
  }
  auto* result = make<Return>(body.range);
  result->argument = lower_expression(body);
  function.has_expression_body = true;
  function.body = program_.arena.copy(std::vector<Node*>{result});
}

void Lowering::fill_function(Function& function, const Syntax& node) {
  const Context outer = context_;
  OpenScope& outer_scope = scopes_.current();
  enter_function(function);
  const Context inner = context_;

  // The name of an expression follows the function's own rules, and an arrow's parameters those around it.
  if (const Syntax* name = node.symbol == Symbol::Function ? node.find(Field::Name) : nullptr) {
    function.name = lower_bound_name(*name);
    scopes_.current().has_own_name = true;
  }
  if (node.symbol == Symbol::Arrow) {
    context_.reserves_await |= outer.reserves_await;
    context_.allows_yield = outer.allows_yield;
    const Range arrow = node[Field::Operator].range;
    if (has_line_break(node[Field::Parameters].range.end, arrow.start)) report(problem::kLineBreakBeforeArrow, arrow);
  }
  context_.in_parameters = true;
  lower_parameters(function, node.find(Field::Parameters));

  context_ = inner;
  lower_function_body(function, node[Field::Body]);
  context_ = outer;
  scopes_.move_to(outer_scope);
}

Function* Lowering::lower_function(const Syntax& node, FunctionKind kind) {
  Function* function = make_function(node, kind);
  fill_function(*function, node);
  return function;
}

Function* Lowering::lower_method(const Syntax& node) {
  const Syntax* accessor = node.find(Field::Kind);
  if (!accessor) return lower_function(node, FunctionKind::Method);
  const bool is_getter = text(*accessor) == u"get";
  Function* function = lower_function(node, is_getter ? FunctionKind::Getter : FunctionKind::Setter);
  const Range place = node[Field::Name].range;
  if (function->parameters.size() + (function->rest ? 1 : 0) != (is_getter ? 0 : 1)) {
    report(is_getter ? problem::kGetterParameters : problem::kSetterParameters, place);
  }
  if (function->rest) report(problem::kSetterRest, place);
  return function;
}

Node* Lowering::lower_function_declaration(const Syntax& node, bool may_be_anonymous) {
  auto* declaration = make<FunctionDeclaration>(node.range);
  Function* function = declaration->function = make_function(node, FunctionKind::Normal);
  if (const Syntax* name = node.find(Field::Name)) {
    // A "use strict" inside the function governs its name too.
    const bool is_strict = std::exchange(context_.is_strict, function->is_strict);
    function->name = lower_bound_name(*name);
    context_.is_strict = is_strict;
    scopes_.declare_function(*declaration, function->name->name, name->range, is_strict);
    function->name->binding = declaration->binding;
  } else {
    if (!may_be_anonymous)
      report(problem::kAnonymousFunctionStatement, {node.range.start, node[Field::Body].range.start});
    scopes_.declare_function(*declaration, kDefaultExportName, node.range, true);
  }
  fill_function(*function, node);
  return declaration;
}

}  // namespace loopscope::ast::front_end
