#include "builtins/object.h"

#include <vector>

#include "builtins/entries.h"
#include "builtins/receiver.h"
#include "builtins/typed_array.h"
#include "runtime/descriptor_object.h"
#include "runtime/proxy.h"

namespace loopscope {
namespace {

constexpr uint64_t kWorkPerKey = 30;

Result<Value> object_constructor(Vm& vm, Arguments args) {
  if (args.new_target() != nullptr && args.new_target() != args.callee()) {
    return vm.make<Object>(TRY(shape_from_constructor(vm, args.new_target(), kObject)));
  }
  if (args[0].is_nullish()) return Object::make(vm);
  return to_object(vm, args[0]);
}

Result<void> for_each_own_key(Vm& vm, Object* object, FunctionRef<Result<void>(PropertyKey)> visit) {
  for (const PropertyKey key : *TRY(object->own_keys(vm))) {
    const RootScope scope(vm.heap);
    TRY(vm.spend(kWorkPerKey));
    TRY(visit(key));
  }
  return {};
}

enum class Symbols : uint8_t { Skip, Include };

Result<void> for_each_enumerable(Vm& vm, Object* object, Symbols symbols,
                                 FunctionRef<Result<void>(PropertyKey, Value)> visit) {
  return for_each_own_key(vm, object, [&](PropertyKey key) -> Result<void> {
    if (key.is_symbol() && symbols == Symbols::Skip) return {};
    PropertyDescriptor descriptor;
    if (!TRY(object->get_own_property(vm, key, descriptor)) || !descriptor.is_enumerable()) return {};
    const bool is_known = descriptor.is_data() && !object->intercepts(key);
    return visit(key, is_known ? descriptor.value : TRY(get(vm, object, key)));
  });
}

Result<Value> assign(Vm& vm, Arguments args) {
  Object* target = TRY(to_object(vm, args[0]));
  for (const Value source : args.from(1)) {
    if (source.is_nullish()) continue;
    TRY(for_each_enumerable(vm, TRY(to_object(vm, source)), Symbols::Include,
                            [&](PropertyKey key, Value value) { return set(vm, target, key, value); }));
  }
  return target;
}

Result<Value> get_own_property_descriptor(Vm& vm, Arguments args) {
  Object* object = TRY(to_object(vm, args[0]));
  return own_descriptor_object(vm, object, TRY(to_property_key(vm, args[1])));
}

Result<Value> get_own_property_descriptors(Vm& vm, Arguments args) {
  Object* object = TRY(to_object(vm, args[0]));
  Object* descriptors = Object::make(vm);
  TRY(for_each_own_key(vm, object, [&](PropertyKey key) -> Result<void> {
    const Value descriptor = TRY(own_descriptor_object(vm, object, key));
    if (!descriptor.is_undefined()) descriptors->define(vm, key, descriptor);
    return {};
  }));
  return descriptors;
}

enum class Listing : uint8_t { Names, Symbols, Keys, Values, Entries };

Result<Value> list_keys(Vm& vm, Arguments args) {
  const auto listing = static_cast<Listing>(args.variant());
  Object* object = TRY(to_object(vm, args[0]));
  const KeyList* keys = TRY(listing == Listing::Keys ? enumerable_own_keys(vm, object) : object->own_keys(vm));
  Array* names = Array::make(vm);
  names->reserve_elements(vm.heap, keys->size());
  for (const PropertyKey key : *keys) {
    const RootScope scope(vm.heap);
    TRY(vm.spend(kWorkPerKey));
    if (key.is_symbol() == (listing == Listing::Symbols)) names->push(vm.heap, key.to_value(vm));
  }
  return names;
}

Result<Value> list_values(Vm& vm, Arguments args) {
  const bool wants_entries = static_cast<Listing>(args.variant()) == Listing::Entries;
  Array* items = Array::make(vm);
  TRY(for_each_enumerable(vm, TRY(to_object(vm, args[0])), Symbols::Skip, [&](PropertyKey key, Value value) {
    items->push(vm.heap, wants_entries ? Array::make(vm, {key.to_value(vm), value}) : value);
    return Result<void>();
  }));
  return items;
}

Result<Value> has_own(Vm& vm, Arguments args) {
  Object* object = TRY(to_object(vm, args[0]));
  return Value::boolean(TRY(has_own_property(vm, object, TRY(to_property_key(vm, args[1])))));
}

Result<Value> is(Vm& vm, Arguments args) { return Value::boolean(same_value(vm, args[0], args[1])); }

enum class Integrity : uint8_t { NotExtensible, Sealed, Frozen };

// https://tc39.es/ecma262/#sec-setintegritylevel
Result<Value> set_integrity(Vm& vm, Arguments args) {
  const auto level = static_cast<Integrity>(args.variant());
  if (!args[0].is_object()) return args[0];
  Object* object = args[0].as_object();
  if (!TRY(object->prevent_extensions(vm))) {
    return vm.throw_type_error(object->is<Proxy>() ? "'preventExtensions' on proxy: trap returned falsish"
                                                   : "Cannot prevent extensions");
  }
  if (level == Integrity::NotExtensible) return object;
  const auto* typed_array = object->try_as<TypedArray>();
  if (level == Integrity::Frozen && typed_array != nullptr && typed_array->length() > 0) {
    return vm.throw_type_error("Cannot freeze array buffer views with elements");
  }
  TRY(for_each_own_key(vm, object, [&](PropertyKey key) -> Result<void> {
    if (typed_array != nullptr && key.is_index()) return {};  // V8 leaves the elements as they are.
    PropertyDescriptor change{.configurable = false};
    if (level == Integrity::Frozen) {
      PropertyDescriptor current;
      if (!TRY(object->get_own_property(vm, key, current))) return {};
      if (current.is_data()) change.writable = false;
    }
    return define_property(vm, object, key, change);
  }));
  return object;
}

// https://tc39.es/ecma262/#sec-testintegritylevel
Result<Value> test_integrity(Vm& vm, Arguments args) {
  if (!args[0].is_object()) return Value::boolean(true);
  Object* object = args[0].as_object();
  if (TRY(object->is_extensible(vm))) return Value::boolean(false);
  const bool must_be_constant = static_cast<Integrity>(args.variant()) == Integrity::Frozen;
  for (const PropertyKey key : *TRY(object->own_keys(vm))) {
    const RootScope scope(vm.heap);
    TRY(vm.spend(kWorkPerKey));
    PropertyDescriptor current;
    if (!TRY(object->get_own_property(vm, key, current))) continue;
    if (current.is_configurable() || (must_be_constant && current.is_writable())) return Value::boolean(false);
  }
  return Value::boolean(true);
}

Result<Value> is_extensible(Vm& vm, Arguments args) {
  return Value::boolean(args[0].is_object() && TRY(args[0].as_object()->is_extensible(vm)));
}

// https://tc39.es/ecma262/#sec-objectdefineproperties
Result<Value> define_all(Vm& vm, Object* object, Value properties) {
  std::vector<std::pair<PropertyKey, PropertyDescriptor>> wanted;
  auto* roots = vm.make<ValueList>();
  TRY(for_each_enumerable(vm, TRY(to_object(vm, properties)), Symbols::Include,
                          [&](PropertyKey key, Value value) -> Result<void> {
                            const PropertyDescriptor descriptor = TRY(to_property_descriptor(vm, value));
                            wanted.emplace_back(key, descriptor);
                            for (const Value field : {descriptor.value, descriptor.getter, descriptor.setter}) {
                              roots->push(vm.heap, field);
                            }
                            return {};
                          }));
  for (const auto& [key, descriptor] : wanted) TRY(define_property(vm, object, key, descriptor));
  return object;
}

Result<Value> create(Vm& vm, Arguments args) {
  Object* object = Object::make(vm, TRY(require_prototype(vm, args[0])));
  return args[1].is_undefined() ? object : define_all(vm, object, args[1]);
}

Result<Value> define_properties(Vm& vm, Arguments args) {
  return define_all(vm, TRY(require_object_target(vm, args)), args[1]);
}

Result<Value> define_one_property(Vm& vm, Arguments args) {
  Object* object = TRY(require_object_target(vm, args));
  const PropertyKey key = TRY(to_property_key(vm, args[1]));
  TRY(define_property(vm, object, key, TRY(to_property_descriptor(vm, args[2]))));
  return object;
}

Result<Value> prototype_of(Vm& vm, Value value) {
  Object* object = TRY(to_object(vm, value));
  return Value::object_or_null(TRY(object->get_prototype_of(vm)));
}

Result<void> change_prototype(Vm& vm, Value value, Object* prototype) {
  if (!value.is_object()) return {};
  Object* object = value.as_object();
  if (TRY(object->set_prototype_of(vm, prototype))) return {};
  if (object->is<Proxy>()) {
    return vm.throw_type_error("'setPrototypeOf' on proxy: trap returned falsish for property 'undefined'");
  }
  if (object == vm.prototype_of(kObject)) {
    return vm.throw_type_error("Immutable prototype object 'Object.prototype' cannot have their prototype set");
  }
  return vm.throw_type_error(TRY(object->is_extensible(vm)) ? "Cyclic __proto__ value" : "{} is not extensible", value);
}

Result<Value> get_prototype_of(Vm& vm, Arguments args) { return prototype_of(vm, args[0]); }

Result<Value> set_prototype_of(Vm& vm, Arguments args) {
  TRY(require_coercible_target(vm, args));
  TRY(change_prototype(vm, args[0], TRY(require_prototype(vm, args[1]))));
  return args[0];
}

Result<Value> from_entries(Vm& vm, Arguments args) {
  if (args[0].is_nullish()) return vm.throw_type_error("undefined is not iterable");
  Object* object = Object::make(vm);
  TRY(for_each_entry(vm, args[0], [&](Value key, Value value) -> Result<void> {
    object->define(vm, TRY(to_property_key(vm, key)), value);
    return {};
  }));
  return object;
}

Result<Value> group_by(Vm& vm, Arguments args) {
  Object* groups = Object::make(vm, nullptr);
  TRY(for_each_grouped(vm, args, [&](Value name, Value item) -> Result<void> {
    const PropertyKey key = TRY(to_property_key(vm, name));
    if (auto* group = groups->peek(vm, key).try_as<Array>()) {
      group->push(vm.heap, item);
    } else {
      groups->define(vm, key, Array::make(vm, {item}));
    }
    return {};
  }));
  return groups;
}

enum class Half : uint8_t { Getter, Setter };

Value& half_of(PropertyDescriptor& descriptor, Arguments args) {
  return static_cast<Half>(args.variant()) == Half::Getter ? descriptor.getter : descriptor.setter;
}

Result<Value> define_half(Vm& vm, Arguments args) {
  Object* object = TRY(to_object(vm, args.this_value()));
  if (!is_callable(args[1])) return vm.throw_type_error("{}: Expecting function", method_name(args));
  PropertyDescriptor descriptor{.enumerable = true, .configurable = true};
  half_of(descriptor, args) = args[1];
  TRY(define_property(vm, object, TRY(to_property_key(vm, args[0])), descriptor));
  return Value::undefined();
}

Result<Value> look_up_half(Vm& vm, Arguments args) {
  Object* object = TRY(to_object(vm, args.this_value()));
  const PropertyKey key = TRY(to_property_key(vm, args[0]));
  for (; object != nullptr; object = TRY(object->get_prototype_of(vm))) {
    PropertyDescriptor descriptor;
    if (!TRY(object->get_own_property(vm, key, descriptor))) continue;
    return descriptor.is_accessor() ? half_of(descriptor, args) : Value::undefined();
  }
  return Value::undefined();
}

enum class Ownership : uint8_t { Any, Enumerable };

Result<Value> owns_property(Vm& vm, Arguments args) {
  const PropertyKey key = TRY(to_property_key(vm, args[0]));
  Object* object = TRY(to_object(vm, args.this_value()));
  if (static_cast<Ownership>(args.variant()) == Ownership::Any) {
    return Value::boolean(TRY(has_own_property(vm, object, key)));
  }
  PropertyDescriptor descriptor;
  return Value::boolean(TRY(object->get_own_property(vm, key, descriptor)) && descriptor.is_enumerable());
}

Result<Value> is_prototype_of(Vm& vm, Arguments args) {
  if (!args[0].is_object()) return Value::boolean(false);
  const Object* wanted = TRY(to_object(vm, args.this_value()));
  for (Object* link = args[0].as_object(); link != nullptr;) {
    TRY(vm.spend(2));
    link = TRY(link->get_prototype_of(vm));
    if (link == wanted) return Value::boolean(true);
  }
  return Value::boolean(false);
}

Result<Value> to_locale_string(Vm& vm, Arguments args) {
  TRY(require_coercible_this(vm, args));
  return invoke(vm, args.this_value(), vm.names.to_string);
}

Result<Value> value_of(Vm& vm, Arguments args) { return to_object(vm, args.this_value()); }

Result<Value> get_proto(Vm& vm, Arguments args) { return prototype_of(vm, args.this_value()); }

Result<Value> set_proto(Vm& vm, Arguments args) {
  if (args.this_value().is_nullish()) {
    return vm.throw_type_error("set Object.prototype.__proto__ called on null or undefined");
  }
  if (args[0].is_object() || args[0].is_null()) {
    TRY(change_prototype(vm, args.this_value(), TRY(require_prototype(vm, args[0]))));
  }
  return Value::undefined();
}

constexpr Member kStatics[] = {
    method("assign", assign, 2),
    method("getOwnPropertyDescriptor", get_own_property_descriptor, 2),
    method("getOwnPropertyDescriptors", get_own_property_descriptors, 1),
    method("getOwnPropertyNames", list_keys, 1).with(Listing::Names),
    method("getOwnPropertySymbols", list_keys, 1).with(Listing::Symbols),
    method("hasOwn", has_own, 2),
    method("is", is, 2),
    method("preventExtensions", set_integrity, 1).with(Integrity::NotExtensible),
    method("seal", set_integrity, 1).with(Integrity::Sealed),
    method("create", create, 2),
    method("defineProperties", define_properties, 2),
    method("defineProperty", define_one_property, 3),
    method("freeze", set_integrity, 1).with(Integrity::Frozen),
    method("getPrototypeOf", get_prototype_of, 1),
    method("setPrototypeOf", set_prototype_of, 2),
    method("isExtensible", is_extensible, 1),
    method("isFrozen", test_integrity, 1).with(Integrity::Frozen),
    method("isSealed", test_integrity, 1).with(Integrity::Sealed),
    method("keys", list_keys, 1).with(Listing::Keys),
    method("entries", list_values, 1).with(Listing::Entries),
    method("fromEntries", from_entries, 1),
    method("values", list_values, 1).with(Listing::Values),
    method("groupBy", group_by, 2),
};

constexpr Member kPrototype[] = {
    method("__defineGetter__", define_half, 2).with(Half::Getter),
    method("__defineSetter__", define_half, 2).with(Half::Setter),
    method("hasOwnProperty", owns_property, 1).with(Ownership::Any),
    method("__lookupGetter__", look_up_half, 1).with(Half::Getter),
    method("__lookupSetter__", look_up_half, 1).with(Half::Setter),
    method("isPrototypeOf", is_prototype_of, 1),
    method("propertyIsEnumerable", owns_property, 1).with(Ownership::Enumerable),
    method("toString", object_to_string, 0),
    method("valueOf", value_of, 0),
    accessor("__proto__", get_proto, set_proto),
    method("toLocaleString", to_locale_string, 0),
};

}  // namespace

Result<Value> object_to_string(Vm& vm, Arguments args) {
  const Value receiver = args.this_value();
  if (receiver.is_nullish()) return vm.string(receiver.is_null() ? "[object Null]" : "[object Undefined]");
  Object* object = TRY(to_object(vm, receiver));
  const char* builtin_tag = TRY(is_array(vm, object)) ? "Array" : object->builtin_tag();
  const Value tag = TRY(get(vm, object, vm.symbols.to_string_tag));
  StringBuilder text(vm);
  text.append_ascii("[object ");
  text.append(tag.is_string() ? tag.as_string()->view(vm) : StringView::from_latin1(builtin_tag));
  text.append(u']');
  return text.build();
}

constinit const Builtin kObject{
    .name = "Object", .constructor = object_constructor, .length = 1, .statics = kStatics, .prototype = kPrototype};

}  // namespace loopscope
