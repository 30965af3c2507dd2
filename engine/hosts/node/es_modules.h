// How Node finds, loads and starts ES modules: https://nodejs.org/api/esm.html
#pragma once

#include <string>
#include <string_view>

#include "vm/module.h"

namespace loopscope {

constexpr std::string_view kFileScheme = "file://";

// A path stays as it is.
std::string path_of_file_url(std::string_view url);

// Links and runs the snippet, and sees to it that a failure is reported.
Result<Promise*> run_main_module(Vm& vm, const std::string& path, Module* module);

// What `require` gives for the ES module at an absolute path.
Result<Value> require_es_module(Vm& vm, const std::string& path);

// The names that an `import` finds in a CommonJS file, which Node guesses from its text before running it.
std::vector<std::string> scan_commonjs_exports(std::string_view text);

}  // namespace loopscope
