// https://tc39.es/ecma262/#sec-asyncgenerator-objects
#pragma once

#include "vm/coroutine.h"

namespace loopscope {

class AsyncGenerator final : public Extends<AsyncGenerator, Object> {
 public:
  AsyncGenerator(Shape* shape, Coroutine* coroutine) : Extends(shape), coroutine(coroutine) {}

  // A call of `next`, `throw` or `return`, which waits its turn.
  Result<Value> request(Vm& vm, ResumeMode mode, Value value);
  // Answers the oldest request. Says whether another is waiting, which the coroutine is then set to go on with.
  Result<bool> yield(Vm& vm, Value value);
  // Answers the oldest request with the end, and then all the others.
  Result<void> finish(Vm& vm, Value value, bool was_thrown);

  void trace(Marker& marker) override;

  Coroutine* const coroutine;

 private:
  struct Request;

  Result<void> serve_requests(Vm& vm);
  Result<void> answer(Vm& vm, Value value, bool was_thrown, bool is_done);

  Request* first_ = nullptr;
  Request* last_ = nullptr;
  bool is_busy_ = false;
};

// `next`, `throw` and `return`: the variant is the ResumeMode.
Result<Value> resume_async_generator(Vm& vm, Arguments args);

}  // namespace loopscope
