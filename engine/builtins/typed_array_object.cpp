// How a typed array keeps and shows its elements.
#include <algorithm>
#include <cstring>

#include "builtins/typed_array.h"
#include "runtime/runtime.h"
#include "support/number_text.h"

namespace loopscope {
namespace {

constexpr uint64_t kNoElement = UINT64_MAX;

// https://tc39.es/ecma262/#sec-canonicalnumericindexstring. A name such as "-1" or "1.5" stands for an element too,
// though for one that is never there.
std::optional<uint64_t> element_index(PropertyKey key) {
  if (key.is_index()) return key.as_index();
  if (!key.is_string() || key.as_string()->length() == 0) return std::nullopt;
  const String* name = key.as_string();
  const char16_t first = name->flat_view()[0];
  if (first > u'9' && first != u'I' && first != u'N') return std::nullopt;
  if (name->equals("-0") || name->equals(number_to_text(text_to_number(name->to_utf16())))) return kNoElement;
  return std::nullopt;
}

}  // namespace

Result<TypedArray*> TypedArray::make(Vm& vm, ElementType type, double length, Shape* shape) {
  vm.heap.keep(shape);
  ArrayBuffer* buffer = TRY(ArrayBuffer::make(vm, length * element_size(type)));
  if (shape == nullptr) shape = vm.shape_of(typed_array_builtin(type));
  return vm.make<TypedArray>(vm, shape, type, buffer, 0, buffer->bytes().size());
}

TypedArray::TypedArray(Vm& vm, Shape* shape, ElementType type, ArrayBuffer* buffer, size_t byte_offset,
                       std::optional<size_t> fixed_byte_length)
    : Extends(shape, buffer, byte_offset, fixed_byte_length), type(type) {
  become_exotic(vm, Exotic::Indices);
}

Value TypedArray::at(Vm& vm, uint64_t index) const {
  const uint8_t* element = address_of(index);
  return element != nullptr ? load_element(vm, type, element) : Value::undefined();
}

Result<void> TypedArray::put(Vm& vm, uint64_t index, Value value) const {
  if (!value.is_number() || holds_bigints(type)) value = TRY(to_element(vm, type, value));
  if (uint8_t* element = address_of(index)) store_element(type, element, value);
  return {};
}

void TypedArray::reverse() const {
  visit_bits([count = length()](auto* elements) { std::reverse(elements, elements + count); });
}

int64_t TypedArray::find_number(Vm& vm, Value number, int64_t index, int64_t count, int step) const {
  uint64_t bits = 0;
  auto* bytes = reinterpret_cast<uint8_t*>(&bits);
  store_element(type, bytes, number);
  if (load_element(vm, type, bytes).as_number() != number.as_number()) return -1;
  return visit_bits([&](const auto* elements) -> int64_t {
    for (const int64_t end = index + (count * step); index != end; index += step) {
      if (elements[index] == bits) return index;
    }
    return -1;
  });
}

Result<bool> TypedArray::prevent_extensions(Vm& vm) {
  return buffer->max_byte_length ? false : Object::prevent_extensions(vm);
}

Result<bool> TypedArray::get_own_property(Vm& vm, PropertyKey key, PropertyDescriptor& descriptor) {
  if (!key.is_index()) return Object::get_own_property(vm, key, descriptor);
  if (key.as_index() >= length()) return false;
  descriptor = PropertyDescriptor::data(at(vm, key.as_index()));
  return true;
}

Result<bool> TypedArray::define_own_property(Vm& vm, PropertyKey key, const PropertyDescriptor& descriptor) {
  const std::optional<uint64_t> index = element_index(key);
  if (!index) return Object::define_own_property(vm, key, descriptor);
  if (*index >= length() || descriptor.is_accessor() || descriptor.configurable == false ||
      descriptor.enumerable == false || descriptor.writable == false) {
    return false;
  }
  if (!descriptor.value.is_empty()) TRY(put(vm, *index, descriptor.value));
  return true;
}

Result<bool> TypedArray::has_property(Vm& vm, PropertyKey key) {
  const std::optional<uint64_t> index = element_index(key);
  return index ? *index < length() : Object::has_property(vm, key);
}

Result<Value> TypedArray::get(Vm& vm, PropertyKey key, Value receiver) {
  if (key.is_index()) return at(vm, key.as_index());
  return element_index(key) ? Value::undefined() : Object::get(vm, key, receiver);
}

Result<bool> TypedArray::set(Vm& vm, PropertyKey key, Value value, Value receiver) {
  const std::optional<uint64_t> index = key.is_index() ? key.as_index() : element_index(key);
  if (index && receiver == Value(this)) {
    TRY(put(vm, *index, value));
    return true;
  }
  return index && *index >= length() ? true : Object::set(vm, key, value, receiver);
}

Result<bool> TypedArray::delete_property(Vm& vm, PropertyKey key) {
  return key.is_index() ? key.as_index() >= length() : Object::delete_property(vm, key);
}

Result<KeyList*> TypedArray::own_keys(Vm& vm) {
  const KeyList* names = TRY(Object::own_keys(vm));
  const auto count = static_cast<uint32_t>(length());
  TRY(vm.reserve_memory(static_cast<double>(count) * sizeof(PropertyKey)));
  TRY(vm.spend(count));
  auto* keys = vm.make<KeyList>();
  keys->reserve(vm.heap, count + names->size());
  for (uint32_t index = 0; index < count; ++index) keys->push(vm.heap, PropertyKey::from_index(index));
  for (const PropertyKey name : *names) keys->push(vm.heap, name);
  return keys;
}

Result<void> copy_typed_elements(Vm& vm, const TypedArray* source, uint64_t from, uint64_t count,
                                 const TypedArray* target, uint64_t to) {
  if (holds_bigints(source->type) != holds_bigints(target->type)) {
    return vm.throw_type_error("Cannot mix BigInt and other types, use explicit conversions");
  }
  if (count == 0) return {};
  const uint32_t size = element_size(source->type);
  std::span<const uint8_t> bytes = source->bytes().subspan(from * size, count * size);
  if (source->type == target->type) {
    std::memmove(&target->bytes()[to * size], bytes.data(), bytes.size());
    return vm.spend(bytes.size() / 8);
  }
  if (source->buffer == target->buffer) bytes = TRY(ArrayBuffer::copy_of(vm, bytes))->bytes();
  for (uint64_t index = 0; index < count; ++index) {
    const RootScope scope(vm.heap);
    TRY(vm.spend(5));
    TRY(target->put(vm, to + index, load_element(vm, source->type, &bytes[index * size])));
  }
  return {};
}

}  // namespace loopscope
