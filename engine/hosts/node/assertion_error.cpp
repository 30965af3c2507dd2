#include "hosts/node/assertion_error.h"

#include "hosts/common/inspect.h"
#include "hosts/common/named_access.h"
#include "hosts/common/node_error.h"
#include "hosts/common/printed_text.h"

namespace loopscope {
namespace {

// An error as it is compared: without its stack, which would always differ.
Result<Value> without_stack(Vm& vm, Value error) {
  Object* copy = Object::make(vm, error.as_object()->prototype());
  TRY(copy_data_properties(vm, copy, error));
  copy->define(vm, vm.names.message, TRY(get(vm, error, vm.names.message)), 0);
  return copy;
}

Result<std::string> word_inequality(Vm& vm, const Assertion& assertion, Value actual, Value expected) {
  const bool are_objects = actual.is_object() && expected.is_object() && is_callable(actual) == is_callable(expected);
  std::string heading = are_objects ? "Expected \"actual\" to be reference-equal to \"expected\":"
                                    : "Expected values to be strictly equal:";
  if (assertion.comparison == "deepStrictEqual") heading = "Expected values to be strictly deep-equal:";
  std::string difference = TRY(describe_difference(vm, actual, expected));
  if (difference.empty()) {
    heading = "Values have same structure but are not reference-equal:";
    difference = "\n" + TRY(inspect_for_assertion(vm, actual)) + "\n";
  }
  return format_text("{}\n{}", to_boolean(assertion.message) ? TRY(to_utf8(vm, assertion.message)) : heading,
                     difference);
}

Result<std::string> word_message(Vm& vm, const Assertion& assertion) {
  const std::string& comparison = assertion.comparison;
  Value actual = assertion.actual;
  Value expected = assertion.expected;
  if (actual.try_as<ErrorObject>() != nullptr && expected.try_as<ErrorObject>() != nullptr) {
    actual = TRY(without_stack(vm, actual));
    expected = TRY(without_stack(vm, expected));
  }
  if (comparison == "strictEqual" || comparison == "deepStrictEqual")
    return word_inequality(vm, assertion, actual, expected);
  if (!assertion.message.is_nullish()) return to_utf8(vm, assertion.message);
  if (!assertion.generated.empty()) return assertion.generated;

  const std::string left = TRY(inspect_for_assertion(vm, actual));
  const std::string right = TRY(inspect_for_assertion(vm, expected));
  if (comparison == "notStrictEqual" || comparison == "notDeepStrictEqual") {
    const char* claim = actual.is_object() ? "not to be reference-equal to \"expected\"" : "to be strictly unequal to";
    if (comparison == "notDeepStrictEqual") claim = "not to be strictly deep-equal to";
    return format_text("Expected \"actual\" {}:{}{}{}", claim, left.size() > 5 || contains(left, "\n") ? "\n\n" : " ",
                       left, contains(left, "\n") ? "\n" : "");
  }
  const char* negation = comparison == "notDeepEqual" ? "not " : "";
  if (comparison == "notDeepEqual" && left == right)
    return "Expected \"actual\" not to be loosely deep-equal to:\n\n" + left;
  if (comparison != "deepEqual" && comparison != "notDeepEqual")
    return format_text("{} {} {}", left, comparison, right);
  return format_text("Expected values {}to be loosely deep-equal:\n\n{}\n\nshould {}loosely deep-equal\n\n{}", negation,
                     left, negation, right);
}

Result<Object*> make_assertion_error(Vm& vm, const Assertion& assertion) {
  ErrorObject* error = ErrorObject::make(vm, kAssertionError, TRY(word_message(vm, assertion)));
  retitle_stack(vm, error, "AssertionError [ERR_ASSERTION]");
  error->define(vm, vm.names.name, vm.string(kAssertionError.name), kHiddenAttributes);
  return define_named(vm, error,
                      {{"generatedMessage", Value::boolean(!to_boolean(assertion.message))},
                       {"code", vm.string("ERR_ASSERTION")},
                       {"actual", assertion.actual},
                       {"expected", assertion.expected},
                       {"operator", vm.string(assertion.comparison)},
                       {"diff", vm.string("simple")}});
}

Result<Value> assertion_error_constructor(Vm& vm, Arguments args) {
  TRY(validate_object(vm, args[0], "options"));
  const auto option = [&](const char* name) { return get_named(vm, args[0], name); };
  return make_assertion_error(vm, {TRY(option("actual")), TRY(option("expected")),
                                   TRY(to_utf8(vm, TRY(option("operator")))), TRY(option("message"))});
}

Result<Value> assertion_error_to_string(Vm& vm, Arguments args) {
  return vm.string(
      format_text("AssertionError [ERR_ASSERTION]: {}", TRY(get(vm, args.this_value(), vm.names.message))));
}

// The message shows the two values already.
Result<Value> assertion_error_inspect(Vm& vm, Arguments args) {
  return vm.string(TRY(inspect(vm, args.this_value(), {.depth = 0, .custom_inspect = false})));
}

constexpr Member kPrototype[] = {
    method("toString", assertion_error_to_string, 0),
    method("@@nodejs.util.inspect.custom", assertion_error_inspect, 2),
};

}  // namespace

constinit const Builtin kAssertionError{.name = "AssertionError",
                                        .constructor = assertion_error_constructor,
                                        .length = 1,
                                        .parent = &kError,
                                        .prototype = kPrototype};

Thrown throw_assertion_error(Vm& vm, const Assertion& assertion) {
  if (assertion.message.try_as<ErrorObject>() != nullptr) return vm.throw_value(assertion.message);
  return vm.throw_value(TRY(make_assertion_error(vm, assertion)));
}

}  // namespace loopscope
