#include "hosts/common/module_loader.h"

#include "builtins/json.h"
#include "hosts/common/ascii.h"
#include "hosts/common/printed_text.h"
#include "support/utf.h"

namespace loopscope {
namespace {

class DefaultExportModule final : public ValueModule {
 public:
  explicit DefaultExportModule(Value value) : value_(value) {}

  void trace(Marker& marker) override {
    ValueModule::trace(marker);
    marker.mark(value_);
  }

 private:
  Result<KeyList*> named_exports(Vm& vm) override { return vm.make<KeyList>(); }
  Result<Value> produce(Vm& /*vm*/) override { return value_; }

  Value value_;
};

}  // namespace

bool is_path_specifier(std::string_view specifier) {
  return specifier.starts_with('/') || specifier.starts_with("./") || specifier.starts_with("../") ||
         specifier == "." || specifier == "..";
}

std::string normalize_file_name(std::string_view path) {
  std::string name;
  for (const std::string_view segment : split_at_any(path, "/")) {
    if (segment == "..") {
      name.resize(std::max<size_t>(name.rfind('/') + 1, 1) - 1);
    } else if (segment != ".") {
      name.append(name.empty() ? "" : "/").append(segment);
    }
  }
  return name;
}

std::string resolve_file_name(std::string_view referrer, std::string_view path) {
  return normalize_file_name(path.starts_with('/') ? std::string(path) : format_text("{}/../{}", referrer, path));
}

ModuleLoader::ModuleLoader(Vm& vm, const RunOptions& options) : RootSet(vm.heap), vm_(vm), options_(options) {
  for (const auto& [package, file] : options.packages)
    packages_.emplace(find_package(package), package == Source::kSetup ? package + " (package)" : package);
}

const std::string* ModuleLoader::find_text(const std::string& name) const {
  for (const char* prefix : {"", "./", "/"}) {
    if (const auto file = options_.files.find(prefix + name); file != options_.files.end()) return &file->second.body;
  }
  return nullptr;
}

std::string ModuleLoader::find_package(std::string_view specifier) const {
  const auto found = options_.packages.find(specifier);
  if (found == options_.packages.end()) return {};
  return contains(found->second, "://") ? found->second : normalize_file_name(found->second);
}

void ModuleLoader::note_import(const std::string& referrer, const std::string& name) {
  if (const auto found = packages_.find(referrer); found != packages_.end()) packages_.emplace(name, found->second);
}

const Source& ModuleLoader::add_source(const std::string& name, std::string_view text) {
  const auto found = packages_.find(name);
  return vm_.add_source(name, to_utf16(text), found != packages_.end() ? found->second : "");
}

Result<Module*> ModuleLoader::load(const std::string& name, std::string_view type) {
  if (Module* module = find(name)) return module;
  const std::string* text = find_text(name);
  return text != nullptr ? load_text(name, *text, type) : nullptr;
}

Result<Module*> ModuleLoader::load_text(const std::string& name, std::string_view text, std::string_view type) {
  Vm& vm = vm_;
  Module* module = type == "json" ? make_default_export_module(vm, TRY(parse_json_file(vm, text)))
                                  : TRY(compile_module(vm, add_source(name, text)));
  remember(name, module);
  return module;
}

Module* ModuleLoader::find(std::string_view name) const {
  const auto found = modules_.find(name);
  return found == modules_.end() ? nullptr : found->second;
}

void ModuleLoader::trace(Marker& marker) {
  for (const auto& [name, module] : modules_) marker.mark(module);
}

Module* make_default_export_module(Vm& vm, Value value) { return vm.make<DefaultExportModule>(value); }

Result<Value> parse_json_file(Vm& vm, std::string_view text) { return json_parse(vm, vm.string(text)); }

}  // namespace loopscope
