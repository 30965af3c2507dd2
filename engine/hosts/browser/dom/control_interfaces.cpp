// The interfaces of forms, their controls, links and templates.
#include "hosts/browser/dom/collections.h"
#include "hosts/browser/dom/form_controls.h"
#include "hosts/browser/dom/interfaces.h"
#include "hosts/browser/surface.h"
#include "hosts/common/ascii.h"
#include "hosts/common/url.h"

namespace loopscope {
namespace {

Result<Value> get_type(Vm& vm, Arguments args) {
  const Element* element = TRY(receiver<Element>(vm, args));
  if (element->tag != "select") return vm.string(control_type(*element));
  return vm.string(element->has_attribute("multiple") ? "select-multiple" : "select-one");
}

Result<Value> get_value(Vm& vm, Arguments args) { return control_value(vm, TRY(receiver<Element>(vm, args))); }

Result<Value> set_value(Vm& vm, Arguments args) {
  Element* element = TRY(receiver<Element>(vm, args));
  element->has_uncommitted_edit = false;
  TRY(set_control_value(vm, element, TRY(to_string_or_empty(vm, args[0]))));
  return Value::undefined();
}

Result<Value> get_checked(Vm& vm, Arguments args) {
  return Value::boolean(is_checked(TRY(receiver<Element>(vm, args))));
}

Result<Value> put_checked(Vm& vm, Arguments args) {
  TRY(set_checked(vm, TRY(receiver<Element>(vm, args)), to_boolean(args[0])));
  return Value::undefined();
}

Result<Value> get_form(Vm& vm, Arguments args) {
  return Value::object_or_null(TRY(form_of(vm, TRY(receiver<Element>(vm, args)))));
}

Result<Value> get_labelled_control(Vm& vm, Arguments args) {
  return Value::object_or_null(TRY(control_of_label(vm, TRY(receiver<Element>(vm, args)))));
}

Result<Value> get_controls(Vm& vm, Arguments args) {
  Element* holder = TRY(receiver<Element>(vm, args));
  return live_view(vm, holder, Node::View::Controls,
                   holder->tag == "form" ? kHtmlFormControlsCollection : kHtmlOptionsCollection, gather_controls);
}

Result<Value> get_control_count(Vm& vm, Arguments args) {
  return get(vm, TRY(get_controls(vm, args)), vm.names.length);
}
Result<Value> refuse_to_resize(Vm& vm, Arguments /*args*/) { return vm.refuse("Setting the length of a select"); }

Result<Value> get_selected_index(Vm& vm, Arguments args) {
  Element* select = TRY(receiver<Element>(vm, args));
  const std::span<Value> options = TRY(gather_controls(vm, select))->items();
  const auto found = std::ranges::find(options, Value::object_or_null(selected_option(select)));
  return Value::number(found != options.end() ? found - options.begin() : -1);
}

Result<Value> set_selected_index(Vm& vm, Arguments args) {
  Element* select = TRY(receiver<Element>(vm, args));
  const uint32_t index = TRY(to_uint32(vm, args[0]));
  const ValueList* options = TRY(gather_controls(vm, select));
  TRY(select_option(vm, select, index < options->size() ? options->at(index).as<Element>() : nullptr));
  return Value::undefined();
}

Result<Value> get_option_text(Vm& vm, Arguments args) {
  return vm.string(collapse_ascii_spaces(TRY(TRY(receiver<Element>(vm, args))->text_content(vm))->to_utf8()));
}

Result<Value> validate(Vm& vm, Arguments args) {
  return Value::boolean(TRY(check_validity(vm, TRY(receiver<Element>(vm, args)))) == nullptr);
}

Result<Value> request_submit(Vm& vm, Arguments args) {
  TRY(submit_form(vm, TRY(receiver<Element>(vm, args)), args[0].try_as<Element>()));
  return Value::undefined();
}

Result<Value> reset(Vm& vm, Arguments args) {
  TRY(reset_form(vm, TRY(receiver<Element>(vm, args))));
  return Value::undefined();
}

Result<Value> get_link_part(Vm& vm, Arguments args) {
  const Element* link = TRY(receiver<Element>(vm, args));
  const std::optional<UrlRecord> url =
      link->has_attribute("href") ? resolve_url(vm, link->attribute("href")) : std::nullopt;
  return vm.string(url ? read_url_part(*url, static_cast<UrlPart>(args.variant())) : "");
}

Result<Value> set_link_part(Vm& vm, Arguments args) {
  Element* link = TRY(receiver<Element>(vm, args));
  const std::string text = TRY(to_utf8(vm, args[0]));
  if (std::optional<UrlRecord> url =
          link->has_attribute("href") ? resolve_url(vm, link->attribute("href")) : std::nullopt) {
    write_url_part(*url, static_cast<UrlPart>(args.variant()), text);
    TRY(link->set_attribute(vm, "href", vm.string(url->href())));
  }
  return Value::undefined();
}

Result<Value> get_content(Vm& vm, Arguments args) { return TRY(receiver<Element>(vm, args))->contents(); }

constexpr Member kValidityMembers[] = {method("checkValidity", validate, 0)};
constexpr Member kControlMembers[] = {accessor("type", get_type, set_reflected),
                                      accessor("value", get_value, set_value), accessor("form", get_form)};
constexpr Member kInputMembers[] = {accessor("checked", get_checked, put_checked), reflected_flag("defaultChecked"),
                                    reflected_text("defaultValue")};
constexpr Member kTextAreaMembers[] = {accessor("defaultValue", get_text_content, put_text_content)};
constexpr Member kSelectMembers[] = {accessor("options", get_controls),
                                     accessor("length", get_control_count, refuse_to_resize),
                                     accessor("selectedIndex", get_selected_index, set_selected_index)};
constexpr Member kOptionMembers[] = {
    accessor("value", get_value, set_value), accessor("selected", get_checked, put_checked),
    accessor("text", get_option_text, put_text_content), reflected_flag("defaultSelected")};
constexpr Member kFormMembers[] = {accessor("elements", get_controls), accessor("length", get_control_count),
                                   method("requestSubmit", request_submit, 0), method("reset", reset, 0)};
constexpr Member kLabelMembers[] = {reflected_text("htmlFor"), accessor("control", get_labelled_control)};
constexpr Member kLinkMembers[] = {accessor("text", get_text_content, put_text_content), reflected_url("href"),
                                   method("toString", get_link_part, 0)};
constexpr auto& kLinkParts = kUrlPartMembers<get_link_part, set_link_part>;
constexpr Member kTemplateMembers[] = {accessor("content", get_content)};

}  // namespace

constinit const Builtin kHtmlButtonElement = web_interface<surface::kHtmlButtonElement, kControlMembers>(&kHtmlElement);
constinit const Builtin kHtmlInputElement =
    web_interface<surface::kHtmlInputElement, kControlMembers, kValidityMembers, kInputMembers>(&kHtmlElement);
constinit const Builtin kHtmlTextAreaElement =
    web_interface<surface::kHtmlTextAreaElement, kControlMembers, kValidityMembers, kTextAreaMembers>(&kHtmlElement);
constinit const Builtin kHtmlSelectElement =
    web_interface<surface::kHtmlSelectElement, kControlMembers, kValidityMembers, kSelectMembers, kListIterator>(
        &kHtmlElement);
constinit const Builtin kHtmlOptionElement = web_interface<surface::kHtmlOptionElement, kOptionMembers>(&kHtmlElement);
constinit const Builtin kHtmlFormElement =
    web_interface<surface::kHtmlFormElement, kFormMembers, kValidityMembers, kListIterator>(&kHtmlElement);
constinit const Builtin kHtmlLabelElement = web_interface<surface::kHtmlLabelElement, kLabelMembers>(&kHtmlElement);
constinit const Builtin kHtmlAnchorElement =
    web_interface<surface::kHtmlAnchorElement, kLinkParts, kLinkMembers>(&kHtmlElement);
constinit const Builtin kHtmlTemplateElement =
    web_interface<surface::kHtmlTemplateElement, kTemplateMembers>(&kHtmlElement);

}  // namespace loopscope
