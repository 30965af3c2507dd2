// https://tc39.es/ecma262/#sec-array.fromasync: an async function, written as a job that waits again and again.
#include "builtins/array_methods.h"

namespace loopscope {
namespace {

class FromAsync final : public Reaction {
 public:
  FromAsync(Promise* promise, Value mapper, Value this_argument)
      : promise_(promise), mapper_(mapper), this_argument_(this_argument) {}

  Result<void> start(Vm& vm, Value constructor, Value items) {
    return open(vm, constructor, items).threw() ? promise_->reject_with_exception(vm) : Result<void>();
  }

  Result<void> run(Vm& vm) override {
    if (awaited_ == Awaited::Closing) {
      promise_->reject(vm, error_);
      return {};
    }
    if (!resume(vm).threw()) return {};
    error_ = TRY(vm.catch_exception());
    if (is_iterating() && awaited_ == Awaited::Mapped) {
      const Result<bool> is_closing = close(vm);
      if (is_closing.threw()) {
        TRY(vm.catch_exception());
      } else if (is_closing.value()) {
        return {};
      }
    }
    promise_->reject(vm, error_);
    return {};
  }

  JobLabel label() const override { return {.origin = "Array.fromAsync", .purpose = "collect the next item"}; }

  void trace(Marker& marker) override {
    Reaction::trace(marker);
    iterator_.trace(marker);
    for (Object* object : {static_cast<Object*>(promise_), source_.object, result_.object}) marker.mark(object);
    for (const Value value : {mapper_, this_argument_, error_}) marker.mark(value);
  }

 private:
  // From `Mapped` until the next item is asked for, a failure closes the iterator.
  enum class Awaited : uint8_t { Item, Mapped, Closing };

  bool is_iterating() const { return source_.object == nullptr; }

  Result<void> open(Vm& vm, Value constructor, Value items) {
    if (!mapper_.is_undefined() && !is_callable(mapper_)) return vm.throw_type_error("{} is not a function", mapper_);
    Value method = TRY(get_method(vm, items, vm.symbols.async_iterator));
    const bool is_async = !method.is_undefined();
    if (!is_async) method = TRY(get_method(vm, items, vm.symbols.iterator));
    if (method.is_undefined()) {
      source_ = TRY(ArrayLike::of(vm, TRY(to_object(vm, items))));
      result_ = TRY(construct_array_like(vm, constructor, source_.length));
    } else {
      result_ = TRY(construct_array_like(vm, constructor, std::nullopt));
      iterator_ = TRY(get_iterator_from_method(vm, items, method));
      if (!is_async) iterator_ = create_async_from_sync_iterator(vm, iterator_);
    }
    return request_item(vm);
  }

  Result<void> request_item(Vm& vm) {
    awaited_ = Awaited::Item;
    if (is_iterating()) return await_value(vm, TRY(call(vm, iterator_.next, iterator_.iterator)), this);
    return count_ < source_.length ? await_value(vm, TRY(source_.get(vm, count_)), this) : finish(vm);
  }

  Result<void> resume(Vm& vm) {
    Value value = vm.heap.keep(argument());
    if (is_rejected()) return vm.rethrow(value);
    if (awaited_ == Awaited::Item) {
      if (is_iterating()) value = TRY(value_of_iterator_result(vm, value));
      if (value.is_empty()) return finish(vm);
      awaited_ = Awaited::Mapped;
      if (!mapper_.is_undefined()) {
        return await_value(vm, TRY(call(vm, mapper_, this_argument_, {value, Value::number(count_)})), this);
      }
    }
    TRY(result_.define(vm, count_++, value));
    return request_item(vm);
  }

  Result<void> finish(Vm& vm) {
    TRY(result_.set_length(vm, count_));
    return promise_->resolve(vm, result_.object);
  }

  // Says whether there is now something to wait for.
  Result<bool> close(Vm& vm) {
    const Value method = TRY(get_method(vm, iterator_.iterator, vm.names.return_));
    if (method.is_undefined()) return false;
    awaited_ = Awaited::Closing;
    TRY(await_value(vm, TRY(call(vm, method, iterator_.iterator)), this));
    return true;
  }

  Promise* promise_;
  Value mapper_;
  Value this_argument_;
  Value error_;
  IteratorRecord iterator_;
  ArrayLike source_{};  // In place of the iterator.
  ArrayLike result_{};
  uint64_t count_ = 0;
  Awaited awaited_ = Awaited::Item;
};

}  // namespace

Result<Value> array_from_async(Vm& vm, Arguments args) {
  Promise* promise = Promise::make(vm);
  TRY(vm.make<FromAsync>(promise, args[1], args[2])->start(vm, args.this_value(), args[0]));
  return promise;
}

}  // namespace loopscope
