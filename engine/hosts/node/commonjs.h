// CommonJS modules: https://nodejs.org/api/modules.html
#pragma once

#include <optional>
#include <string>

#include "runtime/runtime.h"

namespace loopscope {

// Runs the snippet, which `compile_script` has made a function of.
Result<void> run_main_script(Vm& vm, const std::string& path, Closure* script);

// The same for a worker's string, which is a global script with a module's variables as globals.
Result<void> run_eval_script(Vm& vm, const std::string& path, Closure* script);
// See `run_setup`.
Result<void> run_node_setup(Vm& vm);

// The exports of the file at an absolute path, from the cache or else by running it.
Result<Value> require_file(Vm& vm, const std::string& path, Object* parent);

// Whether Node takes a file for an ES module: by its extension, or else by its syntax.
bool is_es_module_file(Vm& vm, const std::string& path);

// The entry file of one of the run's `packages` or of a package in a `node_modules` folder at or above `folder`, or a
// path inside one. Else empty.
Result<std::string> find_package_file(Vm& vm, std::string_view specifier, std::string folder);

// For the offer of a stand-in. `folder` is that of the module which asked.
void note_missing_module(Vm& vm, std::string_view specifier, std::string_view folder);

}  // namespace loopscope
