// What `util.inspect` lists between an object's braces.
#include <algorithm>

#include "builtins/typed_array.h"
#include "hosts/common/inspector.h"
#include "hosts/common/named_access.h"
#include "hosts/common/printed_parts.h"
#include "hosts/common/printed_text.h"
#include "support/unicode.h"

namespace loopscope {
namespace {

void add_remainder(Outline& outline, double count) {
  if (count > 0) outline.entries.push_back("... " + count_of(count, "more item"));
}

bool needs_no_quotes(std::u16string_view key) {
  const auto is_word_unit = [](char16_t unit) { return is_ascii_letter(unit) || is_ascii_digit(unit) || unit == '_'; };
  return !key.empty() && !is_ascii_digit(key[0]) && std::ranges::all_of(key, is_word_unit);
}

// Node looks at as many elements as the list has entries, whatever those are.
Result<bool> starts_with_numbers(Vm& vm, Object* list, size_t count) {
  for (uint32_t index = 0; index < count; ++index) {
    PropertyDescriptor element;
    if (!TRY(list->get_own_property(vm, PropertyKey::from_index(index), element))) return false;
    if (!element.value.is_number() && !element.value.is_bigint()) return false;
  }
  return true;
}

}  // namespace

Result<void> Inspector::add_array_items(Subject& subject, Array* array) {
  std::vector<std::string>& entries = subject.outline.entries;
  uint32_t index = 0;
  while (index < array->length() && static_cast<double>(entries.size()) < options_.max_array_length) {
    const RootScope scope(vm.heap);
    PropertyDescriptor element;
    if (TRY(array->get_own_property(vm, PropertyKey::from_index(index), element))) {
      entries.push_back(TRY(print_property_value(array, element, subject.position.inner())));
      ++index;
    } else {
      const uint32_t next = TRY(next_present_index(vm, array, index));
      entries.push_back(styled("<" + count_of(next - index, "empty item") + ">", Style::Undefined));
      index = next;
    }
  }
  add_remainder(subject.outline, static_cast<double>(array->length()) - index);
  return {};
}

Result<void> Inspector::add_collection_items(Subject& subject) {
  const CollectionItems found = collection_items(vm, subject.object, options_.max_array_length);
  const Position inner = subject.position.inner();
  for (uint32_t index = 0; index < found.items->size();) {
    std::string entry = TRY(print(found.items->at(index++), inner));
    if (found.are_pairs) {
      const std::string value = TRY(print(found.items->at(index++), inner));
      entry = subject.object->is<Collection>()
                  ? format_text("{} => {}", entry, value)
                  : lay_out({.open = "[", .entries = {entry, value}, .is_list = true}, inner.indentation, options_);
    }
    subject.outline.entries.push_back(std::move(entry));
  }
  add_remainder(subject.outline, found.count - found.shown());
  return {};
}

Result<void> Inspector::add_binary_contents(Subject& subject) {
  Object* object = subject.object;
  std::vector<std::string>& entries = subject.outline.entries;
  const auto shown_of = [&](size_t size) {
    return static_cast<size_t>(std::clamp(options_.max_array_length, 0.0, static_cast<double>(size)));
  };
  const char* slots = "byteLength byteOffset buffer";
  if (const auto* array = object->try_as<TypedArray>()) {
    const size_t shown = shown_of(array->length());
    for (size_t index = 0; index < shown; ++index) entries.push_back(TRY(print(array->at(vm, index), {})));
    add_remainder(subject.outline, static_cast<double>(array->length() - shown));
    if (!options_.show_hidden) return {};
    slots = "BYTES_PER_ELEMENT length byteLength byteOffset buffer";
  } else if (const auto* buffer = object->try_as<ArrayBuffer>()) {
    const size_t shown = shown_of(buffer->bytes().size());
    std::string hex = bytes_to_hex(buffer->bytes().first(shown), " ");
    if (const size_t rest = buffer->bytes().size() - shown; rest > 0) hex += " ... " + count_of(rest, "more byte");
    if (buffer->is_detached()) {
      entries.push_back(styled("(detached)", Style::Special));
    } else if (ancestors_.size() < 2 || !ancestors_[ancestors_.size() - 2]->is<TypedArray>()) {
      entries.push_back(format_text("{}: <{}>", styled("[Uint8Contents]", Style::Special), hex));
    }
    slots = "byteLength";
  }
  for (const std::string& slot : split_text(slots, ' ')) {
    const std::string value = TRY(print(TRY(get_named(vm, object, slot)), subject.position.inner()));
    entries.push_back(styled("[" + slot + "]", Style::String) + ": " + value);
  }
  return {};
}

Result<void> Inspector::add_contents(Subject& subject) {
  if (!subject.has_contents) return {};
  Object* object = subject.object;
  std::vector<std::string>& entries = subject.outline.entries;
  if (auto* array = object->try_as<Array>()) return add_array_items(subject, array);
  if (object->is<ArrayBuffer>() || object->is<ArrayBufferView>()) return add_binary_contents(subject);
  if (const auto* promise = object->try_as<Promise>()) {
    const bool is_pending = promise->state() == PromiseState::Pending;
    entries.push_back(is_pending ? styled("<pending>", Style::Special)
                                 : TRY(print(promise->result(), subject.position.inner())));
    if (promise->state() == PromiseState::Rejected) {
      entries.back().insert(0, styled("<rejected>", Style::Special) + " ");
    }
  } else if (const auto* weak = object->try_as<Collection>();
             weak != nullptr && weak->is_weak() && !options_.show_hidden) {
    entries.push_back(styled("<items unknown>", Style::Special));
  } else if (object->is<Collection>() || object->is<CollectionIterator>()) {
    return add_collection_items(subject);
  }
  return {};
}

Result<std::string> Inspector::print_property_value(Object* receiver, const PropertyDescriptor& descriptor,
                                                    Position position) {
  if (!descriptor.is_accessor()) return print(descriptor.value, position);
  const bool has_setter = descriptor.setter.is_object();
  if (!descriptor.getter.is_object()) {
    return has_setter ? styled("[Setter]", Style::Special) : print_primitive(Value::undefined(), position);
  }
  const std::string label = has_setter ? "[Getter/Setter" : "[Getter";
  if (!options_.getters) return styled(label + "]", Style::Special);
  const Result<Value> result = call(vm, descriptor.getter, receiver);
  const Value value = TRY(result.threw() ? vm.catch_exception() : result);
  std::string text = TRY(print(value, position));
  if (result.threw()) {
    text = "<Inspection threw (" + text + ")>";
  } else if (value.is_object()) {
    return styled(label + "]", Style::Special) + " " + text;
  }
  return styled(label + ":", Style::Special) + " " + text + styled("]", Style::Special);
}

Result<std::string> Inspector::print_property(const Subject& subject, Object* holder, PropertyKey key) {
  const RootScope scope(vm.heap);
  Position position = subject.position.inner();
  const bool may_wrap = options_.compact == InspectOptions::kOldLayout && !subject.outline.is_list;
  if (may_wrap) ++position.indentation;

  PropertyDescriptor descriptor = PropertyDescriptor::data(Value::undefined());
  std::string value;
  if (holder->get_own_property(vm, key, descriptor).threw()) {
    TRY(vm.catch_exception());  // An export in its dead zone.
    value = styled("<uninitialized>", Style::Special);
  } else {
    value = TRY(print_property_value(subject.object, descriptor, position));
  }
  const bool wraps = may_wrap && static_cast<double>(width_of_text(value)) > options_.break_length;

  std::string name = format_text("{}", key);
  if (key.is_symbol()) {
    name = styled(printed_primitive(key.as_symbol()), Style::String);
  } else if (name == "__proto__") {
    name = "['__proto__']";
  } else if (const std::u16string text = key.to_value(vm).as_string()->to_utf16(); !needs_no_quotes(text)) {
    name = styled(quote_text(text), Style::String);
  }
  return format_text(descriptor.is_enumerable() ? "{}:{}{}" : "[{}]:{}{}", name,
                     wraps ? "\n" + std::string(position.indentation, ' ') : " ", value);
}

Result<void> Inspector::add_properties(Subject& subject) {
  Outline& outline = subject.outline;
  if (subject.host_fields != nullptr) {
    for (const PropertyKey key : *TRY(printed_keys(vm, subject.host_fields, false))) {
      outline.entries.push_back(TRY(print_property(subject, subject.host_fields, key)));
    }
  }
  for (const PropertyKey key : *subject.keys) {
    outline.entries.push_back(TRY(print_property(subject, subject.object, key)));
  }
  outline.is_numeric = outline.is_list && TRY(starts_with_numbers(vm, subject.object, outline.entries.size()));
  return {};
}

// With `showHidden`: the getters and fields of the program's own prototypes, three deep.
Result<std::vector<std::string>> Inspector::inherited_entries(const Subject& subject) {
  std::vector<std::string> entries;
  if (!options_.show_hidden || is_too_deep(subject.position)) return entries;
  Object* listed = Object::make(vm, nullptr);
  Object* prototype = vm.heap.keep(subject.object->prototype());
  for (int level = 0; level < 3 && prototype != nullptr; ++level, prototype = vm.heap.keep(prototype->prototype())) {
    PropertyDescriptor found;
    if (TRY(prototype->get_own_property(vm, vm.names.constructor, found)) && is_callable(found.value) &&
        is_builtin_class_name(name_of_function(found.value.as_object()))) {
      break;
    }
    for (const PropertyKey key : *TRY(prototype->own_keys(vm))) {
      const bool is_shadowed = TRY(has_own_property(vm, subject.object, key)) || TRY(has_own_property(vm, listed, key));
      listed->define(vm, key, Value::undefined());
      if (is_shadowed || !TRY(prototype->get_own_property(vm, key, found)) || is_callable(found.value)) continue;
      if (key != vm.names.constructor) entries.push_back(TRY(print_property(subject, prototype, key)));
    }
  }
  return entries;
}

}  // namespace loopscope
