// Reading and writing properties through inline caches: what the dispatch loop inlines, and what it does on a miss.
#pragma once

#include "runtime/vm.h"

namespace loopscope {

// The slot that the cache knows this object to read from, or null.
[[gnu::always_inline]] inline const Value* cached_slot(const Vm& vm, const PropertyCache& cache, const Object* object) {
  const PropertyCache::Entry* entry = cache.entries.data();
  if (entry->shape != object->shape()) [[unlikely]] {
#pragma clang loop unroll(disable)
    do {
      if (++entry == cache.entries.data() + PropertyCache::kWays) return nullptr;
    } while (entry->shape != object->shape());
  }
  if (entry->target == nullptr) return object->slots() + entry->slot;
  return entry->epoch == vm.prototype_epoch ? static_cast<const Object*>(entry->target)->slots() + entry->slot
                                            : nullptr;
}

[[gnu::always_inline]] inline bool try_cached_write(Vm& vm, const PropertyCache& cache, Object* object, Value value) {
  const PropertyCache::Entry* entry = cache.entries.data();
  if (entry->shape != object->shape()) [[unlikely]] {
#pragma clang loop unroll(disable)
    do {
      if (++entry == cache.entries.data() + PropertyCache::kWays) return false;
    } while (entry->shape != object->shape());
  }
  if (entry->target == nullptr) {
    object->slots()[entry->slot] = value;
    return true;
  }
  if (entry->epoch != vm.prototype_epoch) return false;
  object->append_slot(vm.heap, static_cast<Shape*>(entry->target), entry->slot, value);
  return true;
}

// Those that take `result` may enter an accessor's frame: see calls.h.

Result<Value> get_field(Vm& vm, Value base, PropertyCache& cache, Value* result);
Result<Value> set_field(Vm& vm, Value base, Value value, PropertyCache& cache, Value* result);
Result<void> define_field(Vm& vm, Object* object, Value value, PropertyCache& cache);

Result<Value> get_element(Vm& vm, Value base, Value key);
Result<void> set_element(Vm& vm, Value base, Value key, Value value);
// `definition` is made of Definition's flags.
Result<void> define_element(Vm& vm, Object* object, Value key_value, Value value, uint32_t definition);
Result<Value> delete_element(Vm& vm, Value base, Value key_value);

// The cache's key is the private name that it last saw: each evaluation of a class makes new ones.
Result<Value> get_private(Vm& vm, Value base, Value name, PropertyCache& cache);
Result<void> set_private(Vm& vm, Value base, Value name, Value value, PropertyCache& cache);

Result<Value> get_global(Vm& vm, PropertyCache& cache, bool may_be_missing);
Result<void> set_global(Vm& vm, Value value, PropertyCache& cache);

// "Cannot access 'x' before initialization", or its like for `this`.
Thrown throw_uninitialized(Vm& vm, std::string_view name);

}  // namespace loopscope
