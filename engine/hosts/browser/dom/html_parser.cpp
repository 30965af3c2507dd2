#include "hosts/browser/dom/html_parser.h"

#include "hosts/browser/dom/tree.h"
#include "hosts/browser/iframes.h"
#include "hosts/common/ascii.h"

namespace loopscope {
namespace {

constexpr std::string_view kFormatting = "a b big code em font i nobr s small strike strong tt u";
constexpr std::string_view kHeadings = "h1 h2 h3 h4 h5 h6";
constexpr std::string_view kHeadContent = "base link meta noscript script style template title";
constexpr std::string_view kScope = "caption html object table td th template";
constexpr std::string_view kButtonScope = "button caption html object table td th template";
constexpr std::string_view kListScope = "article blockquote button dl form html ol section table td th template ul";
constexpr std::string_view kTableScope = "html table template";
constexpr std::string_view kTableSections = "tbody tfoot thead";
constexpr std::string_view kTableParts = "caption col colgroup tbody td tfoot th thead tr";

bool holds_escapable_text(std::string_view tag) { return tag == "textarea" || tag == "title"; }

bool is_special(std::string_view tag) {
  return is_block_element(tag) || has_word(kTableParts, tag) ||
         has_word("body button html object select template", tag);
}

size_t count_leading_spaces(std::u16string_view text) {
  return std::ranges::find_if_not(text, is_ascii_space) - text.begin();
}

}  // namespace

bool is_void_element(std::string_view tag) {
  return has_word("area base br col embed hr img input link meta source track wbr", tag);
}
bool holds_raw_text(std::string_view tag) { return has_word("iframe noscript script style xmp", tag); }
bool is_block_element(std::string_view tag) {
  return has_word(kHeadings, tag) || has_word(
                                         "address article aside blockquote center dd details dialog div dl dt fieldset "
                                         "figcaption figure footer form "
                                         "header hgroup hr li main menu nav ol p pre search section summary table ul",
                                         tag);
}

HtmlParser::HtmlParser(Vm& vm, Node* root, const Element* context)
    : RootSet(vm.heap),
      vm(vm),
      root_(root),
      context_(context),
      section_(context != nullptr ? Section::Body : Section::Start) {}

std::string_view HtmlParser::current_tag() const {
  const Element* element = open_.empty() ? context_ : open_.back();
  return element != nullptr ? std::string_view(element->tag) : "";
}

bool HtmlParser::is_in_svg() const {
  const Element* element = open_.empty() ? context_ : open_.back();
  return element != nullptr && element->is_svg && element->tag != "foreignObject";
}

std::optional<size_t> HtmlParser::find_open(std::string_view tags, std::string_view barriers) const {
  for (size_t index = open_.size(); index-- > 0;) {
    vm.meter.spend(kWorkPerNode * 4);
    if (has_word(tags, open_[index]->tag)) return index;
    if (has_word(barriers, open_[index]->tag)) break;
  }
  return std::nullopt;
}

void HtmlParser::close(size_t index) {
  for (; open_.size() > index; open_.pop_back()) {
    Element* element = open_.back();
    if (has_word("caption object td template th", element->tag)) interrupted_formatting_.clear();
    if (open_.size() > index + 1 && has_word(kFormatting, element->tag)) interrupted_formatting_.push_back(element);
  }
}

void HtmlParser::close_if_open(std::string_view tags, std::string_view barriers) {
  if (const std::optional<size_t> index = find_open(tags, barriers)) close(*index);
}

Result<void> HtmlParser::open_body() { return advance_to(Section::Body); }

Result<void> HtmlParser::advance_to(Section section) {
  while (section_ < section) {
    section_ = static_cast<Section>(static_cast<uint8_t>(section_) + 1);
    if (section_ == Section::AfterHead) {
      close(1);
    } else {
      TRY(open(section_ == Section::BeforeHead ? "html" : (section_ == Section::Head ? "head" : "body")));
    }
  }
  return {};
}

// What has no place in a table goes before it.
Result<void> HtmlParser::add_node(Node* node, bool belongs_in_table) {
  Node* parent = open_.size() > kMaxDepth ? open_[kMaxDepth - 1]->contents() : current();
  Node* before = nullptr;
  if (!belongs_in_table && has_word("table tbody tfoot thead tr", current_tag())) {
    const std::optional<size_t> table = find_open("table", "template");
    before = table && open_[*table]->parent != nullptr ? open_[*table] : nullptr;
    parent = before != nullptr ? before->parent : root_;
  }
  Node* previous = before != nullptr ? before->previous_sibling : parent->last_child;
  if (node->type != NodeType::Text || previous == nullptr || previous->type != NodeType::Text) {
    return insert_node(vm, parent, node, before);
  }
  set_data(vm, previous, TRY(String::concat(vm, previous->data, node->data)));
  return {};
}

Result<void> HtmlParser::add_text(std::u16string_view text) {
  const bool is_loose = section_ < Section::Body && (open_.size() <= 1 || current_tag() == "head");
  const size_t spaces = count_leading_spaces(text);
  if (is_loose) {
    if (spaces > 0 && section_ >= Section::Head)
      TRY(add_node(Node::make_text(vm, vm.string(text.substr(0, spaces))), true));
    if (spaces == text.size()) return {};
    text.remove_prefix(spaces);
    TRY(open_body());
  }
  if (has_word("pre textarea", current_tag()) && !open_.empty() && current()->first_child == nullptr &&
      text.starts_with(u'\n')) {
    text.remove_prefix(1);
  }
  if (text.empty()) return {};
  if (!holds_raw_text(current_tag()) && !holds_escapable_text(current_tag())) TRY(reopen_formatting());
  return add_node(Node::make_text(vm, vm.string(text)), count_leading_spaces(text) == text.size());
}

Result<Element*> HtmlParser::open(std::string_view tag, bool is_svg) {
  Element* element = Element::make(vm, tag, is_svg);
  element->has_started = tag == "script" || tag == "iframe";
  TRY(add_node(element, has_word(kTableParts, tag) || has_word("form script style template", tag)));
  open_.push_back(element);
  return element;
}

Result<void> HtmlParser::add_attributes(Element* element, const HtmlToken& token, const Source* source) {
  // Observers see the element only once it has its attributes.
  Node* parent = vm.heap.keep(std::exchange(element->parent, nullptr));
  for (const HtmlToken::Attribute& attribute : token.attributes) {
    const std::string name = element->is_svg ? attribute.name : ascii_lower_case(attribute.name);
    if (!element->has_attribute(name))
      TRY(element->set_attribute(vm, name, vm.string(attribute.value), {source, attribute.range}));
  }
  element->parent = parent;
  return {};
}

Result<void> HtmlParser::reopen_formatting() {
  for (; !interrupted_formatting_.empty(); interrupted_formatting_.pop_back()) {
    auto* copy = static_cast<Element*>(TRY(clone_node(vm, interrupted_formatting_.back(), false)));
    TRY(add_node(copy, false));
    open_.push_back(copy);
  }
  return {};
}

// Closes and opens what it takes for the part to stand in the right parent. False if there is no table.
Result<bool> HtmlParser::prepare_table_part(const std::string& tag) {
  const bool is_cell = tag == "td" || tag == "th";
  const std::string_view parents = is_cell        ? "tr tbody tfoot thead table template"
                                   : tag == "tr"  ? "tbody tfoot thead table template"
                                   : tag == "col" ? "colgroup table template"
                                                  : "table template";
  const std::optional<size_t> parent = find_open(parents, "");
  if (!parent && (context_ == nullptr || !has_word(parents, context_->tag))) return false;
  const size_t kept = parent ? *parent + 1 : 0;
  if (open_.size() > kept) close(kept);
  if (tag == "col" && current_tag() == "table") TRY(open("colgroup"));
  if ((is_cell || tag == "tr") && current_tag() == "table") TRY(open("tbody"));
  if (is_cell && has_word(kTableSections, current_tag())) TRY(open("tr"));
  return true;
}

void HtmlParser::close_implied_by(const std::string& tag) {
  if (tag == "li") close_if_open("li", kListScope);
  if (tag == "dd" || tag == "dt") close_if_open("dd dt", kListScope);
  if (is_block_element(tag)) close_if_open("p", kButtonScope);
  if (has_word(kHeadings, tag) && has_word(kHeadings, current_tag()) && !open_.empty()) open_.pop_back();
  if (has_word("option optgroup", tag) && current_tag() == "option" && !open_.empty()) open_.pop_back();
  if (tag == "optgroup") close_if_open("optgroup", "select");
  if (tag == "a" || tag == "button") close_if_open(tag, kScope);
}

// Gives the element that takes the tag's attributes, or null if the tag is ignored.
Result<Element*> HtmlParser::start_tag(const std::string& tag, const HtmlToken& token) {
  Element* const ignored = nullptr;
  if (is_in_svg()) return open(token.name, true);
  if (tag == "math" || tag == "frameset") return vm.refuse(format_text("The <{}> element", tag));
  if (has_word("html head body", tag)) {
    if (context_ != nullptr || (tag == "head" && section_ >= Section::Head)) return ignored;
    TRY(advance_to(tag == "html" ? Section::BeforeHead : (tag == "head" ? Section::Head : Section::Body)));
    return open_[tag == "html" ? 0 : 1];
  }
  if (!find_open("template", "")) TRY(advance_to(has_word(kHeadContent, tag) ? Section::Head : Section::Body));
  if (has_word(kTableParts, tag) && !TRY(prepare_table_part(tag))) return ignored;
  if (tag == "form" && find_open("form", "template")) return ignored;
  if (const std::optional<size_t> select = has_word("input select", tag) ? find_open("select", kScope) : std::nullopt) {
    close(*select);
    if (tag == "select") return ignored;
  }
  close_implied_by(tag);
  if (!is_special(tag) && !has_word(kHeadContent, tag)) TRY(reopen_formatting());
  return open(tag, tag == "svg");
}

Result<void> HtmlParser::end_tag(const std::string& tag) {
  if (tag == "head" && section_ == Section::Head) return advance_to(Section::AfterHead);
  if (has_word("html head body", tag)) return {};
  if (tag == "br" || (tag == "p" && !find_open("p", kButtonScope))) {
    TRY(open_body());
    return add_node(Element::make(vm, tag), false);
  }
  const bool is_table_tag = tag == "table" || has_word(kTableParts, tag);
  if (is_special(tag)) {
    close_if_open(has_word(kHeadings, tag) ? kHeadings : tag,
                  tag == "template" ? "" : (is_table_tag ? kTableScope : kScope));
    return {};
  }
  if (std::erase_if(interrupted_formatting_, [&](const Element* element) { return element->tag == tag; }) > 0)
    return {};
  for (size_t index = open_.size(); index-- > 0;) {
    if (ascii_lower_case(open_[index]->tag) == tag) close(index);
    if (index == open_.size()) break;
    if (!is_special(open_[index]->tag)) continue;
    if (!has_word(kFormatting, tag) || !find_open(tag, kScope)) break;
    return vm.refuse(format_text("Markup in which </{}> comes before </{}>", tag, open_[index]->tag));
  }
  return vm.spend(open_.size() * kWorkPerNode);
}

Result<ParsedScript> HtmlParser::parse_to_script(HtmlTokenizer& tokenizer, const Source* source) {
  using Kind = HtmlToken::Kind;
  while (true) {
    const RootScope scope(vm.heap);
    const HtmlToken token = TRY(tokenizer.next(vm));
    const std::string tag = ascii_lower_case(token.name);
    if (token.kind == Kind::End) return ParsedScript();
    if (token.kind == Kind::Text) TRY(add_text(token.text));
    if (token.kind == Kind::Comment) TRY(add_node(Node::make_comment(vm, vm.string(token.text)), true));
    if (token.kind == Kind::EndTag) TRY(end_tag(tag));
    Element* element = token.kind == Kind::StartTag ? TRY(start_tag(tag, token)) : nullptr;
    if (element == nullptr) continue;
    TRY(add_attributes(element, token, source));
    if (element->is_svg ? token.closes_itself : is_void_element(tag)) {
      open_.pop_back();
    } else if (holds_raw_text(tag) || holds_escapable_text(tag)) {
      const Range text = tokenizer.take_raw_text(tag);
      TRY(add_text(TRY(tokenizer.decode(vm, text, holds_escapable_text(tag)))));
      TRY(tokenizer.next(vm));
      open_.pop_back();
      if (tag == "iframe") {
        element->has_started = false;
        TRY(iframe_connected(vm, element));
      }
      if (tag == "script" && element->is_connected) return ParsedScript{element, text};
    }
  }
}

void HtmlParser::trace(Marker& marker) {
  marker.mark(root_);
  marker.mark(context_);
  for (const Element* element : open_) marker.mark(element);
  for (const Element* element : interrupted_formatting_) marker.mark(element);
}

Result<Node*> parse_fragment(Vm& vm, const Element* context, String* markup) {
  Node* fragment = Node::make_fragment(vm);
  const std::u16string text = markup->to_utf16();
  HtmlTokenizer tokenizer(text);
  if (context->tag == "html") return vm.refuse("Replacing the markup of the whole page");
  if (holds_raw_text(context->tag) || holds_escapable_text(context->tag)) {
    const Range whole{0, markup->length()};
    TRY(set_text_content(vm, fragment,
                         vm.string(TRY(tokenizer.decode(vm, whole, holds_escapable_text(context->tag))))));
  } else {
    TRY(HtmlParser(vm, fragment, context).parse_to_script(tokenizer));
  }
  return fragment;
}

}  // namespace loopscope
