#include "hosts/browser/dom/node.h"

#include "hosts/browser/dom/activation.h"
#include "hosts/browser/dom/html_writer.h"
#include "hosts/browser/event_interfaces.h"
#include "hosts/browser/page.h"
#include "hosts/browser/window.h"
#include "hosts/common/ascii.h"
#include "hosts/common/printed_parts.h"

namespace loopscope {

Node* Node::following(const Node* root) const {
  if (first_child != nullptr) return first_child;
  const Node* node = this;
  while (node != root && node != nullptr && node->next_sibling == nullptr) node = node->parent;
  return node != root && node != nullptr ? node->next_sibling : nullptr;
}

Node* Node::root_node() {
  Node* node = this;
  while (node->parent != nullptr) node = node->parent;
  return node;
}

bool Node::contains(const Node* other) const {
  if (first_child == nullptr) return other == this;
  while (other != nullptr && other != this) other = other->parent;
  return other != nullptr;
}

std::string Node::name() const {
  switch (type) {
    case NodeType::Text: return "#text";
    case NodeType::Comment: return "#comment";
    case NodeType::Document: return "#document";
    case NodeType::DocumentType: return "html";
    case NodeType::Fragment: return "#document-fragment";
    case NodeType::Element: break;
  }
  const auto* self = static_cast<const Element*>(this);
  return self->is_svg ? self->tag : ascii_upper_case(self->tag);
}

Result<String*> Node::text_content(Vm& vm) {
  if (data != nullptr) return data;
  String* text = vm.string("");
  for (const Node* node = first_child; node != nullptr; node = node->following(this)) {
    TRY(vm.spend(kWorkPerNode));
    if (node->type == NodeType::Text) text = TRY(String::concat(vm, text, node->data));
  }
  return text;
}

Result<bool> Node::dispatch(Vm& vm, Event* event) {
  const bool is_click = event->has_type_name("click") && inherits_from(vm, event, kMouseEvent);
  const Activation activation =
      is_click && element() != nullptr ? TRY(begin_activation(vm, element(), *event)) : Activation();
  const bool goes_ahead = TRY(EventTarget::dispatch(vm, event));
  TRY(finish_activation(vm, activation, *event));
  return goes_ahead;
}

EventTarget* Node::parent_target(Vm& /*vm*/, const Event& event) {
  if (type != NodeType::Document) return parent;
  const Page* page = static_cast<Document*>(this)->active_page();
  return page == nullptr || event.has_type_name("load") ? nullptr : page->window();
}

Result<Value> Node::printed_form(Vm& vm) {
  if (type == NodeType::Document || type == NodeType::Fragment) return vm.string(name());
  if (type == NodeType::Text) return vm.string(format_text("\"{}\"", data));
  return write_html(vm, this, HtmlExtent::Preview);
}

std::string Node::caption_name() const {
  if (type != NodeType::Element) return name().substr(name().starts_with('#') ? 1 : 0);
  const auto* self = static_cast<const Element*>(this);
  if (const std::string id = self->attribute("id"); !id.empty()) return self->tag + '#' + id;
  const std::string classes = self->attribute("class");
  const std::vector<std::string_view> names = split_at_any(classes);
  return names.empty() ? self->tag : format_text("{}.{}", self->tag, names.front());
}

void Node::trace(Marker& marker) {
  EventTarget::trace(marker);
  for (const Node* neighbor : {parent, first_child, last_child, previous_sibling, next_sibling}) marker.mark(neighbor);
  for (const Object* object : views_) marker.mark(object);
  marker.mark(data);
  marker.mark(last_document);
  marker.mark(registrations);
}

Element* Document::root() const { return element_from(first_child); }

Element* Document::child_of_root(std::string_view tag) const {
  Element* child = root() != nullptr ? element_from(root()->first_child) : nullptr;
  while (child != nullptr && child->tag != tag) child = element_from(child->next_sibling);
  return child;
}

Result<Value> Document::item(Vm& vm, PropertyKey key) {
  if (has_ordinary_property(this, key)) return Value::empty();
  const std::string wanted = key_text(key);
  Element* found = TRY(find_element(vm, this, [&](Element* element) {
    return has_word("form img", element->tag) && !wanted.empty() && element->attribute("name") == wanted;
  }));
  return found != nullptr ? found : Value::empty();
}

void Document::trace(Marker& marker) {
  Node::trace(marker);
  for (const Element* element : {focused, hovered, current_script}) marker.mark(element);
}

Result<Element*> find_element(Vm& vm, Node* root, ElementTest test) {
  uint64_t count = 0;
  Node* node = root->first_child;
  for (; node != nullptr && !(node->element() != nullptr && test(node->element())); node = node->following(root))
    ++count;
  vm.heap.keep(node);
  TRY(vm.spend(count * kWorkPerNode));
  return static_cast<Element*>(node);
}

Result<ValueList*> find_elements(Vm& vm, Node* root, ElementTest test) {
  auto* found = vm.make<ValueList>();
  TRY(find_element(vm, root, [&](Element* element) {
    if (test(element)) found->push(vm.heap, element);
    return false;
  }));
  return found;
}

Result<Element*> find_by_id(Vm& vm, Node* root, std::string_view id) {
  if (const std::optional<Element*> known = Page::top(vm).ids.find(vm, root, id)) return *known;
  return find_element(vm, root, [&](Element* element) { return element->attribute("id") == id; });
}

Element* element_from(Node* node, bool goes_forward) {
  while (node != nullptr && node->element() == nullptr)
    node = goes_forward ? node->next_sibling : node->previous_sibling;
  return static_cast<Element*>(node);
}

}  // namespace loopscope
