#include "runtime/conversions.h"

#include <algorithm>
#include <cmath>

#include "runtime/operations.h"
#include "runtime/primitive_object.h"
#include "support/number_text.h"

namespace loopscope {
namespace {

const Builtin& wrapper_of(Value primitive) {
  if (primitive.is_string()) return kString;
  if (primitive.is_number()) return kNumber;
  if (primitive.is_boolean()) return kBoolean;
  return primitive.is_symbol() ? kSymbol : kBigInt;
}

String* integer_to_string(Vm& vm, int32_t integer) {
  std::array<char, 12> digits{};
  size_t start = digits.size();
  uint32_t rest = integer < 0 ? 0U - static_cast<uint32_t>(integer) : static_cast<uint32_t>(integer);
  do {
    digits[--start] = static_cast<char>('0' + (rest % 10));
    rest /= 10;
  } while (rest != 0);
  if (integer < 0) digits[--start] = '-';
  return String::make(vm, StringView::from_latin1({&digits[start], digits.size() - start}));
}

}  // namespace

Result<Value> to_primitive(Vm& vm, Value value, PreferredType preferred) {
  if (!value.is_object()) return value;
  vm.heap.keep(value);
  const Value convert = TRY(get_method(vm, value, vm.symbols.to_primitive));
  if (convert.is_undefined()) return ordinary_to_primitive(vm, value.as_object(), preferred);
  const PropertyKey hint =
      std::array{vm.names.default_, vm.names.number, vm.names.string}[static_cast<size_t>(preferred)];
  const Value result = TRY(call(vm, convert, value, {hint.raw()}));
  if (result.is_object()) return vm.throw_type_error("Cannot convert object to primitive value");
  return result;
}

Result<Value> ordinary_to_primitive(Vm& vm, Object* object, PreferredType preferred) {
  std::array keys{vm.names.value_of, vm.names.to_string};
  if (preferred == PreferredType::String) std::swap(keys[0], keys[1]);
  for (const PropertyKey key : keys) {
    const Value method = TRY(get(vm, object, key));
    if (!is_callable(method)) continue;
    if (const Value result = TRY(call(vm, method, object)); !result.is_object()) return result;
  }
  return vm.throw_type_error("Cannot convert object to primitive value");
}

bool heap_value_to_boolean(Value value) {
  if (value.is_string()) return value.as_string()->length() != 0;
  return !value.is_bigint() || !value.as_bigint()->value().is_zero();
}

double string_to_number(Vm& vm, String* string) {
  const StringView text = string->view(vm);
  if (const std::optional<uint32_t> index = parse_array_index(text)) return *index;
  vm.meter.spend(text.length());
  return text_to_number(text.to_utf16());
}

Result<double> convert_to_number(Vm& vm, Value value) {
  if (value.is_object()) value = TRY(to_primitive(vm, value, PreferredType::Number));
  if (value.is_number()) return value.as_number();
  if (value.is_string()) return string_to_number(vm, value.as_string());
  if (value.is_symbol()) return vm.throw_type_error("Cannot convert a Symbol value to a number");
  if (value.is_bigint()) return vm.throw_type_error("Cannot convert a BigInt value to a number");
  if (value.is_undefined()) return Value::nan().as_double();
  return value.is_true() ? 1.0 : 0.0;
}

Result<Value> to_numeric(Vm& vm, Value value) {
  if (value.is_object()) value = TRY(to_primitive(vm, value, PreferredType::Number));
  if (value.is_number() || value.is_bigint()) return value;
  return Value::number(TRY(convert_to_number(vm, value)));
}

Result<BigInt*> to_bigint(Vm& vm, Value value) {
  value = TRY(to_primitive(vm, value, PreferredType::Number));
  if (value.is_bigint()) return value.as_bigint();
  if (value.is_boolean()) return BigInt::make(vm, BigInteger(value.as_boolean() ? 1 : 0));
  if (!value.is_string()) return vm.throw_type_error("Cannot convert {} to a BigInt", value);
  const uint64_t length = value.as_string()->length();
  TRY(vm.spend(length * length / 128));
  std::optional<BigInteger> parsed = BigInteger::parse(value.as_string()->to_utf16());
  if (!parsed) return vm.throw_error(kSyntaxError, "Cannot convert {} to a BigInt", value);
  return BigInt::make(vm, std::move(*parsed));
}

int32_t wrap_to_int32(double number) {
  if (std::fabs(number) < 0x1p63) return static_cast<int32_t>(static_cast<int64_t>(number));
  return std::isfinite(number) ? static_cast<int32_t>(static_cast<int64_t>(std::fmod(number, 0x1p32))) : 0;
}

Result<int32_t> to_int32(Vm& vm, Value value) {
  return value.is_int32() ? value.as_int32() : wrap_to_int32(TRY(to_number(vm, value)));
}

Result<uint32_t> to_uint32(Vm& vm, Value value) { return static_cast<uint32_t>(TRY(to_int32(vm, value))); }

Result<double> to_integer_or_infinity(Vm& vm, Value value) {
  if (value.is_int32()) return static_cast<double>(value.as_int32());
  const double number = TRY(to_number(vm, value));
  return std::isnan(number) ? 0.0 : std::trunc(number) + 0.0;
}

Result<uint64_t> to_length(Vm& vm, Value value) {
  return static_cast<uint64_t>(std::clamp(TRY(to_integer_or_infinity(vm, value)), 0.0, kMaxSafeInteger));
}

Result<uint64_t> to_relative_index(Vm& vm, Value value, uint64_t length, uint64_t if_undefined) {
  if (value.is_undefined()) return if_undefined;
  const double relative = TRY(to_integer_or_infinity(vm, value));
  const auto end = static_cast<double>(length);
  return static_cast<uint64_t>(std::clamp(relative < 0 ? end + relative : relative, 0.0, end));
}

String* number_to_string(Vm& vm, double number) {
  constexpr uint64_t kFormattingWork = 80;
  if (const Value value = Value::number(number); value.is_int32()) return integer_to_string(vm, value.as_int32());
  vm.meter.spend(kFormattingWork);
  return String::make(vm, StringView::from_latin1(number_to_text(number)));
}

Result<String*> convert_to_string(Vm& vm, Value value) {
  if (value.is_int32()) return integer_to_string(vm, value.as_int32());
  if (value.is_object()) value = TRY(to_primitive(vm, value, PreferredType::String));
  if (value.is_string()) return value.as_string();
  if (value.is_number()) return number_to_string(vm, value.as_number());
  if (value.is_symbol()) return vm.throw_type_error("Cannot convert a Symbol value to a string");
  if (value.is_bigint()) {
    const uint64_t limbs = vm.heap.keep(value.as_bigint())->value().bit_length() / 32;
    TRY(vm.spend(limbs * limbs));
    return vm.string(value.as_bigint()->value().to_text());
  }
  if (value.is_boolean()) return (value.as_boolean() ? vm.names.true_ : vm.names.false_).as_string();
  return (value.is_null() ? vm.names.null : vm.names.undefined).as_string();
}

Result<std::string> to_utf8(Vm& vm, Value value) { return TRY(to_string(vm, value))->to_utf8(); }

Result<PropertyKey> to_property_key(Vm& vm, Value value) {
  if (value.is_object()) value = TRY(to_primitive(vm, value, PreferredType::String));
  if (value.is_string()) return vm.key(value.as_string());
  if (value.is_symbol()) return PropertyKey(value.as_symbol());
  if (value.is_number()) {
    const double number = value.as_number();
    if (number >= 0 && number <= PropertyKey::kMaxIndex && std::trunc(number) == number) {
      return PropertyKey::from_index(static_cast<uint32_t>(number));
    }
  }
  return vm.key(TRY(convert_to_string(vm, value)));
}

Result<Object*> to_object(Vm& vm, Value value) {
  if (value.is_object()) return value.as_object();
  if (value.is_nullish()) return vm.throw_type_error("Cannot convert undefined or null to object");
  return vm.make<PrimitiveObject>(vm, vm.shape_of(wrapper_of(value)), value);
}

Object* prototype_of_primitive(Vm& vm, Value value) { return vm.prototype_of(wrapper_of(value)); }

String* type_of(Vm& vm, Value value) {
  const Names& names = vm.names;
  if (value.is_object()) return (value.as_object()->is_callable() ? names.function : names.object).as_string();
  if (value.is_number()) return names.number.as_string();
  if (value.is_string()) return names.string.as_string();
  if (value.is_boolean()) return names.boolean.as_string();
  if (value.is_nullish()) return (value.is_null() ? names.object : names.undefined).as_string();
  return (value.is_symbol() ? names.symbol : names.bigint).as_string();
}

}  // namespace loopscope
