// https://nodejs.org/api/timers.html#timers-promises-api
#include "hosts/common/named_access.h"
#include "hosts/common/node_error.h"
#include "hosts/node/native_generator.h"
#include "hosts/node/node_agent.h"
#include "hosts/node/subscriptions.h"
#include "hosts/node/timer_functions.h"

namespace loopscope {
namespace {

Result<Value> resolve_captured(Vm& vm, Arguments args) {
  TRY(args.captured(0).as<Promise>()->resolve(vm, args.captured(1)));
  return Value::undefined();
}

Result<double> read_delay(Vm& vm, Value delay) {
  if (!delay.is_undefined()) TRY(validate_number(vm, delay, "delay"));
  return to_timer_delay(vm, delay);
}

Result<bool> read_ref(Vm& vm, Value options) {
  const Value ref = TRY(get_option(vm, options, "ref"));
  if (!ref.is_undefined() && !ref.is_boolean())
    return throw_invalid_argument(vm, "options.ref", "of type boolean", ref);
  return !ref.is_false();
}

// It captures the timer and the promise. Its `this` is the signal.
Result<Value> cancel_wait(Vm& vm, Arguments args) {
  const auto* timeout = args.captured(0).try_as<Timeout>();
  if (timeout != nullptr ? timeout->is_destroyed : args.captured(0).as<Immediate>()->is_destroyed())
    return Value::undefined();
  clear_timer_object(vm, args.captured(0));
  args.captured(1).as<Promise>()->reject(vm, TRY(abort_error_of(vm, args.this_value())));
  return Value::undefined();
}

// With a signal, the outcome passes through a `finally` that removes the listener, and a promise around that.
constexpr int kRoundsWithSignal = 4;

// It captures the final promise, and `[subscriptions, rounds left, outcome, whether that is an error]`.
Result<Value> pass_outcome_on(Vm& vm, Arguments args) {
  const std::span<Value> state = args.captured(1).as<Array>()->elements();
  auto* promise = args.captured(0).as<Promise>();
  if (state[1] == Value::integer(kRoundsWithSignal)) {
    state[2] = args[0];
    state[3] = args[1];
    TRY(state[0].as<Subscriptions>()->cancel(vm));
  }
  state[1] = Value::integer(state[1].as_int32() - 1);
  if (state[1].as_int32() >= 0) {
    TRY(await_then(vm, Value::undefined(), "pass the timer's outcome on", pass_outcome_on, promise, args.captured(1)));
  } else if (state[3].is_true()) {
    promise->reject(vm, state[2]);
  } else {
    promise->fulfill(vm, state[2]);
  }
  return Value::undefined();
}

// An empty `delay` asks for an immediate.
Result<Value> start_wait(Vm& vm, Value delay, Value value, Value options) {
  NodeAgent& agent = NodeAgent::of(vm);
  const double milliseconds = delay.is_empty() ? 0 : TRY(read_delay(vm, delay));
  const bool has_ref = TRY(read_ref(vm, options));
  const Value signal = TRY(read_live_signal(vm, options));
  Promise* promise = Promise::make(vm);
  CallbackJob* job = make_step_job(vm, delay.is_empty() ? "setImmediate" : "setTimeout", "resolve its promise",
                                   resolve_captured, promise, value);
  Value timer;
  if (delay.is_empty()) {
    timer = agent.immediates.add(job);
    agent.immediates.set_ref(timer.as<Immediate>(), has_ref);
  } else {
    timer = agent.timers.add(job, milliseconds, false, delay);
    agent.timers.set_ref(timer.as<Timeout>(), has_ref);
  }
  if (signal.is_undefined()) return promise;

  auto* subscriptions = vm.make<Subscriptions>(vm);
  TRY(subscriptions->add(vm, signal, vm.string("abort"),
                         NativeFunction::make(vm, "cancel", 0, cancel_wait, timer, promise)));
  Promise* outcome = Promise::make(vm);
  Array* state = Array::make(vm, {Value::internal(subscriptions), Value::integer(kRoundsWithSignal), Value(), Value()});
  TRY(await_then(vm, promise, "stop listening to the signal", pass_outcome_on, outcome, state));
  return outcome;
}

enum class Wait : uint8_t { Timeout, Immediate, SchedulerWait, SchedulerYield };

Result<Value> promise_wait(Vm& vm, Arguments args) {
  const auto start = [&] {
    switch (static_cast<Wait>(args.variant())) {
      case Wait::Timeout: return start_wait(vm, args[0], args[1], args[2]);
      case Wait::Immediate: return start_wait(vm, Value::empty(), args[0], args[1]);
      case Wait::SchedulerWait: return start_wait(vm, args[0], Value::undefined(), args[1]);
      default: return start_wait(vm, Value::empty(), Value::undefined(), Value::undefined());
    }
  };
  const Result<Value> promise = start();
  return promise.threw() ? PromiseCapability(Promise::make(vm)).reject_with_exception(vm) : promise;
}

// Yields once for each time that its interval has fired.
class IntervalGenerator final : public NativeGenerator {
 public:
  IntervalGenerator(Vm& vm, Arguments args)
      : NativeGenerator(vm, "go on with the interval"),
        delay_(args[0]),
        value_(args[1]),
        options_(args[2]),
        subscriptions_(vm.make<Subscriptions>(vm)) {}

  void trace(Marker& marker) override {
    NativeGenerator::trace(marker);
    for (const Value value : {delay_, value_, options_, signal_}) marker.mark(value);
    marker.mark(subscriptions_);
    marker.mark(interval_);
  }

 private:
  static Result<Value> on_tick(Vm& vm, Arguments args) {
    auto* generator = args.captured(0).as<IntervalGenerator>();
    ++generator->owed_;
    generator->wake_up(vm);
    return Value::undefined();
  }

  static Result<Value> on_abort(Vm& vm, Arguments args) {
    auto* generator = args.captured(0).as<IntervalGenerator>();
    NodeAgent::of(vm).timers.clear(generator->interval_);
    TRY(generator->wake_up_with_error(vm, TRY(abort_error_of(vm, generator->signal_))));
    return Value::undefined();
  }

  Result<void> start(Vm& vm) override {
    Timers& timers = NodeAgent::of(vm).timers;
    const double delay = TRY(read_delay(vm, delay_));
    const bool has_ref = TRY(read_ref(vm, options_));
    signal_ = TRY(read_live_signal(vm, options_));
    interval_ = timers.add(make_step_job(vm, "setInterval", "wake the loop up", on_tick, this), delay, true);
    timers.set_ref(interval_, has_ref);
    if (signal_.is_undefined()) return {};
    return subscriptions_->add(vm, signal_, vm.string("abort"), NativeFunction::make(vm, "cancel", 0, on_abort, this));
  }

  Result<void> resume(Vm& vm) override {
    if (owed_ > 0) {
      --owed_;
      return yield(vm, value_);
    }
    if (interval_->is_cleared) return vm.throw_value(TRY(abort_error_of(vm, signal_)));
    return sleep(vm);
  }

  Result<void> clean_up(Vm& vm) override {
    if (interval_ != nullptr) NodeAgent::of(vm).timers.clear(interval_);
    return subscriptions_->cancel(vm);
  }

  Value delay_;
  Value value_;
  Value options_;
  Value signal_;
  Subscriptions* subscriptions_;
  Timeout* interval_ = nullptr;
  uint32_t owed_ = 0;
};

Result<Value> promise_set_interval(Vm& vm, Arguments args) { return vm.make<IntervalGenerator>(vm, args); }

constexpr Member kSchedulerMethods[] = {
    method("yield", promise_wait, 0).with(Wait::SchedulerYield),
    method("wait", promise_wait, 2).with(Wait::SchedulerWait),
};
constinit const Builtin kScheduler{.name = "Scheduler", .constructor = return_this, .prototype = kSchedulerMethods};

constexpr Member kMembers[] = {
    method("setTimeout", promise_wait, 2).with(Wait::Timeout),
    method("setImmediate", promise_wait, 1).with(Wait::Immediate),
    method("setInterval", promise_set_interval, 2),
    made("scheduler", [](Vm& vm, Object*) { return Value(vm.make<Object>(vm.shape_of(kScheduler))); }),
};

}  // namespace

constinit const Builtin kTimersPromisesModule{.name = "timers/promises", .statics = kMembers, .is_enumerable = true};

}  // namespace loopscope
