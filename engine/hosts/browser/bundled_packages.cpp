#include "hosts/browser/bundled_packages.h"

#include "hosts/browser/scripts.h"
#include "hosts/common/named_access.h"
#include "hosts/common/packages.h"
#include "vm/script.h"

namespace loopscope {
namespace {

Object* make_require(Vm& vm, std::string_view referrer);

Object* make_module_object(Vm& vm) { return make_record(vm, {{"exports", Object::make(vm)}}); }

Result<void> run_commonjs(Vm& vm, Closure* script, Object* module) {
  const Value exports = TRY(get_named(vm, module, "exports"));
  TRY(call(vm, script, exports, {exports, make_require(vm, script->code->place.source->name()), module}));
  return {};
}

// It runs as soon as anything asks what it exports.
class CommonJsBundle final : public Extends<CommonJsBundle, ValueModule> {
 public:
  explicit CommonJsBundle(const Source& source) : source_(source) {}

  Result<Value> produce(Vm& vm) override {
    if (module_ == nullptr) {
      Closure* script = TRY(compile_script(vm, source_, Goal::CommonJs));
      module_ = make_module_object(vm);
      if (run_commonjs(vm, script, module_).threw()) {
        module_ = nullptr;
        return Thrown{};
      }
    }
    return get_named(vm, module_, "exports");
  }

  void trace(Marker& marker) override {
    ValueModule::trace(marker);
    marker.mark(module_);
  }

 private:
  Result<KeyList*> named_exports(Vm& vm) override {
    const Value exports = TRY(produce(vm));
    auto* names = vm.make<KeyList>();
    if (!exports.is_object()) return names;
    for (const PropertyKey key : *TRY(enumerable_own_keys(vm, exports.as_object()))) {
      if (key != vm.names.default_) names->push(vm.heap, key);
    }
    return names;
  }

  const Source& source_;
  Object* module_ = nullptr;
};

// It captures the name of the file that calls it.
Result<Value> require(Vm& vm, Arguments args) {
  ModuleLoader& modules = modules_of(vm);
  const std::string specifier = TRY(to_utf8(vm, args[0]));
  const std::string referrer = args.captured(0).as_string()->to_utf8();
  const std::string stem =
      is_path_specifier(specifier) ? resolve_file_name(referrer, specifier) : modules.find_package(specifier);
  for (const char* ending : {"", ".js", ".json", "/index.js"}) {
    const std::string name = stem + ending;
    if (stem.empty() || modules.find_text(name) == nullptr) continue;
    modules.note_import(referrer, name);
    const bool is_json = name.ends_with(".json");
    Module* module = TRY(load_file_or_package(vm, name, is_json ? "json" : ""));
    if (auto* bundle = module->try_as<CommonJsBundle>()) return bundle->produce(vm);
    const Value exports = TRY(require_module(vm, module));
    return is_json ? get(vm, exports, vm.names.default_) : exports;
  }
  return vm.throw_error(kError, "Cannot find module '{}'", specifier);
}

Object* make_require(Vm& vm, std::string_view referrer) {
  return NativeFunction::make(vm, "require", 1, require, vm.string(referrer));
}

}  // namespace

Result<Module*> load_file_or_package(Vm& vm, const std::string& name, std::string_view type) {
  ModuleLoader& modules = modules_of(vm);
  const std::string* text = modules.find_text(name);
  if (text != nullptr && type.empty() && modules.find(name) == nullptr && modules.is_of_package(name) &&
      !is_es_module_text(name, *text)) {
    modules.remember(name, vm.make<CommonJsBundle>(modules.add_source(name, *text)));
  }
  return modules.load(name, type);
}

Result<void> run_browser_setup(Vm& vm) {
  if (Agent::of(vm).id() != 0) return {};
  if (!Agent::of(vm).options.packages.empty())
    vm.realm->presets[vm.key("require").as_string()] = {vm.make<Box>(make_require(vm, "main.js"))};
  return run_setup(vm, [&](Closure* script) { return run_commonjs(vm, script, make_module_object(vm)); });
}

}  // namespace loopscope
