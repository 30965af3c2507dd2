#include "hosts/browser/idle_callbacks.h"

#include "hosts/browser/browser_agent.h"
#include "hosts/browser/scheduler.h"
#include "hosts/browser/surface.h"
#include "hosts/common/performance.h"

namespace loopscope {
namespace {

constexpr Time kLongestPeriod = 50 * kMillisecond;
// A page that was busy first waits to see whether a frame is coming.
constexpr TimeWindow kWaitForPeriod = {2 * kMillisecond, 12 * kMillisecond, 30 * kMillisecond};

Result<Value> time_remaining(Vm& vm, Arguments args) {
  const Value end = TRY(receiver<Record>(vm, args))->fields->peek(vm, vm.key("end"));
  if (!end.is_number()) return throw_illegal_invocation(vm, args);
  return high_resolution_time(vm, std::max<Time>(static_cast<Time>(end.as_number()) - vm.read_clock(), 0));
}

Result<Value> request_idle_callback(Vm& vm, Arguments args) {
  TRY(require_window(vm, args));
  TRY(require_callback(vm, args));
  const Time timeout = TRY(to_uint32(vm, TRY(get_option(vm, args[1], "timeout")))) * kMillisecond;
  return Value::integer(BrowserAgent::of(vm).idle_callbacks.request(args[0], timeout));
}

Result<Value> cancel_idle_callback(Vm& vm, Arguments args) {
  TRY(require_window(vm, args));
  BrowserAgent::of(vm).idle_callbacks.cancel(TRY(to_int32(vm, args[0])));
  return Value::undefined();
}

constexpr Member kDeadlineMembers[] = {record_field("didTimeout"), method("timeRemaining", time_remaining, 0)};
constexpr Member kFunctions[] = {method("requestIdleCallback", request_idle_callback, 1),
                                 method("cancelIdleCallback", cancel_idle_callback, 1)};

}  // namespace

constinit const Builtin kIdleDeadline = web_interface<surface::kIdleDeadline, kDeadlineMembers>();
constinit const Members kIdleFunctions = kFunctions;

IdleCallbacks::IdleCallbacks(Vm& vm)
    : vm(vm), callbacks_(vm, {"idle", "Idle callbacks", "the queue of idle callbacks"}) {}

int32_t IdleCallbacks::request(Value callback, Time timeout) {
  if (is_closed(vm, *vm.realm)) return 0;
  auto* task = vm.make<Task>("requestIdleCallback", run_callback, Value::undefined());
  task->callback = callback;
  task->subject = Value::integer(requests_.add(vm, task));
  Races& races = Agent::of(vm).races;
  if (callbacks_.empty() && vm.now() >= deadline_ && !is_in_callback_) {
    const Timing timing = races.choose(Race::Idle, kWaitForPeriod);
    deadline_ = vm.now() + timing.delay;
    cause_ = timing.cause;
  }
  callbacks_.push(task);
  TaskQueues& tasks = BrowserAgent::of(vm).tasks;
  task->order = tasks.next_rank();
  if (timeout > 0) tasks.push_at(vm.now() + timeout, Queue::Timer, task, callbacks_, tasks.next_rank());
  const Races::Scope scope(races, cause_);
  races.post(task, std::max(deadline_, vm.now()), Lane::IdleCallbacks, true);
  return task->subject.as_int32();
}

void IdleCallbacks::cancel(int32_t id) { requests_.cancel(vm, id); }

std::optional<Time> IdleCallbacks::due_time() const {
  if (callbacks_.empty() || BrowserAgent::of(vm).rendering.is_starting_up()) return std::nullopt;
  return deadline_;
}

// A period lasts until the next timer or frame, and runs only the callbacks that were waiting when it began.
Task* IdleCallbacks::choose() {
  if (!due_time()) return nullptr;
  BrowserAgent& agent = BrowserAgent::of(vm);
  if (vm.now() >= deadline_) {
    deadline_ = vm.now() + kLongestPeriod;
    deadline_ = std::min(
        {deadline_, agent.tasks.next_due_time().value_or(deadline_), agent.rendering.due_time().value_or(deadline_)});
    order_at_period_start_ = agent.tasks.next_rank();
  }
  auto* task = static_cast<Task*>(callbacks_.front());
  if (task->order > order_at_period_start_) return nullptr;
  task->detail = Value::number(deadline_);
  return task;
}

// The detail is the deadline, or undefined if the timeout came first.
Result<void> IdleCallbacks::run_callback(Vm& vm, Task& task) {
  IdleCallbacks& self = BrowserAgent::of(vm).idle_callbacks;
  self.requests_.take(vm, task.subject.as_int32());
  enter_background_context(vm);
  const bool did_time_out = task.detail.is_undefined();
  Record* deadline = Record::make(
      vm, vm.shape_of(kIdleDeadline),
      {{"didTimeout", Value::boolean(did_time_out)}, {"end", did_time_out ? Value::integer(0) : task.detail}});
  // With nothing left over, the browser does not wait for the period's end before it begins another.
  const bool was_last = self.callbacks_.empty();
  self.is_in_callback_ = true;
  const Value argument = deadline;
  const Result<Value> result = call_callback(vm, task.callback, Value::undefined(), {&argument, 1});
  self.is_in_callback_ = false;
  if (was_last && self.callbacks_.empty()) self.deadline_ = vm.now();
  TRY(result);
  return {};
}

}  // namespace loopscope
