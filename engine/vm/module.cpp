// What all modules share: their namespace objects.
#include "vm/module.h"

#include "runtime/runtime.h"
#include "support/merge_sort.h"

namespace loopscope {
namespace {

// https://tc39.es/ecma262/#sec-module-namespace-exotic-objects. Each export's slot holds its Box.
class Namespace final : public Extends<Namespace, Object> {
 public:
  explicit Namespace(Vm& vm) : Extends(vm.realm->null_prototype_shape) {
    define(vm, vm.symbols.to_string_tag, vm.string("Module"), 0);
    become_exotic(vm, Exotic::Everything);
    static_cast<void>(Object::prevent_extensions(vm));
  }

  Result<bool> get_own_property(Vm& vm, PropertyKey key, PropertyDescriptor& descriptor) override {
    if (!TRY(Object::get_own_property(vm, key, descriptor))) return false;
    if (key.is_symbol()) return true;
    descriptor.value = vm.heap.keep(descriptor.value.as<Box>()->value);
    return descriptor.value.is_empty() ? Result<bool>(vm.throw_error(kReferenceError, "{} is not defined", key)) : true;
  }

  Result<bool> define_own_property(Vm& vm, PropertyKey key, const PropertyDescriptor& descriptor) override {
    PropertyDescriptor current;
    if (!TRY(get_own_property(vm, key, current)) || (!key.is_symbol() && descriptor.writable == false)) return false;
    return is_compatible_descriptor(vm, descriptor, current) &&
           (descriptor.value.is_empty() || same_value(vm, descriptor.value, current.value));
  }

  Result<bool> has_property(Vm& /*vm*/, PropertyKey key) override { return shape()->find(key) != Shape::kNotFound; }
  Result<bool> set(Vm& /*vm*/, PropertyKey /*key*/, Value /*value*/, Value /*receiver*/) override { return false; }
  const char* builtin_tag() const override { return "Module"; }
};

}  // namespace

Result<Box*> Module::namespace_box(Vm& vm) {
  if (namespace_ != nullptr) return namespace_;
  auto* object = vm.make<Namespace>(vm);
  // It is known before it is filled, as a module can export its own namespace.
  namespace_ = vm.make<Box>(object);
  auto* names = vm.make<ValueList>();
  std::vector<const Module*> seen;
  TRY(collect_exported_names(vm, *names, seen));
  merge_sort(names->items(), [&](Value left, Value right) {
    return left.as_string()->view(vm).compare(right.as_string()->view(vm)) < 0;
  });
  for (const Value name : *names) {
    std::vector<Request> requests;
    Box* box = TRY(resolve_export(vm, name.as_string(), requests)).box;
    if (box != nullptr) object->define(vm, vm.key(name.as_string()), Value::internal(box), kWritable | kEnumerable);
  }
  return namespace_;
}

Result<Object*> Module::namespace_object(Vm& vm) { return TRY(namespace_box(vm))->value.as_object(); }

bool is_module_namespace(Object* object) { return object->is<Namespace>(); }

}  // namespace loopscope
