#include "vm/arithmetic.h"

#include <cmath>

#include "runtime/operations.h"

namespace loopscope {
namespace {

Thrown throw_too_big(Vm& vm) { return vm.throw_range_error("Maximum BigInt size exceeded"); }

double limbs_in(double bits) { return (bits / 32) + 1; }

// Charges for a result of this many bits that takes this many steps.
Result<void> afford(Vm& vm, double bits, double steps) {
  if (bits > BigInt::kMaxBits) return throw_too_big(vm);
  TRY(vm.reserve_memory(bits / 8));
  return vm.spend(static_cast<uint64_t>(20 + steps));
}

Result<BigInteger> shift_bigint(Vm& vm, const BigInteger& value, double count) {
  const auto bits = static_cast<double>(value.bit_length());
  if (value.is_zero()) return value;
  TRY(afford(vm, bits + count, limbs_in(bits + std::max(count, 0.0))));
  return value.shifted_left(static_cast<int64_t>(std::max(count, -bits - 1)));
}

Result<BigInteger> raise_bigint(Vm& vm, const BigInteger& base, const BigInteger& exponent) {
  if (exponent.is_negative()) return vm.throw_range_error("undefined must be positive");
  if (base.bit_length() <= 1)
    return base.power(exponent.is_zero() ? 0 : 2 - static_cast<uint32_t>(exponent.low_bits() & 1));
  const double bits = static_cast<double>(base.bit_length() - 1) * exponent.to_double();
  TRY(afford(vm, bits, limbs_in(bits) * limbs_in(bits) / 2));
  return base.power(static_cast<uint32_t>(exponent.low_bits()));
}

// Most BigInts are short enough for the processor's own arithmetic. Nothing if these are not, or it might throw.
std::optional<int64_t> apply_to_short_bigints(Operator op, const BigInteger& left, const BigInteger& right) {
  if (left.bit_length() > 62 || right.bit_length() > 62) return std::nullopt;
  const auto a = static_cast<int64_t>(left.low_bits());
  const auto b = static_cast<int64_t>(right.low_bits());
  if (op == Operator::Add) return a + b;
  if (op == Operator::Subtract) return a - b;
  if (op == Operator::Multiply && left.bit_length() + right.bit_length() < 64) return a * b;
  if (op == Operator::Divide && b != 0) return a / b;
  if (op == Operator::Remainder && b != 0) return a % b;
  if (op == Operator::BitAnd) return a & b;
  if (op == Operator::ShiftRight && b >= 0 && b < 64) return a >> b;
  return std::nullopt;
}

Result<BigInteger> apply_to_bigints(Vm& vm, Operator op, const BigInteger& left, const BigInteger& right) {
  const auto left_bits = static_cast<double>(left.bit_length());
  const auto right_bits = static_cast<double>(right.bit_length());
  const bool is_quadratic = op >= Operator::Multiply && op <= Operator::Remainder;
  TRY(afford(vm, op == Operator::Multiply ? left_bits + right_bits : left_bits,
             is_quadratic ? limbs_in(left_bits) * limbs_in(right_bits) : limbs_in(left_bits + right_bits)));
  if ((op == Operator::Divide || op == Operator::Remainder) && right.is_zero())
    return vm.throw_range_error("Division by zero");
  switch (op) {
    case Operator::Add: return left + right;
    case Operator::Subtract: return left - right;
    case Operator::Multiply: return left * right;
    case Operator::Divide: return left / right;
    case Operator::Remainder: return left % right;
    case Operator::Power: return raise_bigint(vm, left, right);
    case Operator::BitAnd: return left & right;
    case Operator::BitOr: return left | right;
    case Operator::BitXor: return left ^ right;
    case Operator::ShiftLeft: return shift_bigint(vm, left, right.to_double());
    case Operator::ShiftRight: return shift_bigint(vm, left, -right.to_double());
    default: return vm.throw_type_error("BigInts have no unsigned right shift, use >> instead");
  }
}

template <size_t... kOperators>
Value apply_to_numbers(Operator op, Value left, Value right, std::index_sequence<kOperators...> /*unused*/) {
  Value result;
  ((op == static_cast<Operator>(kOperators) &&
    try_arithmetic<static_cast<Operator>(kOperators)>(left, right, result)) ||
   ...);
  return result;
}

Result<bool> has_property(Vm& vm, Value key, Value object) {
  if (!object.is_object()) return vm.throw_type_error("Cannot use 'in' operator to search for '{}' in {}", key, object);
  return object.as_object()->has_property(vm, TRY(to_property_key(vm, key)));
}

}  // namespace

double number_remainder(double dividend, double divisor) {
  // fmod takes a step for each bit, and most dividends that overflow 32 bits are still whole.
  if (dividend > 0 && dividend < 0x1p63 && divisor >= 1 && divisor < 0x1p63) {
    const auto whole_dividend = static_cast<int64_t>(dividend);
    const auto whole_divisor = static_cast<int64_t>(divisor);
    if (static_cast<double>(whole_dividend) == dividend && static_cast<double>(whole_divisor) == divisor) {
      return static_cast<double>(whole_dividend % whole_divisor);
    }
  }
  return std::fmod(dividend, divisor);
}

// https://tc39.es/ecma262/#sec-applystringornumericbinaryoperator
Result<Value> apply_arithmetic(Vm& vm, Operator op, Value left, Value right) {
  constexpr uint64_t kWork = 6;
  vm.meter.spend(kWork);
  if (op == Operator::Add) {
    if (left.is_string() && right.is_string()) return String::concat(vm, left.as_string(), right.as_string());
    if (left.is_object()) left = TRY(to_primitive(vm, left));
    if (right.is_object()) right = TRY(to_primitive(vm, right));
    if (left.is_string() || right.is_string()) {
      String* head = TRY(to_string(vm, left));
      return String::concat(vm, head, TRY(to_string(vm, right)));
    }
  }
  left = TRY(to_numeric(vm, left));
  right = TRY(to_numeric(vm, right));
  if (left.is_number() && right.is_number()) {
    return apply_to_numbers(op, left, right, std::make_index_sequence<static_cast<size_t>(Operator::Equal)>());
  }
  if (!left.is_bigint() || !right.is_bigint())
    return vm.throw_type_error("Cannot mix BigInt and other types, use explicit conversions");
  const BigInteger& a = left.as_bigint()->value();
  const BigInteger& b = right.as_bigint()->value();
  if (const std::optional<int64_t> result = apply_to_short_bigints(op, a, b)) {
    vm.meter.spend(3 * kWork);
    return BigInt::make(vm, BigInteger(*result));
  }
  return BigInt::make(vm, TRY(apply_to_bigints(vm, op, a, b)));
}

Result<bool> apply_comparison(Vm& vm, Operator op, Value left, Value right) {
  switch (op) {
    case Operator::StrictEqual: return strictly_equals(vm, left, right);
    case Operator::StrictNotEqual: return !strictly_equals(vm, left, right);
    case Operator::Equal: return is_loosely_equal(vm, left, right);
    case Operator::NotEqual: return !TRY(is_loosely_equal(vm, left, right));
    case Operator::In: return has_property(vm, left, right);
    case Operator::Instanceof: return instance_of(vm, left, right);
    default: break;
  }
  const Ordering ordering = TRY(compare(vm, left, right));
  if (ordering == Ordering::Equal) return op == Operator::LessEqual || op == Operator::GreaterEqual;
  return ordering == (op <= Operator::LessEqual ? Ordering::Less : Ordering::Greater);
}

Result<Value> apply_unary(Vm& vm, UnaryArithmetic op, Value operand) {
  operand = TRY(to_numeric(vm, operand));
  const int step = op == UnaryArithmetic::Increment ? 1 : -1;
  if (operand.is_number()) {
    if (op == UnaryArithmetic::BitNot) return Value::integer(~bits_of(operand));
    return Value::number(op == UnaryArithmetic::Negate ? -operand.as_number() : operand.as_number() + step);
  }
  const BigInteger& value = operand.as_bigint()->value();
  if (op == UnaryArithmetic::BitNot) return BigInt::make(vm, ~value);
  return BigInt::make(vm, op == UnaryArithmetic::Negate ? -value : value + BigInteger(step));
}

// A short result is made flat at once. A long one is a rope, as it may well be the next one's first piece.
Result<Value> concatenate(Vm& vm, std::span<const Value> strings) {
  constexpr uint64_t kLongestFlat = 160;
  uint64_t length = 0;
  bool is_latin1 = true;
  for (const Value piece : strings) {
    length += piece.as_string()->length();
    is_latin1 = is_latin1 && piece.as_string()->is_latin1();
  }
  String* result = strings[0].as_string();
  if (length > kLongestFlat || strings.size() == 1) {
    for (const Value piece : strings.subspan(1)) result = TRY(String::concat(vm, result, piece.as_string()));
    return result;
  }
  void* units = nullptr;
  result = String::make_uninitialized(vm, static_cast<uint32_t>(length), is_latin1, units);
  for (const Value piece : strings) {
    piece.as_string()->view(vm).copy_to(units, is_latin1);
    units = static_cast<std::byte*>(units) + (piece.as_string()->length() << (is_latin1 ? 0 : 1));
  }
  return result;
}

}  // namespace loopscope
