// https://dom.spec.whatwg.org/#mutation-observers
#pragma once

#include "hosts/browser/dom/node.h"

namespace loopscope {

extern const Builtin kMutationObserver;
extern const Builtin kMutationRecord;

struct ChildListChange {
  ValueList* added = nullptr;
  ValueList* removed = nullptr;
  Node* previous_sibling = nullptr;
  Node* next_sibling = nullptr;
};

void record_child_list_change(Vm& vm, Node* parent, const ChildListChange& change);
// These three come just before the change. A null old value says that there was no such attribute.
void record_attribute_change(Vm& vm, Element* element, std::string_view name, String* old_value);
void record_data_change(Vm& vm, Node* node);
// Those that observe a subtree go on seeing a node that leaves it, until they are next called.
void keep_observing_removed(Vm& vm, Node* node);

}  // namespace loopscope
