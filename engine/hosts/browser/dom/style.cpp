#include "hosts/browser/dom/style.h"

#include "hosts/browser/dom/attribute_views.h"
#include "hosts/browser/dom/interfaces.h"
#include "hosts/browser/dom/style_value.h"
#include "hosts/browser/surface.h"
#include "hosts/common/ascii.h"

namespace loopscope {
namespace {

using Verdict = StyleValue::Verdict;

struct Declaration {
  std::string name;
  StyleValue value;
  bool is_important = false;

  bool operator==(const Declaration& other) const {
    return value.text == other.value.text && is_important == other.is_important;
  }
};

std::string_view family_of(std::string_view name) {
  if (has_word("top right bottom left", name)) return "inset";
  return name == "line-height" ? "font" : name.substr(0, name.find('-', name.starts_with("--") ? name.size() : 1));
}

// Whether setting one of them may change what the other reads as.
bool are_entangled(std::string_view first, std::string_view second) {
  if (first == second || family_of(first) != family_of(second)) return false;
  if (first.ends_with("-radius") != second.ends_with("-radius")) return false;
  return first == family_of(first) || second == family_of(second) || family_of(first) == "border";
}

class Declarations {
 public:
  explicit Declarations(std::string_view text) {
    size_t start = 0;
    int depth = 0;
    for (size_t index = 0; index <= text.size(); ++index) {
      const char c = index < text.size() ? text[index] : ';';
      depth += (c == '(' ? 1 : 0) - (c == ')' ? 1 : 0);
      if (c != ';' || (depth > 0 && index < text.size())) continue;
      add(text.substr(start, index - start));
      start = index + 1;
    }
  }

  const Declaration* find(std::string_view name) const {
    const auto found = std::ranges::find(list_, name, &Declaration::name);
    return found != list_.end() ? &*found : nullptr;
  }

  // Says whether that changed anything. An empty text removes the property.
  bool set(const std::string& name, std::string_view text, bool is_important) {
    const auto found = std::ranges::find(list_, name, &Declaration::name);
    if (text.empty()) return found != list_.end() && (list_.erase(found), true);
    const Declaration added{name, judge_style_value(name, text), is_important};
    if (added.value.verdict == Verdict::Invalid || (found != list_.end() && *found == added)) return false;
    (found != list_.end() ? *found : list_.emplace_back()) = added;
    return true;
  }

  bool is_exact(std::string_view name) const {
    return std::ranges::none_of(list_, [&](const Declaration& other) {
      return are_entangled(name, other.name) || (other.name == name && other.value.verdict == Verdict::Unknown);
    });
  }

  // Chromium writes the four sides of a box as one shorthand.
  bool is_exact() const {
    return std::ranges::all_of(list_, [&](const Declaration& declaration) {
      const auto is_kin = [&](const Declaration& other) {
        return family_of(other.name) == family_of(declaration.name);
      };
      return is_exact(declaration.name) && std::ranges::count_if(list_, is_kin) < 4;
    });
  }

  std::string text() const {
    std::string result;
    for (const auto& [name, value, is_important] : list_) {
      result +=
          format_text("{}{}: {}{};", result.empty() ? "" : " ", name, value.text, is_important ? " !important" : "");
    }
    return result;
  }

 private:
  void add(std::string_view text) {
    const size_t colon = text.find(':');
    if (colon == std::string_view::npos) return;
    const std::string_view given = trim_ascii_spaces(text.substr(0, colon));
    const std::string name = given.starts_with("--") ? std::string(given) : ascii_lower_case(given);
    const std::string_view value = trim_ascii_spaces(text.substr(colon + 1));
    const bool is_important = value.ends_with("!important");
    if (!value.empty() && is_style_property(name))
      set(name, value.substr(0, is_important ? value.rfind('!') : value.size()), is_important);
  }

  std::vector<Declaration> list_;
};

class Style final : public Extends<Style, AttributeView> {
 public:
  using Extends::Extends;

  Result<Declarations> declarations(Vm& vm) const {
    const std::string text = element->attribute("style");
    TRY(vm.spend(2000 + (text.size() * (30 + (text.size() / 16)))));
    return Declarations(text);
  }

  Result<void> write(Vm& vm, const Declarations& list) const {
    TRY(element->set_attribute(vm, "style", vm.string(list.text())));
    element->has_inexact_style = !list.is_exact();
    return {};
  }

  Result<Value> value_of(Vm& vm, const std::string& name) const {
    const Declarations list = TRY(declarations(vm));
    if (!list.is_exact(name))
      return vm.refuse(format_text("Reading back `{}` from the style \"{}\"", name, list.text()));
    const Declaration* found = list.find(name);
    return vm.string(found != nullptr ? found->value.text : "");
  }

  Result<void> put(Vm& vm, const std::string& name, Value value, bool is_important = false) const {
    const std::string text = TRY(to_string_or_empty(vm, value))->to_utf8();
    Declarations list = TRY(declarations(vm));
    return list.set(name, text, is_important) ? write(vm, list) : Result<void>();
  }

  Result<Value> item(Vm& vm, PropertyKey key) override {
    if (key.is_index()) return vm.refuse("Listing the properties of a style");
    const std::string name = property_for(key);
    return name.empty() ? Value::empty() : value_of(vm, name);
  }

  // Without looking at the old value, which might refuse.
  Result<bool> set(Vm& vm, PropertyKey key, Value value, Value receiver) override {
    const std::string name = key.is_string() ? property_for(key) : "";
    if (name.empty()) return Object::set(vm, key, value, receiver);
    TRY(put(vm, name, value));
    return true;
  }

  Result<void> list_items(Vm& vm, KeyList& /*keys*/) override { return vm.refuse("Listing the properties of a style"); }
  Result<Value> printed_form(Vm& vm) override {
    return vm.string(format_text("CSSStyleDeclaration {{}}", element->attribute("style")));
  }

 private:
  // Empty if the key names no style property.
  static std::string property_for(PropertyKey key) {
    const std::string text = key_text(key);
    const std::string name =
        text == "cssFloat" ? "float" : (text.starts_with("webkit") ? "-" : "") + to_dashed_name(text);
    return !name.starts_with("--") && is_style_property(name) ? name : "";
  }
};

Result<Value> get_text(Vm& vm, Arguments args) {
  const Declarations list = TRY(TRY(receiver<Style>(vm, args))->declarations(vm));
  if (!list.is_exact()) return vm.refuse(format_text("Reading back the style \"{}\"", list.text()));
  return vm.string(list.text());
}

Result<Value> set_text(Vm& vm, Arguments args) {
  const Style* style = TRY(receiver<Style>(vm, args));
  const std::string text = TRY(to_string_or_empty(vm, args[0]))->to_utf8();
  TRY(vm.spend(text.size() * (30 + (text.size() / 16))));
  TRY(style->write(vm, Declarations(text)));
  return Value::undefined();
}

enum class Operation : uint8_t { Get, Set, Remove };

Result<Value> use_property(Vm& vm, Arguments args) {
  const Style* style = TRY(receiver<Style>(vm, args));
  const std::string given = TRY(to_utf8(vm, args[0]));
  const std::string name = given.starts_with("--") ? given : ascii_lower_case(given);
  if (static_cast<Operation>(args.variant()) == Operation::Set) {
    if (is_style_property(name)) TRY(style->put(vm, name, args[1], to_boolean(args[2])));
    return Value::undefined();
  }
  const Value old_value = TRY(style->value_of(vm, name));
  if (static_cast<Operation>(args.variant()) == Operation::Remove) TRY(style->put(vm, name, Value::null()));
  return old_value;
}

constexpr Member kMembers[] = {
    accessor("cssText", get_text, set_text),
    method("getPropertyValue", use_property, 1).with(Operation::Get),
    method("setProperty", use_property, 2).with(Operation::Set),
    method("removeProperty", use_property, 1).with(Operation::Remove),
};

}  // namespace

constinit const Builtin kCssStyleDeclaration = web_interface<surface::kCssStyleDeclaration, kMembers, kListIterator>();

Result<Value> get_style(Vm& vm, Arguments args) {
  return view_of_receiver<Style>(vm, args, Node::View::Style, kCssStyleDeclaration);
}

Result<Value> set_style(Vm& vm, Arguments args) {
  TRY(set(vm, TRY(get_style(vm, args)), vm.key("cssText"), args[0]));
  return Value::undefined();
}

std::string inline_style(const Element& element, std::string_view name) {
  const std::string text = element.attribute("style");
  if (text.find(name) == std::string::npos) return {};
  const Declarations list(text);
  const Declaration* found = list.find(name);
  return found != nullptr ? found->value.text : "";
}

bool is_hidden(const Element& element) {
  if (const std::string display = inline_style(element, "display"); !display.empty()) return display == "none";
  return element.has_attribute("hidden") || has_word("head noscript script style template title", element.tag);
}

bool is_rendered(const Element* element) {
  if (!element->is_connected) return false;
  while (element != nullptr && !is_hidden(*element)) element = element->parent_element();
  return element == nullptr;
}

}  // namespace loopscope
