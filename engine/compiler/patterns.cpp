// Destructuring, in declarations, parameters and assignments.
#include "compiler/function_compiler.h"
#include "compiler/source_names.h"

namespace loopscope {
namespace {

bool is_destructuring(const ast::Node& node) { return node.is<ast::ArrayPattern>() || node.is<ast::ObjectPattern>(); }

}  // namespace

void FunctionCompiler::bind_pattern(const ast::Node& pattern, Register value, Store store, const ast::Node* source,
                                    bool is_nested) {
  const Temporaries temporaries(*this);
  if (pattern.is<ast::ArrayPattern>()) return bind_array_pattern(pattern.as<ast::ArrayPattern>(), value, store, source);
  if (pattern.is<ast::ObjectPattern>())
    return bind_object_pattern(pattern.as<ast::ObjectPattern>(), value, store, source, is_nested);
  store_reference(compile_reference(pattern), value, store);
}

// A target that is a property is evaluated before its value is fetched.
void FunctionCompiler::bind_element(const ast::Node& element, Store store, FunctionRef<void(Register)> fetch,
                                    bool is_nested) {
  const Temporaries temporaries(*this);
  const ast::Node* fallback = element.is<ast::DefaultPattern>() ? element.as<ast::DefaultPattern>().value : nullptr;
  const ast::Node& target = fallback != nullptr ? *element.as<ast::DefaultPattern>().target : element;
  const Reference reference = is_destructuring(target) ? Reference{} : compile_reference(target, fallback);
  const Register value = allocate();
  fetch(value);
  if (fallback != nullptr) {
    const Label given = out_.new_label();
    emit(Op::JumpUnlessStrictEqualConstant, {value, out_.constant(Value::undefined()), given});
    compile_named(*fallback, value, naming_for(target, *fallback));
    out_.bind(given);
  }
  if (is_destructuring(target)) return bind_pattern(target, value, store, nullptr, is_nested);
  if (target.is<ast::Identifier>() && is_nested) name_promise(target.as<ast::Identifier>(), value);
  store_reference(reference, value, store);
}

void FunctionCompiler::bind_array_pattern(const ast::ArrayPattern& pattern, Register value, Store store,
                                          const ast::Node* source) {
  const Register iterator = allocate(2);
  out_.mark(pattern.range);
  emit(Op::GetIterator, {iterator, value});
  if (source != nullptr && !(source->is<ast::Call>() ? source->as<ast::Call>().callee : source)->is<ast::Member>()) {
    name_subject(*source);
  }

  // A `yield` in a default can be told to return.
  controls_.push_back({.exit_value = allocate()});
  const uint32_t start = out_.offset();
  for (const ast::Node* element : pattern.elements) {
    const auto fetch = [&](Register item) { emit(Op::DestructureNext, {item, iterator}); };
    const Temporaries temporaries(*this);
    element != nullptr ? bind_element(*element, store, fetch) : fetch(allocate());
  }
  if (pattern.rest != nullptr)
    bind_element(*pattern.rest, store, [&](Register rest) { emit(Op::DestructureRest, {rest, iterator}); });
  const uint32_t end = out_.offset();
  const Label done = out_.new_label();
  emit(Op::IteratorClose, {iterator});
  emit(Op::Jump, {done});
  finish_iterator_guard(iterator, start, end, false);
  out_.bind(done);
}

void FunctionCompiler::bind_object_pattern(const ast::ObjectPattern& pattern, Register value, Store store,
                                           const ast::Node* source, bool is_nested) {
  const ast::Node* first_key = pattern.properties.empty() ? nullptr : pattern.properties[0].key.node;
  const bool is_first_named = first_key != nullptr && first_key->is<ast::String>();
  const auto check_value = [&] {
    out_.mark(pattern.range, is_first_named ? first_key->range.start : pattern.range.start);
    emit(Op::RequireDestructurable, {value});
    const std::string property =
        is_first_named ? format_text("property '{}' of ", first_key->as<ast::String>().value) : "";
    // With no source, the interpreter describes the value.
    out_.name_operand(format_text("{}'{}'", property, source != nullptr ? name_in_message(*source) : ""));
  };
  // Where it can, V8 leaves the check to the first read. In a nested pattern, or with a default, that words the
  // message.
  if (!is_first_named) check_value();

  const auto count = static_cast<uint32_t>(pattern.properties.size());
  const Register keys = allocate(pattern.rest != nullptr ? count : 1);
  for (uint32_t index = 0; index < count; ++index) {
    const ast::PatternProperty& property = pattern.properties[index];
    const Register key = pattern.rest != nullptr ? keys + index : keys;
    const std::optional<PropertyKey> known = static_key(property.key);
    const bool is_field = known && !known->is_index();
    if (!is_field || pattern.rest != nullptr) compile_key(property.key, key);
    bind_element(*property.target, store, [&](Register item) {
      if (index == 0 && is_first_named && !is_nested && !property.target->is<ast::DefaultPattern>()) check_value();
      out_.mark(property.key.node->range);
      if (!is_field) return emit(Op::GetElement, {item, value, key});
      emit(*known == vm_.names.length ? Op::GetLength : Op::GetField, {item, value, out_.cache(*known)});
    });
  }
  if (pattern.rest == nullptr) return;
  bind_element(*pattern.rest, store, [&](Register rest) {
    emit(Op::NewObject, {rest, 0, out_.constant(Value::internal(vm_.realm->object_shape))});
    emit(Op::CopyProperties, {rest, value, keys, count});
  });
}

}  // namespace loopscope
