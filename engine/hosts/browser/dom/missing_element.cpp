#include "hosts/browser/dom/missing_element.h"

#include "hosts/browser/dom/selector.h"
#include "hosts/common/ascii.h"
#include "hosts/common/printed_text.h"
#include "loop/agent.h"

namespace loopscope {
namespace {

using Part = SelectorPart;

struct Sketch {
  std::string tag;
  std::string attributes;
  std::string classes;
  std::string hint;  // What its author called it.

  void add(const Part& part) {
    if (part.kind == Part::Kind::Tag && part.name != "*") tag = part.name;
    if (part.kind != Part::Kind::Attribute || part.value.find_first_of("\"&<") != std::string::npos) return;
    if (part.name == "class") {
      classes += (classes.empty() ? "" : " ") + part.value;
    } else {
      attributes += format_text(R"( {}="{}")", part.name, part.value);
    }
    hint = part.value;
  }

  std::string guess_tag() const {
    constexpr std::array<std::pair<const char*, const char*>, 9> kHints{{{"tton", "button"},
                                                                         {"btn", "button"},
                                                                         {"Btn", "button"},
                                                                         {"nput", "input"},
                                                                         {"ield", "input"},
                                                                         {"search", "input"},
                                                                         {"form", "form"},
                                                                         {"Form", "form"},
                                                                         {"list", "ul"}}};
    for (const auto& [word, guess] : kHints) {
      if (contains(hint, word)) return guess;
    }
    return "div";
  }

  std::string around(const std::string& content) const {
    const std::string name = tag.empty() ? guess_tag() : tag;
    if (name == "html" || name == "body") return content;
    const std::string start =
        format_text("<{}{}{}>", name, attributes, classes.empty() ? "" : format_text(R"( class="{}")", classes));
    if (has_word("input img br hr meta link", name)) return start + content;
    const std::string& label = hint.empty() ? name : hint;
    return format_text("{}{}</{}>", start, content.empty() ? label : content, name);
  }
};

// From the inside out. Each compound holds the next, or stands before it.
std::string markup_for(const std::vector<Part>& parts) {
  std::string markup;
  Sketch sketch;
  bool is_sibling = false;
  const auto finish_compound = [&] {
    markup = is_sibling ? sketch.around("") + markup : sketch.around(markup);
    sketch = {};
  };
  for (size_t index = parts.size(); index-- > 0;) {
    const Part& part = parts[index];
    sketch.add(part);
    if (part.kind != Part::Kind::Combinator) continue;
    finish_compound();
    is_sibling = part.operation == '+' || part.operation == '~';
  }
  finish_compound();
  return markup;
}

}  // namespace

Result<void> note_missing_element(Vm& vm, NodeSearch search, const std::string& criterion) {
  Misses& misses = Agent::of(vm).misses;
  const auto with = [&](const char* attribute) { return Part{Part::Kind::Attribute, attribute, criterion}; };
  std::string name = criterion;
  std::vector<Part> parts{{Part::Kind::Tag, criterion}};
  if (search == NodeSearch::ById) {
    name = "#" + criterion;
    parts = {with("id")};
  } else if (search == NodeSearch::ByClass) {
    name = "." + criterion;
    parts = {with("class")};
  } else if (search == NodeSearch::ByName) {
    name = format_text("[name={}]", criterion);
    parts = {with("name")};
  }
  if (!misses.wants(name)) return {};
  if (search == NodeSearch::FirstMatch || search == NodeSearch::AllMatches)
    parts = TRY(parse_selector(vm, criterion)).front();
  misses.add({Miss::Kind::Element, name, markup_for(parts)});
  return {};
}

}  // namespace loopscope
