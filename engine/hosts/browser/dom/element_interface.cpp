// Element and HTMLElement.
#include "hosts/browser/dom/activation.h"
#include "hosts/browser/dom/attribute_views.h"
#include "hosts/browser/dom/focus.h"
#include "hosts/browser/dom/html_parser.h"
#include "hosts/browser/dom/html_writer.h"
#include "hosts/browser/dom/interfaces.h"
#include "hosts/browser/dom/selector.h"
#include "hosts/browser/dom/style.h"
#include "hosts/browser/dom/tree.h"
#include "hosts/browser/page.h"
#include "hosts/browser/surface.h"
#include "hosts/common/ascii.h"

namespace loopscope {
namespace {

Result<Value> get_tag_name(Vm& vm, Arguments args) { return vm.string(TRY(receiver<Element>(vm, args))->name()); }
Result<Value> get_local_name(Vm& vm, Arguments args) { return vm.string(TRY(receiver<Element>(vm, args))->tag); }

enum class AttributeOperation : uint8_t { Get, Has, Remove, Set, Toggle };

Result<Value> use_attribute(Vm& vm, Arguments args) {
  Element* element = TRY(receiver<Element>(vm, args));
  const auto operation = static_cast<AttributeOperation>(args.variant());
  const std::string given = TRY(to_utf8(vm, args[0]));
  const std::string name = element->is_svg ? given : ascii_lower_case(given);
  if (operation >= AttributeOperation::Set &&
      (name.empty() || name.find_first_of(" \t\n\f\r/=>") != std::string::npos)) {
    return throw_web_error(vm, "InvalidCharacterError", format_text("'{}' is not a valid attribute name.", given));
  }
  switch (operation) {
    case AttributeOperation::Get:
      if (name == "style") TRY(element->require_exact_style(vm));
      return element->attribute_or(name, Value::null());
    case AttributeOperation::Has: return Value::boolean(element->has_attribute(name));
    case AttributeOperation::Remove: TRY(element->set_attribute(vm, name, nullptr)); return Value::undefined();
    case AttributeOperation::Set:
      TRY(element->set_attribute(vm, name, TRY(to_string(vm, args[1]))));
      return Value::undefined();
    case AttributeOperation::Toggle: break;
  }
  const bool is_wanted = args[1].is_undefined() ? !element->has_attribute(name) : to_boolean(args[1]);
  if (is_wanted != element->has_attribute(name)) TRY(element->set_flag_attribute(vm, name, is_wanted));
  return Value::boolean(is_wanted);
}

Result<Value> has_attributes(Vm& vm, Arguments args) {
  return Value::boolean(!TRY(receiver<Element>(vm, args))->attributes.empty());
}

Result<Value> get_attribute_names(Vm& vm, Arguments args) {
  Array* names = Array::make(vm);
  for (const Attribute& attribute : TRY(receiver<Element>(vm, args))->attributes)
    names->push(vm.heap, vm.string(attribute.name));
  return names;
}

Result<Value> matches(Vm& vm, Arguments args) {
  Element* element = TRY(receiver<Element>(vm, args));
  return Value::boolean(
      TRY(matches_selector(vm, TRY(parse_selector(vm, TRY(to_utf8(vm, args[0])))), element, element)));
}

Result<Value> closest(Vm& vm, Arguments args) {
  Element* self = TRY(receiver<Element>(vm, args));
  const SelectorList selector = TRY(parse_selector(vm, TRY(to_utf8(vm, args[0]))));
  Element* element = self;
  while (element != nullptr && !TRY(matches_selector(vm, selector, element, self))) element = element->parent_element();
  return Value::object_or_null(element);
}

Result<void> insert_markup(Vm& vm, Element* element, Placement position, String* markup) {
  const bool is_inside =
      position == Placement::First || position == Placement::Last || position == Placement::InPlaceOfChildren;
  if (!is_inside && (element->parent == nullptr || element->parent->type == NodeType::Document)) {
    if (element->parent == nullptr && position == Placement::InPlace) return {};
    return throw_web_error(vm, "NoModificationAllowedError", "The element has no parent.");
  }
  const Element* context = is_inside ? element : element->parent_element();
  if (context == nullptr || (context->tag == "html" && position != Placement::InPlaceOfChildren))
    context = Element::make(vm, "body");
  Node* nodes = TRY(parse_fragment(vm, context, markup));
  return insert_at(vm, position == Placement::InPlaceOfChildren ? element->contents() : element, position, nodes);
}

// The variant is the position that the markup takes.
Result<Value> get_markup(Vm& vm, Arguments args) {
  const bool is_outer = static_cast<Placement>(args.variant()) == Placement::InPlace;
  return write_html(vm, TRY(receiver<Element>(vm, args)), is_outer ? HtmlExtent::Outer : HtmlExtent::Inner);
}

Result<Value> set_markup(Vm& vm, Arguments args) {
  Element* element = TRY(receiver<Element>(vm, args));
  TRY(insert_markup(vm, element, static_cast<Placement>(args.variant()), TRY(to_string_or_empty(vm, args[0]))));
  return Value::undefined();
}

enum class Adjacent : uint8_t { Element, Markup, Text };

Result<Value> insert_adjacent(Vm& vm, Arguments args) {
  constexpr std::string_view kPositions[] = {"beforebegin", "afterbegin", "beforeend", "afterend"};
  Element* element = TRY(receiver<Element>(vm, args));
  const std::string where = TRY(to_utf8(vm, args[0]));
  const std::string_view* found = std::ranges::find(kPositions, ascii_lower_case(where));
  if (found == std::end(kPositions)) {
    return throw_web_error(
        vm, "SyntaxError",
        format_text("The value provided ('{}') is not one of 'beforeBegin', 'afterBegin', 'beforeEnd', or 'afterEnd'.",
                    where));
  }
  const auto position = static_cast<Placement>(found - kPositions);
  if (static_cast<Adjacent>(args.variant()) == Adjacent::Element) {
    Element* added = TRY(argument_as<Element>(vm, args, 1, "Element"));
    TRY(insert_at(vm, element, position, added));
    return added->parent != nullptr ? added : Value::null();
  }
  String* text = TRY(to_string(vm, args[1]));
  TRY(static_cast<Adjacent>(args.variant()) == Adjacent::Markup
          ? insert_markup(vm, element, position, text)
          : insert_at(vm, element, position, Node::make_text(vm, text)));
  return Value::undefined();
}

Result<Value> get_inner_text(Vm& vm, Arguments args) {
  return write_rendered_text(vm, TRY(receiver<Element>(vm, args)));
}

// Each line break becomes a <br>.
Result<Value> set_inner_text(Vm& vm, Arguments args) {
  Element* element = TRY(receiver<Element>(vm, args));
  const std::u16string text = TRY(to_string_or_empty(vm, args[0]))->to_utf16();
  Node* fragment = Node::make_fragment(vm);
  for (size_t start = 0; start < text.size();) {
    const size_t end = std::min(text.find_first_of(u"\r\n", start), text.size());
    if (end > start)
      TRY(insert_node(vm, fragment, Node::make_text(vm, vm.string(text.substr(start, end - start))), nullptr));
    if (end < text.size()) TRY(insert_node(vm, fragment, Element::make(vm, "br"), nullptr));
    start = end + (text.substr(end, 2) == u"\r\n" ? 2 : 1);
  }
  TRY(replace_children(vm, element, fragment));
  return Value::undefined();
}

Result<Value> get_direction(Vm& vm, Arguments args) {
  const std::string direction = ascii_lower_case(TRY(receiver<Element>(vm, args))->attribute("dir"));
  return vm.string(has_word("ltr rtl auto", direction) ? direction : "");
}

Result<Value> get_tab_index(Vm& vm, Arguments args) {
  return Value::number(tab_index_of(*TRY(receiver<Element>(vm, args))));
}

Result<Value> click(Vm& vm, Arguments args) {
  TRY(simulate_click(vm, TRY(receiver<Element>(vm, args)), false));
  return Value::undefined();
}

Result<Value> focus(Vm& vm, Arguments args) {
  Element* element = TRY(receiver<Element>(vm, args));
  if (is_focusable(element)) TRY(move_focus(vm, element));
  return Value::undefined();
}

Result<Value> blur(Vm& vm, Arguments args) {
  if (TRY(receiver<Element>(vm, args)) == Page::top(vm).document()->focused) TRY(move_focus(vm, nullptr));
  return Value::undefined();
}

constexpr Member kElementMembers[] = {
    accessor("tagName", get_tag_name),
    accessor("localName", get_local_name),
    reflected_text("className"),
    accessor("classList", get_class_list, set_class_list),
    accessor("innerHTML", get_markup, set_markup).with(Placement::InPlaceOfChildren),
    accessor("outerHTML", get_markup, set_markup).with(Placement::InPlace),
    method("getAttribute", use_attribute, 1).with(AttributeOperation::Get),
    method("hasAttribute", use_attribute, 1).with(AttributeOperation::Has),
    method("removeAttribute", use_attribute, 1).with(AttributeOperation::Remove),
    method("setAttribute", use_attribute, 2).with(AttributeOperation::Set),
    method("toggleAttribute", use_attribute, 1).with(AttributeOperation::Toggle),
    method("getAttributeNames", get_attribute_names, 0),
    method("hasAttributes", has_attributes, 0),
    method("matches", matches, 1),
    method("closest", closest, 1),
    method("insertAdjacentElement", insert_adjacent, 2).with(Adjacent::Element),
    method("insertAdjacentHTML", insert_adjacent, 2).with(Adjacent::Markup),
    method("insertAdjacentText", insert_adjacent, 2).with(Adjacent::Text),
};

constexpr Member kStyledMembers[] = {accessor("dataset", get_dataset), accessor("style", get_style, set_style)};

constexpr Member kHtmlElementMembers[] = {
    accessor("innerText", get_inner_text, set_inner_text),
    accessor("dir", get_direction, set_reflected),
    accessor("tabIndex", get_tab_index, set_reflected),
    method("click", click, 0),
    method("focus", focus, 0),
    method("blur", blur, 0),
};

}  // namespace

constinit const Builtin kElement =
    web_interface<surface::kElement, kElementMembers, kParentNodeMembers, kChildNodeMembers, kLiveSearchMembers>(
        &kNode);
constinit const Builtin kHtmlElement =
    web_interface<surface::kHtmlElement, kHtmlElementMembers, kStyledMembers>(&kElement);
constinit const Builtin kHtmlMediaElement = web_interface<surface::kHtmlMediaElement>(&kHtmlElement);
constinit const Builtin kSvgElement = web_interface<surface::kSvgElement, kStyledMembers>(&kElement);

}  // namespace loopscope
