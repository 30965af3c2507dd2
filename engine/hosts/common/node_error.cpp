#include "hosts/common/node_error.h"

#include <cmath>

#include "hosts/common/inspect.h"
#include "hosts/common/named_access.h"

namespace loopscope {
namespace {

Result<Value> coded_error_to_string(Vm& vm, Arguments args) {
  const Value error = args.this_value();
  const Value name = TRY(get(vm, error, vm.names.name));
  return vm.string(format_text("{} [{}]: {}", name, args.captured(0), TRY(get(vm, error, vm.names.message))));
}

Result<std::string> describe_received(Vm& vm, Value value) {
  if (value.is_nullish()) return format_text("{}", value);
  if (is_callable(value)) return format_text("function {}", TRY(get(vm, value, vm.names.name)));
  if (value.is_object()) {
    const Value constructor = TRY(get(vm, value, vm.names.constructor));
    if (!constructor.is_object()) return inspect(vm, value, {.depth = -1});
    return format_text("an instance of {}", TRY(get(vm, constructor, vm.names.name)));
  }
  constexpr uint32_t kLongestString = 28;
  if (value.is_string() && value.as_string()->length() > kLongestString) {
    value = vm.string(value.as_string()->to_utf16(kLongestString - 3) + u"...");
  }
  return format_text("type {} ({})", type_of(vm, value), TRY(inspect(vm, value)));
}

const char* kind_of_parameter(std::string_view name) {
  return name.find('.') == std::string_view::npos ? "argument" : "property";
}

}  // namespace

void retitle_stack(Vm& vm, ErrorObject* error, std::string_view name) {
  // Node makes these in JavaScript of its own, so they always have a frame, and are not printed in brackets.
  const std::string frames = vm.stack.is_empty() ? "\n    at node:internal" : format_current_stack(vm);
  const std::string stack = format_text("{}: {}{}", name, error->peek(vm, vm.names.message), frames);
  error->define(vm, vm.stack_key, vm.string(stack), kWritable);
}

ErrorObject* make_node_error(Vm& vm, const Builtin& type, const char* code, std::string_view message) {
  ErrorObject* error = ErrorObject::make(vm, type, message);
  String* code_text = vm.string(code);
  retitle_stack(vm, error, format_text("{} [{}]", type.name, code));
  define_named(vm, error, {{"code", code_text}});
  error->define(vm, vm.names.to_string, NativeFunction::make(vm, "toString", 0, coded_error_to_string, code_text),
                kHiddenAttributes);
  return error;
}

Thrown throw_node_error(Vm& vm, const Builtin& type, const char* code, std::string_view message) {
  return vm.throw_value(make_node_error(vm, type, code, message));
}

void rename_error(Vm& vm, ErrorObject* error, const char* name) {
  retitle_stack(vm, error, name);
  error->define(vm, vm.names.name, vm.string(name));
}

ErrorObject* make_abort_error(Vm& vm, Value cause) {
  static constinit const Builtin kAbortError{.name = "AbortError", .constructor = return_this, .parent = &kError};
  ErrorObject* error = ErrorObject::make(vm, kAbortError, "The operation was aborted");
  if (!cause.is_empty()) error->define(vm, vm.names.cause, cause, kHiddenAttributes);
  define_named(vm, error, {{"code", vm.string("ABORT_ERR")}});
  rename_error(vm, error, "AbortError");
  return error;
}

Thrown throw_invalid_argument(Vm& vm, std::string_view name, std::string_view expected, Value received) {
  const std::string subject =
      name.ends_with(" argument") ? std::string(name) : format_text("\"{}\" {}", name, kind_of_parameter(name));
  return throw_node_error(
      vm, kTypeError, "ERR_INVALID_ARG_TYPE",
      format_text("The {} must be {}. Received {}", subject, expected, TRY(describe_received(vm, received))));
}

Thrown throw_invalid_value(Vm& vm, std::string_view name, std::string_view problem, Value received) {
  return throw_node_error(
      vm, kTypeError, "ERR_INVALID_ARG_VALUE",
      format_text("The {} '{}' {}. Received {}", kind_of_parameter(name), name, problem, TRY(inspect(vm, received))));
}

Thrown throw_out_of_range(Vm& vm, std::string_view name, std::string_view range, Value received) {
  const bool is_long = received.is_number() && std::abs(received.as_number()) > 0x1p32;
  const std::string text = TRY(inspect(vm, received, {.numeric_separator = is_long}));
  return throw_node_error(
      vm, kRangeError, "ERR_OUT_OF_RANGE",
      format_text("The value of \"{}\" is out of range. It must be {}. Received {}", name, range, text));
}

Result<void> validate_function(Vm& vm, Value value, std::string_view name) {
  if (!is_callable(value)) return throw_invalid_argument(vm, name, "of type function", value);
  return {};
}

Result<void> validate_object(Vm& vm, Value value, std::string_view name) {
  if (!value.is_object() || is_callable(value) || value.try_as<Array>() != nullptr) {
    return throw_invalid_argument(vm, name, "of type object", value);
  }
  return {};
}

Result<std::string> validate_string(Vm& vm, Value value, std::string_view name) {
  if (!value.is_string()) return throw_invalid_argument(vm, name, "of type string", value);
  TRY(vm.spend(400 + (uint64_t{20} * value.as_string()->length())));
  return value.as_string()->to_utf8();
}

Result<double> validate_number(Vm& vm, Value value, std::string_view name) {
  if (!value.is_number()) return throw_invalid_argument(vm, name, "of type number", value);
  return value.as_number();
}

Result<double> validate_integer(Vm& vm, Value value, std::string_view name, double least, double most) {
  const double number = TRY(validate_number(vm, value, name));
  if (!std::isfinite(number) || number != std::trunc(number)) return throw_out_of_range(vm, name, "an integer", value);
  if (number < least || number > most) {
    return throw_out_of_range(vm, name, format_text(">= {} && <= {}", least, most), value);
  }
  return number;
}

}  // namespace loopscope
