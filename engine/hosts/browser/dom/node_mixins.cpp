// The members that elements, documents and fragments have in common.
#include "hosts/browser/dom/collections.h"
#include "hosts/browser/dom/interfaces.h"
#include "hosts/browser/dom/missing_element.h"
#include "hosts/browser/dom/selector.h"
#include "hosts/browser/dom/tree.h"
#include "hosts/common/ascii.h"

namespace loopscope {
namespace {

Node* find_relative(const Node& node, Relative which) {
  switch (which) {
    case Relative::Parent: return node.parent;
    case Relative::ParentElement: return node.parent_element();
    case Relative::FirstChild: return node.first_child;
    case Relative::LastChild: return node.last_child;
    case Relative::Previous: return node.previous_sibling;
    case Relative::Next: return node.next_sibling;
    case Relative::FirstElement: return element_from(node.first_child);
    case Relative::LastElement: return element_from(node.last_child, false);
    case Relative::PreviousElement: return element_from(node.previous_sibling, false);
    case Relative::NextElement: break;
  }
  return element_from(node.next_sibling);
}

Result<ValueList*> gather_by_class(Vm& vm, Node* root, std::string_view names) {
  const std::vector<std::string_view> wanted = split_at_any(names);
  return find_elements(vm, root, [&](Element* element) {
    const std::string classes = element->attribute("class");
    return !wanted.empty() &&
           std::ranges::all_of(wanted, [&](std::string_view name) { return has_word(classes, name); });
  });
}

Result<ValueList*> gather_by_name(Vm& vm, Node* root, std::string_view name) {
  return find_elements(vm, root, [&](Element* element) { return !name.empty() && element->attribute("name") == name; });
}

Result<Value> search_under(Vm& vm, Node* root, NodeSearch search, const std::string& criterion) {
  switch (search) {
    case NodeSearch::ByTag: return NodeCollection::make_live(vm, kHtmlCollection, root, gather_by_tag, criterion);
    case NodeSearch::ByClass: return NodeCollection::make_live(vm, kHtmlCollection, root, gather_by_class, criterion);
    case NodeSearch::ByName: return NodeCollection::make_live(vm, kNodeList, root, gather_by_name, criterion);
    case NodeSearch::ById: return Value::object_or_null(TRY(find_by_id(vm, root, criterion)));
    case NodeSearch::AllMatches:
      return make_node_list(vm, TRY(select_elements(vm, TRY(parse_selector(vm, criterion)), root)));
    case NodeSearch::FirstMatch: break;
  }
  const ValueList* found = TRY(select_elements(vm, TRY(parse_selector(vm, criterion)), root, 1));
  return found->empty() ? Value::null() : found->at(0);
}

// One node for all the arguments. What is not a node becomes text.
Result<Node*> node_from_arguments(Vm& vm, Arguments args) {
  auto* nodes = vm.make<ValueList>();
  for (const Value argument : args.from(0)) {
    nodes->push(vm.heap,
                argument.try_as<Node>() != nullptr ? argument : Node::make_text(vm, TRY(to_string(vm, argument))));
  }
  if (nodes->size() == 1) return nodes->at(0).as<Node>();
  Node* fragment = Node::make_fragment(vm);
  for (const Value node : nodes->items()) TRY(insert_node(vm, fragment, node.as<Node>(), nullptr));
  return fragment;
}

}  // namespace

Result<String*> to_string_or_empty(Vm& vm, Value value) {
  return value.is_null() ? vm.string("") : to_string(vm, value);
}

Result<ValueList*> gather_by_tag(Vm& vm, Node* root, std::string_view tag) {
  const std::string lower = ascii_lower_case(tag);
  return find_elements(vm, root,
                       [&](Element* element) { return tag == "*" || element->tag == (element->is_svg ? tag : lower); });
}

Result<void> insert_at(Vm& vm, Node* anchor, Placement position, Node* node) {
  if (position == Placement::First) return insert_node(vm, anchor, node, anchor->first_child);
  if (position == Placement::Last) return insert_node(vm, anchor, node, nullptr);
  if (position == Placement::InPlaceOfChildren) return replace_children(vm, anchor, node);
  if (anchor->parent == nullptr) return {};
  if (position == Placement::InPlace) return replace_node(vm, anchor->parent, node, anchor);
  return insert_node(vm, anchor->parent, node, position == Placement::Before ? anchor : anchor->next_sibling);
}

Result<Value> get_relative(Vm& vm, Arguments args) {
  return Value::object_or_null(find_relative(*TRY(receiver<Node>(vm, args)), static_cast<Relative>(args.variant())));
}

Result<Value> get_children(Vm& vm, Arguments args) {
  return live_view(vm, TRY(receiver<Node>(vm, args)), Node::View::Children, kHtmlCollection, nullptr);
}

Result<Value> get_child_element_count(Vm& vm, Arguments args) {
  return Value::number(TRY(receiver<Node>(vm, args))->child_element_count);
}

Result<Value> insert_arguments(Vm& vm, Arguments args) {
  Node* anchor = TRY(receiver<Node>(vm, args));
  const auto position = static_cast<Placement>(args.variant());
  const bool is_sibling =
      position == Placement::Before || position == Placement::After || position == Placement::InPlace;
  const auto is_argument = [&](Node* node) {
    return std::ranges::find(args.from(0), Value(node)) != args.from(0).end();
  };
  if (is_sibling && anchor->parent != nullptr && is_argument(anchor)) {
    // The node is about to leave its own place, so the place is remembered by what follows it.
    Node* parent = vm.heap.keep(anchor->parent);
    Node* next = anchor->next_sibling;
    while (next != nullptr && is_argument(next)) next = next->next_sibling;
    vm.heap.keep(next);
    TRY(insert_node(vm, parent, TRY(node_from_arguments(vm, args)), next));
  } else if (!is_sibling || anchor->parent != nullptr) {
    TRY(insert_at(vm, anchor, position, TRY(node_from_arguments(vm, args))));
  }
  return Value::undefined();
}

Result<Value> remove_self(Vm& vm, Arguments args) {
  TRY(remove_node(vm, TRY(receiver<Node>(vm, args))));
  return Value::undefined();
}

Result<Value> search_descendants(Vm& vm, Arguments args) {
  Node* root = TRY(receiver<Node>(vm, args));
  const std::string criterion = TRY(to_utf8(vm, args[0]));
  const auto search = static_cast<NodeSearch>(args.variant());
  const Value found = TRY(search_under(vm, root, search, criterion));
  auto* collection = found.try_as<NodeCollection>();
  const bool is_miss = collection != nullptr ? TRY(collection->nodes(vm))->empty() : found.is_null();
  // One that is added to the page is found only by a search of the whole page.
  if (is_miss && root->type == NodeType::Document) TRY(note_missing_element(vm, search, criterion));
  return found;
}

Result<Value> get_text_content(Vm& vm, Arguments args) {
  Node* node = TRY(receiver<Node>(vm, args));
  if (node->type == NodeType::Document || node->type == NodeType::DocumentType) return Value::null();
  return node->text_content(vm);
}

Result<Value> put_text_content(Vm& vm, Arguments args) {
  Node* node = TRY(receiver<Node>(vm, args));
  TRY(set_text_content(vm, node, TRY(to_string_or_empty(vm, args[0].is_undefined() ? Value::null() : args[0]))));
  return Value::undefined();
}

}  // namespace loopscope
