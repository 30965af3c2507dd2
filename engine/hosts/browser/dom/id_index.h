// The connected elements of all documents, by their ids.
#pragma once

#include <optional>
#include <string_view>

#include "builtins/ordered_table.h"
#include "hosts/browser/dom/node.h"

namespace loopscope {

class IdIndex {
 public:
  // Neither does anything for an element without an id.
  void add(Vm& vm, Element* element);
  void remove(Vm& vm, const Element* element);

  // The descendant with this id, or null. Where only a search can tell, there is no answer.
  std::optional<Element*> find(Vm& vm, const Node* root, std::string_view id) const;
  void trace(Marker& marker) const;

 private:
  std::optional<OrderedTable> elements_;  // Null for an id that two have had at once.
};

}  // namespace loopscope
