// Expressions in general, and the operators.
//
// `compile_into` may be given a variable's own register. It then writes to it only once nothing more can throw or read
// it.
#include <algorithm>

#include "compiler/function_compiler.h"

namespace loopscope {
namespace {

using ast::BinaryOperator;
using ast::Kind;

// Whether evaluating it might assign to a variable of this frame. Past its budget it says yes.
bool may_assign(const ast::Node* node, int& budget) {
  if (node == nullptr) return false;
  if (--budget < 0) return true;
  const auto any = [&](std::initializer_list<const ast::Node*> parts, ast::Nodes more = {}) {
    const auto check = [&](const ast::Node* part) { return may_assign(part, budget); };
    return std::ranges::any_of(parts, check) || std::ranges::any_of(more, check);
  };
  switch (node->kind) {
    case Kind::Identifier:
    case Kind::PrivateName:
    case Kind::This:
    case Kind::Super:
    case Kind::Null:
    case Kind::Boolean:
    case Kind::Number:
    case Kind::BigInt:
    case Kind::String:
    case Kind::RegExp:
    case Kind::Function: return false;
    case Kind::Unary: return any({node->as<ast::Unary>().operand});
    case Kind::Binary: return any({node->as<ast::Binary>().left, node->as<ast::Binary>().right});
    case Kind::Logical: return any({node->as<ast::Logical>().left, node->as<ast::Logical>().right});
    case Kind::Member: return any({node->as<ast::Member>().object, node->as<ast::Member>().property.node});
    case Kind::Call: return any({node->as<ast::Call>().callee}, node->as<ast::Call>().arguments);
    case Kind::New: return any({node->as<ast::New>().callee}, node->as<ast::New>().arguments);
    case Kind::Array: return any({}, node->as<ast::Array>().elements);
    case Kind::Template: return any({}, node->as<ast::Template>().expressions);
    case Kind::Await: return any({node->as<ast::Await>().argument});
    case Kind::Conditional: {
      const auto& conditional = node->as<ast::Conditional>();
      return any({conditional.test, conditional.consequent, conditional.alternate});
    }
    default: return true;
  }
}

}  // namespace

bool FunctionCompiler::may_change(const ast::Node& variable, std::initializer_list<const ast::Node*> later) {
  if (!variable.is<ast::Identifier>() || !variable.as<ast::Identifier>().binding->is_reassigned) return false;
  int budget = 40;
  return std::ranges::any_of(later, [&](const ast::Node* node) { return may_assign(node, budget); });
}

std::optional<Value> FunctionCompiler::constant_of(const ast::Node& node) {
  switch (node.kind) {
    case Kind::Null: return Value::null();
    case Kind::Boolean: return Value::boolean(node.as<ast::Boolean>().value);
    case Kind::Number: return Value::number(node.as<ast::Number>().value);
    case Kind::String: return intern(node.as<ast::String>().value);
    case Kind::BigInt:
      return BigInt::make(vm_, BigInteger::parse(node.as<ast::BigInt>().digits).value_or(BigInteger()));
    case Kind::Identifier: {
      const auto& name = node.as<ast::Identifier>();
      if (name.binding != nullptr) break;
      if (name.name == u"undefined") return Value::undefined();
      if (name.name == u"Infinity") return Value::number(std::numeric_limits<double>::infinity());
      break;
    }
    case Kind::Unary: {
      const auto& unary = node.as<ast::Unary>();
      if (unary.op != ast::UnaryOperator::Minus || !unary.operand->is<ast::Number>()) break;
      return Value::number(-unary.operand->as<ast::Number>().value);
    }
    default: break;
  }
  return std::nullopt;
}

void FunctionCompiler::compile_into(const ast::Node& node, Register target) {
  if (const std::optional<Value> constant = constant_of(node)) return load(target, *constant);
  if (&node == chain_so_far_.node) return move(target, chain_so_far_.value);
  const Temporaries temporaries(*this);
  if (is_long_chain(node)) return compile_long_chain(node, target);
  switch (node.kind) {
    case Kind::Identifier: return load_variable(node.as<ast::Identifier>(), target);
    case Kind::PrivateName: return load_binding(*node.as<ast::PrivateName>().binding, target);
    case Kind::This: return load_this(*node.as<ast::This>().binding, target, node.range);
    case Kind::NewTarget: return load_binding(*node.as<ast::NewTarget>().binding, target);
    case Kind::Function:
    case Kind::Class: return compile_named(node, target, {});
    case Kind::RegExp: return compile_regexp(node.as<ast::RegExp>(), target);
    case Kind::Template: return compile_template(node.as<ast::Template>(), target);
    case Kind::TaggedTemplate: return compile_tagged_template(node.as<ast::TaggedTemplate>(), target);
    case Kind::Array: return compile_array(node.as<ast::Array>().elements, target);
    case Kind::Object: return compile_object(node.as<ast::Object>(), target);
    case Kind::Unary: return compile_unary(node.as<ast::Unary>(), target);
    case Kind::Update: return compile_update(node.as<ast::Update>(), target);
    case Kind::Binary: return compile_binary(node.as<ast::Binary>(), target);
    case Kind::Logical: return compile_logical(node.as<ast::Logical>(), target);
    case Kind::Conditional: return compile_conditional(node.as<ast::Conditional>(), target);
    case Kind::Assignment: return move(target, compile_assignment(node.as<ast::Assignment>()));
    case Kind::Member: return load_reference(compile_reference(node, nullptr, scratch(target)), target);
    case Kind::Call: return compile_call(node.as<ast::Call>(), target);
    case Kind::New: return compile_new(node.as<ast::New>(), target);
    case Kind::Yield: return compile_yield(node.as<ast::Yield>(), target);
    case Kind::Await:
      return emit_await(target, compile_value(*node.as<ast::Await>().argument, scratch(target)), node.range);
    case Kind::ImportMeta:
    case Kind::ImportCall: return compile_import(node, target);
    case Kind::Sequence: {
      const ast::Nodes expressions = node.as<ast::Sequence>().expressions;
      for (const ast::Node* expression : expressions.first(expressions.size() - 1)) compile_effect(*expression);
      return compile_into(*expressions.back(), target);
    }
    case Kind::OptionalChain:
      return compile_optional_chain(target, Value::undefined(),
                                    [&] { compile_into(*node.as<ast::OptionalChain>().expression, target); });
    default: assert(false && "not an expression");
  }
}

void FunctionCompiler::compile_named(const ast::Node& node, Register target, const Naming& naming) {
  const Temporaries temporaries(*this);
  if (node.is<ast::Function>()) return compile_function(node.as<ast::Function>(), target, naming);
  if (node.is<ast::Class>()) return compile_class(node.as<ast::Class>(), target, naming);
  compile_into(node, target);
}

void FunctionCompiler::compile_effect(const ast::Node& node) {
  const Temporaries temporaries(*this);
  if (node.is<ast::Assignment>()) {
    compile_assignment(node.as<ast::Assignment>());
  } else if (node.is<ast::Update>()) {
    compile_update(node.as<ast::Update>(), std::nullopt);
  } else if (node.is<ast::Sequence>()) {
    for (const ast::Node* expression : node.as<ast::Sequence>().expressions) compile_effect(*expression);
  } else if (!node.is<ast::String>()) {
    compile_value(node);
  }
}

Register FunctionCompiler::compile_value(const ast::Node& node, std::optional<Register> spare) {
  return compile_before(node, {}, spare);
}

Register FunctionCompiler::compile_before(const ast::Node& node, std::initializer_list<const ast::Node*> later,
                                          std::optional<Register> spare) {
  if (const std::optional<Register> home = plain_register(node); home && !may_change(node, later)) return *home;
  const Register value = spare ? *spare : allocate();
  compile_into(node, value);
  return value;
}

void FunctionCompiler::compile_import(const ast::Node& node, Register target) {
  if (node.is<ast::ImportMeta>()) {
    if (unit_.import_meta == nullptr) unit_.import_meta = vm_.make<Box>(Value::undefined());
    return emit(Op::ImportMeta, {target, out_.constant(Value::internal(unit_.import_meta))});
  }
  const auto& call = node.as<ast::ImportCall>();
  const Register operands = allocate(2);
  compile_into(*call.specifier, operands);
  if (call.options != nullptr) {
    compile_into(*call.options, operands + 1);
  } else {
    load(operands + 1, Value::undefined());
  }
  out_.mark(node.range);
  emit(Op::ImportCall, {target, operands, operands + 1});
}

void FunctionCompiler::compile_unary(const ast::Unary& node, Register target) {
  using Operator = ast::UnaryOperator;
  if (node.op == Operator::Delete) return compile_delete(*node.operand, target);
  if (node.op == Operator::Void) {
    compile_effect(*node.operand);
    return load(target, Value::undefined());
  }
  Register operand = scratch(target);
  if (node.op == Operator::Typeof && node.operand->is<ast::Identifier>() && !plain_register(*node.operand)) {
    load_variable(node.operand->as<ast::Identifier>(), operand, Op::GetGlobalOrUndefined);
  } else {
    operand = compile_value(*node.operand, operand);
  }
  out_.mark(node.range);
  emit(std::array{Op::Negate, Op::ToNumber, Op::Not, Op::BitNot, Op::Typeof}[static_cast<size_t>(node.op)],
       {target, operand});
}

void FunctionCompiler::compile_binary(const ast::Binary& node, Register target) {
  const Register left = compile_before(*node.left, {node.right}, scratch(target));
  if (node.op < BinaryOperator::Equal)
    return emit_arithmetic(node.op, target, left, *node.right, node.range, node.operator_offset);
  const Register right = compile_value(*node.right);
  out_.mark(node.range, node.operator_offset);
  if (node.left->is<ast::PrivateName>()) return emit(Op::HasPrivate, {target, right, left});
  emit(Op::Compare, {target, left, right, static_cast<uint32_t>(node.op)});
}

void FunctionCompiler::emit_arithmetic(BinaryOperator op, Register target, Register left, const ast::Node& right,
                                       Range range, uint32_t caret) {
  const std::optional<Value> constant = constant_of(right);
  const uint32_t operand = constant ? out_.constant(*constant) : compile_value(right);
  out_.mark(range, caret);
  emit(Op::Add + ((2 * static_cast<int>(op)) + (constant ? 1 : 0)), {target, left, operand});
}

void FunctionCompiler::emit_short_circuit(BinaryOperator op, Register left, Label end) {
  if (op == BinaryOperator::Coalesce) return emit(Op::JumpUnlessNullish, {left, end});
  emit(op == BinaryOperator::And ? Op::JumpUnlessTruthy : Op::JumpIfTruthy, {left, end});
}

void FunctionCompiler::compile_logical(const ast::Logical& node, Register target) {
  const Register value = scratch(target);
  const Label end = out_.new_label();
  compile_into(*node.left, value);
  emit_short_circuit(node.op, value, end);
  compile_into(*node.right, value);
  out_.bind(end);
  move(target, value);
}

void FunctionCompiler::compile_conditional(const ast::Conditional& node, Register target) {
  const Label otherwise = out_.new_label();
  const Label end = out_.new_label();
  compile_branch(*node.test, false, otherwise);
  compile_into(*node.consequent, target);
  emit(Op::Jump, {end});
  out_.bind(otherwise);
  compile_into(*node.alternate, target);
  out_.bind(end);
}

// Jumps if the test's truth is `when`, and else goes on.
void FunctionCompiler::compile_branch(const ast::Node& test, bool when, Label target) {
  const Temporaries temporaries(*this);
  if (test.is<ast::Boolean>()) {
    if (test.as<ast::Boolean>().value == when) emit(Op::Jump, {target});
  } else if (test.is<ast::Unary>() && test.as<ast::Unary>().op == ast::UnaryOperator::Not) {
    compile_branch(*test.as<ast::Unary>().operand, !when, target);
  } else if (test.is<ast::Logical>() && test.as<ast::Logical>().op != BinaryOperator::Coalesce &&
             !is_long_chain(test)) {
    const auto& logical = test.as<ast::Logical>();
    const bool deciding_truth = logical.op == BinaryOperator::Or;
    const Label end = out_.new_label();
    compile_branch(*logical.left, deciding_truth, deciding_truth == when ? target : end);
    compile_branch(*logical.right, when, target);
    out_.bind(end);
  } else if (!test.is<ast::Binary>() || !compile_comparison_branch(test.as<ast::Binary>(), when, target)) {
    emit(when ? Op::JumpIfTruthy : Op::JumpUnlessTruthy, {compile_value(test), target});
  }
}

bool FunctionCompiler::compile_comparison_branch(const ast::Binary& test, bool when, Label target) {
  if (test.op < BinaryOperator::Equal || test.op > BinaryOperator::GreaterEqual) return false;
  const std::optional<Value> constant = constant_of(*test.right);
  if (test.op == BinaryOperator::NotEqual || test.op == BinaryOperator::StrictNotEqual) when = !when;
  if (test.op < BinaryOperator::StrictEqual) {
    if (!constant || !constant->is_nullish()) return false;
    emit(when ? Op::JumpIfNullish : Op::JumpUnlessNullish, {compile_value(*test.left), target});
    return true;
  }
  const Register left = compile_before(*test.left, {test.right});
  const uint32_t right = constant ? out_.constant(*constant) : compile_value(*test.right);
  // Each comparison has four forms, in the order of the operators.
  const int family = std::max(0, static_cast<int>(test.op) - static_cast<int>(BinaryOperator::StrictNotEqual));
  out_.mark(test.range, test.operator_offset);
  emit(Op::JumpIfStrictEqual + ((4 * family) + (when ? 0 : 2) + (constant ? 1 : 0)), {left, right, target});
  return true;
}

}  // namespace loopscope
