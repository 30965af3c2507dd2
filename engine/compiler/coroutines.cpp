// `await`, `yield` and `yield*`.
#include "compiler/function_compiler.h"

namespace loopscope {

void FunctionCompiler::emit_await(Register target, Register value, Range range) {
  out_.mark(range);
  emit(Op::Await, {coroutine_, value, next_register_});
  emit(Op::Resume, {target, coroutine_, *epilogue_});
}

void FunctionCompiler::compile_yield(const ast::Yield& node, Register target) {
  if (node.delegates) return compile_yield_star(node, target);
  const Register value = scratch(target);
  node.argument != nullptr ? compile_into(*node.argument, value) : load(value, Value::undefined());
  if (function_.is_async) emit_await(value, value, node.range);
  const Label returns = out_.new_label();
  const Label end = out_.new_label();
  out_.mark(node.range);
  emit(function_.is_async ? Op::AsyncYield : Op::Yield, {coroutine_, value, next_register_});
  emit(Op::Resume, {value, coroutine_, returns});
  emit(Op::Jump, {end});
  out_.bind(returns);
  if (function_.is_async) emit_await(value, value, node.range);
  emit_exit({}, value);
  out_.bind(end);
  move(target, value);
}

// https://tc39.es/ecma262/#sec-generator-function-definitions-runtime-semantics-evaluation
void FunctionCompiler::compile_yield_star(const ast::Yield& node, Register target) {
  const bool is_async = function_.is_async;
  const Register iterator = allocate(2);
  const Register value = allocate();
  const Register mode = allocate();
  const Register result = allocate();
  const auto mode_constant = [&](ResumeMode which) { return out_.constant(Value::number(static_cast<int>(which))); };
  const auto read = [&](Register into, Register object, PropertyKey key) {
    emit(Op::GetField, {into, object, out_.cache(key)});
  };

  compile_into(*node.argument, value);
  out_.mark(node.range);
  emit(is_async ? Op::GetAsyncIterator : Op::GetRealIterator, {iterator, value});
  if (is_async) name_iterable(*node.argument, true);
  load(value, Value::undefined());
  emit(Op::LoadConstant, {mode, mode_constant(ResumeMode::Next)});

  const Label forward = out_.new_label();
  const Label not_next = out_.new_label();
  const Label not_throw = out_.new_label();
  const Label done = out_.new_label();
  const Label returns = out_.new_label();
  const Label end = out_.new_label();
  const Label top = out_.label_here();
  emit(Op::JumpUnlessStrictEqualConstant, {mode, mode_constant(ResumeMode::Next), not_next});
  move(result, iterator + 1);

  out_.bind(forward);
  emit_method_call(result, result, iterator, value);
  if (is_async) emit_await(result, result, node.range);
  emit(Op::RequireObject, {result});
  read(value, result, vm_.names.done);
  emit(Op::JumpIfTruthy, {value, done});
  if (is_async) read(result, result, vm_.names.value);
  emit(is_async ? Op::AsyncYield : Op::YieldResult, {coroutine_, result, next_register_});
  emit(Op::ResumeWithMode, {value, coroutine_, mode});
  if (is_async) {
    // The value to return is awaited first, and a rejection goes in as a throw.
    emit(Op::JumpUnlessStrictEqualConstant, {mode, mode_constant(ResumeMode::Return), top});
    const uint32_t awaiting = out_.offset();
    emit_await(value, value, node.range);
    emit(Op::Jump, {top});
    out_.add_handler(awaiting, out_.offset(), value);
    emit(Op::LoadConstant, {mode, mode_constant(ResumeMode::Throw)});
  }
  emit(Op::Jump, {top});

  out_.bind(not_next);
  emit(Op::JumpUnlessStrictEqualConstant, {mode, mode_constant(ResumeMode::Throw), not_throw});
  read(result, iterator, vm_.names.throw_);
  emit(Op::JumpUnlessNullish, {result, forward});
  close_iterator(iterator, is_async);
  throw_error(ErrorType::Type, "The iterator does not provide a 'throw' method");

  out_.bind(not_throw);
  read(result, iterator, vm_.names.return_);
  emit(Op::JumpUnlessNullish, {result, forward});
  if (is_async) emit_await(value, value, node.range);
  emit(Op::Jump, {returns});

  out_.bind(done);
  read(value, result, vm_.names.value);
  emit(Op::JumpUnlessStrictEqualConstant, {mode, mode_constant(ResumeMode::Return), end});
  out_.bind(returns);
  emit_exit({}, value);
  out_.bind(end);
  move(target, value);
}

}  // namespace loopscope
