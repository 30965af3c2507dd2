// https://tc39.es/ecma262/#sec-bigint-objects
#include <cmath>

#include "builtins/locale.h"
#include "builtins/primitive_receiver.h"
#include "support/number_text.h"

namespace loopscope {
namespace {

Result<Value> bigint_constructor(Vm& vm, Arguments args) {
  if (args.new_target() != nullptr) return vm.throw_type_error("BigInt is not a constructor");
  const Value primitive = TRY(to_primitive(vm, args[0], PreferredType::Number));
  if (!primitive.is_number()) return to_bigint(vm, primitive);
  const double number = primitive.as_number();
  if (!std::isfinite(number) || number != std::trunc(number)) {
    return vm.throw_range_error("The number {} cannot be converted to a BigInt because it is not an integer", number);
  }
  return BigInt::make(vm, BigInteger::from_double(number));
}

enum class Signedness : uint8_t { Unsigned, Signed };

Result<Value> bigint_wrap(Vm& vm, Arguments args) {
  const double bits = TRY(to_integer_or_infinity(vm, args[0]));
  if (bits < 0 || bits > kMaxSafeInteger) {
    return vm.throw_range_error("Invalid value: not (convertible to) a safe integer");
  }
  const BigInteger& value = TRY(to_bigint(vm, args[1]))->value();
  const auto width = static_cast<uint64_t>(bits);
  TRY(vm.spend(value.bit_length() / 32));
  if (static_cast<Signedness>(args.variant()) == Signedness::Signed)
    return BigInt::make(vm, value.wrapped_signed(width));
  if (value.is_negative()) {
    if (width > BigInt::kMaxBits) return vm.throw_range_error("Maximum BigInt size exceeded");
    TRY(vm.reserve_memory(bits / 8));
    TRY(vm.spend(width / 32));
  }
  return BigInt::make(vm, value.wrapped_unsigned(width));
}

Result<Value> bigint_value_of(Vm& vm, Arguments args) { return this_primitive(vm, args, kBigInt, &Value::is_bigint); }

Result<std::string> digits_of(Vm& vm, Value bigint, int radix) {
  const BigInteger& value = bigint.as_bigint()->value();
  const uint64_t limbs = value.bit_length() / 32;
  TRY(vm.spend(limbs * limbs));
  return value.to_text(radix);
}

Result<Value> bigint_to_string(Vm& vm, Arguments args) {
  const Value bigint = TRY(bigint_value_of(vm, args));
  const int radix = TRY(to_radix(vm, args[0]));
  return vm.string(TRY(digits_of(vm, bigint, radix)));
}

Result<Value> bigint_to_locale_string(Vm& vm, Arguments args) {
  const Value bigint = TRY(bigint_value_of(vm, args));
  TRY(require_default_format(vm, args));
  return vm.string(group_thousands(TRY(digits_of(vm, bigint, 10))));
}

constexpr Member kStatics[] = {
    method("asUintN", bigint_wrap, 2).with(Signedness::Unsigned),
    method("asIntN", bigint_wrap, 2).with(Signedness::Signed),
};

constexpr Member kPrototype[] = {
    method("toLocaleString", bigint_to_locale_string, 0),
    method("toString", bigint_to_string, 0),
    method("valueOf", bigint_value_of, 0),
    to_string_tag("BigInt"),
};

}  // namespace

constinit const Builtin kBigInt{
    .name = "BigInt", .constructor = bigint_constructor, .length = 1, .statics = kStatics, .prototype = kPrototype};

}  // namespace loopscope
