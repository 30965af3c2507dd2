// Node's event loop: its phases, and the ticks and microtasks that run between its callbacks.
#pragma once

#include "hosts/common/module_loader.h"
#include "hosts/common/web_agent.h"
#include "hosts/node/file_system.h"
#include "hosts/node/immediates.h"
#include "hosts/node/poller.h"
#include "hosts/node/rejections.h"
#include "hosts/node/timers.h"
#include "hosts/node/vm_context.h"

namespace loopscope {

struct WorkerThread;

enum class NodePhase : uint8_t { Script, Timers, Pending, Poll, Check, Close, Exit };

// A `Symbol(description)` that is the same each time.
PropertyKey private_symbol(Vm& vm, const char* description, Symbol::Role role = Symbol::Role::Unique);

class NodeAgent final : public WebAgent, private RootSet {
 public:
  explicit NodeAgent(AgentCluster& cluster, std::shared_ptr<FileSystem> disk = nullptr);
  // A worker.
  NodeAgent(NodeAgent& parent, std::unique_ptr<WorkerThread> details);
  ~NodeAgent() override;

  static NodeAgent& of(Vm& vm) { return static_cast<NodeAgent&>(vm.host); }

  Result<void> start(std::u16string source) override;
  Result<void> resume() override;
  Result<void> wait_for_ever() override;
  void finish() override;
  Result<void> run_worker_entry();

  // Runs one callback of a phase, then drains the ticks and microtasks. It says whether neither the callback nor a tick
  // threw.
  Result<bool> run_callback(Job* job);
  // Does nothing once the process is exiting.
  void queue_tick(Job* job);
  // Tells the `uncaughtException` listeners, or else crashes.
  Result<void> handle_uncaught(Value error, bool is_from_promise);
  // Emits `exit`, unless that has been done.
  Result<void> emit_exit();
  // kEndOfTime until then.
  Time exiting_since() const { return exiting_since_; }

  // What the host makes only once, such as its modules. It has no prototype.
  Object* singletons() const { return singletons_; }
  // Null until a program has touched it.
  Object* process = nullptr;
  std::optional<int> exit_code;
  // What `asyncId` gives the next timer or immediate.
  uint32_t next_async_id = 2;

  JobList ticks;
  Timers timers;
  Poller poller;
  Immediates immediates;
  JobList close_callbacks;
  Rejections rejections;
  const std::shared_ptr<FileSystem> disk;  // All threads have the same.
  FileSystem& files = *disk;
  std::unique_ptr<WorkerThread> thread;  // Null in the main one.
  ModuleLoader modules;
  VmContexts contexts{vm};

  const char* runtime_name() const override { return "Node 24"; }
  std::string url_of(const Source& source) const override;
  Result<void> report_exception(Value exception) override;
  void track_rejection(Promise* promise, RejectionOperation operation) override;
  Result<Module*> load_module(const Source& referrer, std::string_view specifier, std::string_view type) override;
  void schedule_import(Job* job) override;
  void initialize_import_meta(Object* meta, const Source& source) override;
  void post_task(TaskSource source, Job* job, Time delay) override;
  Result<Value> call_listener(Value callback, Value this_value, std::span<const Value> arguments) override;

 private:
  friend PropertyKey private_symbol(Vm& vm, const char* description, Symbol::Role role);

  Result<void> run_entry(std::u16string source);
  Result<void> run_compiled_entry(const std::string& path, Entry entry);
  Result<void> run_loop();
  bool is_alive() const;
  Result<void> run_timers();
  bool may_sleep() const;
  // kEndOfTime if only another thread could wake the loop.
  Time end_of_poll_wait();
  Result<void> poll();
  Result<void> take_quick_replies();
  Result<void> run_immediates();
  Result<void> run_close_callbacks();
  Result<void> run_batch(FunctionRef<bool()> has_next, FunctionRef<Result<void>()> run_next);
  Result<void> drain();
  Result<void> emit_before_exit();
  Result<void> exit();

  std::string path_of(const Source& source) const;
  void enter(NodePhase phase, size_t ready = 0, const char* noun = "", const char* state = "");
  void trace(Marker& marker) override;

  Object* singletons_;
  Object* private_symbols_;  // By their descriptions.
  // Of a worker with `eval: true`. The picture has a name for its source that tells it from other workers'.
  const Source* eval_source_ = nullptr;
  std::string eval_path_;
  Promise* entry_evaluation_ = nullptr;
  bool is_waiting_for_turn_ = false;  // The loop has paused before its poll, for another agent.
  Time exiting_since_ = kEndOfTime;
  // Whether the latest callback threw, and a listener kept the process alive.
  bool callback_threw_ = false;
};

// The one of that name among the agent's `singletons`, which is made if it is not there yet.
Value singleton(Vm& vm, std::string_view name, FunctionRef<Value()> make);

// A job for one of Node's own steps, whose card says its purpose. `step` reads the two values as captured ones.
CallbackJob* make_step_job(Vm& vm, const char* origin, const char* purpose, Native step,
                           Value first = Value::undefined(), Value second = Value::undefined());
inline void queue_tick_step(Vm& vm, const char* purpose, Native step, Value first = Value::undefined(),
                            Value second = Value::undefined()) {
  NodeAgent::of(vm).queue_tick(make_step_job(vm, "nextTick", purpose, step, first, second));
}
// `process.nextTick(callback, ...arguments)`
void queue_tick_call(Vm& vm, Value callback, std::initializer_list<Value> arguments = {});

}  // namespace loopscope
