// Running classic scripts and modules, and finding the modules that they import.
#pragma once

#include "hosts/browser/dom/node.h"
#include "hosts/common/module_loader.h"
#include "hosts/common/task.h"
#include "loop/agent.h"

namespace loopscope {

// Those of the current realm's page.
ModuleLoader& modules_of(Vm& vm);

// The element is null for the snippet itself.
Task* make_script_task(Vm& vm, Agent::Entry script, Element* element);
// It is compiled when it runs, so that a syntax error is reported like any other.
Task* make_source_task(Vm& vm, const Source& source, bool is_module, Element* element);
// Runs it now, and reports what it throws.
Result<void> run_script_text(Vm& vm, Element* element, std::string name, std::u16string text, bool is_module);

// The same for a module that has been linked.
Result<void> run_linked_module(Vm& vm, Module* module);

Result<Module*> find_module(Vm& vm, const Source& referrer, std::string_view specifier, std::string_view type);
// The task in which the job of an `import()` runs.
Task* make_import_task(Vm& vm, Job* job);

}  // namespace loopscope
