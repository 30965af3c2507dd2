#include "runtime/promise.h"

#include "runtime/operations.h"

namespace loopscope {
namespace {

// https://tc39.es/ecma262/#sec-newpromisereactionjob
class ThenReaction final : public Reaction {
 public:
  ThenReaction(const char* origin, Object* on_fulfilled, Object* on_rejected, PromiseCapability capability)
      : origin_(origin), on_fulfilled_(on_fulfilled), on_rejected_(on_rejected), capability_(capability) {}

  Result<void> run(Vm& vm) override {
    Object* handler = is_rejected() ? on_rejected_ : on_fulfilled_;
    if (handler == nullptr)
      return is_rejected() ? capability_.reject(vm, argument()) : capability_.resolve(vm, argument());
    const Result<Value> result = call(vm, handler, Value::undefined(), {argument()});
    if (result.threw()) return capability_.reject(vm, TRY(vm.catch_exception()));
    return capability_.resolve(vm, vm.heap.keep(result.value()));
  }

  JobLabel label() const override {
    JobLabel label = label_of_handler();
    label.settles = capability_.promise();
    return label;
  }

  JobLabel label_of_handler() const {
    Object* handler = is_rejected() || (!is_triggered() && on_fulfilled_ == nullptr) ? on_rejected_ : on_fulfilled_;
    if (handler == nullptr)
      return {.origin = origin_, .purpose = is_rejected() ? "pass the rejection on" : "pass the value on"};
    const auto* native = handler->try_as<NativeFunction>();
    if (native == nullptr || native->purpose == nullptr) return {.origin = origin_, .callback = handler};
    // A builtin handler that wraps one of the snippet's captures it first.
    if (native->captured[0].try_as<Closure>() != nullptr)
      return {.origin = native->owner_name, .callback = native->captured[0]};
    return {.origin = native->owner_name, .purpose = native->purpose};
  }

  Object* handler() const override {
    return on_fulfilled_ == nullptr || (is_rejected() && on_rejected_ != nullptr) ? on_rejected_ : on_fulfilled_;
  }

  void trace(Marker& marker) override {
    Reaction::trace(marker);
    marker.mark(on_fulfilled_);
    marker.mark(on_rejected_);
    capability_.trace(marker);
  }

 private:
  const char* origin_;
  Object* on_fulfilled_;
  Object* on_rejected_;
  PromiseCapability capability_;
};

// Makes one promise follow another. It stands for `leader.then(resolve, reject)` where no program could tell.
class Follower final : public Reaction {
 public:
  explicit Follower(Promise* promise) : promise_(promise) {}

  Result<void> run(Vm& vm) override {
    if (!is_rejected()) return promise_->resolve(vm, argument());
    promise_->reject(vm, argument());
    return {};
  }
  JobLabel label() const override {
    return {.origin = "resolve", .purpose = "take over the inner promise's outcome", .settles = promise_};
  }
  void trace(Marker& marker) override {
    Reaction::trace(marker);
    marker.mark(promise_);
  }

 private:
  Promise* promise_;
};

// https://tc39.es/ecma262/#sec-newpromiseresolvethenablejob
class ResolveThenableJob final : public Job {
 public:
  ResolveThenableJob(Promise* promise, Object* thenable, Object* then)
      : promise_(promise), thenable_(thenable), then_(then) {}

  Result<void> run(Vm& vm) override {
    if (then_ == nullptr || is_native(then_, promise_prototype_then)) {
      if (is_plain_promise(vm, thenable_)) {
        static_cast<Promise*>(thenable_)->add_reaction(vm, vm.make<Follower>(promise_));
        return {};
      }
      if (then_ == nullptr) then_ = NativeFunction::make(vm, "then", 2, promise_prototype_then);
    }
    const auto [resolve, reject] = promise_->create_resolving_functions(vm);
    if (call(vm, then_, thenable_, {resolve, reject}).threw())
      TRY(call(vm, reject, Value::undefined(), {TRY(vm.catch_exception())}));
    return {};
  }

  JobLabel label() const override {
    if (then_ != nullptr && then_->is<Closure>()) return {.origin = "resolve", .callback = then_, .settles = promise_};
    return {.origin = "resolve", .purpose = "subscribe to the inner promise", .settles = promise_};
  }

  Object* handler() const override { return then_; }

  void trace(Marker& marker) override {
    Job::trace(marker);
    marker.mark(promise_);
    marker.mark(thenable_);
    marker.mark(then_);
  }

 private:
  Promise* promise_;
  Object* thenable_;
  Object* then_;  // Null for the builtin one.
};

// Each of a pair captures the promise and its twin. The first call clears both, which is [[AlreadyResolved]].
Promise* take_promise(Vm& vm, Arguments args) {
  if (args.captured(0).is_undefined()) return nullptr;
  auto* promise = vm.heap.keep(args.captured(0).as<Promise>());
  args.captured(1).as<NativeFunction>()->captured = {};
  args.captured(0) = args.captured(1) = Value::undefined();
  return promise;
}

Result<Value> resolve_function(Vm& vm, Arguments args) {
  if (Promise* promise = take_promise(vm, args)) TRY(promise->resolve(vm, args[0]));
  return Value::undefined();
}

Result<Value> reject_function(Vm& vm, Arguments args) {
  if (Promise* promise = take_promise(vm, args)) promise->reject(vm, args[0]);
  return Value::undefined();
}

// Captures the two functions that it is given.
Result<Value> capability_executor(Vm& vm, Arguments args) {
  if (!args.captured(0).is_undefined() || !args.captured(1).is_undefined()) {
    return vm.throw_type_error("Promise executor has already been invoked with non-undefined arguments");
  }
  args.captured(0) = args[0];
  args.captured(1) = args[1];
  return Value::undefined();
}

}  // namespace

void queue_in_its_realm(Vm& vm, Job* job) {
  if (Object* handler = job->handler()) job->realm = realm_of_function(vm, handler);
  if (job->realm == nullptr) job->realm = vm.realm;
  job->realm->microtasks->push(job);
}

void Promise::settle(Vm& vm, PromiseState state, Value result) {
  assert(state_ == PromiseState::Pending);
  Job* earliest = nullptr;
  for (Job* job = result_.is_internal() ? result_.as<Job>() : nullptr; job != nullptr;) {
    job = std::exchange(job->next_, std::exchange(earliest, job));
  }
  state_ = state;
  result_ = result;
  if (vm.is_recording) [[unlikely]]
    vm.recorder.promise_settled(trace_id_, state, result);
  if (state == PromiseState::Rejected && !is_handled_) vm.host.track_rejection(this, RejectionOperation::Reject);
  ValueList* const own_context = vm.job_context;
  while (earliest != nullptr) {
    vm.job_context = earliest->context;
    static_cast<Reaction*>(std::exchange(earliest, earliest->next_))
        ->trigger(vm, state == PromiseState::Rejected, result);
  }
  vm.job_context = own_context;
}

// https://tc39.es/ecma262/#sec-promise-resolve-functions
Result<void> Promise::resolve(Vm& vm, Value resolution) {
  if (!resolution.is_object()) {
    fulfill(vm, resolution);
    return {};
  }
  Object* object = vm.heap.keep(resolution.as_object());
  vm.heap.keep(this);
  if (object == this) {
    static_cast<void>(vm.throw_type_error("Chaining cycle detected for promise #<Promise>"));
    return reject_with_exception(vm);
  }
  if (is_plain_promise(vm, object)) {
    queue_promise_job(vm, vm.make<ResolveThenableJob>(this, object, nullptr));
    return {};
  }
  const Result<Value> then = loopscope::get(vm, object, vm.names.then);
  if (then.threw()) return reject_with_exception(vm);
  if (loopscope::is_callable(then.value())) {
    queue_promise_job(vm, vm.make<ResolveThenableJob>(this, object, then.value().as_object()));
  } else {
    fulfill(vm, resolution);
  }
  return {};
}

Result<void> Promise::reject_with_exception(Vm& vm) {
  reject(vm, TRY(vm.catch_exception()));
  return {};
}

void Promise::add_reaction(Vm& vm, Reaction* reaction) {
  reaction->realm = vm.realm;
  if (state_ == PromiseState::Pending) {
    reaction->next_ = result_.is_internal() ? result_.as<Job>() : nullptr;
    reaction->context = vm.job_context;
    result_ = Value::internal(reaction);
    if (vm.is_recording) [[unlikely]]
      vm.recorder.job_waits_for(reaction, this);
  } else {
    if (state_ == PromiseState::Rejected && !is_handled_) vm.host.track_rejection(this, RejectionOperation::Handle);
    reaction->trigger(vm, state_ == PromiseState::Rejected, result_);
  }
  is_handled_ = true;
  if (vm.is_recording) [[unlikely]]
    vm.recorder.reaction_added(reaction, trace_id_);
}

Promise::ResolvingFunctions Promise::create_resolving_functions(Vm& vm) {
  NativeFunction* resolve = NativeFunction::make(vm, "", 1, resolve_function, this);
  NativeFunction* reject = NativeFunction::make(vm, "", 1, reject_function, this, resolve);
  resolve->captured[1] = reject;
  resolve->owner_name = "resolve";
  reject->owner_name = "reject";
  return {resolve, reject};
}

void Promise::trace(Marker& marker) {
  Object::trace(marker);
  marker.mark(result_);
}

// https://tc39.es/ecma262/#sec-newpromisecapability
Result<PromiseCapability> PromiseCapability::make(Vm& vm, Value constructor) {
  if (constructor == Value(vm.constructor_of(kPromise))) return PromiseCapability(Promise::make(vm));
  if (!is_constructor(constructor)) return vm.throw_type_error("{} is not a constructor", constructor);
  NativeFunction* executor = NativeFunction::make(vm, "", 2, capability_executor);
  PromiseCapability capability;
  capability.promise_ = TRY(construct(vm, constructor, {executor}));
  if (!is_callable(executor->captured[0]) || !is_callable(executor->captured[1])) {
    return vm.throw_type_error("Promise resolve or reject function is not callable");
  }
  capability.resolve_ = executor->captured[0].as_object();
  capability.reject_ = executor->captured[1].as_object();
  return capability;
}

Result<void> PromiseCapability::resolve(Vm& vm, Value value) {
  if (resolve_ == nullptr)
    return std::exchange(is_spent_, true) ? Result<void>() : static_cast<Promise*>(promise_)->resolve(vm, value);
  TRY(call(vm, resolve_, Value::undefined(), {value}));
  return {};
}

Result<void> PromiseCapability::reject(Vm& vm, Value reason) {
  if (reject_ != nullptr) {
    TRY(call(vm, reject_, Value::undefined(), {reason}));
  } else if (!std::exchange(is_spent_, true)) {
    static_cast<Promise*>(promise_)->reject(vm, reason);
  }
  return {};
}

Result<Value> PromiseCapability::reject_with_exception(Vm& vm) {
  TRY(reject(vm, TRY(vm.catch_exception())));
  return promise_;
}

void PromiseCapability::make_functions(Vm& vm) {
  if (resolve_ != nullptr) return;
  const auto [resolve, reject] = static_cast<Promise*>(promise_)->create_resolving_functions(vm);
  if (is_spent_) resolve->captured = reject->captured = {};
  resolve_ = resolve;
  reject_ = reject;
}

Object* PromiseCapability::resolve_function(Vm& vm) {
  make_functions(vm);
  return resolve_;
}

Object* PromiseCapability::reject_function(Vm& vm) {
  make_functions(vm);
  return reject_;
}

void PromiseCapability::keep_in(Heap& heap) const {
  for (Object* object : {promise_, resolve_, reject_}) heap.keep(object);
}

void PromiseCapability::trace(Marker& marker) const {
  for (Object* object : {promise_, resolve_, reject_}) marker.mark(object);
}

Result<Object*> promise_resolve(Vm& vm, Object* constructor, Value value) {
  if (auto* promise = value.try_as<Promise>()) {
    if (is_plain_promise(vm, promise) ? constructor == vm.constructor_of(kPromise)
                                      : TRY(get(vm, promise, vm.names.constructor)) == Value(constructor)) {
      return promise;
    }
  }
  vm.heap.keep(value);
  PromiseCapability capability = TRY(PromiseCapability::make(vm, constructor));
  TRY(capability.resolve(vm, value));
  return capability.promise();
}

Result<void> await_value(Vm& vm, Value value, Reaction* reaction) {
  if (!value.is_object()) {
    reaction->trigger(vm, false, value);
    return {};
  }
  Object* promise = value.as_object();
  if (!is_plain_promise(vm, promise)) {
    vm.heap.keep(reaction);
    promise = TRY(promise_resolve(vm, vm.constructor_of(kPromise), vm.heap.keep(value)));
  }
  static_cast<Promise*>(promise)->add_reaction(vm, reaction);
  return {};
}

// https://tc39.es/ecma262/#sec-promise.prototype.then
Result<Value> promise_then(Vm& vm, Promise* promise, Value on_fulfilled, Value on_rejected, const char* origin) {
  const PromiseCapability capability =
      is_plain_promise(vm, promise) ? PromiseCapability(Promise::make(vm))
                                    : TRY(PromiseCapability::make(vm, TRY(species_constructor(vm, promise, kPromise))));
  const auto handler = [](Value value) { return is_callable(value) ? value.as_object() : nullptr; };
  promise->add_reaction(vm, vm.heap.make_unrooted<ThenReaction>(sizeof(ThenReaction), origin, handler(on_fulfilled),
                                                                handler(on_rejected), capability));
  return capability.promise();
}

Result<Value> promise_prototype_then(Vm& vm, Arguments args) {
  auto* promise = args.this_value().try_as<Promise>();
  return promise != nullptr ? promise_then(vm, promise, args[0], args[1]) : throw_incompatible_receiver(vm, args);
}

}  // namespace loopscope
