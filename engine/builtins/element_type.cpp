#include "builtins/element_type.h"

#include <algorithm>
#include <cmath>
#include <cstring>

#include "runtime/conversions.h"
#include "support/float16.h"

namespace loopscope {
namespace {

template <class T>
Value load_number(const uint8_t* bytes) {
  T number;
  std::memcpy(&number, bytes, sizeof(T));
  return Value::number(number);
}

template <class T>
void store_raw(uint8_t* bytes, T raw) {
  std::memcpy(bytes, &raw, sizeof(T));
}

uint32_t low_bits(Value number) {
  return static_cast<uint32_t>(number.is_int32() ? number.as_int32() : wrap_to_int32(number.as_double()));
}

}  // namespace

Result<Value> to_element(Vm& vm, ElementType type, Value value) {
  if (holds_bigints(type)) return to_bigint(vm, value);
  return value.is_number() ? value : Value::number(TRY(to_number(vm, value)));
}

void store_element(ElementType type, uint8_t* bytes, Value element) {
  switch (type) {
    case ElementType::Int8:
    case ElementType::Uint8: return store_raw(bytes, static_cast<uint8_t>(low_bits(element)));
    case ElementType::Uint8Clamped: {
      const double number = element.as_number();
      return store_raw(bytes, static_cast<uint8_t>(number > 0 ? std::nearbyint(std::min(number, 255.0)) : 0));
    }
    case ElementType::Int16:
    case ElementType::Uint16: return store_raw(bytes, static_cast<uint16_t>(low_bits(element)));
    case ElementType::Int32:
    case ElementType::Uint32: return store_raw(bytes, low_bits(element));
    case ElementType::Float16: return store_raw(bytes, encode_float16(element.as_number()));
    case ElementType::Float32: return store_raw(bytes, static_cast<float>(element.as_number()));
    case ElementType::Float64: return store_raw(bytes, element.as_number());
    case ElementType::BigInt64:
    case ElementType::BigUint64: return store_raw(bytes, element.as_bigint()->value().low_bits());
  }
}

Value load_element(Vm& vm, ElementType type, const uint8_t* bytes) {
  switch (type) {
    case ElementType::Int8: return load_number<int8_t>(bytes);
    case ElementType::Uint8:
    case ElementType::Uint8Clamped: return load_number<uint8_t>(bytes);
    case ElementType::Int16: return load_number<int16_t>(bytes);
    case ElementType::Uint16: return load_number<uint16_t>(bytes);
    case ElementType::Int32: return load_number<int32_t>(bytes);
    case ElementType::Uint32: return load_number<uint32_t>(bytes);
    case ElementType::Float16:
      return Value::number(decode_float16(static_cast<uint16_t>(load_number<uint16_t>(bytes).as_int32())));
    case ElementType::Float32: return load_number<float>(bytes);
    case ElementType::Float64: return load_number<double>(bytes);
    case ElementType::BigInt64:
    case ElementType::BigUint64: break;
  }
  uint64_t bits = 0;
  std::memcpy(&bits, bytes, sizeof(bits));
  return BigInt::make(
      vm, type == ElementType::BigInt64 ? BigInteger(static_cast<int64_t>(bits)) : BigInteger::from_unsigned(bits));
}

}  // namespace loopscope
