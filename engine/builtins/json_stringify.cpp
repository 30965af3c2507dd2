// https://tc39.es/ecma262/#sec-json.stringify
#include <algorithm>
#include <cmath>
#include <vector>

#include "builtins/json.h"
#include "builtins/string_methods.h"
#include "support/number_text.h"
#include "support/unicode.h"
#include "support/utf.h"

namespace loopscope {
namespace {

// A Number, String, Boolean or BigInt object as its primitive; anything else as it is.
Result<Value> unwrap_primitive(Vm& vm, Value value) {
  const PrimitiveObject* wrapper = value.try_as<PrimitiveObject>();
  if (wrapper == nullptr || wrapper->primitive().is_symbol()) return value;
  if (wrapper->primitive().is_number()) return Value::number(TRY(to_number(vm, value)));
  if (wrapper->primitive().is_string()) return to_string(vm, value);
  return wrapper->primitive();
}

bool has_json_form(Value value) { return !value.is_undefined() && !value.is_symbol() && !is_callable(value); }

class Stringifier {
 public:
  explicit Stringifier(Vm& vm) : vm(vm), out_(vm) {}

  Result<Value> stringify(Value value, Value replacer, Value space) {
    Object* root = nullptr;
    if (is_callable(replacer)) {
      replacer_ = replacer;
      root = Object::make(vm);
      root->define(vm, vm.names.empty, value);
    } else if (TRY(is_array(vm, replacer))) {
      TRY(read_allowed_keys(replacer.as_object()));
    }
    read_gap(TRY(unwrap_primitive(vm, space)));
    value = TRY(prepare(root, vm.names.empty, value));
    if (!has_json_form(value)) return Value::undefined();
    TRY(write(vm.names.empty, value));
    return out_.build();
  }

 private:
  // A container that is being written, and the key that led to it.
  struct Open {
    Object* object;
    PropertyKey key;
  };

  Result<void> read_allowed_keys(Object* list) {
    allowed_keys_ = vm.make<KeyList>();
    Object* seen = Object::make(vm, nullptr);
    const uint64_t count = TRY(length_of_array_like(vm, list));
    for (uint64_t index = 0; index < count; ++index) {
      const RootScope scope(vm.heap);
      TRY(vm.spend(50));
      const Value item = TRY(get_index(vm, list, index));
      const PrimitiveObject* wrapper = item.try_as<PrimitiveObject>();
      const Value primitive = wrapper != nullptr ? wrapper->primitive() : item;
      if (!primitive.is_string() && !primitive.is_number()) continue;
      const PropertyKey key = vm.key(TRY(to_string(vm, item)));
      if (seen->peek(vm, key).is_undefined()) allowed_keys_->push(vm.heap, key);
      seen->define(vm, key, Value::null());
    }
    return {};
  }

  void read_gap(Value space) {
    constexpr int kLongestGap = 10;
    if (space.is_string()) gap_ = space.as_string()->to_utf16(kLongestGap);
    if (space.is_number() && space.as_number() >= 1) {
      gap_.assign(static_cast<size_t>(std::min<double>(space.as_number(), kLongestGap)), u' ');
    }
  }

  // What is to be written for a property, once `toJSON` and the replacer have had their say.
  Result<Value> prepare(Object* holder, PropertyKey key, Value value) {
    if (value.is_object() || value.is_bigint()) {
      const Value to_json = TRY(get(vm, value, vm.names.to_json));
      if (is_callable(to_json)) value = TRY(call(vm, to_json, value, {key.to_value(vm)}));
    }
    if (!replacer_.is_undefined()) value = TRY(call(vm, replacer_, holder, {key.to_value(vm), value}));
    return value.is_object() ? unwrap_primitive(vm, value) : value;
  }

  Result<void> write(PropertyKey key, Value value) {
    if (value.is_string()) {
      write_quoted(value.as_string()->view(vm));
    } else if (value.is_number() && std::isfinite(value.as_number())) {
      out_.append_ascii(number_to_text(value.as_number()));
    } else if (value.is_boolean()) {
      out_.append_ascii(value.as_boolean() ? "true" : "false");
    } else if (value.is_bigint()) {
      return vm.throw_type_error("Do not know how to serialize a BigInt");
    } else if (const RawJson* raw = value.try_as<RawJson>()) {
      out_.append(raw->text);
    } else if (value.is_object() && has_json_form(value)) {
      return write_container({value.as_object(), key});
    } else {
      out_.append_ascii("null");
    }
    return {};
  }

  Result<void> write_container(Open open) {
    const RecursionGuard guard(vm);
    TRY(guard.check());
    const bool is_list = TRY(is_array(vm, open.object));
    const auto earlier = std::ranges::find(open_, open.object, &Open::object);
    if (earlier != open_.end()) return throw_cycle({earlier, open_.end()}, open.key);
    open_.push_back(open);
    out_.append(is_list ? u'[' : u'{');
    const bool has_members = TRY(write_members(open.object, is_list));
    open_.pop_back();
    if (has_members) break_line();
    out_.append(is_list ? u']' : u'}');
    return {};
  }

  // Says whether it wrote any.
  Result<bool> write_members(Object* object, bool is_list) {
    const KeyList* keys = is_list || allowed_keys_ != nullptr ? allowed_keys_ : TRY(enumerable_own_keys(vm, object));
    const uint64_t count = is_list ? TRY(length_of_array_like(vm, object)) : keys->size();
    bool has_members = false;
    for (uint64_t index = 0; index < count; ++index) {
      const RootScope scope(vm.heap);
      const PropertyKey key = is_list ? vm.index_key(index) : keys->at(static_cast<uint32_t>(index));
      const Value value = TRY(prepare(object, key, TRY(is_list ? get_index(vm, object, index) : get(vm, object, key))));
      if (!is_list && !has_json_form(value)) continue;
      if (has_members) out_.append(u',');
      has_members = true;
      break_line();
      if (!is_list) write_key(key);
      TRY(write(key, value));
      TRY(vm.spend(20 + out_.length() - paid_length_));
      paid_length_ = out_.length();
    }
    return has_members;
  }

  void write_key(PropertyKey key) {
    write_quoted(key.to_value(vm).as_string()->view(vm));
    out_.append(u':');
    if (!gap_.empty()) out_.append(u' ');
  }

  void break_line() {
    if (gap_.empty()) return;
    out_.append(u'\n');
    for (size_t depth = 0; depth < open_.size(); ++depth) out_.append(std::u16string_view(gap_));
  }

  // https://tc39.es/ecma262/#sec-quotejsonstring
  void write_quoted(const StringView& text) {
    out_.append(u'"');
    uint32_t plain_from = 0;
    for (uint32_t index = 0; index < text.length(); ++index) {
      const char16_t unit = text[index];
      if (unit >= ' ' && unit != '"' && unit != '\\' && !is_surrogate(unit)) continue;
      if (code_point_at(text, index) > 0xFFFF) {
        ++index;
        continue;
      }
      out_.append(text.slice(plain_from, index));
      write_escape(unit);
      plain_from = index + 1;
    }
    out_.append(text.slice(plain_from, text.length()));
    out_.append(u'"');
  }

  void write_escape(char16_t unit) {
    out_.append(u'\\');
    const size_t index = std::u16string_view(u"\"\\\b\f\n\r\t").find(unit);
    if (index != std::u16string_view::npos) return out_.append(u"\"\\bfnrt"[index]);
    out_.append(u'u');
    for (int shift = 12; shift >= 0; shift -= 4)
      out_.append(static_cast<char16_t>(digit_character((unit >> shift) % 16)));
  }

  static std::string describe_step(Object* holder, PropertyKey key) {
    if (key.is_index() && holder->is<Array>()) return format_text("index {}", key);
    return key.is_string() && key.as_string()->length() == 0 ? "<anonymous>" : format_text("property '{}'", key);
  }

  // V8 shows the first three objects of the cycle and the last.
  Thrown throw_cycle(std::span<const Open> cycle, PropertyKey closing_key) {
    std::string path;
    for (size_t index = 0; index < cycle.size(); ++index) {
      if (index > 2 && index + 1 < cycle.size()) {
        if (index == 3) path += "\n    |     ...";
        continue;
      }
      path += index == 0 ? "\n    --> starting at"
                         : format_text("\n    |     {} ->", describe_step(cycle[index - 1].object, cycle[index].key));
      path += format_text(" object with constructor '{}'", constructor_name_of(cycle[index].object));
    }
    return vm.throw_type_error("Converting circular structure to JSON{}\n    --- {} closes the circle", path,
                               describe_step(cycle.back().object, closing_key));
  }

  Vm& vm;  // Named for TRY.
  StringBuilder out_;
  size_t paid_length_ = 0;
  Value replacer_;
  KeyList* allowed_keys_ = nullptr;
  std::u16string gap_;
  std::vector<Open> open_;
};

}  // namespace

Result<Value> json_stringify(Vm& vm, Value value, Value replacer, Value space) {
  constexpr uint64_t kSetUpWork = 150;
  vm.meter.spend(kSetUpWork);
  return Stringifier(vm).stringify(vm.heap.keep(value), replacer, space);
}

}  // namespace loopscope
