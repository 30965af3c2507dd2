// Notes where each variable is, for a run that is watched. None of this changes the bytecode or the heap.
#include <algorithm>

#include "compiler/function_compiler.h"
#include "support/merge_sort.h"
#include "support/utf.h"

namespace loopscope {
namespace {

using ast::BindingKind;
using ast::FunctionKind;
using ast::ScopeKind;

// Null for what the source does not name.
const char* kind_of(const ast::Binding& binding) {
  const auto declares_it = [&](const ast::FunctionDeclaration* function) { return function->binding == &binding; };
  switch (binding.kind) {
    case BindingKind::Var: return std::ranges::any_of(binding.scope->functions, declares_it) ? "function" : "var";
    case BindingKind::Let: return binding.name.starts_with(u'*') ? nullptr : "let";
    case BindingKind::Const: return "const";
    case BindingKind::BlockFunction:
    case BindingKind::OwnName: return binding.name.starts_with(u'*') ? nullptr : "function";
    case BindingKind::Parameter: return "parameter";
    case BindingKind::Import: return "import";
    case BindingKind::This:
    case BindingKind::Arguments: return "var";
    default: return nullptr;
  }
}

const char* noun_for(ScopeKind kind) {
  if (kind == ScopeKind::Loop) return "Loop";
  if (kind == ScopeKind::Catch) return "Catch";
  return kind == ScopeKind::Class ? "Class" : "Block";
}

bool goes_before(const Variable& left, const Variable& right) {
  return left.scope_depth != right.scope_depth ? left.scope_depth > right.scope_depth : left.order < right.order;
}

}  // namespace

void FunctionCompiler::describe_scope(const ast::Scope& scope, Variable& variable) const {
  const FunctionKind owner_kind = scope.function->function_kind;
  const bool is_common_js = owner_kind == FunctionKind::CommonJs;
  // A function's parameters and its body show as one scope.
  for (const ast::Scope* outer = &scope; outer != nullptr; outer = outer->parent) {
    if (outer->kind != ScopeKind::Body || outer->function->function_kind == FunctionKind::CommonJs)
      ++variable.scope_depth;
  }
  const bool is_block = scope.kind > ScopeKind::Body;
  if (!is_block && (is_common_js || owner_kind == FunctionKind::Module)) {
    variable.scope_kind = "module";
    variable.scope_title = is_common_js && scope.kind == ScopeKind::Parameters ? "Given by CommonJS" : "Module";
  } else if (scope.function == &function_) {
    variable.scope_kind = is_block ? "block" : "function";
    variable.scope_title = is_block ? noun_for(scope.kind) : "Local";
  } else {
    const FunctionCompiler* owner = this;
    while (&owner->function_ != scope.function) owner = owner->parent_;
    const std::string name = owner->code_->display_name();
    variable.scope_kind = "closure";
    variable.scope_title = is_block ? format_text("Closure ({})", noun_for(scope.kind)) : "Closure";
    if (!is_block && !name.empty()) variable.scope_title += format_text(" ({})", name);
  }
}

Variable* FunctionCompiler::note_variable(const ast::Binding& binding, Variable::Storage storage, uint32_t index) {
  if (code_->variables == nullptr) return nullptr;
  const char* kind = kind_of(binding);
  // The realm has those at the top of a script.
  const bool is_global = binding.scope->kind == ScopeKind::Body && binding.kind != BindingKind::This &&
                         binding.scope->function->function_kind == FunctionKind::Script;
  if (kind == nullptr || is_global) return nullptr;
  Variable& variable = code_->variables->emplace_back();
  variable.name = binding.kind == BindingKind::This ? "this" : to_utf8(binding.name);
  variable.kind = kind;
  variable.order = binding.id;
  variable.storage = storage;
  variable.index = index;
  describe_scope(*binding.scope, variable);
  return &variable;
}

void FunctionCompiler::open_variable(const ast::Binding& binding) {
  const Variable::Storage storage =
      binding.is_captured ? Variable::Storage::BoxInRegister : Variable::Storage::Register;
  Variable* variable = note_variable(binding, storage, unit_.registers[binding.id]);
  if (variable == nullptr) return;
  variable->start = out_.offset();
  open_variables_.push_back({code_->variables->size() - 1, nesting_});
  for (Variable& hidden : binding.starts_as != nullptr ? std::span(*code_->variables) : std::span<Variable>()) {
    if (hidden.order == binding.starts_as->id) hidden.end = std::min(hidden.end, variable->start);
  }
}

void FunctionCompiler::close_variables() {
  for (; !open_variables_.empty() && open_variables_.back().nesting > nesting_; open_variables_.pop_back())
    (*code_->variables)[open_variables_.back().row].end = out_.offset();
}

// From the call on, until the parameter has its own place, it is where the caller put it.
void FunctionCompiler::note_argument(const ast::Binding& binding, Register argument) {
  if (Variable* variable = note_variable(binding, Variable::Storage::Register, argument)) variable->end = out_.offset();
}

// An error in the parameters comes here too, with the variables of the body not yet made.
void FunctionCompiler::close_body_variables() {
  if (code_->variables == nullptr || function_.has_simple_parameters) return;
  for (const OpenVariable& open : open_variables_) {
    Variable& variable = (*code_->variables)[open.row];
    if (std::string_view(variable.kind) != "parameter") variable.end = out_.offset();
  }
}

void FunctionCompiler::finish_variable_table() {
  if (code_->variables == nullptr) return;
  for (uint32_t index = 0; index < captured_.size(); ++index)
    note_variable(*captured_[index], Variable::Storage::Capture, index);
  merge_sort(std::span(*code_->variables), goes_before);
}

}  // namespace loopscope
