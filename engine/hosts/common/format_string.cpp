// `%s` and its kin, in a first argument that is a string. The two hosts differ only in what each letter gives.
#include <cmath>

#include "builtins/json.h"
#include "hosts/common/console.h"
#include "hosts/common/devtools_preview.h"
#include "hosts/common/inspector.h"
#include "hosts/common/printed_parts.h"
#include "hosts/common/printed_text.h"
#include "hosts/common/web_agent.h"
#include "runtime/proxy.h"
#include "support/number_text.h"

namespace loopscope {
namespace {

// Its letter is 0 for an argument that no placeholder took.
using Converter = FunctionRef<Result<std::string>(char letter, Value value)>;

Result<std::string> fill_placeholders(Vm& vm, std::span<const Value> arguments, std::string_view letters,
                                      Converter convert) {
  const auto text_of = [&](Value string) -> Result<std::string> {
    TRY(vm.spend(string.as_string()->length()));
    return string.as_string()->to_utf8();
  };
  std::string text;
  size_t next = 0;
  if (arguments.size() > 1 && arguments[0].is_string()) {
    const std::string pattern = TRY(text_of(arguments[next++]));
    for (size_t index = 0; index < pattern.size(); ++index) {
      const char letter = pattern[index] == '%' ? pattern[index + 1] : '\0';
      if (next < arguments.size() && letters.find(letter) != std::string_view::npos) {
        if (const Value value = arguments[next++]; letter != 'c') text += TRY(convert(letter, value));
        ++index;
      } else {
        text += pattern[index];
        if (letter == '%') ++index;
      }
    }
  }
  for (; next < arguments.size(); ++next) {
    if (next > 0) text += ' ';
    text += TRY(arguments[next].is_string() ? text_of(arguments[next]) : convert('\0', arguments[next]));
    TRY(vm.reserve_memory(static_cast<double>(text.size())));
  }
  return text;
}

Result<std::string> as_text(Vm& vm, Value value) {
  return value.is_symbol() ? printed_primitive(value) : to_utf8(vm, value);
}

// For `%i` and `%f`.
Result<Value> parse_as_number(Vm& vm, char letter, Value value) {
  if (value.is_symbol()) return Value::nan();
  const std::u16string text = TRY(to_string(vm, value))->to_utf16();
  return Value::number(letter == 'f' ? parse_float_prefix(text) : parse_int_prefix(text, 0));
}

// Whether the program, or a host's class, says how the object reads as a string.
bool has_own_way_to_text(Vm& vm, Object* object) {
  while (object->is<Proxy>() && object->try_as<Proxy>()->target() != nullptr)
    object = object->try_as<Proxy>()->target();
  for (Object* holder = object; holder != nullptr; holder = holder->prototype()) {
    const auto has = [&](PropertyKey key) { return holder->shape()->find(key) != Shape::kNotFound; };
    if (!has(vm.names.to_string) && !has(vm.symbols.to_primitive)) continue;
    const Value constructor = holder->peek(vm, vm.names.constructor);
    return holder == object || !has(vm.names.constructor) || !is_callable(constructor) ||
           !is_builtin_class_name(name_of_function(constructor.as_object()));
  }
  return false;
}

Result<std::string> as_json(Vm& vm, Value value) {
  const Result<Value> json = json_stringify(vm, value);
  if (!json.threw()) return to_utf8(vm, json.value());
  const Value error = TRY(vm.catch_exception());
  if (!error.is_object() || !contains(summarize_error(error.as_object()), "circular structure"))
    return vm.rethrow(error);
  return "[Circular]";
}

Result<std::string> convert_as_node(Vm& vm, char letter, Value value, InspectOptions options) {
  switch (letter) {
    case 's':
      if (value.is_string() || is_callable(value) ||
          (value.is_object() && has_own_way_to_text(vm, value.as_object()))) {
        return to_utf8(vm, value);
      }
      options.depth = 0;
      break;
    case 'd':
      if (!value.is_bigint()) value = value.is_symbol() ? Value::nan() : Value::number(TRY(to_number(vm, value)));
      break;
    case 'i':
    case 'f':
      if (letter == 'f' || !value.is_bigint()) value = TRY(parse_as_number(vm, letter, value));
      break;
    case 'j': return as_json(vm, value);
    case 'o':
      options.show_hidden = options.show_proxy = true;
      options.depth = 4;
      [[fallthrough]];
    default: return inspect(vm, value, options);
  }
  options.colors = false;
  return inspect(vm, value, options);
}

Result<std::string> convert_as_browser(Vm& vm, char letter, Value value) {
  if (letter == 's') return as_text(vm, value);
  if (letter == 'd' || letter == 'i' || letter == 'f') value = TRY(parse_as_number(vm, letter, value));
  return devtools_preview(vm, value);
}

}  // namespace

Result<std::string> format_with_options(Vm& vm, std::span<const Value> arguments, const InspectOptions& options) {
  return fill_placeholders(vm, arguments, "sdifjoOc",
                           [&](char letter, Value value) { return convert_as_node(vm, letter, value, options); });
}

Result<std::string> format_console_arguments(Vm& vm, std::span<const Value> arguments) {
  if (is_node(vm)) return format_with_options(vm, arguments, TRY(default_inspect_options(vm)));
  return fill_placeholders(vm, arguments, "sdifoOc",
                           [&](char letter, Value value) { return convert_as_browser(vm, letter, value); });
}

}  // namespace loopscope
