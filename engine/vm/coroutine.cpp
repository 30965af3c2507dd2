#include "vm/coroutine.h"

#include "runtime/operations.h"
#include "vm/async_generator.h"
#include "vm/calls.h"
#include "vm/interpreter.h"

namespace loopscope {

Result<void> Coroutine::enter(Vm& vm, Value* window, Value* result, uint32_t flags) {
  if (!vm.stack.has_room(window + code->register_count)) [[unlikely]]
    return vm.throw_stack_overflow();
  copy_values(window, saved(), std::exchange(saved_count_, 0));
  if (code->realm != vm.realm) [[unlikely]]
    flags = enter_realm(vm, code->realm, flags);
  push_frame(vm, {window, code, pc_, result, nullptr, 0, flags, 0});
  state = State::Running;
  if (vm.is_recording) [[unlikely]]
    vm.recorder.frame_returned(rest_);
  return {};
}

Result<void> Coroutine::resume(Vm& vm, ResumeMode how, Value value) {
  const RecursionGuard guard(vm, kCallbackWeight);
  TRY(guard.check());
  mode = how;
  sent = value;
  Value ignored;
  TRY(enter(vm, vm.stack.top->end(), &ignored, Frame::kLeavesInterpreter));
  return run_frames(vm);
}

void Coroutine::trace(Marker& marker) {
  Reaction::trace(marker);
  marker.mark(sent);
  marker.mark(code);
  marker.mark(owner);
  marker.mark({saved(), saved_count_});
}

Thrown throw_not_a_generator(Vm& vm, Arguments args) {
  return vm.throw_type_error("{} method called on incompatible receiver {}",
                             static_cast<NativeFunction*>(args.callee())->name, args.this_value());
}

// https://tc39.es/ecma262/#sec-generatorresume
Result<Value> resume_generator(Vm& vm, Arguments args) {
  const auto* generator = args.this_value().try_as<Generator>();
  if (generator == nullptr) return throw_not_a_generator(vm, args);
  Coroutine* coroutine = generator->coroutine;
  const auto mode = static_cast<ResumeMode>(args.variant());
  if (coroutine->state == Coroutine::State::Running) return vm.throw_type_error("Generator is already running");
  if (coroutine->state == Coroutine::State::NotStarted && mode != ResumeMode::Next) coroutine->abandon(vm);
  if (coroutine->state == Coroutine::State::Done) {
    if (mode == ResumeMode::Throw) return vm.throw_value(args[0]);
    return create_iterator_result(vm, mode == ResumeMode::Return ? args[0] : Value::undefined(), true);
  }
  coroutine->mode = mode;
  coroutine->sent = args[0];
  const Frame& native = *vm.stack.top--;
  TRY(coroutine->enter(vm, native.registers, native.result, native.flags));
  return Value::frame_entered();
}

Result<Value> begin_generator(Vm& vm, Value& coroutine_register, uint32_t live_count) {
  const Frame& frame = *vm.stack.top;
  const bool is_async = frame.code->is_async;
  Shape* shape = TRY(shape_from_constructor(vm, frame.callee(), is_async ? kAsyncGenerator : kGenerator));
  Coroutine* coroutine = Coroutine::make(vm.heap, frame.code);
  coroutine_register = Value::internal(coroutine);
  coroutine->owner =
      is_async ? static_cast<Object*>(vm.make<AsyncGenerator>(shape, coroutine)) : vm.make<Generator>(shape, coroutine);
  coroutine->suspend(frame, live_count);
  coroutine->state = Coroutine::State::NotStarted;
  coroutine->note_leaving(vm, RestKind::Created);
  return coroutine->owner;
}

Result<Value> finish_coroutine(Vm& vm, Coroutine* coroutine, Value value, bool was_thrown) {
  coroutine->finish();
  if (auto* promise = coroutine->owner->try_as<Promise>()) {
    was_thrown ? promise->reject(vm, value) : TRY(promise->resolve(vm, value));
    return promise;
  }
  if (coroutine->owner->is<Generator>())
    return was_thrown ? vm.rethrow(value) : Result<Value>(create_iterator_result(vm, value, true));
  TRY(static_cast<AsyncGenerator*>(coroutine->owner)->finish(vm, value, was_thrown));
  return Value::undefined();
}

}  // namespace loopscope
