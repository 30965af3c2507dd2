#include "vm/async_generator.h"

namespace loopscope {
namespace {

// https://tc39.es/ecma262/#sec-asyncgeneratorawaitreturn
class ReturnReaction final : public Reaction {
 public:
  explicit ReturnReaction(AsyncGenerator* generator) : generator_(generator) {}

  Result<void> run(Vm& vm) override { return generator_->finish(vm, argument(), is_rejected()); }
  JobLabel label() const override { return {.origin = "return", .purpose = "close the async generator"}; }
  void trace(Marker& marker) override {
    Reaction::trace(marker);
    marker.mark(generator_);
  }

 private:
  AsyncGenerator* generator_;
};

}  // namespace

struct AsyncGenerator::Request final : Cell {
  Request(ResumeMode mode, Value value, Promise* promise) : value(value), promise(promise), mode(mode) {}
  void trace(Marker& marker) override {
    marker.mark(value);
    marker.mark(promise);
    marker.mark(next);
  }

  Value value;
  Promise* promise;
  Request* next = nullptr;
  ResumeMode mode;
};

Result<Value> AsyncGenerator::request(Vm& vm, ResumeMode mode, Value value) {
  Promise* promise = Promise::make(vm);
  auto* added = vm.heap.make_unrooted<Request>(sizeof(Request), mode, value, promise);
  (first_ != nullptr ? last_->next : first_) = added;
  last_ = added;
  if (!is_busy_) TRY(serve_requests(vm));
  return promise;
}

// https://tc39.es/ecma262/#sec-asyncgeneratorcompletestep
Result<void> AsyncGenerator::answer(Vm& vm, Value value, bool was_thrown, bool is_done) {
  Promise* promise = std::exchange(first_, first_->next)->promise;
  if (was_thrown) {
    promise->reject(vm, value);
    return {};
  }
  Object* result = create_iterator_result(vm, value, is_done);
  // Only a `then` that a program has put on Object.prototype could make a thenable of the result.
  if (!result->prototype()->is_intact()) return promise->resolve(vm, result);
  promise->fulfill(vm, result);
  return {};
}

Result<void> AsyncGenerator::serve_requests(Vm& vm) {
  is_busy_ = true;
  while (first_ != nullptr) {
    const ResumeMode mode = first_->mode;
    if (coroutine->state == Coroutine::State::NotStarted && mode != ResumeMode::Next) coroutine->abandon(vm);
    if (coroutine->state != Coroutine::State::Done) {
      if (!coroutine->resume(vm, mode, first_->value).threw()) return {};
      // The stack had no room for it.
      coroutine->abandon(vm);
      TRY(answer(vm, TRY(vm.catch_exception()), true, true));
    } else if (mode != ResumeMode::Return) {
      TRY(answer(vm, mode == ResumeMode::Throw ? first_->value : Value::undefined(), mode == ResumeMode::Throw, true));
    } else if (await_value(vm, first_->value, vm.make<ReturnReaction>(this)).threw()) {
      TRY(answer(vm, TRY(vm.catch_exception()), true, true));
    } else {
      return {};
    }
  }
  is_busy_ = false;
  return {};
}

Result<bool> AsyncGenerator::yield(Vm& vm, Value value) {
  TRY(answer(vm, value, false, false));
  is_busy_ = first_ != nullptr;
  if (is_busy_) {
    coroutine->mode = first_->mode;
    coroutine->sent = first_->value;
  }
  return is_busy_;
}

Result<void> AsyncGenerator::finish(Vm& vm, Value value, bool was_thrown) {
  if (first_ != nullptr) TRY(answer(vm, value, was_thrown, true));
  return serve_requests(vm);
}

void AsyncGenerator::trace(Marker& marker) {
  Object::trace(marker);
  marker.mark(coroutine);
  marker.mark(first_);
}

Result<Value> resume_async_generator(Vm& vm, Arguments args) {
  if (auto* generator = args.this_value().try_as<AsyncGenerator>())
    return generator->request(vm, static_cast<ResumeMode>(args.variant()), args[0]);
  Promise* promise = Promise::make(vm);
  static_cast<void>(throw_not_a_generator(vm, args));
  TRY(promise->reject_with_exception(vm));
  return promise;
}

}  // namespace loopscope
