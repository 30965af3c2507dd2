#include "runtime/description.h"

#include "runtime/proxy.h"
#include "runtime/runtime.h"
#include "support/unicode.h"
#include "support/utf.h"

namespace loopscope {
namespace {

constexpr uint32_t kPreviewLength = 40;

// Tracing describes values, and may not count as work, so it must not take long.
constexpr int kDeepestLook = 100;

struct Found {
  Object* holder = nullptr;
  Value value;
};

// By text, as interning the key would change the heap.
Found find_data_property(Object* object, std::string_view key) {
  for (int depth = 0; object != nullptr && depth < kDeepestLook; object = object->prototype(), ++depth) {
    const std::span<const ShapeEntry> entries = object->shape()->entries();
    for (size_t slot = 0; slot < entries.size(); ++slot) {
      if (!entries[slot].key.is_string() || !entries[slot].key.as_string()->equals(key)) continue;
      return {object, (entries[slot].attributes & kAccessorSlot) != 0 ? Value::undefined() : object->slots()[slot]};
    }
  }
  return {};
}

std::string text_property(Object* object, std::string_view key) {
  const auto [holder, value] = find_data_property(object, key);
  if (value.is_lazy() && value.as_lazy()->kind == Member::Kind::Text) {
    return value.as_lazy()->text != nullptr ? value.as_lazy()->text : holder->shape()->owner_name;
  }
  return value.is_string() ? value.as_string()->to_utf8() : "";
}

std::string abridged_function_text(Object* function) {
  constexpr size_t kLongest = 128;
  constexpr size_t kKept = 111;
  const std::u16string text = source_text_of(function);
  if (text.size() <= kLongest) return to_utf8(text);
  return to_utf8(text.substr(0, kKept) + u"...<omitted>..." + text.substr(text.size() - 2));
}

// The first few items of an array or an object, with no look inside them.
class ItemList {
 public:
  bool is_full() const { return is_full_; }
  void add(std::string_view key, Value value) {
    if (!text_.empty()) text_ += ", ";
    is_full_ = text_.size() >= kPreviewLength;
    if (is_full_) {
      text_ += "…";
      return;
    }
    text_ += key;
    if (value.is_object()) {
      text_ += value.as_object()->is<Array>() ? "[…]" : "{…}";
    } else {
      text_ += value.is_empty() ? "empty" : preview_of(value);
    }
  }
  const std::string& text() const { return text_; }

 private:
  std::string text_;
  bool is_full_ = false;
};

std::string preview_of_array(const Array* array) {
  if (array->has_sparse_elements() || array->elements().size() != array->length())
    return format_text("Array({})", array->length());
  ItemList items;
  for (size_t index = 0; index < array->length() && !items.is_full(); ++index) items.add("", array->elements()[index]);
  return "[" + items.text() + "]";
}

// Only for plain data: the state of any other object is not in its properties.
std::string preview_of_record(const Object* object) {
  if (object->shape()->is_unique() || !object->elements().empty() || object->is_exotic()) return "{…}";
  ItemList items;
  for (uint32_t slot = 0; slot < object->shape()->count() && !items.is_full(); ++slot) {
    const ShapeEntry& entry = object->shape()->entries()[slot];
    if (entry.attributes != kDefaultAttributes) return "{…}";
    items.add(format_text("{}: ", entry.key), object->slots()[slot]);
  }
  return "{" + items.text() + "}";
}

std::string preview_of_object(Object* object) {
  if (const auto* array = object->try_as<Array>()) return preview_of_array(array);
  if (object->is<ErrorObject>()) return abridge(to_utf16(summarize_error(object)), size_t{2} * kPreviewLength);
  if (object->is<Promise>()) return "Promise";
  if (object->is_callable()) return format_text("function {}()", name_of_function(object));
  const std::string name = constructor_name_of(object);
  if (name != "Object") return name + " {…}";
  return object->prototype() != nullptr && object->prototype()->prototype() == nullptr ? preview_of_record(object)
                                                                                       : "{…}";
}

}  // namespace

void append_text(std::string& out, Object* object) {
  if (object->is<Proxy>() && static_cast<Proxy*>(object)->target() == nullptr) {
    out += "null";
    return;
  }
  while (object->is<Proxy>() && static_cast<Proxy*>(object)->target() != nullptr) {
    object = static_cast<Proxy*>(object)->target();
  }
  if (object->is_callable()) {
    out += abridged_function_text(object);
  } else if (object->is<ErrorObject>()) {
    out += summarize_error(object);
  } else if (const Object* holder = find_data_property(object, "toString").holder;
             holder != nullptr && holder != object && holder->prototype() == nullptr) {
    out += format_text("#<{}>", constructor_name_of(object));
  } else {
    out += format_text("[object {}]", object->builtin_tag());
  }
}

void append_text(std::string& out, Value value) {
  if (value.is_object()) {
    append_text(out, value.as_object());
  } else if (value.is_string()) {
    append_text(out, value.as_string());
  } else if (value.is_number()) {
    append_number(out, value.as_number());
  } else if (value.is_bigint()) {
    out += value.as_bigint()->value().to_text();
  } else if (value.is_symbol()) {
    append_text(out, PropertyKey(value.as_symbol()));
  } else if (value.is_boolean()) {
    out += value.as_boolean() ? "true" : "false";
  } else {
    out += value.is_null() ? "null" : "undefined";
  }
}

std::string preview_of(Value value) {
  if (value.is_object()) return preview_of_object(value.as_object());
  if (value.is_string())
    return format_text("\"{}\"", abridge(value.as_string()->to_utf16(kPreviewLength + 1), kPreviewLength));
  if (!value.is_bigint()) return format_text("{}", value);
  return value.as_bigint()->value().bit_length() > size_t{3} * kPreviewLength ? "BigInt" : format_text("{}n", value);
}

std::string constructor_name_of(Object* object) {
  const Value constructor = find_data_property(object->prototype(), "constructor").value;
  const std::string name = is_callable(constructor) ? name_of_function(constructor.as_object()) : "";
  return name.empty() ? "Object" : name;
}

std::string name_of_function(Object* function) {
  const Found name = find_data_property(function, "name");
  if (name.holder != function || !name.value.is_lazy()) return text_property(function, "name");
  if (const auto* closure = function->try_as<Closure>()) return closure->code->name->to_utf8();
  const auto* native = function->try_as<NativeFunction>();
  return native != nullptr ? native->name : "";
}

std::string qualified_name_of(const NativeFunction* function) {
  std::string name = function->name;
  if (name.starts_with("@@")) name = format_text("[Symbol.{}]", function->name + 2);
  if (function->owner_name == nullptr || std::string_view(function->owner_name).ends_with("GlobalScope")) return name;
  return format_text(name.empty() || name[0] == '[' ? "{}{}" : "{}.{}", function->owner_name, name);
}

std::string summarize_error(Object* error) {
  std::string name = text_property(error, "name");
  const std::string message = text_property(error, "message");
  if (name.empty() && find_data_property(error, "name").value.is_undefined()) name = constructor_name_of(error);
  return name + (name.empty() || message.empty() ? "" : ": ") + message;
}

std::string abridge(std::u16string_view text, size_t length) {
  std::u16string line;
  bool is_indentation = false;
  for (const char16_t unit : text) {
    if (line.size() >= length && !is_trail_surrogate(unit)) return to_utf8(trim_end(line)) + "…";
    if (is_line_terminator(unit) && !is_indentation) line += u' ';
    is_indentation = is_line_terminator(unit) || (is_indentation && is_white_space(unit));
    if (!is_indentation) line += unit;
  }
  return to_utf8(line);
}

}  // namespace loopscope
