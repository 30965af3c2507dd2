#include "hosts/node/globals.h"

#include "builtins/globals.h"
#include "hosts/common/console.h"
#include "hosts/common/node_error.h"
#include "hosts/common/performance.h"
#include "hosts/common/shared_memory.h"
#include "hosts/common/web_agent.h"
#include "hosts/hosts.h"
#include "hosts/node/buffer.h"
#include "hosts/node/node_agent.h"
#include "hosts/node/process.h"
#include "hosts/node/real_names.h"
#include "hosts/node/timer_functions.h"
#include "runtime/name_set.h"
#include "runtime/unsupported.h"

namespace loopscope {
namespace {

Result<Value> queue_microtask(Vm& vm, Arguments args) {
  TRY(validate_function(vm, args[0], "callback"));
  vm.microtasks.push(vm.make<CallbackJob>(vm, "queueMicrotask", args[0]));
  return Value::undefined();
}

Result<void> warn_through_process(Vm& vm, std::string_view text) {
  emit_warning(vm, "Warning", text);
  return {};
}

constexpr Member kFirstGlobals[] = {
    made("console", make_node_console),
    made("process", make_process),
    builtin_member("Buffer", kBuffer),
    builtin_member("Atomics", kAtomics),
    builtin_member("SharedArrayBuffer", kSharedArrayBuffer),
    made("global", [](Vm& vm, Object*) { return Value(vm.global()); }).with_attributes(kDefaultAttributes),
    to_string_tag("global"),
};
// The web APIs replace all but the first of these, which hold their places in the order of the keys.
constexpr Member kQueueMicrotask[] = {method("queueMicrotask", queue_microtask, 1),
                                      unsupported("(structuredClone* (atob* (btoa* {performance* (fetch*")};

// Node makes these on first use, so they print as getters.
Result<Value> get_performance(Vm& vm, Arguments /*args*/) { return performance_object(vm); }

Result<Value> set_performance(Vm& vm, Arguments args) {
  vm.global()->define(vm, vm.key("performance"), args[0]);
  return Value::undefined();
}

Result<Value> get_missing_object(Vm& vm, Arguments args) {
  Value& object = args.captured(0);
  const char* name = static_cast<NativeFunction*>(args.callee())->name;
  if (object.is_undefined()) object = vm.make<Unsupported>(vm, name, Unsupported::Form::Object);
  return object;
}

constexpr Member kLastGlobals[] = {
    accessor("performance", get_performance, set_performance),
    accessor("crypto", get_missing_object),
    accessor("navigator", get_missing_object),
    unsupported(kRealGlobalNames),
};

}  // namespace

void install_node_globals(Vm& vm) {
  install_language_globals(vm);
  install(vm, vm.global(), kFirstGlobals);
  install(vm, vm.global(), kNodeTimerFunctions, nullptr, true);
  install(vm, vm.global(), kQueueMicrotask, nullptr, true);
  install_web_globals(vm);
  install(vm, vm.global(), kLastGlobals, nullptr, true);
}

Value performance_object(Vm& vm, Object* /*holder*/) {
  return singleton(vm, "performance", [&] { return make_performance(vm, vm.global()); });
}

Value make_node_console(Vm& vm, Object* /*holder*/) {
  Console& console = Console::of(vm);
  if (console.send == nullptr) {
    console.send = send_to_standard_stream;
    console.warn = warn_through_process;
    static constexpr Member kMissing[] = {unsupported(kRealConsoleNames)};
    install(vm, &console, kMissing, "console");
  }
  return &console;
}

bool node_has_global(std::string_view name) {
  // A CommonJS module's own variables are as good as globals to a reader.
  static constexpr Member kNames[] = {unsupported(kRealGlobalNames),
                                      unsupported("=require =module =exports =__filename =__dirname")};
  static const NameSet names(kNames);
  return names.contains(name);
}

}  // namespace loopscope
