// The DOM as a program sees it: the members that several interfaces share, and the globals.
#pragma once

#include "hosts/browser/dom/node.h"

namespace loopscope {

extern const Members kDomInterfaces;
extern const Members kPlainElementInterfaces;

enum class Relative : uint8_t {
  Parent,
  ParentElement,
  FirstChild,
  LastChild,
  Previous,
  Next,
  FirstElement,
  LastElement,
  PreviousElement,
  NextElement,
};
// Where nodes go, with respect to the one that is asked.
enum class Placement : uint8_t { Before, First, Last, After, InPlace, InPlaceOfChildren };
enum class NodeSearch : uint8_t { FirstMatch, AllMatches, ByTag, ByClass, ByName, ById };

Result<void> insert_at(Vm& vm, Node* anchor, Placement position, Node* node);
// For `innerHTML` and its kin, to which null is "".
Result<String*> to_string_or_empty(Vm& vm, Value value);

Result<Value> get_relative(Vm& vm, Arguments args);
Result<Value> get_children(Vm& vm, Arguments args);
Result<Value> get_child_element_count(Vm& vm, Arguments args);
Result<Value> insert_arguments(Vm& vm, Arguments args);
Result<Value> remove_self(Vm& vm, Arguments args);
Result<Value> search_descendants(Vm& vm, Arguments args);
Result<Value> get_text_content(Vm& vm, Arguments args);
Result<Value> put_text_content(Vm& vm, Arguments args);

constexpr Member relative(const char* key, Relative which) { return accessor(key, get_relative).with(which); }
constexpr Member search_method(const char* key, NodeSearch search) {
  return method(key, search_descendants, 1).with(search);
}

// https://dom.spec.whatwg.org/#interface-parentnode
inline constexpr Member kParentNodeMembers[] = {
    accessor("children", get_children),
    relative("firstElementChild", Relative::FirstElement),
    relative("lastElementChild", Relative::LastElement),
    accessor("childElementCount", get_child_element_count),
    method("prepend", insert_arguments, 0).with(Placement::First),
    method("append", insert_arguments, 0).with(Placement::Last),
    method("replaceChildren", insert_arguments, 0).with(Placement::InPlaceOfChildren),
    search_method("querySelector", NodeSearch::FirstMatch),
    search_method("querySelectorAll", NodeSearch::AllMatches),
};

// https://dom.spec.whatwg.org/#interface-childnode
inline constexpr Member kChildNodeMembers[] = {
    relative("previousElementSibling", Relative::PreviousElement),
    relative("nextElementSibling", Relative::NextElement),
    method("before", insert_arguments, 0).with(Placement::Before),
    method("after", insert_arguments, 0).with(Placement::After),
    method("replaceWith", insert_arguments, 0).with(Placement::InPlace),
    method("remove", remove_self, 0),
};

inline constexpr Member kLiveSearchMembers[] = {search_method("getElementsByTagName", NodeSearch::ByTag),
                                                search_method("getElementsByClassName", NodeSearch::ByClass)};
inline constexpr Member kIdSearchMembers[] = {search_method("getElementById", NodeSearch::ById)};

Result<ValueList*> gather_by_tag(Vm& vm, Node* root, std::string_view tag);

}  // namespace loopscope
