#include "hosts/node/process.h"

#include <cmath>

#include "hosts/common/named_access.h"
#include "hosts/common/node_error.h"
#include "hosts/node/builtin_modules.h"
#include "hosts/node/event_emitter.h"
#include "hosts/node/node_agent.h"
#include "hosts/node/real_names.h"
#include "hosts/node/worker_threads.h"

namespace loopscope {
namespace {

constexpr double kProcessId = 4242;
constexpr const char* kExecutable = "/usr/local/bin/node";
constexpr Time kSecond = 1000 * kMillisecond;

Result<Value> process_next_tick(Vm& vm, Arguments args) {
  TRY(validate_function(vm, args[0], "callback"));
  NodeAgent::of(vm).queue_tick(vm.make<CallbackJob>(vm, "nextTick", args[0], Value::undefined(), args.from(1)));
  return Value::undefined();
}

Result<Value> get_exit_code(Vm& vm, Arguments /*args*/) {
  const std::optional<int>& code = NodeAgent::of(vm).exit_code;
  return code ? Value::integer(*code) : Value::undefined();
}

Result<Value> set_exit_code(Vm& vm, Arguments args) {
  Value code = args[0];
  if (code.is_string() && code.as_string()->length() > 0) {
    const double number = string_to_number(vm, code.as_string());
    if (!std::isnan(number)) code = Value::number(number);
  }
  std::optional<int>& exit_code = NodeAgent::of(vm).exit_code;
  if (code.is_nullish()) {
    exit_code.reset();
  } else {
    exit_code = wrap_to_int32(TRY(validate_integer(vm, code, "code")));
  }
  return Value::undefined();
}

Result<Value> process_exit(Vm& vm, Arguments args) {
  if (args.size() > 0) TRY(set_exit_code(vm, args));
  TRY(NodeAgent::of(vm).emit_exit());
  return vm.stop(Stop::Reason::Exit);
}

Result<Value> process_cwd(Vm& vm, Arguments /*args*/) { return vm.string(kWorkingFolder); }

Result<Value> process_uptime(Vm& vm, Arguments /*args*/) {
  return Value::number(to_milliseconds(vm.read_clock()) / 1000);
}

Result<Value> process_hrtime(Vm& vm, Arguments args) {
  const Time now = vm.read_clock();
  const Time whole_seconds = now / kSecond;
  auto seconds = static_cast<double>(whole_seconds);
  auto nanoseconds = static_cast<double>(now % kSecond);
  if (!args[0].is_undefined()) {
    if (!TRY(is_array(vm, args[0]))) return throw_invalid_argument(vm, "time", "an instance of Array", args[0]);
    seconds -= TRY(to_number(vm, TRY(get_index(vm, args[0].as_object(), 0))));
    nanoseconds -= TRY(to_number(vm, TRY(get_index(vm, args[0].as_object(), 1))));
  }
  const double borrowed = nanoseconds < 0 ? 1 : 0;
  return Array::make(vm, {Value::number(seconds - borrowed), Value::number(nanoseconds + (borrowed * kSecond))});
}

Result<Value> process_hrtime_bigint(Vm& vm, Arguments /*args*/) {
  return BigInt::make(vm, BigInteger::from_unsigned(static_cast<uint64_t>(vm.read_clock())));
}

Value make_hrtime(Vm& vm, Object* /*holder*/) {
  return define_named(vm, NativeFunction::make(vm, "hrtime", 1, process_hrtime),
                      {{"bigint", NativeFunction::make(vm, "hrtimeBigInt", 0, process_hrtime_bigint)}});
}

Result<Value> print_and_emit_warning(Vm& vm, Arguments args) {
  const Value warning = args.captured(0);
  const Value code = TRY(get_named(vm, warning, "code"));
  const Value detail = TRY(get_named(vm, warning, "detail"));
  std::string text = format_text(code.is_undefined() ? "(node:{}) " : "(node:{}) [{}] ", kProcessId, code);
  text += TRY(to_utf8(vm, warning));
  if (detail.is_string()) text += "\n" + detail.as_string()->to_utf8();
  TRY(write_to_standard_stream(vm, OutputKind::Warn, text + '\n'));
  TRY(emit_process_event(vm, "warning", {warning}));
  return Value::undefined();
}

Result<Value> process_emit_warning(Vm& vm, Arguments args) {
  if (args[0].try_as<ErrorObject>() != nullptr) {
    queue_tick_step(vm, "emit warning", print_and_emit_warning, args[0]);
    return Value::undefined();
  }
  if (!args[0].is_string())
    return throw_invalid_argument(vm, "warning", "of type string or an instance of Error", args[0]);
  const bool has_options = args[1].is_object() && !is_callable(args[1]);
  const Value type = has_options ? TRY(get_named(vm, args[1], "type")) : args[1];
  const Value code = has_options ? TRY(get_named(vm, args[1], "code")) : args[2];
  const Value detail = TRY(get_option(vm, args[1], "detail"));
  ErrorObject* warning = emit_warning(vm, type.is_string() ? type.as_string()->to_utf8().c_str() : "Warning",
                                      args[0].as_string()->to_utf8());
  if (code.is_string()) define_named(vm, warning, {{"code", code}});
  if (detail.is_string()) define_named(vm, warning, {{"detail", detail}});
  return Value::undefined();
}

Result<Value> process_get_builtin_module(Vm& vm, Arguments args) {
  return Value::object_or_undefined(find_builtin_module(vm, TRY(validate_string(vm, args[0], "id"))));
}

// `process.env`, which turns each value that it is given into a string.
class Environment final : public Object {
 public:
  explicit Environment(Vm& vm) : Object(vm.realm->object_shape) { become_exotic(vm, Exotic::Everything); }

  Result<bool> define_own_property(Vm& vm, PropertyKey key, const PropertyDescriptor& descriptor) override {
    PropertyDescriptor converted = descriptor;
    if (!descriptor.value.is_empty()) converted.value = TRY(to_string(vm, descriptor.value));
    return Object::define_own_property(vm, key, converted);
  }
};

Value make_versions(Vm& vm, Object* /*holder*/) {
  static constexpr Member kVersions[] = {text_member("node", kRealVersion + 1), unsupported(kRealVersionsNames)};
  Object* versions = Object::make(vm);
  install(vm, versions, kVersions, "process.versions", true);
  return versions;
}

Value make_argv(Vm& vm, Object* /*holder*/) {
  const WorkerThread* thread = NodeAgent::of(vm).thread.get();
  const std::string script =
      thread == nullptr ? entry_path(vm) : (thread->text ? std::string(kEvalName) : thread->path);
  return Array::make(vm, {vm.string(kExecutable), vm.string(script)});
}

constexpr Member kMembers[] = {
    text_member("title", "node"),
    text_member("version", kRealVersion),
    made("versions", make_versions),
    text_member("arch", "x64"),
    text_member("platform", "linux"),
    accessor("exitCode", get_exit_code, set_exit_code),
    method("uptime", process_uptime, 0),
    method("exit", process_exit, 1),
    made("hrtime", make_hrtime),
    method("emitWarning", process_emit_warning, 4),
    method("nextTick", process_next_tick, 1),
    method("getBuiltinModule", process_get_builtin_module, 1),
    made("stdout", make_stdout),
    made("stderr", make_stderr),
    method("cwd", process_cwd, 0),
    made("env", [](Vm& vm, Object*) { return Value(vm.make<Environment>(vm)); }),
    made("argv", make_argv),
    made("execArgv", [](Vm& vm, Object*) { return Value(Array::make(vm)); }),
    constant<kProcessId>("pid"),
    text_member("execPath", kExecutable),
    text_member("argv0", "node"),
    to_string_tag("process"),
    unsupported(kRealProcessNames),
};

constinit const Builtin kProcess{.name = "process", .constructor = return_this, .parent = &kEventEmitter};

}  // namespace

Value make_process(Vm& vm, Object* /*holder*/) {
  Object*& process = NodeAgent::of(vm).process;
  if (process == nullptr) {
    process = make_bare_emitter(vm, kProcess);
    install(vm, process, kMembers, "process", true);
  }
  return process;
}

std::string entry_path(Vm& vm) {
  return format_text("{}/main.{}", kWorkingFolder, WebAgent::main(vm).entry_is_module() ? "mjs" : "js");
}

bool has_process_listener(Vm& vm, std::string_view type) {
  Object* process = NodeAgent::of(vm).process;
  return process != nullptr && count_listeners(vm, process, type) > 0;
}

Result<bool> emit_process_event(Vm& vm, std::string_view type, std::initializer_list<Value> arguments) {
  return has_process_listener(vm, type) ? emit(vm, NodeAgent::of(vm).process, type, arguments) : false;
}

ErrorObject* emit_warning(Vm& vm, const char* name, std::string_view message) {
  ErrorObject* warning = ErrorObject::make(vm, kError, message);
  rename_error(vm, warning, name);
  queue_tick_step(vm, "emit warning", print_and_emit_warning, warning);
  return warning;
}

}  // namespace loopscope
