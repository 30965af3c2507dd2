// https://tc39.es/ecma262/#sec-number-objects, and the global functions on numbers.
#include <cmath>
#include <limits>

#include "builtins/globals.h"
#include "builtins/locale.h"
#include "builtins/primitive_receiver.h"
#include "support/number_text.h"

namespace loopscope {
namespace {

Result<Value> number_constructor(Vm& vm, Arguments args) {
  Value number = args.size() > 0 ? TRY(to_numeric(vm, args[0])) : Value::integer(0);
  if (number.is_bigint()) number = Value::number(number.as_bigint()->value().to_double());
  return wrap_if_constructing(vm, args, kNumber, number);
}

enum class Test : uint8_t { Finite, Integer, NotANumber, SafeInteger };

bool passes(Arguments args, double number) {
  switch (static_cast<Test>(args.variant())) {
    case Test::Finite: return std::isfinite(number);
    case Test::Integer: return std::isfinite(number) && number == std::trunc(number);
    case Test::NotANumber: return std::isnan(number);
    case Test::SafeInteger: return std::abs(number) <= kMaxSafeInteger && number == std::trunc(number);
  }
  return false;
}

Result<Value> test_number(Vm& /*vm*/, Arguments args) {
  return Value::boolean(args[0].is_number() && passes(args, args[0].as_number()));
}

Result<Value> test_as_number(Vm& vm, Arguments args) {
  return Value::boolean(passes(args, TRY(to_number(vm, args[0]))));
}

Result<std::u16string> text_to_parse(Vm& vm, Value value) {
  String* text = TRY(to_string(vm, value));
  TRY(vm.spend(text->length()));
  return text->view(vm).to_utf16();
}

Result<Value> parse_float(Vm& vm, Arguments args) {
  if (args[0].is_int32()) return args[0];
  return Value::number(parse_float_prefix(TRY(text_to_parse(vm, args[0]))));
}

Result<Value> parse_int(Vm& vm, Arguments args) {
  if (args[0].is_number() && (args[1].is_undefined() || args[1] == Value::integer(10))) {
    // Such a number is written without an exponent.
    const double number = args[0].as_number();
    if (std::abs(number) >= 1 && std::abs(number) <= kMaxSafeInteger) return Value::number(std::trunc(number));
  }
  const std::u16string text = TRY(text_to_parse(vm, args[0]));
  return Value::number(parse_int_prefix(text, TRY(to_int32(vm, args[1]))));
}

Result<Value> number_value_of(Vm& vm, Arguments args) { return this_primitive(vm, args, kNumber, &Value::is_number); }

// For the methods that write it out.
Result<double> this_number(Vm& vm, Arguments args) {
  constexpr uint64_t kFormattingWork = 80;
  vm.meter.spend(kFormattingWork);
  return TRY(number_value_of(vm, args)).as_number();
}

Result<Value> number_to_string_method(Vm& vm, Arguments args) {
  const double number = TRY(this_number(vm, args));
  const int radix = TRY(to_radix(vm, args[0]));
  return radix == 10 ? number_to_string(vm, number) : vm.string(number_to_text(number, radix));
}

Result<int> check_digits(Vm& vm, double digits, int least, const char* what) {
  if (digits < least || digits > 100)
    return vm.throw_range_error("{} argument must be between {} and 100", what, least);
  return static_cast<int>(digits);
}

Result<Value> to_fixed(Vm& vm, Arguments args) {
  const double number = TRY(this_number(vm, args));
  const double digits = TRY(to_integer_or_infinity(vm, args[0]));
  return vm.string(number_to_fixed(number, TRY(check_digits(vm, digits, 0, "toFixed() digits"))));
}

Result<Value> to_exponential(Vm& vm, Arguments args) {
  const double number = TRY(this_number(vm, args));
  const double digits = TRY(to_integer_or_infinity(vm, args[0]));
  if (!std::isfinite(number) || args[0].is_undefined()) return vm.string(number_to_exponential(number, std::nullopt));
  return vm.string(number_to_exponential(number, TRY(check_digits(vm, digits, 0, "toExponential()"))));
}

Result<Value> to_precision(Vm& vm, Arguments args) {
  const double number = TRY(this_number(vm, args));
  const double digits = TRY(to_integer_or_infinity(vm, args[0]));
  if (!std::isfinite(number) || args[0].is_undefined()) return number_to_string(vm, number);
  return vm.string(number_to_precision(number, TRY(check_digits(vm, digits, 1, "toPrecision()"))));
}

Result<Value> number_to_locale_string(Vm& vm, Arguments args) {
  const double number = TRY(this_number(vm, args));
  TRY(require_default_format(vm, args));
  return vm.string(number_to_locale_text(number));
}

using Double = std::numeric_limits<double>;
constexpr double kLargest = Double::max();
constexpr double kSmallest = Double::denorm_min();
constexpr double kNotANumber = Double::quiet_NaN();
constexpr double kPositiveInfinity = Double::infinity();
constexpr double kNegativeInfinity = -Double::infinity();
constexpr double kMinSafeInteger = -kMaxSafeInteger;
constexpr double kEpsilon = Double::epsilon();

constexpr Member kParseFloat = method("parseFloat", parse_float, 1);
constexpr Member kParseInt = method("parseInt", parse_int, 2);

constexpr Member kStatics[] = {
    method("isFinite", test_number, 1).with(Test::Finite),
    method("isInteger", test_number, 1).with(Test::Integer),
    method("isNaN", test_number, 1).with(Test::NotANumber),
    method("isSafeInteger", test_number, 1).with(Test::SafeInteger),
    kParseFloat,
    kParseInt,
    constant<kLargest>("MAX_VALUE"),
    constant<kSmallest>("MIN_VALUE"),
    constant<kNotANumber>("NaN"),
    constant<kNegativeInfinity>("NEGATIVE_INFINITY"),
    constant<kPositiveInfinity>("POSITIVE_INFINITY"),
    constant<kMaxSafeInteger>("MAX_SAFE_INTEGER"),
    constant<kMinSafeInteger>("MIN_SAFE_INTEGER"),
    constant<kEpsilon>("EPSILON"),
};

constexpr Member kPrototype[] = {
    method("toExponential", to_exponential, 1), method("toFixed", to_fixed, 1),
    method("toPrecision", to_precision, 1),     method("toString", number_to_string_method, 1),
    method("valueOf", number_value_of, 0),      method("toLocaleString", number_to_locale_string, 0),
};

constexpr Member kGlobals[] = {
    kParseFloat,
    kParseInt,
    method("isFinite", test_as_number, 1).with(Test::Finite),
    method("isNaN", test_as_number, 1).with(Test::NotANumber),
};

Object* make_prototype(Vm& vm, Shape* shape) { return vm.make<PrimitiveObject>(vm, shape, Value::integer(0)); }

}  // namespace

constinit const Builtin kNumber{.name = "Number",
                                .constructor = number_constructor,
                                .length = 1,
                                .statics = kStatics,
                                .prototype = kPrototype,
                                .make_prototype = make_prototype};

constinit const Members kNumberFunctions = kGlobals;

}  // namespace loopscope
