// A function's way in and out.
#include <algorithm>

#include "compiler/function_compiler.h"
#include "support/unicode.h"

namespace loopscope {

using ast::FunctionKind;

Result<CompiledProgram> compile(Vm& vm, const Source& source, const ast::Program& program, Completion completion) {
  constexpr uint64_t kWorkPerCharacter = 200;
  vm.meter.spend(kWorkPerCharacter * source.text().size());
  Compilation unit{vm, source, std::vector<Register>(program.binding_count, Compilation::kNoRegister)};
  unit.completion = completion;
  if (unit.is_setup()) {
    // The snippet shares these variables, and may assign to them.
    for (ast::Binding* binding : program.top_level->body_scope->bindings)
      binding->is_captured = binding->is_reassigned = true;
  }
  FunctionCompiler compiler(unit, nullptr, *program.top_level, nullptr);
  const Code* code = compiler.compile({});
  if (unit.too_large) {
    return vm.stop(Stop::Reason::SourceLimit,
                   format_text("This function needs more than {} variables and intermediate values at once.",
                               Emitter::kMaxRegisters),
                   {&source, *unit.too_large});
  }
  return CompiledProgram{code, compiler.captured()};
}

FunctionCompiler::FunctionCompiler(Compilation& unit, FunctionCompiler* parent, const ast::Function& function,
                                   const ast::Class* owner)
    : unit_(unit),
      vm_(unit.vm),
      parent_(parent),
      function_(function),
      owner_(owner),
      code_(vm_.make<Code>()),
      out_(*code_) {}

Code* FunctionCompiler::compile(const Naming& naming) {
  code_->function_kind = function_.function_kind;
  code_->realm = vm_.realm;
  if (!code_->is_class_constructor()) code_->quick_realm = vm_.realm;
  code_->is_strict = function_.is_strict;
  code_->has_simple_parameters = function_.has_simple_parameters;
  code_->is_async = function_.is_async;
  code_->is_generator = function_.is_generator;
  code_->is_declaration = naming.is_declaration;
  if (vm_.options.watcher != nullptr && unit_.is_traced()) code_->variables = std::make_unique<VariableTable>();
  code_->name = intern(function_.name != nullptr ? function_.name->name : naming.text).as_string();
  code_->inferred_name = naming.inferred;
  code_->place = {&unit_.source, code_->is_class_constructor() ? owner_->range : function_.range};
  code_->parameter_count =
      function_.function_kind == FunctionKind::Module ? 1 : static_cast<uint32_t>(function_.parameters.size());
  const auto has_default = [](const ast::Node* parameter) { return parameter->is<ast::DefaultPattern>(); };
  code_->length =
      static_cast<uint32_t>(std::ranges::find_if(function_.parameters, has_default) - function_.parameters.begin());

  out_.mark(header_of(function_.range));
  for (uint32_t index = 0; index < kFirstArgumentRegister + code_->parameter_count; ++index) allocate_variable();
  compile_body();
  finish_variable_table();
  if (code_->register_count >= Emitter::kMaxRegisters) unit_.too_large = header_of(function_.range);
  out_.finish(vm_.heap);
  return code_;
}

void FunctionCompiler::compile_body() {
  // Spare arguments lie where the registers go on, so they are collected before any of those is written.
  const bool forwards_arguments =
      function_.is_default_constructor && function_.function_kind == FunctionKind::DerivedConstructor;
  const uint32_t collects = (function_.arguments_binding != nullptr ? kCollectsArguments : 0) |
                            (function_.rest != nullptr || forwards_arguments ? kCollectsRest : 0);
  const Register collected = collects != 0 ? allocate(2) : 0;
  if (collects != 0) emit(Op::CollectArguments, {collected, collects});
  if (function_.function_kind == FunctionKind::Module) compile_module_instantiation();

  const bool is_coroutine = function_.is_async || function_.is_generator;
  if (is_coroutine) coroutine_ = allocate();
  if (is_coroutine || function_.function_kind == FunctionKind::DerivedConstructor) {
    epilogue_ = out_.new_label();
    result_ = allocate();
  }
  if (function_.function_kind == FunctionKind::Eval || (parent_ == nullptr && unit_.completion == Completion::Kept)) {
    completion_ = allocate();
    reset_completion();
  }

  if (unit_.is_traced() && !code_->is_top_level()) emit(Op::TraceCall, {out_.mark(header_of(function_.range))});
  // An error in the parameters rejects an async function's promise, but is thrown by a generator's call.
  if (function_.is_async && !function_.is_generator) emit(Op::BeginAsync, {coroutine_});
  uint32_t guarded_start = out_.offset();
  bind_special_variables(collected);
  if (function_.function_kind == FunctionKind::BaseConstructor) initialize_fields(kCalleeRegister, kThisRegister);
  bind_parameters(collected);
  enter_scope(*function_.body_scope);
  if (function_.is_generator) {
    out_.mark(header_of(function_.range));
    emit(Op::BeginGenerator, {coroutine_, next_register_});
    guarded_start = out_.offset();
    emit(Op::Resume, {result_, coroutine_, *epilogue_});
  }

  if (function_.function_kind == FunctionKind::Initializer) compile_initializer();
  if (forwards_arguments) forward_to_super(collected + 1);
  compile_statements(function_.body);
  if (function_.body.empty() || !function_.body.back()->is<ast::Return>()) {
    const Register result = completion_ ? *completion_ : allocate();
    if (!completion_) load(result, Value::undefined());
    const uint32_t end = function_.range.end;
    out_.mark({code_->is_top_level() ? end : end - 1, end});
    emit_exit({}, result);
  }
  if (epilogue_) compile_epilogue(guarded_start);
}

void FunctionCompiler::compile_module_instantiation() {
  for (const ast::Binding* binding : function_.body_scope->bindings) {
    if (binding->is_captured || binding->kind == ast::BindingKind::BlockFunction) capture_index(*binding);
  }
  const Label evaluation = out_.new_label();
  emit(Op::JumpUnlessTruthy, {kFirstArgumentRegister, evaluation});
  create_functions(*function_.body_scope);
  emit(Op::Return, {kFirstArgumentRegister});
  out_.bind(evaluation);
}

// Gives a variable the register that already holds its value.
void FunctionCompiler::adopt(const ast::Binding& binding, Register source) {
  // Stack traces read the callee and `this` from their registers, so those are never boxed in place.
  const Register home = binding.is_captured && source < kFirstArgumentRegister ? allocate_variable() : source;
  unit_.registers[binding.id] = home;
  holds_variable_[home] = true;
  if (binding.is_captured) emit(Op::NewBox, {home, source});
  open_variable(binding);
}

void FunctionCompiler::bind_special_variables(Register collected) {
  if (function_.this_binding != nullptr) {
    if (!function_.is_strict) emit(Op::CoerceThis, {kThisRegister});
    adopt(*function_.this_binding, kThisRegister);
  }
  for (const ast::Binding* binding : {function_.callee_binding, function_.own_name_binding}) {
    if (binding != nullptr) adopt(*binding, kCalleeRegister);
  }
  if (function_.new_target_binding != nullptr) {
    const Register new_target = allocate();
    emit(Op::LoadNewTarget, {new_target});
    adopt(*function_.new_target_binding, new_target);
  }
  if (function_.arguments_binding != nullptr) adopt(*function_.arguments_binding, collected);
}

void FunctionCompiler::bind_parameters(Register collected) {
  const auto count = static_cast<uint32_t>(function_.parameters.size());
  const auto has_register = [&](const ast::Binding* binding) {
    return unit_.registers[binding->id] != Compilation::kNoRegister;
  };
  if (function_.has_simple_parameters) {
    // Backwards, as the last of two with one name wins.
    for (uint32_t index = count; index-- > 0;) {
      const ast::Binding* binding = function_.parameters[index]->as<ast::Identifier>().binding;
      if (has_register(binding)) continue;
      note_argument(*binding, kFirstArgumentRegister + index);
      adopt(*binding, kFirstArgumentRegister + index);
      if (function_.arguments_binding == nullptr || function_.is_strict) continue;
      const Temporaries temporaries(*this);
      emit(Op::MapArgument, {read_binding(*function_.arguments_binding), kFirstArgumentRegister + index, index});
    }
    return;
  }
  for (uint32_t index = 0; index < count && function_.parameters[index]->is<ast::Identifier>(); ++index)
    note_argument(*function_.parameters[index]->as<ast::Identifier>().binding, kFirstArgumentRegister + index);
  for (const ast::Binding* binding : function_.parameter_scope->bindings) {
    if (!has_register(binding)) declare(*binding);
  }
  for (uint32_t index = 0; index < count; ++index) {
    bind_element(
        *function_.parameters[index], Store::Initialize,
        [&](Register value) { move(value, kFirstArgumentRegister + index); }, false);
  }
  if (function_.rest != nullptr) bind_pattern(*function_.rest, collected + 1, Store::Initialize);
}

// It lies outside every `try` of the body, and after all of their `finally` blocks.
void FunctionCompiler::compile_epilogue(uint32_t guarded_start) {
  const uint32_t guarded_end = out_.offset();
  const Range closing{function_.range.end - (code_->is_top_level() || function_.has_expression_body ? 0 : 1),
                      function_.range.end};
  const Range shown = function_.has_expression_body ? function_.body[0]->range : closing;
  out_.bind(*epilogue_);
  out_.mark(shown);
  if (function_.function_kind == FunctionKind::DerivedConstructor) {
    const Register self = allocate();
    const Label checked = out_.new_label();
    emit(Op::JumpUnlessStrictEqualConstant, {result_, out_.constant(Value::undefined()), checked});
    load_binding(*function_.this_binding, self, true);
    move(result_, self);
    out_.bind(checked);
    emit(Op::CheckDerivedResult, {result_});
    emit(Op::Return, {result_});
    return;
  }
  emit(Op::Finish, {coroutine_, result_, 0});
  close_body_variables();
  out_.add_handler(guarded_start, guarded_end, result_);
  emit(Op::Finish, {coroutine_, result_, 1});
}

void FunctionCompiler::emit_return(Register result) {
  if (unit_.is_traced() && !code_->is_top_level()) {
    const Position position = code_->positions.back();
    emit(Op::TraceReturn, {out_.mark(position.range, position.caret), result});
  }
  if (epilogue_) {
    move(result_, result);
    emit(Op::Jump, {*epilogue_});
  } else {
    emit(Op::Return, {result});
  }
}

void FunctionCompiler::compile_function(const ast::Function& function, Register target, const Naming& naming,
                                        const ast::Class* owner) {
  // On the heap, as functions nest as deeply as expressions do.
  const auto inner = std::make_unique<FunctionCompiler>(unit_, this, function, owner);
  emit(Op::NewClosure, {target, out_.private_constants({Value::internal(inner->compile(naming))})});
  if (naming.key && function.name == nullptr) emit(Op::SetFunctionName, {target, *naming.key, naming.definition});
}

// The first line of something that may go on for many.
Range FunctionCompiler::header_of(Range range) const {
  constexpr size_t kLongest = 200;
  const std::u16string_view text = unit_.source.text(range).substr(0, kLongest);
  const auto line_end = static_cast<size_t>(std::ranges::find_if(text, is_line_terminator) - text.begin());
  return {range.start, range.start + static_cast<uint32_t>(trim_end(text.substr(0, line_end)).size())};
}

void FunctionCompiler::trace_statement(Range range) {
  const uint32_t position = out_.mark(range);
  if (unit_.is_traced()) emit(Op::TraceStatement, {position});
}

void FunctionCompiler::throw_error(ErrorType type, std::string_view message) {
  emit(Op::ThrowError, {static_cast<uint32_t>(type), out_.constant(vm_.string(message))});
}

}  // namespace loopscope
