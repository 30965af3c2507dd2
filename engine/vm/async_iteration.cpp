// https://tc39.es/ecma262/#sec-async-from-sync-iterator-objects
#include "compiler/opcodes.h"
#include "runtime/runtime.h"

namespace loopscope {
namespace {

class AsyncFromSyncIterator final : public Object {
 public:
  AsyncFromSyncIterator(Shape* shape, IteratorRecord sync) : Object(shape), sync(sync) {}
  void trace(Marker& marker) override {
    Object::trace(marker);
    sync.trace(marker);
  }

  IteratorRecord sync;
};

// https://tc39.es/ecma262/#sec-asyncfromsynciteratorcontinuation
class Unwrap final : public Reaction {
 public:
  // `to_close` is closed if the value rejects. It may be null.
  Unwrap(Promise* promise, bool is_done, AsyncFromSyncIterator* to_close)
      : promise_(promise), to_close_(to_close), is_done_(is_done) {}

  Result<void> run(Vm& vm) override {
    if (!is_rejected()) return promise_->resolve(vm, create_iterator_result(vm, argument(), is_done_));
    static_cast<void>(vm.rethrow(argument()));
    static_cast<void>(fail(vm));
    return promise_->reject_with_exception(vm);
  }
  // With an exception pending.
  Thrown fail(Vm& vm) { return to_close_ != nullptr ? iterator_close_after_throw(vm, to_close_->sync) : Thrown{}; }

  JobLabel label() const override { return {.origin = "for await", .purpose = "unwrap the iterator's value"}; }
  void trace(Marker& marker) override {
    Reaction::trace(marker);
    marker.mark(promise_);
    marker.mark(to_close_);
  }

 private:
  Promise* promise_;
  AsyncFromSyncIterator* to_close_;
  bool is_done_;
};

Result<void> forward(Vm& vm, Arguments args, Promise* promise) {
  auto* self = args.this_value().as<AsyncFromSyncIterator>();
  const auto mode = static_cast<ResumeMode>(args.variant());
  const Value iterator = self->sync.iterator;
  Value method = self->sync.next;
  if (mode != ResumeMode::Next)
    method = TRY(get_method(vm, iterator, mode == ResumeMode::Throw ? vm.names.throw_ : vm.names.return_));
  if (method.is_undefined() && mode == ResumeMode::Return)
    return promise->resolve(vm, create_iterator_result(vm, args[0], true));
  if (method.is_undefined() && mode == ResumeMode::Throw) {
    TRY(iterator_close(vm, self->sync));
    return vm.throw_type_error("The iterator does not provide a 'throw' method");
  }

  const Value result = TRY(call(vm, method, iterator, args.from(0)));
  TRY(require_result_object(vm, result));
  const bool is_done = to_boolean(TRY(get(vm, result, vm.names.done)));
  const Value value = TRY(get(vm, result, vm.names.value));
  auto* unwrap = vm.make<Unwrap>(promise, is_done, is_done || mode == ResumeMode::Return ? nullptr : self);
  return await_value(vm, value, unwrap).threw() ? unwrap->fail(vm) : Result<void>();
}

Result<Value> resume(Vm& vm, Arguments args) {
  Promise* promise = Promise::make(vm);
  if (forward(vm, args, promise).threw()) TRY(promise->reject_with_exception(vm));
  return promise;
}

constexpr Member kPrototype[] = {
    method("next", resume, 1).with(ResumeMode::Next),
    method("return", resume, 1).with(ResumeMode::Return),
    method("throw", resume, 1).with(ResumeMode::Throw),
};

constinit const Builtin kAsyncFromSyncIterator{.name = "AsyncIterator", .prototype = kPrototype};

}  // namespace

IteratorRecord create_async_from_sync_iterator(Vm& vm, IteratorRecord sync) {
  auto* iterator = vm.make<AsyncFromSyncIterator>(vm.shape_of(kAsyncFromSyncIterator), sync);
  return {iterator, iterator->peek(vm, vm.names.next)};
}

Result<IteratorRecord> get_async_iterator(Vm& vm, Value iterable, std::string_view name) {
  const auto not_iterable = [&] {
    return vm.throw_type_error(name == kNoAsyncIterator ? "{}" : "{} is not async iterable",
                               name.empty() ? describe_with_type(vm, iterable) : std::string(name));
  };
  const Value method = TRY(get(vm, iterable, vm.symbols.async_iterator));
  if (method.is_nullish()) {
    const Value sync_method = TRY(get(vm, iterable, vm.symbols.iterator));
    if (!is_callable(sync_method)) return not_iterable();
    return create_async_from_sync_iterator(vm, TRY(get_iterator_from_method(vm, iterable, sync_method)));
  }
  if (!is_callable(method)) return not_iterable();
  const Value iterator = TRY(call(vm, method, iterable));
  if (!iterator.is_object()) return vm.throw_type_error("Result of the Symbol.asyncIterator method is not an object");
  return get_iterator_direct(vm, iterator.as_object());
}

}  // namespace loopscope
