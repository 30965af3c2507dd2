// https://dom.spec.whatwg.org/#aborting-ongoing-activities
#pragma once

#include "hosts/common/event_target.h"
#include "hosts/common/task.h"

namespace loopscope {

extern const Builtin kAbortController;
extern const Builtin kAbortSignal;

class AbortSignal : public Extends<AbortSignal, EventTarget> {
 public:
  using Extends::Extends;
  static AbortSignal* make(Vm& vm) { return vm.make<AbortSignal>(vm.shape_of(kAbortSignal)); }

  bool is_aborted() const { return !reason_.is_undefined(); }
  Value reason() const { return reason_; }

  // The step is called directly, before the `abort` event. It is in no list and has no card.
  void add_abort_step(Vm& vm, Job* step);
  // An undefined reason stands for an "AbortError".
  Result<void> abort(Vm& vm, Value reason);
  // Makes it abort when `source` does, as for AbortSignal.any.
  void follow(Vm& vm, AbortSignal* source);

  Result<Value> printed_form(Vm& vm) override;
  void trace(Marker& marker) override;

 private:
  Result<void> announce(Vm& vm);

  Value reason_;
  ValueList* steps_ = nullptr;
  ValueList* sources_ = nullptr;  // Those that it follows. None of them follows another.
  ValueList* dependents_ = nullptr;
};

// The `signal` of an options argument, or null. `dictionary` is the name of that argument's type.
Result<AbortSignal*> read_signal(Vm& vm, Value options, const char* dictionary);

}  // namespace loopscope
