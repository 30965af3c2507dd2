// The browser's interfaces that derive from Event.
#pragma once

#include "hosts/common/event.h"

namespace loopscope {

extern const Builtin kErrorEvent;
extern const Builtin kFocusEvent;
extern const Builtin kHashChangeEvent;
extern const Builtin kInputEvent;
extern const Builtin kKeyboardEvent;
extern const Builtin kMouseEvent;
extern const Builtin kPageTransitionEvent;
extern const Builtin kPointerEvent;
extern const Builtin kPopStateEvent;
extern const Builtin kProgressEvent;
extern const Builtin kPromiseRejectionEvent;
extern const Builtin kSubmitEvent;
extern const Builtin kTaskPriorityChangeEvent;
extern const Builtin kUiEvent;

// All of them, as globals.
extern const Members kEventInterfaces;

}  // namespace loopscope
