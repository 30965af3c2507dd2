// `readUInt16BE`, `writeDoubleLE` and their kin.
#include <algorithm>
#include <cmath>

#include "hosts/common/node_error.h"
#include "hosts/node/buffer.h"

namespace loopscope {
namespace {

// The variant is the ElementType, with this added for big-endian.
constexpr uint8_t kBigEndian = 0x80;

ElementType type_of_method(Arguments args) { return static_cast<ElementType>(args.variant() & ~kBigEndian); }

// Where the number lies.
Result<std::span<uint8_t>> locate(Vm& vm, Arguments args, Value position) {
  const TypedArray* buffer = TRY(this_as<TypedArray>(vm, args));
  const uint32_t size = element_size(type_of_method(args));
  const double offset = position.is_undefined() ? 0 : TRY(validate_integer(vm, position, "offset"));
  const double last = static_cast<double>(buffer->length()) - size;
  if (last < 0) {
    return throw_node_error(vm, kRangeError, "ERR_BUFFER_OUT_OF_BOUNDS",
                            "Attempt to access memory outside buffer bounds");
  }
  if (offset < 0 || offset > last)
    return throw_out_of_range(vm, "offset", format_text(">= 0 and <= {}", last), position);
  return buffer->bytes().subspan(static_cast<size_t>(offset), size);
}

Result<Value> read_number(Vm& vm, Arguments args) {
  const std::span<uint8_t> place = TRY(locate(vm, args, args[0]));
  std::array<uint8_t, sizeof(double)> bytes{};
  std::ranges::copy(place, bytes.begin());
  if ((args.variant() & kBigEndian) != 0) std::reverse(bytes.data(), bytes.data() + place.size());
  return load_element(vm, type_of_method(args), bytes.data());
}

Result<Value> write_number(Vm& vm, Arguments args) {
  const ElementType type = type_of_method(args);
  const Value element = TRY(to_element(vm, type, args[0]));
  if (type < ElementType::Float32) {
    const bool is_signed = type == ElementType::Int8 || type == ElementType::Int16 || type == ElementType::Int32;
    const double count = std::ldexp(1, static_cast<int>(8 * element_size(type)));
    const double least = is_signed ? -count / 2 : 0;
    const double most = least + count - 1;
    if (element.as_number() < least || element.as_number() > most) {
      return throw_out_of_range(vm, "value", format_text(">= {} and <= {}", least, most), element);
    }
  }
  const std::span<uint8_t> place = TRY(locate(vm, args, args[1]));
  store_element(type, place.data(), element);
  if ((args.variant() & kBigEndian) != 0) std::ranges::reverse(place);
  return Value::number(place.data() + place.size() - args.this_value().as<TypedArray>()->bytes().data());
}

#define LOOPSCOPE_NUMBER_METHODS(name, variant) \
  method("read" name, read_number, 0).with(variant), method("write" name, write_number, 1).with(variant)
#define LOOPSCOPE_BOTH_ORDERS(name, type)                 \
  LOOPSCOPE_NUMBER_METHODS(name "LE", ElementType::type), \
      LOOPSCOPE_NUMBER_METHODS(name "BE", static_cast<uint8_t>(ElementType::type) | kBigEndian)

constexpr Member kMethods[] = {
    LOOPSCOPE_NUMBER_METHODS("Int8", ElementType::Int8),
    LOOPSCOPE_NUMBER_METHODS("UInt8", ElementType::Uint8),
    LOOPSCOPE_BOTH_ORDERS("Int16", Int16),
    LOOPSCOPE_BOTH_ORDERS("UInt16", Uint16),
    LOOPSCOPE_BOTH_ORDERS("Int32", Int32),
    LOOPSCOPE_BOTH_ORDERS("UInt32", Uint32),
    LOOPSCOPE_BOTH_ORDERS("Float", Float32),
    LOOPSCOPE_BOTH_ORDERS("Double", Float64),
};

#undef LOOPSCOPE_BOTH_ORDERS
#undef LOOPSCOPE_NUMBER_METHODS

}  // namespace

constinit const Members kBufferNumberMethods = kMethods;

}  // namespace loopscope
