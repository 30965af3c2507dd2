#include "hosts/common/devtools_preview.h"

#include "builtins/date.h"
#include "builtins/regexp.h"
#include "builtins/typed_array.h"
#include "hosts/common/host_object.h"
#include "hosts/common/printed_parts.h"
#include "hosts/common/printed_text.h"
#include "runtime/proxy.h"
#include "runtime/unsupported.h"
#include "support/utf.h"
#include "vm/coroutine.h"

namespace loopscope {
namespace {

constexpr size_t kMostProperties = 5;
constexpr size_t kMostElements = 100;
constexpr uint32_t kLongestString = 100;
constexpr size_t kLongestFunction = 200;

std::string shortened_string(Vm& vm, String* string) {
  const uint32_t length = string->length();
  if (length <= kLongestString) return quote_text(string->to_utf16());
  constexpr uint32_t kHalf = kLongestString / 2;
  return quote_text(string->to_utf16(kHalf) + u"…" + string->substring(vm, length - kHalf + 1, length)->to_utf16());
}

std::string function_text(Object* function) {
  std::u16string source = source_text_of(function);
  if (source.size() > kLongestFunction) source = source.substr(0, kLongestFunction) + u"…";
  std::string text = to_utf8(source);
  const auto* closure = function->try_as<Closure>();
  const bool has_own_marker = closure != nullptr && (closure->code->is_class_constructor() ||
                                                     closure->code->function_kind == ast::FunctionKind::Arrow);
  if (has_own_marker) return text;
  const std::string_view modifier = text.starts_with("async ") ? "async " : "";
  std::string_view rest = std::string_view(text).substr(modifier.size());
  if (rest.starts_with("function")) rest.remove_prefix(std::string_view("function").size());
  return format_text("{}ƒ{}{}", modifier, rest.starts_with(' ') || rest.starts_with('*') ? "" : " ", rest);
}

// "Array(3)", "Point"
std::string class_with_size(Vm& vm, Object* object) {
  if (const auto* proxy = object->try_as<Proxy>()) {
    return format_text("Proxy({})", proxy->target() != nullptr ? constructor_name_of(proxy->target()) : "Object");
  }
  if (const auto* iterator = object->try_as<CollectionIterator>()) {
    return iterator->brand == NativeIterator::Brand::Map ? "MapIterator" : "SetIterator";
  }
  if (const auto* generator = object->try_as<Generator>();
      generator != nullptr && generator->coroutine->code->name->length() > 0) {
    return generator->coroutine->code->name->to_utf8();
  }
  std::string name = constructor_name_of(object);
  const Value tag = object->peek(vm, vm.symbols.to_string_tag);
  if (tag.is_string() && (name == "Object" || name == "Iterator")) name = tag.as_string()->to_utf8();
  if (is_arguments_object(object)) return format_text("Arguments({})", object->peek(vm, vm.names.length));
  if (const auto* array = object->try_as<Array>()) return format_text("{}({})", name, array->length());
  if (const auto* array = object->try_as<TypedArray>()) return format_text("{}({})", name, array->length());
  if (const auto* buffer = object->try_as<ArrayBuffer>()) return format_text("{}({})", name, buffer->bytes().size());
  const auto* collection = object->try_as<Collection>();
  return collection != nullptr && !collection->is_weak() ? format_text("{}({})", name, collection->table.size()) : name;
}

// The text of an object that has no braces; else empty.
Result<std::string> own_description(Vm& vm, Object* object) {
  if (const auto* regexp = object->try_as<RegExp>()) return to_utf8(regexp->to_text());
  if (const auto* date = object->try_as<Date>()) return date_to_text(date->time, DateFormat::Full);
  if (!object->is<ErrorObject>()) return "";
  const Value stack = TRY(get(vm, object, vm.names.stack));
  if (!stack.is_string()) return summarize_error(object);
  const std::string text = stack.as_string()->to_utf8();
  const std::string name = constructor_name_of(object);
  const bool hides_its_class = text.starts_with("Error") && name != "Object";
  return hides_its_class ? name + text.substr(std::string_view("Error").size()) : text;
}

// The text between the braces of one preview.
class Entries {
 public:
  explicit Entries(Vm& vm) : vm(vm) {}

  Result<void> add_elements(Array* array) {
    uint32_t index = 0;
    for (size_t count = 0; index < array->length() && count < kMostElements; ++count) {
      PropertyDescriptor element;
      if (TRY(array->get_own_property(vm, PropertyKey::from_index(index), element))) {
        texts_.push_back(element.is_accessor() ? "(...)" : TRY(devtools_abbreviation(vm, element.value)));
        ++index;
      } else {
        const uint32_t next = TRY(next_present_index(vm, array, index));
        texts_.push_back(next - index == 1 ? "empty" : format_text("empty × {}", next - index));
        index = next;
      }
    }
    is_cut_ = index < array->length();
    return {};
  }

  Result<void> add_items(const CollectionItems& found) {
    for (uint32_t index = 0; index < found.items->size();) {
      texts_.push_back(TRY(devtools_abbreviation(vm, found.items->at(index++))));
      if (found.are_pairs) texts_.back() += " => " + TRY(devtools_abbreviation(vm, found.items->at(index++)));
    }
    is_cut_ = found.shown() < found.count;
    return {};
  }

  // What the object holds besides its properties.
  Result<void> add_contents(Object* object) {
    if (auto* array = object->try_as<Array>()) return add_elements(array);
    if (const CollectionItems found = collection_items(vm, object, kMostProperties); found.items != nullptr) {
      return add_items(found);
    }
    if (const auto* array = object->try_as<TypedArray>()) {
      const size_t shown = std::min(array->length(), kMostElements);
      for (size_t index = 0; index < shown; ++index) texts_.push_back(printed_primitive(array->at(vm, index)));
      is_cut_ = shown < array->length();
    } else if (const auto* boxed = object->try_as<PrimitiveObject>()) {
      texts_.push_back(TRY(devtools_abbreviation(vm, boxed->primitive())));
    } else if (const auto* generator = object->try_as<Generator>()) {
      constexpr const char* kStates[] = {"<suspended>", "<suspended>", "<running>", "<closed>"};
      texts_.emplace_back(kStates[static_cast<size_t>(generator->coroutine->state)]);
    } else if (const auto* promise = object->try_as<Promise>()) {
      const char* state = promise->state() == PromiseState::Fulfilled ? "<fulfilled>: " : "<rejected>: ";
      texts_.push_back(promise->state() == PromiseState::Pending
                           ? "<pending>"
                           : state + TRY(devtools_abbreviation(vm, promise->result())));
    }
    return {};
  }

  Result<void> add_properties(Object* object) {
    const bool is_arguments = is_arguments_object(object);
    for (const PropertyKey key : *TRY(printed_keys(vm, object, false))) {
      PropertyDescriptor property;
      if (!TRY(object->get_own_property(vm, key, property)) || property.is_accessor()) continue;
      const bool is_element = key.is_index() && is_arguments;
      if (!is_element && property_count_++ >= kMostProperties) {
        is_cut_ = true;
        break;
      }
      const std::string value = TRY(devtools_abbreviation(vm, property.value));
      const std::string name = key.is_symbol() ? printed_primitive(key.as_symbol()) : format_text("{}", key);
      texts_.push_back(is_element ? value : format_text("{}: {}", name.empty() ? "\"\"" : name, value));
    }
    return {};
  }

  std::string text() const { return join_texts(texts_, ", ") + (is_cut_ ? ", …" : ""); }

 private:
  Vm& vm;  // TRY needs this name.
  std::vector<std::string> texts_;
  size_t property_count_ = 0;
  bool is_cut_ = false;
};

}  // namespace

Result<std::string> devtools_abbreviation(Vm& vm, Value value) {
  vm.meter.spend(300);
  if (value.is_string()) return shortened_string(vm, value.as_string());
  if (!value.is_object()) return printed_primitive(value);
  Object* object = vm.heap.keep(value.as_object());
  if (object->is_callable()) return "ƒ";
  if (const std::string text = TRY(own_description(vm, object)); !text.empty()) return text.substr(0, text.find('\n'));
  const std::string name = class_with_size(vm, object);
  return name == "Object" ? "{…}" : name;
}

Result<std::string> devtools_preview(Vm& vm, Value value) {
  if (!value.is_object()) return devtools_abbreviation(vm, value);
  Object* object = value.as_object();
  if (const auto* missing = object->try_as<Unsupported>()) return vm.refuse(missing->name());
  if (object->is_callable()) return function_text(object);
  if (std::string text = TRY(own_description(vm, object)); !text.empty()) return text;
  std::string name = class_with_size(vm, object);
  if (object->is<ArrayBuffer>()) return name;
  while (const auto* proxy = object->try_as<Proxy>()) {
    if (proxy->target() == nullptr) return name + " {}";
    object = vm.heap.keep(proxy->target());
  }

  Entries entries(vm);
  if (auto* host_object = object->try_as<HostObject>()) {
    const Value form = TRY(host_object->printed_form(vm));
    if (form.is_string()) return form.as_string()->to_utf8();
    if (form.is_object()) TRY(entries.add_properties(form.as_object()));
  }
  TRY(entries.add_contents(object));
  if (!object->is<PrimitiveObject>()) TRY(entries.add_properties(object));

  if (name == "Object" || name == "Array(0)" || name == "Array(1)") name.clear();
  if (name.starts_with("Array(")) name.erase(0, std::string_view("Array").size());
  const bool is_list = object->is<Array>() || object->is<TypedArray>() || is_arguments_object(object);
  return format_text(is_list ? "{}{}[{}]" : "{}{}{{}}", name, name.empty() ? "" : " ", entries.text());
}

}  // namespace loopscope
