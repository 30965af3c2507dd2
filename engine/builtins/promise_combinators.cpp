// https://tc39.es/ecma262/#sec-promise.all and the sections after it.
#include "builtins/promise_combinators.h"

#include "runtime/runtime.h"

namespace loopscope {
namespace {

constexpr std::array kNames = {"Promise.all", "Promise.allSettled", "Promise.any", "Promise.race"};

// One call of a combinator.
class Gathering final : public Cell {
 public:
  Gathering(Vm& vm, Combinator combinator, PromiseCapability capability)
      : combinator(combinator), capability(capability), outcomes_(vm.make<ValueList>()) {}

  // Whether an input with this outcome is counted, rather than settling the result at once.
  bool counts(bool is_rejected) const {
    return combinator == Combinator::AllSettled || combinator == (is_rejected ? Combinator::Any : Combinator::All);
  }
  const char* name() const { return kNames[static_cast<size_t>(combinator)]; }
  const char* purpose(bool is_rejected) const {
    return counts(is_rejected) ? "note one input's outcome" : "settle the combined promise";
  }

  uint32_t add_input(Vm& vm) {
    outcomes_->push(vm.heap, Value::empty());
    ++remaining_;
    return outcomes_->size() - 1;
  }

  Result<void> settle_input(Vm& vm, uint32_t index, bool is_rejected, Value value) {
    if (!counts(is_rejected)) return is_rejected ? capability.reject(vm, value) : capability.resolve(vm, value);
    if (!outcomes_->at(index).is_empty()) return {};
    if (combinator == Combinator::AllSettled) {
      Object* record = Object::make(vm);
      record->define(vm, vm.key("status"), vm.key(is_rejected ? "rejected" : "fulfilled").raw());
      record->define(vm, is_rejected ? vm.key("reason") : vm.names.value, value);
      value = record;
    }
    outcomes_->at(index) = value;
    return count_down(vm);
  }

  // The end of the iteration counts as one input.
  Result<void> count_down(Vm& vm) {
    if (--remaining_ > 0 || combinator == Combinator::Race) return {};
    Array* outcomes = Array::make(vm, outcomes_->items());
    if (combinator != Combinator::Any) return capability.resolve(vm, outcomes);
    ErrorObject* error = ErrorObject::make(vm, kAggregateError, "All promises were rejected");
    error->define(vm, vm.key("errors"), outcomes, kHiddenAttributes);
    return capability.reject(vm, error);
  }

  void trace(Marker& marker) override {
    capability.trace(marker);
    marker.mark(outcomes_);
  }

  const Combinator combinator;
  PromiseCapability capability;

 private:
  ValueList* outcomes_;
  uint32_t remaining_ = 1;
};

// Stands for `input.then(…)` with the two functions below, where no program could tell.
class InputReaction final : public Reaction {
 public:
  InputReaction(Gathering* gathering, uint32_t index) : gathering_(gathering), index_(index) {}

  Result<void> run(Vm& vm) override { return gathering_->settle_input(vm, index_, is_rejected(), argument()); }
  JobLabel label() const override {
    return {.origin = gathering_->name(),
            .purpose = gathering_->purpose(is_rejected()),
            .settles = gathering_->capability.promise()};
  }
  void trace(Marker& marker) override {
    Reaction::trace(marker);
    marker.mark(gathering_);
  }

 private:
  Gathering* gathering_;
  uint32_t index_;
};

// It captures the Gathering and its index. The variant says whether it takes a rejection.
Result<Value> settle_element(Vm& vm, Arguments args) {
  TRY(args.captured(0).as<Gathering>()->settle_input(vm, static_cast<uint32_t>(args.captured(1).as_int32()),
                                                     args.variant() != 0, args[0]));
  return Value::undefined();
}

Object* handler_for(Vm& vm, Gathering* gathering, uint32_t index, bool is_rejected) {
  if (!gathering->counts(is_rejected))
    return is_rejected ? gathering->capability.reject_function(vm) : gathering->capability.resolve_function(vm);
  NativeFunction* handler =
      NativeFunction::make(vm, "", 1, settle_element, Value::internal(gathering), Value::number(index));
  handler->variant = is_rejected ? 1 : 0;
  handler->owner_name = gathering->name();
  handler->purpose = gathering->purpose(is_rejected);
  return handler;
}

Result<void> gather(Vm& vm, Gathering* gathering, Object* constructor, Value iterable) {
  const Value resolve = TRY(get(vm, constructor, vm.names.resolve));
  if (!is_callable(resolve)) return vm.throw_type_error("resolve is not a function");
  const bool is_builtin = constructor == vm.constructor_of(kPromise) && vm.is_intact(kPromise);
  TRY(for_each(vm, iterable, [&](Value item) -> Result<void> {
    const Value input =
        is_builtin ? TRY(promise_resolve(vm, constructor, item)) : TRY(call(vm, resolve, constructor, {item}));
    const uint32_t index = gathering->add_input(vm);
    if (is_builtin && is_plain_promise(vm, input.as_object())) {
      input.as<Promise>()->add_reaction(vm, vm.make<InputReaction>(gathering, index));
    } else {
      TRY(invoke(vm, input, vm.names.then,
                 {handler_for(vm, gathering, index, false), handler_for(vm, gathering, index, true)}));
    }
    return {};
  }));
  return gathering->count_down(vm);
}

}  // namespace

Result<Value> promise_combinator(Vm& vm, Arguments args) {
  if (!args.this_value().is_object()) return vm.throw_type_error("{} called on non-object", kNames[args.variant()]);
  auto* gathering = vm.make<Gathering>(vm, static_cast<Combinator>(args.variant()),
                                       TRY(PromiseCapability::make(vm, args.this_value())));
  if (gather(vm, gathering, args.this_value().as_object(), args[0]).threw())
    return gathering->capability.reject_with_exception(vm);
  return gathering->capability.promise();
}

}  // namespace loopscope
