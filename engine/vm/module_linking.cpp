// https://tc39.es/ecma262/#sec-moduledeclarationlinking
#include <algorithm>

#include "runtime/runtime.h"
#include "support/utf.h"
#include "vm/script.h"
#include "vm/source_module.h"

namespace loopscope {

Result<Module*> compile_module(Vm& vm, const Source& source) {
  return compile_module(vm, source, parse(source, Goal::Module));
}

Result<Module*> compile_module(Vm& vm, const Source& source, const ParseResult& parsed) {
  if (parsed.error) return throw_parse_error(vm, source, *parsed.error);
  return vm.make<SourceModule>(vm, source, *parsed.program, TRY(compile(vm, source, *parsed.program)));
}

SourceModule::SourceModule(Vm& vm, const Source& source, const ast::Program& program, const CompiledProgram& compiled)
    : source_(source), closure_(Closure::make(vm, compiled.code)) {
  const auto intern = [&](ast::Text text) { return vm.interned.intern(StringView(text)); };
  std::vector<uint32_t> capture_of(program.binding_count);
  for (uint32_t index = 0; index < compiled.captures.size(); ++index) {
    const ast::Binding& binding = *compiled.captures[index];
    capture_of[binding.id] = index;
    closure_->captures()[index] =
        vm.make<Box>(binding.kind == ast::BindingKind::Var ? Value::undefined() : Value::empty());
  }
  for (const ast::ModuleRequest& request : program.requests)
    dependencies_.push_back({to_utf8(request.specifier), to_utf8(request.type), request.range});
  for (const ast::ImportEntry& entry : program.imports) {
    imports_.emplace_back(
        capture_of[entry.binding->id],
        Import{entry.request, entry.is_namespace ? nullptr : intern(entry.imported_name), entry.range});
  }
  for (const ast::ExportEntry& entry : program.exports) {
    Export& added = exports_.emplace_back();
    if (entry.kind != ast::ExportKind::Star) added.name = intern(entry.exported_name);
    if (entry.kind != ast::ExportKind::Local) {
      added.import = {entry.request, entry.kind == ast::ExportKind::Indirect ? intern(entry.imported_name) : nullptr,
                      entry.range};
    } else if (entry.binding->kind == ast::BindingKind::Import) {
      added.import =
          std::ranges::find(imports_, capture_of[entry.binding->id], &std::pair<uint32_t, Import>::first)->second;
    } else {
      added.box = closure_->captures()[capture_of[entry.binding->id]];
    }
  }
}

Result<void> SourceModule::load_dependencies(Vm& vm, std::vector<SourceModule*>& unlinked) {
  if (status_ != Status::Unlinked || std::ranges::find(unlinked, this) != unlinked.end()) return {};
  const RecursionGuard guard(vm);
  TRY(guard.check());
  unlinked.push_back(this);
  for (Dependency& dependency : dependencies_) {
    vm.blame({&source_, dependency.range});
    if (dependency.module == nullptr)
      dependency.module = TRY(vm.host.load_module(source_, dependency.specifier, dependency.type));
    auto* inner = dependency.module->try_as<SourceModule>();
    TRY(inner != nullptr ? inner->load_dependencies(vm, unlinked) : dependency.module->link(vm));
  }
  return {};
}

Result<void> SourceModule::link(Vm& vm) {
  std::vector<SourceModule*> unlinked;
  TRY(load_dependencies(vm, unlinked));
  for (auto module = unlinked.rbegin(); module != unlinked.rend(); ++module) TRY((*module)->bind_imports(vm));
  for (SourceModule* module : unlinked) {
    TRY(call(vm, module->closure_, Value::undefined(), {Value::boolean(true)}));
    module->status_ = Status::Linked;
  }
  return {};
}

Result<Module::Resolution> SourceModule::resolve_import(Vm& vm, const Import& import, std::vector<Request>& seen) {
  Module* module = dependencies_[import.dependency].module;
  if (import.name == nullptr) return Resolution{TRY(module->namespace_box(vm))};
  return module->resolve_export(vm, import.name, seen);
}

Result<Box*> SourceModule::require_import(Vm& vm, const Import& import) {
  std::vector<Request> seen;
  vm.blame({&source_, import.range});
  const Resolution resolution = TRY(resolve_import(vm, import, seen));
  if (resolution.box != nullptr) return resolution.box;
  return vm.throw_error(kSyntaxError,
                        resolution.is_ambiguous
                            ? "The requested module '{}' contains conflicting star exports for name '{}'"
                            : "The requested module '{}' does not provide an export named '{}'",
                        dependencies_[import.dependency].specifier, import.name);
}

Result<void> SourceModule::bind_imports(Vm& vm) {
  for (const Export& entry : exports_) {
    if (entry.box == nullptr && entry.import.name != nullptr) TRY(require_import(vm, entry.import));
  }
  for (const auto& [capture, import] : imports_) closure_->captures()[capture] = TRY(require_import(vm, import));
  return {};
}

// https://tc39.es/ecma262/#sec-resolveexport
Result<Module::Resolution> SourceModule::resolve_export(Vm& vm, String* name, std::vector<Request>& seen) {
  if (std::ranges::any_of(seen, [&](const Request& request) { return request.module == this && request.name == name; }))
    return Resolution{};
  const RecursionGuard guard(vm);
  TRY(guard.check());
  seen.push_back({this, name});
  if (const auto entry = std::ranges::find(exports_, name, &Export::name); entry != exports_.end()) {
    return entry->box != nullptr ? Resolution{entry->box} : resolve_import(vm, entry->import, seen);
  }
  Resolution found;
  for (const Export& entry : exports_) {
    if (entry.name != nullptr || name == vm.names.default_.as_string()) continue;
    const Resolution next = TRY(dependencies_[entry.import.dependency].module->resolve_export(vm, name, seen));
    if (next.is_ambiguous || (next.box != nullptr && found.box != nullptr && next.box != found.box))
      return Resolution{.is_ambiguous = true};
    if (next.box != nullptr) found = next;
  }
  return found;
}

// It may list a name twice, or one that does not resolve.
Result<void> SourceModule::collect_exported_names(Vm& vm, ValueList& names, std::vector<const Module*>& seen) {
  if (std::ranges::find(seen, this) != seen.end()) return {};
  const RecursionGuard guard(vm);
  TRY(guard.check());
  seen.push_back(this);
  for (const Export& entry : exports_) {
    entry.name != nullptr ? names.push(vm.heap, entry.name)
                          : TRY(dependencies_[entry.import.dependency].module->collect_exported_names(vm, names, seen));
  }
  return {};
}

void SourceModule::trace(Marker& marker) {
  Module::trace(marker);
  marker.mark(closure_);
  marker.mark(error_);
  marker.mark(cycle_root_);
  marker.mark(evaluation_);
  for (const Dependency& dependency : dependencies_) marker.mark(dependency.module);
  for (const auto& [capture, import] : imports_) marker.mark(import.name);
  for (const Export& entry : exports_) {
    marker.mark(entry.name);
    marker.mark(entry.import.name);
  }
  for (SourceModule* parent : async_parents_) marker.mark(parent);
}

}  // namespace loopscope
