#include "explain/value_view.h"

#include <algorithm>
#include <cmath>
#include <cstring>

#include "builtins/collection.h"
#include "builtins/date.h"
#include "builtins/regexp.h"
#include "builtins/typed_array.h"
#include "runtime/proxy.h"
#include "runtime/runtime.h"
#include "support/calendar.h"
#include "support/utf.h"
#include "vm/arguments_object.h"
#include "vm/async_generator.h"
#include "vm/module.h"

namespace loopscope {
namespace {

constexpr uint32_t kLongestText = 200;
constexpr uint32_t kMostCounted = 10'000;
constexpr uint32_t kLongestKey = 20;
constexpr uint32_t kLongestSource = 40;
constexpr std::array kPromiseStates = {"pending", "fulfilled", "rejected"};

std::string view_of_string(const String* string) {
  constexpr std::string_view kEscaped = "\"\\\n\r\t";
  std::string text = "\"";
  for (const char byte : string->to_utf8(kLongestText)) {
    const size_t index = kEscaped.find(byte);
    if (index != std::string_view::npos) text += '\\';
    text += index != std::string_view::npos ? R"("\nrt)"[index] : byte;
  }
  text += '"';
  return string->length() <= kLongestText ? text : format_text("{}… (length {})", text, string->length());
}

std::string view_of_primitive(Value value) {
  const bool is_negative_zero = value.is_number() && value.as_number() == 0 && std::signbit(value.as_number());
  return is_negative_zero ? "-0" : preview_of(value);
}

// Whether its prototype is the program's, rather than the language's or the host's.
bool has_own_kind(const Object* object) {
  return object->prototype() != nullptr && object->prototype()->shape()->owner_name == nullptr;
}

const Coroutine* coroutine_of(Object* object) {
  if (const auto* generator = object->try_as<Generator>()) return generator->coroutine;
  const auto* generator = object->try_as<AsyncGenerator>();
  return generator != nullptr ? generator->coroutine : nullptr;
}

// Its first few properties, with no look inside them.
std::string view_of_record(Vm& vm, Object* object) {
  constexpr size_t kShown = 4;
  // A few more, as some may be hidden.
  const PropertyViews properties = properties_of(vm, object, 2 * kShown);
  std::string text;
  size_t count = 0;
  for (const PropertyView& property : properties.first) {
    if (!property.is_enumerable || ++count > kShown) continue;
    text += format_text("{}{}: ", text.empty() ? "" : ", ", abridge(to_utf16(property.key), kLongestKey));
    if (property.value.is_object()) {
      text +=
          property.value.as_object()->is_callable() ? "ƒ" : (property.value.as_object()->is<Array>() ? "[…]" : "{…}");
    } else {
      text += property.value.is_empty() ? "…" : view_of_primitive(property.value);
    }
  }
  const std::string name = constructor_name_of(object);
  if (count > kShown || properties.count > properties.first.size()) text += text.empty() ? "…" : ", …";
  return (name == "Object" ? "{" : name + " {") + text + "}";
}

std::string view_of_object(Vm& vm, Object* object) {
  if (object->is<Proxy>()) return "Proxy";
  const auto* closure = object->try_as<Closure>();
  if (closure != nullptr && closure->code->is_class_constructor()) return "class " + name_of_function(object);
  if (closure != nullptr && name_of_function(object).empty())
    return abridge(closure->code->place.source->text(closure->code->place.range), kLongestSource);
  if (const auto* regexp = object->try_as<RegExp>()) return abridge(regexp->to_text(), kLongestText);
  if (const auto* date = object->try_as<Date>()) return date_to_text(date->time, DateFormat::Iso);
  if (const Coroutine* coroutine = coroutine_of(object)) {
    constexpr std::array kStates = {"not started", "paused", "running", "done"};
    return format_text("{}Generator ({})", coroutine->code->is_async ? "Async" : "",
                       kStates[static_cast<size_t>(coroutine->state)]);
  }
  const auto with = [&](const auto& detail) { return format_text("{}({})", constructor_name_of(object), detail); };
  if (const auto* promise = object->try_as<Promise>())
    return format_text("{} ({})", constructor_name_of(object), kPromiseStates[static_cast<size_t>(promise->state())]);
  if (const auto* collection = object->try_as<Collection>()) return with(collection->table.size());
  if (const auto* array = object->try_as<TypedArray>()) return with(array->length());
  if (const auto* wrapper = object->try_as<PrimitiveObject>()) return with(view_of_primitive(wrapper->primitive()));
  const bool has_own_form = object->is_callable() || object->is<Array>() || object->is<ErrorObject>();
  return has_own_form ? preview_of(object) : view_of_record(vm, object);
}

class PropertyLister {
 public:
  PropertyLister(Vm& vm, Object* object, size_t limit) : vm_(vm), object_(object), limit_(limit) {}

  PropertyViews list() {
    if (const auto* proxy = object_->try_as<Proxy>()) {
      add_internal("Target", Value::object_or_null(proxy->target()));
      add_internal("Handler", Value::object_or_null(proxy->handler()));
      return std::move(views_);
    }
    add_state();
    add_elements();
    if (std::ranges::any_of(vm_.realms, [&](const auto& realm) { return realm->global == object_; })) {
      for (const uint32_t slot : added_globals(object_)) add_slot(slot);
    } else {
      add_slots();
    }
    if (has_own_kind(object_)) add_internal("Prototype", object_->prototype());
    return std::move(views_);
  }

 private:
  // Null past the limit, where properties are only counted.
  PropertyView* add() { return views_.count++ < limit_ ? &views_.first.emplace_back() : nullptr; }

  void add_internal(const char* name, Value value) {
    if (PropertyView* view = add())
      *view = {.key = format_text("[[{}]]", name), .kind = "internal", .value = value, .is_enumerable = false};
  }

  void add_state() {
    if (const auto* promise = object_->try_as<Promise>();
        promise != nullptr && promise->state() != PromiseState::Pending)
      add_internal("PromiseResult", promise->result());
    if (const auto* reference = object_->try_as<WeakRef>()) add_internal("Target", reference->target);
    if (const auto* bound = object_->try_as<BoundFunction>()) {
      add_internal("BoundTargetFunction", bound->target);
      add_internal("BoundThis", bound->bound_this);
    }
    if (const auto* collection = object_->try_as<Collection>()) add_entries(*collection);
    if (const auto* array = object_->try_as<TypedArray>()) add_typed_elements(*array);
  }

  void add_entries(const Collection& collection) {
    const RootScope scope(vm_.heap);
    OrderedTable::Cursor cursor = collection.table.begin(vm_);
    for (const OrderedTable::Entry* entry = nullptr;
         views_.first.size() < limit_ && (entry = cursor.next()) != nullptr;) {
      views_.first.push_back(collection.is_map()
                                 ? PropertyView{view_of(vm_, entry->key), "entry", entry->value, entry->key}
                                 : PropertyView{format_text("{}", views_.first.size()), "entry", entry->key});
    }
    views_.count += collection.table.size();
  }

  void add_typed_elements(const TypedArray& array) {
    for (size_t index = 0; index < std::min(array.length(), limit_); ++index) {
      PropertyView& view = views_.first.emplace_back(PropertyView{format_text("{}", index)});
      if (!holds_bigints(array.type)) {
        view.value = array.at(vm_, index);
        continue;
      }
      // Reading one as a value would allocate.
      uint64_t bits = 0;
      std::memcpy(&bits, array.bytes().data() + (index * sizeof bits), sizeof bits);
      view.type = "bigint";
      view.text = (array.type == ElementType::BigInt64 ? BigInteger(static_cast<int64_t>(bits))
                                                       : BigInteger::from_unsigned(bits))
                      .to_text() +
                  "n";
    }
    views_.count += array.length();
  }

  void add_elements() {
    const auto* arguments = object_->try_as<ArgumentsObject>();
    const std::span<const Value> elements = object_->elements();
    for (uint32_t index = 0; index < elements.size(); ++index) {
      // Counting the holes of a long array at each step would take too long, so those past the limit count too.
      if (views_.count >= limit_ && elements.size() - index > kMostCounted) {
        views_.count += elements.size() - index;
        return;
      }
      const Value value =
          elements[index].is_empty() && arguments != nullptr ? arguments->mapped(index) : elements[index];
      PropertyView* view = value.is_empty() ? nullptr : add();
      if (view != nullptr) *view = {.key = format_text("{}", index), .value = value};
    }
  }

  void add_slots() {
    const uint32_t count = object_->shape()->count();
    uint32_t slot = 0;
    for (; slot < count && (views_.count < limit_ || count - slot <= kMostCounted); ++slot) add_slot(slot);
    views_.count += count - slot;
  }

  void add_slot(uint32_t slot) {
    const ShapeEntry& entry = object_->shape()->entries()[slot];
    Value value = object_->slots()[slot];
    if (entry.is_deleted() || is_hidden(entry.key)) return;
    if ((entry.attributes & kAccessorSlot) != 0) return add_accessor(entry, value);
    if (value.is_internal() && is_module_namespace(object_)) value = value.as<Box>()->value;
    const bool is_unmade = value.is_lazy();
    if (value.is_internal() || (is_unmade && value.as_lazy()->kind != Member::Kind::Method)) return;
    // Whether these have been made yet is no concern of the program's.
    if (object_->is_callable() && entry.key != vm_.names.prototype && (entry.attributes & kLazySlot) != 0) return;
    if (value.is_empty()) return;
    PropertyView* view = add();
    if (view == nullptr) return;
    *view = {.key = key_text(entry.key), .value = is_unmade ? Value::empty() : value, .type = "function"};
    view->is_enumerable = (entry.attributes & kEnumerable) != 0 || entry.key.is_private();
    if (is_unmade) view->text = format_text("function {}()", view->key);
  }

  void add_accessor(const ShapeEntry& entry, Value value) {
    if (value.is_lazy()) return;
    const auto* accessor = value.as<Accessor>();
    PropertyView* view = add();
    if (view == nullptr) return;
    *view = {.key = key_text(entry.key), .kind = "accessor", .type = "function", .text = "(getter and setter)"};
    view->is_enumerable = (entry.attributes & kEnumerable) != 0;
    if (accessor->getter == nullptr) view->text = "(setter)";
    if (accessor->setter == nullptr) view->text = "(getter)";
  }

  // Hosts keep their own state under private names.
  static bool is_hidden(PropertyKey key) {
    if (!key.is_private()) return false;
    const String* name = key.as_symbol()->description();
    return name == nullptr || name->to_utf8(1) != "#";
  }

  static std::string key_text(PropertyKey key) {
    if (key.is_private()) return key.as_symbol()->description()->to_utf8(kLongestText);
    return key.is_string() ? key.as_string()->to_utf8(kLongestText) : format_text("{}", key);
  }

  Vm& vm_;
  Object* object_;
  size_t limit_;
  PropertyViews views_;
};

}  // namespace

const char* type_name_of(Value value) {
  if (value.is_object()) return value.as_object()->is_callable() ? "function" : "object";
  if (value.is_string()) return "string";
  if (value.is_number()) return "number";
  if (value.is_bigint()) return "bigint";
  if (value.is_symbol()) return "symbol";
  if (value.is_boolean()) return "boolean";
  return value.is_null() ? "null" : "undefined";
}

std::string view_of(Vm& vm, Value value) {
  if (value.is_object()) return view_of_object(vm, value.as_object());
  return value.is_string() ? view_of_string(value.as_string()) : view_of_primitive(value);
}

PropertyViews properties_of(Vm& vm, Object* object, size_t limit) { return PropertyLister(vm, object, limit).list(); }

// The host's names come first, and end with some that are never made. A declaration may take one over.
std::vector<uint32_t> added_globals(const Object* global) {
  const std::span<const ShapeEntry> entries = global->shape()->entries();
  size_t first_added = entries.size();
  while (first_added > 0 && !global->slots()[first_added - 1].is_lazy()) --first_added;
  std::vector<uint32_t> slots;
  for (uint32_t slot = 0; slot < entries.size(); ++slot) {
    const Attributes attributes = entries[slot].attributes & ~kLazySlot;
    const Value value = global->slots()[slot];
    const bool is_declared = attributes == (kWritable | kEnumerable);
    if (entries[slot].key.is_string() && !value.is_lazy() && !value.is_internal() &&
        (is_declared || (slot >= first_added && attributes == kDefaultAttributes))) {
      slots.push_back(slot);
    }
  }
  return slots;
}

}  // namespace loopscope
