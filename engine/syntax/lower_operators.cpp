// Unary, binary, conditional and assignment operators.
#include <algorithm>
#include <ranges>

#include "syntax/lowering.h"
#include "syntax/operators.h"

namespace loopscope::ast::front_end {

namespace {

template <class Operator>
Operator find_operator(std::span<const Text> spellings, Text text) {
  return static_cast<Operator>(std::ranges::find(spellings, text) - spellings.begin());
}

bool is_logical(BinaryOperator op) { return op >= BinaryOperator::And && op <= BinaryOperator::Coalesce; }

bool is_bare_and_or(const Node& node) {
  return node.is<Logical>() && !node.is_parenthesized && node.as<Logical>().op != BinaryOperator::Coalesce;
}

bool is_private_member(const Node& node) {
  const Node& link = node.is<OptionalChain>() ? *node.as<OptionalChain>().expression : node;
  return link.is<Member>() && link.as<Member>().property.node->is<PrivateName>();
}

}  // namespace

Node* Lowering::lower_unary(const Syntax& node) {
  auto* unary = make<Unary>(node.range);
  unary->op = find_operator<UnaryOperator>(kUnaryOperators, text(node[Field::Operator]));
  unary->operand = lower_expression(node[Field::Argument]);
  if (unary->op == UnaryOperator::Delete) {
    if (context_.is_strict && unary->operand->is<Identifier>()) report(problem::kStrictDelete, unary->operand->range);
    if (is_private_member(*unary->operand)) report(problem::kDeletePrivate, unary->operand->range);
  }
  return unary;
}

Node* Lowering::lower_update(const Syntax& node) {
  const Syntax& op = node[Field::Operator];
  const Syntax& target = node[Field::Argument];
  auto* update = make<Update>(node.range);
  update->is_increment = text(op)[0] == '+';
  update->is_prefix = node.first == &op;
  update->target = lower_simple_target(
      target, update->is_prefix ? problem::kInvalidPrefixTarget : problem::kInvalidPostfixTarget, true);
  if (!update->is_prefix && has_line_break(target.range.end, op.range.start)) {
    report(problem::kUnexpectedToken, op.range, text(op));
  }
  return update;
}

// A loop along the left operands, as a sum of thousands of terms is ordinary.
Node* Lowering::lower_binary_chain(const Syntax& node) {
  std::vector<const Syntax*> links;
  const Syntax* start = &node;
  for (; start->symbol == Symbol::Binary; start = start->first) links.push_back(start);
  const Descent descent(*this, node.range, links.size());
  const bool tests_private_name = start->symbol == Symbol::PrivateName && text(*start->next) == u"in";
  Node* result = tests_private_name ? lower_private_name(*start) : lower_expression(*start);
  for (const Syntax* link : std::views::reverse(links)) result = lower_binary(*link, result);
  return result;
}

Node* Lowering::lower_binary(const Syntax& node, Node* left) {
  const Syntax& token = node[Field::Operator];
  const auto op = find_operator<BinaryOperator>(kBinaryOperators, text(token));
  if (op == BinaryOperator::Power && (left->is<Unary>() || left->is<Await>()) && !left->is_parenthesized) {
    report(problem::kUnaryBeforePower, {left->range.start, token.range.end});
  }
  if (goal_ == Goal::Module && source_.text().substr(token.range.start).starts_with(u"<!--")) {
    report(problem::kHtmlCommentInModule, token.range);
  }
  Node* right = lower_expression(node[Field::Right]);
  if (!is_logical(op)) {
    auto* binary = make<Binary>(node.range);
    binary->op = op;
    binary->operator_offset = token.range.start;
    binary->left = left;
    binary->right = right;
    return binary;
  }
  // The grammar gives `??` the lowest precedence, so a mixture always has it on top.
  if (op == BinaryOperator::Coalesce && (is_bare_and_or(*left) || is_bare_and_or(*right))) {
    const Syntax& second = is_bare_and_or(*left) ? token : node[Field::Right][Field::Operator];
    report(problem::kMixedCoalesce, second.range, text(second));
  }
  auto* logical = make<Logical>(node.range);
  logical->op = op;
  logical->left = left;
  logical->right = right;
  return logical;
}

Node* Lowering::lower_conditional(const Syntax& node) {
  auto* conditional = make<Conditional>(node.range);
  conditional->test = lower_expression(node[Field::Condition]);
  conditional->consequent = lower_expression(node[Field::Consequence]);
  conditional->alternate = lower_expression(node[Field::Alternative]);
  return conditional;
}

Node* Lowering::lower_assignment(const Syntax& node) {
  const Syntax& token = node[Field::Operator];
  const Syntax& target = node[Field::Left];
  auto* assignment = make<Assignment>(node.range);
  const auto op =
      find_operator<BinaryOperator>(kBinaryOperators, source_.text({token.range.start, token.range.end - 1}));
  assignment->op = op;
  assignment->operator_offset = token.range.start;
  assignment->target = op == BinaryOperator::None
                           ? lower_assignment_target(target, problem::kInvalidAssignmentTarget)
                           : lower_simple_target(target, problem::kInvalidAssignmentTarget, !is_logical(op));
  assignment->value = lower_expression(node[Field::Right]);
  return assignment;
}

}  // namespace loopscope::ast::front_end
