// https://html.spec.whatwg.org/#focus
#pragma once

#include "hosts/browser/dom/node.h"

namespace loopscope {

int32_t tab_index_of(const Element& element);
bool is_focusable(Element* element);

// Null leaves nothing focused. The events are dispatched at once.
Result<void> move_focus(Vm& vm, Element* element);
// What the Tab key does.
Result<void> focus_next(Vm& vm);
// Fires `change` if the user has edited the field since the last one.
Result<void> commit_edit(Vm& vm, Element* field);

}  // namespace loopscope
