#include "hosts/browser/dom/collections.h"

#include "hosts/browser/dom/interfaces.h"
#include "hosts/browser/page.h"
#include "hosts/browser/surface.h"

namespace loopscope {
namespace {

Value or_null(Value value) { return value.is_empty() ? Value::null() : value; }

Result<Value> get_length(Vm& vm, Arguments args) {
  return Value::number(TRY(TRY(receiver<NodeCollection>(vm, args))->length(vm)));
}

Result<Value> item_at(Vm& vm, Arguments args) {
  NodeCollection* collection = TRY(receiver<NodeCollection>(vm, args));
  return or_null(TRY(collection->item(vm, PropertyKey::from_index(TRY(to_uint32(vm, args[0]))))));
}

Result<Value> item_named(Vm& vm, Arguments args) {
  NodeCollection* collection = TRY(receiver<NodeCollection>(vm, args));
  return or_null(TRY(collection->named_item(vm, TRY(to_utf8(vm, args[0])))));
}

// Several controls of a form with one name are a group of radio buttons, whose value is that of the checked one.
Result<Value> get_group_value(Vm& vm, Arguments args) {
  for (const Value control : TRY(TRY(receiver<NodeCollection>(vm, args))->nodes(vm))->items()) {
    if (TRY(read_flag(vm, control, "checked"))) return get(vm, control, vm.names.value);
  }
  return vm.string("");
}

Result<Value> set_group_value(Vm& vm, Arguments args) {
  String* wanted = TRY(to_string(vm, args[0]));
  for (const Value control : TRY(TRY(receiver<NodeCollection>(vm, args))->nodes(vm))->items()) {
    if (!is_strictly_equal(vm, TRY(get(vm, control, vm.names.value)), wanted)) continue;
    TRY(set(vm, control, vm.key("checked"), Value::boolean(true)));
    break;
  }
  return Value::undefined();
}

constexpr Member kLength[] = {accessor("length", get_length)};
constexpr Member kItem[] = {method("item", item_at, 1)};
constexpr Member kNamedItem[] = {method("namedItem", item_named, 1)};
constexpr Member kGroupMembers[] = {accessor("value", get_group_value, set_group_value),
                                    to_string_tag("RadioNodeList")};

constinit const Builtin kRadioNodeList{
    .name = "RadioNodeList", .constructor = illegal_constructor, .parent = &kNodeList, .prototype = kGroupMembers};

}  // namespace

constinit const Builtin kNodeList = web_interface<surface::kNodeList, kLength, kItem, kListMethods, kListIterator>();
constinit const Builtin kHtmlCollection =
    web_interface<surface::kHtmlCollection, kLength, kItem, kNamedItem, kListIterator>();
constinit const Builtin kHtmlFormControlsCollection =
    web_interface<surface::kHtmlFormControlsCollection, kNamedItem>(&kHtmlCollection);
constinit const Builtin kHtmlOptionsCollection =
    web_interface<surface::kHtmlOptionsCollection, kLength>(&kHtmlCollection);

NodeCollection* NodeCollection::make_live(Vm& vm, const Builtin& interface, Node* root, Gather gather,
                                          std::string criterion) {
  auto* collection = vm.make<NodeCollection>(vm, interface, nullptr);
  collection->root_ = root;
  collection->gather_ = gather;
  collection->criterion_ = std::move(criterion);
  return collection;
}

void NodeCollection::refresh(Vm& vm) {
  if (root_ == nullptr) return;
  const Page& top = Page::top(vm);
  const uint64_t version = holds_children()
                               ? root_->child_change_count
                               : top.moved_element_count + (gather_ == gather_by_tag ? 0 : top.renamed_element_count);
  if (std::exchange(version_, version) == version) return;
  nodes_ = nullptr;
  latest_child_ = nullptr;
}

Result<ValueList*> NodeCollection::nodes(Vm& vm) {
  refresh(vm);
  if (nodes_ != nullptr) return nodes_;
  if (!holds_children()) return nodes_ = TRY(gather_(vm, root_, criterion_));
  nodes_ = vm.make<ValueList>();
  for (Node* child = next_child(nullptr, true); child != nullptr; child = next_child(child, true))
    nodes_->push(vm.heap, child);
  return nodes_;
}

Result<uint32_t> NodeCollection::length(Vm& vm) {
  if (!holds_children()) return TRY(nodes(vm))->size();
  return &interface_ == &kNodeList ? root_->child_count : root_->child_element_count;
}

// From null, it goes to the first or the last.
Node* NodeCollection::next_child(Node* node, bool goes_forward) const {
  if (node == nullptr) {
    node = goes_forward ? root_->first_child : root_->last_child;
  } else {
    node = goes_forward ? node->next_sibling : node->previous_sibling;
  }
  return &interface_ == &kNodeList ? node : element_from(node, goes_forward);
}

// It walks from the nearer end or from the latest child, so a loop that also changes the list stays linear.
Node* NodeCollection::child_at(Vm& vm, uint32_t index, uint32_t count) {
  refresh(vm);
  const uint32_t distance = std::max(index, latest_index_) - std::min(index, latest_index_);
  if (latest_child_ == nullptr || distance > std::min(index, count - index)) {
    latest_child_ = next_child(nullptr, index < count / 2);
    latest_index_ = index < count / 2 ? 0 : count - 1;
  }
  for (; latest_index_ != index; latest_index_ < index ? ++latest_index_ : --latest_index_) {
    latest_child_ = next_child(latest_child_, latest_index_ < index);
    vm.meter.spend(kWorkPerNode);
  }
  return latest_child_;
}

Result<Value> NodeCollection::named_item(Vm& vm, std::string_view name) {
  auto* found = vm.make<ValueList>();
  for (const Value node : TRY(nodes(vm))->items()) {
    TRY(vm.spend(kWorkPerNode));
    const auto* element = node.try_as<Element>();
    if (element != nullptr && (element->attribute("id") == name || element->attribute("name") == name))
      found->push(vm.heap, node);
  }
  if (found->empty() || name.empty()) return Value::empty();
  const bool is_group = found->size() > 1 && &interface_ == &kHtmlFormControlsCollection;
  return is_group ? vm.make<NodeCollection>(vm, kRadioNodeList, found) : found->at(0);
}

Result<Value> NodeCollection::item(Vm& vm, PropertyKey key) {
  if (key.is_index()) {
    const uint32_t count = TRY(length(vm));
    if (key.as_index() >= count) return Value::empty();
    return holds_children() ? child_at(vm, key.as_index(), count) : nodes_->at(key.as_index());
  }
  const bool has_names = &interface_ != &kNodeList && &interface_ != &kRadioNodeList;
  return has_names && !has_ordinary_property(this, key) ? named_item(vm, key_text(key)) : Value::empty();
}

Result<void> NodeCollection::list_items(Vm& vm, KeyList& keys) {
  list_indices(vm, keys, TRY(length(vm)));
  return {};
}

Result<Value> NodeCollection::printed_form(Vm& vm) {
  constexpr uint32_t kMostShown = 100;
  const ValueList* list = TRY(nodes(vm));
  std::string names;
  for (uint32_t index = 0; index < std::min(list->size(), kMostShown); ++index) {
    names += (index > 0 ? ", " : "") + list->at(index).as<Node>()->caption_name();
  }
  return vm.string(format_text("{}{} [{}{}]", interface_.name,
                               list->size() > 1 ? format_text("({})", list->size()) : "", names,
                               list->size() > kMostShown ? ", …" : ""));
}

void NodeCollection::trace(Marker& marker) {
  Object::trace(marker);
  marker.mark(nodes_);
  marker.mark(root_);
  marker.mark(latest_child_);
}

NodeCollection* make_node_list(Vm& vm, ValueList* nodes) {
  return vm.make<NodeCollection>(vm, kNodeList, nodes != nullptr ? nodes : vm.make<ValueList>());
}

NodeCollection* live_view(Vm& vm, Node* node, Node::View view, const Builtin& interface, Gather gather) {
  if (node->view(view) == nullptr) node->view(view) = NodeCollection::make_live(vm, interface, node, gather);
  return static_cast<NodeCollection*>(node->view(view));
}

}  // namespace loopscope
