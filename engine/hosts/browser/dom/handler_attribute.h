// https://html.spec.whatwg.org/#getting-the-current-value-of-the-event-handler: `onclick="…"` as a function.
#pragma once

#include "hosts/browser/dom/node.h"

namespace loopscope {

// The element is null for a handler that the body has handed to the window. A syntax error is reported, and gives null.
Result<Value> compile_handler_attribute(Vm& vm, Element* element, PropertyKey event_type, String* text);

}  // namespace loopscope
