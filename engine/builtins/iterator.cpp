// https://tc39.es/ecma262/#sec-iterator-objects, with the helpers that the prototype gives to every iterator.
#include <cmath>

#include "builtins/receiver.h"

namespace loopscope {
namespace {

constexpr uint64_t kWorkPerStep = 10;

enum class Helper : uint8_t { Map, Filter, FlatMap, Take, Drop, ForEach, Some, Every, Find, Reduce };

// Calls a helper's callback, and closes the iterator if that throws.
Result<Value> call_or_close(Vm& vm, const IteratorRecord& source, Value callback,
                            std::initializer_list<Value> arguments) {
  const Result<Value> result = call(vm, callback, Value::undefined(), arguments);
  return result.threw() ? iterator_close_after_throw(vm, source) : result;
}

// https://tc39.es/ecma262/#sec-getiteratorflattenable, for an object or a string.
Result<IteratorRecord> get_flattenable(Vm& vm, Value value) {
  const Value method = TRY(get_method(vm, value, vm.symbols.iterator));
  const Value iterator = method.is_undefined() ? value : TRY(call(vm, method, value));
  if (!iterator.is_object()) return vm.throw_type_error("{} is not iterable", value);
  return get_iterator_direct(vm, iterator.as_object());
}

// What `map`, `filter`, `flatMap`, `take` and `drop` return. It behaves as a generator would.
class IteratorHelper final : public Extends<IteratorHelper, Object> {
 public:
  IteratorHelper(Shape* shape, Helper helper, IteratorRecord source, Value callback, double count)
      : Extends(shape), helper_(helper), source_(source), callback_(callback), count_(count) {}

  Result<Value> resume(Vm& vm, bool is_return) {
    if (state_ == State::Running) return vm.throw_type_error("Generator is already running");
    if (state_ == State::Done) return create_iterator_result(vm, Value::undefined(), true);
    state_ = is_return && state_ == State::Fresh ? State::Done : State::Running;
    const Result<Value> outcome = is_return ? close(vm) : step(vm);
    state_ = outcome.threw() || outcome.value().is_empty() ? State::Done : State::Suspended;
    const Value value = TRY(outcome);
    return create_iterator_result(vm, value.is_empty() ? Value::undefined() : value, value.is_empty());
  }

  void trace(Marker& marker) override {
    Object::trace(marker);
    source_.trace(marker);
    inner_.trace(marker);
    marker.mark(callback_);
  }

 private:
  enum class State : uint8_t { Fresh, Suspended, Running, Done };

  bool has_inner() const { return !inner_.iterator.is_undefined(); }

  Result<Value> close(Vm& vm) {
    if (has_inner() && iterator_close(vm, inner_).threw()) return iterator_close_after_throw(vm, source_);
    TRY(iterator_close(vm, source_));
    return Value::empty();
  }

  // The next value, or empty at the end.
  Result<Value> step(Vm& vm) {
    if (helper_ == Helper::Take) return count_-- > 0 ? iterator_step_value(vm, source_) : close(vm);
    if (helper_ == Helper::Drop) return TRY(skip(vm)) ? iterator_step_value(vm, source_) : Value::empty();
    while (true) {
      const RootScope scope(vm.heap);
      if (has_inner()) {
        const Result<Value> item = iterator_step_value(vm, inner_);
        if (item.threw()) return iterator_close_after_throw(vm, source_);
        if (!item.value().is_empty()) return item;
        inner_ = {};
      }
      const Value value = TRY(iterator_step_value(vm, source_));
      if (value.is_empty()) return value;
      const Value answer = TRY(call_or_close(vm, source_, callback_, {value, Value::number(count_++)}));
      if (helper_ == Helper::Map) return answer;
      if (helper_ == Helper::Filter && to_boolean(answer)) return value;
      if (helper_ == Helper::FlatMap && enter(vm, answer).threw()) return iterator_close_after_throw(vm, source_);
    }
  }

  // Drops values without reading them, and says whether there may be more.
  Result<bool> skip(Vm& vm) {
    for (; count_ > 0; --count_) {
      const RootScope scope(vm.heap);
      TRY(vm.spend(kWorkPerStep));
      const Value result = TRY(call(vm, source_.next, source_.iterator));
      TRY(require_result_object(vm, result));
      if (to_boolean(TRY(loopscope::get(vm, result, vm.names.done)))) return false;
    }
    return true;
  }

  Result<void> enter(Vm& vm, Value mapped) {
    if (!mapped.is_object()) return vm.throw_type_error("Iterator.prototype.flatMap called on non-object");
    inner_ = TRY(get_flattenable(vm, mapped));
    return {};
  }

  Helper helper_;
  State state_ = State::Fresh;
  IteratorRecord source_;
  IteratorRecord inner_;
  Value callback_;
  double count_;  // The index for the callback, or how many are left to take or to drop.
};

Result<Value> resume_helper(Vm& vm, Arguments args) {
  return TRY(this_as<IteratorHelper>(vm, args))->resume(vm, args.variant() != 0);
}

constexpr Member kHelperPrototype[] = {method("next", resume_helper, 0), method("return", resume_helper, 0).with(true),
                                       to_string_tag("Iterator Helper")};
constinit const Builtin kIteratorHelper{.name = "Iterator Helper", .parent = &kIterator, .prototype = kHelperPrototype};

// Checks the argument of a helper. For `take` and `drop` it gives the count, and for the others 0.
Result<double> check_argument(Vm& vm, Helper helper, Value argument) {
  if (helper != Helper::Take && helper != Helper::Drop) {
    TRY(require_callable(vm, argument));
    return 0.0;
  }
  const double count = std::trunc(TRY(to_number(vm, argument)));
  if (std::isnan(count) || count < 0) return vm.throw_range_error("{} must be positive", argument);
  return count;
}

Result<Value> reduce(Vm& vm, IteratorRecord source, Arguments args) {
  Rooted total(vm.heap, args.size() > 1 ? args[1] : Value::empty());
  uint64_t index = 0;
  TRY(for_each(vm, source, [&](Value value) -> Result<void> {
    const Value position = Value::number(index++);
    total.set(total.get().is_empty() ? value
                                     : TRY(call(vm, args[0], Value::undefined(), {total.get(), value, position})));
    return {};
  }));
  if (total.get().is_empty()) return vm.throw_type_error("Reduce of a done iterator with no initial value");
  return total.get();
}

Result<Value> search(Vm& vm, Helper helper, IteratorRecord source, Value callback) {
  const bool gives_boolean = helper == Helper::Some || helper == Helper::Every;
  for (uint64_t index = 0;; ++index) {
    const RootScope scope(vm.heap);
    const Value value = TRY(iterator_step_value(vm, source));
    if (value.is_empty()) return gives_boolean ? Value::boolean(helper == Helper::Every) : Value::undefined();
    const bool answer = to_boolean(TRY(call_or_close(vm, source, callback, {value, Value::number(index)})));
    if (helper == Helper::ForEach || answer == (helper == Helper::Every)) continue;
    TRY(iterator_close(vm, source));
    return gives_boolean ? Value::boolean(answer) : value;
  }
}

Result<Value> run_helper(Vm& vm, Arguments args) {
  const auto helper = static_cast<Helper>(args.variant());
  Object* iterator = TRY(require_object_this(vm, args));
  Result<double> count = check_argument(vm, helper, args[0]);
  if (count.threw()) return iterator_close_after_throw(vm, {iterator, Value::undefined()});
  const IteratorRecord source = TRY(get_iterator_direct(vm, iterator));
  if (helper <= Helper::Drop) {
    return vm.make<IteratorHelper>(vm.shape_of(kIteratorHelper), helper, source, args[0], count.value());
  }
  return helper == Helper::Reduce ? reduce(vm, source, args) : search(vm, helper, source, args[0]);
}

Result<Value> to_array(Vm& vm, Arguments args) {
  const IteratorRecord source = TRY(get_iterator_direct(vm, TRY(require_object_this(vm, args))));
  Array* items = Array::make(vm);
  TRY(for_each(vm, source, [&](Value value) {
    items->push(vm.heap, value);
    return Result<void>();
  }));
  return items;
}

Result<Value> dispose(Vm& vm, Arguments args) {
  const Value close = TRY(get_method(vm, args.this_value(), vm.names.return_));
  if (!close.is_undefined()) TRY(call(vm, close, args.this_value()));
  return Value::undefined();
}

// What `Iterator.from` puts around an iterator that lacks the helpers.
class WrappedIterator final : public Extends<WrappedIterator, Object> {
 public:
  WrappedIterator(Shape* shape, IteratorRecord source) : Extends(shape), source(source) {}
  void trace(Marker& marker) override {
    Object::trace(marker);
    source.trace(marker);
  }

  const IteratorRecord source;
};

Result<Value> wrapped_next(Vm& vm, Arguments args) {
  const IteratorRecord& source = TRY(this_as<WrappedIterator>(vm, args))->source;
  return call(vm, source.next, source.iterator);
}

Result<Value> wrapped_return(Vm& vm, Arguments args) {
  const Value iterator = TRY(this_as<WrappedIterator>(vm, args))->source.iterator;
  const Value close = TRY(get_method(vm, iterator, vm.names.return_));
  return close.is_undefined() ? create_iterator_result(vm, Value::undefined(), true) : call(vm, close, iterator);
}

constexpr Member kWrapperPrototype[] = {method("next", wrapped_next, 0), method("return", wrapped_return, 0)};
constinit const Builtin kWrapper{
    .name = "%WrapForValidIteratorPrototype%", .parent = &kIterator, .prototype = kWrapperPrototype};

Result<Value> from(Vm& vm, Arguments args) {
  if (!args[0].is_string()) TRY(require_object_target(vm, args));
  const IteratorRecord source = TRY(get_flattenable(vm, args[0]));
  if (TRY(ordinary_has_instance(vm, vm.constructor_of(kIterator), source.iterator))) return source.iterator;
  return vm.make<WrappedIterator>(vm.shape_of(kWrapper), source);
}

Result<Value> iterator_constructor(Vm& vm, Arguments args) {
  if (args.new_target() == args.callee()) {
    return vm.throw_type_error("Abstract class Iterator not directly constructable");
  }
  return vm.make<Object>(TRY(shape_for_new(vm, args, kIterator)));
}

// These two are accessors only so that assigning to them on an inheriting object works even if they are frozen.
enum class Overridable : uint8_t { Constructor, Tag };

Result<Value> get_overridable(Vm& vm, Arguments args) {
  if (static_cast<Overridable>(args.variant()) == Overridable::Tag) return vm.string("Iterator");
  return vm.constructor_of(kIterator);
}

// https://tc39.es/ecma262/#sec-SetterThatIgnoresPrototypeProperties
Result<Value> set_overridable(Vm& vm, Arguments args) {
  const bool is_tag = static_cast<Overridable>(args.variant()) == Overridable::Tag;
  const PropertyKey key = is_tag ? vm.symbols.to_string_tag : vm.names.constructor;
  Object* object = TRY(require_object_this(vm, args));
  if (object == vm.prototype_of(kIterator)) {
    return vm.throw_type_error("Cannot assign to read only property '{}' of object '[object Object]'", key);
  }
  const bool exists = TRY(has_own_property(vm, object, key));
  TRY(exists ? set(vm, object, key, args[0]) : create_data_property(vm, object, key, args[0]));
  return Value::undefined();
}

constexpr Member kStatics[] = {method("from", from, 1)};

constexpr Member kPrototype[] = {
    accessor("constructor", get_overridable, set_overridable).with(Overridable::Constructor),
    method("reduce", run_helper, 1).with(Helper::Reduce),
    method("toArray", to_array, 0),
    method("forEach", run_helper, 1).with(Helper::ForEach),
    method("some", run_helper, 1).with(Helper::Some),
    method("every", run_helper, 1).with(Helper::Every),
    method("find", run_helper, 1).with(Helper::Find),
    method("map", run_helper, 1).with(Helper::Map),
    method("filter", run_helper, 1).with(Helper::Filter),
    method("take", run_helper, 1).with(Helper::Take),
    method("drop", run_helper, 1).with(Helper::Drop),
    method("flatMap", run_helper, 1).with(Helper::FlatMap),
    method("@@iterator", return_this, 0),
    accessor("@@toStringTag", get_overridable, set_overridable).with(Overridable::Tag),
    method("@@dispose", dispose, 0),
};

}  // namespace

constinit const Builtin kIterator{
    .name = "Iterator", .constructor = iterator_constructor, .statics = kStatics, .prototype = kPrototype};

}  // namespace loopscope
