#include "hosts/browser/dom/selector.h"

#include "hosts/browser/dom/form_controls.h"
#include "hosts/browser/page.h"
#include "hosts/common/ascii.h"

namespace loopscope {
namespace {

using Kind = SelectorPart::Kind;

bool matches_attribute(const SelectorPart& part, const Element& element) {
  const Attribute* attribute = element.find_attribute(element.is_svg ? part.name : ascii_lower_case(part.name));
  if (attribute == nullptr || part.operation == 0) return attribute != nullptr;
  const std::string value =
      part.ignores_case ? ascii_lower_case(attribute->value->to_utf8()) : attribute->value->to_utf8();
  const std::string wanted = part.ignores_case ? ascii_lower_case(part.value) : part.value;
  switch (part.operation) {
    case '=': return value == wanted;
    case '~': return has_word(value, wanted);
    case '|': return value == wanted || value.starts_with(wanted + '-');
    case '^': return !wanted.empty() && value.starts_with(wanted);
    case '$': return !wanted.empty() && value.ends_with(wanted);
    default: return !wanted.empty() && value.find(wanted) != std::string::npos;
  }
}

bool is_empty(const Element& element) {
  const Node* child = element.first_child;
  while (child != nullptr &&
         (child->type == NodeType::Comment || (child->data != nullptr && child->data->length() == 0))) {
    child = child->next_sibling;
  }
  return child == nullptr;
}

class Matcher {
 public:
  Matcher(Vm& vm, Node* scope) : vm(vm), scope_(scope) {}

  Result<bool> matches_any(const SelectorList& list, Element* element) {
    for (const std::vector<SelectorPart>& complex : list) {
      if (TRY(matches(complex, element))) return true;
    }
    return false;
  }

 private:
  // From the last part to the first.
  Result<bool> matches(std::span<const SelectorPart> parts, Element* element) {
    const RecursionGuard guard(vm);
    TRY(guard.check());
    for (; !parts.empty() && parts.back().kind != Kind::Combinator; parts = parts.first(parts.size() - 1)) {
      TRY(vm.spend(kWorkPerNode * 2));
      if (!TRY(matches_part(parts.back(), element))) return false;
    }
    if (parts.empty()) return true;
    const char sign = parts.back().operation;
    if (sign == '~') return follows_match(parts.first(parts.size() - 1), element);
    do {
      element = sign == ' ' || sign == '>' ? element->parent_element() : element_from(element->previous_sibling, false);
      if (element != nullptr && TRY(matches(parts.first(parts.size() - 1), element))) return true;
    } while (element != nullptr && sign == ' ');
    return false;
  }

  Result<bool> follows_match(std::span<const SelectorPart> parts, Element* element) {
    // Inside `:has`, the answer also depends on the anchor.
    const Memo known = anchor_ == nullptr && follows_.part == &parts.back() ? follows_ : Memo();
    bool is_found = false;
    for (Element* other = element; other != nullptr && !is_found;) {
      if (other == known.element) {
        is_found = known.answer != 0;
        break;
      }
      other = element_from(other->previous_sibling, false);
      is_found = other != nullptr && TRY(matches(parts, other));
    }
    follows_ = {&parts.back(), element, is_found ? 1 : 0};
    return is_found;
  }

  Result<bool> matches_part(const SelectorPart& part, Element* element) {
    switch (part.kind) {
      case Kind::Tag:
        return part.name.empty() || part.name == (element->is_svg ? ascii_lower_case(element->tag) : element->tag);
      case Kind::Attribute: return matches_attribute(part, *element);
      case Kind::State: return is_in_state(part.name, element);
      case Kind::Position: return is_at_position(part, element);
      case Kind::Is: return matches_any(part.alternatives, element);
      case Kind::Not: return !TRY(matches_any(part.alternatives, element));
      case Kind::Has: return has(part.alternatives, element);
      default: return element == anchor_;
    }
  }

  bool is_in_state(std::string_view state, Element* element) {
    const Document* document = Page::of(vm).document();
    if (state == "checked") return is_checked(element);
    if (state == "disabled") return is_disabled(element);
    if (state == "enabled") return can_be_disabled(*element) && !is_disabled(element);
    if (state == "empty") return is_empty(*element);
    if (state == "focus") return element == document->focused;
    if (state == "focus-within") return document->focused != nullptr && element->contains(document->focused);
    if (state == "required") return can_be_disabled(*element) && element->has_attribute("required");
    if (state == "scope" && scope_ != document) return element == scope_;
    return (state == "root" || state == "scope") && element == document->root();
  }

  // It may give up once the position is past all that the formula gives, and then says so with 0.
  int position_of(const SelectorPart& part, Element* element) {
    const auto counts = [&](Node* node) {
      return node->element() != nullptr && (!part.counts_own_type || node->element()->tag == element->tag);
    };
    const bool has_memo =
        position_.part == &part && position_.element->parent == element->parent && counts(position_.element);
    if (has_memo && part.counts_from_end && position_.element == element_from(element->previous_sibling, false))
      return position_.answer - 1;
    int position = 0;
    for (Node* node = element; node != nullptr;
         node = part.counts_from_end ? node->next_sibling : node->previous_sibling) {
      vm.meter.spend(2);
      if (has_memo && node == position_.element) return position + position_.answer;
      if (counts(node)) ++position;
      if (part.step <= 0 && position > part.offset) return 0;
    }
    return position;
  }

  bool is_at_position(const SelectorPart& part, Element* element) {
    const int position = position_of(part, element);
    if (position == 0) return false;
    // A short list inside an item of a long one must not displace that.
    constexpr int kFew = 8;
    if (position > kFew) position_ = {&part, element, position};
    const int distance = position - part.offset;
    return part.step == 0 ? distance == 0 : distance % part.step == 0 && distance / part.step >= 0;
  }

  Result<bool> has(const SelectorList& list, Element* element) {
    const bool looks_sideways = std::ranges::any_of(list, [](const std::vector<SelectorPart>& parts) {
      return parts.size() > 1 && (parts[1].operation == '+' || parts[1].operation == '~');
    });
    const Node* root = looks_sideways && element->parent != nullptr ? element->parent : element;
    Element* outer = std::exchange(anchor_, element);
    Node* node = element->following(root);
    while (node != nullptr && !(node->element() != nullptr && TRY(matches_any(list, node->element()))))
      node = node->following(root);
    anchor_ = outer;
    return node != nullptr;
  }

  // The latest answer of its kind. A search asks next about the element's sibling, which can then start from here.
  struct Memo {
    const SelectorPart* part = nullptr;
    Element* element = nullptr;
    int answer = 0;
  };

  Vm& vm;
  Memo position_;
  Memo follows_;
  Node* scope_;
  Element* anchor_ = nullptr;
};

}  // namespace

Result<bool> matches_selector(Vm& vm, const SelectorList& selector, Element* element, Node* scope) {
  return Matcher(vm, scope).matches_any(selector, element);
}

Result<ValueList*> select_elements(Vm& vm, const SelectorList& selector, Node* root, uint32_t limit) {
  auto* found = vm.make<ValueList>();
  Matcher matcher(vm, root);
  const SelectorPart& last = selector.front().back();
  if (selector.size() == 1 && last.kind == Kind::Attribute && last.name == "id" && last.operation == '=' &&
      !last.ignores_case && !last.value.empty()) {
    if (const std::optional<Element*> known = Page::top(vm).ids.find(vm, root, last.value)) {
      if (*known != nullptr && TRY(matcher.matches_any(selector, *known))) found->push(vm.heap, *known);
      return found;
    }
  }
  for (Node* node = root->first_child; node != nullptr && found->size() < limit; node = node->following(root)) {
    if (node->element() != nullptr && TRY(matcher.matches_any(selector, node->element()))) found->push(vm.heap, node);
  }
  return found;
}

}  // namespace loopscope
