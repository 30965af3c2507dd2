// Making elements, and their attributes.
#include "hosts/browser/dom/form_controls.h"
#include "hosts/browser/dom/handler_attribute.h"
#include "hosts/browser/dom/interfaces.h"
#include "hosts/browser/dom/mutation_observer.h"
#include "hosts/browser/dom/resources.h"
#include "hosts/browser/dom/tree.h"
#include "hosts/browser/element_surface.h"
#include "hosts/browser/iframes.h"
#include "hosts/common/ascii.h"
#include "hosts/common/url.h"

namespace loopscope {
namespace {

const Builtin& interface_of(std::string_view tag) {
  const TagInterface* found = std::ranges::lower_bound(
      surface::kTags, tag, {}, [](const TagInterface& row) { return std::string_view(row.tag); });
  if (found != std::end(surface::kTags) && found->tag == tag) return *found->interface;
  return tag.find('-') != std::string_view::npos ? kHtmlElement : surface::kHtmlUnknownElementBuiltin;
}

std::string reflected_name(Arguments args) {
  const std::string_view key = member_name(args);
  if (key == "className") return "class";
  if (key == "htmlFor") return "for";
  return ascii_lower_case(key.substr(key.starts_with("default") && key.size() > 7 ? 7 : 0));
}

}  // namespace

constinit const Members kPlainElementInterfaces = surface::kElementGlobals;

Element* Element::make(Vm& vm, std::string_view tag, bool is_svg) {
  Shape* shape = vm.shape_of(is_svg ? kSvgElement : interface_of(tag));
  const bool has_controls = !is_svg && (tag == "form" || tag == "select");
  Element* element = has_controls ? make_control_holder(vm, shape, tag) : vm.make<Element>(shape, tag, is_svg);
  if (tag == "template") element->template_content = make_fragment(vm);
  return element;
}

const Attribute* Element::find_attribute(std::string_view name) const {
  const auto found = std::ranges::find(attributes, name, &Attribute::name);
  return found != attributes.end() ? &*found : nullptr;
}

std::string Element::attribute(std::string_view name) const {
  const Attribute* found = find_attribute(name);
  return found != nullptr ? found->value->to_utf8() : "";
}

Value Element::attribute_or(std::string_view name, Value fallback) const {
  const Attribute* found = find_attribute(name);
  return found != nullptr ? found->value : fallback;
}

Result<void> Element::set_attribute(Vm& vm, std::string_view name, String* value, Place place) {
  const auto found = std::ranges::find(attributes, name, &Attribute::name);
  const bool exists = found != attributes.end();
  if (!exists && value == nullptr) return {};
  record_attribute_change(vm, this, name, exists ? found->value : nullptr);
  Page& top = Page::top(vm);
  const bool changes_id = is_connected && name == "id";
  if (changes_id) top.ids.remove(vm, this);
  if (value == nullptr) {
    attributes.erase(found);
  } else {
    (exists ? *found : attributes.emplace_back()) = {std::string(name), value, place};
  }
  if (changes_id) top.ids.add(vm, this);
  if (has_word("class form id name", name)) ++top.renamed_element_count;
  note_change(vm, this);

  if (name == "style") has_inexact_style = false;
  if (name.starts_with("on") && has_ordinary_property(prototype(), vm.key(name))) {
    const std::string_view event_type = name.substr(2);
    handler_owner(vm, event_type)->set_handler(vm, vm.key(event_type), value != nullptr ? Value(value) : Value::null());
  }
  if (name == "open" && listens_for("toggle")) return vm.refuse("The `toggle` event");
  if (content != nullptr) TRY(iframe_attribute_changed(vm, this, name));
  if (name == "src") TRY(source_changed(vm, this));
  return vm.spend(100 + (attributes.size() * kWorkPerNode));
}

Result<void> Element::set_flag_attribute(Vm& vm, std::string_view name, bool is_set) {
  return set_attribute(vm, name, is_set ? vm.string("") : nullptr);
}

Result<void> Element::require_exact_style(Vm& vm) const {
  if (!has_inexact_style) return {};
  return vm.refuse(format_text("Reading back the style \"{}\"", attribute("style")));
}

Element* Element::closest(std::string_view tags) {
  Element* element = this;
  while (element != nullptr && !has_word(tags, element->tag)) element = element->parent_element();
  return element;
}

// The body stands in for the window.
EventTarget* Element::handler_owner(Vm& vm, std::string_view event_type) {
  if (tag != "body") return this;
  const bool is_shared = has_word("blur error focus load resize scroll", event_type);
  const bool is_of_window = prototype()->shape()->find(vm.key(format_text("on{}", event_type))) != Shape::kNotFound;
  return is_shared || is_of_window ? static_cast<EventTarget*>(document_of(vm, this)->page.realm->global) : this;
}

Result<Value> Element::compile_handler(Vm& vm, PropertyKey event_type, String* text) {
  const RealmScope scope(vm, document_of(vm, this)->page.realm);
  return compile_handler_attribute(vm, this, event_type, text);
}

void Element::trace(Marker& marker) {
  Node::trace(marker);
  for (const Attribute& item : attributes) marker.mark(item.value);
  marker.mark(template_content);
  marker.mark(dirty_value);
  marker.mark(pending_load);
}

Result<Value> get_reflected(Vm& vm, Arguments args) {
  const Attribute* found = TRY(receiver<Element>(vm, args))->find_attribute(reflected_name(args));
  const auto kind = static_cast<Reflection>(args.variant());
  if (kind == Reflection::Flag) return Value::boolean(found != nullptr);
  if (found == nullptr) return vm.string("");
  const std::optional<UrlRecord> url =
      kind == Reflection::Url ? resolve_url(vm, found->value->to_utf8()) : std::nullopt;
  return url ? vm.string(url->href()) : found->value;
}

Result<Value> set_reflected(Vm& vm, Arguments args) {
  Element* element = TRY(receiver<Element>(vm, args));
  if (static_cast<Reflection>(args.variant()) == Reflection::Flag) {
    TRY(element->set_flag_attribute(vm, reflected_name(args), to_boolean(args[0])));
  } else {
    TRY(element->set_attribute(vm, reflected_name(args), TRY(to_string(vm, args[0]))));
  }
  return Value::undefined();
}

}  // namespace loopscope
