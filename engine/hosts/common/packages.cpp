#include "hosts/common/packages.h"

#include "hosts/common/named_access.h"
#include "hosts/common/node_error.h"
#include "loop/agent.h"
#include "support/utf.h"
#include "vm/script.h"
#include "vm/source_module.h"

namespace loopscope {
namespace {

// Node marks a required module that has a default export, as compilers to CommonJS do.
class RequiredModule final : public Module {
 public:
  RequiredModule(Vm& vm, Module* inner) : inner_(inner), marker_(vm.make<Box>(Value::boolean(true))) {}

  Result<void> link(Vm& vm) override { return inner_->link(vm); }
  Result<Promise*> evaluate(Vm& vm) override { return inner_->evaluate(vm); }
  Result<Resolution> resolve_export(Vm& vm, String* name, std::vector<Request>& seen) override {
    return name->equals("__esModule") ? Resolution{marker_} : inner_->resolve_export(vm, name, seen);
  }
  Result<void> collect_exported_names(Vm& vm, ValueList& names, std::vector<const Module*>& seen) override {
    names.push(vm.heap, vm.key("__esModule").raw());
    return inner_->collect_exported_names(vm, names, seen);
  }
  void trace(Marker& marker) override {
    Module::trace(marker);
    marker.mark(inner_);
    marker.mark(marker_);
  }

 private:
  Module* inner_;
  Box* marker_;
};

Result<void> run_setup_module(Vm& vm, Module* module) {
  TRY(module->link(vm));
  const Promise* evaluation = TRY(module->evaluate(vm));
  while (evaluation->state() == PromiseState::Pending && !vm.microtasks.empty())
    TRY(run_job(vm, vm.microtasks.front()));
  if (evaluation->state() == PromiseState::Rejected) return vm.rethrow(evaluation->result());
  if (evaluation->state() == PromiseState::Fulfilled) return {};
  return vm.stop(Stop::Reason::Unsupported,
                 "Set-up code that awaits a timer or any other task is not supported. Keep the promise in a variable, "
                 "and await that in the snippet.");
}

}  // namespace

bool is_es_module_text(const std::string& name, std::string_view text) {
  if (name.ends_with(".mjs") || name.ends_with(".cjs")) return name.ends_with(".mjs");
  const ParseResult parsed = parse(Source(name, to_utf16(text)), Goal::CommonJs);
  return parsed.error && parsed.error->suggests_module;
}

Result<Value> require_module(Vm& vm, Module* module) {
  TRY(module->link(vm));
  if (const auto* source = module->try_as<SourceModule>(); source != nullptr && source->is_graph_async()) {
    return throw_node_error(vm, kError, "ERR_REQUIRE_ASYNC_MODULE",
                            "require() cannot be used on an ESM graph with top-level await. Use import() instead.");
  }
  const Promise* evaluation = TRY(module->evaluate(vm));
  if (evaluation->state() == PromiseState::Rejected) return vm.throw_value(evaluation->result());
  if (evaluation->state() == PromiseState::Pending) return vm.refuse("Requiring an ES module in a cycle");
  Object* exports = TRY(module->namespace_object(vm));
  if (TRY(exports->has_property(vm, vm.key("module.exports")))) return get_named(vm, exports, "module.exports");
  if (!TRY(exports->has_property(vm, vm.names.default_)) || TRY(exports->has_property(vm, vm.key("__esModule")))) {
    return exports;
  }
  return vm.make<RequiredModule>(vm, module)->namespace_object(vm);
}

Result<void> run_setup(Vm& vm, FunctionRef<Result<void>(Closure*)> run_commonjs) {
  const std::string& text = Agent::of(vm).options.setup;
  if (text.empty()) return {};
  const Source& source = vm.add_source("set-up code", to_utf16(text), std::string(Source::kSetup));
  const bool is_module = is_es_module_text(source.name(), text);
  const ParseResult parsed = parse(source, is_module ? Goal::Module : Goal::CommonJs);
  if (const std::optional<ParseError>& error = parsed.error; error && error->failure == ParseFailure::Syntax) {
    const Place place{&source, error->range};
    return vm.stop(Stop::Reason::SyntaxError,
                   format_text("SyntaxError on line {} of the set-up code: {}", place.line(), explain(*error)), place);
  }
  return is_module ? run_setup_module(vm, TRY(compile_module(vm, source, parsed)))
                   : run_commonjs(TRY(compile_script(vm, source, parsed)));
}

}  // namespace loopscope
