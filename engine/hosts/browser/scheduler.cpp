#include "hosts/browser/scheduler.h"

#include "hosts/browser/browser_agent.h"
#include "hosts/browser/event_interfaces.h"
#include "hosts/browser/surface.h"
#include "hosts/common/abort_signal.h"

namespace loopscope {
namespace {

struct Priority {
  const char* name;
  Queue tasks;
  Queue continuations;
};

constexpr Priority kPriorities[] = {{"user-blocking", Queue::UserBlocking, Queue::UserBlockingContinuation},
                                    {"user-visible", Queue::UserVisible, Queue::UserVisibleContinuation},
                                    {"background", Queue::Background, Queue::BackgroundContinuation}};
constexpr const Priority* kDefaultPriority = &kPriorities[1];

// What `scheduler.yield` inherits: a task, or undefined for the background.
void enter_context(Vm& vm, Value task) {
  vm.job_context = vm.make<ValueList>();
  vm.job_context->push(vm.heap, task);
}

class TaskSignal final : public Extends<TaskSignal, AbortSignal> {
 public:
  TaskSignal(Vm& vm, const Priority* priority)
      : Extends(vm.shape_of(kTaskSignal)), priority(priority), tasks(vm.make<ValueList>()) {}
  void trace(Marker& marker) override {
    AbortSignal::trace(marker);
    marker.mark(tasks);
  }

  const Priority* priority;
  ValueList* const tasks;  // That follow its priority.
  bool is_changing = false;
};

// Its subject is its promise. A continuation has no callback.
class ScheduledTask final : public Extends<ScheduledTask, Task> {
 public:
  // With no priority, it follows the signal's.
  ScheduledTask(Vm& vm, Value function, const Priority* priority, AbortSignal* signal)
      : Extends(function.is_undefined() ? "scheduler.yield" : "scheduler.postTask", nullptr, Promise::make(vm)),
        priority(priority),
        signal(signal) {
    callback = function;
  }

  Result<Value> post(Vm& vm, Time delay) {
    if (signal != nullptr && signal->is_aborted()) return vm.rethrow(signal->reason());
    if (signal != nullptr) signal->add_abort_step(vm, vm.make<Task>("", abort, Value::internal(this)));
    if (TaskSignal* source = priority_source()) source->tasks->push(vm.heap, Value::internal(this));
    due_ = vm.now() + delay;
    rank_ = BrowserAgent::of(vm).tasks.next_rank();
    enqueue(vm, delay > 0);
    return subject;
  }

  // It keeps its place in line, so it moves in order with the others that follow the signal.
  void follow_priority(Vm& vm) {
    if (list() == nullptr) return;
    const bool is_waiting = list() == &BrowserAgent::of(vm).tasks.timers;
    const uint64_t place = order;
    const bool fits_at_back = BrowserAgent::of(vm).tasks.fits_at_back(queue(), place);
    enqueue(vm, is_waiting);
    if (is_waiting) return;
    order = place;
    if (!fits_at_back) TaskQueues::move_up(this, place);
  }

  Result<void> run(Vm& vm) override {
    auto* promise = subject.as<Promise>();
    enter_context(vm, Value::internal(this));
    const Result<Value> result = callback.is_undefined() ? callback : call(vm, callback, Value::undefined());
    const Value outcome = TRY(result.threw() ? vm.catch_exception() : result);
    // The callback's microtasks run before its promise is settled.
    TRY(BrowserAgent::of(vm).clean_up_after_script());
    if (std::exchange(is_settled_, true)) return {};
    if (!result.threw()) return promise->resolve(vm, outcome);
    promise->reject(vm, outcome);
    return {};
  }

  JobLabel label() const override {
    JobLabel label = Task::label();
    label.purpose = "go on after yielding";
    return label;
  }

  void trace(Marker& marker) override {
    Task::trace(marker);
    marker.mark(signal);
  }

  const Priority* const priority;
  AbortSignal* const signal;

 private:
  static Result<void> abort(Vm& vm, Task& step) {
    auto* task = step.subject.as<ScheduledTask>();
    JobList::cancel(task);
    if (!std::exchange(task->is_settled_, true)) task->subject.as<Promise>()->reject(vm, task->signal->reason());
    return {};
  }

  TaskSignal* priority_source() const {
    return priority == nullptr && signal != nullptr ? signal->try_as<TaskSignal>() : nullptr;
  }

  Queue queue() const {
    const Priority* current = priority != nullptr ? priority : kDefaultPriority;
    if (const TaskSignal* source = priority_source()) current = source->priority;
    return callback.is_undefined() ? current->continuations : current->tasks;
  }

  void enqueue(Vm& vm, bool is_waiting) {
    BrowserAgent& agent = BrowserAgent::of(vm);
    is_waiting ? agent.tasks.push_at(due_, queue(), this, agent.tasks.timers, rank_) : agent.queue_task(queue(), this);
  }

  Time due_ = 0;
  uint64_t rank_ = 0;
  bool is_settled_ = false;
};

// `context` says where the value came from, for the message.
Result<const Priority*> to_priority(Vm& vm, Value value, std::string_view context) {
  const std::string name = TRY(to_utf8(vm, value));
  for (const Priority& priority : kPriorities) {
    if (name == priority.name) return &priority;
  }
  return throw_web_error(
      vm, "TypeError",
      format_text("{}The provided value '{}' is not a valid enum value of type TaskPriority.", context, name));
}

// Null if the options have none.
Result<const Priority*> read_priority(Vm& vm, Value options, const char* dictionary) {
  const Value given = TRY(get_option(vm, options, "priority"));
  if (given.is_undefined()) return static_cast<const Priority*>(nullptr);
  return to_priority(vm, given, format_text("Failed to read the 'priority' property from '{}': ", dictionary));
}

Result<Value> post_task(Vm& vm, Arguments args) {
  TRY(require_callback(vm, args));
  const Time delay = std::max(TRY(to_int32(vm, TRY(get_option(vm, args[1], "delay")))), 0) * kMillisecond;
  const Priority* priority = TRY(read_priority(vm, args[1], "SchedulerPostTaskOptions"));
  AbortSignal* signal = TRY(read_signal(vm, args[1], "SchedulerPostTaskOptions"));
  return vm.make<ScheduledTask>(vm, args[0], priority, signal)->post(vm, delay);
}

Result<Value> yield(Vm& vm, Arguments /*args*/) {
  const auto* inherited = vm.job_context != nullptr ? vm.job_context->at(0).try_as<ScheduledTask>() : nullptr;
  const Priority* priority = vm.job_context != nullptr ? &kPriorities[2] : nullptr;
  return vm
      .make<ScheduledTask>(vm, Value::undefined(), inherited != nullptr ? inherited->priority : priority,
                           inherited != nullptr ? inherited->signal : nullptr)
      ->post(vm, 0);
}

Result<Value> construct_controller(Vm& vm, Arguments args) {
  Shape* shape = TRY(begin_construction(vm, args, kTaskController));
  const Priority* priority = TRY(read_priority(vm, args[0], "TaskControllerInit"));
  return Record::make(vm, shape,
                      {{"signal", vm.make<TaskSignal>(vm, priority != nullptr ? priority : kDefaultPriority)}});
}

Result<Value> set_priority(Vm& vm, Arguments args) {
  auto* signal = TRY(receiver<Record>(vm, args))->fields->peek(vm, vm.key("signal")).try_as<TaskSignal>();
  if (signal == nullptr) return throw_illegal_invocation(vm, args);
  const Priority* priority = TRY(to_priority(vm, args[0], ""));
  if (priority == signal->priority) return Value::undefined();
  if (signal->is_changing) {
    return throw_web_error(vm, "NotAllowedError", "Cannot change priority when a prioritychange event is in progress.");
  }
  const Priority* previous = std::exchange(signal->priority, priority);
  TRY(vm.spend(signal->tasks->size() * uint64_t{50}));
  for (const Value task : signal->tasks->items()) task.as<ScheduledTask>()->follow_priority(vm);
  signal->is_changing = true;
  const Result<bool> result = signal->dispatch(vm, Event::make(vm, "prioritychange", 0, kTaskPriorityChangeEvent,
                                                               {{"previousPriority", vm.string(previous->name)}}));
  signal->is_changing = false;
  TRY(result);
  return Value::undefined();
}

Result<Value> get_priority(Vm& vm, Arguments args) {
  return vm.string(TRY(receiver<TaskSignal>(vm, args))->priority->name);
}

constexpr Member kSchedulerMembers[] = {method("postTask", promising<post_task>, 1),
                                        method("yield", promising<yield>, 0)};
constexpr Member kControllerMembers[] = {method("setPriority", set_priority, 1)};
constexpr Member kSignalMembers[] = {accessor("priority", get_priority)};

}  // namespace

constinit const Builtin kScheduler = web_interface<surface::kScheduler, kSchedulerMembers>();
constinit const Builtin kTaskController =
    web_interface<surface::kTaskController, kControllerMembers>(&kAbortController, construct_controller);
constinit const Builtin kTaskSignal = web_interface<surface::kTaskSignal, kSignalMembers>(&kAbortSignal);

void enter_background_context(Vm& vm) { enter_context(vm, Value::undefined()); }

}  // namespace loopscope
