#include "hosts/common/named_access.h"

namespace loopscope {
namespace {

// Host APIs spend most of their time here, so this is where it counts towards the work limit.
PropertyKey key_for(Vm& vm, std::string_view name) {
  constexpr uint64_t kWork = 150;
  vm.meter.spend(kWork);
  return vm.key(name);
}

}  // namespace

Result<Value> get_named(Vm& vm, Value base, std::string_view name) { return get(vm, base, key_for(vm, name)); }

Result<Value> get_option(Vm& vm, Value options, std::string_view name) {
  return options.is_object() ? get_named(vm, options, name) : Value::undefined();
}

Result<bool> read_flag(Vm& vm, Value options, std::string_view name) {
  return to_boolean(TRY(get_option(vm, options, name)));
}

Result<void> set_named(Vm& vm, Value base, std::string_view name, Value value) {
  return set(vm, base, key_for(vm, name), value);
}

Result<Value> invoke_named(Vm& vm, Value base, std::string_view name, std::initializer_list<Value> arguments) {
  return invoke(vm, base, key_for(vm, name), arguments);
}

Object* define_named(Vm& vm, Object* object, std::initializer_list<NamedValue> properties) {
  for (const auto& [name, value] : properties) object->define(vm, key_for(vm, name), value);
  return object;
}

PropertyKey registered_key(Vm& vm, std::string_view description) {
  return vm.registered_symbol(vm.string(description));
}

}  // namespace loopscope
