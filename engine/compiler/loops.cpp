// Loops, and the closing of iterators.
#include "compiler/function_compiler.h"
#include "compiler/source_names.h"
#include "runtime/conversions.h"

namespace loopscope {

using ast::BinaryOperator;

FunctionCompiler::Control FunctionCompiler::loop_control() {
  return {.labels = std::exchange(pending_labels_, {}),
          .break_target = out_.new_label(),
          .continue_target = out_.new_label(),
          .takes_plain_break = true};
}

// Each turn of a `for` has its own `let` variables, which only closures can tell.
void FunctionCompiler::renew_bindings(const ast::Scope* scope) {
  if (scope == nullptr) return;
  for (const ast::Binding* binding : scope->bindings) {
    if (binding->is_captured && binding->kind == ast::BindingKind::Let)
      emit(Op::CloneBox, {unit_.registers[binding->id]});
  }
}

void FunctionCompiler::compile_for(const ast::For& node) {
  enter_scope(*node.scope);
  const std::optional<Register> completion = std::exchange(completion_, std::nullopt);
  if (node.initializer != nullptr) compile_statement(*node.initializer);
  completion_ = completion;
  renew_bindings(node.scope);
  compile_loop(node, node.test, node.update, *node.body, node.scope);
}

// For `!stop` it is "stop", and for a test that is always true it is empty. Any other test may end the loop.
std::optional<ast::Text> FunctionCompiler::waited_flag(const ast::Node* test) {
  const std::optional<Value> constant = test != nullptr ? constant_of(*test) : Value::boolean(true);
  if (constant) return to_boolean(*constant) ? std::optional(ast::Text()) : std::nullopt;
  while (test->is<ast::Unary>() && test->as<ast::Unary>().op == ast::UnaryOperator::Not)
    test = test->as<ast::Unary>().operand;
  if (!test->is<ast::Identifier>()) return {};
  // Writes to a register do not all pass `store_variable`, and none but this function can make them.
  const auto& flag = test->as<ast::Identifier>();
  return plain_register(flag) && flag.binding->is_reassigned ? std::nullopt : std::optional(flag.name);
}

void FunctionCompiler::note_way_out(size_t depth, ast::Text variable) {
  for (const Control& control : std::span(controls_).subspan(depth)) {
    if (control.endless_loop && (variable.empty() || variable == control.flag))
      code_->loops[*control.endless_loop].has_exit = true;
  }
}

// The test comes after the body, so that a turn takes one jump.
void FunctionCompiler::compile_loop(const ast::Node& node, const ast::Node* test, const ast::Node* update,
                                    const ast::Node& body, const ast::Scope* scope) {
  Control control = loop_control();
  const Label entry = out_.new_label();
  if (!node.is<ast::DoWhile>()) emit(Op::Jump, {entry});
  const Emitter::OpenLoop loop = out_.begin_loop(header_of(node.range));
  const Label top = out_.label_here();
  if (const std::optional<ast::Text> flag = waited_flag(test)) {
    code_->loops[loop.index].has_exit = false;
    control.endless_loop = loop.index;
    control.flag = *flag;
  }
  controls_.push_back(control);
  compile_statement(body);

  out_.bind(*control.continue_target);
  renew_bindings(scope);
  if (update != nullptr) {
    trace_statement(update->range);
    compile_effect(*update);
  }
  controls_.pop_back();
  out_.bind(entry);
  trace_statement(test != nullptr ? test->range : header_of(node.range));
  compile_back_edge(test, loop, top, *control.break_target);
  out_.bind(*control.break_target);
}

void FunctionCompiler::compile_back_edge(const ast::Node* test, Emitter::OpenLoop loop, Label top, Label exit) {
  const Temporaries temporaries(*this);
  const auto* comparison = test != nullptr && test->is<ast::Binary>() ? &test->as<ast::Binary>() : nullptr;
  if (comparison == nullptr ||
      (comparison->op != BinaryOperator::Less && comparison->op != BinaryOperator::LessEqual)) {
    const std::optional<Value> constant = test != nullptr ? constant_of(*test) : Value::boolean(true);
    if (!constant || !to_boolean(*constant)) compile_branch(*test, false, exit);
    return out_.end_loop(loop, top);
  }
  const Register left = compile_before(*comparison->left, {comparison->right});
  const std::optional<Value> constant = constant_of(*comparison->right);
  const uint32_t right = constant ? out_.constant(*constant) : compile_value(*comparison->right);
  const Op op = comparison->op == BinaryOperator::Less ? Op::LoopIfLess : Op::LoopIfLessEqual;
  out_.mark(test->range, comparison->operator_offset);
  out_.end_loop(loop, top, op + (constant ? 1 : 0), left, right);
}

Register FunctionCompiler::compile_subject(const ast::ForEach& node) {
  trace_statement(node.subject->range);
  const Register subject = allocate();
  const Temporaries variables(*this);
  if (node.target->is<ast::VariableDeclaration>()) {
    const auto& [target, value] = node.target->as<ast::VariableDeclaration>().declarators[0];
    if (value != nullptr)
      assign_variable(target->as<ast::Identifier>(), *value, Store::Assign, node.range, value->range.start);
  }
  enter_scope(*node.scope);
  compile_into(*node.subject, subject);
  out_.mark(node.subject->range);
  return subject;
}

void FunctionCompiler::compile_turn(const ast::ForEach& node, Register value) {
  const Temporaries variables(*this);
  const auto* declaration =
      node.target->is<ast::VariableDeclaration>() ? &node.target->as<ast::VariableDeclaration>() : nullptr;
  const bool is_lexical = declaration != nullptr && declaration->declaration_kind != ast::DeclarationKind::Var;
  const ast::Node& target = declaration != nullptr ? *declaration->declarators[0].target : *node.target;
  trace_statement(node.target->range);
  if (is_lexical && target.is<ast::Identifier>()) {
    adopt(*target.as<ast::Identifier>().binding, value);
  } else {
    enter_scope(*node.scope);
    ast::Identifier item;  // V8's messages show the name of its own variable.
    item.name = u".for";
    bind_pattern(target, value, is_lexical ? Store::Initialize : Store::Assign,
                 declaration != nullptr ? &item : nullptr);
  }
  compile_statement(*node.body);
}

void FunctionCompiler::compile_for_in(const ast::ForEach& node) {
  const Control control = loop_control();
  const Register value = compile_subject(node);
  const Register state = allocate(3);
  emit(Op::ForInBegin, {state, value});
  const Emitter::OpenLoop loop = out_.begin_loop(header_of(node.range));
  const Label top = out_.label_here();
  emit(Op::ForInNext, {value, state, *control.break_target});
  controls_.push_back(control);
  compile_turn(node, value);
  controls_.pop_back();
  out_.bind(*control.continue_target);
  out_.end_loop(loop, top);
  out_.bind(*control.break_target);
}

void FunctionCompiler::compile_for_of(const ast::ForEach& node) {
  const bool is_async = node.iteration == ast::Iteration::AwaitOf;
  Control control = loop_control();
  const Label exit = *control.break_target;
  const Register value = compile_subject(node);
  const Register iterator = allocate(2);
  control.exit_value = allocate();
  emit(is_async ? Op::GetAsyncIterator : Op::GetIterator, {iterator, value});
  name_subject(*node.subject, is_async);

  const Range header{node.range.start, node.subject->range.end};
  const Emitter::OpenLoop loop = out_.begin_loop(header_of(node.range));
  const Label top = out_.label_here();
  out_.mark(header, node.target->range.start);
  if (is_async) {
    emit_method_call(value, iterator + 1, iterator);
    emit_await(value, value, header);
  } else {
    emit(Op::IteratorNext, {value, iterator, exit});
  }
  emit(Op::IteratorValue, {value, exit});

  controls_.push_back(control);
  const uint32_t start = out_.offset();
  compile_turn(node, value);
  const uint32_t end = out_.offset();
  out_.bind(*control.continue_target);
  out_.mark(header);
  out_.end_loop(loop, top);
  finish_iterator_guard(iterator, start, end, is_async);
  out_.bind(exit);
}

void FunctionCompiler::finish_iterator_guard(Register iterator, uint32_t start, uint32_t end, bool is_async) {
  const Control control = pop_control();
  const Register value = *control.exit_value;
  for (const auto& [exit, stub] : control.stubs) {
    out_.bind(stub);
    close_iterator(iterator, is_async);
    emit_exit(exit, value);
  }

  out_.add_handler(start, end, value);
  if (!is_async) return emit(Op::IteratorAbort, {iterator, value});
  // The exception wins over whatever closing throws.
  const Temporaries temporaries(*this);
  const Register ignored = allocate();
  const uint32_t closing = out_.offset();
  close_iterator(iterator, true);
  out_.add_handler(closing, out_.offset(), ignored);
  emit(Op::Rethrow, {value});
}

// https://tc39.es/ecma262/#sec-asynciteratorclose
void FunctionCompiler::close_iterator(Register iterator, bool is_async) {
  if (!is_async) return emit(Op::IteratorClose, {iterator});
  const Temporaries temporaries(*this);
  const Register result = allocate();
  const Label end = out_.new_label();
  emit(Op::GetField, {result, iterator, out_.cache(vm_.names.return_)});
  emit(Op::JumpIfNullish, {result, end});
  emit_method_call(result, result, iterator);
  emit_await(result, result, code_->positions.back().range);
  emit(Op::RequireObject, {result});
  out_.bind(end);
}

}  // namespace loopscope
