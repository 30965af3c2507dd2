// https://tc39.es/ecma262/#sec-operations-on-objects, with V8's messages.
#pragma once

#include <string>

#include "runtime/description.h"
#include "runtime/vm.h"

namespace loopscope {

// Works on primitives too.
Result<Value> get(Vm& vm, Value base, PropertyKey key);
inline Result<Value> get(Vm& vm, Object* object, PropertyKey key) { return object->get(vm, key, object); }
inline Result<Value> get_index(Vm& vm, Object* object, uint64_t index) {
  if (index < object->elements().size() && !object->elements()[index].is_empty()) return object->elements()[index];
  return get(vm, object, vm.index_key(index));
}
// Undefined if it is nullish; throws if it is anything else that cannot be called.
Result<Value> get_method(Vm& vm, Value base, PropertyKey key);
Result<Value> invoke(Vm& vm, Value base, PropertyKey key, std::initializer_list<Value> arguments = {});
Result<bool> has_own_property(Vm& vm, Object* object, PropertyKey key);

// An assignment. Where it fails, strict code throws and sloppy code goes on.
Result<void> set(Vm& vm, Value base, PropertyKey key, Value value, bool is_strict = true);
// Throws the TypeError that says why [[Set]] gave false.
Thrown throw_failed_set(Vm& vm, Value base, PropertyKey key);

// These throw where the internal method gives false.
Result<void> create_data_property(Vm& vm, Object* object, PropertyKey key, Value value);
Result<void> define_property(Vm& vm, Object* object, PropertyKey key, const PropertyDescriptor& descriptor);
Result<void> delete_property(Vm& vm, Object* object, PropertyKey key);

Result<uint64_t> length_of_array_like(Vm& vm, Object* object);
Result<ValueList*> list_from_array_like(Vm& vm, Value value);
// The own enumerable keys that are not symbols, as for Object.keys.
Result<KeyList*> enumerable_own_keys(Vm& vm, Object* object);
// For `{...source}` and `{a, ...rest} = source`. The target is a new ordinary object.
Result<void> copy_data_properties(Vm& vm, Object* target, Value source, std::span<const PropertyKey> excluded = {});

// https://tc39.es/ecma262/#sec-getprototypefromconstructor, as the shape for a new object. A null target gives the
// default.
Result<Shape*> shape_from_constructor(Vm& vm, Object* new_target, const Builtin& fallback);
Result<Object*> species_constructor(Vm& vm, Object* object, const Builtin& fallback);

// "undefined", "number 5", "string \"a\"", "object": how V8 names a value for which it has no source text.
std::string describe_with_type(Vm& vm, Value value);
// Throws "number 5 is not a function".
Result<Object*> require_callable(Vm& vm, Value value);
// Throws "Constructor Map requires 'new'".
Result<void> require_new(Vm& vm, Arguments args);
// Throws "Method Map.prototype.get called on incompatible receiver {this}".
Thrown throw_incompatible_receiver(Vm& vm, Arguments args);

template <class T>
Result<T*> this_as(Vm& vm, Arguments args) {
  T* receiver = args.this_value().try_as<T>();
  if (receiver == nullptr) [[unlikely]]
    return throw_incompatible_receiver(vm, args);
  return receiver;
}

}  // namespace loopscope
