// Calls. Each builds its window in the topmost registers: the callee, `this` or `new.target`, then the arguments.
#include <algorithm>

#include "compiler/function_compiler.h"
#include "compiler/source_names.h"

namespace loopscope {
namespace {

constexpr size_t kMostArgumentsInRegisters = 255;

uint32_t caret_of_call(const ast::Node& callee) {
  if (callee.is_parenthesized) return callee.range.end + 1;
  if (callee.is<ast::Identifier>() || callee.is<ast::Super>()) return callee.range.start;
  if (callee.is<ast::Member>() && !callee.as<ast::Member>().property.is_computed)
    return callee.as<ast::Member>().property.node->range.start;
  return callee.range.end;
}

// In a chain that spans lines, a call shows from its method's name, so that its line is its own.
Range range_of_call(const Source& source, const ast::Node& call, const ast::Node& callee) {
  if (!callee.is<ast::Member>()) return call.range;
  const uint32_t name = callee.as<ast::Member>().property.node->range.start;
  return source.locate(name).line == source.locate(call.range.start).line ? call.range : Range{name, call.range.end};
}

}  // namespace

// Takes the window's first register. Reusing the target keeps a long chain of calls from piling up registers.
Register FunctionCompiler::open_window(Register target) {
  return target + 1 == next_register_ && !holds_variable_[target] ? target : allocate();
}

bool FunctionCompiler::compile_callee(const ast::Node& callee, Register window) {
  bool has_this = true;
  if (callee.is<ast::OptionalChain>()) {
    compile_optional_chain(window, Value::undefined(),
                           [&] { has_this = compile_callee(*callee.as<ast::OptionalChain>().expression, window); });
    return has_this;
  }
  if (!callee.is<ast::Member>()) {
    compile_into(callee, window);
    has_this = false;
  } else if (const Reference reference = compile_reference(callee, nullptr, window);
             reference.kind == Reference::Kind::Field && reference.field != vm_.names.length) {
    mark_reference(reference);
    emit(Op::GetMethod, {window, reference.object, out_.cache(reference.field)});
  } else {
    const Register method = allocate(2) + 1;  // Clear of the register for `this`.
    load_reference(reference, method);
    move(window + 1, reference.kind == Reference::Kind::Super ? reference.object + 1 : reference.object);
    move(window, method);
  }
  next_register_ = window + 1;
  allocate();
  return has_this;
}

std::optional<uint32_t> FunctionCompiler::compile_arguments(ast::Nodes arguments) {
  const auto is_spread = [](const ast::Node* argument) { return argument->is<ast::Spread>(); };
  if (arguments.size() > kMostArgumentsInRegisters || std::ranges::any_of(arguments, is_spread)) {
    compile_array(arguments, allocate(), true);
    return std::nullopt;
  }
  for (const ast::Node* argument : arguments) compile_into(*argument, allocate());
  return static_cast<uint32_t>(arguments.size());
}

void FunctionCompiler::compile_call(const ast::Call& node, Register target) {
  const ast::Node& callee = *node.callee;
  if (callee.is<ast::Super>()) return compile_super_call(node, target);
  const Register window = open_window(target);
  const bool has_this = compile_callee(callee, window);
  if (node.is_optional) emit(Op::JumpIfNullish, {window, *chain_end_});
  const std::optional<uint32_t> count = compile_arguments(node.arguments);
  out_.mark(range_of_call(unit_.source, node, callee), caret_of_call(callee));
  if (!node.is_optional && callee.is<ast::Identifier>() && callee.as<ast::Identifier>().name == u"eval")
    emit(Op::RefuseIfEval, {window});
  if (count) {
    emit(has_this ? Op::Call : Op::CallWithoutThis, {target, window, *count});
  } else {
    if (!has_this) load(window + 1, Value::undefined());
    emit(Op::CallWithArray, {target, window});
  }
  out_.name_operand(name_in_message(callee));
}

void FunctionCompiler::compile_tagged_template(const ast::TaggedTemplate& node, Register target) {
  const Register window = open_window(target);
  const bool has_this = compile_callee(*node.tag, window);
  load(allocate(), make_template_object(*node.literal));
  for (const ast::Node* expression : node.literal->expressions) compile_into(*expression, allocate());
  out_.mark(node.range, node.literal->range.start);
  emit(has_this ? Op::Call : Op::CallWithoutThis, {target, window, static_cast<uint32_t>(node.literal->parts.size())});
  out_.name_operand(name_in_message(*node.tag));
}

void FunctionCompiler::compile_new(const ast::New& node, Register target) {
  const Register window = open_window(target);
  compile_into(*node.callee, window);
  move(allocate(), window);
  const std::optional<uint32_t> count = compile_arguments(node.arguments);
  out_.mark(node.range);
  emit(count ? Op::Construct : Op::ConstructWithArray, {target, window, count.value_or(0)});
  out_.name_operand(name_in_message(*node.callee));
}

void FunctionCompiler::compile_super_call(const ast::Call& node, Register target) {
  const auto& super = node.callee->as<ast::Super>();
  const Register constructor = read_binding(*super.callee_binding);
  const Register window = allocate(2);
  emit(Op::LoadSuperConstructor, {window, constructor});
  load_binding(*super.new_target_binding, window + 1);
  const std::optional<uint32_t> count = compile_arguments(node.arguments);
  out_.mark(node.range);
  emit(count ? Op::Construct : Op::ConstructWithArray, {window, window, count.value_or(0)});
  bind_this(*super.this_binding, constructor, window);
  move(target, window);
}

// The body of a derived class's default constructor.
void FunctionCompiler::forward_to_super(Register arguments) {
  const Temporaries temporaries(*this);
  const Register window = allocate(3);
  emit(Op::LoadSuperConstructor, {window, kCalleeRegister});
  emit(Op::LoadNewTarget, {window + 1});
  move(window + 2, arguments);
  emit(Op::ConstructWithArray, {window, window});
  bind_this(*function_.this_binding, kCalleeRegister, window);
}

void FunctionCompiler::bind_this(const ast::Binding& binding, Register constructor, Register instance) {
  Register home = unit_.registers[binding.id];
  if (!is_local(binding)) emit(Op::LoadCaptureBox, {home = allocate(), capture_index(binding)});
  emit(Op::BindThis, {home, instance});
  initialize_fields(constructor, instance);
}

void FunctionCompiler::initialize_fields(Register constructor, Register instance) {
  const FunctionCompiler* compiler = this;
  while (!compiler->code_->is_class_constructor()) compiler = compiler->parent_;
  if (compiler->owner_->instance_initializer == nullptr) return;
  const Temporaries temporaries(*this);
  const Register initializer = allocate();
  emit(Op::LoadInitializer, {initializer, constructor});
  emit_method_call(initializer, initializer, instance);
}

void FunctionCompiler::emit_method_call(Register target, Register method, Register receiver,
                                        std::optional<Register> argument) {
  const Temporaries temporaries(*this);
  const Register window = allocate(2);
  move(window, method);
  move(window + 1, receiver);
  if (argument) move(allocate(), *argument);
  emit(Op::Call, {target, window, argument ? 1U : 0U});
}

}  // namespace loopscope
