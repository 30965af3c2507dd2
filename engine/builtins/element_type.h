// How numbers are laid out in an ArrayBuffer.
#pragma once

#include <cstdint>

#include "runtime/vm.h"

namespace loopscope {

// In order of size.
enum class ElementType : uint8_t {
  Int8,
  Uint8,
  Uint8Clamped,
  Int16,
  Uint16,
  Float16,
  Int32,
  Uint32,
  Float32,
  Float64,
  BigInt64,
  BigUint64
};

constexpr uint32_t element_size_log2(ElementType type) { return static_cast<uint32_t>(type) / 3; }
constexpr uint32_t element_size(ElementType type) { return 1U << element_size_log2(type); }
constexpr bool holds_floats(ElementType type) {
  return type == ElementType::Float16 || type == ElementType::Float32 || type == ElementType::Float64;
}
constexpr bool holds_bigints(ElementType type) { return type >= ElementType::BigInt64; }

// The number or BigInt that an element of this type can be made from.
Result<Value> to_element(Vm& vm, ElementType type, Value value);
// Both are little-endian. `element` comes from `to_element`.
void store_element(ElementType type, uint8_t* bytes, Value element);
Value load_element(Vm& vm, ElementType type, const uint8_t* bytes);

}  // namespace loopscope
