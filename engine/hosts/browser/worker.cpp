#include "hosts/browser/worker.h"

#include "hosts/browser/browser_agent.h"
#include "hosts/browser/event_interfaces.h"
#include "hosts/browser/worker_surface.h"
#include "hosts/common/message_port.h"
#include "hosts/common/network.h"
#include "hosts/common/url.h"

namespace loopscope {
namespace {

// From when its script has been fetched.
constexpr Passage kStartPassage = {Race::WorkerStart, {5 * kMillisecond, 12 * kMillisecond, 25 * kMillisecond}};
// Chromium asks a worker to stop, and waits this long before it interrupts one that is busy.
constexpr Time kTerminationPatience = 2000 * kMillisecond;

class Worker final : public Extends<Worker, EventTarget> {
 public:
  using Extends::Extends;

  AgentId agent = 0;
  bool has_started = false;
  bool is_terminated = false;
};

void abandon(Vm& vm, Worker* worker, const char* caption) {
  worker->is_terminated = true;
  Agent::of(vm).cluster.end(worker->agent, vm.now(), caption);
}

Result<void> report_failed_load(Vm& vm, Task& task) {
  auto* worker = task.subject.as<Worker>();
  if (worker->is_terminated) return {};
  abandon(vm, worker, "The script could not be loaded, so this worker ends.");
  TRY(worker->fire(vm, "error", Event::kCancelable));
  return {};
}

// So no worker starts while the thread that made it is busy.
Result<void> start_thread(Vm& vm, Task& task) {
  auto* worker = task.subject.as<Worker>();
  worker->has_started = true;
  if (!worker->is_terminated)
    send_parcel(vm, worker->agent, kRunWorkerScript, PortRegistry::kGlobalHandle, {}, 0, kStartPassage);
  return {};
}

Result<std::string> read_text_option(Vm& vm, Value options, const char* key, const char* fallback) {
  const Value value = TRY(get_option(vm, options, key));
  return value.is_undefined() ? fallback : TRY(to_utf8(vm, value));
}

Result<Value> construct_worker(Vm& vm, Arguments args) {
  auto* worker = vm.make<Worker>(TRY(begin_construction(vm, args, kWorker)));
  if (FramePage::of(vm) != nullptr) return vm.refuse("Starting a worker from an iframe");
  const std::string written = TRY(to_utf8(vm, args[0]));
  std::string name = TRY(read_text_option(vm, args[1], "name", ""));
  const std::string type = TRY(read_text_option(vm, args[1], "type", "classic"));
  if (type != "classic" && type != "module") {
    return throw_web_error(vm, "TypeError",
                           format_text("Failed to read the 'type' property from 'WorkerOptions': The provided value "
                                       "'{}' is not a valid enum value of type WorkerType.",
                                       type));
  }
  const std::optional<UrlRecord> url = resolve_url(vm, written);
  if (!url) return throw_web_error(vm, "SyntaxError", format_text("'{}' is not a valid URL.", written));
  if (!is_fetchable(*url) || (url->is_special() && !url->href().starts_with(kPageUrl)))
    return vm.refuse("A worker whose script is on another site");

  const Reply reply = TRY(request_url(vm, *url, written));
  const ScriptName script = name_for_script(vm, url->href(), reply.file_name);
  BrowserAgent* thread = TRY(add_thread(vm, AgentKind::Worker, script));
  BrowserAgent& agent = BrowserAgent::of(vm);
  install_worker_scope(thread->vm, agent.id(),
                       {url->href(), script.text, reply.body, std::move(name), type == "module"});
  if (!reply.is_ok() && url->is_special()) agent.misses.add({Miss::Kind::Module, script.text});
  worker->agent = thread->id();
  agent.ports().handles[worker->agent] = worker;
  agent.post_after(TaskSource::Network,
                   reply.is_ok() ? Task::make(vm, "new Worker", "start the worker's thread", start_thread, worker)
                                 : Task::make(vm, "new Worker", "report a missing script", report_failed_load, worker),
                   time_reply(vm, reply.latency));
  return worker;
}

Result<Value> post_message(Vm& vm, Arguments args) {
  const Worker* worker = TRY(receiver<Worker>(vm, args));
  Serialized message = TRY(serialize(vm, args[0], args[1]));
  if (!worker->is_terminated)
    send_parcel(vm, worker->agent, kMessageToWorker, PortRegistry::kGlobalHandle, std::move(message));
  return Value::undefined();
}

Result<Value> terminate(Vm& vm, Arguments args) {
  Worker* worker = TRY(receiver<Worker>(vm, args));
  if (!worker->has_started) abandon(vm, worker, "This worker is terminated before it has started.");
  if (std::exchange(worker->is_terminated, true)) return Value::undefined();
  send_parcel(vm, worker->agent, kTerminateWorker, PortRegistry::kGlobalHandle);
  Agent::of(vm).cluster.end(worker->agent, vm.now() + kTerminationPatience,
                            "Two seconds after `terminate` this worker is still busy, so Chromium stops it by force.");
  return Value::undefined();
}

Result<void> deliver_from_worker(Vm& vm, Task& task) {
  if (!task.subject.as<Worker>()->is_terminated) return dispatch_message(vm, task);
  if (vm.is_recording) vm.recorder.event("The worker has been terminated, so its message is dropped.");
  return {};
}

void accept_from_worker(Vm& vm, MessageTask* task) {
  if (!task->subject.as<Worker>()->is_terminated) queue_message(vm, task);
}

Result<void> release_early_messages(Vm& vm, Task& task) {
  const auto* worker = task.subject.as<Worker>();
  if (!worker->is_terminated) send_parcel(vm, worker->agent, kReleaseEarlyMessages, PortRegistry::kGlobalHandle);
  return {};
}

constexpr const char* kErrorFields[] = {"message", "filename", "lineno", "colno"};

// It is offered to the Worker object, then to the global object around that, and so on upwards.
Result<void> report_worker_error(Vm& vm, Task& task) {
  auto* worker = task.subject.as<Worker>();
  if (worker->is_terminated) return {};
  const auto* parts = TRY(deserialize(vm, MessageTask::of(task).content)).value.as<Array>();
  Event* event = nullptr;
  for (EventTarget* target : {static_cast<EventTarget*>(worker), static_cast<EventTarget*>(global_scope_of(vm))}) {
    event = Event::make(vm, "error", Event::kCancelable, kErrorEvent, {{"error", Value::null()}});
    for (size_t index = 0; index < std::size(kErrorFields); ++index)
      event->set_field(vm, kErrorFields[index], parts->elements()[index]);
    if (!TRY(target->dispatch(vm, event))) return {};
  }
  const std::string text = parts->elements().back().as_string()->to_utf8();
  if (ThreadScope::of(vm) != nullptr) return send_error_to_parent(vm, event, text);
  return Agent::of(vm).print(OutputKind::Uncaught, text);
}

constexpr ParcelKind kErrorFromWorker{"an error", "an error", "report the worker's error", report_worker_error};

constexpr Member kMembers[] = {method("postMessage", post_message, 1), method("terminate", terminate, 0)};

}  // namespace

constinit const Builtin kWorker = web_interface<surface::kWorker, kMembers>(&kEventTarget, construct_worker);

constinit const ParcelKind kMessageFromWorker{"postMessage", "a message", "deliver the worker's message",
                                              deliver_from_worker, accept_from_worker};
constinit const ParcelKind kWorkerScriptHasRun{"new Worker", "word that its script has run",
                                               "let the worker have its messages", release_early_messages};
constinit const ParcelKind kWorkerScriptFailed{"new Worker", "an error", "report that the script did not load",
                                               report_failed_load};

Result<BrowserAgent*> add_thread(Vm& vm, AgentKind kind, const ScriptName& script) {
  AgentCluster& cluster = Agent::of(vm).cluster;
  TRY(cluster.require_room(vm));
  auto* thread =
      static_cast<BrowserAgent*>(cluster.find(cluster.add(std::make_unique<BrowserAgent>(cluster), kind, script)));
  thread->creation_time = vm.now();
  thread->vm.meter.advance_to(vm.now());
  return thread;
}

ScriptName name_for_script(Vm& vm, std::string_view url, std::string_view file_name) {
  if (!file_name.empty()) return {std::string(file_name)};
  return {format_text("{}-{}.js", url.substr(0, url.find(':')), Agent::of(vm).cluster.size()), true};
}

Result<void> send_error_to_parent(Vm& vm, const Event* event, std::string_view text) {
  Array* parts = Array::make(vm);
  for (const char* field : kErrorFields) parts->push(vm.heap, event->field(vm, field));
  parts->push(vm.heap, vm.string(text));
  send_parcel(vm, ThreadScope::of(vm)->parent, kErrorFromWorker, Agent::of(vm).id(), TRY(serialize(vm, parts)));
  return {};
}

Result<void> dispatch_message(Vm& vm, Task& task) {
  TRY(task.subject.as<EventTarget>()->dispatch(vm, TRY(make_message_event(vm, MessageTask::of(task).content))));
  return {};
}

void queue_message(Vm& vm, MessageTask* task) {
  task->callback = task->subject.as<EventTarget>()->first_callback("message");
  BrowserAgent::of(vm).queue_task(Queue::Message, task);
}

}  // namespace loopscope
