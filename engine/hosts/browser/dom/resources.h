// Elements that fetch something: images and scripts.
#pragma once

#include "hosts/browser/dom/node.h"
#include "hosts/common/task.h"

namespace loopscope {

bool acts_when_connected(const Element& element);
Result<void> element_connected(Vm& vm, Element* element);
// After a change to the `src` attribute.
Result<void> source_changed(Vm& vm, Element* element);

enum class ScriptKind : uint8_t { Classic, Module, Data };
Result<ScriptKind> script_kind(Vm& vm, const Element& script);

// Runs the script that the element's `src` names, then fires `load`; or fires `error`.
Task* make_fetched_script_task(Vm& vm, Element* script);
// Has that task run once the reply has come. Until then the window's `load` event waits.
Result<void> fetch_script(Vm& vm, Element* script);

Value make_image_constructor(Vm& vm, Object* holder);

}  // namespace loopscope
