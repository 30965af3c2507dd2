// https://tc39.es/ecma262/#sec-proxy-object-internal-methods-and-internal-slots
#pragma once

#include "runtime/vm.h"

namespace loopscope {

class Proxy final : public ExtendsAs<Proxy, Object, CellKind::Proxy> {
 public:
  Proxy(Vm& vm, Object* target, Object* handler);

  // Both are null once it is revoked.
  Object* target() const { return target_; }
  Object* handler() const { return handler_; }
  void revoke() { target_ = handler_ = nullptr; }

  Result<Object*> get_prototype_of(Vm& vm) override;
  Result<bool> set_prototype_of(Vm& vm, Object* prototype) override;
  Result<bool> is_extensible(Vm& vm) override;
  Result<bool> prevent_extensions(Vm& vm) override;
  Result<bool> get_own_property(Vm& vm, PropertyKey key, PropertyDescriptor& descriptor) override;
  Result<bool> define_own_property(Vm& vm, PropertyKey key, const PropertyDescriptor& descriptor) override;
  Result<bool> has_property(Vm& vm, PropertyKey key) override;
  Result<Value> get(Vm& vm, PropertyKey key, Value receiver) override;
  Result<bool> set(Vm& vm, PropertyKey key, Value value, Value receiver) override;
  Result<bool> delete_property(Vm& vm, PropertyKey key) override;
  Result<KeyList*> own_keys(Vm& vm) override;
  Result<Value> call_exotic(Vm& vm, Arguments args) override;
  void trace(Marker& marker) override;

 private:
  Object* target_;
  Object* handler_;
};

}  // namespace loopscope
