// https://tc39.es/ecma262/#sec-runtime-semantics-classdefinitionevaluation
#include "compiler/function_compiler.h"
#include "support/utf.h"

namespace loopscope {
namespace {

using ast::MemberKind;

uint16_t definition_of(MemberKind kind) {
  if (kind == MemberKind::Getter) return Definition::kGetter;
  return kind == MemberKind::Setter ? Definition::kSetter : Definition::kMethod;
}

bool is_private(const ast::ClassMember& member) {
  return member.key.node != nullptr && member.key.node->is<ast::PrivateName>();
}

}  // namespace

void FunctionCompiler::compile_class(const ast::Class& node, Register target, const Naming& naming) {
  const Register constructor = allocate();
  const Register prototype = allocate();
  enter_scope(*node.scope);
  unit_.classes.push_back(&node);
  for (const ast::Binding* binding : node.scope->bindings) {
    if (binding->kind != ast::BindingKind::PrivateName) continue;
    emit(Op::NewPrivateName, {prototype, out_.constant(intern(binding->name))});
    store_binding(*binding, prototype);
  }

  node.heritage != nullptr ? compile_into(*node.heritage, prototype) : load(prototype, Value::empty());
  compile_function(*node.constructor, constructor,
                   node.name != nullptr ? Naming{.text = std::u16string(node.name->name)} : naming, &node);
  out_.mark(node.heritage != nullptr ? node.heritage->range : header_of(node.range));
  emit(Op::SetUpClass, {prototype, constructor, prototype});

  for (const ast::ClassMember& member : node.members)
    compile_class_member(member, member.is_static ? constructor : prototype);
  if (node.inner_name_binding != nullptr) store_binding(*node.inner_name_binding, constructor);

  const Register initializer = allocate();
  if (node.instance_initializer != nullptr) {
    compile_function(*node.instance_initializer, initializer, {.text = u"<instance_members_initializer>"}, &node);
    emit(Op::SetHomeObject, {initializer, prototype});
    emit(Op::SetInitializer, {constructor, initializer});
  }
  if (node.static_initializer != nullptr) {
    compile_function(*node.static_initializer, initializer, {.text = u"<static_initializer>"}, &node);
    emit(Op::SetHomeObject, {initializer, constructor});
    out_.mark(header_of(node.range));
    emit_method_call(initializer, initializer, constructor);
  }
  unit_.classes.pop_back();
  move(target, constructor);
}

// For a private method or accessor, V8's message names the class and not the member.
void FunctionCompiler::name_private_receiver(const Reference& reference) {
  const auto& name = reference.node->as<ast::Member>().property.node->as<ast::PrivateName>();
  for (const ast::Class* owner : unit_.classes) {
    if (owner->scope != name.binding->scope) continue;
    for (const ast::ClassMember& member : owner->members) {
      if (member.kind >= MemberKind::Field || !is_private(member)) continue;
      if (member.key.node->as<ast::PrivateName>().name != name.name) continue;
      return out_.name_operand(format_text("{}class {}", member.is_static ? "" : "an instance of ",
                                           owner->name != nullptr ? owner->name->name : u"anonymous"));
    }
  }
}

// What happens once, when the class is defined.
void FunctionCompiler::compile_class_member(const ast::ClassMember& member, Register home) {
  const Temporaries temporaries(*this);
  const bool is_method = member.kind < MemberKind::Field;
  if (is_method && !is_private(member))
    return define_member(home, member.key, *member.value, definition_of(member.kind));
  if (member.stash == nullptr) return;
  const Register value = allocate();
  if (is_method) {
    const std::u16string name(member.key.node->as<ast::PrivateName>().name);
    compile_named(*member.value, value, {.text = to_utf16(Definition::prefix(definition_of(member.kind))) + name});
    emit(Op::SetHomeObject, {value, home});
  } else {
    compile_key(member.key, value);
  }
  store_binding(*member.stash, value);
}

// What happens for each instance, or once for the static side. Private methods are private properties that come first.
void FunctionCompiler::compile_initializer() {
  const bool is_static = &function_ == owner_->static_initializer;
  for (const ast::ClassMember& member : owner_->members) {
    if (member.is_static != is_static || member.kind >= MemberKind::Field || !is_private(member)) continue;
    const Temporaries temporaries(*this);
    const Register key = compile_value(*member.key.node);
    emit(Op::DefineProperty, {kThisRegister, key, read_binding(*member.stash), definition_of(member.kind)});
  }
  for (const ast::ClassMember& member : owner_->members) {
    if (member.kind == MemberKind::StaticBlock && is_static) compile_block(member.value->as<ast::Block>());
    if (member.kind == MemberKind::Field && member.is_static == is_static) compile_field(member);
  }
}

void FunctionCompiler::compile_field(const ast::ClassMember& member) {
  const Temporaries temporaries(*this);
  trace_statement(header_of(member.range));
  const std::optional<PropertyKey> known = member.stash == nullptr ? static_key(member.key) : std::nullopt;
  const bool is_field = known && !known->is_index();
  const Register key = allocate();
  const Register value = allocate();
  Naming naming = known ? naming_for(*known) : Naming{.key = key};
  if (is_private(member)) naming = {.text = std::u16string(member.key.node->as<ast::PrivateName>().name)};
  if (!is_field) member.stash != nullptr ? load_binding(*member.stash, key) : compile_key(member.key, key);
  member.value != nullptr ? compile_named(*member.value, value, naming) : load(value, Value::undefined());
  out_.mark(header_of(member.range));
  if (is_field) return emit(Op::DefineField, {kThisRegister, value, out_.cache(*known)});
  emit(Op::DefineProperty, {kThisRegister, key, value, Definition::kEnumerable});
}

}  // namespace loopscope
