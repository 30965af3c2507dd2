#include "hosts/browser/dom/focus.h"

#include "hosts/browser/dom/form_controls.h"
#include "hosts/browser/dom/style.h"
#include "hosts/browser/event_interfaces.h"
#include "hosts/browser/page.h"
#include "hosts/common/ascii.h"
#include "support/number_text.h"

namespace loopscope {
namespace {

Result<void> fire_focus_events(Vm& vm, Element* target, const char* direct, const char* bubbling, Element* other) {
  for (const char* type : {direct, bubbling}) {
    const Event::Traits traits = type == bubbling ? Event::kComposed | Event::kBubbles : Event::kComposed;
    TRY(target->dispatch(vm, Event::make(vm, type, traits, kFocusEvent,
                                         {{"view", vm.global()}, {"relatedTarget", Value::object_or_null(other)}})));
  }
  return {};
}

}  // namespace

int32_t tab_index_of(const Element& element) {
  if (element.has_attribute("tabindex")) return wrap_to_int32(parse_float_prefix(element.attribute("tabindex")));
  return has_word("a button input select summary textarea", element.tag) ? 0 : -1;
}

bool is_focusable(Element* element) {
  const bool is_by_nature = element->tag == "a" ? element->has_attribute("href") : tab_index_of(*element) == 0;
  if (!is_by_nature && !element->has_attribute("tabindex") && !element->has_attribute("contenteditable")) return false;
  return !is_disabled(element) && control_type(*element) != "hidden" && is_rendered(element);
}

Result<void> commit_edit(Vm& vm, Element* field) {
  if (std::exchange(field->has_uncommitted_edit, false)) TRY(field->fire(vm, "change", Event::kBubbles));
  return {};
}

Result<void> move_focus(Vm& vm, Element* element) {
  Document* document = Page::top(vm).document();
  if (element != nullptr &&
      (element->content != nullptr || (element->is_connected && document_of(vm, element) != document)))
    return vm.refuse("Moving the focus into an iframe");
  if (document->focused == element) return {};
  vm.heap.keep(element);
  Element* previous = vm.heap.keep(std::exchange(document->focused, nullptr));
  if (previous != nullptr) {
    TRY(commit_edit(vm, previous));
    TRY(fire_focus_events(vm, previous, "blur", "focusout", element));
  }
  // A listener may have put the focus somewhere else.
  if (element == nullptr || document->focused != nullptr || !is_focusable(element)) return {};
  document->focused = element;
  return fire_focus_events(vm, element, "focus", "focusin", previous);
}

Result<void> focus_next(Vm& vm) {
  Document* document = Page::of(vm).document();
  bool is_past = document->focused == nullptr;
  return move_focus(vm, TRY(find_element(vm, document, [&](Element* element) {
                      const bool is_next = is_past && tab_index_of(*element) >= 0 && is_focusable(element);
                      is_past = is_past || element == document->focused;
                      return is_next;
                    })));
}

}  // namespace loopscope
