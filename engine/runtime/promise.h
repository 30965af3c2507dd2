// https://tc39.es/ecma262/#sec-promise-abstract-operations
#pragma once

#include "runtime/vm.h"

namespace loopscope {

void queue_in_its_realm(Vm& vm, Job* job);

// https://tc39.es/ecma262/#sec-hostenqueuepromisejob
inline void queue_promise_job(Vm& vm, Job* job) {
  if (vm.has_several_realms) [[unlikely]]
    return queue_in_its_realm(vm, job);
  vm.microtasks.push(job);
}

// A job that waits for a promise. Derive from it to go on in C++ when one settles.
class Reaction : public Job {
 public:
  // These are set when it is queued.
  bool is_rejected() const { return has_flag(kRejected); }
  bool is_triggered() const { return has_flag(kTriggered); }
  Value argument() const { return argument_; }

  // Queues it as the reaction to a promise with this outcome.
  void trigger(Vm& vm, bool is_rejected, Value argument) {
    set_flag(kRejected, is_rejected);
    set_flag(kTriggered);
    argument_ = argument;
    queue_promise_job(vm, this);
  }

  void trace(Marker& marker) override {
    Job::trace(marker);
    marker.mark(argument_);
  }

 private:
  static constexpr uint16_t kRejected = 1, kTriggered = 2;
  Value argument_;
};

class Promise final : public ExtendsAs<Promise, Object, CellKind::Promise> {
 public:
  static Promise* make(Vm& vm) { return vm.make<Promise>(vm, vm.shape_of(kPromise)); }
  Promise(Vm& vm, Shape* shape) : ExtendsAs(shape) {
    if (vm.is_recording) [[unlikely]]
      trace_id_ = vm.recorder.promise_created();
  }

  PromiseState state() const { return state_; }
  Value result() const { return state_ == PromiseState::Pending ? Value::undefined() : result_; }
  bool is_handled() const { return is_handled_; }
  void mark_handled(Vm& vm) {
    is_handled_ = true;
    if (vm.is_recording) vm.recorder.promise_handled(trace_id_);
  }
  PromiseId trace_id() const { return trace_id_; }

  // Call one of these three, once. `resolve` follows a thenable, and fails only if the run is stopping.
  Result<void> resolve(Vm& vm, Value resolution);
  void fulfill(Vm& vm, Value value) { settle(vm, PromiseState::Fulfilled, value); }
  void reject(Vm& vm, Value reason) { settle(vm, PromiseState::Rejected, reason); }
  // Takes the pending exception as the reason.
  Result<void> reject_with_exception(Vm& vm);

  // https://tc39.es/ecma262/#sec-performpromisethen
  void add_reaction(Vm& vm, Reaction* reaction);

  struct ResolvingFunctions {
    NativeFunction* resolve;
    NativeFunction* reject;
  };
  ResolvingFunctions create_resolving_functions(Vm& vm);

  void trace(Marker& marker) override;

 private:
  void settle(Vm& vm, PromiseState state, Value result);

  Value result_;  // While it is pending: its latest reaction, which links to the earlier ones.
  PromiseId trace_id_ = 0;
  PromiseState state_ = PromiseState::Pending;
  bool is_handled_ = false;
};

// A promise with the means to settle it. For the realm's own Promise the functions are made only if a program could see
// them.
class PromiseCapability {
 public:
  PromiseCapability() = default;
  explicit PromiseCapability(Promise* promise) : promise_(promise) {}
  static Result<PromiseCapability> make(Vm& vm, Value constructor);

  Object* promise() const { return promise_; }
  // Later calls have no effect on a builtin promise.
  Result<void> resolve(Vm& vm, Value value);
  Result<void> reject(Vm& vm, Value reason);
  // https://tc39.es/ecma262/#sec-ifabruptrejectpromise: gives the promise.
  Result<Value> reject_with_exception(Vm& vm);
  Object* resolve_function(Vm& vm);
  Object* reject_function(Vm& vm);

  void keep_in(Heap& heap) const;
  void trace(Marker& marker) const;

 private:
  void make_functions(Vm& vm);

  Object* promise_ = nullptr;
  Object* resolve_ = nullptr;
  Object* reject_ = nullptr;
  bool is_spent_ = false;
};

// https://tc39.es/ecma262/#sec-promise-resolve
Result<Object*> promise_resolve(Vm& vm, Object* constructor, Value value);

// Runs the reaction when `await value` would go on. It throws if reading a promise's `constructor` does.
Result<void> await_value(Vm& vm, Value value, Reaction* reaction);

// Promise.prototype.then, for a promise. `origin` is for the job's card.
Result<Value> promise_then(Vm& vm, Promise* promise, Value on_fulfilled, Value on_rejected,
                           const char* origin = "then");
// The native of the method.
Result<Value> promise_prototype_then(Vm& vm, Arguments args);

// Whether its `then` and `constructor` are known to be the builtin ones.
inline bool is_plain_promise(Vm& vm, const Object* object) {
  return object->is<Promise>() && object->shape() == vm.shape_of(kPromise) && vm.is_intact(kPromise);
}

}  // namespace loopscope
