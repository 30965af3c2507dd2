// https://dom.spec.whatwg.org/#mutation-algorithms. Each change tells the observers, and asks for a frame.
#pragma once

#include "hosts/browser/dom/node.h"

namespace loopscope {

// Each checks what it is given. A fragment stands for its children, and a null `child` for the end.
Result<void> insert_node(Vm& vm, Node* parent, Node* node, Node* child);
Result<void> replace_node(Vm& vm, Node* parent, Node* node, Node* child);
// A null node leaves no children.
Result<void> replace_children(Vm& vm, Node* parent, Node* node);
// It does nothing to a node without a parent.
Result<void> remove_node(Vm& vm, Node* node);

// For the nodes that a document starts with, which nothing can observe and which need no paint.
void append_initial_node(Node* parent, Node* node);

void set_data(Vm& vm, Node* node, String* data);
// What setting `textContent` does.
Result<void> set_text_content(Vm& vm, Node* node, String* text);
Result<Node*> clone_node(Vm& vm, Node* node, bool is_deep);

// For any change that a paint could show.
void note_change(Vm& vm, const Node* node);

}  // namespace loopscope
