#include "hosts/browser/scripts.h"

#include "hosts/browser/browser_agent.h"
#include "hosts/browser/bundled_packages.h"
#include "hosts/common/ascii.h"
#include "hosts/common/url_record.h"
#include "vm/script.h"

namespace loopscope {
namespace {

// What a module throws reaches the page as an error, not as a rejection.
class ModuleOutcome final : public Reaction {
 public:
  Result<void> run(Vm& vm) override { return is_rejected() ? vm.rethrow(argument()) : Result<void>(); }
  JobLabel label() const override { return {.origin = "module", .purpose = "report how the module ended"}; }
};

Result<void> run_script(Vm& vm, Agent::Entry script, Element* element) {
  if (script.module != nullptr) {
    if (script.module->link(vm).threw()) {
      // A missing file is no exception: the module just never runs.
      const Value error = TRY(vm.catch_exception());
      return error.is_null() ? Result<void>() : vm.rethrow(error);
    }
    Promise* outcome = TRY(script.module->evaluate(vm));
    if (outcome->state() != PromiseState::Fulfilled) outcome->add_reaction(vm, vm.make<ModuleOutcome>());
    return {};
  }
  Document* document = element != nullptr ? Page::of(vm).document() : nullptr;
  Element* outer = document != nullptr ? vm.heap.keep(std::exchange(document->current_script, element)) : nullptr;
  const Result<Value> result = call(vm, script.script, vm.global());
  if (document != nullptr) document->current_script = outer;
  TRY(result);
  return {};
}

Result<Value> compile_and_run(Vm& vm, const Source& source, bool is_module, Element* element) {
  TRY(run_script(vm,
                 is_module ? Agent::Entry{.module = TRY(compile_module(vm, source))}
                           : Agent::Entry{.script = TRY(compile_script(vm, source, Goal::Script))},
                 element));
  return Value::undefined();
}

const char* purpose_of_script(bool is_module) { return is_module ? "run the module" : "run the script"; }

class SourceTask final : public Task {
 public:
  SourceTask(const Source& source, bool is_module, Element* element)
      : Task("the page", nullptr, element), source_(source), is_module_(is_module) {}
  Result<void> run(Vm& vm) override {
    TRY(compile_and_run(vm, source_, is_module_, subject.as<Element>()));
    return {};
  }
  JobLabel label() const override { return {.origin = Task::label().origin, .purpose = purpose_of_script(is_module_)}; }

 private:
  const Source& source_;
  bool is_module_;
};

Thrown throw_unresolved(Vm& vm, std::string_view specifier) {
  const char* pattern =
      BrowserAgent::of(vm).is_importing
          ? "Failed to resolve module specifier '{}'"
          : R"(Failed to resolve module specifier "{}". Relative references must start with either "/", "./", or "../".)";
  ErrorObject* error = ErrorObject::make(vm, kTypeError, format_text(pattern, specifier));
  const std::string_view root = specifier.substr(0, specifier.find('/'));
  if (root.starts_with("node:")) error->missing_global = specifier;
  if (has_word("assert async_hooks buffer child_process crypto events fs http https net os path perf_hooks process "
               "readline stream timers url util worker_threads",
               root)) {
    error->missing_global = format_text("node:{}", specifier);
  }
  return vm.throw_value(error);
}

class ImportTask final : public Task {
 public:
  explicit ImportTask(Job* job) : Task("", nullptr, Value::internal(job)) {}
  Result<void> run(Vm& vm) override {
    BrowserAgent::of(vm).is_importing = true;
    const Result<void> result = subject.as<Job>()->run(vm);
    BrowserAgent::of(vm).is_importing = false;
    return result;
  }
  JobLabel label() const override { return subject.as<Job>()->label(); }
};

}  // namespace

ModuleLoader& modules_of(Vm& vm) {
  FramePage* frame = FramePage::of(vm);
  return frame != nullptr ? frame->modules : BrowserAgent::of(vm).modules;
}

Task* make_script_task(Vm& vm, Agent::Entry script, Element* element) {
  const auto steps = [](Vm& machine, Task& task) {
    if (BrowserAgent::of(machine).loader.begin_snippet() && run_browser_setup(machine).threw())
      return Result<void>(Thrown{});
    return run_script(machine, {task.subject.try_as<Closure>(), task.subject.try_as<Module>()},
                      task.detail.try_as<Element>());
  };
  const bool is_module = script.module != nullptr;
  return Task::make(vm, "the page", purpose_of_script(is_module), steps,
                    is_module ? Value::internal(script.module) : Value(script.script), Value::object_or_null(element));
}

Task* make_source_task(Vm& vm, const Source& source, bool is_module, Element* element) {
  return vm.make<SourceTask>(source, is_module, element);
}

Result<void> run_script_text(Vm& vm, Element* element, std::string name, std::u16string text, bool is_module) {
  BrowserAgent& agent = BrowserAgent::of(vm);
  TRY(spend_on_source(vm, text.size()));
  const auto steps = [&]() -> Result<Value> {
    // A file's module is the same one that imports find.
    Module* module = is_module ? TRY(modules_of(vm).load(name, "")) : nullptr;
    if (module == nullptr) return compile_and_run(vm, vm.add_source(name, std::move(text)), is_module, element);
    TRY(run_script(vm, {.module = module}, element));
    return Value::undefined();
  };
  TRY(agent.finish_callback(steps()));
  return {};
}

Result<void> run_linked_module(Vm& vm, Module* module) {
  const bool has_thrown = run_script(vm, {.module = module}, nullptr).threw();
  TRY(BrowserAgent::of(vm).finish_callback(has_thrown ? Result<Value>(Thrown{}) : Value::undefined()));
  return {};
}

Result<Module*> find_module(Vm& vm, const Source& referrer, std::string_view specifier, std::string_view type) {
  ModuleLoader& modules = modules_of(vm);
  if (const std::string name = modules.find_package(specifier); !name.empty()) {
    if (Module* module = TRY(load_file_or_package(vm, name, type))) return module;
  }
  const std::optional<UrlRecord> base =
      parse_url(referrer.name().starts_with("about:") ? Page::of(vm).base_url() : vm.host.url_of(referrer));
  const std::optional<UrlRecord> url = parse_url(specifier, base && is_path_specifier(specifier) ? &*base : nullptr);
  if (!url || !url->is_special()) {
    if (url && url->scheme != "node") return vm.refuse(format_text("Importing a {}: URL", url->scheme));
    return throw_unresolved(vm, specifier);
  }
  const bool is_local = url->href().starts_with(kPageUrl);
  const std::string name = is_local ? percent_decode(url->path.substr(1)) : url->href();
  modules.note_import(referrer.name(), name);
  if (Module* module = TRY(load_file_or_package(vm, name, type))) return module;
  if (!is_local) return vm.refuse(format_text("Importing from another site ({})", name));
  Agent::of(vm).misses.add({Miss::Kind::Module, name, std::string(specifier)});
  if (BrowserAgent::of(vm).is_importing)
    return vm.throw_type_error("Failed to fetch dynamically imported module: {}", url->href());
  TRY(Agent::of(vm).print(OutputKind::Error, format_text("GET {} 404 (Not Found)", url->href())));
  return vm.rethrow(Value::null());
}

Task* make_import_task(Vm& vm, Job* job) { return vm.make<ImportTask>(job); }

}  // namespace loopscope
