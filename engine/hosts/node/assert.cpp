// https://nodejs.org/api/assert.html
#include "builtins/regexp.h"
#include "hosts/common/inspect.h"
#include "hosts/common/named_access.h"
#include "hosts/common/node_error.h"
#include "hosts/common/printed_parts.h"
#include "hosts/node/assertion_error.h"
#include "hosts/node/builtin_modules.h"
#include "hosts/node/deep_equal.h"
#include "hosts/node/native_generator.h"
#include "hosts/node/real_names.h"

namespace loopscope {
namespace {

// The variant of the natives below is made of these.
constexpr uint8_t kNegated = 1, kStrict = 2, kDeep = 4, kAsync = 8;

bool has(Arguments args, uint8_t flag) { return (args.variant() & flag) != 0; }
const char* name_of(Arguments args) { return static_cast<NativeFunction*>(args.callee())->name; }

Result<Value> assert_ok(Vm& vm, Arguments args) {
  if (to_boolean(args[0])) return Value::undefined();
  Assertion assertion{args[0], Value::boolean(true), "==", args[1]};
  if (args.size() == 0) {
    assertion.generated = "No value argument passed to `assert.ok()`";
  } else if (const Place call = vm.current_place()) {
    const std::u16string_view text = call.source->text(call.range);
    assertion.generated =
        format_text("The expression evaluated to a falsy value:\n\n  {}\n", text.substr(0, text.find(u'\n')));
  }
  return throw_assertion_error(vm, assertion);
}

Result<Value> assert_fail(Vm& vm, Arguments args) {
  if (args.size() > 1) return vm.refuse("assert.fail with more than a message");
  return throw_assertion_error(vm, {.comparison = "fail", .message = args[0], .generated = "Failed"});
}

Result<Value> assert_equal(Vm& vm, Arguments args) {
  if (args.size() < 2) {
    return throw_node_error(vm, kTypeError, "ERR_MISSING_ARGS",
                            R"(The "actual" and "expected" arguments must be specified)");
  }
  bool is_equal = same_value(vm, args[0], args[1]);
  std::string comparison = name_of(args);
  if (has(args, kDeep)) {
    is_equal = TRY(is_deep_equal(vm, args[0], args[1], has(args, kStrict)));
  } else if (!has(args, kStrict)) {
    is_equal = is_equal || TRY(is_loosely_equal(vm, args[0], args[1]));
    comparison = has(args, kNegated) ? "!=" : "==";
  }
  if (is_equal != has(args, kNegated)) return Value::undefined();
  return throw_assertion_error(vm, {args[0], args[1], comparison, args[2]});
}

Result<bool> matches(Vm& vm, Value regexp, Value text) {
  return !TRY(invoke(vm, regexp, vm.names.exec, {text})).is_null();
}

Result<std::string> word_mismatch(Vm& vm, Value regexp, Value text, bool is_negated) {
  return format_text("The input {} match the regular expression {}. Input:\n\n{}\n",
                     is_negated ? "was expected to not" : "did not", TRY(inspect(vm, regexp)), TRY(inspect(vm, text)));
}

Result<Value> assert_match(Vm& vm, Arguments args) {
  if (args[1].try_as<RegExp>() == nullptr)
    return throw_invalid_argument(vm, "regexp", "an instance of RegExp", args[1]);
  Assertion assertion{args[0], args[1], name_of(args), args[2]};
  if (!args[0].is_string()) {
    assertion.generated = format_text("The \"string\" argument must be of type string. Received type {} ({})",
                                      type_of(vm, args[0]), TRY(inspect(vm, args[0])));
  } else if (TRY(matches(vm, args[1], args[0])) == has(args, kNegated)) {
    assertion.generated = TRY(word_mismatch(vm, args[1], args[0], has(args, kNegated)));
  } else {
    return Value::undefined();
  }
  return throw_assertion_error(vm, assertion);
}

Result<Value> assert_if_error(Vm& vm, Arguments args) {
  if (args[0].is_nullish()) return Value::undefined();
  const Value message = TRY(get_option(vm, args[0], "message"));
  const std::string text = message.is_string() ? message.as_string()->to_utf8() : TRY(inspect(vm, args[0]));
  return throw_assertion_error(
      vm, {args[0], Value::null(), "ifError", vm.string("ifError got unwanted exception: " + text)});
}

bool is_error(Vm& vm, Value value) { return value.is_object() && inherits_from(vm, value.as_object(), kError); }

// These three say why an error is not the expected one. They give an empty text if it is.

Result<std::string> check_by_function(Vm& vm, Value error, Object* expected) {
  const std::string name = name_of_function(expected);
  if (TRY(get(vm, expected, vm.names.prototype)).is_object() && TRY(instance_of(vm, error, expected))) return "";
  if (is_error(vm, TRY(get(vm, expected, vm.names.prototype)))) {
    const std::string start = format_text("The error is expected to be an instance of \"{}\". Received ", name);
    if (!is_error(vm, error)) return format_text("{}\"{}\"", start, TRY(inspect(vm, error, {.depth = -1})));
    const Value message = TRY(get(vm, error, vm.names.message));
    return format_text(to_boolean(message) ? "{}\"{}\"\n\nError message:\n\n{}" : "{}\"{}\"", start,
                       constructor_name_of(error.as_object()), message);
  }
  const Value verdict = TRY(call(vm, expected, Object::make(vm), {error}));
  if (verdict.is_true()) return "";
  return format_text("The {}validation function is expected to return \"true\". Received {}{}",
                     name.empty() ? "" : "\"" + name + "\" ", TRY(inspect(vm, verdict)),
                     is_error(vm, error) ? "\n\nCaught error:\n\n" + TRY(to_utf8(vm, error)) : "");
}

Result<std::string> check_by_properties(Vm& vm, Value error, Object* expected) {
  static constinit const Builtin kComparison{.name = "Comparison", .constructor = return_this};
  Value found = error;
  Value wanted = expected;
  if (error.is_object()) {
    KeyList* keys = TRY(enumerable_own_keys(vm, expected));
    if (is_error(vm, expected)) {
      for (const PropertyKey key : {vm.names.name, vm.names.message}) keys->push(vm.heap, key);
    }
    found = vm.make<Object>(vm.shape_of(kComparison));
    wanted = vm.make<Object>(vm.shape_of(kComparison));
    for (const PropertyKey key : *keys) {
      const Value actual = TRY(get(vm, error, key));
      const Value value = TRY(get(vm, expected, key));
      const bool is_matched =
          actual.is_string() && value.try_as<RegExp>() != nullptr && TRY(matches(vm, value, actual));
      if (TRY(error.as_object()->has_property(vm, key))) found.as_object()->define(vm, key, actual);
      wanted.as_object()->define(vm, key, is_matched ? actual : value);
    }
  }
  if (TRY(is_deep_equal(vm, found, wanted, true))) return "";
  return "Expected values to be strictly deep-equal:\n" + TRY(describe_difference(vm, found, wanted));
}

Result<std::string> check_error(Vm& vm, Value error, Value expected) {
  if (!expected.is_object()) return "";
  if (is_callable(expected)) return check_by_function(vm, error, expected.as_object());
  if (expected.try_as<RegExp>() == nullptr) return check_by_properties(vm, error, expected.as_object());
  const Value text = TRY(to_string(vm, error));
  return TRY(matches(vm, expected, text)) ? "" : word_mismatch(vm, expected, text, false);
}

// `error` is empty if nothing was thrown. `expected` may be left out before the message.
Result<Value> judge_failure(Vm& vm, const NativeFunction* method, Value error, Value expected, Value message) {
  if (expected.is_string()) message = std::exchange(expected, Value::undefined());
  const char* noun = (method->variant & kAsync) != 0 ? "rejection" : "exception";
  const std::string ending = to_boolean(message) ? format_text(": {}", message) : ".";
  Assertion assertion{error.is_empty() ? Value::undefined() : error, expected, method->name};
  if ((method->variant & kNegated) != 0) {
    if (error.is_empty()) return Value::undefined();
    if (!TRY(check_error(vm, error, expected)).empty()) return vm.throw_value(error);
    assertion.message = vm.string(
        format_text("Got unwanted {}{}\nActual message: \"{}\"", noun, ending, TRY(get_option(vm, error, "message"))));
  } else if (error.is_empty()) {
    const Value name = TRY(get_option(vm, expected, "name"));
    assertion.message = vm.string(
        format_text("Missing expected {}{}{}", noun, to_boolean(name) ? format_text(" ({})", name) : "", ending));
  } else {
    assertion.message = message;
    assertion.generated = TRY(check_error(vm, error, expected));
    if (assertion.generated.empty()) return Value::undefined();
  }
  return throw_assertion_error(vm, assertion);
}

Result<Value> assert_throws(Vm& vm, Arguments args) {
  TRY(validate_function(vm, args[0], "fn"));
  const Value error = call(vm, args[0], Value::undefined()).threw() ? TRY(vm.catch_exception()) : Value::empty();
  return judge_failure(vm, static_cast<NativeFunction*>(args.callee()), error, args[1], args[2]);
}

// These two are a microtask each, as in Node. They capture `[promise, method, expected, message]`.

Result<Value> judge_rejection(Vm& vm, Arguments args) {
  const std::span<const Value> state = args.captured(0).as<Array>()->elements();
  auto* promise = state[0].as<Promise>();
  if (args[1].is_true()) {
    promise->reject(vm, args[0]);
  } else if (judge_failure(vm, state[1].as<NativeFunction>(), args.captured(1), state[2], state[3]).threw()) {
    TRY(promise->reject_with_exception(vm));
  } else {
    promise->fulfill(vm, Value::undefined());
  }
  return Value::undefined();
}

Result<Value> note_outcome(Vm& vm, Arguments args) {
  TRY(await_then(vm, Value::undefined(), "check the outcome", judge_rejection, args.captured(0),
                 args[1].is_true() ? args[0] : Value::empty()));
  return Value::undefined();
}

Result<Value> promise_under_test(Vm& vm, Value subject) {
  const Value promise = is_callable(subject) ? TRY(call(vm, subject, Value::undefined())) : subject;
  if (is_callable(TRY(get_option(vm, promise, "then")))) return promise;
  if (is_callable(subject)) return vm.refuse("assert.rejects of a function that returns no promise");
  return throw_invalid_argument(vm, "promiseFn", "of type function or an instance of Promise", subject);
}

Result<Value> assert_rejects(Vm& vm, Arguments args) {
  Promise* promise = Promise::make(vm);
  Array* state = Array::make(vm, {promise, args.callee(), args[1], args[2]});
  const Result<Value> subject = promise_under_test(vm, args[0]);
  if (subject.threw()) {
    Promise* failure = Promise::make(vm);
    TRY(failure->reject_with_exception(vm));
    TRY(await_then(vm, failure, "check the outcome", judge_rejection, state));
  } else {
    TRY(await_then(vm, TRY(subject), "note the outcome", note_outcome, state));
  }
  return promise;
}

constexpr Member kStrictMembers[] = {
    method("equal", assert_equal, 3, "strictEqual").with(kStrict),
    method("notEqual", assert_equal, 3, "notStrictEqual").with(kStrict | kNegated),
    method("deepEqual", assert_equal, 3, "deepStrictEqual").with(kDeep | kStrict),
    method("notDeepEqual", assert_equal, 3, "notDeepStrictEqual").with(kDeep | kStrict | kNegated),
};

constexpr Member kMembers[] = {
    builtin_member("AssertionError", kAssertionError),
    made("ok", make_assert),
    method("fail", assert_fail, 5),
    method("equal", assert_equal, 3),
    method("notEqual", assert_equal, 3).with(kNegated),
    method("deepEqual", assert_equal, 3).with(kDeep),
    method("notDeepEqual", assert_equal, 3).with(kDeep | kNegated),
    method("deepStrictEqual", assert_equal, 3).with(kDeep | kStrict),
    method("notDeepStrictEqual", assert_equal, 3).with(kDeep | kStrict | kNegated),
    method("strictEqual", assert_equal, 3).with(kStrict),
    method("notStrictEqual", assert_equal, 3).with(kStrict | kNegated),
    method("match", assert_match, 3),
    method("doesNotMatch", assert_match, 3).with(kNegated),
    method("throws", assert_throws, 1),
    method("rejects", assert_rejects, 1).with(kAsync),
    method("doesNotThrow", assert_throws, 1).with(kNegated),
    method("doesNotReject", assert_rejects, 1).with(kAsync | kNegated),
    method("ifError", assert_if_error, 1),
    made("strict", make_strict_assert),
    unsupported(kRealAssertNames),
};

Value make_assert_function(Vm& vm, const Member& member, Members overrides) {
  Object* function = vm.realm->method_object(member, "assert");
  if (function->shape()->find(vm.key("fail")) == Shape::kNotFound) {
    install(vm, function, kMembers, "assert", true);
    install(vm, function, overrides, "assert", true);
  }
  return function;
}

}  // namespace

Value make_assert(Vm& vm, Object* /*holder*/) {
  static constexpr Member kOk = method("ok", assert_ok, 0);
  return make_assert_function(vm, kOk, {});
}

Value make_strict_assert(Vm& vm, Object* /*holder*/) {
  static constexpr Member kStrictOk = method("strict", assert_ok, 0);
  return make_assert_function(vm, kStrictOk, kStrictMembers);
}

}  // namespace loopscope
