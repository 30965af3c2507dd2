#include "hosts/browser/dom/activation.h"

#include "hosts/browser/browser_agent.h"
#include "hosts/browser/dom/focus.h"
#include "hosts/browser/dom/form_controls.h"
#include "hosts/browser/event_interfaces.h"
#include "hosts/common/ascii.h"

namespace loopscope {
namespace {

bool acts_on_clicks(const Element& element) {
  return has_word("button input label select summary textarea", element.tag) ||
         (element.tag == "a" && element.has_attribute("href"));
}

Result<void> follow_link(Vm& vm, const Element& link) {
  const std::string href = link.attribute("href");
  if (href.starts_with("javascript:void") || href == "javascript:;") return {};
  if (link.has_attribute("download") || link.attribute("target") == "_blank")
    return vm.refuse("Opening a link elsewhere");
  return navigate(vm, href, false);
}

Result<void> forward_to_control(Vm& vm, Element* label, const Event& click) {
  Element* control = TRY(control_of_label(vm, label));
  if (control == nullptr || control->contains(static_cast<Node*>(click.target))) return {};
  if (is_focusable(control)) TRY(move_focus(vm, control));
  return simulate_click(vm, control, click.is_trusted);
}

Result<void> toggle_details(Vm& vm, Element* details) {
  if (details == nullptr || details->tag != "details") return {};
  return details->set_flag_attribute(vm, "open", !details->has_attribute("open"));
}

Result<void> activate(Vm& vm, Element* element, const Event& click) {
  if (element->tag == "a") return follow_link(vm, *element);
  if (element->tag == "label") return forward_to_control(vm, element, click);
  if (element->tag == "summary") return toggle_details(vm, element->parent_element());
  Element* form = is_disabled(element) ? nullptr : TRY(form_of(vm, element));
  if (form != nullptr && is_submit_button(*element)) return submit_form(vm, form, element);
  if (form != nullptr && control_type(*element) == "reset") return reset_form(vm, form);
  return {};
}

}  // namespace

Result<Activation> begin_activation(Vm& vm, Element* target, const Event& click) {
  Element* element = target;
  while (element != nullptr && !acts_on_clicks(*element))
    element = (click.traits & Event::kBubbles) != 0 ? element->parent_element() : nullptr;
  Activation activation{element};
  if (element == nullptr || !is_checkable(*element)) return activation;
  const bool is_radio = control_type(*element) == "radio";
  activation.was_checked = is_checked(element);
  activation.checked_radio = is_radio ? TRY(checked_radio_of_group(vm, element)) : nullptr;
  TRY(set_checked(vm, element, is_radio || !activation.was_checked));
  return activation;
}

Result<void> finish_activation(Vm& vm, const Activation& activation, const Event& click) {
  Element* element = activation.element;
  if (element == nullptr) return {};
  if (!is_checkable(*element)) return click.is_canceled ? Result<void>() : activate(vm, element, click);
  if (click.is_canceled) {
    if (activation.checked_radio != nullptr) return set_checked(vm, activation.checked_radio, true);
    return set_checked(vm, element, activation.was_checked);
  }
  return element->is_connected && is_checked(element) != activation.was_checked ? fire_input_and_change(vm, element)
                                                                                : Result<void>();
}

Result<void> simulate_click(Vm& vm, Element* element, bool is_trusted) {
  if (element->is_being_clicked || (is_disabled(element) && element->tag != "fieldset")) return {};
  Event* event = Event::make(vm, "click", Event::kBubbles | Event::kCancelable | Event::kComposed, kPointerEvent,
                             {{"view", vm.global()}, {"pointerId", Value::integer(-1)}, {"which", Value::integer(1)}});
  event->is_trusted = is_trusted;
  element->is_being_clicked = true;
  const Result<bool> result = element->dispatch(vm, event);
  element->is_being_clicked = false;
  TRY(result);
  return {};
}

Result<void> fire_input_and_change(Vm& vm, Element* control) {
  TRY(control->fire(vm, "input", Event::kBubbles | Event::kComposed));
  TRY(control->fire(vm, "change", Event::kBubbles));
  return {};
}

}  // namespace loopscope
