#include "hosts/node/worker_threads.h"

#include "hosts/common/inspect.h"
#include "hosts/common/named_access.h"
#include "hosts/common/node_error.h"
#include "hosts/node/builtin_modules.h"
#include "hosts/node/node_agent.h"
#include "hosts/node/process.h"
#include "hosts/node/real_names.h"

namespace loopscope {
namespace {

// Long enough that a message which is posted between two lines of output usually overtakes the second.
constexpr Time kBatchDuration = 300 * kMicrosecond;
// Packing an error is slow, so a message that was posted just before it is usually delivered first.
constexpr Passage kErrorPassage = {Race::WorkerMessage, {10 * kMicrosecond, kMillisecond, 2 * kMillisecond}};
// This word is well ahead of all that the script sends, as that has yet to be loaded.
constexpr Passage kOnlinePassage = {Race::WorkerMessage, {10 * kMicrosecond, 10 * kMicrosecond, 10 * kMicrosecond}};
constexpr Time kLoadingDuration = 100 * kMicrosecond;
// Taking a thread down is slow, so its last messages are usually delivered before its exit is known.
constexpr Passage kExitPassage = {Race::WorkerMessage, {500 * kMicrosecond, 2 * kMillisecond, 10 * kMillisecond}};

WorkerThread& thread_of(Vm& vm) { return *NodeAgent::of(vm).thread; }

void tell_parent(Vm& vm, const ParcelKind& kind, Serialized content = {}, int32_t number = 0,
                 const Passage& passage = kMessagePassage) {
  send_parcel(vm, thread_of(vm).parent, kind, Agent::of(vm).id(), std::move(content), number, passage);
}

void queue_last(Vm& vm, MessageTask* task) {
  task->rank = Poller::kLastRank;
  WebAgent::of(vm).post_task(TaskSource::Message, task, 0);
}

Result<void> send_batch(Vm& vm, int32_t index) {
  WorkerThread::Stream& stream = thread_of(vm).streams[index];
  if (stream.unsent.empty()) return {};
  Array* parts = Array::make(vm);
  for (const auto& [kind, text] : std::exchange(stream.unsent, {})) {
    parts->push(vm.heap, Value::integer(static_cast<int32_t>(kind)));
    parts->push(vm.heap, vm.string(text));
  }
  stream.awaits_reply = true;
  tell_parent(vm, kThreadOutput, TRY(serialize(vm, parts)), index);
  return {};
}

Result<void> send_next_batch(Vm& vm, Task& task) {
  vm.meter.advance(kBatchDuration);
  return send_batch(vm, task.detail.as_int32());
}

void accept_reply(Vm& vm, MessageTask* task) {
  WorkerThread::Stream& stream = thread_of(vm).streams[task->detail.as_int32()];
  if (stream.unsent.empty()) {
    stream.awaits_reply = false;
  } else {
    queue_last(vm, task);
  }
}

Result<void> start_thread(Vm& vm, Task& /*task*/) {
  NodeAgent& agent = NodeAgent::of(vm);
  WorkerThread& thread = thread_of(vm);
  thread.started_at = vm.now();
  agent.is_starting_up = false;
  // The port is not one of the values, so the numbers of those must not count it.
  std::shared_ptr<PortEnd> end = std::move(thread.start_up.ports.back());
  thread.start_up.ports.pop_back();
  const std::span<const Value> parts = TRY(deserialize(vm, thread.start_up)).value.as<Array>()->elements();
  define_named(vm, agent.singletons(),
               {{"workerData", parts[0]}, {"parentPort", MessagePort::adopt(vm, std::move(end))}});
  const Value process = make_process(vm, nullptr);
  auto* arguments = TRY(get_named(vm, process, "argv")).as<Array>();
  for (const Value argument : parts[1].as<Array>()->elements()) arguments->push(vm.heap, argument);
  TRY(copy_data_properties(vm, TRY(get_named(vm, process, "env")).as_object(), parts[2]));
  tell_parent(vm, kThreadOnline, {}, 0, kOnlinePassage);
  vm.meter.advance(kLoadingDuration);

  const Result<void> result = agent.run_worker_entry();
  // The parent asked for output when it made the worker, so the second batch needs no reply.
  for (int32_t index = 0; index < 2 && !vm.stopped(); ++index) {
    if (thread.streams[index].unsent.empty()) continue;
    auto* task = vm.make<MessageTask>(kOutputTaken.origin, kOutputTaken.purpose, send_next_batch, Value::undefined());
    task->detail = Value::integer(index);
    queue_last(vm, task);
  }
  return result;
}

Result<Value> receive_message_on_port(Vm& vm, Arguments args) {
  auto* port = args[0].try_as<MessagePort>();
  if (port == nullptr) {
    return throw_node_error(vm, kTypeError, "ERR_INVALID_ARG_TYPE",
                            "The \"port\" argument must be a MessagePort instance");
  }
  const Value message = TRY(port->take_message(vm));
  return message.is_empty() ? Value::undefined() : make_record(vm, {{"message", message}});
}

Value of_worker(Vm& vm, const char* name) {
  const NodeAgent& agent = NodeAgent::of(vm);
  return agent.thread != nullptr ? agent.singletons()->peek(vm, vm.key(name)) : Value::null();
}

constexpr Member kMembers[] = {
    made("isMainThread", [](Vm& vm, Object*) { return Value::boolean(Agent::of(vm).id() == 0); }),
    made("threadId", [](Vm& vm, Object*) { return Value::integer(Agent::of(vm).id()); }),
    made("parentPort", [](Vm& vm, Object*) { return of_worker(vm, "parentPort"); }),
    made("workerData", [](Vm& vm, Object*) { return of_worker(vm, "workerData"); }),
    builtin_member("Worker", kNodeWorker),
    method("receiveMessageOnPort", receive_message_on_port, 1),
    made("MessageChannel", [](Vm& vm, Object*) { return read_global(vm, "MessageChannel"); }),
    made("MessagePort", [](Vm& vm, Object*) { return read_global(vm, "MessagePort"); }),
    made("BroadcastChannel", [](Vm& vm, Object*) { return read_global(vm, "BroadcastChannel"); }),
    unsupported(kRealWorkerThreadsNames),
};

}  // namespace

constinit const Builtin kWorkerThreadsModule{.name = "worker_threads", .statics = kMembers, .is_enumerable = true};

constinit const ParcelKind kStartThread{"new Worker", "the script", "run the worker's script", start_thread,
                                        queue_last};
constinit const ParcelKind kOutputTaken{"the worker's output", nullptr, "send the output that had to wait",
                                        send_next_batch, accept_reply};

Result<void> write_through_parent(Vm& vm, OutputKind kind, std::string_view text) {
  const int32_t index = kind < OutputKind::Warn ? 0 : 1;
  WorkerThread::Stream& stream = thread_of(vm).streams[index];
  stream.unsent.emplace_back(kind, text);
  TRY(vm.spend(1000 + (text.size() * 4)));
  if (!stream.awaits_reply || NodeAgent::of(vm).exiting_since() != kEndOfTime) return send_batch(vm, index);
  if (vm.is_recording)
    vm.recorder.event("A worker prints through its parent, which has yet to take the last line. So this one waits.");
  return {};
}

Result<void> flush_to_parent(Vm& vm) {
  TRY(send_batch(vm, 0));
  return send_batch(vm, 1);
}

// Unlike a message, it keeps an error's name and its own properties.
Result<void> send_uncaught_to_parent(Vm& vm, Value error) {
  Object* properties = Object::make(vm);
  if (error.try_as<ErrorObject>() != nullptr) TRY(copy_data_properties(vm, properties, error));
  Result<Serialized> packed = serialize(vm, Array::make(vm, {error, properties}));
  if (packed.threw()) {
    TRY(vm.catch_exception());
    packed = serialize(vm, Array::make(vm, {vm.string(TRY(inspect(vm, error, {}))), Value::undefined()}));
  }
  tell_parent(vm, kThreadError, TRY(std::move(packed)), 0, kErrorPassage);
  return {};
}

void tell_parent_of_exit(Vm& vm) {
  const NodeAgent& agent = NodeAgent::of(vm);
  const WorkerThread& thread = thread_of(vm);
  // If it was terminated, it may have run on past that.
  const int terminated_code = thread.started_at <= vm.now() ? 1 : 0;
  tell_parent(vm, kThreadExit, {}, agent.exiting_since() <= vm.now() ? agent.exit_code.value_or(0) : terminated_code,
              kExitPassage);
}

}  // namespace loopscope
