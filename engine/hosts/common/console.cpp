// https://console.spec.whatwg.org/
#include "hosts/common/console.h"

#include "hosts/common/inspect.h"
#include "hosts/common/named_access.h"
#include "hosts/common/node_error.h"
#include "hosts/common/printed_text.h"
#include "hosts/common/web_agent.h"
#include "support/number_text.h"

namespace loopscope {
namespace {

Result<Value> print_text(Vm& vm, OutputKind kind, std::string_view text) {
  TRY(Console::of(vm).print(vm, kind, text));
  return Value::undefined();
}

Result<Value> print_arguments(Vm& vm, OutputKind kind, std::span<const Value> arguments) {
  return print_text(vm, kind, TRY(format_console_arguments(vm, arguments)));
}

Result<Value> console_log(Vm& vm, Arguments args) {
  // DevTools shows nothing for a call with no arguments, where Node prints an empty line.
  if (args.size() == 0 && !is_node(vm)) return Value::undefined();
  return print_arguments(vm, static_cast<OutputKind>(args.variant()), args.from(0));
}

Result<Value> complain(Vm& vm, std::string_view text) {
  const Console& console = Console::of(vm);
  TRY(console.warn != nullptr ? console.warn(vm, text) : console.print(vm, OutputKind::Warn, text));
  return Value::undefined();
}

Result<std::string> label_of(Vm& vm, Value label) {
  std::string text = label.is_undefined() ? "default" : TRY(to_utf8(vm, label));
  TRY(vm.spend(500 + (4 * text.size())));
  return text;
}

Result<Value> console_dir(Vm& vm, Arguments args) {
  if (!is_node(vm)) return print_arguments(vm, OutputKind::Log, args.from(0).first(args.size() > 0 ? 1 : 0));
  InspectOptions options = TRY(default_inspect_options(vm));
  options.custom_inspect = false;
  return print_text(vm, OutputKind::Log, TRY(inspect(vm, args[0], TRY(read_inspect_options(vm, args[1], options)))));
}

Result<Value> console_table(Vm& vm, Arguments args) {
  if (is_node(vm) && !args[1].is_undefined() && !TRY(is_array(vm, args[1]))) {
    return throw_invalid_argument(vm, "properties", "an instance of Array", args[1]);
  }
  const Value data = args[0];
  if (!data.is_object() || is_callable(data)) return print_arguments(vm, OutputKind::Log, {&data, 1});
  return print_text(vm, OutputKind::Log, TRY(format_console_table(vm, data.as_object(), args[1])));
}

Result<Value> console_assert(Vm& vm, Arguments args) {
  if (to_boolean(args[0])) return Value::undefined();
  const std::string message = args.size() > 1 ? TRY(format_console_arguments(vm, args.from(1))) : "console.assert";
  if (!is_node(vm)) return print_text(vm, OutputKind::Error, "Assertion failed: " + message);
  const std::string detail = args.size() > 1 ? (args[1].is_string() ? ": " : " ") + message : "";
  return print_text(vm, OutputKind::Warn, "Assertion failed" + detail);
}

Result<Value> console_trace(Vm& vm, Arguments args) {
  const std::string message = TRY(format_console_arguments(vm, args.from(0)));
  Object* holder = Object::make(vm);
  capture_stack_trace(vm, holder, args.callee());
  const std::string stack = TRY(to_utf8(vm, TRY(get(vm, holder, vm.names.stack))));
  const std::string frames = stack.substr(std::min(stack.find('\n'), stack.size()));
  if (!is_node(vm)) return print_text(vm, OutputKind::Log, (args.size() == 0 ? "console.trace" : message) + frames);
  return print_text(vm, OutputKind::Error, (message.empty() ? "Trace" : "Trace: ") + message + frames);
}

Result<Value> console_group(Vm& vm, Arguments args) {
  if (args.size() > 0) {
    TRY(print_arguments(vm, OutputKind::Log, args.from(0)));
  } else if (!is_node(vm)) {
    TRY(print_text(vm, OutputKind::Log, "console.group"));
  }
  Console::of(vm).indentation += "  ";
  return Value::undefined();
}

Result<Value> console_group_end(Vm& vm, Arguments /*args*/) {
  std::string& indentation = Console::of(vm).indentation;
  if (!indentation.empty()) indentation.resize(indentation.size() - 2);
  return Value::undefined();
}

Result<Value> console_count(Vm& vm, Arguments args) {
  const std::string label = TRY(label_of(vm, args[0]));
  return print_text(vm, OutputKind::Log, format_text("{}: {}", label, ++Console::of(vm).counts[label]));
}

Result<Value> console_count_reset(Vm& vm, Arguments args) {
  const std::string label = TRY(label_of(vm, args[0]));
  if (Console::of(vm).counts.erase(label) > 0) return Value::undefined();
  return complain(vm, format_text("Count for '{}' does not exist", label));
}

std::string node_duration(double milliseconds) {
  if (milliseconds < 1000) return number_to_text(parse_float_prefix(number_to_fixed(milliseconds, 3))) + "ms";
  const auto minutes = static_cast<int64_t>(milliseconds / 60'000);
  const std::string seconds = number_to_fixed((milliseconds / 1000) - static_cast<double>(minutes * 60), 3);
  if (minutes == 0) return seconds + "s";
  const std::string padded = (seconds[1] == '.' ? "0" : "") + seconds;
  if (minutes < 60) return format_text("{}:{} (m:ss.mmm)", minutes, padded);
  return format_text("{}:{}{}:{} (h:mm:ss.mmm)", minutes / 60, minutes % 60 < 10 ? "0" : "", minutes % 60, padded);
}

Result<Value> console_time(Vm& vm, Arguments args) {
  const std::string label = TRY(label_of(vm, args[0]));
  if (Console::of(vm).start_times.try_emplace(label, vm.read_clock()).second) return Value::undefined();
  return complain(
      vm,
      format_text(is_node(vm) ? "Label '{}' already exists for console.time()" : "Timer '{}' already exists", label));
}

// The variant says whether the timer ends.
Result<Value> console_time_log(Vm& vm, Arguments args) {
  const bool ends = args.variant() != 0;
  const std::string label = TRY(label_of(vm, args[0]));
  auto& start_times = Console::of(vm).start_times;
  const auto found = start_times.find(label);
  if (found == start_times.end()) {
    const char* pattern = is_node(vm) ? "No such label '{}' for console.{}()" : "Timer '{}' does not exist";
    return complain(vm, format_text(pattern, label, ends ? "timeEnd" : "timeLog"));
  }
  const double elapsed = to_milliseconds(vm.read_clock() - found->second);
  if (ends) start_times.erase(found);
  std::string text = label + ": " + (is_node(vm) ? node_duration(elapsed) : number_to_text(elapsed) + " ms");
  for (const Value& extra : args.from(ends ? args.size() : 1))
    text += " " + TRY(format_console_arguments(vm, {&extra, 1}));
  return print_text(vm, OutputKind::Log, text);
}

// These act on a terminal or a profiler, and print nothing where there is none.
Result<Value> console_without_output(Vm& /*vm*/, Arguments /*args*/) { return Value::undefined(); }

constexpr Member kMethods[] = {
    method("log", console_log, 0).with(OutputKind::Log),
    method("info", console_log, 0).with(OutputKind::Info),
    method("debug", console_log, 0).with(OutputKind::Debug),
    method("warn", console_log, 0).with(OutputKind::Warn),
    method("error", console_log, 0).with(OutputKind::Error),
    method("dir", console_dir, 0),
    method("time", console_time, 0),
    method("timeEnd", console_time_log, 0).with(true),
    method("timeLog", console_time_log, 0).with(false),
    method("trace", console_trace, 0),
    method("assert", console_assert, 0),
    method("clear", console_without_output, 0),
    method("count", console_count, 0),
    method("countReset", console_count_reset, 0),
    method("group", console_group, 0),
    method("groupEnd", console_group_end, 0),
    method("table", console_table, 0),
    method("dirxml", console_log, 0).with(OutputKind::Log),
    method("groupCollapsed", console_group, 0),
    method("profile", console_without_output, 0),
    method("profileEnd", console_without_output, 0),
    method("timeStamp", console_without_output, 0),
    to_string_tag("console"),
    unsupported("(context* (createTask*"),
};

Object* make_console_object(Vm& vm, Shape* shape) { return vm.make<Console>(shape); }

// As a bare prototype, there is one in each realm, and a method finds it even when called with no `this`.
constinit const Builtin kConsole{
    .name = "console", .prototype = kMethods, .is_enumerable = true, .make_prototype = make_console_object};

}  // namespace

Console& Console::of(Vm& vm) { return *static_cast<Console*>(vm.prototype_of(kConsole)); }

Result<void> Console::print(Vm& vm, OutputKind kind, std::string_view text) const {
  std::string indented;
  if (!indentation.empty()) {
    TRY(vm.reserve_memory(static_cast<double>(indentation.size()) *
                          static_cast<double>(std::ranges::count(text, '\n'))));
    text = indented = indentation + indent_lines(text, indentation);
  }
  return send != nullptr ? send(vm, kind, text) : Agent::of(vm).print(kind, text);
}

Value make_console(Vm& vm, Object* /*holder*/) { return &Console::of(vm); }

}  // namespace loopscope
