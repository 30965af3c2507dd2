// https://tc39.es/ecma262/#sec-arguments-exotic-objects
#pragma once

#include <span>

#include "runtime/vm.h"

namespace loopscope {

class ArgumentsObject final : public Extends<ArgumentsObject, Object> {
 public:
  // For the call that this frame is at the start of.
  static ArgumentsObject* make(Vm& vm, const Frame& frame);
  explicit ArgumentsObject(Shape* shape) : Extends(shape) {}

  // Makes an element another name for a parameter, if that argument was passed.
  void map(Vm& vm, uint32_t index, Box* parameter);
  // The value of such an element, or else empty.
  Value mapped(uint32_t index) const {
    const Mapping* mapping = mapping_of(PropertyKey::from_index(index));
    return mapping != nullptr ? mapping->parameter->value : Value::empty();
  }

  Result<bool> get_own_property(Vm& vm, PropertyKey key, PropertyDescriptor& descriptor) override;
  Result<bool> define_own_property(Vm& vm, PropertyKey key, const PropertyDescriptor& descriptor) override;
  Result<bool> delete_property(Vm& vm, PropertyKey key) override;
  Result<KeyList*> own_keys(Vm& vm) override;
  const char* builtin_tag() const override { return "Arguments"; }
  void trace(Marker& marker) override;

 private:
  // A mapped index is a hole in the elements, so that no fast path reads it.
  struct Mapping {
    Box* parameter = nullptr;
    Attributes attributes = kDefaultAttributes;
  };

  Mapping* mapping_of(PropertyKey key) const;

  std::span<Mapping> mappings_;
};

// https://tc39.es/ecma262/#sec-%throwtypeerror%
Result<Value> throw_restricted_property(Vm& vm, Arguments args);

}  // namespace loopscope
