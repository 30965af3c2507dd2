#include "vm/property_access.h"

#include <algorithm>

#include "compiler/opcodes.h"
#include "runtime/runtime.h"
#include "vm/calls.h"

namespace loopscope {
namespace {

using Entry = PropertyCache::Entry;

constexpr uint64_t kMissWork = 10;

bool is_strict(const Vm& vm) { return vm.stack.top->code->is_strict; }

const Realm::Lexical* find_lexical(const Vm& vm, PropertyKey name) {
  return vm.realm->find_lexical_or_preset(name, *vm.stack.top->code->place.source);
}

// Where a named property is, along a chain of ordinary objects.
struct Lookup {
  Object* holder = nullptr;  // Null if there is no such property, or if an exotic object has to be asked.
  uint32_t slot = 0;
  Attributes attributes = 0;
  bool meets_exotic = false;

  bool is_accessor() const { return (attributes & kAccessorSlot) != 0; }
  bool is_cacheable() const { return (attributes & kLazySlot) == 0 || holder->shape()->is_unique(); }
};

Lookup look_up(Vm& vm, Object* object, PropertyKey key) {
  for (; object != nullptr; object = walk_to_prototype(vm, object)) {
    if (object->has_exotic_names()) return {.meets_exotic = true};
    if (const uint32_t slot = object->shape()->find(key); slot != Shape::kNotFound)
      return {object, slot, object->shape()->attributes(slot)};
  }
  return {};
}

// A global object may be exotic, but never about a property that its shape already has.
Lookup look_up_global(Object* global, PropertyKey key) {
  const uint32_t slot = global->shape()->find(key);
  return slot != Shape::kNotFound ? Lookup{global, slot, global->shape()->attributes(slot)} : Lookup{};
}

// The newest entry goes first. A site that keeps missing updates its entries only now and then.
void remember(PropertyCache& cache, Entry entry) {
  constexpr uint32_t kMissesOfAStableSite = 32;
  auto* replaced = std::ranges::find(cache.entries.data(), &cache.entries.back(), entry.shape, &Entry::shape);
  if (replaced->shape != entry.shape && ++cache.misses > kMissesOfAStableSite &&
      cache.misses % kMissesOfAStableSite != 0)
    return;
  entry.shape->note_cached();
  for (; replaced != cache.entries.data(); --replaced) *replaced = replaced[-1];
  *replaced = entry;
}

Entry entry_for(const Vm& vm, Object* object, const Lookup& found) {
  return {object->shape(), found.holder == object ? nullptr : found.holder, found.slot, vm.prototype_epoch};
}

const Accessor* cached_accessor(const Vm& vm, const PropertyCache& cache, const Object* object) {
  const Entry& entry = cache.accessor;
  if (entry.shape != object->shape() || entry.epoch != vm.prototype_epoch) return nullptr;
  return (entry.target != nullptr ? static_cast<const Object*>(entry.target) : object)
      ->slots()[entry.slot]
      .as<Accessor>();
}

const Accessor* remember_accessor(Vm& vm, PropertyCache& cache, Object* object, const Lookup& found) {
  cache.accessor = entry_for(vm, object, found);
  object->shape()->note_cached();
  return found.holder->read_slot(vm, found.slot).as<Accessor>();
}

// After a write that ran no user code.
void remember_write(Vm& vm, PropertyCache& cache, Object* object, Shape* before) {
  Shape* after = object->shape();
  const uint32_t slot = after->find(cache.key);
  if (slot == Shape::kNotFound || !Lookup{object, slot, after->attributes(slot)}.is_cacheable()) return;
  if ((after->attributes(slot) & (kWritable | kArrayLengthSlot)) != kWritable) return;
  if (after == before) {
    remember(cache, {after, nullptr, slot, 0});
  } else if (!after->is_unique()) {
    remember(cache, {before, after, slot, vm.prototype_epoch});
  }
}

// Null if the object lacks it.
Value* private_slot(Value base, Value name, PropertyCache& cache, bool is_write, Attributes& attributes) {
  if (!base.is_object()) return nullptr;
  Object* object = base.as_object();
  const uint32_t slot = object->shape()->find(name.as_symbol());
  if (slot == Shape::kNotFound) return nullptr;
  attributes = object->shape()->attributes(slot);
  if (cache.key.raw() != name) cache = {.key = name.as_symbol()};
  if (is_write ? (attributes & kWritable) != 0 : (attributes & kAccessorSlot) == 0)
    remember(cache, {object->shape(), nullptr, slot, 0});
  return object->slots() + slot;
}

Result<void> define_private(Vm& vm, Object* object, PropertyKey name, Value value, uint32_t definition) {
  const uint32_t slot = object->shape()->find(name);
  const bool is_getter = (definition & Definition::kGetter) != 0;
  const bool is_setter = (definition & Definition::kSetter) != 0;
  const Accessor* other_half =
      slot != Shape::kNotFound && (is_getter || is_setter) ? object->slots()[slot].as<Accessor>() : nullptr;
  if (slot != Shape::kNotFound &&
      (other_half == nullptr || (is_getter ? other_half->getter : other_half->setter) != nullptr)) {
    return vm.throw_type_error("Cannot initialize {} twice on the same object", name);
  }
  if (!is_getter && !is_setter) {
    object->define(vm, name, value, (definition & Definition::kMethod) != 0 ? 0 : kWritable);
    return {};
  }
  Object* other = other_half != nullptr ? (is_getter ? other_half->setter : other_half->getter) : nullptr;
  object->define_accessor(vm, name, is_getter ? value.as_object() : other, is_getter ? other : value.as_object(), 0);
  return {};
}

Thrown throw_missing_private(Vm& vm, std::string_view attempt, Value name) {
  const std::string_view receiver = vm.stack.top->operand_name();
  if (!receiver.empty()) return vm.throw_type_error("Receiver must be {}", receiver);
  return vm.throw_type_error("Cannot {} an object whose class did not declare it", format_text(attempt, name));
}

// V8 leaves out a key that it could name only by running its `toString`.
Thrown throw_nullish_base(Vm& vm, Value base, Value key, const char* verb, const char* participle) {
  const std::string name = format_text("{}", key);
  if (key.is_object() && name.starts_with("[object "))
    return vm.throw_type_error("Cannot {} properties of {}", verb, base);
  return vm.throw_type_error("Cannot {} properties of {} ({} '{}')", verb, base, participle, name);
}

Thrown throw_not_defined(Vm& vm, PropertyKey name) {
  ErrorObject* error = ErrorObject::make(vm, kReferenceError, format_text("{} is not defined", name));
  error->missing_global = format_text("{}", name);
  return vm.throw_value(error);
}

}  // namespace

Result<Value> get_field(Vm& vm, Value base, PropertyCache& cache, Value* result) {
  vm.meter.spend(kMissWork);
  if (base.is_nullish()) return get(vm, base, cache.key);
  Object* object = base.is_object() ? base.as_object() : prototype_of_primitive(vm, base);
  if (const Value* slot = base.is_object() ? nullptr : cached_slot(vm, cache, object)) return *slot;
  const Accessor* accessor = cached_accessor(vm, cache, object);
  if (accessor == nullptr) {
    Lookup found = look_up(vm, object, cache.key);
    if (found.meets_exotic) return get(vm, base, cache.key);
    if (found.holder == nullptr) found.holder = vm.realm->absent;
    if (!found.is_accessor()) {
      const Value value = found.holder->read_slot(vm, found.slot);
      if (found.is_cacheable()) remember(cache, entry_for(vm, object, found));
      return value;
    }
    accessor = remember_accessor(vm, cache, object, found);
  }
  return accessor->getter != nullptr ? begin_method_call(vm, accessor->getter, base, {}, result) : Value::undefined();
}

Result<Value> set_field(Vm& vm, Value base, Value value, PropertyCache& cache, Value* result) {
  vm.meter.spend(kMissWork);
  Lookup found{.meets_exotic = true};
  Object* object = base.is_object() ? base.as_object() : nullptr;
  if (object != nullptr) {
    const Accessor* accessor = cached_accessor(vm, cache, object);
    if (accessor == nullptr) found = look_up(vm, object, cache.key);
    if (found.is_accessor()) accessor = remember_accessor(vm, cache, object, found);
    if (accessor != nullptr && accessor->setter != nullptr)
      return begin_method_call(vm, accessor->setter, base, {&value, 1}, result);
  }
  Shape* before = object != nullptr ? object->shape() : nullptr;
  TRY(set(vm, base, cache.key, value, is_strict(vm)));
  if (!found.meets_exotic && (found.attributes & kArrayLengthSlot) == 0) remember_write(vm, cache, object, before);
  return value;
}

Result<void> define_field(Vm& vm, Object* object, Value value, PropertyCache& cache) {
  vm.meter.spend(kMissWork);
  Shape* before = object->shape();
  const uint32_t slot = before->find(cache.key);
  const bool is_simple =
      !object->has_exotic_names() && (slot == Shape::kNotFound || before->attributes(slot) == kDefaultAttributes);
  TRY(create_data_property(vm, object, cache.key, value));
  if (is_simple) remember_write(vm, cache, object, before);
  return {};
}

Result<Value> get_element(Vm& vm, Value base, Value key) {
  vm.meter.spend(kMissWork);
  if (base.is_nullish()) {
    // V8 takes this read for an attempt to iterate.
    if (key == vm.symbols.iterator.raw()) TRY(get_iterator(vm, base));
    return throw_nullish_base(vm, base, key, "read", "reading");
  }
  if (key.is_int32() && key.as_int32() >= 0) {
    const PropertyKey index = PropertyKey::from_index(static_cast<uint32_t>(key.as_int32()));
    return base.is_object() ? base.as_object()->get(vm, index, base) : get(vm, base, index);
  }
  return get(vm, base,
             key.is_string() && key.as_string()->is_key() ? PropertyKey::from_raw(key) : TRY(to_property_key(vm, key)));
}

Result<void> set_element(Vm& vm, Value base, Value key, Value value) {
  vm.meter.spend(kMissWork);
  if (base.is_nullish()) return throw_nullish_base(vm, base, key, "set", "setting");
  if (key.is_int32() && key.as_int32() >= 0) {
    const auto index = static_cast<uint32_t>(key.as_int32());
    if (auto* array = base.try_as<Array>(); array != nullptr && array->is_dense(vm) && index <= array->length()) {
      index == array->length() ? array->push(vm.heap, value) : static_cast<void>(array->elements()[index] = value);
      return {};
    }
    return set(vm, base, PropertyKey::from_index(index), value, is_strict(vm));
  }
  return set(vm, base, TRY(to_property_key(vm, key)), value, is_strict(vm));
}

Result<void> define_element(Vm& vm, Object* object, Value key_value, Value value, uint32_t definition) {
  const PropertyKey key = TRY(to_property_key(vm, key_value));
  if (key.is_private()) return define_private(vm, object, key, value, definition);
  PropertyDescriptor descriptor{.enumerable = (definition & Definition::kEnumerable) != 0, .configurable = true};
  if ((definition & Definition::kGetter) != 0) {
    descriptor.getter = value;
  } else if ((definition & Definition::kSetter) != 0) {
    descriptor.setter = value;
  } else {
    descriptor.value = value;
    descriptor.writable = true;
  }
  return define_property(vm, object, key, descriptor);
}

Result<Value> delete_element(Vm& vm, Value base, Value key_value) {
  Object* object = TRY(to_object(vm, base));
  const PropertyKey key = TRY(to_property_key(vm, key_value));
  if (!is_strict(vm)) return Value::boolean(TRY(object->delete_property(vm, key)));
  TRY(delete_property(vm, object, key));
  return Value::boolean(true);
}

Result<Value> get_private(Vm& vm, Value base, Value name, PropertyCache& cache) {
  if (base.is_nullish()) return get_element(vm, base, name);
  Attributes attributes = 0;
  const Value* slot = private_slot(base, name, cache, false, attributes);
  if (slot == nullptr) return throw_missing_private(vm, "read private member {} from", name);
  if ((attributes & kAccessorSlot) == 0) return *slot;
  Object* getter = slot->as<Accessor>()->getter;
  return getter != nullptr ? call(vm, getter, base) : vm.throw_type_error("'{}' was defined without a getter", name);
}

Result<void> set_private(Vm& vm, Value base, Value name, Value value, PropertyCache& cache) {
  if (base.is_nullish()) return set_element(vm, base, name, value);
  Attributes attributes = 0;
  Value* slot = private_slot(base, name, cache, true, attributes);
  if (slot == nullptr) return throw_missing_private(vm, "write private member {} to", name);
  if ((attributes & kWritable) != 0) {
    *slot = value;
    return {};
  }
  if ((attributes & kAccessorSlot) == 0) return vm.throw_type_error("Private method '{}' is not writable", name);
  Object* setter = slot->as<Accessor>()->setter;
  if (setter == nullptr) return vm.throw_type_error("'{}' was defined without a setter", name);
  TRY(call(vm, setter, base, {value}));
  return {};
}

Result<Value> get_global(Vm& vm, PropertyCache& cache, bool may_be_missing) {
  vm.meter.spend(kMissWork);
  if (const Realm::Lexical* lexical = find_lexical(vm, cache.key)) {
    if (lexical->box->value.is_empty()) return throw_uninitialized(vm, cache.key.as_string()->to_utf8());
    return lexical->box->value;
  }
  Object* global = vm.global();
  if (const Lookup found = look_up_global(global, cache.key); found.holder == global && !found.is_accessor()) {
    const Value value = global->read_slot(vm, found.slot);
    remember(cache, entry_for(vm, global, found));
    return value;
  }
  if (TRY(global->has_property(vm, cache.key))) return get(vm, global, cache.key);
  return may_be_missing ? Result<Value>(Value::undefined()) : throw_not_defined(vm, cache.key);
}

Result<void> set_global(Vm& vm, Value value, PropertyCache& cache) {
  vm.meter.spend(kMissWork);
  if (const Realm::Lexical* lexical = find_lexical(vm, cache.key)) {
    if (lexical->box->value.is_empty()) return throw_uninitialized(vm, cache.key.as_string()->to_utf8());
    if (lexical->is_constant) return vm.throw_type_error("Assignment to constant variable.");
    lexical->box->value = value;
    return {};
  }
  Object* global = vm.global();
  if (is_strict(vm) && !TRY(global->has_property(vm, cache.key))) return throw_not_defined(vm, cache.key);
  const Lookup found = look_up_global(global, cache.key);
  TRY(set(vm, global, cache.key, value, is_strict(vm)));
  if (found.holder == global && !found.is_accessor()) remember_write(vm, cache, global, global->shape());
  return {};
}

Thrown throw_uninitialized(Vm& vm, std::string_view name) {
  if (name != "this") return vm.throw_error(kReferenceError, "Cannot access '{}' before initialization", name);
  return vm.throw_error(
      kReferenceError,
      "Must call super constructor in derived class before accessing 'this' or returning from derived constructor");
}

}  // namespace loopscope
