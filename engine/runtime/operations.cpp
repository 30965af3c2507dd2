#include "runtime/operations.h"

#include <algorithm>

#include "runtime/conversions.h"
#include "runtime/proxy.h"

namespace loopscope {

Result<Value> get(Vm& vm, Value base, PropertyKey key) {
  if (base.is_object()) return get(vm, base.as_object(), key);
  if (base.is_nullish()) return vm.throw_type_error("Cannot read properties of {} (reading '{}')", base, key);
  if (base.is_string()) {
    String* string = base.as_string();
    if (key == vm.names.length) return Value::number(string->length());
    if (key.is_index() && key.as_index() < string->length())
      return String::from_unit(vm, string->view(vm)[key.as_index()]);
  }
  return prototype_of_primitive(vm, base)->get(vm, key, base);
}

Result<Value> get_method(Vm& vm, Value base, PropertyKey key) {
  const Value method = TRY(get(vm, base, key));
  return method.is_nullish() ? Result<Value>(Value::undefined()) : require_callable(vm, method);
}

Result<Value> invoke(Vm& vm, Value base, PropertyKey key, std::initializer_list<Value> arguments) {
  vm.heap.keep(base);
  for (const Value argument : arguments) vm.heap.keep(argument);
  return call(vm, TRY(get(vm, base, key)), base, arguments);
}

Result<bool> has_own_property(Vm& vm, Object* object, PropertyKey key) {
  if (!key.is_index() && !object->has_exotic_names()) return object->shape()->find(key) != Shape::kNotFound;
  PropertyDescriptor descriptor;
  return object->get_own_property(vm, key, descriptor);
}

Thrown throw_failed_set(Vm& vm, Value base, PropertyKey key) {
  const Value type = type_of(vm, base);
  Object* const start = TRY(to_object(vm, base));
  for (Object* object = start; object != nullptr; object = walk_to_prototype(vm, object)) {
    if (object->kind() == CellKind::Proxy)
      return vm.throw_type_error("'set' on proxy: trap returned falsish for property '{}'", key);
    PropertyDescriptor found;
    if (!TRY(object->get_own_property(vm, key, found))) continue;
    if (found.is_accessor())
      return vm.throw_type_error("Cannot set property {} of {} which has only a getter", key, base);
    if (!found.is_writable() || object->has_exotic_names()) {
      return vm.throw_type_error("Cannot assign to read only property '{}' of {} '{}'", key, type, base);
    }
    if (object == start && key == vm.names.length && object->is<Array>()) {
      return vm.throw_type_error("Cannot delete property '{}' of {}", found.value.as_number() - 1, base);
    }
    break;
  }
  if (!base.is_object()) return vm.throw_type_error("Cannot create property '{}' on {} '{}'", key, type, base);
  if (start->is<Array>() && start->is_ordinarily_extensible()) {
    return vm.throw_type_error("Cannot assign to read only property 'length' of object '{}'", base);
  }
  return vm.throw_type_error("Cannot add property {}, object is not extensible", key);
}

Result<void> set(Vm& vm, Value base, PropertyKey key, Value value, bool is_strict) {
  if (base.is_nullish()) return vm.throw_type_error("Cannot set properties of {} (setting '{}')", base, key);
  Object* object = base.is_object() ? base.as_object() : TRY(to_object(vm, base));
  if (TRY(object->set(vm, key, value, base)) || !is_strict) return {};
  return throw_failed_set(vm, base, key);
}

Result<void> create_data_property(Vm& vm, Object* object, PropertyKey key, Value value) {
  return define_property(vm, object, key, PropertyDescriptor::data(value));
}

Result<void> define_property(Vm& vm, Object* object, PropertyKey key, const PropertyDescriptor& descriptor) {
  if (TRY(object->define_own_property(vm, key, descriptor))) return {};
  if (object->kind() == CellKind::Proxy) {
    return vm.throw_type_error("'defineProperty' on proxy: trap returned falsish for property '{}'", key);
  }
  if (TRY(has_own_property(vm, object, key))) return vm.throw_type_error("Cannot redefine property: {}", key);
  return vm.throw_type_error("Cannot define property {}, object is not extensible", key);
}

Result<void> delete_property(Vm& vm, Object* object, PropertyKey key) {
  if (TRY(object->delete_property(vm, key))) return {};
  if (object->kind() == CellKind::Proxy) {
    return vm.throw_type_error("'deleteProperty' on proxy: trap returned falsish for property '{}'", key);
  }
  return vm.throw_type_error("Cannot delete property '{}' of {}", key, object);
}

Result<uint64_t> length_of_array_like(Vm& vm, Object* object) {
  if (const auto* array = object->try_as<Array>()) return array->length();
  return to_length(vm, TRY(get(vm, object, vm.names.length)));
}

Result<ValueList*> list_from_array_like(Vm& vm, Value value) {
  if (!value.is_object()) return vm.throw_type_error("CreateListFromArrayLike called on non-object");
  const uint64_t length = TRY(length_of_array_like(vm, value.as_object()));
  if (length > Stack::kMaxRegisters) return vm.throw_stack_overflow();
  TRY(vm.spend(length));
  auto* list = vm.make<ValueList>();
  list->reserve(vm.heap, static_cast<uint32_t>(length));
  for (uint64_t index = 0; index < length; ++index) {
    const RootScope scope(vm.heap);
    list->push(vm.heap, TRY(get_index(vm, value.as_object(), index)));
  }
  return list;
}

Result<KeyList*> enumerable_own_keys(Vm& vm, Object* object) {
  KeyList* keys = nullptr;
  if (!object->is_exotic() && !object->has_sparse_elements() && object->elements().empty()) {
    TRY(vm.spend(object->shape()->count()));
    keys = vm.make<KeyList>();
    keys->reserve(vm.heap, object->shape()->count());
    for (const ShapeEntry& entry : object->shape()->entries()) {
      if (entry.key.is_string() && (entry.attributes & kEnumerable) != 0) keys->push(vm.heap, entry.key);
    }
    return keys;
  }
  keys = TRY(object->own_keys(vm));
  uint32_t kept = 0;
  for (const PropertyKey key : *keys) {
    const RootScope scope(vm.heap);
    PropertyDescriptor descriptor;
    if (!key.is_symbol() && TRY(object->get_own_property(vm, key, descriptor)) && descriptor.is_enumerable())
      keys->at(kept++) = key;
  }
  keys->truncate(kept);
  return keys;
}

Result<void> copy_data_properties(Vm& vm, Object* target, Value source, std::span<const PropertyKey> excluded) {
  constexpr uint64_t kWorkPerProperty = 10;
  if (source.is_nullish()) return {};
  Object* from = TRY(to_object(vm, source));
  TRY(vm.spend(kWorkPerProperty * (from->shape()->count() + from->elements().size())));
  const auto is_excluded = [&](PropertyKey key) { return std::ranges::find(excluded, key) != excluded.end(); };
  const auto is_plain = [](const ShapeEntry& entry) {
    return entry.attributes == kDefaultAttributes && entry.key.is_string();
  };
  if (!from->is_exotic() && from->elements().empty() && std::ranges::all_of(from->shape()->entries(), is_plain)) {
    for (uint32_t slot = 0; slot < from->shape()->count(); ++slot) {
      const PropertyKey key = from->shape()->entries()[slot].key;
      if (!is_excluded(key)) target->define(vm, key, from->read_slot(vm, slot));
    }
    return {};
  }
  for (const PropertyKey key : *TRY(from->own_keys(vm))) {
    const RootScope scope(vm.heap);
    PropertyDescriptor descriptor;
    if (is_excluded(key) || !TRY(from->get_own_property(vm, key, descriptor)) || !descriptor.is_enumerable()) continue;
    target->define(vm, key, TRY(get(vm, from, key)));
  }
  return {};
}

Result<Shape*> shape_from_constructor(Vm& vm, Object* new_target, const Builtin& fallback) {
  if (new_target == nullptr || new_target == vm.constructor_of(fallback)) return vm.shape_of(fallback);
  const Value prototype = TRY(get(vm, new_target, vm.names.prototype));
  if (prototype.is_object()) return prototype.as_object()->instance_shape(vm);
  // The fallback comes from the target's realm, and a revoked proxy has none.
  if (const auto* proxy = new_target->try_as<Proxy>(); proxy != nullptr && proxy->handler() == nullptr) {
    return vm.throw_type_error("Cannot perform 'undefined' on a proxy that has been revoked");
  }
  const RealmScope scope(vm, realm_of_function(vm, new_target));
  return vm.shape_of(fallback);
}

Result<Object*> species_constructor(Vm& vm, Object* object, const Builtin& fallback) {
  const Value constructor = TRY(get(vm, object, vm.names.constructor));
  if (constructor.is_undefined()) return vm.constructor_of(fallback);
  if (!constructor.is_object()) return vm.throw_type_error("The .constructor property is not an object");
  const Value species = TRY(get(vm, constructor, vm.symbols.species));
  if (species.is_nullish()) return vm.constructor_of(fallback);
  if (!is_constructor(species)) return vm.throw_type_error("object.constructor[Symbol.species] is not a constructor");
  return species.as_object();
}

std::string describe_with_type(Vm& vm, Value value) {
  const Value type = type_of(vm, value);
  if (value.is_string()) return format_text("{} \"{}\"", type, value);
  return format_text(value.is_null() || value.is_boolean() || value.is_number() ? "{} {}" : "{}", type, value);
}

Result<Object*> require_callable(Vm& vm, Value value) {
  if (!is_callable(value)) [[unlikely]]
    return vm.throw_type_error("{} is not a function", describe_with_type(vm, value));
  return value.as_object();
}

Result<void> require_new(Vm& vm, Arguments args) {
  if (args.new_target() != nullptr) return {};
  return vm.throw_type_error("Constructor {} requires 'new'", static_cast<NativeFunction*>(args.callee())->name);
}

Thrown throw_incompatible_receiver(Vm& vm, Arguments args) {
  const auto* method = static_cast<NativeFunction*>(args.callee());
  return vm.throw_type_error("Method {}{}.prototype.{} called on incompatible receiver {}",
                             method->role == NativeFunction::Role::Getter ? "get " : "",
                             method->owner_name != nullptr ? method->owner_name : "Object", method->name,
                             args.this_value());
}

}  // namespace loopscope
