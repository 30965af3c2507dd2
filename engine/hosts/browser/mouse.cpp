// The events of a real click.
#include "hosts/browser/dom/focus.h"
#include "hosts/browser/dom/form_controls.h"
#include "hosts/browser/event_interfaces.h"
#include "hosts/browser/page.h"
#include "hosts/browser/user_input.h"

namespace loopscope {
namespace {

// A disabled control, and all that is in it, gets no events of the mouse's buttons.
bool is_deaf(Element* target) {
  Element* control = target->closest("button input select textarea");
  return control != nullptr && is_disabled(control);
}

// `device` is "pointer" or "mouse".
Result<bool> fire(Vm& vm, Node* target, std::string_view device, std::string_view action, Element* other = nullptr) {
  const bool is_local = action == "enter" || action == "leave";
  const bool is_of_button = action == "down" || action == "up" || action == "click";
  const bool is_pointer = device != "mouse";
  Event* event = Event::make(vm, format_text("{}{}", device, action),
                             is_local ? 0 : Event::kBubbles | Event::kCancelable | Event::kComposed,
                             is_pointer ? kPointerEvent : kMouseEvent,
                             {{"view", vm.global()},
                              {"relatedTarget", Value::object_or_null(other)},
                              {"detail", Value::integer(is_of_button && device != "pointer" ? 1 : 0)},
                              {"button", Value::integer(is_pointer && !is_of_button ? -1 : 0)},
                              {"buttons", Value::integer(action == "down" ? 1 : 0)},
                              {"which", Value::integer(is_of_button ? 1 : 0)},
                              {"pointerId", Value::integer(1)},
                              {"pointerType", vm.string("mouse")}});
  return target->dispatch(vm, event);
}

// From the element up, those that do not also hold the other.
ValueList* ancestors_apart_from(Vm& vm, Element* element, const Element* other) {
  auto* nodes = vm.make<ValueList>();
  for (Node* node = element; node != nullptr && !node->contains(other); node = node->parent) nodes->push(vm.heap, node);
  return nodes;
}

Result<void> move_onto(Vm& vm, Element* target) {
  Element* previous = vm.heap.keep(std::exchange(Page::of(vm).document()->hovered, target));
  if (previous == target) return {};
  if (previous != nullptr && !previous->is_connected) previous = nullptr;
  const ValueList* left = ancestors_apart_from(vm, previous, target);
  const ValueList* entered = ancestors_apart_from(vm, target, previous);
  for (const char* device : {"pointer", "mouse"}) {
    if (previous != nullptr) TRY(fire(vm, previous, device, "out", target));
    for (const Value node : left->items()) TRY(fire(vm, node.as<Node>(), device, "leave", target));
    TRY(fire(vm, target, device, "over", previous));
    for (uint32_t index = entered->size(); index-- > 0;)
      TRY(fire(vm, entered->at(index).as<Node>(), device, "enter", previous));
  }
  for (const char* device : {"pointer", "mouse"}) TRY(fire(vm, target, device, "move"));
  return {};
}

}  // namespace

Result<void> click_with_mouse(Vm& vm, Element* target) {
  TRY(move_onto(vm, target));
  const bool has_mouse_events = TRY(fire(vm, target, "pointer", "down"));
  if (has_mouse_events && (is_deaf(target) || TRY(fire(vm, target, "mouse", "down")))) {
    Element* focusable = target;
    while (focusable != nullptr && !is_focusable(focusable)) focusable = focusable->parent_element();
    TRY(move_focus(vm, focusable));
  }
  if (!target->is_connected) return {};
  TRY(fire(vm, target, "pointer", "up"));
  if (has_mouse_events && !is_deaf(target)) TRY(fire(vm, target, "mouse", "up"));
  if (target->is_connected && !is_deaf(target)) TRY(fire(vm, target, "", "click"));
  return {};
}

}  // namespace loopscope
