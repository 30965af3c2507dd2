// https://tc39.es/ecma262/#sec-reflection: the Reflect object and the Proxy constructor.
#include "builtins/globals.h"
#include "builtins/receiver.h"
#include "runtime/descriptor_object.h"
#include "runtime/proxy.h"

namespace loopscope {
namespace {

enum class Operation : uint8_t {
  Define,
  Delete,
  Get,
  Describe,
  Has,
  Set,
  GetPrototype,
  SetPrototype,
  IsExtensible,
  PreventExtensions,
  OwnKeys
};

Result<Value> as_value(Result<bool> outcome) {
  return outcome.threw() ? Result<Value>(Thrown{}) : Value::boolean(outcome.value());
}

Result<Value> own_keys(Vm& vm, Object* target) {
  Array* names = Array::make(vm);
  for (const PropertyKey key : *TRY(target->own_keys(vm))) {
    TRY(vm.spend(20));
    names->push(vm.heap, key.to_value(vm));
  }
  return names;
}

Result<Value> internal_method(Vm& vm, Arguments args) {
  const auto operation = static_cast<Operation>(args.variant());
  Object* target = TRY(require_object_target(vm, args));
  const PropertyKey key = operation <= Operation::Set ? TRY(to_property_key(vm, args[1])) : PropertyKey();
  switch (operation) {
    case Operation::Define: {
      const PropertyDescriptor descriptor = TRY(to_property_descriptor(vm, args[2]));
      return as_value(target->define_own_property(vm, key, descriptor));
    }
    case Operation::Delete: return as_value(target->delete_property(vm, key));
    case Operation::Get: return target->get(vm, key, args.size() > 2 ? args[2] : target);
    case Operation::Describe: return own_descriptor_object(vm, target, key);
    case Operation::Has: return as_value(target->has_property(vm, key));
    case Operation::Set: return as_value(target->set(vm, key, args[2], args.size() > 3 ? args[3] : target));
    case Operation::GetPrototype: return Value::object_or_null(TRY(target->get_prototype_of(vm)));
    case Operation::SetPrototype: return as_value(target->set_prototype_of(vm, TRY(require_prototype(vm, args[1]))));
    case Operation::IsExtensible: return as_value(target->is_extensible(vm));
    case Operation::PreventExtensions: return as_value(target->prevent_extensions(vm));
    case Operation::OwnKeys: break;
  }
  return own_keys(vm, target);
}

Result<Value> apply(Vm& vm, Arguments args) {
  if (!is_callable(args[0])) {
    const std::string kind = args[0].is_nullish()  ? format_text("{}", args[0])
                             : args[0].is_object() ? "an object"
                                                   : format_text("a {}", type_of(vm, args[0]));
    return vm.throw_type_error("Function.prototype.apply was called on {}, which is {} and not a function", args[0],
                               kind);
  }
  return tail_call(vm, args[0], args[1], TRY(list_from_array_like(vm, args[2]))->items());
}

Result<Value> reflect_construct(Vm& vm, Arguments args) {
  Object* target = TRY(require_constructor(vm, args[0]));
  Object* new_target = args.size() > 2 ? TRY(require_constructor(vm, args[2])) : target;
  return construct(vm, target, TRY(list_from_array_like(vm, args[1]))->items(), new_target);
}

constexpr Member kReflectMembers[] = {
    method("defineProperty", internal_method, 3).with(Operation::Define),
    method("deleteProperty", internal_method, 2).with(Operation::Delete),
    method("apply", apply, 3),
    method("construct", reflect_construct, 2),
    method("get", internal_method, 2).with(Operation::Get),
    method("getOwnPropertyDescriptor", internal_method, 2).with(Operation::Describe),
    method("getPrototypeOf", internal_method, 1).with(Operation::GetPrototype),
    method("has", internal_method, 2).with(Operation::Has),
    method("isExtensible", internal_method, 1).with(Operation::IsExtensible),
    method("ownKeys", internal_method, 1).with(Operation::OwnKeys),
    method("preventExtensions", internal_method, 1).with(Operation::PreventExtensions),
    method("set", internal_method, 3).with(Operation::Set),
    method("setPrototypeOf", internal_method, 2).with(Operation::SetPrototype),
    to_string_tag("Reflect"),
};

Result<Proxy*> create_proxy(Vm& vm, Arguments args) {
  if (!args[0].is_object() || !args[1].is_object()) {
    return vm.throw_type_error("Cannot create proxy with a non-object as target or handler");
  }
  return vm.make<Proxy>(vm, args[0].as_object(), args[1].as_object());
}

Result<Value> proxy_constructor(Vm& vm, Arguments args) {
  TRY(require_new(vm, args));
  return create_proxy(vm, args);
}

Result<Value> revoke(Vm& /*vm*/, Arguments args) {
  args.captured(0).as<Proxy>()->revoke();
  return Value::undefined();
}

Result<Value> revocable(Vm& vm, Arguments args) {
  Proxy* proxy = TRY(create_proxy(vm, args));
  Object* pair = Object::make(vm);
  pair->define(vm, vm.key("proxy"), proxy);
  pair->define(vm, vm.key("revoke"), NativeFunction::make(vm, "", 0, revoke, proxy));
  return pair;
}

constexpr Member kProxyStatics[] = {method("revocable", revocable, 2)};

}  // namespace

constinit const Builtin kReflect{.name = "Reflect", .statics = kReflectMembers};

Value make_proxy_constructor(Vm& vm, Object* /*holder*/) {
  NativeFunction* constructor = NativeFunction::make(vm, "Proxy", 2, proxy_constructor);
  constructor->allow_new();
  install(vm, constructor, kProxyStatics, "Proxy");
  return constructor;
}

}  // namespace loopscope
