#include "hosts/browser/dom/tree.h"

#include "hosts/browser/browser_agent.h"
#include "hosts/browser/dom/mutation_observer.h"
#include "hosts/browser/dom/resources.h"

namespace loopscope {
namespace {

constexpr uint64_t kWorkPerMove = 60;

void count_child(Node* parent, Node* child, int change) {
  parent->child_count += change;
  if (child->element() != nullptr) parent->child_element_count += change;
  ++parent->child_change_count;
}

void link(Node* parent, Node* node, Node* child) {
  count_child(parent, node, 1);
  node->parent = parent;
  node->next_sibling = child;
  node->previous_sibling = child != nullptr ? child->previous_sibling : parent->last_child;
  (node->previous_sibling != nullptr ? node->previous_sibling->next_sibling : parent->first_child) = node;
  (child != nullptr ? child->previous_sibling : parent->last_child) = node;
}

void unlink(Node* node) {
  count_child(node->parent, node, -1);
  (node->previous_sibling != nullptr ? node->previous_sibling->next_sibling : node->parent->first_child) =
      node->next_sibling;
  (node->next_sibling != nullptr ? node->next_sibling->previous_sibling : node->parent->last_child) =
      node->previous_sibling;
  node->parent = node->previous_sibling = node->next_sibling = nullptr;
}

// One change to the children of a node, which makes one mutation record.
class Edit {
 public:
  Edit(Vm& vm, Node* parent)
      : vm(vm), parent_(vm.heap.keep(parent)), added_(vm.make<ValueList>()), removed_(vm.make<ValueList>()) {}

  // Takes the nodes to be added out of where they are.
  Result<void> take(Node* node) {
    if (node->type != NodeType::Fragment) {
      added_->push(vm.heap, node);
      if (node->parent == nullptr) return {};
      // No listener may run until the node is in its new place, so this edit closes the iframes of that one.
      Edit removal(vm, node->parent);
      Node* before = node->next_sibling;
      removal.remove(node);
      for (Element* iframe : std::exchange(removal.removed_iframes_, {})) removed_iframes_.push_back(iframe);
      return removal.finish(before);
    }
    for (Node* child = node->first_child; child != nullptr; child = child->next_sibling) added_->push(vm.heap, child);
    return replace_children(vm, node, nullptr);
  }

  void remove(Node* node) {
    removed_->push(vm.heap, node);
    keep_observing_removed(vm, node);
    if (vm.has_several_realms) node->last_document = document_of(vm, parent_);
    unlink(node);
    note_move(node, false);
  }

  // Adds what was taken.
  Result<void> finish(Node* before) {
    Node* previous = before != nullptr ? before->previous_sibling : parent_->last_child;
    for (const Value node : added_->items()) {
      link(parent_, node.as<Node>(), before);
      note_move(node.as<Node>(), parent_->is_connected);
    }
    if (added_->empty() && removed_->empty()) return {};
    record_child_list_change(vm, parent_, {added_, removed_, previous, before});
    note_change(vm, parent_);
    TRY(vm.spend(work_ + ((added_->size() + removed_->size()) * kWorkPerMove)));
    for (Element* iframe : removed_iframes_) TRY(iframe_disconnected(vm, iframe));
    for (Element* element : newly_connected_) TRY(element_connected(vm, element));
    return {};
  }

 private:
  void note_move(Node* root, bool is_connected) {
    Page& top = Page::top(vm);
    if (root->element() != nullptr) ++top.moved_element_count;
    if (root->is_connected == is_connected) return;
    Document* document = document_of(vm, parent_);
    for (Node* node = root; node != nullptr; node = node->following(root)) {
      work_ += kWorkPerNode;
      node->is_connected = is_connected;
      document->node_count += is_connected ? 1 : -1;
      if (node == document->focused) document->focused = nullptr;
      if (Element* element = node->element()) is_connected ? top.ids.add(vm, element) : top.ids.remove(vm, element);
      if (!is_connected && node->element() != nullptr && node->element()->content != nullptr)
        removed_iframes_.push_back(vm.heap.keep(node->element()));
      if (is_connected && node->element() != nullptr && acts_when_connected(*node->element())) {
        newly_connected_.push_back(vm.heap.keep(node->element()));
      }
    }
  }

  Vm& vm;
  Node* parent_;
  ValueList* added_;
  ValueList* removed_;
  std::vector<Element*> newly_connected_;
  std::vector<Element*> removed_iframes_;
  uint64_t work_ = 0;
};

// https://dom.spec.whatwg.org/#concept-node-ensure-pre-insertion-validity
Result<void> check_insertion(Vm& vm, Node* parent, Node* node, const Node* replaced = nullptr) {
  const auto fail = [&](std::string_view message) { return throw_web_error(vm, "HierarchyRequestError", message); };
  const bool is_document = parent->type == NodeType::Document;
  if (parent->data != nullptr || parent->type == NodeType::DocumentType)
    return fail("This node type does not support this method.");
  if (node->contains(parent)) return fail("The new child element contains the parent.");
  if (node->type == NodeType::Document || node->type == (is_document ? NodeType::Text : NodeType::DocumentType)) {
    return fail(
        format_text("Nodes of type '{}' may not be inserted inside nodes of type '{}'.", node->name(), parent->name()));
  }
  const Element* root = is_document ? element_from(parent->first_child) : nullptr;
  if (root != nullptr && root != replaced && node->type == NodeType::Element)
    return fail("Only one element on document allowed.");
  return {};
}

Result<Node*> copy_one(Vm& vm, Node* node) {
  TRY(vm.spend(kWorkPerMove));
  const Element* original = node->element();
  if (original == nullptr) return vm.make<Node>(node->prototype()->instance_shape(vm), node->type, node->data);
  Element* copy = Element::make(vm, original->tag, original->is_svg);
  for (const Attribute& attribute : original->attributes)
    TRY(copy->set_attribute(vm, attribute.name, attribute.value, attribute.place));
  copy->dirty_value = original->dirty_value;
  if (original->tag == "input") copy->dirty_checkedness = original->dirty_checkedness;
  copy->has_started = original->has_started;
  copy->has_inexact_style = original->has_inexact_style;
  return copy;
}

}  // namespace

void note_change(Vm& vm, const Node* node) {
  if (node->is_connected) BrowserAgent::of(vm).rendering.invalidate();
}

Result<void> insert_node(Vm& vm, Node* parent, Node* node, Node* child) {
  TRY(check_insertion(vm, parent, node));
  if (child != nullptr && child->parent != parent) {
    return throw_web_error(vm, "NotFoundError",
                           "The node before which the new node is to be inserted is not a child of this node.");
  }
  if (child == node) child = node->next_sibling;
  Edit edit(vm, parent);
  TRY(edit.take(node));
  return edit.finish(child);
}

Result<void> replace_node(Vm& vm, Node* parent, Node* node, Node* child) {
  TRY(check_insertion(vm, parent, node, child));
  if (child->parent != parent)
    return throw_web_error(vm, "NotFoundError", "The node to be replaced is not a child of this node.");
  Node* before = child->next_sibling == node ? node->next_sibling : child->next_sibling;
  Edit edit(vm, parent);
  TRY(edit.take(node));
  if (child->parent != nullptr) edit.remove(child);
  return edit.finish(before);
}

Result<void> replace_children(Vm& vm, Node* parent, Node* node) {
  Edit edit(vm, parent);
  if (node != nullptr) TRY(check_insertion(vm, parent, node));
  while (parent->first_child != nullptr) edit.remove(parent->first_child);
  if (node != nullptr) TRY(edit.take(node));
  return edit.finish(nullptr);
}

Result<void> remove_node(Vm& vm, Node* node) {
  if (node->parent == nullptr) return {};
  Node* before = node->next_sibling;
  Edit edit(vm, node->parent);
  edit.remove(node);
  return edit.finish(before);
}

void append_initial_node(Node* parent, Node* node) {
  link(parent, node, nullptr);
  node->is_connected = true;
}

void set_data(Vm& vm, Node* node, String* data) {
  record_data_change(vm, node);
  node->data = data;
  note_change(vm, node);
}

Result<void> set_text_content(Vm& vm, Node* node, String* text) {
  if (node->data != nullptr) set_data(vm, node, text);
  if (node->type != NodeType::Element && node->type != NodeType::Fragment) return {};
  return replace_children(vm, node, text->length() > 0 ? Node::make_text(vm, text) : nullptr);
}

Result<Node*> clone_node(Vm& vm, Node* node, bool is_deep) {
  if (node->type == NodeType::Document) return vm.refuse("Cloning the document");
  Node* root = TRY(copy_one(vm, node));
  std::vector<std::pair<Node*, Node*>> unfilled;
  if (is_deep) unfilled.emplace_back(node, root);
  while (!unfilled.empty()) {
    const RootScope scope(vm.heap);
    const auto [original, copy] = unfilled.back();
    unfilled.pop_back();
    if (const Element* element = original->element(); element != nullptr && element->template_content != nullptr) {
      unfilled.emplace_back(element->template_content, copy->element()->template_content);
    }
    for (Node* child = original->first_child; child != nullptr; child = child->next_sibling) {
      link(copy, TRY(copy_one(vm, child)), nullptr);
      unfilled.emplace_back(child, copy->last_child);
    }
  }
  return root;
}

}  // namespace loopscope
