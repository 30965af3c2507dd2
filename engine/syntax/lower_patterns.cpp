// The targets of assignments and declarations. The grammar has read them as expressions.
#include "syntax/lowering.h"

namespace loopscope::ast::front_end {

namespace {

bool is_destructuring(const Syntax& node) { return node.symbol == Symbol::Array || node.symbol == Symbol::Object; }

}  // namespace

// For the web's sake V8 lets a call be a target in the oldest forms of assignment, and throws when it gets there.
Node* Lowering::lower_simple_target(const Syntax& node, const Problem& problem, bool allows_call) {
  const Syntax& inner = unparenthesized(node);
  Node* target = inner.symbol == Symbol::Identifier ? lower_reference(inner, true) : lower_expression(inner);
  target->is_parenthesized = &inner != &node;
  const bool is_valid = target->is<Identifier>() || target->is<Member>() || (allows_call && target->is<Call>());
  if (!is_valid) report(problem, node.range);
  return target;
}

Node* Lowering::lower_assignment_target(const Syntax& node, const Problem& problem) {
  return is_destructuring(node) ? lower_pattern(node, {}) : lower_simple_target(node, problem, true);
}

Node* Lowering::lower_pattern(const Syntax& node, const Binder& binder) {
  if (is_destructuring(node)) {
    const Descent descent(*this, node.range);
    if (descent.is_too_deep()) return make<Null>(node.range);
    return node.symbol == Symbol::Array ? lower_array_pattern(node, binder) : lower_object_pattern(node, binder);
  }
  if (binder.action == Binder::Action::Assign) {
    return lower_simple_target(node, problem::kInvalidDestructuringTarget, false);
  }
  if (node.symbol == Symbol::Identifier) return bind(node, binder);
  const bool is_parameter = binder.action == Binder::Action::DeclareParameter;
  return reject(is_parameter ? problem::kInvalidParameter : problem::kInvalidDestructuringTarget, node.range);
}

Node* Lowering::add_default(Node* target, const Syntax* value, Range range) {
  if (!value) return target;
  auto* pattern = make<DefaultPattern>(range);
  pattern->target = target;
  pattern->value = lower_expression(*value);
  return pattern;
}

Node* Lowering::lower_pattern_with_default(const Syntax& node, const Binder& binder) {
  if (node.symbol != Symbol::Assignment || text(node[Field::Operator]) != u"=") return lower_pattern(node, binder);
  return add_default(lower_pattern(node[Field::Left], binder), node.find(Field::Right), node.range);
}

Node* Lowering::lower_rest(const Syntax& spread, const Binder& binder, const Problem& if_not_last) {
  if (spread.precedes_comma) report(if_not_last, spread.range);
  return lower_pattern(*spread.first, binder);
}

Node* Lowering::lower_array_pattern(const Syntax& node, const Binder& binder) {
  auto* pattern = make<ArrayPattern>(node.range);
  std::vector<Node*> elements;
  for (const Syntax& child : node) {
    if (child.symbol == Symbol::Spread) {
      pattern->rest = lower_rest(child, binder, problem::kRestNotLast);
    } else {
      elements.push_back(child.symbol == Symbol::Elision ? nullptr : lower_pattern_with_default(child, binder));
    }
  }
  pattern->elements = program_.arena.copy(elements);
  return pattern;
}

Node* Lowering::lower_object_pattern(const Syntax& node, const Binder& binder) {
  auto* pattern = make<ObjectPattern>(node.range);
  std::vector<PatternProperty> properties;
  for (const Syntax& child : node) {
    if (child.symbol == Symbol::Method) return reject(problem::kInvalidDestructuringTarget, child.range);
    if (child.symbol == Symbol::Spread) {
      const bool assigns = binder.action == Binder::Action::Assign;
      if (is_destructuring(*child.first)) {
        report(assigns ? problem::kInvalidObjectRest : problem::kInvalidObjectRestBinding, child.first->range);
      }
      pattern->rest = lower_rest(child, binder, problem::kRestNotLast);
      continue;
    }
    const Syntax& name = child[Field::Name];
    const Syntax* value = child.find(Field::Value);
    const Key key = lower_key(name);
    properties.push_back({key, child.symbol == Symbol::Pair
                                   ? lower_pattern_with_default(*value, binder)
                                   : add_default(lower_pattern(name, binder), value, child.range)});
  }
  pattern->properties = program_.arena.copy(properties);
  return pattern;
}

Identifier* Lowering::bind(const Syntax& node, const Binder& binder) {
  Identifier* identifier = lower_bound_name(node);
  const Text name = identifier->name;
  if (binder.is_exported) export_local(name, name, node.range);
  if (binder.action == Binder::Action::DeclareVar) {
    scopes_.declare_var(name, node.range);
    scopes_.use(*identifier, binder.has_value);  // A catch parameter of the same name takes the value instead.
  } else if (binder.action == Binder::Action::DeclareParameter) {
    const Function& function = *context_.function;
    const bool allows_repeats =
        function.function_kind == FunctionKind::Normal && function.has_simple_parameters && !function.is_strict;
    if (!scopes_.declare_parameter(*identifier, binder.end) && !allows_repeats) {
      report(problem::kDuplicateParameter, node.range);
    }
  } else {
    if (name == u"let" && !scopes_.current().is_simple_catch) report(problem::kLetAsLexicalName, node.range);
    identifier->binding = scopes_.declare_lexical(name, node.range, binder.kind, binder.end);
  }
  return identifier;
}

}  // namespace loopscope::ast::front_end
