// Classes, and the initializers that stand for their fields and static blocks.
#include <utility>

#include "syntax/lowering.h"

namespace loopscope::ast::front_end {

struct Lowering::OpenClass {
  struct Initializer {
    Context context;
    OpenScope* body = nullptr;
  };

  Class& definition;
  uint32_t body_start;
  std::vector<ClassMember> members;
  Initializer instance_initializer;
  Initializer static_initializer;
};

namespace {

bool is_named(const Key& key, Text name) {
  return !key.is_computed && key.node->is<String>() && key.node->as<String>().value == name;
}

MemberKind member_kind_of(const Function& method) {
  if (method.function_kind == FunctionKind::Getter) return MemberKind::Getter;
  return method.function_kind == FunctionKind::Setter ? MemberKind::Setter : MemberKind::Method;
}

FunctionKind constructor_kind_of(const Class& definition) {
  return definition.heritage ? FunctionKind::DerivedConstructor : FunctionKind::BaseConstructor;
}

}  // namespace

// Lowers a field's value or a static block. Without `code`, it only sees to it that the initializer exists.
Node* Lowering::lower_in_initializer(OpenClass& open, bool is_static, const Syntax* code) {
  const Context outer = context_;
  OpenScope& class_scope = scopes_.current();
  OpenClass::Initializer& initializer = is_static ? open.static_initializer : open.instance_initializer;
  if (!initializer.body) {
    auto* function = make<Function>(open.definition.range);
    (is_static ? open.definition.static_initializer : open.definition.instance_initializer) = function;
    function->function_kind = FunctionKind::Initializer;
    function->is_strict = true;
    enter_function(*function);
    function->body_scope = scopes_.enter(ScopeKind::Body);
    initializer = {context_, &scopes_.current()};
  }
  context_ = initializer.context;
  scopes_.move_to(*initializer.body);
  const bool is_block = code && code->symbol == Symbol::Block;
  context_.reserves_await = is_static;  // The specification says so of blocks alone, but V8 of fields too.
  Node* result = is_block ? lower_block(*code, ScopeKind::Body) : lower_optional_expression(code);
  context_ = outer;
  scopes_.move_to(class_scope);
  return result;
}

Key Lowering::lower_member_key(const OpenClass& open, const Syntax& definition, bool is_static) {
  const Syntax& name = definition[Field::Name];
  if (name.symbol != Symbol::PrivateName) {
    const Key key = lower_key(name);
    if (is_static && is_named(key, u"prototype")) report(problem::kStaticPrototype, name.range);
    return key;
  }
  auto* key = make<PrivateName>(name.range);
  key->name = lower_name(name);
  if (key->name == u"#constructor") report(problem::kConstructorField, name.range);
  uint8_t use = kPrivateValue;
  if (const Syntax* accessor = definition.find(Field::Kind)) {
    use = text(*accessor) == u"get" ? kPrivateGetter : kPrivateSetter;
  }
  scopes_.declare_private(*key, is_static ? use | kPrivateStatic : use, open.body_start);
  return {key};
}

void Lowering::lower_constructor(Class& definition, const Syntax& method) {
  const Range place = method[Field::Name].range;
  if (method.find(Field::Star)) report(problem::kSpecialConstructor, place, u"a generator");
  if (method.find(Field::Async)) report(problem::kSpecialConstructor, place, u"an async method");
  if (method.find(Field::Kind)) report(problem::kSpecialConstructor, place, u"an accessor");
  if (definition.constructor) report(problem::kDuplicateConstructor, place);
  definition.constructor = lower_function(method, constructor_kind_of(definition));
}

void Lowering::lower_class_member(OpenClass& open, const Syntax& node) {
  const bool is_static = node.first->symbol == Symbol::StaticModifier;
  const Syntax& definition = is_static ? *node.first->next : *node.first;
  ClassMember member{.kind = MemberKind::StaticBlock, .is_static = is_static, .range = node.range};
  if (definition.symbol == Symbol::Block) {
    member.value = lower_in_initializer(open, true, &definition);
    open.members.push_back(member);
    return;
  }

  member.key = lower_member_key(open, definition, is_static);
  if (definition.symbol == Symbol::Field) {
    if (is_named(member.key, u"constructor")) report(problem::kConstructorField, member.key.node->range);
    member.kind = MemberKind::Field;
    member.value = lower_in_initializer(open, is_static, definition.find(Field::Value));
    if (member.key.is_computed) member.stash = scopes_.declare_stash();
  } else if (!is_static && is_named(member.key, u"constructor")) {
    lower_constructor(open.definition, definition);
    return;
  } else {
    Function* method = lower_method(definition);
    member.kind = member_kind_of(*method);
    member.value = method;
    if (member.key.node->is<PrivateName>()) {
      lower_in_initializer(open, is_static, nullptr);
      member.stash = scopes_.declare_stash();
    }
  }
  open.members.push_back(member);
}

Function* Lowering::make_default_constructor(const Class& definition) {
  auto* function = make<Function>(definition.range);
  function->function_kind = constructor_kind_of(definition);
  function->is_strict = true;
  function->is_default_constructor = true;
  const Context outer = context_;
  enter_function(*function);
  function->body_scope = scopes_.enter(ScopeKind::Body);
  scopes_.leave();
  scopes_.leave();
  context_ = outer;
  return function;
}

Class* Lowering::lower_class(const Syntax& node) {
  const bool was_strict = std::exchange(context_.is_strict, true);
  auto* definition = make<Class>(node.range);
  definition->scope = scopes_.enter(ScopeKind::Class);
  if (const Syntax* name = node.find(Field::Name)) {
    definition->name = lower_bound_name(*name);
    definition->name->binding = definition->inner_name_binding =
        scopes_.declare_lexical(definition->name->name, name->range, BindingKind::Const, node.range.end);
  }
  definition->heritage = lower_optional_expression(node.find(Field::Heritage));

  const Syntax& body = node[Field::Body];
  OpenClass open{*definition, body.range.start};
  for (const Syntax& member : body) lower_class_member(open, member);
  definition->members = program_.arena.copy(open.members);
  if (!definition->constructor) definition->constructor = make_default_constructor(*definition);
  scopes_.leave();
  context_.is_strict = was_strict;
  return definition;
}

Node* Lowering::lower_class_declaration(const Syntax& node, bool may_be_anonymous) {
  auto* declaration = make<ClassDeclaration>(node.range);
  declaration->definition = lower_class(node);
  Identifier* name = declaration->definition->name;
  if (!name && !may_be_anonymous) {
    report(problem::kAnonymousClassStatement, node.first->range, node.find(Field::Heritage) ? u"extends" : u"{");
  }
  declaration->binding = scopes_.declare_lexical(name ? name->name : kDefaultExportName,
                                                 name ? name->range : node.range, BindingKind::Let, node.range.end);
  if (name) name->binding = declaration->binding;
  return declaration;
}

}  // namespace loopscope::ast::front_end
