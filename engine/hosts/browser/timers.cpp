#include "hosts/browser/timers.h"

#include "hosts/browser/browser_agent.h"
#include "vm/script.h"

namespace loopscope {
namespace {

constexpr uint32_t kDeepestUnclampedLevel = 5;
constexpr Time kClampedDelay = 4 * kMillisecond;
constexpr TimeWindow kLateness = {Task::kUsualLateness, Task::kUsualLateness, 2100 * kMicrosecond};

// Its subject is a function or a string, and its detail the list of arguments.
class Timer final : public Task {
 public:
  Timer(Vm& vm, Value handler, Value arguments, Time delay, bool repeats)
      : Task(repeats ? "setInterval" : "setTimeout", nullptr, handler, arguments),
        id(BrowserAgent::of(vm).timers.active.add(vm, this)),
        rank_(BrowserAgent::of(vm).tasks.next_rank()),
        asked_(delay),
        delay_(delay),
        due_(vm.now()),
        cause_(Agent::of(vm).races.cause()),
        repeats_(repeats) {
    callback = handler;
  }

  // An interval keeps to its grid: it is next due at the first point of it that is still to come.
  void arm(BrowserAgent& agent) {
    const Time now = agent.vm.now();
    const bool is_repeat = level_ > 0;
    level_ = agent.timers.nesting_level + 1;
    if (agent.timers.nesting_level > kDeepestUnclampedLevel && delay_ < kClampedDelay) {
      delay_ = kClampedDelay;
      due_ = now;
    }
    if (delay_ == 0) {
      agent.queue_task(Queue::Timer, this);
    } else {
      due_ += (((now - due_) / delay_) + 1) * delay_;
      const Races::Scope scope(agent.races, cause_);
      agent.tasks.push_at(due_, Queue::Timer, this, agent.tasks.timers, rank_);
      const Timing timing = agent.races.choose(Race::WakeUp, kLateness);
      agent.races.set_start_cause(this, timing.cause);
      lateness = static_cast<int32_t>(timing.delay);
    }
    if (!agent.vm.is_recording) return;
    agent.vm.recorder.timer_set(this, static_cast<int32_t>(asked_ / kMillisecond),
                                static_cast<int32_t>(delay_ / kMillisecond), is_repeat);
  }

  Result<void> run(Vm& vm) override {
    BrowserAgent& agent = BrowserAgent::of(vm);
    agent.timers.nesting_level = level_;
    if (lateness > kUsualLateness) vm.meter.advance_to(due_ + lateness);
    if (repeats_) {
      arm(agent);
    } else {
      agent.timers.active.take(vm, id);
    }
    const std::span<const Value> arguments =
        detail.is_internal() ? detail.as<ValueList>()->items() : std::span<Value>();
    TRY(subject.is_string() ? evaluate_text(vm, subject.as_string())
                            : call_callback(vm, subject, vm.global(), arguments));
    return {};
  }

  JobLabel label() const override {
    JobLabel label = Task::label();
    if (subject.is_string())
      label.purpose = format_text("run the text \"{}\"", abridge(subject.as_string()->to_utf16(80), 40));
    return label;
  }

  const int32_t id;

 private:
  uint64_t rank_;
  Time asked_;
  Time delay_;
  Time due_;
  RaceCause cause_;  // One tick of an interval does not move the next.
  uint32_t level_ = 0;
  bool repeats_;
};

Result<Value> set_timer(Vm& vm, Arguments args) {
  TRY(require_window(vm, args));
  if (is_closed(vm, *vm.realm)) return Value::integer(0);
  const Value handler = is_callable(args[0]) ? args[0] : TRY(to_string(vm, args[0]));
  const Time delay = std::max(TRY(to_int32(vm, args[1])), 0) * kMillisecond;
  Value arguments;
  if (args.size() > 2) {
    arguments = Value::internal(vm.make<ValueList>());
    for (const Value argument : args.from(2)) arguments.as<ValueList>()->push(vm.heap, argument);
  }
  BrowserAgent& agent = BrowserAgent::of(vm);
  auto* timer = vm.make<Timer>(vm, handler, arguments, delay, args.variant() != 0);
  timer->arm(agent);
  TRY(vm.spend(200));
  return Value::integer(timer->id);
}

Result<Value> clear_timer(Vm& vm, Arguments args) {
  TRY(require_window(vm, args));
  BrowserAgent::of(vm).timers.active.cancel(vm, TRY(to_int32(vm, args[0])));
  return Value::undefined();
}

class Microtask final : public CallbackJob {
 public:
  using CallbackJob::CallbackJob;
  Result<void> run(Vm& vm) override {
    TRY(call_callback(vm, callback, Value::undefined()));
    return {};
  }
};

Result<Value> queue_microtask(Vm& vm, Arguments args) {
  TRY(require_window(vm, args));
  TRY(require_callback(vm, args));
  vm.microtasks.push(vm.make<Microtask>(vm, "queueMicrotask", args[0]));
  return Value::undefined();
}

constexpr Member kFunctions[] = {
    method("setTimeout", set_timer, 1),           method("setInterval", set_timer, 1).with(true),
    method("clearTimeout", clear_timer, 0),       method("clearInterval", clear_timer, 0),
    method("queueMicrotask", queue_microtask, 1),
};

}  // namespace

constinit const Members kWindowTimerFunctions = kFunctions;

}  // namespace loopscope
