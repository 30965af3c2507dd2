// Running classic scripts and modules, and finding the modules that they import.
#pragma once

#include "hosts/common/task.h"
#include "loop/agent.h"

namespace loopscope {

// It leaves an exception pending if the script throws or the module cannot be linked.
Result<void> run_script(Vm& vm, Agent::Entry script);
Task* make_script_task(Vm& vm, Agent::Entry script);

Result<Module*> find_module(Vm& vm, const Source& referrer, std::string_view specifier, std::string_view type);
// The task in which the job of an `import()` runs.
Task* make_import_task(Vm& vm, Job* job);

}  // namespace loopscope
