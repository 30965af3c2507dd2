#include "hosts/common/abort_signal.h"

#include "hosts/common/dom_exception.h"
#include "hosts/common/node_error.h"
#include "hosts/common/shared_surface.h"

namespace loopscope {
namespace {

void append_to(Vm& vm, ValueList*& list, Value item) {
  if (list == nullptr) list = vm.make<ValueList>();
  list->push(vm.heap, item);
}

Result<Value> construct_controller(Vm& vm, Arguments args) {
  return Record::make(vm, TRY(begin_construction(vm, args, kAbortController)), {{"signal", AbortSignal::make(vm)}});
}

Result<Value> controller_abort(Vm& vm, Arguments args) {
  auto* signal = TRY(receiver<Record>(vm, args))->fields->peek(vm, vm.key("signal")).try_as<AbortSignal>();
  if (signal == nullptr) return throw_illegal_invocation(vm, args);
  TRY(signal->abort(vm, args[0]));
  return Value::undefined();
}

Result<Value> get_aborted(Vm& vm, Arguments args) {
  return Value::boolean(TRY(receiver<AbortSignal>(vm, args))->is_aborted());
}

Result<Value> get_reason(Vm& vm, Arguments args) { return TRY(receiver<AbortSignal>(vm, args))->reason(); }

Result<Value> throw_if_aborted(Vm& vm, Arguments args) {
  const AbortSignal* signal = TRY(receiver<AbortSignal>(vm, args));
  if (signal->is_aborted()) return vm.throw_value(signal->reason());
  return Value::undefined();
}

Result<Value> signal_abort(Vm& vm, Arguments args) {
  AbortSignal* signal = AbortSignal::make(vm);
  TRY(signal->abort(vm, args[0]));
  return signal;
}

Result<void> time_out(Vm& vm, Task& task) {
  const char* message = is_node(vm) ? "The operation was aborted due to timeout" : "signal timed out";
  return task.subject.as<AbortSignal>()->abort(vm, DomException::make(vm, "TimeoutError", message));
}

Result<Value> signal_timeout(Vm& vm, Arguments args) {
  TRY(require_arguments(vm, args));
  const double delay =
      TRY(is_node(vm) ? validate_integer(vm, args[0], "delay", 0, UINT32_MAX) : to_number(vm, args[0]));
  if (!(delay > -1 && delay <= kMaxSafeInteger)) {
    return throw_web_error(vm, "TypeError", "Value is outside the 'unsigned long long' value range.");
  }
  AbortSignal* signal = AbortSignal::make(vm);
  Task* task = Task::make(vm, "AbortSignal.timeout", "abort the signal", time_out, signal);
  WebAgent::of(vm).post_task(TaskSource::Timeout, task,
                             static_cast<Time>(std::min<double>(delay, INT32_MAX)) * kMillisecond);
  return signal;
}

Result<Value> signal_any(Vm& vm, Arguments args) {
  TRY(require_arguments(vm, args));
  const ValueList* sources = TRY(iterable_to_list(vm, args[0]));
  AbortSignal* signal = AbortSignal::make(vm);
  for (const Value source : sources->items()) {
    if (source.try_as<AbortSignal>() == nullptr) {
      return throw_web_error(vm, "TypeError", "Failed to convert value to 'AbortSignal'.");
    }
    signal->follow(vm, source.as<AbortSignal>());
  }
  return signal;
}

constexpr Member kControllerMembers[] = {record_field("signal"), method("abort", controller_abort, 0)};
constexpr Member kSignalMembers[] = {accessor("aborted", get_aborted), accessor("reason", get_reason),
                                     method("throwIfAborted", throw_if_aborted, 0)};
constexpr Member kSignalStatics[] = {method("abort", signal_abort, 0), method("any", signal_any, 1),
                                     method("timeout", signal_timeout, 1)};

}  // namespace

constinit const Builtin kAbortController =
    web_interface<surface::kAbortController, kControllerMembers>(nullptr, construct_controller);
constinit const Builtin kAbortSignal = web_interface<surface::kAbortSignal, kSignalMembers>(
    &kEventTarget, illegal_constructor, kStaticsOf<surface::kAbortSignal, kSignalStatics>);

void AbortSignal::add_abort_step(Vm& vm, Job* step) { append_to(vm, steps_, Value::internal(step)); }

void AbortSignal::follow(Vm& vm, AbortSignal* source) {
  if (is_aborted()) return;
  if (source->is_aborted()) {
    reason_ = source->reason_;
  } else if (source->sources_ != nullptr) {
    for (const Value root : source->sources_->items()) follow(vm, root.as<AbortSignal>());
  } else if (source->dependents_ == nullptr || source->dependents_->items().back() != Value(this)) {
    append_to(vm, sources_, source);
    append_to(vm, source->dependents_, this);
  }
}

Result<void> AbortSignal::abort(Vm& vm, Value reason) {
  if (is_aborted()) return {};
  const char* message = is_node(vm) ? "This operation was aborted" : "signal is aborted without reason";
  reason_ = reason.is_undefined() ? DomException::make(vm, "AbortError", message) : reason;
  auto* aborted = vm.make<ValueList>();
  aborted->push(vm.heap, this);
  for (uint32_t index = 0; dependents_ != nullptr && index < dependents_->size(); ++index) {
    auto* dependent = dependents_->at(index).as<AbortSignal>();
    if (dependent->is_aborted()) continue;
    dependent->reason_ = reason_;
    aborted->push(vm.heap, dependent);
  }
  dependents_ = nullptr;
  for (const Value signal : aborted->items()) TRY(signal.as<AbortSignal>()->announce(vm));
  return {};
}

Result<void> AbortSignal::announce(Vm& vm) {
  if (const ValueList* steps = vm.heap.keep(std::exchange(steps_, nullptr))) {
    for (const Value step : steps->items()) TRY(step.as<Job>()->run(vm));
  }
  TRY(fire(vm, "abort"));
  return {};
}

Result<Value> AbortSignal::printed_form(Vm& vm) {
  if (is_node(vm)) return printed_fields(vm, this, {"aborted"});
  return printed_fields(vm, this, {"aborted", "reason", "onabort"});
}

void AbortSignal::trace(Marker& marker) {
  EventTarget::trace(marker);
  marker.mark(reason_);
  for (const ValueList* list : {steps_, sources_, dependents_}) marker.mark(list);
}

Result<AbortSignal*> read_signal(Vm& vm, Value options, const char* dictionary) {
  const Value given = TRY(get_option(vm, options, "signal"));
  auto* signal = given.try_as<AbortSignal>();
  if (signal != nullptr || given.is_nullish()) return signal;
  return throw_web_type_error(
      vm,
      format_text("Failed to read the 'signal' property from '{}': Failed to convert value to 'AbortSignal'.",
                  dictionary),
      "ERR_INVALID_ARG_TYPE", "The \"options.signal\" property must be an instance of AbortSignal");
}

}  // namespace loopscope
