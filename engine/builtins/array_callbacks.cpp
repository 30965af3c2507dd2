// The array methods that call a function for one element after another.
#include "builtins/array_methods.h"
#include "vm/continuation.h"

namespace loopscope {
namespace {

constexpr uint64_t kWorkPerTurn = 4;

class Walk : public Continuation {
 public:
  Walk(const ArrayLike& array, bool is_backwards) : array_(array), is_backwards_(is_backwards) {}
  void trace(Marker& marker) override {
    marker.mark(array_.object);
    marker.mark(element_);
  }

 protected:
  // Moves to the next element, and says whether there was one.
  [[gnu::always_inline]] Result<bool> step(Vm& vm, bool skips_holes) {
    while (turn_ < array_.length) {
      TRY(vm.spend(kWorkPerTurn));
      index_ = is_backwards_ ? array_.length - ++turn_ : turn_++;
      const Result<Value> element = skips_holes ? array_.get_if_present(vm, index_) : array_.get(vm, index_);
      if (element.threw()) return Thrown{};
      element_ = element.value();
      if (!element_.is_empty()) return true;
    }
    return false;
  }
  [[gnu::always_inline]] Result<Value> ask_about_element(Vm& vm, Arguments args) {
    return ask(vm, args[0], args[1], element_, Value::number(index_), array_.object);
  }

  ArrayLike array_;
  Value element_;
  uint64_t index_ = 0;

 private:
  uint64_t turn_ = 0;
  bool is_backwards_;
};

class Visiting final : public Walk {
 public:
  Visiting(const ArrayLike& array, Visit visit, const ArrayLike& result)
      : Walk(array, false), result_(result), visit_(visit) {}
  void trace(Marker& marker) override {
    Walk::trace(marker);
    marker.mark(result_.object);
  }

 private:
  Result<Value> advance(Vm& vm, Arguments args, Value answer) override {
    if (!answer.is_empty() && visit_ != Visit::ForEach) {
      if (visit_ == Visit::Map) {
        TRY(result_.define(vm, index_, answer));
      } else if (visit_ == Visit::Filter) {
        if (to_boolean(answer)) TRY(result_.define(vm, result_.length++, element_));
      } else if (to_boolean(answer) == (visit_ == Visit::Some)) {
        return Value::boolean(visit_ == Visit::Some);
      }
    }
    return TRY(step(vm, true)) ? ask_about_element(vm, args) : finish(vm);
  }

  Result<Value> finish(Vm& vm) {
    if (visit_ == Visit::ForEach) return Value::undefined();
    if (visit_ < Visit::Map) return Value::boolean(visit_ == Visit::Every);
    if (visit_ == Visit::Map || array_.typed == nullptr) return result_.object;
    const ArrayLike kept = TRY(array_.create_species(vm, result_.length));
    TRY(result_.copy(vm, 0, result_.length, kept, 0, ArrayLike::Holes::Fill));
    return kept.object;
  }

  ArrayLike result_;
  Visit visit_;
};

class Finding final : public Walk {
 public:
  Finding(const ArrayLike& array, Find find)
      : Walk(array, find >= Find::Last), wants_index_(find == Find::FirstIndex || find == Find::LastIndex) {}

 private:
  Result<Value> advance(Vm& vm, Arguments args, Value answer) override {
    if (to_boolean(answer)) return wants_index_ ? Value::number(index_) : element_;
    if (TRY(step(vm, false))) return ask_about_element(vm, args);
    return wants_index_ ? Value::integer(-1) : Value::undefined();
  }

  bool wants_index_;
};

class Reducing final : public Walk {
 public:
  Reducing(const ArrayLike& array, bool is_backwards, bool has_initial_value)
      : Walk(array, is_backwards), has_initial_value_(has_initial_value) {}

 private:
  Result<Value> advance(Vm& vm, Arguments args, Value total) override {
    if (total.is_empty()) {
      if (!has_initial_value_ && !TRY(step(vm, true)))
        return vm.throw_type_error("Reduce of empty array with no initial value");
      total = has_initial_value_ ? args[1] : vm.heap.keep(element_);
    }
    if (!TRY(step(vm, true))) return total;
    return ask(vm, args[0], Value::undefined(), total, element_, Value::number(index_), array_.object);
  }

  bool has_initial_value_;
};

Result<ArrayLike> array_to_walk(Vm& vm, Arguments args) {
  const ArrayLike array = TRY(ArrayLike::of_coercible_this(vm, args));
  TRY(require_callable(vm, args[0]));
  return array;
}

}  // namespace

Result<Value> array_visit(Vm& vm, Arguments args) {
  const auto visit = operation_of<Visit>(args);
  const ArrayLike array = TRY(array_to_walk(vm, args));
  ArrayLike result{};
  if (visit == Visit::Filter && array.typed != nullptr) {
    result.object = Array::make(vm);  // A typed array is made only once its length is known.
  } else if (visit >= Visit::Map) {
    result = TRY(array.create_species(vm, visit == Visit::Map ? array.length : 0));
  }
  return vm.make<Visiting>(array, visit, result)->start(vm);
}

Result<Value> array_find(Vm& vm, Arguments args) {
  return vm.make<Finding>(TRY(array_to_walk(vm, args)), operation_of<Find>(args))->start(vm);
}

Result<Value> array_reduce(Vm& vm, Arguments args) {
  const bool is_backwards = operation_of<Direction>(args) == Direction::Backwards;
  return vm.make<Reducing>(TRY(array_to_walk(vm, args)), is_backwards, args.size() > 1)->start(vm);
}

}  // namespace loopscope
