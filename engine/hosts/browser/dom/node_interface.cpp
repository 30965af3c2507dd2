// Node, and the interfaces of the nodes that are neither elements nor documents.
#include "hosts/browser/dom/collections.h"
#include "hosts/browser/dom/interfaces.h"
#include "hosts/browser/dom/tree.h"
#include "hosts/browser/page.h"
#include "hosts/browser/surface.h"

namespace loopscope {
namespace {

Result<Value> get_type(Vm& vm, Arguments args) {
  return Value::integer(static_cast<int32_t>(TRY(receiver<Node>(vm, args))->type));
}
Result<Value> get_name(Vm& vm, Arguments args) { return vm.string(TRY(receiver<Node>(vm, args))->name()); }
Result<Value> get_is_connected(Vm& vm, Arguments args) {
  return Value::boolean(TRY(receiver<Node>(vm, args))->is_connected);
}

Result<Value> get_owner_document(Vm& vm, Arguments args) {
  Node* node = TRY(receiver<Node>(vm, args));
  return node->type == NodeType::Document ? Value::null() : document_of(vm, node);
}

Result<Value> get_root_node(Vm& vm, Arguments args) { return TRY(receiver<Node>(vm, args))->root_node(); }

Result<Value> get_child_nodes(Vm& vm, Arguments args) {
  return live_view(vm, TRY(receiver<Node>(vm, args)), Node::View::ChildNodes, kNodeList, nullptr);
}

Result<Value> has_child_nodes(Vm& vm, Arguments args) {
  return Value::boolean(TRY(receiver<Node>(vm, args))->first_child != nullptr);
}

Result<Value> get_data(Vm& vm, Arguments args) {
  String* data = TRY(receiver<Node>(vm, args))->data;
  return data != nullptr ? data : Value::null();
}

Result<Value> put_data(Vm& vm, Arguments args) {
  Node* node = TRY(receiver<Node>(vm, args));
  String* data = TRY(to_string_or_empty(vm, args[0]));
  if (node->data != nullptr) set_data(vm, node, data);
  return Value::undefined();
}

Result<Value> get_data_length(Vm& vm, Arguments args) {
  return Value::number(TRY(TRY(receiver<Node>(vm, args))->text_content(vm))->length());
}

Result<Value> append_data(Vm& vm, Arguments args) {
  Node* node = TRY(receiver<Node>(vm, args));
  String* added = TRY(to_string(vm, args[0]));
  if (node->data != nullptr) set_data(vm, node, TRY(String::concat(vm, node->data, added)));
  return Value::undefined();
}

Result<Node*> optional_node(Vm& vm, Arguments args, uint32_t index) {
  return args[index].is_nullish() ? static_cast<Node*>(nullptr) : argument_as<Node>(vm, args, index, "Node");
}

Result<Value> contains(Vm& vm, Arguments args) {
  const Node* node = TRY(receiver<Node>(vm, args));
  return Value::boolean(node->contains(TRY(optional_node(vm, args, 0))));
}

Result<Value> is_same_node(Vm& vm, Arguments args) {
  return Value::boolean(Value(TRY(receiver<Node>(vm, args))) == args[0]);
}

Result<Value> clone(Vm& vm, Arguments args) {
  return clone_node(vm, TRY(receiver<Node>(vm, args)), to_boolean(args[0]));
}

// The variant says whether there is a second argument.
Result<Value> insert_child(Vm& vm, Arguments args) {
  Node* parent = TRY(receiver<Node>(vm, args));
  Node* node = TRY(argument_as<Node>(vm, args, 0, "Node"));
  TRY(insert_node(vm, parent, node, args.variant() != 0 ? TRY(optional_node(vm, args, 1)) : nullptr));
  return node;
}

Result<Value> replace_child(Vm& vm, Arguments args) {
  Node* parent = TRY(receiver<Node>(vm, args));
  Node* node = TRY(argument_as<Node>(vm, args, 0, "Node"));
  TRY(replace_node(vm, parent, node, TRY(argument_as<Node>(vm, args, 1, "Node"))));
  return args[1];
}

Result<Value> remove_child(Vm& vm, Arguments args) {
  const Node* parent = TRY(receiver<Node>(vm, args));
  Node* child = TRY(argument_as<Node>(vm, args, 0, "Node"));
  if (child->parent != parent)
    return throw_web_error(vm, "NotFoundError", "The node to be removed is not a child of this node.");
  TRY(remove_node(vm, child));
  return child;
}

template <const Builtin& kInterface, NodeType kType>
Result<Value> construct_node(Vm& vm, Arguments args) {
  Shape* shape = TRY(begin_construction(vm, args, kInterface));
  if (kType == NodeType::Fragment) return vm.make<Node>(shape, kType);
  return vm.make<Node>(shape, kType, args[0].is_undefined() ? vm.string("") : TRY(to_string(vm, args[0])));
}

constexpr Member kNodeMembers[] = {
    accessor("nodeType", get_type),
    accessor("nodeName", get_name),
    accessor("isConnected", get_is_connected),
    accessor("ownerDocument", get_owner_document),
    accessor("childNodes", get_child_nodes),
    accessor("nodeValue", get_data, put_data),
    accessor("textContent", get_text_content, put_text_content),
    relative("parentNode", Relative::Parent),
    relative("parentElement", Relative::ParentElement),
    relative("firstChild", Relative::FirstChild),
    relative("lastChild", Relative::LastChild),
    relative("previousSibling", Relative::Previous),
    relative("nextSibling", Relative::Next),
    method("appendChild", insert_child, 1),
    method("insertBefore", insert_child, 2).with(true),
    method("replaceChild", replace_child, 2),
    method("removeChild", remove_child, 1),
    method("cloneNode", clone, 0),
    method("contains", contains, 1),
    method("getRootNode", get_root_node, 0),
    method("hasChildNodes", has_child_nodes, 0),
    method("isSameNode", is_same_node, 1),
};
constexpr Member kCharacterDataMembers[] = {accessor("data", get_data, put_data), accessor("length", get_data_length),
                                            method("appendData", append_data, 1)};
constexpr Member kDocumentTypeMembers[] = {accessor("name", get_name)};

}  // namespace

constinit const Builtin kNode = web_interface<surface::kNode, kNodeMembers>(&kEventTarget);
constinit const Builtin kCharacterData =
    web_interface<surface::kCharacterData, kCharacterDataMembers, kChildNodeMembers>(&kNode);
constinit const Builtin kText = web_interface<surface::kText>(&kCharacterData, construct_node<kText, NodeType::Text>);
constinit const Builtin kComment =
    web_interface<surface::kComment>(&kCharacterData, construct_node<kComment, NodeType::Comment>);
constinit const Builtin kDocumentType = web_interface<surface::kDocumentType, kDocumentTypeMembers>(&kNode);
constinit const Builtin kDocumentFragment =
    web_interface<surface::kDocumentFragment, kParentNodeMembers, kIdSearchMembers>(
        &kNode, construct_node<kDocumentFragment, NodeType::Fragment>);

}  // namespace loopscope
