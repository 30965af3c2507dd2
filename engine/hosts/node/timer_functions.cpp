// https://nodejs.org/api/timers.html
#include "hosts/node/timer_functions.h"

#include <cmath>

#include "hosts/common/named_access.h"
#include "hosts/common/node_error.h"
#include "hosts/node/node_agent.h"
#include "hosts/node/process.h"

namespace loopscope {
namespace {

// The variant says whether it repeats.
Result<Value> set_timer(Vm& vm, Arguments args) {
  TRY(validate_function(vm, args[0], "callback"));
  const bool repeats = args.variant() != 0;
  const double delay = TRY(to_timer_delay(vm, args[1]));
  auto* job =
      vm.make<CallbackJob>(vm, repeats ? "setInterval" : "setTimeout", args[0], Value::undefined(), args.from(2));
  return job->this_value = NodeAgent::of(vm).timers.add(job, delay, repeats, args[1]);
}

Result<Value> set_immediate(Vm& vm, Arguments args) {
  TRY(validate_function(vm, args[0], "callback"));
  auto* job = vm.make<CallbackJob>(vm, "setImmediate", args[0], Value::undefined(), args.from(1));
  return job->this_value = NodeAgent::of(vm).immediates.add(job);
}

Result<Value> clear_timer(Vm& vm, Arguments args) {
  Timers& timers = NodeAgent::of(vm).timers;
  auto* timeout = args[0].try_as<Timeout>();
  if (args[0].is_number() || args[0].is_string()) {
    const PropertyKey id = TRY(to_property_key(vm, args[0]));
    if (id.is_index()) timeout = timers.find(id.as_index());
  }
  if (timeout != nullptr) timers.clear(timeout);
  return Value::undefined();
}

Result<Value> clear_immediate(Vm& vm, Arguments args) {
  if (args[0].try_as<Immediate>() != nullptr) clear_timer_object(vm, args[0]);
  return Value::undefined();
}

// The variant says whether it returns the timer.
Result<Value> timer_close(Vm& vm, Arguments args) {
  clear_timer_object(vm, args.this_value());
  return args.variant() != 0 ? args.this_value() : Value::undefined();
}

Result<Value> timer_set_ref(Vm& vm, Arguments args) {
  NodeAgent& agent = NodeAgent::of(vm);
  if (auto* immediate = args.this_value().try_as<Immediate>()) {
    agent.immediates.set_ref(immediate, args.variant() != 0);
  } else {
    agent.timers.set_ref(TRY(this_as<Timeout>(vm, args)), args.variant() != 0);
  }
  return args.this_value();
}

Result<Value> timer_has_ref(Vm& vm, Arguments args) {
  const auto* immediate = args.this_value().try_as<Immediate>();
  return Value::boolean(immediate != nullptr ? immediate->has_ref : TRY(this_as<Timeout>(vm, args))->has_ref);
}

Result<Value> timeout_refresh(Vm& vm, Arguments args) {
  NodeAgent::of(vm).timers.refresh(TRY(this_as<Timeout>(vm, args)));
  return args.this_value();
}

Result<Value> timeout_to_primitive(Vm& vm, Arguments args) {
  Timeout* timeout = TRY(this_as<Timeout>(vm, args));
  NodeAgent::of(vm).timers.publish_id(timeout);
  return Value::number(timeout->id);
}

// Programs do read a few of the private fields that they see printed.
Result<Value> get_printed_field(Vm& vm, Arguments args) {
  HostObject* timer = TRY(this_as<HostObject>(vm, args));
  return get_named(vm, TRY(timer->printed_form(vm)), static_cast<NativeFunction*>(args.callee())->name);
}

Result<Value> refuse_construction(Vm& vm, Arguments /*args*/) { return vm.refuse("Making a timer with `new`"); }

// Prints as its text, as Node cuts a timer's fields off after one level.
class Abbreviation final : public HostObject {
 public:
  Abbreviation(Vm& vm, const char* text) : HostObject(vm.realm->object_shape), text_(text) {}
  Result<Value> printed_form(Vm& vm) override { return vm.string(text_); }

 private:
  const char* text_;
};

Object* with_async_fields(Vm& vm, Object* fields, uint32_t id) {
  fields->define(vm, private_symbol(vm, "asyncId"), Value::number(id));
  fields->define(vm, private_symbol(vm, "triggerId"), Value::integer(1));
  fields->define(vm, private_symbol(vm, "kAsyncContextFrame"), Value::undefined());
  return fields;
}

Result<Value> get_promise_form(Vm& vm, Arguments args) {
  return get(vm, vm.constructor_of(kTimersPromisesModule), TRY(to_property_key(vm, args.captured(0))));
}

Value with_promise_form(Vm& vm, const Member& member) {
  NativeFunction* function = vm.realm->method_object(member, nullptr);
  function->define_accessor(vm, registered_key(vm, "nodejs.util.promisify.custom"),
                            NativeFunction::make(vm, "get", 0, get_promise_form, vm.string(member.key)), nullptr,
                            kEnumerable);
  return function;
}

constexpr Member kSetTimeout = method("setTimeout", set_timer, 2).with(false);
constexpr Member kSetImmediate = method("setImmediate", set_immediate, 1);

// In the order of the global object's keys.
constexpr Member kFunctions[] = {
    method("clearImmediate", clear_immediate, 1),
    made("setImmediate", [](Vm& vm, Object*) { return with_promise_form(vm, kSetImmediate); }),
    method("clearInterval", clear_timer, 1),
    method("clearTimeout", clear_timer, 1),
    method("setInterval", set_timer, 2).with(true),
    made("setTimeout", [](Vm& vm, Object*) { return with_promise_form(vm, kSetTimeout); }),
};

constexpr Member kModuleMembers[] = {
    kFunctions[5],
    kFunctions[3],
    kFunctions[1],
    kFunctions[0],
    kFunctions[4],
    kFunctions[2],
    builtin_member("promises", kTimersPromisesModule),
};

constexpr Member kTimeoutPrototype[] = {
    method("refresh", timeout_refresh, 0),
    method("unref", timer_set_ref, 0).with(false),
    method("ref", timer_set_ref, 0).with(true),
    method("hasRef", timer_has_ref, 0),
    method("close", timer_close, 0).with(true),
    method("@@dispose", timer_close, 0),
    method("@@toPrimitive", timeout_to_primitive, 0),
    accessor("_idleTimeout", get_printed_field),
    accessor("_idleStart", get_printed_field),
    accessor("_onTimeout", get_printed_field),
    accessor("_repeat", get_printed_field),
    accessor("_destroyed", get_printed_field),
    unsupported("~_idlePrev ~_idleNext ~_timerArgs"),
};

constexpr Member kImmediatePrototype[] = {
    method("ref", timer_set_ref, 0).with(true),  method("unref", timer_set_ref, 0).with(false),
    method("hasRef", timer_has_ref, 0),          method("@@dispose", timer_close, 0),
    accessor("_onImmediate", get_printed_field), accessor("_destroyed", get_printed_field),
    unsupported("~_idlePrev ~_idleNext ~_argv"),
};

}  // namespace

constinit const Members kNodeTimerFunctions = kFunctions;
constinit const Builtin kTimersModule{.name = "timers", .statics = kModuleMembers, .is_enumerable = true};
constinit const Builtin kTimeout{.name = "Timeout", .constructor = refuse_construction, .prototype = kTimeoutPrototype};
constinit const Builtin kImmediate{
    .name = "Immediate", .constructor = refuse_construction, .prototype = kImmediatePrototype};

Result<double> to_timer_delay(Vm& vm, Value delay) {
  if (delay.is_undefined()) return 1;
  const Value numeric = TRY(to_numeric(vm, delay));
  if (numeric.is_bigint()) return vm.throw_type_error("Cannot mix BigInt and other types, use explicit conversions");
  const double number = numeric.as_number();
  if (number >= 1 && number <= INT32_MAX) return number;
  if (number >= 0 && number < 1) return 1;

  const bool overflows = number > 0;
  const char* name = std::isnan(number) ? "TimeoutNaNWarning" : "TimeoutNegativeWarning";
  const char* problem = std::isnan(number) ? "is not a number" : "is a negative number";
  Object* warned = NodeAgent::of(vm).singletons();
  if (overflows) {
    name = "TimeoutOverflowWarning";
    problem = "does not fit into a 32-bit signed integer";
  } else if (warned->peek(vm, vm.key(name)).is_true()) {
    return 1;
  }
  warned->define(vm, vm.key(name), Value::boolean(true));
  emit_warning(vm, name, format_text("{} {}.\nTimeout duration was set to 1.", number, problem));
  return 1;
}

void clear_timer_object(Vm& vm, Value timer) {
  if (auto* timeout = timer.try_as<Timeout>()) NodeAgent::of(vm).timers.clear(timeout);
  if (auto* immediate = timer.try_as<Immediate>()) NodeAgent::of(vm).immediates.clear(immediate);
}

Result<Value> Timeout::printed_form(Vm& vm) {
  const auto neighbour = [&](const Timeout* other) {
    return is_listed ? Value(vm.make<Abbreviation>(vm, other != nullptr ? "[Timeout]" : "[TimersList]"))
                     : Value::null();
  };
  const auto* callback = job->try_as<CallbackJob>();
  const bool has_arguments = callback != nullptr && callback->arguments != nullptr;
  Object* fields =
      make_record(vm, {{"_idleTimeout", Value::number(is_cleared ? -1 : delay)},
                       {"_idlePrev", neighbour(next)},
                       {"_idleNext", neighbour(previous)},
                       {"_idleStart", Value::number(start)},
                       {"_onTimeout", is_cleared || callback == nullptr ? Value::null() : callback->callback},
                       {"_timerArgs", has_arguments ? Value(vm.make<Abbreviation>(vm, "[Array]")) : Value::undefined()},
                       {"_repeat", repeats ? Value::number(delay) : Value::null()},
                       {"_destroyed", Value::boolean(is_destroyed)}});
  fields->define(vm, private_symbol(vm, "refed"), Value::boolean(has_ref));
  fields->define(vm, private_symbol(vm, "kHasPrimitive"), Value::boolean(has_primitive));
  return with_async_fields(vm, fields, id);
}

Result<Value> Immediate::printed_form(Vm& vm) {
  Object* fields = make_record(
      vm, {{"_idleNext", Value::null()},
           {"_idlePrev", Value::null()},
           {"_onImmediate", is_destroyed() ? Value::null() : job->callback},
           {"_argv", job->arguments != nullptr ? Value(Array::make(vm, job->arguments->items())) : Value::undefined()},
           {"_destroyed", Value::boolean(is_destroyed())}});
  fields->define(vm, private_symbol(vm, "refed"), is_destroyed() ? Value::null() : Value::boolean(has_ref));
  return with_async_fields(vm, fields, id);
}

}  // namespace loopscope
