// An async generator whose body is C++, for those that Node writes in JavaScript. It takes the same microtasks.
#pragma once

#include "runtime/runtime.h"

namespace loopscope {

// Calls `step(value)` when `await awaited` would go on, or `step(reason, true)` if it would throw. `step` reads the two
// further values as captured ones. `purpose` is for the card.
Result<void> await_then(Vm& vm, Value awaited, const char* purpose, Native step, Value first,
                        Value second = Value::undefined());

class NativeGenerator : public Extends<NativeGenerator, Object> {
 public:
  NativeGenerator(Vm& vm, const char* purpose);

  // The natives of `next`, `return` and `throw`.
  enum class Request : uint8_t { Next, Return, Throw };
  static Result<Value> enqueue(Vm& vm, Arguments args);

  void trace(Marker& marker) override;

 protected:
  virtual Result<void> start(Vm& vm) = 0;
  // Runs the body from its start, or from its last `yield` or `sleep`. It ends in one of these three, or throws.
  virtual Result<void> resume(Vm& vm) = 0;
  Result<void> yield(Vm& vm, Value value);
  Result<void> sleep(Vm& vm);
  Result<void> finish(Vm& vm);
  // Both end a `sleep`, if it is in one.
  void wake_up(Vm& vm);
  Result<void> wake_up_with_error(Vm& vm, Value error);
  // Its `finally` block.
  virtual Result<void> clean_up(Vm& vm) = 0;

 private:
  enum class State : uint8_t { New, Suspended, Running, Done };

  static Result<Value> after_yield(Vm& vm, Arguments args);
  static Result<Value> after_wait(Vm& vm, Arguments args);
  static Result<Value> after_return(Vm& vm, Arguments args);
  Result<void> serve_requests(Vm& vm);
  Result<void> run_body(Vm& vm);
  Result<void> end(Vm& vm, Value value, bool is_error);
  Promise* take_request(Vm& vm);

  const char* purpose_;
  Array* requests_;  // Promise, kind, value, promise…
  Promise* alarm_ = nullptr;
  State state_ = State::New;
  bool has_started_ = false;
};

}  // namespace loopscope
