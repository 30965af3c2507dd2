// https://tc39.es/ecma262/#sec-math-object
#include <bit>
#include <cmath>
#include <numbers>
#include <vector>

#include "builtins/globals.h"
#include "runtime/runtime.h"
#include "support/float16.h"
#include "support/transcendental.h"

#pragma STDC FP_CONTRACT OFF

namespace loopscope {
namespace {

constexpr uint64_t kSeriesWork = 60;

double round_half_up(double x) {
  const double above = std::ceil(x);
  return above - 0.5 > x ? above - 1 : above;
}

double sign_of(double x) { return x > 0 || x < 0 ? std::copysign(1.0, x) : x; }
double round_to_float(double x) { return static_cast<float>(x); }

double round_to_half_float(double x) { return decode_float16(encode_float16(x)); }

double count_leading_zeros(double x) { return std::countl_zero(static_cast<uint32_t>(wrap_to_int32(x))); }

template <double (*kFunction)(double)>
Result<Value> exact(Vm& vm, Arguments args) {
  return Value::number(kFunction(TRY(to_number(vm, args[0]))));
}

Result<Value> approximate(Vm& vm, Arguments args) {
  vm.meter.spend(kSeriesWork);
  const double x = TRY(to_number(vm, args[0]));
  return Value::number(evaluate(static_cast<Transcendental>(args.variant()), x, vm.host.math_library()));
}

Result<Value> math_atan2(Vm& vm, Arguments args) {
  vm.meter.spend(2 * kSeriesWork);
  const double y = TRY(to_number(vm, args[0]));
  return Value::number(angle_of_point(y, TRY(to_number(vm, args[1])), vm.host.math_library()));
}

Result<Value> math_pow(Vm& vm, Arguments args) {
  vm.meter.spend(kSeriesWork / 4);
  const double base = TRY(to_number(vm, args[0]));
  return Value::number(exponentiate(base, TRY(to_number(vm, args[1]))));
}

Result<Value> math_imul(Vm& vm, Arguments args) {
  const uint32_t left = TRY(to_uint32(vm, args[0]));
  return Value::integer(static_cast<int32_t>(left * TRY(to_uint32(vm, args[1]))));
}

// The maximum is the minimum of the negatives, negated.
template <int kSign>
Result<Value> extreme(Vm& vm, Arguments args) {
  double least = HUGE_VAL;
  for (const Value argument : args.from(0)) {
    const double x = kSign * TRY(to_number(vm, argument));
    if (x < least || std::isnan(x) || (x == least && std::signbit(x))) least = x;
  }
  return Value::number(kSign * least);
}

// Scaled by the largest so that nothing overflows, and summed as Kahan does. V8's last digit follows from both.
Result<Value> math_hypot(Vm& vm, Arguments args) {
  std::vector<double> sides;
  double largest = 0;
  bool has_nan = false;
  for (const Value argument : args.from(0)) {
    const double side = sides.emplace_back(std::abs(TRY(to_number(vm, argument))));
    has_nan |= std::isnan(side);
    if (side > largest) largest = side;
  }
  if (std::isinf(largest) || (largest == 0 && !has_nan)) return Value::number(largest);
  double sum = 0;
  double excess = 0;
  for (const double side : sides) {
    const double term = ((side / largest) * (side / largest)) - excess;
    excess = ((sum + term) - sum) - term;
    sum += term;
  }
  return Value::number(std::sqrt(sum) * largest);
}

Result<Value> math_random(Vm& vm, Arguments /*args*/) { return Value::number(vm.random()); }

constexpr Member transcendental(const char* key, Transcendental function) {
  return method(key, approximate, 1).with(function);
}

constexpr double kHalfOfRootTwo = std::numbers::sqrt2 / 2;

constexpr Member kStatics[] = {
    method("abs", exact<std::fabs>, 1),
    transcendental("acos", Transcendental::Acos),
    transcendental("acosh", Transcendental::Acosh),
    transcendental("asin", Transcendental::Asin),
    transcendental("asinh", Transcendental::Asinh),
    transcendental("atan", Transcendental::Atan),
    transcendental("atanh", Transcendental::Atanh),
    method("atan2", math_atan2, 2),
    method("ceil", exact<std::ceil>, 1),
    transcendental("cbrt", Transcendental::Cbrt),
    transcendental("expm1", Transcendental::Expm1),
    method("clz32", exact<count_leading_zeros>, 1),
    transcendental("cos", Transcendental::Cos),
    transcendental("cosh", Transcendental::Cosh),
    transcendental("exp", Transcendental::Exp),
    method("floor", exact<std::floor>, 1),
    method("fround", exact<round_to_float>, 1),
    method("hypot", math_hypot, 2),
    method("imul", math_imul, 2),
    transcendental("log", Transcendental::Log),
    transcendental("log1p", Transcendental::Log1p),
    transcendental("log2", Transcendental::Log2),
    transcendental("log10", Transcendental::Log10),
    method("max", extreme<-1>, 2),
    method("min", extreme<1>, 2),
    method("pow", math_pow, 2),
    method("random", math_random, 0),
    method("round", exact<round_half_up>, 1),
    method("sign", exact<sign_of>, 1),
    transcendental("sin", Transcendental::Sin),
    transcendental("sinh", Transcendental::Sinh),
    method("sqrt", exact<std::sqrt>, 1),
    transcendental("tan", Transcendental::Tan),
    transcendental("tanh", Transcendental::Tanh),
    method("trunc", exact<std::trunc>, 1),
    constant<std::numbers::e>("E"),
    constant<std::numbers::ln10>("LN10"),
    constant<std::numbers::ln2>("LN2"),
    constant<std::numbers::log10e>("LOG10E"),
    constant<std::numbers::log2e>("LOG2E"),
    constant<std::numbers::pi>("PI"),
    constant<kHalfOfRootTwo>("SQRT1_2"),
    constant<std::numbers::sqrt2>("SQRT2"),
    method("f16round", exact<round_to_half_float>, 1),
    to_string_tag("Math"),
};

}  // namespace

constinit const Builtin kMath{.name = "Math", .statics = kStatics};

}  // namespace loopscope
