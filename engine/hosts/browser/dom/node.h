// https://dom.spec.whatwg.org/#nodes: the tree. Nothing that walks it recurses, so it may be as deep as it likes.
#pragma once

#include <string>
#include <vector>

#include "hosts/browser/reflection.h"
#include "hosts/browser/with_items.h"

namespace loopscope {

class Document;
class Element;
class FramePage;
class Page;

extern const Builtin kCharacterData;
extern const Builtin kComment;
extern const Builtin kDocument;
extern const Builtin kDocumentFragment;
extern const Builtin kDocumentType;
extern const Builtin kElement;
extern const Builtin kHtmlDocument;
extern const Builtin kNode;
extern const Builtin kSvgElement;
extern const Builtin kText;

// What it costs to look at one node.
constexpr uint64_t kWorkPerNode = 8;

enum class NodeType : uint8_t { Element = 1, Text = 3, Comment = 8, Document = 9, DocumentType = 10, Fragment = 11 };

class Node : public Extends<Node, EventTarget> {
 public:
  static Node* make_text(Vm& vm, String* data) { return vm.make<Node>(vm.shape_of(kText), NodeType::Text, data); }
  static Node* make_comment(Vm& vm, String* data) {
    return vm.make<Node>(vm.shape_of(kComment), NodeType::Comment, data);
  }
  static Node* make_fragment(Vm& vm) { return vm.make<Node>(vm.shape_of(kDocumentFragment), NodeType::Fragment); }
  Node(Shape* shape, NodeType type, String* data = nullptr) : Extends(shape), type(type), data(data) {}

  // Null unless it is one.
  inline Element* element();
  Element* parent_element() const { return parent != nullptr ? parent->element() : nullptr; }
  // The next in document order inside `root`, or null.
  Node* following(const Node* root) const;
  Node* root_node();
  // It contains itself.
  bool contains(const Node* other) const;
  std::string name() const;
  // The text of all the text nodes in it, or its own data.
  Result<String*> text_content(Vm& vm);

  // Around the dispatch of a click, the element that was hit acts on it.
  Result<bool> dispatch(Vm& vm, Event* event) override;
  Result<Value> printed_form(Vm& vm) override;
  std::string caption_name() const override;
  void trace(Marker& marker) override;

  const NodeType type;
  bool is_connected = false;
  // Only the functions of tree.h change these nine.
  String* data;  // Of a text or a comment.
  Node* parent = nullptr;
  Node* first_child = nullptr;
  Node* last_child = nullptr;
  Node* previous_sibling = nullptr;
  Node* next_sibling = nullptr;
  uint32_t child_count = 0;
  uint32_t child_element_count = 0;
  uint32_t child_change_count = 0;
  Document* last_document = nullptr;   // That of the parent which it was last taken from. See `document_of`.
  ValueList* registrations = nullptr;  // Of mutation observers.

  // The objects that stand for a part of it, which are the same each time.
  enum class View : uint8_t { ChildNodes, Children, ClassList, Dataset, Style, Controls };
  Object*& view(View which) { return views_[static_cast<size_t>(which)]; }

 private:
  EventTarget* parent_target(Vm& vm, const Event& event) override;

  std::array<Object*, static_cast<size_t>(View::Controls) + 1> views_{};
};

struct Attribute {
  std::string name;
  String* value = nullptr;
  Place place;  // Of the value, if it comes from the page's own markup.
};

class Element : public Extends<Element, Node> {
 public:
  // The tag of an HTML element is in lower case.
  static Element* make(Vm& vm, std::string_view tag, bool is_svg = false);
  Element(Shape* shape, std::string_view tag, bool is_svg)
      : Extends(shape, NodeType::Element), tag(tag), is_svg(is_svg) {}

  // Null if there is none.
  const Attribute* find_attribute(std::string_view name) const;
  bool has_attribute(std::string_view name) const { return find_attribute(name) != nullptr; }
  // "" if there is none.
  std::string attribute(std::string_view name) const;
  Value attribute_or(std::string_view name, Value fallback) const;
  // A null value removes it.
  Result<void> set_attribute(Vm& vm, std::string_view name, String* value, Place place = {});
  Result<void> set_flag_attribute(Vm& vm, std::string_view name, bool is_set);
  // It refuses if Chromium might have written the `style` attribute another way.
  Result<void> require_exact_style(Vm& vm) const;

  // Itself or its nearest ancestor with one of these tags, or null.
  Element* closest(std::string_view tags);
  // Where its markup goes: a template keeps that apart from its children.
  Node* contents() { return template_content != nullptr ? template_content : this; }

  EventTarget* handler_owner(Vm& vm, std::string_view type) override;
  void trace(Marker& marker) override;

  const std::string tag;
  const bool is_svg;
  std::vector<Attribute> attributes;
  Node* template_content = nullptr;

  // Of a form control. These follow its attributes until the user or a program changes them.
  String* dirty_value = nullptr;
  std::optional<bool> dirty_checkedness;  // For an option, whether it is selected.
  bool has_uncommitted_edit = false;      // A `change` event is due.

  Job* pending_load = nullptr;   // Of an image or a script.
  bool has_started = false;      // A script runs only once. An iframe has this set until the parser lets go of it.
  FramePage* content = nullptr;  // Of an iframe.
  bool is_being_clicked = false;
  bool is_submitting = false;
  bool has_inexact_style = false;

 private:
  Result<Value> compile_handler(Vm& vm, PropertyKey type, String* text) override;
};

inline Element* Node::element() { return type == NodeType::Element ? static_cast<Element*>(this) : nullptr; }

class Document final : public Extends<Document, WithItems<Node>> {
 public:
  Document(Vm& vm, Page& page) : Extends(vm, vm.shape_of(kHtmlDocument), NodeType::Document), page(page) {
    is_connected = true;
  }

  // Null once no window shows it.
  Page* active_page() const;

  // Each is null if there is none.
  Element* root() const;
  Element* child_of_root(std::string_view tag) const;
  Element* body() const { return child_of_root("body"); }

  // Forms and images, by their names.
  Result<Value> item(Vm& vm, PropertyKey key) override;
  void trace(Marker& marker) override;

  Page& page;
  int64_t node_count = 4;  // That are connected, about.
  Element* focused = nullptr;
  Element* hovered = nullptr;
  Element* current_script = nullptr;
};

using ElementTest = FunctionRef<bool(Element*)>;

// The first descendant that passes, or null.
Result<Element*> find_element(Vm& vm, Node* root, ElementTest test);
// All that do.
Result<ValueList*> find_elements(Vm& vm, Node* root, ElementTest test);
Result<Element*> find_by_id(Vm& vm, Node* root, std::string_view id);

// The first element from this node on, among its siblings. Null if there is none.
Element* element_from(Node* node, bool goes_forward = true);

}  // namespace loopscope
