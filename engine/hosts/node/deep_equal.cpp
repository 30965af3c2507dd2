#include "hosts/node/deep_equal.h"

#include "builtins/date.h"
#include "builtins/regexp.h"
#include "hosts/common/host_object.h"
#include "hosts/common/printed_parts.h"
#include "hosts/node/buffer.h"

namespace loopscope {
namespace {

class Comparison {
 public:
  Comparison(Vm& vm, bool is_strict) : vm(vm), is_strict_(is_strict) {}

  Result<bool> equal(Value left, Value right) {
    if (same_value(vm, left, right)) return true;
    if (!left.is_object() || !right.is_object() || is_callable(left) || is_callable(right)) {
      return is_strict_ || left.is_object() || right.is_object() ? false : is_loosely_equal(vm, left, right);
    }
    const std::pair pair(left.as_object(), right.as_object());
    if (std::ranges::find(open_pairs_, pair) != open_pairs_.end()) return true;
    const RootScope scope(vm.heap);
    const RecursionGuard guard(vm, 3);
    TRY(guard.check());
    TRY(vm.spend(400 + open_pairs_.size()));
    open_pairs_.push_back(pair);
    const bool is_equal = TRY(equal_objects(vm.heap.keep(pair.first), vm.heap.keep(pair.second)));
    open_pairs_.pop_back();
    return is_equal;
  }

 private:
  Result<bool> equal_objects(Object* left, Object* right) {
    if (is_strict_ && TRY(left->get_prototype_of(vm)) != TRY(right->get_prototype_of(vm))) return false;
    const bool is_list = TRY(is_array(vm, left));
    if (is_list != TRY(is_array(vm, right))) return false;
    if (is_list ? !TRY(equal_at(left, right, vm.names.length))
                : left->builtin_tag() != std::string_view(right->builtin_tag())) {
      return false;
    }
    return TRY(equal_at(left, right, vm.symbols.to_string_tag)) && TRY(equal_contents(left, right)) &&
           TRY(equal_properties(left, right));
  }

  Result<bool> equal_at(Object* left, Object* right, PropertyKey key) {
    const RootScope scope(vm.heap);
    return equal(TRY(get(vm, left, key)), TRY(get(vm, right, key)));
  }

  // What the two hold besides their properties.
  Result<bool> equal_contents(Object* left, Object* right) {
    if (const auto* date = left->try_as<Date>()) {
      return right->is<Date>() && same_value(vm, Value::number(date->time), Value::number(right->try_as<Date>()->time));
    }
    if (const auto* regexp = left->try_as<RegExp>()) {
      if (!right->is<RegExp>() || regexp->to_text() != right->try_as<RegExp>()->to_text()) return false;
      return equal_at(left, right, vm.names.last_index);
    }
    if (const auto* boxed = left->try_as<PrimitiveObject>()) {
      return right->is<PrimitiveObject>() &&
             same_value(vm, boxed->primitive(), right->try_as<PrimitiveObject>()->primitive());
    }
    if (const auto* view = left->try_as<ArrayBufferView>()) {
      return right->is<ArrayBufferView>() && bytes_of(view) == bytes_of(right->try_as<ArrayBufferView>());
    }
    if (const auto* buffer = left->try_as<ArrayBuffer>()) {
      return right->is<ArrayBuffer>() && std::ranges::equal(buffer->bytes(), right->try_as<ArrayBuffer>()->bytes());
    }
    if (auto* collection = left->try_as<Collection>()) {
      return right->is<Collection>() && !collection->is_weak() ? equal_items(collection, right->try_as<Collection>())
                                                               : false;
    }
    if (auto* host = left->try_as<HostObject>(); host != nullptr && right->is<HostObject>()) {
      return equal(TRY(host->printed_form(vm)), TRY(right->try_as<HostObject>()->printed_form(vm)));
    }
    if (left->is<ErrorObject>()) {
      for (const PropertyKey key : {vm.names.message, vm.names.name, vm.names.cause, vm.key("errors")}) {
        if (!TRY(equal_at(left, right, key))) return false;
      }
    }
    return !left->is<Promise>();
  }

  // In any order, each item matching one of the other's.
  Result<bool> equal_items(Collection* left, Collection* right) {
    if (left->table.size() != right->table.size()) return false;
    const uint32_t stride = left->is_map() ? 2 : 1;
    const ValueList* wanted = collection_items(vm, left, UINT32_MAX).items;
    ValueList* unmatched = collection_items(vm, right, UINT32_MAX).items;
    const auto matches = [&](const Value* item, const Value* other) -> Result<bool> {
      TRY(vm.spend(5));
      return !other->is_empty() && TRY(equal(item[0], other[0])) && TRY(equal(item[stride - 1], other[stride - 1]));
    };
    const auto is_looked_up = [&](Value key) { return is_strict_ && !key.is_object(); };
    Value* first_unmatched = unmatched->begin();
    for (const Value* item = wanted->begin(); item != wanted->end(); item += stride) {
      if (is_looked_up(*item)) {
        const OrderedTable::Entry* entry = right->table.find(vm, *item);
        if (entry == nullptr || (left->is_map() && !TRY(equal(item[1], vm.heap.keep(entry->value))))) return false;
        continue;
      }
      while (first_unmatched != unmatched->end() && (first_unmatched->is_empty() || is_looked_up(*first_unmatched)))
        first_unmatched += stride;
      Value* other = first_unmatched;
      while (other != unmatched->end() && !TRY(matches(item, other))) other += stride;
      if (other == unmatched->end()) return false;
      *other = Value::empty();
    }
    return true;
  }

  Result<KeyList*> compared_keys(Object* object) {
    KeyList* keys = object->is<TypedArray>() ? vm.make<KeyList>() : TRY(enumerable_own_keys(vm, object));
    if (!is_strict_) return keys;
    for (const PropertyKey key : *TRY(printed_keys(vm, object, false))) {
      if (key.is_symbol()) keys->push(vm.heap, key);
    }
    return keys;
  }

  Result<bool> equal_properties(Object* left, Object* right) {
    const KeyList* keys = TRY(compared_keys(left));
    if (keys->size() != TRY(compared_keys(right))->size()) return false;
    for (const PropertyKey key : *keys) {
      PropertyDescriptor other;
      if (!TRY(right->get_own_property(vm, key, other)) || !other.is_enumerable()) return false;
      if (!TRY(equal_at(left, right, key))) return false;
    }
    return true;
  }

  Vm& vm;  // TRY needs this name.
  bool is_strict_;
  std::vector<std::pair<Object*, Object*>> open_pairs_;  // A pair that comes round again is taken to be equal.
};

}  // namespace

Result<bool> is_deep_equal(Vm& vm, Value left, Value right, bool is_strict) {
  return Comparison(vm, is_strict).equal(left, right);
}

}  // namespace loopscope
