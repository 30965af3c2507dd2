#include "hosts/common/printed_parts.h"

#include <cmath>

#include "builtins/typed_array.h"

namespace loopscope {
namespace {

KeyList* named_keys(Vm& vm, Object* object) {
  auto* keys = vm.make<KeyList>();
  for (const bool wants_symbols : {false, true}) {
    for (const ShapeEntry& entry : object->shape()->entries()) {
      const PropertyKey key = entry.key;
      if (wants_symbols ? key.is_symbol() && !key.is_private() : key.is_string()) keys->push(vm.heap, key);
    }
  }
  return keys;
}

}  // namespace

Result<KeyList*> printed_keys(Vm& vm, Object* object, bool includes_hidden) {
  const bool is_list = object->is<Array>() || object->is<TypedArray>();
  KeyList* keys = is_list ? named_keys(vm, object) : TRY(object->own_keys(vm));
  TRY(vm.spend(keys->size() + object->shape()->count()));
  if (includes_hidden) return keys;
  auto* shown = vm.make<KeyList>();
  for (const PropertyKey key : *keys) {
    PropertyDescriptor descriptor;
    if (TRY(object->get_own_property(vm, key, descriptor)) && descriptor.is_enumerable()) shown->push(vm.heap, key);
  }
  return shown;
}

Result<uint32_t> next_present_index(Vm& vm, Array* array, uint32_t start) {
  const std::span<const Value> elements = array->elements();
  uint32_t next = start;
  while (next < elements.size() && elements[next].is_empty()) ++next;
  const uint32_t holes = next - start;
  if (next >= elements.size()) next = array->length();
  if (next > start && array->has_sparse_elements()) {
    for (const ShapeEntry& entry : array->shape()->entries()) {
      if (entry.key.is_index() && entry.key.as_index() >= start) next = std::min(next, entry.key.as_index());
    }
  }
  TRY(vm.spend(holes + array->shape()->count()));
  return next;
}

CollectionItems collection_items(Vm& vm, Object* object, double limit) {
  auto* collection = object->try_as<Collection>();
  auto* iterator = object->try_as<CollectionIterator>();
  if (collection == nullptr && iterator == nullptr) return {};
  OrderedTable::Cursor cursor = iterator != nullptr ? iterator->cursor : collection->table.begin(vm);
  const bool is_map = iterator != nullptr ? iterator->brand == NativeIterator::Brand::Map : collection->is_map();
  IterationKind kind = is_map ? IterationKind::Entries : IterationKind::Keys;
  if (iterator != nullptr) kind = iterator->iteration_kind;

  CollectionItems found{.items = vm.make<ValueList>(), .are_pairs = kind == IterationKind::Entries};
  while (const auto* entry = cursor.next()) {
    if (found.count++ >= limit) {
      if (iterator != nullptr) continue;
      found.count = collection->table.size();
      break;
    }
    if (kind != IterationKind::Values) found.items->push(vm.heap, entry->key);
    if (kind != IterationKind::Keys) found.items->push(vm.heap, is_map ? entry->value : entry->key);
  }
  return found;
}

std::string printed_primitive(Value value) {
  if (value.is_number() && value.as_number() == 0 && std::signbit(value.as_number())) return "-0";
  return format_text(value.is_bigint() ? "{}n" : "{}", value);
}

bool is_arguments_object(const Object* object) { return std::string_view(object->builtin_tag()) == "Arguments"; }

bool inherits_from(Vm& vm, const Object* object, const Builtin& builtin) {
  const Object* wanted = vm.prototype_of(builtin);
  for (object = object->prototype(); object != nullptr; object = object->prototype()) {
    if (object == wanted) return true;
  }
  return false;
}

}  // namespace loopscope
