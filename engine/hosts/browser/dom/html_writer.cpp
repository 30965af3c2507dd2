#include "hosts/browser/dom/html_writer.h"

#include "hosts/browser/dom/form_controls.h"
#include "hosts/browser/dom/html_parser.h"
#include "hosts/browser/dom/style.h"
#include "hosts/browser/page.h"
#include "hosts/common/ascii.h"
#include "support/json_writer.h"
#include "support/utf.h"

namespace loopscope {
namespace {

constexpr uint32_t kLongestPaintedText = 1 << 20;

// `enter` says whether to go into the node; only then is `leave` called for it.
void walk(Node* root, FunctionRef<bool(Node*)> enter, FunctionRef<void(Node*)> leave) {
  std::vector<Node*> entered;
  for (Node* node = root; node != nullptr || !entered.empty();) {
    if (node == nullptr) {
      node = entered.back();
      entered.pop_back();
      leave(node);
    } else if (enter(node)) {
      entered.push_back(node);
      node = (node->element() != nullptr ? node->element()->contents() : node)->first_child;
      continue;
    }
    node = entered.empty() ? nullptr : node->next_sibling;
  }
}

void append_escaped(StringBuilder& out, StringView text, bool is_attribute) {
  for (uint32_t index = 0; index < text.length(); ++index) {
    switch (text[index]) {
      case '&': out.append_ascii("&amp;"); break;
      case '<': out.append_ascii("&lt;"); break;
      case '>': out.append_ascii("&gt;"); break;
      case 0xA0: out.append_ascii("&nbsp;"); break;
      case '"': out.append_ascii(is_attribute ? "&quot;" : "\""); break;
      default: out.append(text[index]);
    }
  }
}

void append_utf8(StringBuilder& out, std::string_view text) { out.append(StringView(to_utf16(text))); }

void append_opening(Vm& vm, StringBuilder& out, Node* node) {
  if (const Element* element = node->element()) {
    append_utf8(out, '<' + element->tag);
    for (const Attribute& attribute : element->attributes) {
      append_utf8(out, ' ' + attribute.name + "=\"");
      append_escaped(out, attribute.value->view(vm), true);
      out.append(u'"');
    }
    out.append(u'>');
  } else if (node->type == NodeType::Comment) {
    append_utf8(out, format_text("<!--{}-->", node->data));
  } else if (node->type == NodeType::DocumentType) {
    out.append_ascii("<!DOCTYPE html>");
  } else if (node->parent_element() != nullptr && holds_raw_text(node->parent_element()->tag)) {
    out.append(node->data);
  } else {
    append_escaped(out, node->data->view(vm), false);
  }
}

// Collapses white space, and keeps the most line breaks that anything between two pieces of text asks for.
class RenderedText {
 public:
  void require_breaks(size_t count) { breaks_ = std::max(breaks_, count); }
  void add(char16_t unit, bool is_preserved) {
    if (is_ascii_space(unit) && !is_preserved) {
      has_space_ = true;
      return;
    }
    const bool is_separator = unit == '\n' || unit == '\t';
    const bool follows_text = !text.empty() && text.back() != '\n' && text.back() != '\t';
    if (!text.empty()) text.append(breaks_, u'\n');
    if (has_space_ && breaks_ == 0 && follows_text && !is_separator) text += u' ';
    text += unit;
    breaks_ = 0;
    has_space_ = false;
  }

  std::u16string text;

 private:
  size_t breaks_ = 0;
  bool has_space_ = false;
};

size_t breaks_around(const Element& element) {
  if (element.tag == "p") return 2;
  const std::string display = inline_style(element, "display");
  if (!display.empty()) return display.starts_with("inline") ? 0 : 1;
  return is_block_element(element.tag) || has_word("caption legend option tr", element.tag) ? 1 : 0;
}

Result<bool> has_sheet_that_shapes_text(Vm& vm) {
  for (const Value sheet : TRY(find_elements(vm, Page::of(vm).document(), [](Element* element) {
                             return element->tag == "style";
                           }))->items()) {
    const std::string rules = TRY(sheet.as<Element>()->text_content(vm))->to_utf8();
    for (const char* name : {"display", "visibility", "text-transform", "white-space"}) {
      if (rules.find(name) != std::string::npos) return true;
    }
  }
  return false;
}

// It leaves the list of children open.
void open_picture(JsonWriter& json, const Element& element) {
  json.begin_object().key("tag").string(element.tag);
  if (element.dirty_value != nullptr) json.key("value").string(element.dirty_value->to_utf8(kLongestPaintedText));
  if (element.dirty_checkedness && element.tag != "select") json.key("checked").boolean(*element.dirty_checkedness);
  json.key("attributes").begin_array();
  for (const Attribute& attribute : element.attributes) {
    json.begin_array().string(attribute.name).string(attribute.value->to_utf8(kLongestPaintedText)).end_array();
  }
  json.end_array().key("children").begin_array();
}

// A script keeps its place among its siblings, but not its text.
void add_to_picture(JsonWriter& json, Node* root, size_t& room) {
  size_t depth = 0;
  const auto enter = [&](Node* node) {
    const Element* parent = node->parent_element();
    if (node->type == NodeType::Comment || parent == nullptr || parent->tag == "script") return false;
    if (depth >= HtmlParser::kMaxDepth || room == 0) return false;
    if (node->element() == nullptr) {
      room -= std::min<size_t>(room, node->data->length() + 1);
      json.string(node->data->to_utf8(kLongestPaintedText));
      return false;
    }
    for (const Attribute& attribute : node->element()->attributes)
      room -= std::min<size_t>(room, attribute.value->length());
    open_picture(json, *node->element());
    ++depth;
    return true;
  };
  walk(root, enter, [&](Node* /*node*/) {
    --depth;
    json.end_array().end_object();
  });
}

}  // namespace

Result<String*> write_html(Vm& vm, Node* root, HtmlExtent extent) {
  StringBuilder out(vm);
  const Element* inexact = nullptr;
  const auto is_shown = [&](const Node* node) { return node != root || extent != HtmlExtent::Inner; };
  const auto enter = [&](Node* node) {
    const Element* element = node->element();
    if (is_shown(node)) append_opening(vm, out, node);
    if (is_shown(node) && element != nullptr && element->has_inexact_style) inexact = element;
    return element != nullptr && !is_void_element(element->tag) && !out.is_too_long();
  };
  walk(root, enter, [&](Node* node) {
    if (is_shown(node)) append_utf8(out, "</" + node->element()->tag + '>');
  });
  if (inexact != nullptr && extent != HtmlExtent::Preview) TRY(inexact->require_exact_style(vm));
  TRY(vm.spend(out.length() * 8));
  return out.build();
}

Result<String*> write_rendered_text(Vm& vm, Element* root) {
  if (!is_rendered(root)) return root->text_content(vm);
  if (TRY(has_sheet_that_shapes_text(vm))) return vm.refuse("Reading innerText under a style sheet");
  RenderedText out;
  const auto enter = [&](Node* node) {
    vm.meter.spend(100);
    if (node->type == NodeType::Text) {
      const bool is_preserved = node->parent_element()->closest("pre") != nullptr;
      for (const char16_t unit : node->data->to_utf16()) out.add(unit, is_preserved);
    }
    const Element* element = node->element();
    if (element == nullptr || is_hidden(*element) || element->tag == "textarea") return false;
    if (element->tag == "br") out.add(u'\n', true);
    if (has_word("td th", element->tag) && node != root && element_from(node->previous_sibling, false) != nullptr)
      out.add(u'\t', true);
    out.require_breaks(breaks_around(*element));
    return true;
  };
  walk(root, enter, [&](Node* node) { out.require_breaks(breaks_around(*node->element())); });
  TRY(vm.spend(out.text.size() * 8));
  return vm.string(out.text);
}

std::string write_picture(Document& document) {
  if (document.body() == nullptr) return "null";
  JsonWriter json;
  size_t room = kLongestPaintedText * 4;
  open_picture(json, *document.body());
  for (Node* child = document.body()->first_child; child != nullptr; child = child->next_sibling)
    add_to_picture(json, child, room);
  const Element* head = document.child_of_root("head");
  for (Element* child = element_from(head != nullptr ? head->first_child : nullptr); child != nullptr;
       child = element_from(child->next_sibling)) {
    if (child->tag == "style") add_to_picture(json, child, room);
  }
  return json.end_array().end_object().take();
}

}  // namespace loopscope
