// The run's `packages` and `setup` in a browser, which has no CommonJS of its own: they work as a bundler makes them.
#pragma once

#include <string>

#include "hosts/common/module_loader.h"

namespace loopscope {

// As `ModuleLoader::load`, but a package's file may also be CommonJS.
Result<Module*> load_file_or_package(Vm& vm, const std::string& name, std::string_view type);

// Gives the snippet `require` if there are packages, and runs the set-up code. It does nothing in a worker.
Result<void> run_browser_setup(Vm& vm);

}  // namespace loopscope
