// https://tc39.es/ecma262/#sec-managing-memory. A target is never collected, so no cleanup callback ever runs.
#include "builtins/collection.h"
#include "builtins/receiver.h"

namespace loopscope {
namespace {

Result<Value> weak_ref_constructor(Vm& vm, Arguments args) {
  TRY(require_new(vm, args));
  if (!can_be_held_weakly(args[0])) return vm.throw_type_error("WeakRef: invalid target");
  return vm.make<WeakRef>(TRY(shape_for_new(vm, args, kWeakRef)), args[0]);
}

Result<Value> deref(Vm& vm, Arguments args) { return TRY(this_as<WeakRef>(vm, args))->target; }

class FinalizationRegistry final : public Extends<FinalizationRegistry, Object> {
 public:
  FinalizationRegistry(Heap& heap, Shape* shape) : Extends(shape), tokens(heap) {}
  void trace(Marker& marker) override {
    Object::trace(marker);
    tokens.trace(marker);
  }

  OrderedTable tokens;
};

Result<Value> registry_constructor(Vm& vm, Arguments args) {
  TRY(require_new(vm, args));
  if (!is_callable(args[0])) return vm.throw_type_error("FinalizationRegistry: cleanup must be callable");
  return vm.make<FinalizationRegistry>(vm.heap, TRY(shape_for_new(vm, args, kFinalizationRegistry)));
}

Result<Value> require_token(Vm& vm, Value token) {
  if (!can_be_held_weakly(token)) return vm.throw_type_error("Invalid unregisterToken ('{}')", token);
  return token;
}

Result<Value> register_target(Vm& vm, Arguments args) {
  FinalizationRegistry* registry = TRY(this_as<FinalizationRegistry>(vm, args));
  if (!can_be_held_weakly(args[0])) return vm.throw_type_error("{}: invalid target", method_name(args));
  if (args[0] == args[1]) return vm.throw_type_error("{}: target and holdings must not be same", method_name(args));
  if (!args[2].is_undefined()) registry->tokens.add(vm, TRY(require_token(vm, args[2])));
  return Value::undefined();
}

Result<Value> unregister(Vm& vm, Arguments args) {
  FinalizationRegistry* registry = TRY(this_as<FinalizationRegistry>(vm, args));
  return Value::boolean(registry->tokens.remove(vm, TRY(require_token(vm, args[0]))));
}

constexpr Member kWeakRefPrototype[] = {method("deref", deref, 0), to_string_tag("WeakRef")};
constexpr Member kRegistryPrototype[] = {method("register", register_target, 2), method("unregister", unregister, 1),
                                         to_string_tag("FinalizationRegistry")};

}  // namespace

constinit const Builtin kWeakRef{
    .name = "WeakRef", .constructor = weak_ref_constructor, .length = 1, .prototype = kWeakRefPrototype};
constinit const Builtin kFinalizationRegistry{
    .name = "FinalizationRegistry", .constructor = registry_constructor, .length = 1, .prototype = kRegistryPrototype};

void WeakRef::trace(Marker& marker) {
  Object::trace(marker);
  marker.mark(target);
}

}  // namespace loopscope
