#include "hosts/browser/event_interfaces.h"

#include "hosts/browser/surface.h"

namespace loopscope {
namespace {

using enum FieldType;

constexpr Member kErrorFields[] = {event_field("message", Text), event_field("filename", Text),
                                   event_field("lineno", Number), event_field("colno", Number),
                                   event_field("error", Optional)};
constexpr Member kRelatedTarget[] = {event_field("relatedTarget", Any)};
constexpr Member kHashChangeFields[] = {event_field("oldURL", Text), event_field("newURL", Text)};
constexpr Member kInputFields[] = {event_field("data", Any), event_field("inputType", Text),
                                   event_field("isComposing", Flag)};
constexpr Member kModifierKeys[] = {event_field("ctrlKey", Flag), event_field("shiftKey", Flag),
                                    event_field("altKey", Flag), event_field("metaKey", Flag)};
constexpr Member kKeyboardFields[] = {
    event_field("key", Text),         event_field("code", Text),       event_field("location", Number),
    event_field("repeat", Flag),      event_field("charCode", Number), event_field("keyCode", Number),
    event_field("isComposing", Flag),
};
constexpr Member kMouseFields[] = {
    event_field("screenX", Position), event_field("screenY", Position), event_field("clientX", Position),
    event_field("clientY", Position), event_field("button", Number),    event_field("buttons", Number),
};
constexpr Member kPageTransitionFields[] = {event_field("persisted", Flag)};
constexpr Member kPointerFields[] = {event_field("pointerId", Number), event_field("pointerType", Text)};
constexpr Member kPopStateFields[] = {event_field("state", Any)};
constexpr Member kProgressFields[] = {event_field("lengthComputable", Flag), event_field("loaded", Number),
                                      event_field("total", Number)};
constexpr Member kRejectionFields[] = {event_field("promise", Optional), event_field("reason", Optional)};
constexpr Member kSubmitFields[] = {event_field("submitter", Any)};
constexpr Member kPriorityChangeFields[] = {event_field("previousPriority", Text)};
constexpr Member kUiFields[] = {event_field("view", Any), event_field("detail", Number), event_field("which", Number)};

template <const Builtin& kSelf, const Surface& kSurface, const auto&... kFields>
constexpr Builtin event_interface(const Builtin& parent = kEvent) {
  return web_interface<kSurface, kFields...>(&parent, event_constructor<kSelf>);
}

constexpr Member kGlobals[] = {
    builtin_member("ErrorEvent", kErrorEvent),
    builtin_member("FocusEvent", kFocusEvent),
    builtin_member("HashChangeEvent", kHashChangeEvent),
    builtin_member("InputEvent", kInputEvent),
    builtin_member("KeyboardEvent", kKeyboardEvent),
    builtin_member("MouseEvent", kMouseEvent),
    builtin_member("PageTransitionEvent", kPageTransitionEvent),
    builtin_member("PointerEvent", kPointerEvent),
    builtin_member("PopStateEvent", kPopStateEvent),
    builtin_member("ProgressEvent", kProgressEvent),
    builtin_member("PromiseRejectionEvent", kPromiseRejectionEvent),
    builtin_member("SubmitEvent", kSubmitEvent),
    builtin_member("TaskPriorityChangeEvent", kTaskPriorityChangeEvent),
    builtin_member("UIEvent", kUiEvent),
};

}  // namespace

constinit const Builtin kErrorEvent = event_interface<kErrorEvent, surface::kErrorEvent, kErrorFields>();
constinit const Builtin kFocusEvent = event_interface<kFocusEvent, surface::kFocusEvent, kRelatedTarget>(kUiEvent);
constinit const Builtin kHashChangeEvent =
    event_interface<kHashChangeEvent, surface::kHashChangeEvent, kHashChangeFields>();
constinit const Builtin kInputEvent = event_interface<kInputEvent, surface::kInputEvent, kInputFields>(kUiEvent);
constinit const Builtin kKeyboardEvent =
    event_interface<kKeyboardEvent, surface::kKeyboardEvent, kKeyboardFields, kModifierKeys>(kUiEvent);
constinit const Builtin kMouseEvent =
    event_interface<kMouseEvent, surface::kMouseEvent, kMouseFields, kModifierKeys, kRelatedTarget>(kUiEvent);
constinit const Builtin kPageTransitionEvent =
    event_interface<kPageTransitionEvent, surface::kPageTransitionEvent, kPageTransitionFields>();
constinit const Builtin kPointerEvent =
    event_interface<kPointerEvent, surface::kPointerEvent, kPointerFields>(kMouseEvent);
constinit const Builtin kPopStateEvent = event_interface<kPopStateEvent, surface::kPopStateEvent, kPopStateFields>();
constinit const Builtin kProgressEvent = event_interface<kProgressEvent, surface::kProgressEvent, kProgressFields>();
constinit const Builtin kPromiseRejectionEvent =
    event_interface<kPromiseRejectionEvent, surface::kPromiseRejectionEvent, kRejectionFields>();
constinit const Builtin kSubmitEvent = event_interface<kSubmitEvent, surface::kSubmitEvent, kSubmitFields>();
constinit const Builtin kTaskPriorityChangeEvent =
    event_interface<kTaskPriorityChangeEvent, surface::kTaskPriorityChangeEvent, kPriorityChangeFields>();
constinit const Builtin kUiEvent = event_interface<kUiEvent, surface::kUiEvent, kUiFields>();

constinit const Members kEventInterfaces = kGlobals;

}  // namespace loopscope
