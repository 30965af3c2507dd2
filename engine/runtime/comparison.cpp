#include "runtime/comparison.h"

#include <cmath>

#include "runtime/conversions.h"
#include "runtime/operations.h"
#include "runtime/proxy.h"

namespace loopscope {
namespace {

Ordering ordering_of(int sign) {
  if (sign == 0) return Ordering::Equal;
  return sign < 0 ? Ordering::Less : Ordering::Greater;
}

Ordering reversed(Ordering ordering) {
  if (ordering == Ordering::Less) return Ordering::Greater;
  return ordering == Ordering::Greater ? Ordering::Less : ordering;
}

Result<Ordering> compare_bigint(Vm& vm, const BigInteger& left, Value right) {
  if (right.is_bigint()) return ordering_of(left.compare(right.as_bigint()->value()));
  if (right.is_string()) {
    const std::optional<BigInteger> parsed = BigInteger::parse(right.as_string()->to_utf16());
    return parsed ? ordering_of(left.compare(*parsed)) : Ordering::Unordered;
  }
  const double number = TRY(to_number(vm, right));
  return std::isnan(number) ? Ordering::Unordered : ordering_of(left.compare(number));
}

}  // namespace

bool is_strictly_equal(Vm& vm, Value left, Value right) {
  if (left.is_number()) return right.is_number() && left.as_number() == right.as_number();
  if (left.is_string()) return right.is_string() && left.as_string()->equals(vm, right.as_string());
  if (left.is_bigint()) return right.is_bigint() && left.as_bigint()->value() == right.as_bigint()->value();
  return left == right;
}

bool same_value_zero(Vm& vm, Value left, Value right) {
  const auto is_nan = [](Value value) { return value.is_double() && std::isnan(value.as_double()); };
  return is_strictly_equal(vm, left, right) || (is_nan(left) && is_nan(right));
}

bool same_value(Vm& vm, Value left, Value right) {
  if (!same_value_zero(vm, left, right)) return false;
  return !left.is_number() || left.as_number() != 0 ||
         std::signbit(left.as_number()) == std::signbit(right.as_number());
}

Result<bool> is_loosely_equal(Vm& vm, Value left, Value right) {
  if (left.is_nullish() || right.is_nullish()) return left.is_nullish() && right.is_nullish();
  if (left.is_object() && right.is_object()) return left == right;
  if (left.is_string() && right.is_string()) return is_strictly_equal(vm, left, right);
  if (left.is_object() || right.is_object()) {
    left = TRY(to_primitive(vm, left));
    return is_loosely_equal(vm, left, TRY(to_primitive(vm, right)));
  }
  if (left.is_symbol() || right.is_symbol()) return left == right;
  return TRY(compare(vm, left, right)) == Ordering::Equal;
}

Result<Ordering> compare(Vm& vm, Value left, Value right) {
  if (left.is_object() || right.is_object()) {
    vm.heap.keep(right);
    left = TRY(to_primitive(vm, left, PreferredType::Number));
    right = TRY(to_primitive(vm, right, PreferredType::Number));
  }
  if (left.is_string() && right.is_string())
    return ordering_of(left.as_string()->view(vm).compare(right.as_string()->view(vm)));
  if (left.is_bigint()) return compare_bigint(vm, left.as_bigint()->value(), right);
  if (right.is_bigint()) return reversed(TRY(compare_bigint(vm, right.as_bigint()->value(), left)));
  const double first = TRY(to_number(vm, left));
  const double second = TRY(to_number(vm, right));
  if (first == second) return Ordering::Equal;
  if (first < second) return Ordering::Less;
  return first > second ? Ordering::Greater : Ordering::Unordered;
}

Result<bool> is_array(Vm& vm, Value value) {
  while (const auto* proxy = value.try_as<Proxy>()) {
    if (proxy->target() == nullptr)
      return vm.throw_type_error("Cannot perform 'IsArray' on a proxy that has been revoked");
    value = proxy->target();
  }
  return value.try_as<Array>() != nullptr;
}

Result<bool> instance_of(Vm& vm, Value value, Value target) {
  if (!target.is_object()) return vm.throw_type_error("Right-hand side of 'instanceof' is not an object");
  const Value handler = TRY(get_method(vm, target, vm.symbols.has_instance));
  // The builtin handler is a fixed property of Function.prototype.
  const Object* function_prototype = vm.realm->native_shape->prototype();
  const bool is_builtin =
      handler == function_prototype->slots()[function_prototype->shape()->find(vm.symbols.has_instance)];
  if (!is_builtin && !handler.is_undefined()) return to_boolean(TRY(call(vm, handler, target, {value})));
  if (!is_builtin && !is_callable(target))
    return vm.throw_type_error("Right-hand side of 'instanceof' is not callable");
  return ordinary_has_instance(vm, target, value);
}

Result<bool> ordinary_has_instance(Vm& vm, Value constructor, Value value) {
  if (!is_callable(constructor)) return false;
  if (const auto* bound = constructor.try_as<BoundFunction>()) {
    const RecursionGuard guard(vm);
    TRY(guard.check());
    return instance_of(vm, value, bound->target);
  }
  if (!value.is_object()) return false;
  const Value prototype = TRY(get(vm, constructor.as_object(), vm.names.prototype));
  if (!prototype.is_object())
    return vm.throw_type_error("Function has non-object prototype '{}' in instanceof check", prototype);
  for (Object* object = value.as_object(); object != nullptr;) {
    object = object->has_exotic_names() ? TRY(object->get_prototype_of(vm)) : walk_to_prototype(vm, object);
    if (object == prototype.as_object()) return true;
    if (object != nullptr && object->has_exotic_names()) TRY(vm.spend(50));
  }
  return false;
}

}  // namespace loopscope
