#include "syntax/scope_builder.h"

namespace loopscope::ast::front_end {

namespace {

bool is_lexical(const Binding& binding) {
  return binding.kind == BindingKind::Let || binding.kind == BindingKind::Const ||
         binding.kind == BindingKind::BlockFunction || binding.kind == BindingKind::Import;
}

bool has_dead_zone(const Binding& binding) {
  if (binding.kind == BindingKind::Parameter) return !binding.scope->function->has_simple_parameters;
  return is_lexical(binding) && binding.kind != BindingKind::BlockFunction;
}

bool has_arguments_object(const Function& function) {
  switch (function.function_kind) {
    case FunctionKind::Arrow:
    case FunctionKind::Initializer:
    case FunctionKind::Script:
    case FunctionKind::Eval:
    case FunctionKind::Module: return false;
    default: return true;
  }
}

bool has_global_vars(const Function& function) {
  return function.function_kind == FunctionKind::Script ||
         (function.function_kind == FunctionKind::Eval && !function.is_strict);
}

bool is_body_of(const Scope& scope, FunctionKind kind) {
  return scope.kind == ScopeKind::Body && scope.function->function_kind == kind;
}

uint64_t filter_bit_of(Text name) { return uint64_t{1} << ((name.front() + (7 * name.back()) + name.size()) % 64); }

void note_use(Binding& binding, const Scope& from) {
  if (binding.scope->function != from.function && binding.kind != BindingKind::Global) binding.is_captured = true;
}

}  // namespace

size_t ScopeBuilder::KeyHash::operator()(const Key& key) const {
  auto hash = reinterpret_cast<size_t>(key.scope);
  for (const char16_t unit : key.name) hash = (hash ^ unit) * 16777619U;
  return hash;
}

Scope* ScopeBuilder::enter(ScopeKind kind) {
  OpenScope& open = *scopes_.emplace_back(std::make_unique<OpenScope>());
  open.scope = program_.arena.make<Scope>();
  open.scope->kind = kind;
  if (current_) {
    open.parent = current_;
    open.receiver = current_->receiver;
    open.home = kind == ScopeKind::Body ? &open : current_->home;
    open.vars_before = var_count_;
    open.scope->parent = current_->scope;
    open.scope->function = current_->scope->function;
  }
  current_ = &open;
  return open.scope;
}

void ScopeBuilder::enter_parameters(Function& function) {
  function.parameter_scope = enter(ScopeKind::Parameters);
  function.parameter_scope->function = &function;
  if (function.function_kind != FunctionKind::Arrow) current_->receiver = current_;
}

ScopeBuilder::Entry* ScopeBuilder::find(const OpenScope& scope, Text name) {
  if ((scope.name_filter & filter_bit_of(name)) == 0) return nullptr;
  const auto found = entries_.find({&scope, name});
  return found == entries_.end() ? nullptr : &found->second;
}

Binding* ScopeBuilder::make_binding(OpenScope& scope, Text name, BindingKind kind) {
  auto* binding = program_.arena.make<Binding>();
  *binding = {.name = name, .kind = kind, .scope = scope.scope, .id = program_.binding_count++};
  scope.bindings.push_back(binding);
  return binding;
}

ScopeBuilder::Entry& ScopeBuilder::insert(OpenScope& scope, Text name, const Entry& entry) {
  scope.name_filter |= filter_bit_of(name);
  return entries_[{&scope, name}] = entry;
}

ScopeBuilder::Entry& ScopeBuilder::add(OpenScope& scope, Text name, BindingKind kind) {
  return insert(scope, name, {make_binding(scope, name, kind)});
}

Binding* ScopeBuilder::find_declared(Text name) {
  const Entry* entry = find(*current_, name);
  return entry ? entry->binding : nullptr;
}

Binding* ScopeBuilder::find_parameter(const OpenScope& parameters, Text name) {
  const Entry* entry = find(parameters, name);
  return entry && entry->binding->kind != BindingKind::Arguments ? entry->binding : nullptr;
}

// The `arguments` object gets its binding when it is first named.
ScopeBuilder::Entry* ScopeBuilder::find_or_add_arguments(OpenScope& parameters, Text name) {
  Entry* entry = find(parameters, name);
  Function& function = *parameters.scope->function;
  if (entry || name != u"arguments" || !has_arguments_object(function)) return entry;
  entry = &add(parameters, name, BindingKind::Arguments);
  function.arguments_binding = entry->binding;
  return entry;
}

Binding* ScopeBuilder::declare_lexical(Text name, Range range, BindingKind kind, uint32_t end) {
  const Scope& scope = *current_->scope;
  const ScopeKind outer = scope.parent->kind;
  const bool follows_parameters = (outer == ScopeKind::Parameters && scope.kind == ScopeKind::Body) ||
                                  (outer == ScopeKind::Catch && scope.kind == ScopeKind::Block);
  if (follows_parameters && find_parameter(*current_->parent, name)) {
    const bool is_wrapper = is_body_of(scope, FunctionKind::CommonJs);
    errors_.report(is_wrapper ? problem::kRedeclaredCommonJsVariable : problem::kRedeclared, range, name);
  }
  // A `var` in this scope collides too, though it lives further out.
  const Entry* var = current_->home ? find(*current_->home, name) : nullptr;
  if (find(*current_, name) || (var && var->last_var > current_->vars_before))
    errors_.report(problem::kRedeclared, range, name);
  Entry& entry = add(*current_, name, kind);
  entry.end = end;
  entry.binding->is_captured = kind == BindingKind::Import || is_body_of(scope, FunctionKind::Script);
  return entry.binding;
}

bool ScopeBuilder::declare_parameter(Identifier& name, uint32_t end) {
  name.binding = find_declared(name.name);
  if (name.binding) {
    name.binding->is_reassigned = true;
    return false;
  }
  Entry& entry = add(*current_, name.name, BindingKind::Parameter);
  entry.end = end;
  name.binding = entry.binding;
  return true;
}

bool ScopeBuilder::blocks_var(const OpenScope& scope, Text name) {
  const Entry* entry = find(scope, name);
  return entry && is_lexical(*entry->binding) && !scope.is_simple_catch;
}

ScopeBuilder::Entry& ScopeBuilder::add_var(OpenScope& body, Text name) {
  if (Entry* entry = find(body, name)) return *entry;
  const Function& function = *body.scope->function;
  const Entry* parameter = find_or_add_arguments(*body.parent, name);
  if (parameter && function.has_simple_parameters) return insert(body, name, *parameter);
  Entry& entry = add(body, name, has_global_vars(function) ? BindingKind::Global : BindingKind::Var);
  entry.binding->starts_as = parameter ? parameter->binding : nullptr;
  entry.binding->is_reassigned = parameter != nullptr;
  return entry;
}

Binding* ScopeBuilder::declare_var(Text name, Range range) {
  for (const OpenScope* scope = current_; scope != current_->home->parent; scope = scope->parent) {
    if (blocks_var(*scope, name)) errors_.report(problem::kRedeclared, range, name);
  }
  Entry& entry = add_var(*current_->home, name);
  entry.last_var = ++var_count_;
  return entry.binding;
}

void ScopeBuilder::declare_function(FunctionDeclaration& declaration, Text name, Range range, bool is_strict) {
  current_->functions.push_back(&declaration);
  const Scope& scope = *current_->scope;
  if (scope.kind == ScopeKind::Body && !is_body_of(scope, FunctionKind::Module)) {
    declaration.binding = declare_var(name, range);
    declaration.binding->is_reassigned = true;
    return;
  }
  const bool is_sloppy = !is_strict && !declaration.function->is_async && !declaration.function->is_generator;
  if (is_sloppy) sloppy_functions_.push_back({&declaration, current_});
  if (const Entry* earlier = find(*current_, name); earlier && earlier->is_sloppy_function && is_sloppy) {
    declaration.binding = earlier->binding;
    declaration.binding->is_reassigned = true;
    return;
  }
  declaration.binding = declare_lexical(name, range, BindingKind::BlockFunction, 0);
  find(*current_, name)->is_sloppy_function = is_sloppy;
}

void ScopeBuilder::declare_private(PrivateName& name, uint8_t use, uint32_t body_start) {
  Entry* entry = find(*current_, name.name);
  if (!entry) {
    entry = &add(*current_, name.name, BindingKind::PrivateName);
    entry->end = body_start;
    entry->binding->is_captured = true;  // By the initializer.
  } else if ((entry->private_use ^ use) != kPrivateValue || (entry->private_use & use & kPrivateValue) != 0) {
    errors_.report(problem::kRedeclared, name.range, name.name);
  }
  entry->private_use |= use;
  name.binding = entry->binding;
}

Binding* ScopeBuilder::declare_stash() {
  Binding* binding = make_binding(*current_, u"*stash*", BindingKind::Stash);
  binding->is_captured = true;  // By the initializer.
  return binding;
}

Binding* ScopeBuilder::use_implicit(BindingKind kind) {
  OpenScope& receiver = *current_->receiver;
  Function& function = *receiver.scope->function;
  const auto use_slot = [&](Binding*& slot, Text name) {
    if (!slot) slot = make_binding(receiver, name, kind);
    note_use(*slot, *current_->scope);
    return slot;
  };
  if (kind == BindingKind::This) return use_slot(function.this_binding, u"this");
  if (kind == BindingKind::NewTarget) return use_slot(function.new_target_binding, u"new.target");
  return use_slot(function.callee_binding, u"*callee*");
}

// https://tc39.es/ecma262/#sec-block-level-function-declarations-web-legacy-compatibility-semantics
void ScopeBuilder::hoist(const SloppyFunction& function) {
  const Text name = function.declaration->binding->name;
  OpenScope* scope = function.scope;
  while (scope->scope->kind != ScopeKind::Body) {
    scope = scope->parent;
    // Unlike the specification, V8 lets it pass another such function.
    if (blocks_var(*scope, name) && !find(*scope, name)->is_sloppy_function) return;
  }
  if (find_parameter(*scope->parent, name)) return;
  function.declaration->hoisted_binding = add_var(*scope, name).binding;
  function.declaration->hoisted_binding->is_reassigned = true;
}

ScopeBuilder::Entry* ScopeBuilder::look_up(OpenScope* scope, Text name) {
  for (; scope; scope = scope->parent) {
    const bool is_parameters = scope->scope->kind == ScopeKind::Parameters;
    Entry* entry = is_parameters ? find_or_add_arguments(*scope, name) : find(*scope, name);
    if (entry) return entry;
    Function& function = *scope->scope->function;
    if (scope->has_own_name && function.name->name == name) {
      entry = &add(*scope, name, BindingKind::OwnName);
      function.own_name_binding = function.name->binding = entry->binding;
      return entry;
    }
  }
  return nullptr;
}

void ScopeBuilder::resolve(Identifier& name, const Use& use) {
  const Entry* entry = look_up(use.scope, name.name);
  if (!entry) return;
  Binding& binding = *entry->binding;
  const Scope& from = *use.scope->scope;
  name.binding = &binding;
  note_use(binding, from);
  binding.is_reassigned |= use.is_write;
  const bool follows_declaration = binding.scope->function == from.function && name.range.start >= entry->end &&
                                   binding.scope->kind != ScopeKind::Switch;
  name.may_be_in_dead_zone = has_dead_zone(binding) && !follows_declaration;
  binding.has_dead_zone_use |= name.may_be_in_dead_zone;
}

void ScopeBuilder::resolve(PrivateName& name, const Use& use) {
  for (const OpenScope* scope = use.scope; scope && !name.binding; scope = scope->parent) {
    const Entry* entry = scope->scope->kind == ScopeKind::Class ? find(*scope, name.name) : nullptr;
    if (entry && name.range.start >= entry->end) name.binding = entry->binding;
  }
  if (!name.binding) errors_.report(problem::kUndeclaredPrivateName, name.range, name.name);
}

void ScopeBuilder::close(OpenScope& scope) {
  const Function& function = *scope.scope->function;
  const bool maps_parameters = function.arguments_binding && !function.is_strict && function.has_simple_parameters;
  for (Binding* binding : scope.bindings) {
    if (maps_parameters && binding->kind == BindingKind::Parameter)
      binding->is_captured = binding->is_reassigned = true;
  }
  scope.scope->bindings = program_.arena.copy(scope.bindings);
  scope.scope->functions = program_.arena.copy(scope.functions);
}

void ScopeBuilder::finish() {
  for (const SloppyFunction& function : sloppy_functions_) hoist(function);
  for (const Use& use : uses_) {
    if (use.name->is<Identifier>()) {
      resolve(use.name->as<Identifier>(), use);
    } else {
      resolve(use.name->as<PrivateName>(), use);
    }
  }
  for (const auto& scope : scopes_) close(*scope);
}

}  // namespace loopscope::ast::front_end
