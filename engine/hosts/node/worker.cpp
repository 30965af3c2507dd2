#include "builtins/receiver.h"
#include "hosts/common/named_access.h"
#include "hosts/common/node_error.h"
#include "hosts/common/url.h"
#include "hosts/node/builtin_modules.h"
#include "hosts/node/event_emitter.h"
#include "hosts/node/node_agent.h"
#include "hosts/node/process.h"
#include "hosts/node/real_names.h"
#include "hosts/node/worker_threads.h"
#include "runtime/promise.h"

namespace loopscope {
namespace {

// A new thread sets up a whole Node of its own before it runs the script.
constexpr Passage kStartPassage = {Race::WorkerStart, {15 * kMillisecond, 30 * kMillisecond, 60 * kMillisecond}};

class NodeWorker final : public Extends<NodeWorker, HostObject> {
 public:
  using Extends::Extends;

  void set_referenced(Vm& vm, bool is_wanted) {
    uint32_t& count = WebAgent::of(vm).ports().listening_count;
    count -= is_referenced ? 1 : 0;
    is_referenced = is_wanted && !has_exited;
    count += is_referenced ? 1 : 0;
  }
  void trace(Marker& marker) override {
    Object::trace(marker);
    marker.mark(port);
  }

  MessagePort* port = nullptr;
  uint32_t own_rank = 0;  // Of the port over which Node's two halves talk, which is older than the program's.
  AgentId agent = 0;
  bool is_referenced = false;
  bool was_released = false;  // By `unref`.
  bool has_exited = false;
};

Result<std::string> resolve_script(Vm& vm, Value given) {
  if (given.try_as<Url>() != nullptr) {
    if (given.as<Url>()->record.scheme == "data") return vm.refuse("A worker from a data: URL");
    return to_utf8(vm, TRY(file_url_to_path(vm, given)));
  }
  if (!given.is_string()) return throw_invalid_argument(vm, "filename", "of type string or an instance of URL", given);
  const std::string name = given.as_string()->to_utf8();
  if (name.starts_with('/') || name.starts_with("./") || name.starts_with("../")) return absolute_path(name);
  const char* hint = name.starts_with("file://")                ? " Wrap file:// URLs with `new URL`."
                     : name.starts_with("data:text/javascript") ? " Wrap data: URLs with `new URL`."
                                                                : "";
  return throw_node_error(vm, kTypeError, "ERR_WORKER_PATH",
                          format_text("The worker script or module filename must be an absolute path or a relative "
                                      "path starting with './' or '../'.{} Received \"{}\"",
                                      hint, name));
}

Result<Serialized> pack_start_up(Vm& vm, Value options, MessagePort* port) {
  for (const char* name : {"stdin", "stdout", "stderr"}) {
    if (to_boolean(TRY(get_option(vm, options, name)))) return vm.refuse(format_text("A worker's `{}` option", name));
  }
  Array* arguments = Array::make(vm);
  if (const Value given = TRY(get_option(vm, options, "argv")); !given.is_undefined()) {
    for (const Value argument : TRY(iterable_to_list(vm, given))->items())
      arguments->push(vm.heap, TRY(to_string(vm, argument)));
  }
  Value environment = TRY(get_option(vm, options, "env"));
  if (!environment.is_object()) environment = TRY(get_named(vm, make_process(vm, nullptr), "env"));
  Object* variables = Object::make(vm);
  TRY(copy_data_properties(vm, variables, environment));
  const Value data = TRY(get_option(vm, options, "workerData"));
  Serialized packed =
      TRY(serialize(vm, Array::make(vm, {data, arguments, variables}), TRY(get_option(vm, options, "transferList"))));
  packed.ports.push_back(port->hand_over(vm, true));
  return packed;
}

Result<Value> construct_worker(Vm& vm, Arguments args) {
  if (args.new_target() == nullptr)
    return vm.throw_type_error("Class constructor Worker cannot be invoked without 'new'");
  auto* worker = vm.make<NodeWorker>(TRY(shape_for_new(vm, args, kNodeWorker)));
  TRY(initialize_emitter(vm, worker));
  NodeAgent& agent = NodeAgent::of(vm);
  auto thread = std::make_unique<WorkerThread>();
  thread->parent = agent.id();
  if (to_boolean(TRY(get_option(vm, args[1], "eval")))) {
    thread->text = TRY(validate_string(vm, args[0], "filename"));
    thread->path = absolute_path(format_text("eval-{}.js", agent.cluster.size()));
  } else {
    thread->path = TRY(resolve_script(vm, args[0]));
  }
  worker->own_rank = ++agent.ports().port_count;
  const auto [own_port, other_port] = MessagePort::make_pair(vm);
  thread->start_up = TRY(pack_start_up(vm, args[1], other_port));
  TRY(agent.cluster.require_room(vm));

  const std::string name = short_name_of(thread->path);
  if (!thread->text && agent.files.find_file(thread->path) == nullptr) agent.misses.add({Miss::Kind::Module, name});
  const WorkerThread& details = *thread;
  agent.cluster.shares_memory |= !details.start_up.memories.empty();
  worker->agent = agent.cluster.add(std::make_unique<NodeAgent>(agent, std::move(thread)), AgentKind::Worker,
                                    {name, details.text.has_value()});
  for (const std::shared_ptr<PortEnd>& end : details.start_up.ports) end->agent = worker->agent;
  agent.ports().handles[worker->agent] = worker;
  worker->port = own_port;
  own_port->emitter = worker;
  own_port->first_emitter_callback = first_listener_of;
  own_port->start(vm);
  worker->set_referenced(vm, true);
  send_parcel(vm, worker->agent, kStartThread, PortRegistry::kGlobalHandle, {}, 0, kStartPassage);
  return worker;
}

Result<Value> post_message(Vm& vm, Arguments args) {
  const NodeWorker* worker = TRY(receiver<NodeWorker>(vm, args));
  if (!worker->has_exited) TRY(worker->port->post(vm, args[0], args[1]));
  return Value::undefined();
}

Result<Value> terminate(Vm& vm, Arguments args) {
  NodeWorker* worker = TRY(receiver<NodeWorker>(vm, args));
  Promise* promise = Promise::make(vm);
  if (worker->has_exited) {
    promise->fulfill(vm, Value::undefined());
    return promise;
  }
  worker->was_released = false;
  worker->set_referenced(vm, true);
  if (vm.is_recording) vm.recorder.event("`terminate` stops the worker wherever it is. Its `exit` event comes later.");
  Agent::of(vm).cluster.end(worker->agent, vm.now(),
                            "This worker is terminated. Its stack and queues are thrown away.");
  TRY(change_listener(vm, worker, "once", "exit", promise->create_resolving_functions(vm).resolve));
  return promise;
}

Result<Value> set_referenced(Vm& vm, Arguments args) {
  NodeWorker* worker = TRY(receiver<NodeWorker>(vm, args));
  worker->was_released = args.variant() == 0;
  worker->set_referenced(vm, !worker->was_released);
  return Value::undefined();
}

// The first `message` listener starts the port, and holds the process even after `unref`, until the last one goes.
Result<Value> change_listeners(Vm& vm, Arguments args) {
  auto* worker = args.this_value().try_as<NodeWorker>();
  const auto listens = [&] { return worker != nullptr && count_listeners(vm, worker, "message") > 0; };
  const bool listened = listens();
  const Value result = TRY(args.variant() == 0 ? emitter_add_listener(vm, args) : emitter_remove_listener(vm, args));
  if (listens() == listened) return result;
  worker->set_referenced(vm, !listened || !worker->was_released);
  worker->port->has_had_listener = true;
  if (!listened) worker->port->start(vm);
  return result;
}

Result<Value> get_thread_id(Vm& vm, Arguments args) {
  const NodeWorker* worker = TRY(receiver<NodeWorker>(vm, args));
  return Value::integer(worker->has_exited ? -1 : worker->agent);
}

Result<void> emit_at_worker(Vm& vm, const Task& task, const char* type, std::initializer_list<Value> arguments = {}) {
  vm.job_context = task.subject.as<NodeWorker>()->port->context;
  TRY(emit(vm, task.subject, type, arguments));
  return {};
}

Result<void> emit_online(Vm& vm, Task& task) { return emit_at_worker(vm, task, "online"); }

Result<void> print_output(Vm& vm, Task& task) {
  const std::span<const Value> parts =
      TRY(deserialize(vm, MessageTask::of(task).content)).value.as<Array>()->elements();
  for (size_t index = 0; index < parts.size(); index += 2)
    TRY(write_to_standard_stream(vm, static_cast<OutputKind>(parts[index].as_int32()),
                                 parts[index + 1].as_string()->to_utf8()));
  send_parcel(vm, task.subject.as<NodeWorker>()->agent, kOutputTaken, PortRegistry::kGlobalHandle, {},
              task.detail.as_int32());
  return {};
}

Result<void> emit_error(Vm& vm, Task& task) {
  const std::span<const Value> parts =
      TRY(deserialize(vm, MessageTask::of(task).content)).value.as<Array>()->elements();
  if (parts[0].is_object()) TRY(copy_data_properties(vm, parts[0].as_object(), parts[1]));
  return emit_at_worker(vm, task, "error", {parts[0]});
}

// What the worker sent before is delivered first, within this one callback.
Result<void> emit_exit(Vm& vm, Task& task) {
  auto* worker = task.subject.as<NodeWorker>();
  for (const uint32_t rank : {worker->port->rank, worker->own_rank}) {
    while (Job* message = NodeAgent::of(vm).poller.first_message_of(rank)) TRY(run_job(vm, message));
  }
  worker->has_exited = true;
  worker->set_referenced(vm, false);
  worker->port->close(vm, true);
  WebAgent::of(vm).ports().handles.erase(worker->agent);
  return emit_at_worker(vm, task, "exit", {task.detail});
}

void queue_on_own_port(Vm& vm, MessageTask* task) {
  auto* worker = task->subject.as<NodeWorker>();
  const std::string_view origin = task->label().origin;
  task->callback = first_listener_of(vm, worker, origin);
  task->rank = origin == "exit" ? 0 : worker->own_rank;
  WebAgent::of(vm).post_task(TaskSource::Message, task, 0);
}

constexpr Member kPrototype[] = {
    method("postMessage", post_message, 0),
    method("terminate", terminate, 0),
    method("ref", set_referenced, 0).with(true),
    method("unref", set_referenced, 0),
    method("on", change_listeners, 0, "addListener"),
    method("addListener", change_listeners, 0),
    method("off", change_listeners, 0, "removeListener").with(true),
    method("removeListener", change_listeners, 0).with(true),
    accessor("threadId", get_thread_id),
    unsupported(kRealWorkerPrototypeNames),
};

}  // namespace

constinit const Builtin kNodeWorker{
    .name = "Worker", .constructor = construct_worker, .length = 1, .parent = &kEventEmitter, .prototype = kPrototype};

// The origin of each is the event that it stands for.
constinit const ParcelKind kThreadOnline{"online", "word that it is online", "emit online", emit_online,
                                         queue_on_own_port};
constinit const ParcelKind kThreadOutput{"the worker's output", "its output", "print the worker's output", print_output,
                                         queue_on_own_port};
constinit const ParcelKind kThreadError{"error", "its error", "emit error", emit_error, queue_on_own_port};
constinit const ParcelKind kThreadExit{"exit", "its exit code", "emit exit", emit_exit, queue_on_own_port};

}  // namespace loopscope
