// Array, object, template and regular-expression literals.
#include <algorithm>

#include "compiler/function_compiler.h"
#include "compiler/source_names.h"
#include "runtime/conversions.h"
#include "runtime/iteration.h"

namespace loopscope {
namespace {

using ast::PropertyKind;

// Up to this many values are gathered in registers and taken by one instruction.
constexpr size_t kMostAtOnce = 32;

bool uses_super(const ast::Node& value) {
  if (!value.is<ast::Function>()) return false;
  return value.as<ast::Function>().callee_binding != nullptr;
}

}  // namespace

void FunctionCompiler::compile_array(ast::Nodes elements, Register target, bool is_for_call) {
  const auto is_spread = [](const ast::Node* element) { return element != nullptr && element->is<ast::Spread>(); };
  const size_t leading = std::min<size_t>(std::ranges::find_if(elements, is_spread) - elements.begin(), kMostAtOnce);
  const Register array = leading == elements.size() ? target : scratch(target);
  {
    const Temporaries temporaries(*this);
    const Register first = next_register_;
    for (const ast::Node* element : elements.first(leading)) {
      const Register value = allocate();
      element != nullptr ? compile_into(*element, value) : load(value, Value::empty());
    }
    emit(Op::NewArray, {array, first, static_cast<uint32_t>(leading)});
  }
  for (const ast::Node* element : elements.subspan(leading)) {
    const Temporaries temporaries(*this);
    if (is_spread(element)) {
      const ast::Node& iterable = *element->as<ast::Spread>().argument;
      const Register value = compile_value(iterable);
      out_.mark(element->range, iterable.range.start);
      emit(Op::AppendSpread, {array, value, is_for_call && element == elements.back()});
      if (!is_for_call) {
        name_iterable(iterable);
      } else if (element == elements.back()) {
        out_.name_operand(name_in_message(iterable));
      }
    } else if (element != nullptr) {
      emit(Op::AppendElement, {array, compile_value(*element)});
    } else {
      const Register hole = allocate();
      load(hole, Value::empty());
      emit(Op::AppendElement, {array, hole});
    }
  }
  move(target, array);
}

void FunctionCompiler::name_iterable(const ast::Node& iterable, bool is_async) {
  const bool is_call = iterable.is<ast::Call>() && !iterable.as<ast::Call>().callee->is<ast::Super>();
  if (!is_call && !iterable.is<ast::New>()) return out_.name_operand(name_in_message(iterable));
  // V8 has one message for both failures, so the call that has just been compiled takes it too.
  const ast::Node& callee = *(is_call ? iterable.as<ast::Call>().callee : iterable.as<ast::New>().callee);
  const std::string name = name_in_message(is_async ? iterable : callee) + " is not a function or its return value";
  if (is_call) out_.rename_latest_operand(name + (is_async ? " is not async iterable" : " is not iterable"));
  out_.name_operand(name);
}

// V8 does not find an optional chain where it looks for the subject, and so falls back on other wordings.
void FunctionCompiler::name_subject(const ast::Node& subject, bool is_async) {
  if (!subject.is<ast::OptionalChain>()) return name_iterable(subject, is_async);
  const ast::Node& last_link = *subject.as<ast::OptionalChain>().expression;
  if (is_async) {
    out_.name_operand(std::string(kNoAsyncIterator));
  } else if (last_link.is<ast::Call>()) {
    out_.name_operand(name_in_message(*last_link.as<ast::Call>().callee) + std::string(kNoIteratorMethod));
  }
}

std::optional<PropertyKey> FunctionCompiler::static_key(const ast::Key& key) {
  const ast::Node& node = *key.node;
  if (node.is<ast::String>()) return vm_.key(intern(node.as<ast::String>().value).as_string());
  if (!node.is<ast::Number>() && !node.is<ast::BigInt>()) return std::nullopt;
  return vm_.key(format_text("{}", *constant_of(node)));
}

Naming FunctionCompiler::naming_for(PropertyKey key, uint16_t definition) {
  return {.text = function_name_for(vm_, key, Definition::prefix(definition))->to_utf16()};
}

void FunctionCompiler::compile_key(const ast::Key& key, Register target) {
  if (const std::optional<PropertyKey> known = static_key(key)) return load(target, known->to_value(vm_));
  compile_into(*key.node, target);
  if (!key.is_computed) return;
  out_.mark(key.node->range);
  emit(Op::ToPropertyKey, {target, target});
}

void FunctionCompiler::compile_object(const ast::Object& node, Register target) {
  const Register object = scratch(target);
  for (const ast::Property& property : node.properties.subspan(compile_leading_properties(node, object))) {
    compile_property(property, object);
  }
  move(target, object);
}

// Makes the object with the shape of as many plain properties as it starts with, and returns their count.
size_t FunctionCompiler::compile_leading_properties(const ast::Object& node, Register target) {
  const Temporaries temporaries(*this);
  const Register first = next_register_;
  Shape* shape = vm_.realm->object_shape;
  for (const ast::Property& property : node.properties.first(std::min(node.properties.size(), kMostAtOnce))) {
    if (property.kind > PropertyKind::Method || uses_super(*property.value)) break;
    const std::optional<PropertyKey> key = static_key(property.key);
    if (!key || key->is_index() || shape->find(*key) != Shape::kNotFound) break;
    shape = shape->extended(vm_.heap, {*key, kDefaultAttributes});
    compile_named(*property.value, allocate(), naming_for(*key));
  }
  emit(Op::NewObject, {target, first, out_.constant(Value::internal(shape))});
  return shape->count();
}

void FunctionCompiler::compile_property(const ast::Property& property, Register object) {
  const Temporaries temporaries(*this);
  switch (property.kind) {
    case PropertyKind::Spread: {
      const Register source = compile_value(*property.value);
      out_.mark(property.value->range);
      return emit(Op::CopyProperties, {object, source, 0, 0});
    }
    case PropertyKind::Prototype: return emit(Op::SetPrototype, {object, compile_value(*property.value)});
    case PropertyKind::Getter:
      return define_member(object, property.key, *property.value, Definition::kGetter | Definition::kEnumerable);
    case PropertyKind::Setter:
      return define_member(object, property.key, *property.value, Definition::kSetter | Definition::kEnumerable);
    default: return define_member(object, property.key, *property.value, Definition::kEnumerable);
  }
}

void FunctionCompiler::define_member(Register object, const ast::Key& key, const ast::Node& value_node,
                                     uint16_t definition) {
  const Temporaries temporaries(*this);
  const std::optional<PropertyKey> known = static_key(key);
  const bool is_field = known && !known->is_index() && definition == Definition::kEnumerable;
  const Register key_register = allocate();
  const Register value = allocate();
  if (!is_field) compile_key(key, key_register);
  compile_named(value_node, value,
                known ? naming_for(*known, definition) : Naming{.key = key_register, .definition = definition});
  if (uses_super(value_node)) emit(Op::SetHomeObject, {value, object});
  out_.mark(key.node->range);
  if (is_field) return emit(Op::DefineField, {object, value, out_.cache(*known)});
  emit(Op::DefineProperty, {object, key_register, value, definition});
}

void FunctionCompiler::compile_regexp(const ast::RegExp& node, Register target) {
  out_.mark(node.range);
  emit(Op::NewRegExp, {target, out_.private_constants({intern(node.pattern), intern(node.flags), Value::undefined()})});
}

void FunctionCompiler::compile_template(const ast::Template& node, Register target) {
  if (node.expressions.empty()) return load(target, intern(node.parts[0].cooked));
  const Register first = next_register_;
  for (size_t index = 0; index < node.parts.size(); ++index) {
    if (!node.parts[index].cooked.empty()) load(allocate(), intern(node.parts[index].cooked));
    if (index == node.expressions.size()) break;
    const Register piece = allocate();
    const Register value = compile_value(*node.expressions[index], piece);
    out_.mark(node.expressions[index]->range);
    emit(Op::ToString, {piece, value});
    if (next_register_ - first < kMostAtOnce) continue;
    emit(Op::Concatenate, {first, first, next_register_ - first});
    next_register_ = first + 1;
  }
  emit(Op::Concatenate, {target, first, next_register_ - first});
}

// https://tc39.es/ecma262/#sec-gettemplateobject
Value FunctionCompiler::make_template_object(const ast::Template& node) {
  Array* cooked = Array::make(vm_);
  Array* raw = Array::make(vm_);
  for (uint32_t index = 0; index < node.parts.size(); ++index) {
    const ast::TemplatePart& part = node.parts[index];
    cooked->define(vm_, PropertyKey::from_index(index), part.has_bad_escape ? Value::undefined() : intern(part.cooked),
                   kEnumerable);
    raw->define(vm_, PropertyKey::from_index(index), intern(part.raw), kEnumerable);
  }
  cooked->define(vm_, vm_.key("raw"), raw, 0);
  for (Array* array : {cooked, raw}) {
    array->define(vm_, vm_.names.length, Value::number(node.parts.size()), 0);
    static_cast<void>(array->prevent_extensions(vm_));
  }
  return cooked;
}

}  // namespace loopscope
