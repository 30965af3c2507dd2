// Registers, scopes, and the reading and writing of variables.
#include <algorithm>

#include "compiler/function_compiler.h"
#include "support/utf.h"

namespace loopscope {

using ast::BindingKind;
using ast::FunctionKind;

Register FunctionCompiler::allocate(uint32_t count) {
  const Register first = std::exchange(next_register_, next_register_ + count);
  code_->register_count = std::max(code_->register_count, next_register_);
  holds_variable_.resize(first);
  holds_variable_.resize(next_register_, false);
  return first;
}

Register FunctionCompiler::allocate_variable() {
  const Register variable = allocate();
  holds_variable_[variable] = true;
  return variable;
}

void FunctionCompiler::release(Register first) {
  next_register_ = first;
  --nesting_;
  close_variables();
}

Register FunctionCompiler::scratch(Register target) { return holds_variable_[target] ? allocate() : target; }

void FunctionCompiler::move(Register target, Register source) {
  if (target != source) emit(Op::Move, {target, source});
}

void FunctionCompiler::load(Register target, Value constant) {
  emit(Op::LoadConstant, {target, out_.constant(constant)});
}

Value FunctionCompiler::intern(ast::Text text) { return vm_.interned.intern(StringView(text)); }

uint32_t FunctionCompiler::global_cache(ast::Text name) { return out_.cache(vm_.key(intern(name).as_string())); }

void FunctionCompiler::declare(const ast::Binding& binding) {
  const Register home = unit_.registers[binding.id] = allocate_variable();
  if (binding.starts_as != nullptr) {
    load_binding(*binding.starts_as, home);
  } else if (binding.kind == BindingKind::Var) {
    load(home, Value::undefined());
  } else if (binding.is_captured || binding.has_dead_zone_use) {
    load(home, Value::empty());
  } else if (unit_.is_traced()) {
    emit(Op::TraceDeadZone, {home});
  }
  if (binding.is_captured) emit(Op::NewBox, {home, home});
  open_variable(binding);
}

void FunctionCompiler::enter_scope(const ast::Scope& scope) {
  const bool is_top = &scope == function_.body_scope && code_->is_top_level();
  const bool is_module = is_top && function_.function_kind == FunctionKind::Module;
  if (is_top) declare_globals(scope, true);
  for (const ast::Binding* binding : scope.bindings) {
    const bool is_linked = is_module && (binding->is_captured || binding->kind == BindingKind::BlockFunction);
    if (binding->kind != BindingKind::Global && !is_linked) declare(*binding);
  }
  if (is_top) declare_globals(scope, false);
  if (is_top && unit_.is_setup()) declare_presets(scope);
  if (!is_module) create_functions(scope);
}

void FunctionCompiler::declare_presets(const ast::Scope& scope) {
  for (const ast::Binding* binding : scope.bindings) {
    const Temporaries temporaries(*this);
    Register box = unit_.registers[binding->id];
    if (!is_local(*binding)) emit(Op::LoadCaptureBox, {box = allocate(), capture_index(*binding)});
    const auto declaration = is_assignable(*binding) ? GlobalDeclaration::PresetLet : GlobalDeclaration::PresetConst;
    emit(Op::DeclareGlobal, {box, out_.constant(intern(binding->name)), static_cast<uint32_t>(declaration)});
  }
}

void FunctionCompiler::create_functions(const ast::Scope& scope) {
  for (const ast::FunctionDeclaration* declaration : scope.functions) {
    const Temporaries temporaries(*this);
    const Register function = allocate();
    compile_function(*declaration->function, function, {.text = u"default", .is_declaration = true});
    if (declaration->binding->kind == BindingKind::Global) {
      emit(Op::DeclareGlobal, {function, out_.constant(intern(declaration->binding->name)),
                               static_cast<uint32_t>(GlobalDeclaration::Function)});
    } else {
      store_binding(*declaration->binding, function);
    }
  }
}

// https://tc39.es/ecma262/#sec-globaldeclarationinstantiation: first all the checks, then all the declarations.
void FunctionCompiler::declare_globals(const ast::Scope& scope, bool is_check) {
  const auto declare_as = [&](const ast::Binding& binding, GlobalDeclaration declaration) {
    const Register box = binding.kind == BindingKind::Global || is_check ? 0 : unit_.registers[binding.id];
    emit(Op::DeclareGlobal, {box, out_.constant(intern(binding.name)), static_cast<uint32_t>(declaration)});
  };
  for (const ast::Binding* binding : scope.bindings) {
    if (binding->kind == BindingKind::Global) {
      declare_as(*binding, is_check ? GlobalDeclaration::CheckVar : GlobalDeclaration::Var);
    } else if (function_.function_kind == FunctionKind::Script) {
      const GlobalDeclaration lexical =
          binding->kind == BindingKind::Const ? GlobalDeclaration::Const : GlobalDeclaration::Let;
      declare_as(*binding, is_check ? GlobalDeclaration::CheckLexical : lexical);
    }
  }
  for (const ast::FunctionDeclaration* function : scope.functions) {
    if (is_check && function->binding->kind == BindingKind::Global)
      declare_as(*function->binding, GlobalDeclaration::CheckFunction);
  }
}

bool FunctionCompiler::is_local(const ast::Binding& binding) const {
  return binding.scope->function == &function_ && unit_.registers[binding.id] != Compilation::kNoRegister;
}

uint32_t FunctionCompiler::capture_index(const ast::Binding& binding) {
  const auto [entry, is_new] = capture_indices_.try_emplace(binding.id, captured_.size());
  if (is_new) {
    captured_.push_back(&binding);
    if (parent_ == nullptr) {
      code_->captures.emplace_back();
    } else if (parent_->is_local(binding)) {
      code_->captures.push_back({unit_.registers[binding.id], true});
    } else {
      code_->captures.push_back({parent_->capture_index(binding), false});
    }
    if (captured_.size() > UINT16_MAX) unit_.too_large = header_of(function_.range);
  }
  return entry->second;
}

// In a derived constructor, `this` has a dead zone until `super()` returns.
bool FunctionCompiler::is_this_late(const ast::Binding& binding) const {
  return binding.scope->function->function_kind == FunctionKind::DerivedConstructor;
}

// The register of a variable that can be read with no instruction at all.
std::optional<Register> FunctionCompiler::plain_register(const ast::Node& node) const {
  const ast::Binding* binding = nullptr;
  if (node.is<ast::Identifier>() && !node.as<ast::Identifier>().may_be_in_dead_zone)
    binding = node.as<ast::Identifier>().binding;
  if (node.is<ast::This>() && !is_this_late(*node.as<ast::This>().binding)) binding = node.as<ast::This>().binding;
  if (binding == nullptr || binding->scope->function != &function_) return std::nullopt;
  if (binding->kind == BindingKind::This && !is_this_late(*binding)) return kThisRegister;
  if (!is_local(*binding) || binding->is_captured) return std::nullopt;
  return unit_.registers[binding->id];
}

Register FunctionCompiler::read_binding(const ast::Binding& binding) {
  if (is_local(binding) && !binding.is_captured) return unit_.registers[binding.id];
  const Register value = allocate();
  load_binding(binding, value);
  return value;
}

void FunctionCompiler::load_binding(const ast::Binding& binding, Register target, bool may_be_in_dead_zone) {
  const Register home = unit_.registers[binding.id];
  const bool is_in_register = is_local(binding) && !binding.is_captured;
  if (!is_local(binding)) {
    emit(Op::GetCapture, {target, capture_index(binding)});
  } else if (binding.is_captured) {
    emit(Op::GetBox, {target, home});
  } else if (may_be_in_dead_zone) {
    emit(Op::CheckInitialized, {home});
  }
  if (may_be_in_dead_zone) out_.name_operand(binding.kind == BindingKind::This ? "this" : to_utf8(binding.name));
  if (is_in_register) move(target, home);
}

void FunctionCompiler::store_binding(const ast::Binding& binding, Register source) {
  if (binding.kind == BindingKind::Global) {
    emit(Op::SetGlobal, {source, global_cache(binding.name)});
  } else if (!is_local(binding)) {
    emit(Op::SetCapture, {capture_index(binding), source});
  } else if (binding.is_captured) {
    emit(Op::SetBox, {unit_.registers[binding.id], source});
  } else {
    move(unit_.registers[binding.id], source);
  }
}

void FunctionCompiler::load_variable(const ast::Identifier& name, Register target, Op global_op) {
  if (const std::optional<Register> home = plain_register(name)) return move(target, *home);
  out_.mark(name.range);
  if (name.binding == nullptr || name.binding->kind == BindingKind::Global) {
    emit(global_op, {target, global_cache(name.name)});
  } else {
    load_binding(*name.binding, target, name.may_be_in_dead_zone);
  }
}

void FunctionCompiler::store_variable(const ast::Identifier& name, Register source, Store store) {
  note_way_out(0, name.name);
  if (name.binding == nullptr) return emit(Op::SetGlobal, {source, global_cache(name.name)});
  const ast::Binding& binding = *name.binding;
  if (store == Store::Initialize) return store_binding(binding, source);
  if (name.may_be_in_dead_zone && binding.kind != BindingKind::Import) {
    const Temporaries temporaries(*this);
    load_binding(binding, allocate(), true);
  }
  if (binding.kind == BindingKind::OwnName && !function_.is_strict) return;
  if (!is_assignable(binding)) return throw_error(ErrorType::Type, "Assignment to constant variable.");
  store_binding(binding, source);
}

void FunctionCompiler::name_promise(const ast::Identifier& name, Register value) {
  if (!unit_.is_traced()) return;
  emit(Op::TraceName, {value});
  out_.name_operand(to_utf8(name.name));
}

}  // namespace loopscope
