#include "hosts/node/subscriptions.h"

#include "hosts/common/named_access.h"
#include "hosts/common/node_error.h"

namespace loopscope {
namespace {

Result<void> call_either(Vm& vm, const Value* entry, const char* emitter_method, const char* target_method) {
  const Value target = entry[0];
  for (const char* name : {emitter_method, target_method}) {
    if (!is_callable(TRY(get_named(vm, target, name)))) continue;
    TRY(invoke_named(vm, target, name, {entry[1], entry[2]}));
    return {};
  }
  return throw_invalid_argument(vm, "emitter", "an instance of EventEmitter", target);
}

}  // namespace

Result<void> Subscriptions::add(Vm& vm, Value target, Value type, Value listener) {
  const Value entry[] = {target, type, listener};
  for (const Value part : entry) entries_->push(vm.heap, part);
  return call_either(vm, entry, "on", "addEventListener");
}

Result<void> Subscriptions::cancel(Vm& vm) {
  const ValueList* entries = vm.heap.keep(std::exchange(entries_, vm.make<ValueList>()));
  for (const Value* entry = entries->begin(); entry != entries->end(); entry += 3) {
    TRY(call_either(vm, entry, "removeListener", "removeEventListener"));
  }
  return {};
}

Result<Value> read_live_signal(Vm& vm, Value options) {
  if (!options.is_undefined()) TRY(validate_object(vm, options, "options"));
  const Value signal = TRY(get_option(vm, options, "signal"));
  if (signal.is_undefined()) return signal;
  if (!signal.is_object() || !TRY(signal.as_object()->has_property(vm, vm.key("aborted")))) {
    return throw_invalid_argument(vm, "options.signal", "an instance of AbortSignal", signal);
  }
  if (to_boolean(TRY(get_named(vm, signal, "aborted")))) return vm.throw_value(TRY(abort_error_of(vm, signal)));
  return signal;
}

Result<Value> abort_error_of(Vm& vm, Value signal) {
  return make_abort_error(vm, TRY(get_named(vm, signal, "reason")));
}

}  // namespace loopscope
