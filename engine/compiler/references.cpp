// Reading, assigning, updating and deleting variables and properties.
#include <algorithm>

#include "compiler/function_compiler.h"
#include "compiler/source_names.h"

namespace loopscope {

using ast::BinaryOperator;

namespace {

bool may_make_promise(const ast::Node& node) {
  using enum ast::Kind;
  constexpr std::array kKinds = {Call, New, ImportCall, OptionalChain, Conditional, Logical};
  return std::ranges::find(kKinds, node.kind) != kKinds.end();
}

}  // namespace

Naming FunctionCompiler::naming_for(const ast::Node& target, const ast::Node& value) {
  if (!value.is<ast::Function>() && !value.is<ast::Class>()) return {};
  if (target.is<ast::Identifier>() && !target.is_parenthesized)
    return {.text = std::u16string(target.as<ast::Identifier>().name)};
  return {.inferred = name_inferred_from(target)};
}

void FunctionCompiler::load_this(const ast::Binding& binding, Register target, Range range) {
  out_.mark(range);
  load_binding(binding, target, is_this_late(binding));
}

// `later` is evaluated between this and the use of the reference.
FunctionCompiler::Reference FunctionCompiler::compile_reference(const ast::Node& node, const ast::Node* later,
                                                                std::optional<Register> spare) {
  if (node.is<ast::Identifier>()) return {Reference::Kind::Variable, &node};
  if (!node.is<ast::Member>()) {
    compile_effect(node);
    throw_error(ErrorType::Reference, "Invalid left-hand side in assignment");
    return {Reference::Kind::Invalid, &node};
  }

  const auto& member = node.as<ast::Member>();
  const ast::Node& key = *member.property.node;
  if (member.object->is<ast::Super>()) {
    const auto& super = member.object->as<ast::Super>();
    const Register base = allocate(3);
    load_this(*super.this_binding, base + 1, super.range);
    compile_into(key, base + 2);
    load_binding(*super.callee_binding, base);
    emit(Op::LoadSuperBase, {base, base});
    return {Reference::Kind::Super, &node, base, base + 2};
  }

  const Register object = compile_before(*member.object, {&key, later}, spare);
  if (member.is_optional) emit(Op::JumpIfNullish, {object, *chain_end_});
  if (key.is<ast::String>()) {
    if (const PropertyKey field = *static_key(member.property); !field.is_index())
      return {Reference::Kind::Field, &node, object, 0, field};
  }
  return {key.is<ast::PrivateName>() ? Reference::Kind::Private : Reference::Kind::Element, &node, object,
          compile_before(key, {later})};
}

void FunctionCompiler::mark_reference(const Reference& reference) {
  const auto& member = reference.node->as<ast::Member>();
  out_.mark(member.range, member.property.is_computed ? member.object->range.end : member.property.node->range.start);
}

void FunctionCompiler::load_reference(const Reference& reference, Register target) {
  if (reference.node->is<ast::Member>()) mark_reference(reference);
  switch (reference.kind) {
    case Reference::Kind::Variable: return load_variable(reference.node->as<ast::Identifier>(), target);
    case Reference::Kind::Field:
      return emit(reference.field == vm_.names.length ? Op::GetLength : Op::GetField,
                  {target, reference.object, out_.cache(reference.field)});
    case Reference::Kind::Element: return emit(Op::GetElement, {target, reference.object, reference.key});
    case Reference::Kind::Private:
      emit(Op::GetPrivate, {target, reference.object, reference.key, out_.cache({})});
      return name_private_receiver(reference);
    case Reference::Kind::Super: return emit(Op::GetSuper, {target, reference.object});
    case Reference::Kind::Invalid: return;
  }
}

void FunctionCompiler::store_reference(const Reference& reference, Register source, Store store) {
  switch (reference.kind) {
    case Reference::Kind::Variable: return store_variable(reference.node->as<ast::Identifier>(), source, store);
    case Reference::Kind::Field: return emit(Op::SetField, {reference.object, source, out_.cache(reference.field)});
    case Reference::Kind::Element: return emit(Op::SetElement, {reference.object, reference.key, source});
    case Reference::Kind::Private:
      emit(Op::SetPrivate, {reference.object, reference.key, source, out_.cache({})});
      return name_private_receiver(reference);
    case Reference::Kind::Super: return emit(Op::SetSuper, {reference.object, source});
    case Reference::Kind::Invalid: return;
  }
}

// The variable's register, if an assignment needs to do no more than write to it.
std::optional<Register> FunctionCompiler::writable_register(const ast::Node& target) const {
  const std::optional<Register> home = plain_register(target);
  return home && is_assignable(*target.as<ast::Identifier>().binding) ? home : std::nullopt;
}

Register FunctionCompiler::assign_variable(const ast::Identifier& name, const ast::Node& value, Store store,
                                           Range range, uint32_t caret) {
  std::optional<Register> home = writable_register(name);
  if (store == Store::Initialize && is_local(*name.binding) && !name.binding->is_captured)
    home = unit_.registers[name.binding->id];
  const Register result = home ? *home : allocate();
  compile_named(value, result, naming_for(name, value));
  if (may_make_promise(value)) name_promise(name, result);
  if (home) return result;
  out_.mark(range, caret);
  store_variable(name, result, store);
  return result;
}

// Returns the register that holds the assigned value.
Register FunctionCompiler::compile_assignment(const ast::Assignment& node) {
  if (node.op != BinaryOperator::None) return compile_compound_assignment(node);
  const ast::Node& target = *node.target;
  if (target.is<ast::Identifier>())
    return assign_variable(target.as<ast::Identifier>(), *node.value, Store::Assign, node.range, node.operator_offset);
  if (target.is<ast::ArrayPattern>() || target.is<ast::ObjectPattern>()) {
    const Register value = compile_before(*node.value, {&target});
    bind_pattern(target, value, Store::Assign, target.is<ast::ObjectPattern>() ? node.value : nullptr);
    return value;
  }
  const Reference reference = compile_reference(target, node.value);
  const std::optional<Register> home = plain_register(*node.value);
  const Register value = home ? *home : allocate();
  if (!home) compile_named(*node.value, value, naming_for(target, *node.value));
  out_.mark(node.range, node.operator_offset);
  store_reference(reference, value);
  return value;
}

Register FunctionCompiler::compile_compound_assignment(const ast::Assignment& node) {
  const bool is_logical = node.op >= BinaryOperator::And;
  if (const std::optional<Register> home = writable_register(*node.target); home && !is_logical) {
    emit_arithmetic(node.op, *home, compile_before(*node.target, {node.value}), *node.value, node.range,
                    node.operator_offset);
    return *home;
  }
  const Register value = allocate();
  const Reference reference = compile_reference(*node.target, node.value);
  const Label end = out_.new_label();
  load_reference(reference, value);
  if (is_logical) {
    emit_short_circuit(node.op, value, end);
    compile_named(*node.value, value, naming_for(*node.target, *node.value));
    out_.mark(node.range, node.operator_offset);
  } else {
    emit_arithmetic(node.op, value, value, *node.value, node.range, node.operator_offset);
  }
  store_reference(reference, value);
  out_.bind(end);
  return value;
}

void FunctionCompiler::compile_update(const ast::Update& node, std::optional<Register> target) {
  const std::optional<Register> home = writable_register(*node.target);
  const Reference reference = compile_reference(*node.target);
  const Register value = home ? *home : allocate();
  if (!home) load_reference(reference, value);
  out_.mark(node.range);
  Register result = value;
  if (target && !node.is_prefix) {
    result = scratch(*target);
    emit(Op::ToNumeric, {result, value});
  }
  emit(node.is_increment ? Op::Increment : Op::Decrement, {value, result});
  if (!home) store_reference(reference, value);
  if (target) move(*target, result);
}

void FunctionCompiler::compile_delete(const ast::Node& operand, Register target) {
  if (operand.is<ast::OptionalChain>()) {
    return compile_optional_chain(target, Value::boolean(true),
                                  [&] { compile_delete(*operand.as<ast::OptionalChain>().expression, target); });
  }
  if (operand.is<ast::Identifier>()) {
    const auto& name = operand.as<ast::Identifier>();
    if (name.binding != nullptr && name.binding->kind != ast::BindingKind::Global)
      return load(target, Value::boolean(false));
    return emit(Op::DeleteGlobal, {target, out_.constant(intern(name.name))});
  }
  if (!operand.is<ast::Member>()) {
    compile_effect(operand);
    return load(target, Value::boolean(true));
  }
  Reference reference = compile_reference(operand);
  mark_reference(reference);
  if (reference.kind == Reference::Kind::Super)
    return throw_error(ErrorType::Reference, "Unsupported reference to 'super'");
  if (reference.kind == Reference::Kind::Field) load(reference.key = allocate(), reference.field.raw());
  emit(Op::DeleteProperty, {target, reference.object, reference.key});
}

void FunctionCompiler::compile_optional_chain(Register target, Value if_cut_short, FunctionRef<void()> compile_inside) {
  const Label cut_short = out_.new_label();
  const Label end = out_.new_label();
  const std::optional<Label> outer = std::exchange(chain_end_, cut_short);
  compile_inside();
  chain_end_ = outer;
  emit(Op::Jump, {end});
  out_.bind(cut_short);
  load(target, if_cut_short);
  out_.bind(end);
}

}  // namespace loopscope
