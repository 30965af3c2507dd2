#include "hosts/node/builtin_modules.h"

#include "hosts/common/ascii.h"
#include "hosts/common/node_error.h"
#include "hosts/common/printed_text.h"
#include "hosts/node/event_emitter.h"
#include "hosts/node/globals.h"
#include "hosts/node/node_agent.h"
#include "hosts/node/process.h"
#include "hosts/node/real_names.h"
#include "hosts/node/timer_functions.h"
#include "hosts/node/worker_threads.h"
#include "runtime/unsupported.h"

namespace loopscope {
namespace {

constexpr std::string_view kScheme = "node:";

constexpr Member kPerfHooksMembers[] = {
    made("performance", performance_object),
    unsupported(kRealPerfHooksNames),
};
constinit const Builtin kPerfHooksModule{.name = "perf_hooks", .statics = kPerfHooksMembers, .is_enumerable = true};

constexpr Member kModules[] = {
    made("assert", make_assert),
    made("assert/strict", make_strict_assert),
    builtin_member("async_hooks", kAsyncHooksModule),
    builtin_member("buffer", kBufferModule),
    made("console", make_node_console),
    builtin_member("events", kEventEmitter),
    builtin_member("fs", kFsModule),
    builtin_member("fs/promises", kFsPromisesModule),
    builtin_member("module", kModuleClass),
    builtin_member("path", kPathModule),
    builtin_member("path/posix", kPathModule),
    builtin_member("perf_hooks", kPerfHooksModule),
    made("process", make_process),
    builtin_member("stream", kStream),
    builtin_member("stream/promises", kStreamPromisesModule),
    builtin_member("timers", kTimersModule),
    builtin_member("timers/promises", kTimersPromisesModule),
    builtin_member("url", kUrlModule),
    builtin_member("util", kUtilModule),
    builtin_member("util/types", kUtilTypesModule),
    builtin_member("vm", kVmModule),
    builtin_member("worker_threads", kWorkerThreadsModule),
};

bool is_real_module(std::string_view name) { return has_word(kRealBuiltinModuleNames, name); }

}  // namespace

Object* find_builtin_module(Vm& vm, std::string_view specifier) {
  vm.meter.spend(1000);
  const std::string_view name = specifier.substr(specifier.starts_with(kScheme) ? kScheme.size() : 0);
  if (name.starts_with(kScheme) || (!is_real_module(name) && !is_real_module(specifier))) return nullptr;
  const std::string full_name = format_text("{}{}", kScheme, name);
  const auto make = [&]() -> Value {
    const auto* member = std::ranges::find(kModules, name, &Member::key);
    return member != std::end(kModules) ? make_member(vm, *member, NodeAgent::of(vm).singletons(), vm.key(full_name))
                                        : vm.make<Unsupported>(vm, full_name, Unsupported::Form::Object);
  };
  return singleton(vm, full_name, make).as_object();
}

Result<Object*> load_builtin_module(Vm& vm, std::string_view specifier) {
  Object* module = find_builtin_module(vm, specifier);
  if (module != nullptr || !specifier.starts_with(kScheme)) return module;
  return throw_node_error(vm, kError, "ERR_UNKNOWN_BUILTIN_MODULE",
                          format_text("No such built-in module: {}", specifier));
}

Value read_global(Vm& vm, const char* name) { return vm.global()->peek(vm, vm.key(name)); }

}  // namespace loopscope
