// https://html.spec.whatwg.org/#the-global-scope
#include "hosts/browser/browser_agent.h"
#include "hosts/browser/event_interfaces.h"
#include "hosts/browser/scripts.h"
#include "hosts/browser/worker.h"
#include "hosts/browser/worker_surface.h"
#include "hosts/common/message_port.h"
#include "hosts/common/network.h"
#include "hosts/common/url.h"
#include "support/utf.h"
#include "vm/script.h"

namespace loopscope {
namespace {

class WorkerScope final : public Extends<WorkerScope, ThreadScope> {
 public:
  WorkerScope(Shape* shape, WorkerScript script) : Extends(shape), script(std::move(script)) {}
  static WorkerScope& of(Vm& vm) { return *static_cast<WorkerScope*>(vm.global()); }
  Result<Value> printed_form(Vm& vm) override { return vm.string("DedicatedWorkerGlobalScope {…}"); }

  WorkerScript script;
  bool accepts_messages = false;
};

constexpr ListInfo kEarlyMessages{"early", "Early messages", "the worker's script to have run", ListKind::Waiting};

void tell_parent(Vm& vm, const ParcelKind& kind, Serialized content = {}) {
  send_parcel(vm, WorkerScope::of(vm).parent, kind, Agent::of(vm).id(), std::move(content));
}

Result<Value> run_classic_script(Vm& vm, const std::string& name, std::string_view text) {
  TRY(spend_on_source(vm, text.size()));
  return call(vm, TRY(compile_script(vm, vm.add_source(name, to_utf16(text)), Goal::Script)), vm.global());
}

// https://html.spec.whatwg.org/#run-a-worker
Result<void> run_worker_script(Vm& vm, Task& /*task*/) {
  BrowserAgent& agent = BrowserAgent::of(vm);
  agent.is_starting_up = false;
  const WorkerScript& script = WorkerScope::of(vm).script;
  if (script.is_module) {
    const Result<Module*> module = agent.modules.load_text(script.file_name, script.text, "");
    if (module.threw() || module.value()->link(vm).threw()) {
      TRY(vm.catch_exception());
      tell_parent(vm, kWorkerScriptFailed);
      return {};
    }
    TRY(run_linked_module(vm, module.value()));
  } else {
    TRY(agent.finish_callback(run_classic_script(vm, script.file_name, script.text)));
  }
  tell_parent(vm, kWorkerScriptHasRun);
  return {};
}

JobList& early_messages(Vm& vm) {
  std::optional<JobList>& list = BrowserAgent::of(vm).early_messages;
  return list ? *list : list.emplace(vm, kEarlyMessages);
}

void accept_message(Vm& vm, MessageTask* task) {
  if (WorkerScope::of(vm).accepts_messages) return queue_message(vm, task);
  early_messages(vm).push(task);
}

void release_messages(Vm& vm, MessageTask* /*task*/) {
  WorkerScope::of(vm).accepts_messages = true;
  while (Job* message = early_messages(vm).front()) queue_message(vm, static_cast<MessageTask*>(message));
}

Result<void> shut_down(Vm& vm, Task& /*task*/) {
  BrowserAgent::of(vm).closing_caption = "This worker has been terminated. What is left in its queues never runs.";
  return {};
}

Result<Value> post_message(Vm& vm, Arguments args) {
  TRY(require_window(vm, args));
  tell_parent(vm, kMessageFromWorker, TRY(serialize(vm, args[0], args[1])));
  return Value::undefined();
}

Result<Value> close(Vm& vm, Arguments /*args*/) {
  BrowserAgent::of(vm).closing_caption = "The task that called `close` is over, so this worker ends.";
  return Value::undefined();
}

// The thread waits for each file.
Result<Value> import_scripts(Vm& vm, Arguments args) {
  if (WorkerScope::of(vm).script.is_module)
    return throw_web_error(vm, "TypeError", "Module scripts don't support importScripts().");
  for (const Value argument : args.from(0)) {
    const std::string written = TRY(to_utf8(vm, argument));
    const std::optional<UrlRecord> url = resolve_url(vm, written);
    if (!url) return throw_web_error(vm, "SyntaxError", format_text("The URL '{}' is invalid.", written));
    if (is_fetchable(*url) && !has_reply_for(vm, *url, written))
      return vm.refuse(format_text("Importing from another site ({})", url->href()));
    const Reply reply = is_fetchable(*url) ? TRY(request_url(vm, *url, written)) : Reply{.status = 0};
    vm.meter.advance(time_reply(vm, reply.latency).delay);
    if (!reply.is_ok())
      return throw_web_error(vm, "NetworkError", format_text("The script at '{}' failed to load.", url->href()));
    TRY(run_classic_script(vm, name_for_script(vm, url->href(), reply.file_name).text, reply.body));
  }
  return Value::undefined();
}

constexpr Member kCommonPrototype[] = {to_string_tag("WorkerGlobalScope"), method("importScripts", import_scripts, 0)};
constinit const Builtin kWorkerGlobalScope{.name = "WorkerGlobalScope",
                                           .constructor = illegal_constructor,
                                           .parent = &kEventTarget,
                                           .prototype = kCommonPrototype,
                                           .is_enumerable = true};
constexpr Member kDedicatedPrototype[] = {to_string_tag("DedicatedWorkerGlobalScope")};
constinit const Builtin kDedicatedWorkerGlobalScope{.name = "DedicatedWorkerGlobalScope",
                                                    .constructor = illegal_constructor,
                                                    .parent = &kWorkerGlobalScope,
                                                    .prototype = kDedicatedPrototype};

constexpr Member kProperties[] = {
    made("self", [](Vm& vm, Object*) { return Value(vm.global()); }),
    made("name", [](Vm& vm, Object*) { return Value(vm.string(WorkerScope::of(vm).script.name)); }),
    method("postMessage", post_message, 1),
    method("close", close, 0),
};

constexpr Member kInterfaces[] = {
    builtin_member("WorkerGlobalScope", kWorkerGlobalScope),
    builtin_member("DedicatedWorkerGlobalScope", kDedicatedWorkerGlobalScope),
    builtin_member("ErrorEvent", kErrorEvent),
    builtin_member("ProgressEvent", kProgressEvent),
    builtin_member("PromiseRejectionEvent", kPromiseRejectionEvent),
};

}  // namespace

constinit const ParcelKind kRunWorkerScript{"new Worker", "the script", "run the worker's script", run_worker_script};
constinit const ParcelKind kMessageToWorker{"postMessage", "a message", "deliver a message", dispatch_message,
                                            accept_message};
constinit const ParcelKind kReleaseEarlyMessages{"", nullptr, "", nullptr, release_messages};
constinit const ParcelKind kTerminateWorker{"terminate", "the order to stop", "shut the worker down", shut_down};

void install_worker_scope(Vm& vm, AgentId parent, WorkerScript script) {
  const RootScope roots(vm.heap);
  auto* scope = vm.make<WorkerScope>(vm.shape_of(kDedicatedWorkerGlobalScope), std::move(script));
  scope->parent = parent;
  scope->url = scope->script.url;
  vm.realm->global = scope;
  WebAgent::of(vm).ports().handles[PortRegistry::kGlobalHandle] = scope;
  install_common_globals(vm);
  install(vm, scope, kInterfaces);

  install(vm, scope, kProperties, "DedicatedWorkerGlobalScope", true);
  install(vm, scope, surface::kWorkerGlobals, nullptr, true);
  // The list has put a refusal in front of the one on the prototype.
  [[maybe_unused]] const bool has_thrown = scope->delete_property(vm, vm.key("importScripts")).threw();
}

}  // namespace loopscope
