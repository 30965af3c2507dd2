// https://html.spec.whatwg.org/#tree-construction, for all but formatting elements that are closed across a block.
#pragma once

#include "hosts/browser/dom/html_tokenizer.h"
#include "hosts/browser/dom/node.h"

namespace loopscope {

// A script element whose end the parser has reached.
struct ParsedScript {
  Element* element = nullptr;
  Range text;

  void keep_in(Heap& heap) const { heap.keep(element); }
};

class HtmlParser final : public RootSet {
 public:
  // Chromium makes deeper elements siblings.
  static constexpr size_t kMaxDepth = 512;

  // For the whole document, or with `context` for the children of such an element, which go into `root`.
  HtmlParser(Vm& vm, Node* root, const Element* context = nullptr);

  // Goes on until a script ends or the text does. `source` is where the text is from, if the reader can see it.
  Result<ParsedScript> parse_to_script(HtmlTokenizer& tokenizer, const Source* source = nullptr);
  // Gives the document the parts that it still lacks.
  Result<void> open_body();

  void trace(Marker& marker) override;

 private:
  enum class Section : uint8_t { Start, BeforeHead, Head, AfterHead, Body };

  std::string_view current_tag() const;
  Node* current() const { return open_.empty() ? root_ : open_.back()->contents(); }
  bool is_in_svg() const;
  // The index of the nearest open element with one of these tags, unless one of the `barriers` is nearer.
  std::optional<size_t> find_open(std::string_view tags, std::string_view barriers) const;
  void close(size_t index);
  void close_if_open(std::string_view tags, std::string_view barriers);

  Result<void> advance_to(Section section);
  Result<void> add_text(std::u16string_view text);
  Result<void> add_node(Node* node, bool belongs_in_table);
  Result<Element*> open(std::string_view tag, bool is_svg = false);
  Result<void> add_attributes(Element* element, const HtmlToken& token, const Source* source);
  Result<void> reopen_formatting();
  Result<Element*> start_tag(const std::string& tag, const HtmlToken& token);
  Result<bool> prepare_table_part(const std::string& tag);
  void close_implied_by(const std::string& tag);
  Result<void> end_tag(const std::string& tag);

  Vm& vm;
  Node* root_;
  const Element* context_;
  Section section_;
  std::vector<Element*> open_;
  std::vector<Element*> interrupted_formatting_;  // Closed by another's end tag, and opened again for what follows.
};

// The nodes that setting `innerHTML` makes. Their scripts never run.
Result<Node*> parse_fragment(Vm& vm, const Element* context, String* markup);

bool is_void_element(std::string_view tag);
bool holds_raw_text(std::string_view tag);
bool is_block_element(std::string_view tag);

}  // namespace loopscope
