// Statements other than loops, and the ways out of them.
#include <algorithm>

#include "compiler/function_compiler.h"

namespace loopscope {
namespace {

using ast::Kind;

bool is_loop(const ast::Node& node) { return node.kind >= Kind::For && node.kind <= Kind::DoWhile; }

}  // namespace

void FunctionCompiler::compile_statements(ast::Nodes statements) {
  for (const ast::Node* statement : statements) compile_statement(*statement);
}

void FunctionCompiler::compile_statement(const ast::Node& node) {
  const Temporaries temporaries(*this);
  if (node.kind >= Kind::If && node.kind <= Kind::Switch) reset_completion();
  switch (node.kind) {
    case Kind::Empty: return;
    case Kind::Debugger: return trace_statement(node.range);
    case Kind::Block: return compile_block(node.as<ast::Block>());
    case Kind::ExpressionStatement: return compile_expression_statement(node.as<ast::ExpressionStatement>());
    case Kind::VariableDeclaration: return compile_declaration(node.as<ast::VariableDeclaration>());
    case Kind::FunctionDeclaration:
      if (const auto& function = node.as<ast::FunctionDeclaration>(); function.hoisted_binding != nullptr) {
        store_binding(*function.hoisted_binding, read_binding(*function.binding));
      }
      return;
    case Kind::ClassDeclaration:
      return compile_default_named(node, *node.as<ast::ClassDeclaration>().definition,
                                   *node.as<ast::ClassDeclaration>().binding);
    case Kind::ExportDefault:
      return compile_default_named(node, *node.as<ast::ExportDefault>().value, *node.as<ast::ExportDefault>().binding);
    case Kind::If: return compile_if(node.as<ast::If>());
    case Kind::For: return compile_for(node.as<ast::For>());
    case Kind::ForEach:
      return node.as<ast::ForEach>().iteration == ast::Iteration::In ? compile_for_in(node.as<ast::ForEach>())
                                                                     : compile_for_of(node.as<ast::ForEach>());
    case Kind::While:
      return compile_loop(node, node.as<ast::While>().test, nullptr, *node.as<ast::While>().body, nullptr);
    case Kind::DoWhile:
      return compile_loop(node, node.as<ast::DoWhile>().test, nullptr, *node.as<ast::DoWhile>().body, nullptr);
    case Kind::Switch: return compile_switch(node.as<ast::Switch>());
    case Kind::Break: return compile_jump(node, node.as<ast::Break>().label);
    case Kind::Continue: return compile_jump(node, node.as<ast::Continue>().label);
    case Kind::Return: return compile_return(node.as<ast::Return>());
    case Kind::Try: return compile_try(node.as<ast::Try>());
    case Kind::Labelled: return compile_labelled(node.as<ast::Labelled>());
    case Kind::Throw: {
      trace_statement(node.range);
      const Register exception = compile_value(*node.as<ast::Throw>().argument);
      out_.mark(node.range);
      note_way_out(0);
      return emit(Op::Throw, {exception});
    }
    case Kind::With:
      trace_statement(header_of(node.range));
      return emit(Op::Refuse, {out_.constant(vm_.string("The `with` statement"))});
    default: assert(false && "not a statement");
  }
}

void FunctionCompiler::reset_completion() {
  if (completion_) load(*completion_, Value::undefined());
}

void FunctionCompiler::compile_block(const ast::Block& node) {
  const Temporaries variables(*this);
  enter_scope(*node.scope);
  compile_statements(node.body);
}

void FunctionCompiler::compile_expression_statement(const ast::ExpressionStatement& node) {
  if (!node.expression->is<ast::String>()) trace_statement(node.range);
  completion_ ? move(*completion_, compile_value(*node.expression)) : compile_effect(*node.expression);
}

// A class declaration or a default export.
void FunctionCompiler::compile_default_named(const ast::Node& statement, const ast::Node& value,
                                             const ast::Binding& binding) {
  trace_statement(header_of(statement.range));
  const Register result = allocate();
  compile_named(value, result, {.text = u"default"});
  store_binding(binding, result);
}

void FunctionCompiler::compile_declaration(const ast::VariableDeclaration& node) {
  const Store store = node.declaration_kind == ast::DeclarationKind::Var ? Store::Assign : Store::Initialize;
  trace_statement(node.range);
  for (const auto& [target, value] : node.declarators) {
    const Temporaries temporaries(*this);
    if (!target->is<ast::Identifier>()) {
      bind_pattern(*target, compile_before(*value, {target}), store, value);
    } else if (value != nullptr) {
      assign_variable(target->as<ast::Identifier>(), *value, store, node.range, value->range.start);
    } else if (store == Store::Initialize) {
      const Register undefined = allocate();
      load(undefined, Value::undefined());
      store_variable(target->as<ast::Identifier>(), undefined, store);
    }
  }
}

// In a loop, as `else if` chains can be long.
void FunctionCompiler::compile_if(const ast::If& node) {
  const Label end = out_.new_label();
  const ast::Node* rest = &node;
  while (rest != nullptr && rest->is<ast::If>()) {
    const auto& branch = rest->as<ast::If>();
    const Label otherwise = out_.new_label();
    trace_statement(branch.test->range);
    compile_branch(*branch.test, false, otherwise);
    compile_statement(*branch.consequent);
    rest = branch.alternate;
    if (rest != nullptr) emit(Op::Jump, {end});
    out_.bind(otherwise);
  }
  if (rest != nullptr) compile_statement(*rest);
  out_.bind(end);
}

void FunctionCompiler::compile_switch(const ast::Switch& node) {
  trace_statement(node.discriminant->range);
  const Register discriminant = allocate();
  compile_into(*node.discriminant, discriminant);
  enter_scope(*node.scope);

  const Label end = out_.new_label();
  Label fallback = end;
  std::vector<Label> bodies;
  for (const ast::SwitchCase& clause : node.cases) {
    const Temporaries temporaries(*this);
    const Label body = bodies.emplace_back(out_.new_label());
    if (clause.test == nullptr) {
      fallback = body;
    } else if (const std::optional<Value> constant = constant_of(*clause.test)) {
      emit(Op::JumpIfStrictEqualConstant, {discriminant, out_.constant(*constant), body});
    } else {
      emit(Op::JumpIfStrictEqual, {discriminant, compile_value(*clause.test), body});
    }
  }
  emit(Op::Jump, {fallback});

  controls_.push_back({.break_target = end, .takes_plain_break = true});
  for (size_t index = 0; index < bodies.size(); ++index) {
    out_.bind(bodies[index]);
    compile_statements(node.cases[index].body);
  }
  controls_.pop_back();
  out_.bind(end);
}

void FunctionCompiler::compile_labelled(const ast::Labelled& node) {
  std::vector<ast::Text> labels;
  const ast::Node* body = &node;
  for (; body->is<ast::Labelled>(); body = body->as<ast::Labelled>().body)
    labels.push_back(body->as<ast::Labelled>().label);
  if (is_loop(*body)) {
    pending_labels_ = std::move(labels);
    return compile_statement(*body);
  }
  const Label end = out_.new_label();
  controls_.push_back({.labels = std::move(labels), .break_target = end});
  compile_statement(*body);
  controls_.pop_back();
  out_.bind(end);
}

void FunctionCompiler::compile_jump(const ast::Node& node, ast::Text label) {
  trace_statement(node.range);
  for (size_t index = controls_.size(); index-- > 0;) {
    const Control& control = controls_[index];
    const std::optional<Label> target = node.is<ast::Continue>() ? control.continue_target : control.break_target;
    const bool is_meant =
        label.empty() ? control.takes_plain_break : std::ranges::find(control.labels, label) != control.labels.end();
    // A `break` leaves its loop, and so closes the loop's iterator.
    if (target && is_meant) return emit_exit({node.is<ast::Continue>() ? index + 1 : index, target}, 0);
  }
}

void FunctionCompiler::compile_return(const ast::Return& node) {
  trace_statement(node.range);
  Register result = allocate();
  if (node.argument == nullptr) {
    load(result, Value::undefined());
  } else if (function_.is_async && function_.is_generator) {
    emit_await(result, compile_value(*node.argument, result), node.range);
  } else {
    result = compile_value(*node.argument, result);
  }
  out_.mark(node.range);
  emit_exit({}, result);
}

// Goes as far as the first control with work to do, whose stub then carries the exit on.
void FunctionCompiler::emit_exit(const Exit& exit, Register value) {
  note_way_out(exit.depth);
  for (size_t index = controls_.size(); index-- > exit.depth;) {
    Control& control = controls_[index];
    if (!control.exit_value) continue;
    if (!exit.target) move(*control.exit_value, value);
    auto stub = std::ranges::find(control.stubs, exit, &std::pair<Exit, Label>::first);
    if (stub == control.stubs.end()) stub = control.stubs.insert(stub, {exit, out_.new_label()});
    return emit(Op::Jump, {stub->second});
  }
  exit.target ? emit(Op::Jump, {*exit.target}) : emit_return(value);
}

FunctionCompiler::Control FunctionCompiler::pop_control() {
  Control control = std::move(controls_.back());
  controls_.pop_back();
  return control;
}

void FunctionCompiler::compile_try_catch(const ast::Try& node) {
  const uint32_t start = out_.offset();
  compile_block(*node.block);
  if (node.handler == nullptr) return;
  const Temporaries variables(*this);
  const Label end = out_.new_label();
  emit(Op::Jump, {end});
  const Register exception = allocate();
  out_.add_handler(start, out_.offset(), exception);
  reset_completion();
  enter_scope(*node.parameter_scope);
  if (node.parameter != nullptr) bind_pattern(*node.parameter, exception, Store::Initialize);
  compile_block(*node.handler);
  out_.bind(end);
}

// The `finally` block is compiled once. A number says how control came to it, and so how it goes on.
void FunctionCompiler::compile_try(const ast::Try& node) {
  reset_completion();
  if (node.finalizer == nullptr) return compile_try_catch(node);
  constexpr int32_t kNormally = -2;
  constexpr int32_t kByException = -1;
  const Register route = allocate();
  const Register value = allocate();
  const Label finalizer = out_.new_label();
  const auto enter_finalizer = [&](int32_t how) {
    load(route, Value::integer(how));
    emit(Op::Jump, {finalizer});
  };

  controls_.push_back({.exit_value = value});
  const uint32_t start = out_.offset();
  compile_try_catch(node);
  const uint32_t end = out_.offset();
  const Control control = pop_control();
  enter_finalizer(kNormally);
  for (size_t index = 0; index < control.stubs.size(); ++index) {
    out_.bind(control.stubs[index].second);
    enter_finalizer(static_cast<int32_t>(index));
  }
  out_.add_handler(start, end, value);
  load(route, Value::integer(kByException));

  out_.bind(finalizer);
  const std::optional<Register> completion = std::exchange(completion_, std::nullopt);
  compile_block(*node.finalizer);
  completion_ = completion;
  out_.mark({node.range.end - 1, node.range.end});
  for (int32_t how = kByException; how < static_cast<int32_t>(control.stubs.size()); ++how) {
    const Label next = out_.new_label();
    emit(Op::JumpUnlessStrictEqualConstant, {route, out_.constant(Value::integer(how)), next});
    how == kByException ? emit(Op::Rethrow, {value}) : emit_exit(control.stubs[static_cast<size_t>(how)].first, value);
    out_.bind(next);
  }
}

}  // namespace loopscope
