// Property accesses, calls and `new`.
#include <ranges>

#include "syntax/lowering.h"

namespace loopscope::ast::front_end {

namespace {

bool is_link(const Syntax& node) {
  return node.symbol == Symbol::Member || node.symbol == Symbol::Subscript || node.symbol == Symbol::Call;
}

bool is_optional(const Syntax& link) { return link.first->next->symbol == Symbol::OptionalDot; }

bool is_tagged_template(const Syntax& link) {
  return link.symbol == Symbol::Call && link[Field::Arguments].symbol == Symbol::Template;
}

}  // namespace

// A loop along the links, as thousands of `.then` calls are ordinary. Parentheses end a chain.
Node* Lowering::lower_chain(const Syntax& node) {
  std::vector<const Syntax*> links;
  for (const Syntax* link = &node; is_link(*link); link = link->first) links.push_back(link);
  const Descent descent(*this, node.range, links.size());

  Node* result = lower_chain_start(*links.back());
  bool short_circuits = false;
  for (const Syntax* link : std::views::reverse(links)) {
    short_circuits |= is_optional(*link);
    if (short_circuits && is_tagged_template(*link)) {
      report(problem::kTemplateOnOptionalChain, (*link)[Field::Arguments].range);
    }
    result = link->symbol == Symbol::Call ? lower_call(*link, result) : lower_member(*link, result);
  }
  if (!short_circuits) return result;
  auto* chain = make<OptionalChain>(node.range);
  chain->expression = result;
  return chain;
}

Node* Lowering::lower_chain_start(const Syntax& link) {
  const Syntax& start = *link.first;
  if (start.symbol != Symbol::Super) return lower_expression(start);

  const bool is_call = link.symbol == Symbol::Call;
  const bool is_allowed = is_call ? context_.allows_super_call : context_.allows_super_property;
  if (!is_allowed || is_optional(link) || is_tagged_template(link))
    return reject(problem::kUnexpectedSuper, start.range);
  auto* super = make<Super>(start.range);
  super->this_binding = scopes_.use_implicit(BindingKind::This);
  super->callee_binding = scopes_.use_implicit(BindingKind::Callee);
  if (is_call) {
    super->new_target_binding = scopes_.use_implicit(BindingKind::NewTarget);
    super->this_binding->is_reassigned = true;
  }
  return super;
}

Node* Lowering::lower_member(const Syntax& link, Node* object) {
  const Syntax& property = link[Field::Property];
  auto* member = make<Member>(link.range);
  member->object = object;
  member->is_optional = is_optional(link);
  if (link.symbol == Symbol::Subscript) {
    member->property = {lower_expression(property), true};
  } else if (property.symbol == Symbol::PrivateName) {
    if (object->is<Super>()) report(problem::kUnexpectedPrivateName, property.range);
    member->property = {lower_private_name(property)};
  } else {
    member->property = lower_key(property);
  }
  return member;
}

Node* Lowering::lower_call(const Syntax& link, Node* callee) {
  const Syntax& arguments = link[Field::Arguments];
  if (arguments.symbol == Symbol::Template) {
    auto* tagged = make<TaggedTemplate>(link.range);
    tagged->tag = callee;
    tagged->literal = lower_template(arguments, true);
    return tagged;
  }
  auto* call = make<Call>(link.range);
  call->callee = callee;
  call->is_optional = is_optional(link);
  call->arguments = lower_elements(arguments);
  return call;
}

Node* Lowering::lower_new(const Syntax& node) {
  const Syntax& constructor = node[Field::Constructor];
  if (constructor.symbol == Symbol::ImportCall) report(problem::kNewImport, constructor.range);
  auto* construction = make<New>(node.range);
  construction->callee = lower_expression(constructor);
  if (construction->callee->is<OptionalChain>() && !construction->callee->is_parenthesized) {
    report(problem::kNewOnOptionalChain, constructor.range);
  }
  if (const Syntax* arguments = node.find(Field::Arguments)) construction->arguments = lower_elements(*arguments);
  return construction;
}

}  // namespace loopscope::ast::front_end
