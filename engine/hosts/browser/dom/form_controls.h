// https://html.spec.whatwg.org/#forms: the state of controls, and submitting and resetting their form.
#pragma once

#include "hosts/browser/dom/node.h"

namespace loopscope {

// A form or a select, whose controls or options are also its properties.
Element* make_control_holder(Vm& vm, Shape* shape, std::string_view tag);

// As the `type` property of an input or a button gives it. For other elements, their tag.
std::string control_type(const Element& element);
bool is_checkable(const Element& element);
bool is_text_field(const Element& element);
bool is_submit_button(const Element& element);
bool can_be_disabled(const Element& element);
bool is_disabled(Element* element);

// For an option, whether it is selected.
bool is_checked(Element* element);
// It unchecks the others of a radio group, or of a select.
Result<void> set_checked(Vm& vm, Element* element, bool is_on);
Result<Element*> checked_radio_of_group(Vm& vm, Element* radio);

Result<String*> control_value(Vm& vm, Element* element);
Result<void> set_control_value(Vm& vm, Element* element, String* value);

// Each is null if there is none.
Result<Element*> form_of(Vm& vm, Element* control);
Result<Element*> control_of_label(Vm& vm, Element* label);
Element* selected_option(Element* select);
// Selects only this option, or none.
Result<void> select_option(Vm& vm, Element* select, const Element* option);

// Of a form, or the options of a select.
Result<ValueList*> gather_controls(Vm& vm, Node* holder, std::string_view criterion = {});

// Fires `invalid` at each control that is, and gives the first of them. Null if all are valid.
Result<Element*> check_validity(Vm& vm, Element* form_or_control);
// Unless a listener cancels `submit`, this leaves the page, which is refused. The submitter may be null.
Result<void> submit_form(Vm& vm, Element* form, Element* submitter);
Result<void> reset_form(Vm& vm, Element* form);

}  // namespace loopscope
