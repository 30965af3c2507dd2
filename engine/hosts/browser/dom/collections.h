// https://dom.spec.whatwg.org/#old-style-collections
#pragma once

#include "hosts/browser/dom/node.h"

namespace loopscope {

extern const Builtin kHtmlCollection;
extern const Builtin kHtmlFormControlsCollection;
extern const Builtin kHtmlOptionsCollection;
extern const Builtin kNodeList;

// Finds what a live collection holds now. Null stands for the root's children: all of them in a NodeList, and else the
// elements.
using Gather = Result<ValueList*> (*)(Vm& vm, Node* root, std::string_view criterion);

class NodeCollection final : public Extends<NodeCollection, WithItems<HostObject>> {
 public:
  static NodeCollection* make_live(Vm& vm, const Builtin& interface, Node* root, Gather gather,
                                   std::string criterion = {});
  NodeCollection(Vm& vm, const Builtin& interface, ValueList* nodes)
      : Extends(vm, vm.shape_of(interface)), interface_(interface), nodes_(nodes) {}

  Result<ValueList*> nodes(Vm& vm);
  Result<uint32_t> length(Vm& vm);
  // By id or name. Empty if there is none.
  Result<Value> named_item(Vm& vm, std::string_view name);

  Result<Value> item(Vm& vm, PropertyKey key) override;
  Result<void> list_items(Vm& vm, KeyList& keys) override;
  Result<Value> printed_form(Vm& vm) override;
  void trace(Marker& marker) override;

 private:
  bool holds_children() const { return root_ != nullptr && gather_ == nullptr; }
  // Forgets what it has found, if that may have changed.
  void refresh(Vm& vm);
  Node* next_child(Node* node, bool goes_forward) const;
  Node* child_at(Vm& vm, uint32_t index, uint32_t count);

  const Builtin& interface_;
  ValueList* nodes_;
  Node* root_ = nullptr;  // Null unless it is live.
  Gather gather_ = nullptr;
  std::string criterion_;
  uint64_t version_ = 0;
  Node* latest_child_ = nullptr;  // The one that was last asked for,
  uint32_t latest_index_ = 0;     // and where it is.
};

// A list that never changes. Null stands for no nodes.
NodeCollection* make_node_list(Vm& vm, ValueList* nodes);

// The live collection that is this view of the node.
NodeCollection* live_view(Vm& vm, Node* node, Node::View view, const Builtin& interface, Gather gather);

}  // namespace loopscope
