#include "hosts/node/native_generator.h"

namespace loopscope {
namespace {

class StepReaction final : public Reaction {
 public:
  explicit StepReaction(NativeFunction* step) : step_(step) {}

  Result<void> run(Vm& vm) override {
    TRY(call(vm, step_, Value::undefined(), {argument(), Value::boolean(is_rejected())}));
    return {};
  }
  JobLabel label() const override { return {.origin = "await", .purpose = step_->name}; }
  void trace(Marker& marker) override {
    Reaction::trace(marker);
    marker.mark(step_);
  }

 private:
  NativeFunction* step_;
};

constexpr Member kMethods[] = {
    method("next", NativeGenerator::enqueue, 1).with(NativeGenerator::Request::Next),
    method("return", NativeGenerator::enqueue, 1).with(NativeGenerator::Request::Return),
    method("throw", NativeGenerator::enqueue, 1).with(NativeGenerator::Request::Throw),
};
constinit const Builtin kNativeGenerator{.parent = &kAsyncGenerator, .prototype = kMethods};

}  // namespace

Result<void> await_then(Vm& vm, Value awaited, const char* purpose, Native step, Value first, Value second) {
  return await_value(vm, awaited, vm.make<StepReaction>(NativeFunction::make(vm, purpose, 0, step, first, second)));
}

NativeGenerator::NativeGenerator(Vm& vm, const char* purpose)
    : Extends(vm.shape_of(kNativeGenerator)), purpose_(purpose), requests_(Array::make(vm)) {}

void NativeGenerator::trace(Marker& marker) {
  Object::trace(marker);
  marker.mark(requests_);
  marker.mark(alarm_);
}

Result<Value> NativeGenerator::enqueue(Vm& vm, Arguments args) {
  NativeGenerator* generator = TRY(this_as<NativeGenerator>(vm, args));
  Promise* promise = Promise::make(vm);
  for (const Value part : {Value(promise), Value::integer(args.variant()), args[0]}) {
    generator->requests_->push(vm.heap, part);
  }
  TRY(generator->serve_requests(vm));
  return promise;
}

Result<void> NativeGenerator::serve_requests(Vm& vm) {
  while (state_ != State::Running && requests_->length() > 0) {
    const auto request = static_cast<Request>(requests_->elements()[1].as_int32());
    const Value value = vm.heap.keep(requests_->elements()[2]);
    const bool is_done = std::exchange(state_, State::Running) == State::Done;
    if (request == Request::Return) {
      TRY(await_then(vm, value, purpose_, after_return, this));
    } else if (request == Request::Throw || is_done) {
      TRY(end(vm, request == Request::Throw ? value : Value::undefined(), request == Request::Throw));
    } else {
      TRY(run_body(vm));
    }
  }
  return {};
}

Result<void> NativeGenerator::run_body(Vm& vm) {
  const bool has_failed = (!std::exchange(has_started_, true) && start(vm).threw()) || resume(vm).threw();
  return has_failed ? end(vm, TRY(vm.catch_exception()), true) : Result<void>();
}

Promise* NativeGenerator::take_request(Vm& vm) {
  auto* promise = vm.heap.keep(requests_->elements()[0].as<Promise>());
  for (int part = 0; part < 3; ++part) requests_->remove_first();
  return promise;
}

Result<void> NativeGenerator::end(Vm& vm, Value value, bool is_error) {
  if (std::exchange(has_started_, false) && clean_up(vm).threw()) {
    value = TRY(vm.catch_exception());
    is_error = true;
  }
  state_ = State::Done;
  if (is_error) {
    take_request(vm)->reject(vm, value);
  } else {
    take_request(vm)->fulfill(vm, create_iterator_result(vm, value, true));
  }
  return {};
}

Result<void> NativeGenerator::yield(Vm& vm, Value value) { return await_then(vm, value, purpose_, after_yield, this); }
Result<void> NativeGenerator::sleep(Vm& vm) {
  return await_then(vm, alarm_ = Promise::make(vm), purpose_, after_wait, this);
}
Result<void> NativeGenerator::finish(Vm& vm) { return end(vm, Value::undefined(), false); }

void NativeGenerator::wake_up(Vm& vm) {
  if (Promise* alarm = std::exchange(alarm_, nullptr)) alarm->fulfill(vm, Value::undefined());
}

Result<void> NativeGenerator::wake_up_with_error(Vm& vm, Value error) {
  Promise* alarm = vm.heap.keep(std::exchange(alarm_, nullptr));
  if (alarm == nullptr) return {};
  Promise* failure = Promise::make(vm);
  failure->reject(vm, error);
  return alarm->resolve(vm, failure);
}

Result<Value> NativeGenerator::after_yield(Vm& vm, Arguments args) {
  if (args[1].is_true()) return after_return(vm, args);
  auto* generator = args.captured(0).as<NativeGenerator>();
  generator->state_ = State::Suspended;
  generator->take_request(vm)->fulfill(vm, create_iterator_result(vm, args[0], false));
  TRY(generator->serve_requests(vm));
  return Value::undefined();
}

Result<Value> NativeGenerator::after_wait(Vm& vm, Arguments args) {
  if (args[1].is_true()) return after_return(vm, args);
  auto* generator = args.captured(0).as<NativeGenerator>();
  TRY(generator->run_body(vm));
  TRY(generator->serve_requests(vm));
  return Value::undefined();
}

Result<Value> NativeGenerator::after_return(Vm& vm, Arguments args) {
  auto* generator = args.captured(0).as<NativeGenerator>();
  TRY(generator->end(vm, args[0], args[1].is_true()));
  TRY(generator->serve_requests(vm));
  return Value::undefined();
}

}  // namespace loopscope
