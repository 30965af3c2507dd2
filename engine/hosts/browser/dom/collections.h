// https://dom.spec.whatwg.org/#old-style-collections
#pragma once

#include "hosts/browser/dom/node.h"

namespace loopscope {

extern const Builtin kHtmlCollection;
extern const Builtin kHtmlFormControlsCollection;
extern const Builtin kHtmlOptionsCollection;
extern const Builtin kNodeList;

// Finds what a live collection holds now.
using Gather = Result<ValueList*> (*)(Vm& vm, Node* root, std::string_view criterion);

class NodeCollection final : public Extends<NodeCollection, WithItems<HostObject>> {
 public:
  static NodeCollection* make_live(Vm& vm, const Builtin& interface, Node* root, Gather gather,
                                   std::string criterion = {});
  NodeCollection(Vm& vm, const Builtin& interface, ValueList* nodes)
      : Extends(vm, vm.shape_of(interface)), interface_(interface), nodes_(nodes) {}

  Result<ValueList*> nodes(Vm& vm);
  // By id or name. Empty if there is none.
  Result<Value> named_item(Vm& vm, std::string_view name);

  Result<Value> item(Vm& vm, PropertyKey key) override;
  Result<void> list_items(Vm& vm, KeyList& keys) override;
  Result<Value> printed_form(Vm& vm) override;
  void trace(Marker& marker) override;

 private:
  const Builtin& interface_;
  ValueList* nodes_;
  Node* root_ = nullptr;  // Null unless it is live.
  Gather gather_ = nullptr;
  std::string criterion_;
  uint64_t version_ = 0;
};

// A list that never changes. Null stands for no nodes.
NodeCollection* make_node_list(Vm& vm, ValueList* nodes);

// The live collection that is this view of the node.
NodeCollection* live_view(Vm& vm, Node* node, Node::View view, const Builtin& interface, Gather gather);

}  // namespace loopscope
