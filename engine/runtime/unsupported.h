// Stands for a real global, module or method that Loopscope leaves out. `typeof`, truthiness and identity are true to
// life; calling it or looking inside ends the run.
#pragma once

#include <string>

#include "runtime/vm.h"

namespace loopscope {

class Unsupported final : public Extends<Unsupported, Object> {
 public:
  enum class Form : uint8_t { Object, Function, Constructor };

  Unsupported(Vm& vm, std::string name, Form form);
  const std::string& name() const { return name_; }

  Result<Object*> get_prototype_of(Vm& vm) override { return vm.refuse(name_); }
  Result<bool> set_prototype_of(Vm& vm, Object* /*prototype*/) override { return vm.refuse(name_); }
  Result<bool> is_extensible(Vm& vm) override { return vm.refuse(name_); }
  Result<bool> prevent_extensions(Vm& vm) override { return vm.refuse(name_); }
  Result<bool> get_own_property(Vm& vm, PropertyKey /*key*/, PropertyDescriptor& /*descriptor*/) override {
    return vm.refuse(name_);
  }
  Result<bool> define_own_property(Vm& vm, PropertyKey /*key*/, const PropertyDescriptor& /*descriptor*/) override {
    return vm.refuse(name_);
  }
  Result<bool> has_property(Vm& vm, PropertyKey /*key*/) override { return vm.refuse(name_); }
  Result<Value> get(Vm& vm, PropertyKey /*key*/, Value /*receiver*/) override { return vm.refuse(name_); }
  Result<bool> set(Vm& vm, PropertyKey /*key*/, Value /*value*/, Value /*receiver*/) override {
    return vm.refuse(name_);
  }
  Result<bool> delete_property(Vm& vm, PropertyKey /*key*/) override { return vm.refuse(name_); }
  Result<KeyList*> own_keys(Vm& vm) override { return vm.refuse(name_); }
  Result<Value> call_exotic(Vm& vm, Arguments /*args*/) override { return vm.refuse(name_); }

 private:
  std::string name_;
};

// As `get`, but where the read itself would refuse, it gives an Unsupported. For copying properties that may never be
// used.
Result<Value> get_without_refusing(Vm& vm, Object* object, PropertyKey key);

// The value of the lazy slot for one name of an `unsupported` member.
Value make_unsupported(Vm& vm, char sign, PropertyKey key, const char* owner_name);

}  // namespace loopscope
