// The way into every expression, and the expressions that are neither operators nor chains.
#include "syntax/lowering.h"

namespace loopscope::ast::front_end {

namespace {

PropertyKind property_kind_of(const Function& method) {
  if (method.function_kind == FunctionKind::Getter) return PropertyKind::Getter;
  return method.function_kind == FunctionKind::Setter ? PropertyKind::Setter : PropertyKind::Method;
}

}  // namespace

Node* Lowering::lower_expression(const Syntax& node) {
  const Descent descent(*this, node.range);
  if (descent.is_too_deep()) return make<Null>(node.range);
  switch (node.symbol) {
    case Symbol::Identifier:
    case Symbol::AsyncCallee: return lower_reference(node, false);
    case Symbol::This: {
      auto* self = make<This>(node.range);
      self->binding = scopes_.use_implicit(BindingKind::This);
      return self;
    }
    case Symbol::True:
    case Symbol::False: {
      auto* boolean = make<Boolean>(node.range);
      boolean->value = node.symbol == Symbol::True;
      return boolean;
    }
    case Symbol::Null: return make<Null>(node.range);
    case Symbol::Number: return lower_number(node);
    case Symbol::String: return lower_string(node);
    case Symbol::RegExp: return lower_regexp(node);
    case Symbol::Template: return lower_template(node, false);
    case Symbol::Array: {
      auto* array = make<Array>(node.range);
      array->elements = lower_elements(node);
      return array;
    }
    case Symbol::Object: return lower_object(node);
    case Symbol::Function: return lower_function(node, FunctionKind::Normal);
    case Symbol::Arrow: return lower_function(node, FunctionKind::Arrow);
    case Symbol::Class: return lower_class(node);
    case Symbol::Parenthesized: return lower_parenthesized(node);
    case Symbol::Sequence: return lower_sequence(node);
    case Symbol::MetaProperty: return lower_meta_property(node);
    case Symbol::ImportCall: return lower_import_call(node);
    case Symbol::Member:
    case Symbol::Subscript:
    case Symbol::Call: return lower_chain(node);
    case Symbol::New: return lower_new(node);
    case Symbol::Unary: return lower_unary(node);
    case Symbol::Update: return lower_update(node);
    case Symbol::Binary: return lower_binary_chain(node);
    case Symbol::Conditional: return lower_conditional(node);
    case Symbol::Assignment: return lower_assignment(node);
    case Symbol::Await: return lower_await(node);
    case Symbol::Yield: return lower_yield(node);
    case Symbol::Super: return reject(problem::kUnexpectedSuper, node.range);
    case Symbol::Spread: return reject(problem::kUnexpectedToken, {node.range.start, node.range.start + 3}, u"...");
    case Symbol::PrivateName: return reject(problem::kUnexpectedIdentifier, node.range, text(node));
    default: return reject(problem::kLoneAsyncParameter, node.range);
  }
}

Node* Lowering::lower_optional_expression(const Syntax* node) { return node ? lower_expression(*node) : nullptr; }

const Syntax& Lowering::unparenthesized(const Syntax& node) {
  const Syntax* inner = &node;
  while (inner->symbol == Symbol::Parenthesized && inner->first && !inner->first->precedes_comma) inner = inner->first;
  return *inner;
}

Node* Lowering::lower_parenthesized(const Syntax& node) {
  const Syntax& inner = unparenthesized(node);
  Node* expression = inner.symbol == Symbol::Parenthesized ? lower_sequence(inner) : lower_expression(inner);
  expression->is_parenthesized = true;
  return expression;
}

// Also for a list in parentheses, where the grammar allows what only an arrow's parameters may be.
Node* Lowering::lower_sequence(const Syntax& node) {
  std::vector<Node*> expressions;
  const Syntax* last = nullptr;
  for (const Syntax& child : node) {
    expressions.push_back(lower_expression(child));
    last = &child;
  }
  if (!last || last->precedes_comma) {
    return reject(problem::kUnexpectedToken, {node.range.end - 1, node.range.end}, u")");
  }
  auto* sequence = make<Sequence>({node.first->range.start, last->range.end});
  sequence->expressions = program_.arena.copy(expressions);
  return sequence;
}

Nodes Lowering::lower_elements(const Syntax& list) {
  std::vector<Node*> elements;
  for (const Syntax& child : list) {
    if (child.symbol == Symbol::Spread) {
      auto* spread = make<Spread>(child.range);
      spread->argument = lower_expression(*child.first);
      elements.push_back(spread);
    } else {
      elements.push_back(child.symbol == Symbol::Elision ? nullptr : lower_expression(child));
    }
  }
  return program_.arena.copy(elements);
}

Key Lowering::lower_key(const Syntax& node) {
  if (node.symbol == Symbol::ComputedName) return {lower_expression(*node.first), true};
  if (node.symbol != Symbol::Identifier) return {lower_expression(node)};
  auto* name = make<String>(node.range);
  name->value = lower_name(node);
  return {name};
}

Property Lowering::lower_property(const Syntax& node) {
  if (node.symbol == Symbol::Spread) return {PropertyKind::Spread, {}, lower_expression(*node.first)};
  const Syntax& name = node[Field::Name];
  const Key key = lower_key(name);
  if (node.symbol == Symbol::Method) {
    Function* method = lower_method(node);
    return {property_kind_of(*method), key, method};
  }
  if (node.symbol == Symbol::Shorthand) {
    if (node.find(Field::Value)) report(problem::kShorthandInitializer, node.range, text(name));
    return {PropertyKind::Shorthand, key, lower_reference(name, false)};
  }
  const bool sets_prototype =
      !key.is_computed && key.node->is<String>() && key.node->as<String>().value == u"__proto__";
  return {sets_prototype ? PropertyKind::Prototype : PropertyKind::Value, key, lower_expression(node[Field::Value])};
}

Node* Lowering::lower_object(const Syntax& node) {
  std::vector<Property> properties;
  bool has_prototype = false;
  for (const Syntax& child : node) {
    properties.push_back(lower_property(child));
    if (properties.back().kind != PropertyKind::Prototype) continue;
    if (has_prototype) report(problem::kDuplicatePrototype, child.first->range);
    has_prototype = true;
  }
  auto* object = make<Object>(node.range);
  object->properties = program_.arena.copy(properties);
  return object;
}

Node* Lowering::lower_meta_property(const Syntax& node) {
  if (text(node).starts_with(u"import")) {
    if (goal_ != Goal::Module) report(problem::kImportMetaInScript, node.range);
    return make<ImportMeta>(node.range);
  }
  if (!context_.allows_new_target) report(problem::kUnexpectedNewTarget, node.range);
  auto* target = make<NewTarget>(node.range);
  target->binding = scopes_.use_implicit(BindingKind::NewTarget);
  return target;
}

Node* Lowering::lower_import_call(const Syntax& node) {
  const Syntax* specifier = node.first->first;
  if (!specifier) return reject(problem::kImportArguments, node.range);
  auto* call = make<ImportCall>(node.range);
  call->specifier = lower_expression(*specifier);
  call->options = lower_optional_expression(specifier->next);
  if (const Syntax* extra = specifier->next ? specifier->next->next : nullptr) {
    report(problem::kUnexpectedToken, extra->range, text(*extra));
  }
  return call;
}

void Lowering::note_await(Range range) {
  if (context_.in_parameters) report(problem::kAwaitInParameters, range);
  // The scanner takes a static block for part of the function around its class.
  if (!context_.allows_await) report(problem::kReservedWord, range, u"await");
  context_.function->is_async = true;
}

Node* Lowering::lower_await(const Syntax& node) {
  note_await(node.first->range);
  auto* await = make<Await>(node.range);
  await->argument = lower_expression(node[Field::Argument]);
  return await;
}

Node* Lowering::lower_yield(const Syntax& node) {
  if (context_.in_parameters) report(problem::kYieldInParameters, node.range);
  if (!context_.allows_yield) report(problem::kStrictReservedWord, node.range, u"yield");
  if (node.first && has_line_break(node.range.start, node.first->range.start)) {
    report(problem::kUnexpectedToken, node.first->range, text(*node.first));
  }
  auto* yield = make<Yield>(node.range);
  yield->delegates = node.find(Field::Star) != nullptr;
  yield->argument = lower_optional_expression(node.find(Field::Argument));
  return yield;
}

}  // namespace loopscope::ast::front_end
