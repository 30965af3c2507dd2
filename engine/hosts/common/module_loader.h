// Finds ES modules and JSON modules among a run's `files`, and makes each only once.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "loop/options.h"
#include "vm/module.h"

namespace loopscope {

// Whether it starts with "/", "./" or "../", or is "." or "..".
bool is_path_specifier(std::string_view specifier);

// Without its "." and ".." segments, and with no slash at either end. It cannot climb above its start.
std::string normalize_file_name(std::string_view path);

// The key in `files` for a path that the file named `referrer` mentions. "/" is the folder of the snippet.
std::string resolve_file_name(std::string_view referrer, std::string_view path);

class ModuleLoader final : public RootSet {
 public:
  ModuleLoader(Vm& vm, const RunOptions& options);

  // The module in the file with this key, as JSON if `type` is "json". Null if there is no such file. It throws if the
  // file does not parse.
  Result<Module*> load(const std::string& name, std::string_view type);
  // The same for a file that has been read already, and is not yet loaded.
  Result<Module*> load_text(const std::string& name, std::string_view text, std::string_view type);

  // For modules that come from elsewhere, such as the snippet itself. `find` gives null for a name that is new.
  void remember(std::string name, Module* module) { modules_[std::move(name)] = module; }
  Module* find(std::string_view name) const;

  // The text of the file with this key, or null.
  const std::string* find_text(const std::string& name) const;
  // The key of the file that `packages` gives for a specifier. Empty if there is none.
  std::string find_package(std::string_view specifier) const;
  // What a package's file imports belongs to that package too.
  void note_import(const std::string& referrer, const std::string& name);
  bool is_of_package(const std::string& name) const { return packages_.contains(name); }
  const Source& add_source(const std::string& name, std::string_view text);

  void trace(Marker& marker) override;

 private:
  Vm& vm_;
  const RunOptions& options_;
  std::map<std::string, Module*, std::less<>> modules_;
  std::map<std::string, std::string, std::less<>> packages_;  // By the keys of their files.
};

// A module whose only export, "default", is this value.
Module* make_default_export_module(Vm& vm, Value value);

Result<Value> parse_json_file(Vm& vm, std::string_view text);

}  // namespace loopscope
