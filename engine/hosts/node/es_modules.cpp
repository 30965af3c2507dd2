#include "hosts/node/es_modules.h"

#include "hosts/common/ascii.h"
#include "hosts/common/named_access.h"
#include "hosts/common/node_error.h"
#include "hosts/common/packages.h"
#include "hosts/common/printed_text.h"
#include "hosts/node/builtin_modules.h"
#include "hosts/node/commonjs.h"
#include "hosts/node/node_agent.h"
#include "hosts/node/process.h"
#include "hosts/node/worker_threads.h"
#include "runtime/unsupported.h"
#include "vm/source_module.h"

namespace loopscope {
namespace {

// Node's loader is async functions, so its steps are a few microtasks apart. These counts are Node 24.16's.
constexpr int kRoundsBeforeImport = 4;
constexpr int kRoundsBeforeEntryFails = 4;

// Goes round the microtask queue as the loader's `await`s do.
class LoaderStep : public Reaction {
 public:
  LoaderStep(const char* origin, int rounds) : origin_(origin), rounds_left_(rounds) {}

  Result<void> run(Vm& vm) final {
    if (--rounds_left_ <= 0) return finish(vm);
    vm.microtasks.push(this);
    return {};
  }
  JobLabel label() const final { return {.origin = origin_, .purpose = "take a step in Node's module loader"}; }

 private:
  virtual Result<void> finish(Vm& vm) = 0;

  const char* origin_;
  int rounds_left_;
};

class ImportDelay final : public LoaderStep {
 public:
  explicit ImportDelay(Job* import) : LoaderStep("import()", kRoundsBeforeImport), import_(import) {}

  void trace(Marker& marker) override {
    LoaderStep::trace(marker);
    marker.mark(import_);
  }

 private:
  Result<void> finish(Vm& vm) override {
    vm.microtasks.push(import_);
    return {};
  }

  Job* import_;
};

// Node tells a module that uses CommonJS's variables why they are missing.
void explain_missing_variable(Vm& vm, Value reason, bool has_top_level_await) {
  auto* error = reason.try_as<ErrorObject>();
  if (error == nullptr || !has_word("require module exports __filename __dirname", error->missing_global)) return;
  const std::string& name = error->missing_global;
  std::string message = name + " is not defined in ES module scope";
  if (name == "require") message += ", you can use import instead";
  if (has_top_level_await) {
    std::string advice =
        name == "require" ? "replace require() with import" : "use export instead of module.exports/exports";
    if (name.starts_with("__")) advice = format_text("use import.meta.{} instead", name.substr(2));
    message = format_text(
        "Cannot determine intended module format because both '{}' and top-level await are present. If the code is "
        "intended to be CommonJS, wrap await in an async function. If the code is intended to be an ES module, {}.",
        name, advice);
    define_named(vm, error, {{"code", vm.string("ERR_AMBIGUOUS_MODULE_SYNTAX")}});
  }
  error->define(vm, vm.names.message, vm.string(message), kHiddenAttributes);
}

class EntryFailure final : public LoaderStep {
 public:
  EntryFailure() : LoaderStep("module", kRoundsBeforeEntryFails - 1) {}

 private:
  Result<void> finish(Vm& vm) override { return NodeAgent::of(vm).handle_uncaught(argument(), true); }
};

class EntryOutcome final : public Reaction {
 public:
  explicit EntryOutcome(bool is_async) : is_async_(is_async) {}

  Result<void> run(Vm& vm) override {
    if (!is_rejected()) return {};
    explain_missing_variable(vm, argument(), is_async_);
    vm.make<EntryFailure>()->trigger(vm, true, argument());
    return {};
  }
  JobLabel label() const override { return {.origin = "module", .purpose = "finish the main module"}; }

 private:
  bool is_async_;
};

class BuiltinModule final : public ValueModule {
 public:
  explicit BuiltinModule(Object* exports) : exports_(exports) {}

 private:
  // A module that is left out can still be imported whole, as long as nothing uses it.
  Result<Resolution> resolve_export(Vm& vm, String* name, std::vector<Request>& seen) override {
    if (exports_->is<Unsupported>() && name == vm.names.default_.as_string()) return Resolution{vm.make<Box>(exports_)};
    return ValueModule::resolve_export(vm, name, seen);
  }
  Result<KeyList*> named_exports(Vm& vm) override { return enumerable_own_keys(vm, exports_); }
  Result<Value> produce(Vm& /*vm*/) override { return exports_; }

  Object* exports_;  // The agent keeps it.
};

class CommonJsModule final : public ValueModule {
 public:
  CommonJsModule(std::string path, std::string_view text)
      : path_(std::move(path)), names_(scan_commonjs_exports(text)) {}

 private:
  Result<KeyList*> named_exports(Vm& vm) override {
    auto* keys = vm.make<KeyList>();
    for (const std::string& name : names_) keys->push(vm.heap, vm.key(name));
    return keys;
  }
  Result<Value> produce(Vm& vm) override { return require_file(vm, path_, nullptr); }

  std::string path_;
  std::vector<std::string> names_;
};

Result<Module*> load_file(Vm& vm, const std::string& path) {
  NodeAgent& agent = NodeAgent::of(vm);
  const std::string name = short_name_of(path);
  if (Module* module = agent.modules.find(name)) return module;
  const std::string& text = *agent.files.find_file(path);
  if (path.ends_with(".json")) return agent.modules.load_text(name, text, "json");
  if (is_es_module_file(vm, path)) return agent.modules.load_text(name, text, {});
  Module* module = vm.make<CommonJsModule>(path, text);
  agent.modules.remember(name, module);
  return module;
}

Result<std::string> resolve_import(Vm& vm, std::string_view specifier, const std::string& referrer) {
  const std::string folder = parent_folder(referrer);
  if (is_path_specifier(specifier) || specifier.starts_with(kFileScheme)) {
    if (specifier.find_first_of("?#") != specifier.npos) return vm.refuse("A query or a fragment in a module's URL");
    return absolute_path(path_of_file_url(specifier), folder);
  }
  if (specifier.starts_with("data:")) return vm.refuse("Importing a data: URL");
  if (const size_t colon = specifier.find(':'); colon != specifier.npos) {
    return throw_node_error(vm, kError, "ERR_UNSUPPORTED_ESM_URL_SCHEME",
                            format_text("Only URLs with a scheme in: file and data are supported by the default ESM "
                                        "loader. Received protocol '{}'",
                                        specifier.substr(0, colon + 1)));
  }
  std::string path = TRY(find_package_file(vm, specifier, folder));
  if (!path.empty()) return path;
  note_missing_module(vm, specifier, folder);
  const size_t name_end = specifier.find('/', specifier.starts_with('@') ? specifier.find('/') + 1 : 0);
  return throw_node_error(
      vm, kError, "ERR_MODULE_NOT_FOUND",
      format_text("Cannot find package '{}' imported from {}", specifier.substr(0, name_end), referrer));
}

Result<void> check_importable(Vm& vm, const std::string& path, std::string_view type, const std::string& referrer) {
  const std::string url = format_text("{}{}", kFileScheme, path);
  if (const FileSystem::Entry* entry = NodeAgent::of(vm).files.find(path); entry == nullptr || entry->is_folder) {
    const char* pattern = entry == nullptr
                              ? "Cannot find module '{}' imported from {}"
                              : "Directory import '{}' is not supported resolving ES modules imported from {}";
    ErrorObject* error =
        make_node_error(vm, kError, entry == nullptr ? "ERR_MODULE_NOT_FOUND" : "ERR_UNSUPPORTED_DIR_IMPORT",
                        format_text(pattern, path, referrer));
    return vm.throw_value(define_named(vm, error, {{"url", vm.string(url)}}));
  }
  if (!type.empty() && type != "json") {
    return throw_node_error(vm, kTypeError, "ERR_IMPORT_ATTRIBUTE_UNSUPPORTED",
                            format_text("Import attribute \"type\" with value \"{}\" is not supported", type));
  }
  if (path.ends_with(".json") && type.empty()) {
    return throw_node_error(vm, kTypeError, "ERR_IMPORT_ATTRIBUTE_MISSING",
                            format_text("Module \"{}\" needs an import attribute of \"type: json\"", url));
  }
  if (!path.ends_with(".json") && !type.empty()) {
    return throw_node_error(vm, kTypeError, "ERR_IMPORT_ATTRIBUTE_TYPE_INCOMPATIBLE",
                            format_text("Module \"{}\" is not of type \"json\"", url));
  }
  return {};
}

Result<Value> import_meta_resolve(Vm& vm, Arguments args) {
  const std::string specifier = TRY(to_utf8(vm, args[0]));
  if (find_builtin_module(vm, specifier) != nullptr) {
    return vm.string(specifier.starts_with("node:") ? specifier : "node:" + specifier);
  }
  return vm.string(
      format_text("{}{}", kFileScheme, TRY(resolve_import(vm, specifier, args.captured(0).as_string()->to_utf8()))));
}

}  // namespace

std::string path_of_file_url(std::string_view url) {
  return std::string(url.substr(url.starts_with(kFileScheme) ? kFileScheme.size() : 0));
}

Result<Promise*> run_main_module(Vm& vm, const std::string& path, Module* module) {
  NodeAgent::of(vm).modules.remember(short_name_of(path), module);
  TRY(module->link(vm));
  Promise* evaluation = TRY(module->evaluate(vm));
  if (evaluation->state() == PromiseState::Fulfilled) return evaluation;
  evaluation->add_reaction(vm, vm.make<EntryOutcome>(module->try_as<SourceModule>()->is_graph_async()));
  return evaluation;
}

Result<Value> require_es_module(Vm& vm, const std::string& path) {
  return require_module(vm, TRY(load_file(vm, path)));
}

Result<Module*> NodeAgent::load_module(const Source& referrer, std::string_view specifier, std::string_view type) {
  if (vm.realm->index != 0 || contexts.file_name_of(referrer) != nullptr)
    return vm.refuse("`import()` in a `vm` script");
  if (Object* exports = TRY(load_builtin_module(vm, specifier))) {
    const std::string name = format_text(specifier.starts_with("node:") ? "{}" : "node:{}", specifier);
    if (modules.find(name) == nullptr) modules.remember(name, vm.make<BuiltinModule>(exports));
    return modules.find(name);
  }
  const std::string referrer_path = path_of(referrer);
  const std::string path = TRY(resolve_import(vm, specifier, referrer_path));
  if (files.find(path) == nullptr) misses.add({Miss::Kind::Module, short_name_of(path), std::string(specifier)});
  TRY(check_importable(vm, path, type, referrer_path));
  modules.note_import(referrer.name(), short_name_of(path));
  return load_file(vm, path);
}

void NodeAgent::schedule_import(Job* job) { vm.microtasks.push(vm.make<ImportDelay>(job)); }

std::string NodeAgent::path_of(const Source& source) const {
  if (&source == eval_source_) return eval_path_;
  const bool is_entry = &source == vm.trace.sources.front().get();
  return absolute_path(is_entry && entry_is_module() ? "main.mjs" : source.name());
}

std::string NodeAgent::url_of(const Source& source) const {
  if (const std::string* file_name = contexts.file_name_of(source)) return *file_name;
  const std::string path = path_of(source);
  if (path.ends_with(kEvalName)) return std::string(kEvalName);
  Module* module = modules.find(short_name_of(path));
  return format_text("{}{}", module != nullptr && module->is<SourceModule>() ? kFileScheme : "", path);
}

void NodeAgent::initialize_import_meta(Object* meta, const Source& source) {
  const std::string path = path_of(source);
  define_named(vm, meta,
               {{"dirname", vm.string(parent_folder(path))},
                {"filename", vm.string(path)},
                {"main", Value::boolean(path == entry_path(vm))},
                {"resolve", NativeFunction::make(vm, "resolve", 1, import_meta_resolve, vm.string(path))},
                {"url", vm.string(format_text("{}{}", kFileScheme, path))}});
}

}  // namespace loopscope
