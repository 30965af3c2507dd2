#include "hosts/browser/dom/attribute_views.h"

#include "hosts/browser/surface.h"
#include "hosts/common/ascii.h"

namespace loopscope {
namespace {

using Tokens = std::vector<std::string>;

class TokenList final : public Extends<TokenList, AttributeView> {
 public:
  using Extends::Extends;

  Tokens tokens(Vm& vm) const {
    const std::string text = element->attribute("class");
    Tokens unique;
    for (const std::string_view token : split_at_any(text)) {
      vm.meter.spend(30 + unique.size());
      if (std::ranges::find(unique, token) == unique.end()) unique.emplace_back(token);
    }
    return unique;
  }

  Result<void> write(Vm& vm, const Tokens& list) const {
    if (list.empty() && !element->has_attribute("class")) return {};
    std::string text;
    for (const std::string& token : list) {
      if (!has_word(text, token)) text += (text.empty() ? "" : " ") + token;
    }
    return element->set_attribute(vm, "class", vm.string(text));
  }

  Result<Value> item(Vm& vm, PropertyKey key) override {
    const Tokens list = key.is_index() ? tokens(vm) : Tokens();
    return key.is_index() && key.as_index() < list.size() ? vm.string(list[key.as_index()]) : Value::empty();
  }

  Result<void> list_items(Vm& vm, KeyList& keys) override {
    list_indices(vm, keys, tokens(vm).size());
    return {};
  }
};

// The first so many arguments.
Result<Tokens> read_tokens(Vm& vm, Arguments args, uint32_t count) {
  Tokens tokens;
  for (uint32_t index = 0; index < count; ++index) {
    const std::string& token = tokens.emplace_back(TRY(to_utf8(vm, args[index])));
    if (token.empty()) return throw_web_error(vm, "SyntaxError", "The token provided must not be empty.");
    if (token.find_first_of(kAsciiSpaces) == std::string::npos) continue;
    return throw_web_error(
        vm, "InvalidCharacterError",
        format_text("The token provided ('{}') contains HTML space characters, which are not valid in tokens.", token));
  }
  return tokens;
}

Result<void> change_tokens(Vm& vm, const TokenList& list, const Tokens& changed, bool adds) {
  Tokens tokens = list.tokens(vm);
  for (const std::string& token : changed) {
    if (adds) tokens.push_back(token);
    if (!adds) std::erase(tokens, token);
  }
  return list.write(vm, tokens);
}

Result<Value> add_or_remove(Vm& vm, Arguments args) {
  const TokenList* list = TRY(receiver<TokenList>(vm, args));
  TRY(change_tokens(vm, *list, TRY(read_tokens(vm, args, args.size())), args.variant() != 0));
  return Value::undefined();
}

Result<Value> contains(Vm& vm, Arguments args) {
  const TokenList* list = TRY(receiver<TokenList>(vm, args));
  const std::string token = TRY(to_utf8(vm, args[0]));
  return Value::boolean(has_word(list->element->attribute("class"), token));
}

Result<Value> toggle(Vm& vm, Arguments args) {
  const TokenList* list = TRY(receiver<TokenList>(vm, args));
  const Tokens changed = TRY(read_tokens(vm, args, 1));
  const bool is_there = has_word(list->element->attribute("class"), changed[0]);
  const bool is_wanted = args[1].is_undefined() ? !is_there : to_boolean(args[1]);
  if (is_wanted != is_there) TRY(change_tokens(vm, *list, changed, is_wanted));
  return Value::boolean(is_wanted);
}

Result<Value> replace(Vm& vm, Arguments args) {
  const TokenList* list = TRY(receiver<TokenList>(vm, args));
  const Tokens given = TRY(read_tokens(vm, args, 2));
  Tokens tokens = list->tokens(vm);
  const auto found = std::ranges::find(tokens, given[0]);
  if (found == tokens.end()) return Value::boolean(false);
  *found = given[1];
  TRY(list->write(vm, tokens));
  return Value::boolean(true);
}

Result<Value> token_at(Vm& vm, Arguments args) {
  TokenList* list = TRY(receiver<TokenList>(vm, args));
  const Value token = TRY(list->item(vm, PropertyKey::from_index(TRY(to_uint32(vm, args[0])))));
  return token.is_empty() ? Value::null() : token;
}

Result<Value> get_length(Vm& vm, Arguments args) {
  return Value::number(TRY(receiver<TokenList>(vm, args))->tokens(vm).size());
}

Result<Value> get_value(Vm& vm, Arguments args) {
  return TRY(receiver<TokenList>(vm, args))->element->attribute_or("class", vm.string(""));
}

Result<Value> set_value(Vm& vm, Arguments args) {
  const TokenList* list = TRY(receiver<TokenList>(vm, args));
  TRY(list->element->set_attribute(vm, "class", TRY(to_string(vm, args[0]))));
  return Value::undefined();
}

class StringMap final : public AttributeView {
 public:
  using AttributeView::AttributeView;

  Result<Value> item(Vm& /*vm*/, PropertyKey key) override {
    return is_valid(key) ? element->attribute_or(attribute_for(key), Value::empty()) : Value::empty();
  }

  Result<bool> set_item(Vm& vm, PropertyKey key, Value value) override {
    if (!is_valid(key)) {
      return throw_web_error(
          vm, "SyntaxError",
          format_text("Failed to set a named property '{}' on 'DOMStringMap': '{}' is not a valid property name.", key,
                      key));
    }
    TRY(element->set_attribute(vm, attribute_for(key), TRY(to_string(vm, value))));
    return true;
  }

  Result<bool> delete_item(Vm& vm, PropertyKey key) override {
    TRY(element->set_attribute(vm, attribute_for(key), nullptr));
    return true;
  }

  Result<void> list_items(Vm& vm, KeyList& keys) override {
    for (const Attribute& attribute : element->attributes) {
      if (attribute.name.starts_with("data-")) keys.push(vm.heap, vm.key(to_camel_name(attribute.name.substr(5))));
    }
    return {};
  }

 private:
  static bool is_valid(PropertyKey key) {
    const std::string text = key_text(key);
    return to_camel_name(text) == text;
  }
  static std::string attribute_for(PropertyKey key) { return "data-" + to_dashed_name(key_text(key)); }
};

constexpr Member kTokenListMembers[] = {
    accessor("length", get_length),
    accessor("value", get_value, set_value),
    method("add", add_or_remove, 0).with(true),
    method("remove", add_or_remove, 0),
    method("contains", contains, 1),
    method("toggle", toggle, 1),
    method("replace", replace, 2),
    method("item", token_at, 1),
    method("toString", get_value, 0),
};

}  // namespace

constinit const Builtin kDomStringMap = web_interface<surface::kDomStringMap>();
constinit const Builtin kDomTokenList =
    web_interface<surface::kDomTokenList, kTokenListMembers, kListMethods, kListIterator>();

Result<Value> get_class_list(Vm& vm, Arguments args) {
  return view_of_receiver<TokenList>(vm, args, Node::View::ClassList, kDomTokenList);
}

Result<Value> set_class_list(Vm& vm, Arguments args) {
  TRY(set(vm, TRY(get_class_list(vm, args)), vm.names.value, args[0]));
  return Value::undefined();
}

Result<Value> get_dataset(Vm& vm, Arguments args) {
  return view_of_receiver<StringMap>(vm, args, Node::View::Dataset, kDomStringMap);
}

std::string to_dashed_name(std::string_view camel) {
  std::string dashed;
  for (const char c : camel)
    dashed += c >= 'A' && c <= 'Z' ? std::string{'-', static_cast<char>(c | 0x20)} : std::string{c};
  return dashed;
}

std::string to_camel_name(std::string_view dashed) {
  std::string camel;
  for (const char c : dashed) {
    if (camel.ends_with('-') && c >= 'a' && c <= 'z') {
      camel.back() = static_cast<char>(c & ~0x20);
    } else {
      camel += c;
    }
  }
  return camel;
}

}  // namespace loopscope
