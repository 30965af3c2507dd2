#include "hosts/node/rejections.h"

#include "hosts/common/named_access.h"
#include "hosts/common/node_error.h"
#include "hosts/node/node_agent.h"
#include "hosts/node/process.h"

namespace loopscope {
namespace {

// A reason that does not look like an error is wrapped in one.
Result<Value> as_error(Vm& vm, Value reason) {
  if (reason.is_object() && TRY(has_own_property(vm, reason.as_object(), vm.names.stack))) return reason;
  static constinit const Builtin kWrapper{
      .name = "UnhandledPromiseRejection", .constructor = return_this, .parent = &kError};
  ErrorObject* error = ErrorObject::make(
      vm, kWrapper,
      format_text("This error originated either by throwing inside of an async function without a catch block, or by "
                  "rejecting a promise which was not handled with .catch(). The promise rejected with the reason "
                  "\"{}\".",
                  reason));
  define_named(vm, error, {{"code", vm.string("ERR_UNHANDLED_REJECTION")}});
  rename_error(vm, error, kWrapper.name);
  return error;
}

}  // namespace

void Rejections::track(Promise* promise, RejectionOperation operation) {
  constexpr uint64_t kWork = 100;
  vm_.meter.spend(kWork);
  if (operation == RejectionOperation::Handle) {
    if (reported_.erase(promise) > 0) handled_late_.push_back(promise);
    return;
  }
  // A long drain may reject and handle any number of promises, which must not pile up here.
  if (rejected_.size() >= sweep_size_) {
    drop_handled();
    sweep_size_ = (2 * rejected_.size()) + 16;
  }
  rejected_.push_back(promise);
}

void Rejections::drop_handled() {
  std::erase_if(rejected_, [](const Promise* promise) { return promise->is_handled(); });
}

Result<bool> Rejections::report() {
  if (rejected_.empty() && handled_late_.empty()) return false;
  Vm& vm = vm_;
  const RootScope scope(vm.heap);
  for (const bool is_handled : {true, false}) {
    if (!is_handled) drop_handled();
    const std::vector<Promise*> batch = std::exchange(is_handled ? handled_late_ : rejected_, {});
    for (Promise* promise : batch) vm.heap.keep(promise);
    for (Promise* promise : batch) {
      if ((is_handled ? report_handled(promise) : report_unhandled(promise)).threw()) {
        TRY(NodeAgent::of(vm).handle_uncaught(TRY(vm.catch_exception()), false));
        break;
      }
    }
  }
  return true;
}

Result<void> Rejections::report_unhandled(Promise* promise) {
  Vm& vm = vm_;
  TRY(vm.spend(500));
  reported_.insert(promise);
  if (vm.is_recording) {
    vm.recorder.prompted_by_rejection(promise);
    vm.recorder.event("The ticks and microtasks have run dry, and a rejected promise still has no handler.");
  }
  if (TRY(emit_process_event(vm, "unhandledRejection", {promise->result(), promise}))) return {};
  return NodeAgent::of(vm).handle_uncaught(TRY(as_error(vm, promise->result())), true);
}

Result<void> Rejections::report_handled(Promise* promise) {
  Vm& vm = vm_;
  if (!TRY(emit_process_event(vm, "rejectionHandled", {promise}))) {
    emit_warning(vm, "PromiseRejectionHandledWarning", "Promise rejection was handled asynchronously");
  }
  return {};
}

void Rejections::trace(Marker& marker) {
  for (Promise* promise : rejected_) marker.mark(promise);
  for (Promise* promise : handled_late_) marker.mark(promise);
}

void Rejections::forget_unmarked(const Marker& marker) {
  std::erase_if(reported_, [&](const Promise* promise) { return !marker.is_marked(promise); });
}

}  // namespace loopscope
