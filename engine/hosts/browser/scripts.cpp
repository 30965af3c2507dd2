#include "hosts/browser/scripts.h"

#include "hosts/browser/browser_agent.h"
#include "hosts/common/url_record.h"

namespace loopscope {
namespace {

// What a module throws reaches the page as an error, not as a rejection.
class ModuleOutcome final : public Reaction {
 public:
  Result<void> run(Vm& vm) override { return is_rejected() ? vm.rethrow(argument()) : Result<void>(); }
  JobLabel label() const override { return {.origin = "module", .purpose = "report how the module ended"}; }
};

Result<void> run_script_task(Vm& vm, Task& task) {
  return run_script(vm, {.script = task.subject.try_as<Closure>(), .module = task.subject.try_as<Module>()});
}

class ImportTask final : public Task {
 public:
  explicit ImportTask(Job* job) : Task("", nullptr, Value::internal(job)) {}
  Result<void> run(Vm& vm) override { return subject.as<Job>()->run(vm); }
  JobLabel label() const override { return subject.as<Job>()->label(); }
};

}  // namespace

Result<void> run_script(Vm& vm, Agent::Entry script) {
  if (script.script != nullptr) {
    TRY(call(vm, script.script, vm.global()));
    return {};
  }
  TRY(script.module->link(vm));
  Promise* outcome = TRY(script.module->evaluate(vm));
  if (outcome->state() != PromiseState::Fulfilled) outcome->add_reaction(vm, vm.make<ModuleOutcome>());
  return {};
}

Task* make_script_task(Vm& vm, Agent::Entry script) {
  const bool is_module = script.module != nullptr;
  return Task::make(vm, "the page", is_module ? "run the module" : "run the script", run_script_task,
                    is_module ? Value::internal(script.module) : Value(script.script));
}

Result<Module*> find_module(Vm& vm, const Source& referrer, std::string_view specifier, std::string_view type) {
  const std::optional<UrlRecord> base = parse_url(vm.host.url_of(referrer));
  const std::optional<UrlRecord> url = parse_url(specifier, base && is_path_specifier(specifier) ? &*base : nullptr);
  if (!url || !url->is_special()) {
    if (url && url->scheme != "node") return vm.refuse(format_text("Importing a {}: URL", url->scheme));
    return vm.throw_type_error(
        R"(Failed to resolve module specifier "{}". Relative references must start with either "/", "./", or "../".)",
        specifier);
  }
  const bool is_local = url->href().starts_with(kPageUrl);
  const std::string name = is_local ? percent_decode(url->path.substr(1)) : url->href();
  if (Module* module = TRY(BrowserAgent::of(vm).modules.load(name, type))) return module;
  if (!is_local) return vm.refuse(format_text("Importing from another site ({})", name));
  return vm.throw_type_error("Failed to fetch dynamically imported module: {}", url->href());
}

Task* make_import_task(Vm& vm, Job* job) { return vm.make<ImportTask>(job); }

}  // namespace loopscope
