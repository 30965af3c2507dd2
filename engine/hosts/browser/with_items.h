// https://webidl.spec.whatwg.org/#es-legacy-platform-objects: objects with properties that come and go with their
// contents, such as `list[0]`, `dataset.id` and `form.city`.
#pragma once

#include "hosts/common/web_idl.h"

namespace loopscope {

// Whether the object or one that it inherits from has such an ordinary property.
inline bool has_ordinary_property(const Object* object, PropertyKey key) {
  while (object != nullptr && object->shape()->find(key) == Shape::kNotFound) object = object->prototype();
  return object != nullptr;
}

template <class Base>
class WithItems : public Base {
 public:
  template <class... Parts>
  explicit WithItems(Vm& vm, Parts... parts) : Base(parts...) {
    this->become_exotic(vm, Object::Exotic::Everything);
  }

  // Empty if there is none. The key is never a symbol.
  virtual Result<Value> item(Vm& vm, PropertyKey key) = 0;
  // Each says whether it dealt with the key.
  virtual Result<bool> set_item(Vm& /*vm*/, PropertyKey /*key*/, Value /*value*/) { return false; }
  virtual Result<bool> delete_item(Vm& /*vm*/, PropertyKey /*key*/) { return false; }
  virtual Result<void> list_items(Vm& /*vm*/, KeyList& /*keys*/) { return {}; }

  Result<bool> get_own_property(Vm& vm, PropertyKey key, PropertyDescriptor& descriptor) override {
    const Value value = key.is_symbol() ? Value::empty() : TRY(item(vm, key));
    if (value.is_empty()) return Base::get_own_property(vm, key, descriptor);
    descriptor = PropertyDescriptor::data(value, key.is_index() ? kEnumerable | kConfigurable : kDefaultAttributes);
    return true;
  }

  Result<bool> define_own_property(Vm& vm, PropertyKey key, const PropertyDescriptor& descriptor) override {
    if (!key.is_symbol() && !descriptor.value.is_empty() && TRY(set_item(vm, key, descriptor.value))) return true;
    return Base::define_own_property(vm, key, descriptor);
  }

  Result<bool> delete_property(Vm& vm, PropertyKey key) override {
    if (!key.is_symbol() && TRY(delete_item(vm, key))) return true;
    return Base::delete_property(vm, key);
  }

  Result<KeyList*> own_keys(Vm& vm) override {
    auto* keys = vm.make<KeyList>();
    TRY(list_items(vm, *keys));
    for (const PropertyKey key : TRY(Base::own_keys(vm))->items()) keys->push(vm.heap, key);
    return keys;
  }
};

inline std::string key_text(PropertyKey key) { return format_text("{}", key); }

inline void list_indices(Vm& vm, KeyList& keys, size_t count) {
  for (uint32_t index = 0; index < count; ++index) keys.push(vm.heap, PropertyKey::from_index(index));
}

// A list whose interface borrows the iteration methods of arrays.
template <const char* kName>
Value array_method(Vm& vm, Object* /*holder*/) {
  return vm.prototype_of(kArray)->peek(vm, vm.key(kName));
}

inline constexpr char kEntriesName[] = "entries", kKeysName[] = "keys", kValuesName[] = "values",
                      kForEachName[] = "forEach";
inline constexpr Member kListIterator[] = {made("@@iterator", array_method<kValuesName>)};
inline constexpr Member kListMethods[] = {
    made(kEntriesName, array_method<kEntriesName>), made(kKeysName, array_method<kKeysName>),
    made(kValuesName, array_method<kValuesName>), made(kForEachName, array_method<kForEachName>)};

}  // namespace loopscope
