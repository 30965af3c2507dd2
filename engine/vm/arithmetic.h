// The operators: a quick form for numbers that the dispatch loop inlines, and the whole rule behind it.
#pragma once

#include "runtime/comparison.h"
#include "runtime/conversions.h"
#include "support/transcendental.h"
#include "syntax/ast.h"

namespace loopscope {

using Operator = ast::BinaryOperator;

double number_remainder(double dividend, double divisor);

template <Operator kOperator>
[[gnu::always_inline]] inline Value apply_to_bits(int32_t left, int32_t right) {
  const uint32_t shift = static_cast<uint32_t>(right) & 31;
  if constexpr (kOperator == Operator::BitAnd) return Value::integer(left & right);
  if constexpr (kOperator == Operator::BitOr) return Value::integer(left | right);
  if constexpr (kOperator == Operator::BitXor) return Value::integer(left ^ right);
  if constexpr (kOperator == Operator::ShiftLeft)
    return Value::integer(static_cast<int32_t>(static_cast<uint32_t>(left) << shift));
  if constexpr (kOperator == Operator::ShiftRight) return Value::integer(left >> shift);
  return Value::number(static_cast<uint32_t>(left) >> shift);
}

[[gnu::always_inline]] inline int32_t bits_of(Value number) {
  return number.is_int32() ? number.as_int32() : wrap_to_int32(number.as_double());
}

// False unless both are numbers.
template <Operator kOperator>
[[gnu::always_inline]] inline bool try_arithmetic(Value left, Value right, Value& result) {
  if (left.is_int32() && right.is_int32()) [[likely]] {
    const int64_t a = left.as_int32();
    const int64_t b = right.as_int32();
    if constexpr (kOperator == Operator::Add || kOperator == Operator::Subtract) {
      result = Value::number(kOperator == Operator::Add ? a + b : a - b);
      return true;
    } else if constexpr (kOperator == Operator::Multiply) {
      if (const int64_t product = a * b; product == static_cast<int32_t>(product) && (product != 0 || (a | b) >= 0))
          [[likely]] {
        result = Value::integer(static_cast<int32_t>(product));
        return true;
      }
    } else if constexpr (kOperator == Operator::Remainder) {
      if (a >= 0 && b > 0) [[likely]] {
        result = Value::integer(static_cast<int32_t>(static_cast<uint32_t>(a) % static_cast<uint32_t>(b)));
        return true;
      }
    } else if constexpr (kOperator >= Operator::BitAnd) {
      result = apply_to_bits<kOperator>(left.as_int32(), right.as_int32());
      return true;
    }
  }
  if (!left.is_number() || !right.is_number()) [[unlikely]]
    return false;
  const double a = left.as_number();
  const double b = right.as_number();
  if constexpr (kOperator == Operator::Add) result = Value::from_double(a + b);
  if constexpr (kOperator == Operator::Subtract) result = Value::from_double(a - b);
  if constexpr (kOperator == Operator::Multiply) result = Value::from_double(a * b);
  if constexpr (kOperator == Operator::Divide)
    result = left.is_int32() ? Value::number(a / b) : Value::from_double(a / b);
  if constexpr (kOperator == Operator::Remainder) result = Value::number(number_remainder(a, b));
  if constexpr (kOperator == Operator::Power) result = Value::number(exponentiate(a, b));
  if constexpr (kOperator >= Operator::BitAnd) result = apply_to_bits<kOperator>(bits_of(left), bits_of(right));
  return true;
}

template <Operator kOperator, class Number>
[[gnu::always_inline]] inline bool holds(Number left, Number right) {
  if constexpr (kOperator == Operator::Less) return left < right;
  if constexpr (kOperator == Operator::LessEqual) return left <= right;
  if constexpr (kOperator == Operator::Greater) return left > right;
  if constexpr (kOperator == Operator::GreaterEqual) return left >= right;
  return left == right;
}

[[gnu::always_inline]] inline bool strictly_equals(Vm& vm, Value left, Value right) {
  if (left == right) return !left.is_double() || left.as_double() == left.as_double();
  if (left.is_int32() && right.is_int32()) return false;
  return !left.has_identity() && !right.has_identity() && is_strictly_equal(vm, left, right);
}

// Up to `>>>`.
Result<Value> apply_arithmetic(Vm& vm, Operator op, Value left, Value right);
// From `==` to `instanceof`.
Result<bool> apply_comparison(Vm& vm, Operator op, Value left, Value right);

enum class UnaryArithmetic : uint8_t { Increment, Decrement, Negate, BitNot };
Result<Value> apply_unary(Vm& vm, UnaryArithmetic op, Value operand);

Result<Value> concatenate(Vm& vm, std::span<const Value> strings);

}  // namespace loopscope
