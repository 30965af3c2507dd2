// The code that comes with a snippet and stays out of its steps: the run's `packages` and `setup`.
#pragma once

#include <string>
#include <string_view>

#include "support/function_ref.h"
#include "vm/module.h"

namespace loopscope {

// Whether Node takes a file for an ES module: by its extension, or else by its syntax.
bool is_es_module_text(const std::string& name, std::string_view text);

// What `require` gives for an ES module.
Result<Value> require_module(Vm& vm, Module* module);

// Runs the set-up code, if there is any, as the first lines of the snippet would run. Unless it is an ES module, it is
// a CommonJS one, which the host calls.
Result<void> run_setup(Vm& vm, FunctionRef<Result<void>(Closure*)> run_commonjs);

}  // namespace loopscope
