#include "hosts/browser/dom/form_controls.h"

#include "hosts/browser/dom/collections.h"
#include "hosts/browser/dom/focus.h"
#include "hosts/browser/dom/tree.h"
#include "hosts/browser/event_interfaces.h"
#include "hosts/common/ascii.h"
#include "support/number_text.h"
#include "support/utf.h"

namespace loopscope {
namespace {

constexpr std::string_view kTextTypes = "text search tel url email password number";
constexpr std::string_view kPickerTypes = "color date datetime-local file month range time week";
// Their value is their `value` attribute.
constexpr std::string_view kFixedTypes = "button checkbox hidden image radio reset submit";

class ControlHolder final : public WithItems<Element> {
 public:
  ControlHolder(Vm& vm, Shape* shape, std::string_view tag) : WithItems(vm, shape, tag, false) {}

  // A control's name hides even the form's own members.
  Result<Value> item(Vm& vm, PropertyKey key) override {
    if (!key.is_index() && tag != "form") return Value::empty();
    NodeCollection* controls =
        live_view(vm, this, View::Controls, tag == "form" ? kHtmlFormControlsCollection : kHtmlOptionsCollection,
                  gather_controls);
    return key.is_index() ? controls->item(vm, key) : controls->named_item(vm, key_text(key));
  }
};

bool belongs_to(Element* control, const Element* form) {
  if (!control->has_attribute("form")) return control->closest("form") == form;
  return form != nullptr && control->attribute("form") == form->attribute("id");
}

Result<ValueList*> radio_group(Vm& vm, Element* radio) {
  const std::string name = radio->attribute("name");
  const Element* form = TRY(form_of(vm, radio));
  return find_elements(vm, radio->root_node(), [&](Element* other) {
    return other == radio || (other->tag == "input" && !name.empty() && other->attribute("name") == name &&
                              control_type(*other) == "radio" && belongs_to(other, form));
  });
}

bool has_own_check(const Element& element) {
  return element.dirty_checkedness.value_or(element.has_attribute(element.tag == "option" ? "selected" : "checked"));
}

// https://html.spec.whatwg.org/#value-sanitization-algorithm
Result<String*> sanitize(Vm& vm, const Element& input, String* value) {
  const std::string type = control_type(input);
  std::u16string text = value->to_utf16();
  TRY(vm.spend(text.size()));
  std::erase_if(text, [](char16_t unit) { return unit == '\n' || unit == '\r'; });
  const double number =
      text.find_first_not_of(u"0123456789.eE-+") == std::u16string::npos && !text.empty() && text[0] != '+'
          ? text_to_number(text)
          : Value::nan().as_double();
  if (type == "number" && number != number) return vm.string("");
  if (type == "email" || type == "url") return vm.string(trim_ascii_spaces(to_utf8(text)));
  if (!has_word(kPickerTypes, type) || (text.empty() && type != "range" && type != "color")) return vm.string(text);
  const auto limit = [&](const char* name, double fallback) {
    return input.has_attribute(name) ? parse_float_prefix(input.attribute(name)) : fallback;
  };
  if (type == "range" && limit("step", 1) == 1 && number >= limit("min", 0) && number <= limit("max", 100) &&
      number == static_cast<int>(number)) {
    return value;
  }
  return vm.refuse(format_text("This value of <input type=\"{}\">", type));
}

Result<bool> is_valid(Vm& vm, Element* control) {
  const std::string type = control_type(*control);
  if (is_disabled(control) || control->has_attribute("readonly") ||
      has_word("button fieldset hidden output reset submit", type))
    return true;
  const bool is_required = control->has_attribute("required");
  if (type == "checkbox") return !is_required || is_checked(control);
  if (type == "radio") return !is_required || TRY(checked_radio_of_group(vm, control)) != nullptr;
  if (TRY(control_value(vm, control))->length() == 0) return !is_required;
  for (const char* constraint : {"pattern", "min", "max", "minlength", "step"}) {
    if (control->has_attribute(constraint)) return vm.refuse(format_text("Checking a form control's `{}`", constraint));
  }
  if (type == "email" || type == "url") return vm.refuse(format_text("Checking an <input type=\"{}\">", type));
  return true;
}

}  // namespace

Element* make_control_holder(Vm& vm, Shape* shape, std::string_view tag) {
  return vm.make<ControlHolder>(vm, shape, tag);
}

std::string control_type(const Element& element) {
  if (element.tag != "input" && element.tag != "button") return element.tag;
  const std::string type = ascii_lower_case(element.attribute("type"));
  if (element.tag == "button") return type == "button" || type == "reset" ? type : "submit";
  return has_word(kTextTypes, type) || has_word(kPickerTypes, type) || has_word(kFixedTypes, type) ? type : "text";
}

bool is_checkable(const Element& element) {
  return element.tag == "input" && has_word("checkbox radio", control_type(element));
}
bool is_text_field(const Element& element) {
  return element.tag == "textarea" || (element.tag == "input" && has_word(kTextTypes, control_type(element)));
}
bool is_submit_button(const Element& element) {
  return has_word("input button", element.tag) && has_word("submit image", control_type(element));
}
bool can_be_disabled(const Element& element) {
  return has_word("button fieldset input optgroup option select textarea", element.tag);
}

bool is_disabled(Element* element) {
  if (!can_be_disabled(*element)) return false;
  while (element != nullptr && !element->has_attribute("disabled")) {
    element = element->parent_element() != nullptr ? element->parent_element()->closest("fieldset") : nullptr;
  }
  return element != nullptr;
}

// With none selected, a drop-down shows its first option, unless a program has deselected them all.
Element* selected_option(Element* select) {
  Element* first = nullptr;
  Element* chosen = nullptr;
  for (Node* node = select; node != nullptr; node = node->following(select)) {
    Element* option = node->element();
    if (option == nullptr || option->tag != "option") continue;
    if (first == nullptr && !option->has_attribute("disabled")) first = option;
    if (has_own_check(*option) && (chosen == nullptr || !select->has_attribute("multiple"))) chosen = option;
  }
  return chosen != nullptr || select->has_attribute("multiple") || select->dirty_checkedness == false ? chosen : first;
}

Result<void> select_option(Vm& vm, Element* select, const Element* option) {
  for (const Value other : TRY(gather_controls(vm, select))->items())
    other.as<Element>()->dirty_checkedness = other.as<Element>() == option;
  select->dirty_checkedness = option != nullptr;
  note_change(vm, select);
  return {};
}

bool is_checked(Element* element) {
  Element* select = element->tag == "option" ? element->closest("select") : nullptr;
  if (select != nullptr && !select->has_attribute("multiple")) return selected_option(select) == element;
  return (element->tag == "input" || element->tag == "option") && has_own_check(*element);
}

Result<void> set_checked(Vm& vm, Element* element, bool is_on) {
  Element* select = element->tag == "option" ? element->closest("select") : nullptr;
  if (is_on && select != nullptr && !select->has_attribute("multiple")) return select_option(vm, select, element);
  if (is_on && control_type(*element) == "radio") {
    for (const Value other : TRY(radio_group(vm, element))->items()) other.as<Element>()->dirty_checkedness = false;
  }
  element->dirty_checkedness = is_on;
  note_change(vm, element);
  return {};
}

Result<Element*> checked_radio_of_group(Vm& vm, Element* radio) {
  for (const Value other : TRY(radio_group(vm, radio))->items()) {
    if (is_checked(other.as<Element>())) return other.as<Element>();
  }
  return static_cast<Element*>(nullptr);
}

Result<String*> control_value(Vm& vm, Element* element) {
  if (element->tag == "select") {
    Element* option = selected_option(element);
    return option != nullptr ? control_value(vm, option) : vm.string("");
  }
  if (element->tag == "option" && !element->has_attribute("value")) {
    return vm.string(collapse_ascii_spaces(TRY(element->text_content(vm))->to_utf8()));
  }
  if (element->tag == "textarea")
    return element->dirty_value != nullptr ? element->dirty_value : element->text_content(vm);
  String* given = element->attribute_or("value", vm.string(is_checkable(*element) ? "on" : "")).as_string();
  if (element->tag != "input" || has_word(kFixedTypes, control_type(*element))) return given;
  return sanitize(vm, *element, element->dirty_value != nullptr ? element->dirty_value : given);
}

Result<void> set_control_value(Vm& vm, Element* element, String* value) {
  if (element->tag == "select") {
    for (const Value option : TRY(gather_controls(vm, element))->items()) {
      if (TRY(control_value(vm, option.as<Element>()))->equals(vm, value))
        return select_option(vm, element, option.as<Element>());
    }
    return select_option(vm, element, nullptr);
  }
  if (element->tag == "option" || has_word(kFixedTypes, control_type(*element)))
    return element->set_attribute(vm, "value", value);
  element->dirty_value = value;
  note_change(vm, element);
  return {};
}

Result<Element*> form_of(Vm& vm, Element* control) {
  if (!control->has_attribute("form")) return control->closest("form");
  Element* form = TRY(find_by_id(vm, control->root_node(), control->attribute("form")));
  return form != nullptr && form->tag == "form" ? form : nullptr;
}

Result<Element*> control_of_label(Vm& vm, Element* label) {
  const auto is_labelable = [](Element* element) {
    return has_word("button input meter output progress select textarea", element->tag);
  };
  if (!label->has_attribute("for")) return find_element(vm, label, is_labelable);
  Element* control = TRY(find_by_id(vm, label->root_node(), label->attribute("for")));
  return control != nullptr && is_labelable(control) ? control : nullptr;
}

Result<ValueList*> gather_controls(Vm& vm, Node* holder, std::string_view /*criterion*/) {
  if (holder->element()->tag != "form")
    return find_elements(vm, holder, [](Element* element) { return element->tag == "option"; });
  return find_elements(vm, holder->root_node(), [&](Element* element) {
    return has_word("button fieldset input output select textarea", element->tag) &&
           belongs_to(element, holder->element());
  });
}

Result<Element*> check_validity(Vm& vm, Element* form_or_control) {
  const bool is_form = form_or_control->tag == "form";
  ValueList* controls = is_form ? TRY(gather_controls(vm, form_or_control)) : vm.make<ValueList>();
  if (!is_form) controls->push(vm.heap, form_or_control);
  Element* first = nullptr;
  for (const Value control : controls->items()) {
    if (TRY(is_valid(vm, control.as<Element>()))) continue;
    if (first == nullptr) first = control.as<Element>();
    TRY(control.as<Element>()->fire(vm, "invalid", Event::kCancelable));
  }
  return first;
}

Result<void> submit_form(Vm& vm, Element* form, Element* submitter) {
  const bool skips_checks =
      form->has_attribute("novalidate") || (submitter != nullptr && submitter->has_attribute("formnovalidate"));
  if (!form->is_connected || form->is_submitting) return {};
  if (Element* invalid = skips_checks ? nullptr : TRY(check_validity(vm, form))) return move_focus(vm, invalid);
  Event* event = Event::make(vm, "submit", Event::kBubbles | Event::kCancelable | Event::kComposed, kSubmitEvent,
                             {{"submitter", Value::object_or_null(submitter)}});
  form->is_submitting = true;
  const Result<bool> goes_ahead = form->dispatch(vm, event);
  form->is_submitting = false;
  if (TRY(goes_ahead) && form->is_connected)
    return vm.refuse("Leaving the page, as a form does unless its `submit` event is canceled,");
  return {};
}

Result<void> reset_form(Vm& vm, Element* form) {
  if (!TRY(form->fire(vm, "reset", Event::kBubbles | Event::kCancelable))) return {};
  for (const Value control : TRY(gather_controls(vm, form))->items()) {
    for (Node* node = control.as<Node>(); node != nullptr; node = node->following(control.as<Node>())) {
      if (node->element() == nullptr) continue;
      node->element()->dirty_value = nullptr;
      node->element()->dirty_checkedness.reset();
    }
  }
  note_change(vm, form);
  return {};
}

}  // namespace loopscope
