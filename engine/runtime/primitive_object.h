// The objects that wrap primitives.
#pragma once

#include "runtime/vm.h"

namespace loopscope {

// A Boolean, Number, BigInt, String or Symbol object.
class PrimitiveObject final : public Extends<PrimitiveObject, Object> {
 public:
  PrimitiveObject(Vm& vm, Shape* shape, Value primitive);

  Value primitive() const { return primitive_; }

  Result<bool> get_own_property(Vm& vm, PropertyKey key, PropertyDescriptor& descriptor) override;
  Result<bool> define_own_property(Vm& vm, PropertyKey key, const PropertyDescriptor& descriptor) override;
  Result<bool> delete_property(Vm& vm, PropertyKey key) override;
  Result<KeyList*> own_keys(Vm& vm) override;
  const char* builtin_tag() const override;
  void trace(Marker& marker) override;

 private:
  bool is_character(PropertyKey key) const;
  Value primitive_;
};

}  // namespace loopscope
