#include "hosts/common/module_loader.h"

#include "builtins/json.h"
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
  std::vector<std::string> segments;
  for (std::string& segment : split_text(path, '/')) {
    if (segment == "..") {
      if (!segments.empty()) segments.pop_back();
    } else if (!segment.empty() && segment != ".") {
      segments.push_back(std::move(segment));
    }
  }
  return join_texts(segments, "/");
}

std::string resolve_file_name(std::string_view referrer, std::string_view path) {
  return normalize_file_name(path.starts_with('/') ? std::string(path) : format_text("{}/../{}", referrer, path));
}

Result<Module*> ModuleLoader::load(const std::string& name, std::string_view type) {
  if (Module* module = find(name)) return module;
  auto file = options_.files.find(name);
  if (file == options_.files.end()) file = options_.files.find("./" + name);
  if (file == options_.files.end()) return nullptr;
  return load_text(name, file->second.body, type);
}

Result<Module*> ModuleLoader::load_text(const std::string& name, std::string_view text, std::string_view type) {
  Vm& vm = vm_;
  Module* module = type == "json" ? make_default_export_module(vm, TRY(parse_json_file(vm, text)))
                                  : TRY(compile_module(vm, vm.add_source(name, to_utf16(text))));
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
