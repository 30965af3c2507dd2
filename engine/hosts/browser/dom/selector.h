// https://drafts.csswg.org/selectors-4/
#pragma once

#include <string>
#include <vector>

#include "hosts/browser/dom/node.h"

namespace loopscope {

// One test of an element. A complex selector is a row of them, with combinators between its compounds.
struct SelectorPart {
  enum class Kind : uint8_t {
    Combinator,  // The operation is ' ', '>', '+' or '~'.
    Tag,
    Attribute,  // Also ids and classes. The operation is the sign before `=`, `=` itself, or 0 for none.
    State,      // A pseudo-class without arguments.
    Position,   // an + b
    Is,
    Not,
    Has,
    Anchor,  // The element that a `:has` is being asked of.
  };

  Kind kind{};
  std::string name;
  std::string value;
  char operation = 0;
  bool ignores_case = false;
  bool counts_from_end = false;
  bool counts_own_type = false;
  int step = 0;
  int offset = 0;
  std::vector<std::vector<SelectorPart>> alternatives;
};

using SelectorList = std::vector<std::vector<SelectorPart>>;

// It throws Chromium's SyntaxError for an invalid one.
Result<SelectorList> parse_selector(Vm& vm, std::string_view text);

// `scope` is what `:scope` stands for.
Result<bool> matches_selector(Vm& vm, const SelectorList& selector, Element* element, Node* scope);
// The descendants that match, in order, but no more than `limit`.
Result<ValueList*> select_elements(Vm& vm, const SelectorList& selector, Node* root, uint32_t limit = UINT32_MAX);

}  // namespace loopscope
