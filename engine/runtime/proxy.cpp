#include "runtime/proxy.h"

#include <unordered_set>

#include "runtime/descriptor_object.h"
#include "runtime/runtime.h"

namespace loopscope {
namespace {

// One operation on a proxy. It holds the target and the handler, which a trap may revoke.
class Trap {
 public:
  Trap(Vm& vm, const Proxy* proxy, const char* name)
      : target(vm.heap.keep(proxy->target())),
        vm_(vm),
        guard_(vm),
        handler_(vm.heap.keep(proxy->handler())),
        name_(name) {}

  // Says whether the handler has this trap. The commonest traps pass their key, which is at hand.
  Result<bool> look_up() { return look_up(vm_.key(name_)); }
  Result<bool> look_up(PropertyKey key) {
    Vm& vm = vm_;
    TRY(guard_.check());
    TRY(vm.spend(20));
    if (handler_ == nullptr) return vm.throw_type_error("Cannot perform '{}' on a proxy that has been revoked", name_);
    function_ = TRY(get(vm, handler_, key));
    if (function_.is_nullish()) return false;
    if (is_callable(function_)) return true;
    return vm.throw_type_error("'{}' returned for property '{}' of object '{}' is not a function", function_, name_,
                               handler_);
  }

  Result<Value> run(std::initializer_list<Value> arguments) const { return call(vm_, function_, handler_, arguments); }

  Result<bool> ask(std::initializer_list<Value> arguments) const {
    Vm& vm = vm_;
    return to_boolean(TRY(run(arguments)));
  }

  // For a trap whose answer breaks an invariant.
  Thrown reject(std::string_view pattern, FormatArguments arguments = {}) const {
    return vm_.throw_type_error("'{}' on proxy: {}", name_, format_list(pattern, arguments));
  }

  Object* const target;

 private:
  Vm& vm_;
  RecursionGuard guard_;
  Object* handler_;
  const char* name_;
  Value function_;
};

// Says whether the target has the property, and can never lose it.
Result<bool> get_permanent_property(Vm& vm, Object* target, PropertyKey key, PropertyDescriptor& descriptor) {
  return TRY(target->get_own_property(vm, key, descriptor)) && !descriptor.is_configurable();
}

// A trap may call a property absent only if the target could lose it and gain it again. Each is the end of a message.
struct AbsenceFaults {
  const char* answer;
  const char* not_configurable;
  const char* not_extensible;
};

Result<void> check_absence(Vm& vm, const Trap& trap, PropertyKey key, const AbsenceFaults& faults) {
  PropertyDescriptor actual;
  if (!TRY(trap.target->get_own_property(vm, key, actual))) return {};
  if (actual.is_configurable() && TRY(trap.target->is_extensible(vm))) return {};
  return trap.reject("trap returned {} for property '{}' {}",
                     {faults.answer, key, actual.is_configurable() ? faults.not_extensible : faults.not_configurable});
}

void complete(PropertyDescriptor& descriptor) {
  const auto or_undefined = [](Value value) { return value.is_empty() ? Value::undefined() : value; };
  descriptor = descriptor.is_accessor()
                   ? PropertyDescriptor::accessor(or_undefined(descriptor.getter), or_undefined(descriptor.setter),
                                                  descriptor.attributes())
                   : PropertyDescriptor::data(or_undefined(descriptor.value), descriptor.attributes());
}

Result<KeyList*> to_key_list(Vm& vm, Value array_like) {
  if (!array_like.is_object()) return vm.throw_type_error("CreateListFromArrayLike called on non-object");
  const uint64_t length = TRY(length_of_array_like(vm, array_like.as_object()));
  auto* keys = vm.make<KeyList>();
  for (uint64_t index = 0; index < length; ++index) {
    const RootScope scope(vm.heap);
    TRY(vm.spend(50));
    const Value name = TRY(get_index(vm, array_like.as_object(), index));
    if (!name.is_string() && !name.is_symbol()) return vm.throw_type_error("{} is not a valid property name", name);
    keys->push(vm.heap, TRY(to_property_key(vm, name)));
  }
  return keys;
}

Result<void> check_own_keys(Vm& vm, const Trap& trap, const KeyList* reported) {
  std::unordered_set<uint64_t> unmatched;
  for (const PropertyKey key : *reported) {
    if (!unmatched.insert(key.raw().bits()).second) return trap.reject("trap returned duplicate entries");
  }
  const bool is_extensible = TRY(trap.target->is_extensible(vm));
  const KeyList* actual = TRY(trap.target->own_keys(vm));
  std::optional<PropertyKey> missing;
  for (const PropertyKey key : *actual) {
    const RootScope scope(vm.heap);
    PropertyDescriptor descriptor;
    const bool is_required = TRY(get_permanent_property(vm, trap.target, key, descriptor)) || !is_extensible;
    if (unmatched.erase(key.raw().bits()) == 0 && is_required && !missing) missing = key;
  }
  if (missing) return trap.reject("trap result did not include '{}'", {*missing});
  if (is_extensible || unmatched.empty()) return {};
  return trap.reject("trap returned extra keys but proxy target is non-extensible");
}

}  // namespace

Proxy::Proxy(Vm& vm, Object* target, Object* handler)
    : ExtendsAs(vm.realm->null_prototype_shape), target_(target), handler_(handler) {
  become_exotic(vm, Exotic::Everything);
  if (target->is_callable()) become_callable(target->is_constructor());
}

Result<Object*> Proxy::get_prototype_of(Vm& vm) {
  Trap trap(vm, this, "getPrototypeOf");
  if (!TRY(trap.look_up())) return trap.target->get_prototype_of(vm);
  const Value answer = TRY(trap.run({trap.target}));
  if (!answer.is_object() && !answer.is_null()) return trap.reject("trap returned neither object nor null");
  Object* prototype = answer.is_object() ? answer.as_object() : nullptr;
  if (TRY(trap.target->is_extensible(vm)) || TRY(trap.target->get_prototype_of(vm)) == prototype) return prototype;
  return trap.reject("proxy target is non-extensible but the trap did not return its actual prototype");
}

Result<bool> Proxy::set_prototype_of(Vm& vm, Object* prototype) {
  Trap trap(vm, this, "setPrototypeOf");
  if (!TRY(trap.look_up())) return trap.target->set_prototype_of(vm, prototype);
  if (!TRY(trap.ask({trap.target, Value::object_or_null(prototype)}))) return false;
  if (TRY(trap.target->is_extensible(vm)) || TRY(trap.target->get_prototype_of(vm)) == prototype) return true;
  return trap.reject("trap returned truish for setting a new prototype on the non-extensible proxy target");
}

Result<bool> Proxy::is_extensible(Vm& vm) {
  Trap trap(vm, this, "isExtensible");
  if (!TRY(trap.look_up())) return trap.target->is_extensible(vm);
  const bool answer = TRY(trap.ask({trap.target}));
  if (answer == TRY(trap.target->is_extensible(vm))) return answer;
  return trap.reject("trap result does not reflect extensibility of proxy target (which is '{}')",
                     {Value::boolean(!answer)});
}

Result<bool> Proxy::prevent_extensions(Vm& vm) {
  Trap trap(vm, this, "preventExtensions");
  if (!TRY(trap.look_up())) return trap.target->prevent_extensions(vm);
  if (!TRY(trap.ask({trap.target}))) return false;
  if (!TRY(trap.target->is_extensible(vm))) return true;
  return trap.reject("trap returned truish but the proxy target is extensible");
}

Result<bool> Proxy::get_own_property(Vm& vm, PropertyKey key, PropertyDescriptor& descriptor) {
  if (key.is_private()) return Object::get_own_property(vm, key, descriptor);
  Trap trap(vm, this, "getOwnPropertyDescriptor");
  if (!TRY(trap.look_up())) return trap.target->get_own_property(vm, key, descriptor);
  const Value answer = TRY(trap.run({trap.target, key.to_value(vm)}));
  if (answer.is_undefined()) {
    TRY(check_absence(vm, trap, key,
                      {"undefined", "which is non-configurable in the proxy target",
                       "which exists in the non-extensible proxy target"}));
    return false;
  }
  if (!answer.is_object()) return trap.reject("trap returned neither object nor undefined for property '{}'", {key});

  PropertyDescriptor actual;
  const bool exists = TRY(trap.target->get_own_property(vm, key, actual));
  const bool is_extensible = TRY(trap.target->is_extensible(vm));
  descriptor = TRY(to_property_descriptor(vm, answer));
  complete(descriptor);
  if (!(exists ? is_compatible_descriptor(vm, descriptor, actual) : is_extensible)) {
    return trap.reject(
        "trap returned descriptor for property '{}' that is incompatible with the existing property in the proxy "
        "target",
        {key});
  }
  if (descriptor.is_configurable()) return true;
  if (!exists || actual.is_configurable()) {
    return trap.reject(
        "trap reported non-configurability for property '{}' which is either non-existent or configurable in the proxy "
        "target",
        {key});
  }
  if (descriptor.writable != false || !actual.is_writable()) return true;
  return trap.reject(
      "trap reported non-configurable and writable for property '{}' which is non-configurable, non-writable in the "
      "proxy target",
      {key});
}

Result<bool> Proxy::define_own_property(Vm& vm, PropertyKey key, const PropertyDescriptor& descriptor) {
  if (key.is_private()) return Object::define_own_property(vm, key, descriptor);
  Trap trap(vm, this, "defineProperty");
  if (!TRY(trap.look_up())) return trap.target->define_own_property(vm, key, descriptor);
  if (!TRY(trap.ask({trap.target, key.to_value(vm), from_property_descriptor(vm, descriptor)}))) return false;

  PropertyDescriptor actual;
  const bool exists = TRY(trap.target->get_own_property(vm, key, actual));
  if (!TRY(trap.target->is_extensible(vm)) && !exists) {
    return trap.reject("trap returned truish for adding property '{}'  to the non-extensible proxy target", {key});
  }
  if (exists && !is_compatible_descriptor(vm, descriptor, actual)) {
    return trap.reject(
        "trap returned truish for adding property '{}'  that is incompatible with the existing property in the proxy "
        "target",
        {key});
  }
  const bool is_permanent = exists && !actual.is_configurable();
  if (descriptor.configurable == false && !is_permanent) {
    return trap.reject(
        "trap returned truish for defining non-configurable property '{}' which is either non-existent or configurable "
        "in the proxy target",
        {key});
  }
  if (!is_permanent || !actual.is_writable() || descriptor.writable != false) return true;
  return trap.reject(
      "trap returned truish for defining non-configurable property '{}' which cannot be non-writable, unless there "
      "exists a corresponding non-configurable, non-writable own property of the target object.",
      {key});
}

Result<bool> Proxy::has_property(Vm& vm, PropertyKey key) {
  Trap trap(vm, this, "has");
  if (!TRY(trap.look_up())) return trap.target->has_property(vm, key);
  if (TRY(trap.ask({trap.target, key.to_value(vm)}))) return true;
  TRY(check_absence(
      vm, trap, key,
      {"falsish", "which exists in the proxy target as non-configurable", "but the proxy target is not extensible"}));
  return false;
}

Result<Value> Proxy::get(Vm& vm, PropertyKey key, Value receiver) {
  Trap trap(vm, this, "get");
  if (!TRY(trap.look_up(vm.names.get))) return trap.target->get(vm, key, receiver);
  const Value answer = TRY(trap.run({trap.target, key.to_value(vm), receiver}));
  PropertyDescriptor actual;
  if (!TRY(get_permanent_property(vm, trap.target, key, actual))) return answer;
  if (actual.writable == false && !same_value(vm, answer, actual.value)) {
    return trap.reject(
        "property '{}' is a read-only and non-configurable data property on the proxy target but the proxy did not "
        "return its actual value (expected '{}' but got '{}')",
        {key, actual.value, answer});
  }
  if (!actual.getter.is_undefined() || answer.is_undefined()) return answer;
  return trap.reject(
      "property '{}' is a non-configurable accessor property on the proxy target and does not have a getter function, "
      "but the trap did not return 'undefined' (got '{}')",
      {key, answer});
}

Result<bool> Proxy::set(Vm& vm, PropertyKey key, Value value, Value receiver) {
  Trap trap(vm, this, "set");
  if (!TRY(trap.look_up(vm.names.set))) return trap.target->set(vm, key, value, receiver);
  if (!TRY(trap.ask({trap.target, key.to_value(vm), value, receiver}))) return false;
  PropertyDescriptor actual;
  if (!TRY(get_permanent_property(vm, trap.target, key, actual))) return true;
  const bool changes_constant = actual.writable == false && !same_value(vm, value, actual.value);
  if (!changes_constant && !actual.setter.is_undefined()) return true;
  return trap.reject(
      "trap returned truish for property '{}' which exists in the proxy target as a non-configurable and non-writable "
      "{}",
      {key, changes_constant ? "data property with a different value" : "accessor property without a setter"});
}

Result<bool> Proxy::delete_property(Vm& vm, PropertyKey key) {
  Trap trap(vm, this, "deleteProperty");
  if (!TRY(trap.look_up())) return trap.target->delete_property(vm, key);
  if (!TRY(trap.ask({trap.target, key.to_value(vm)}))) return false;
  TRY(check_absence(
      vm, trap, key,
      {"truish", "which is non-configurable in the proxy target", "but the proxy target is non-extensible"}));
  return true;
}

Result<KeyList*> Proxy::own_keys(Vm& vm) {
  Trap trap(vm, this, "ownKeys");
  if (!TRY(trap.look_up())) return trap.target->own_keys(vm);
  KeyList* keys = TRY(to_key_list(vm, TRY(trap.run({trap.target}))));
  TRY(check_own_keys(vm, trap, keys));
  return keys;
}

Result<Value> Proxy::call_exotic(Vm& vm, Arguments args) {
  Object* new_target = args.new_target();
  Trap trap(vm, this, new_target != nullptr ? "construct" : "apply");
  if (!TRY(trap.look_up())) {
    if (new_target != nullptr) return construct(vm, trap.target, args.from(0), new_target);
    return call(vm, trap.target, args.this_value(), args.from(0));
  }
  Array* arguments = Array::make(vm, args.from(0));
  if (new_target == nullptr) return trap.run({trap.target, args.this_value(), arguments});
  const Value answer = TRY(trap.run({trap.target, arguments, new_target}));
  if (!answer.is_object()) return trap.reject("trap returned non-object ('{}')", {answer});
  return answer;
}

void Proxy::trace(Marker& marker) {
  Object::trace(marker);
  marker.mark(target_);
  marker.mark(handler_);
}

}  // namespace loopscope
