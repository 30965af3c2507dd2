// https://tc39.es/ecma262/#sec-typedarray-exotic-objects: one class for all element types.
#pragma once

#include <array>

#include "builtins/array_buffer.h"

namespace loopscope {

// %TypedArray%, and the classes that derive from it.
extern const Builtin kTypedArray;
extern const std::array<Builtin, 12> kTypedArrays;
constexpr const Builtin& typed_array_builtin(ElementType type) { return kTypedArrays[static_cast<size_t>(type)]; }

class TypedArray final : public Extends<TypedArray, ArrayBufferView> {
 public:
  // Filled with zeros, on a buffer of its own. A null shape gives the realm's prototype for the type.
  static Result<TypedArray*> make(Vm& vm, ElementType type, double length, Shape* shape = nullptr);
  TypedArray(Vm& vm, Shape* shape, ElementType type, ArrayBuffer* buffer, size_t byte_offset,
             std::optional<size_t> fixed_byte_length);

  // 0 if it is out of bounds.
  size_t length() const { return bytes().size() >> element_size_log2(type); }
  // Undefined past the end.
  Value at(Vm& vm, uint64_t index) const;
  // Converts the value, and then stores it if the index is within the array.
  Result<void> put(Vm& vm, uint64_t index, Value value) const;

  // Calls a generic lambda with a pointer to the elements, as unsigned integers of their size.
  template <class Visitor>
  auto visit_bits(const Visitor& visitor) const {
    void* elements = bytes().data();
    switch (element_size(type)) {
      case 1: return visitor(static_cast<uint8_t*>(elements));
      case 2: return visitor(static_cast<uint16_t*>(elements));
      case 4: return visitor(static_cast<uint32_t*>(elements));
      default: return visitor(static_cast<uint64_t*>(elements));
    }
  }
  void reverse() const;
  // The first of `count` elements from `index` on that has the bits of this number, or -1. `step` is 1 or -1.
  int64_t find_number(Vm& vm, Value number, int64_t index, int64_t count, int step) const;

  Result<bool> prevent_extensions(Vm& vm) override;
  Result<bool> get_own_property(Vm& vm, PropertyKey key, PropertyDescriptor& descriptor) override;
  Result<bool> define_own_property(Vm& vm, PropertyKey key, const PropertyDescriptor& descriptor) override;
  Result<bool> has_property(Vm& vm, PropertyKey key) override;
  Result<Value> get(Vm& vm, PropertyKey key, Value receiver) override;
  Result<bool> set(Vm& vm, PropertyKey key, Value value, Value receiver) override;
  Result<bool> delete_property(Vm& vm, PropertyKey key) override;
  Result<KeyList*> own_keys(Vm& vm) override;

  const ElementType type;

 private:
  // Null past the end.
  [[gnu::always_inline]] uint8_t* address_of(uint64_t index) const {
    const std::span<uint8_t> all = bytes();
    const uint32_t shift = element_size_log2(type);
    return index < all.size() >> shift ? all.data() + (index << shift) : nullptr;
  }
};

// https://tc39.es/ecma262/#sec-validatetypedarray, for `this`.
Result<TypedArray*> validate_typed_array(Vm& vm, Arguments args);
// https://tc39.es/ecma262/#typedarray-species-create
Result<TypedArray*> create_typed_species(Vm& vm, TypedArray* exemplar, std::initializer_list<Value> arguments);
// Converts between element types, and lets the two overlap. The elements are within both arrays.
Result<void> copy_typed_elements(Vm& vm, const TypedArray* source, uint64_t from, uint64_t count,
                                 const TypedArray* target, uint64_t to);

}  // namespace loopscope
