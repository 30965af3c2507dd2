// The dispatch loop. Each instruction has a short fast path here, and leaves the rest to a named function.
#include "vm/interpreter.h"

#include "runtime/runtime.h"
#include "vm/arithmetic.h"
#include "vm/async_generator.h"
#include "vm/calls.h"
#include "vm/continuation.h"
#include "vm/instruction.h"
#include "vm/loop_support.h"
#include "vm/property_access.h"

namespace loopscope {
namespace {

enum class Pause : uint8_t { Returned, Threw, Safepoint };

Thrown throw_dead_zone(Vm& vm) { return throw_uninitialized(vm, vm.stack.top->operand_name()); }

Thrown throw_not_destructurable(Vm& vm, Value value) {
  std::string subject(vm.stack.top->operand_name());
  if (subject.ends_with("''")) subject.insert(subject.size() - 1, value.is_null() ? "object null" : "undefined");
  return vm.throw_type_error("Cannot destructure {} as it is {}.", subject, value);
}

void record_step(Vm& vm, StepKind kind, Value value = Value::undefined()) {
  if (vm.stack.top->code->place.source->is_library()) return;
  if (!vm.recorder.folds()) vm.recorder.step_with_value(kind, value);
}

// The statement that follows sees the operands by these names, with `pc` already at the next instruction.
#define INSTRUCTION(name, ...)                                \
  continue;                                                   \
  case Op::name:                                              \
    if (auto [__VA_ARGS__] = decode<Op::name>(pc, registers); \
        pc += std::integral_constant<uint32_t, length_of(Op::name)>(), true)

#define JUMP(target) \
  {                  \
    pc = (target);   \
    continue;        \
  }

// Anything that can throw, collect or record needs the frame to say where it is.
#define CHECKED(...)                  \
  ({                                  \
    frame->pc = pc;                   \
    auto checked = (__VA_ARGS__);     \
    if (checked.threw()) [[unlikely]] \
      return Pause::Threw;            \
    checked;                          \
  })
#define VALUE_OF(...) CHECKED(__VA_ARGS__).value()
#define THROW(...)                  \
  {                                 \
    frame->pc = pc;                 \
    static_cast<void>(__VA_ARGS__); \
    return Pause::Threw;            \
  }

// For what may enter a frame instead of giving its value.
#define CALL_INTO(target, ...)                                   \
  {                                                              \
    const Value outcome = VALUE_OF(__VA_ARGS__);                 \
    if (outcome == Value::frame_entered()) goto enter_top_frame; \
    (target) = outcome;                                          \
  }

#define RETURN(value)   \
  {                     \
    returned = (value); \
    goto leave_frame;   \
  }

#define ARITHMETIC_FORM(name, kOperator)                                \
  INSTRUCTION(name, target, left, right) {                              \
    if (!try_arithmetic<kOperator>(left, right, target)) [[unlikely]] { \
      target = VALUE_OF(apply_arithmetic(vm, kOperator, left, right));  \
    }                                                                   \
  }
#define ARITHMETIC(name) ARITHMETIC_FORM(name, Operator::name) ARITHMETIC_FORM(name##Constant, Operator::name)

#define HOLDS(kOperator, left, right)                                                                      \
  (kOperator == Operator::StrictEqual ? strictly_equals(vm, left, right)                                   \
   : __builtin_expect((left).is_int32() && (right).is_int32(), 1)                                          \
       ? holds<kOperator>((left).as_int32(), (right).as_int32())                                           \
   : (left).is_number() && (right).is_number() ? holds<kOperator>((left).as_number(), (right).as_number()) \
                                               : VALUE_OF(apply_comparison(vm, kOperator, left, right)))
#define BRANCH_FORM(name, kOperator, when)                     \
  INSTRUCTION(name, left, right, target) {                     \
    if (HOLDS(kOperator, left, right) == (when)) JUMP(target); \
  }
#define BRANCH(name)                                        \
  BRANCH_FORM(JumpIf##name, Operator::name, true)           \
  BRANCH_FORM(JumpIf##name##Constant, Operator::name, true) \
  BRANCH_FORM(JumpUnless##name, Operator::name, false)      \
  BRANCH_FORM(JumpUnless##name##Constant, Operator::name, false)

// The frame pauses just inside the loop, so that a diagnosis finds it there.
#define TURN(name, top, work)                                                     \
  {                                                                               \
    constexpr uint32_t kFromEnd = length_of(Op::name) - length_of(Op::name, 2);   \
    Word& turns = *reinterpret_cast<Word*>(const_cast<uint16_t*>(pc - kFromEnd)); \
    turns = static_cast<int32_t>(static_cast<uint32_t>(turns) + 1);               \
    if (vm.meter.count(Meter::tick_costing(work))) [[unlikely]] {                 \
      frame->pc = pc;                                                             \
      resume_at = (top);                                                          \
      return Pause::Safepoint;                                                    \
    }                                                                             \
    JUMP(top);                                                                    \
  }
#define LOOP_FORM(name, kOperator)                    \
  INSTRUCTION(name, top, work, unused, left, right) { \
    if (HOLDS(kOperator, left, right)) [[likely]]     \
      TURN(name, top, work);                          \
  }

// Runs the top frame from `resume_at`, and those that it calls or returns to. At a safepoint it says where to go on.
Pause dispatch(Vm& vm, const uint16_t*& resume_at) {
  Frame* frame = vm.stack.top;
  Value* registers = frame->registers;
  const uint16_t* pc = resume_at;
  Value returned;
  Value* window = nullptr;
  Value* call_target = nullptr;
  uint32_t argument_count = 0;

  for (;;) {
    switch (static_cast<Op>(*pc)) {
      default:
        if (execute_rare(vm, *frame, pc).threw()) return Pause::Threw;
        pc = frame->pc;

        // clang-format off
      // Variables

      INSTRUCTION(Move, target, source) { target = source; }
      INSTRUCTION(LoadConstant, target, constant) { target = constant; }
      INSTRUCTION(LoadNewTarget, target) { target = Value::object_or_undefined(frame->new_target); }
      INSTRUCTION(CoerceThis, self) {
        if (!self.is_object()) self = self.is_nullish() ? vm.global() : VALUE_OF(to_object(vm, self));
      }
      INSTRUCTION(CheckInitialized, variable) {
        if (variable.is_empty()) [[unlikely]] THROW(throw_dead_zone(vm));
      }
      INSTRUCTION(NewBox, target, value) { target = Value::internal(vm.heap.make_unrooted<Box>(sizeof(Box), value)); }
      INSTRUCTION(CloneBox, box) { box = Value::internal(vm.heap.make_unrooted<Box>(sizeof(Box), box.as<Box>()->value)); }
      INSTRUCTION(GetBox, target, box) {
        const Value value = box.as<Box>()->value;
        if (value.is_empty()) [[unlikely]] THROW(throw_dead_zone(vm));
        target = value;
      }
      INSTRUCTION(SetBox, box, value) { box.as<Box>()->value = value; }
      INSTRUCTION(GetCapture, target, index) {
        const Value value = registers[kCalleeRegister].as<Closure>()->captures()[index]->value;
        if (value.is_empty()) [[unlikely]] THROW(throw_dead_zone(vm));
        target = value;
      }
      INSTRUCTION(SetCapture, index, value) { registers[kCalleeRegister].as<Closure>()->captures()[index]->value = value; }
      INSTRUCTION(BindThis, home, instance) {
        Value& self = home.is_internal() ? home.as<Box>()->value : home;
        if (!self.is_empty()) [[unlikely]] THROW(vm.throw_error(kReferenceError, "Super constructor may only be called once"));
        self = instance;
      }
      INSTRUCTION(GetGlobal, target, cache) {
        const Object* global = vm.global();
        const bool is_cached = cache.entries[0].shape == global->shape();
        target = __builtin_expect(is_cached, 1) ? global->slots()[cache.entries[0].slot] : VALUE_OF(get_global(vm, cache, false));
      }
      INSTRUCTION(SetGlobal, value, cache) {
        if (cache.entries[0].shape == vm.global()->shape()) [[likely]] {
          vm.global()->slots()[cache.entries[0].slot] = value;
        } else {
          CHECKED(set_global(vm, value, cache));
        }
      }

      // Operators

      ARITHMETIC(Add) ARITHMETIC(Subtract) ARITHMETIC(Multiply) ARITHMETIC(Divide) ARITHMETIC(Remainder) ARITHMETIC(Power)
      ARITHMETIC(BitAnd) ARITHMETIC(BitOr) ARITHMETIC(BitXor)
      ARITHMETIC(ShiftLeft) ARITHMETIC(ShiftRight) ARITHMETIC(ShiftRightUnsigned)

      INSTRUCTION(Compare, target, left, right, op) {
        target = Value::boolean(VALUE_OF(apply_comparison(vm, static_cast<Operator>(op), left, right)));
      }
      INSTRUCTION(Increment, target, value) {
        const bool is_quick = value.is_int32() && value.as_int32() != INT32_MAX;
        target = __builtin_expect(is_quick, 1) ? Value::integer(value.as_int32() + 1) : VALUE_OF(apply_unary(vm, UnaryArithmetic::Increment, value));
      }
      INSTRUCTION(Decrement, target, value) {
        const bool is_quick = value.is_int32() && value.as_int32() != INT32_MIN;
        target = __builtin_expect(is_quick, 1) ? Value::integer(value.as_int32() - 1) : VALUE_OF(apply_unary(vm, UnaryArithmetic::Decrement, value));
      }
      INSTRUCTION(Negate, target, value) {
        target = value.is_number() ? Value::number(-value.as_number()) : VALUE_OF(apply_unary(vm, UnaryArithmetic::Negate, value));
      }
      INSTRUCTION(BitNot, target, value) {
        target = value.is_number() ? Value::integer(~bits_of(value)) : VALUE_OF(apply_unary(vm, UnaryArithmetic::BitNot, value));
      }
      INSTRUCTION(Not, target, value) { target = Value::boolean(!to_boolean(value)); }
      INSTRUCTION(Typeof, target, value) { target = type_of(vm, value); }
      INSTRUCTION(ToNumber, target, value) { target = value.is_number() ? value : Value::number(VALUE_OF(convert_to_number(vm, value))); }
      INSTRUCTION(ToNumeric, target, value) { target = value.is_number() ? value : VALUE_OF(to_numeric(vm, value)); }
      INSTRUCTION(ToString, target, value) { target = value.is_string() ? value : VALUE_OF(convert_to_string(vm, value)); }
      INSTRUCTION(Concatenate, target, first, count) { target = VALUE_OF(concatenate(vm, {&first, count})); }

      // Control

      INSTRUCTION(Jump, target) { JUMP(target); }
      INSTRUCTION(JumpIfTruthy, value, target) { if (to_boolean(value)) JUMP(target); }
      INSTRUCTION(JumpUnlessTruthy, value, target) { if (!to_boolean(value)) JUMP(target); }
      INSTRUCTION(JumpIfNullish, value, target) { if (value.is_nullish()) JUMP(target); }
      INSTRUCTION(JumpUnlessNullish, value, target) { if (!value.is_nullish()) JUMP(target); }
      BRANCH(StrictEqual) BRANCH(Less) BRANCH(LessEqual) BRANCH(Greater) BRANCH(GreaterEqual)
      INSTRUCTION(Loop, top, work, unused) { TURN(Loop, top, work); }
      LOOP_FORM(LoopIfLess, Operator::Less) LOOP_FORM(LoopIfLessConstant, Operator::Less)
      LOOP_FORM(LoopIfLessEqual, Operator::LessEqual) LOOP_FORM(LoopIfLessEqualConstant, Operator::LessEqual)

      // Properties

      INSTRUCTION(GetField, target, base, cache) {
        if (base.is_object()) [[likely]] {
          if (const Value* slot = cached_slot(vm, cache, base.as_object())) [[likely]] { target = *slot; continue; }
        }
        CALL_INTO(target, get_field(vm, base, cache, &target));
      }
      INSTRUCTION(GetMethod, target, base, cache) {
        const Value receiver = (&target)[kThisRegister] = base;
        if (receiver.is_object() || receiver.is_string()) [[likely]] {
          const Object* object = receiver.is_object() ? receiver.as_object() : vm.realm->string_prototype;
          if (const Value* slot = cached_slot(vm, cache, object)) [[likely]] { target = *slot; continue; }
        }
        CALL_INTO(target, get_field(vm, receiver, cache, &target));
      }
      INSTRUCTION(GetLength, target, base, cache) {
        if (base.is_object()) [[likely]] {
          if (base.as_object()->is<Array>()) [[likely]] { target = base.as_object()->slots()[0]; continue; }
          if (const Value* slot = cached_slot(vm, cache, base.as_object())) { target = *slot; continue; }
        } else if (base.is_string()) {
          target = Value::integer(static_cast<int32_t>(base.as_string()->length()));
          continue;
        }
        CALL_INTO(target, get_field(vm, base, cache, &target));
      }
      INSTRUCTION(SetField, base, value, cache) {
        if (base.is_object() && try_cached_write(vm, cache, base.as_object(), value)) [[likely]] continue;
        CALL_INTO(vm.discarded, set_field(vm, base, value, cache, &vm.discarded));
      }
      INSTRUCTION(DefineField, object, value, cache) {
        if (!try_cached_write(vm, cache, object.as_object(), value)) CHECKED(define_field(vm, object.as_object(), value, cache));
      }
      INSTRUCTION(GetElement, target, base, key) {
        const auto index = static_cast<uint32_t>(key.as_int32());
        if (key.is_int32() && base.is_object()) [[likely]] {
          const std::span<Value> elements = base.as_object()->elements();
          if (index < elements.size() && !elements[index].is_empty()) [[likely]] { target = elements[index]; continue; }
        } else if (key.is_int32() && base.is_string() && index < base.as_string()->length()) {
          target = String::from_unit(vm, base.as_string()->view(vm)[index]);
          continue;
        }
        target = VALUE_OF(get_element(vm, base, key));
      }
      INSTRUCTION(SetElement, base, key, value) {
        if (key.is_int32() && base.is_object()) [[likely]] {
          const auto index = static_cast<uint32_t>(key.as_int32());
          const std::span<Value> elements = base.as_object()->elements();
          if (index < elements.size() && !elements[index].is_empty()) [[likely]] { elements[index] = value; continue; }
        }
        CHECKED(set_element(vm, base, key, value));
      }
      INSTRUCTION(GetPrivate, target, base, name, cache) {
        const Value* slot = base.is_object() && cache.key.raw() == name ? cached_slot(vm, cache, base.as_object()) : nullptr;
        target = slot != nullptr ? *slot : VALUE_OF(get_private(vm, base, name, cache));
      }
      INSTRUCTION(SetPrivate, base, name, value, cache) {
        if (base.is_object() && cache.key.raw() == name && try_cached_write(vm, cache, base.as_object(), value)) continue;
        CHECKED(set_private(vm, base, name, value, cache));
      }

      // Literals

      INSTRUCTION(NewObject, target, first, shape_constant) {
        auto* shape = shape_constant.as<Shape>();
        Object* object = Object::make_with_room(vm.heap, shape, shape->count() > 0 ? shape->count() : 4);
        copy_values(object->slots(), &first, shape->count());
        target = object;
      }
      INSTRUCTION(NewArray, target, first, count) {
        Array* array = Array::make_with_room(vm.heap, vm.realm->array_shape, count > 0 ? count : 3);
        array->initialize(&first, count);
        target = array;
      }
      INSTRUCTION(NewClosure, target, code_constant) {
        const auto* code = code_constant.as<Code>();
        Closure* closure = Closure::make(vm, code);
        Box** box = closure->captures();
        for (const Capture capture : code->captures) {
          *box++ = capture.is_register ? registers[capture.index].as<Box>() : registers[kCalleeRegister].as<Closure>()->captures()[capture.index];
        }
        target = closure;
      }
      INSTRUCTION(LoadInitializer, target, constructor) { target = constructor.as<Closure>()->initializer; }
      INSTRUCTION(LoadSuperConstructor, target, constructor) { target = Value::object_or_null(constructor.as_object()->prototype()); }

      // Calls

      INSTRUCTION(Call, target, callee, count) {
        std::tie(call_target, window, argument_count) = std::tuple(&target, &callee, count);
        goto call_window;
      }
      INSTRUCTION(CallWithoutThis, target, callee, count) {
        (&callee)[kThisRegister] = Value::undefined();
        std::tie(call_target, window, argument_count) = std::tuple(&target, &callee, count);
        goto call_window;
      }
      INSTRUCTION(CallWithArray, target, callee) { CALL_INTO(target, begin_call_with_array(vm, &callee, &target, false)); }
      INSTRUCTION(Construct, target, callee, count) { CALL_INTO(target, begin_call_instruction(vm, &callee, count, &target, true)); }
      INSTRUCTION(ConstructWithArray, target, callee) { CALL_INTO(target, begin_call_with_array(vm, &callee, &target, true)); }
      INSTRUCTION(Return, value) { RETURN(value); }
      INSTRUCTION(CheckDerivedResult, value) {
        if (!value.is_object()) [[unlikely]] THROW(vm.throw_type_error("Derived constructors may only return object or undefined"));
      }

      // Iteration

      INSTRUCTION(IteratorNext, target, iterator, exit) {
        IteratorRecord& record = record_at(iterator);
        Value value = next_of_plain_array(record);
        if (value.is_empty()) [[unlikely]] {
          if (!record.iterator.is_internal() && native_iterator_of(record) == nullptr) {
            CALL_INTO(target, begin_method_call(vm, record.next, record.iterator, {}, &target));
            continue;
          }
          value = VALUE_OF(iterator_step_value(vm, record));
          if (value.is_empty()) JUMP(exit);
        }
        target = value;
        pc += length_of(Op::IteratorValue);
      }
      INSTRUCTION(IteratorValue, result, exit) {
        const Value value = VALUE_OF(value_of_iterator_result(vm, result));
        if (value.is_empty()) JUMP(exit);
        result = value;
      }
      INSTRUCTION(DestructureNext, target, iterator) {
        const Value value = next_of_plain_array(record_at(iterator));
        target = !value.is_empty() ? value : VALUE_OF(destructure_next(vm, record_at(iterator)));
      }
      INSTRUCTION(IteratorClose, iterator) { if (iterator.is_object()) CHECKED(iterator_close(vm, record_at(iterator))); }
      INSTRUCTION(RequireDestructurable, value) {
        if (value.is_nullish()) [[unlikely]] THROW(throw_not_destructurable(vm, value));
      }
      INSTRUCTION(ForInNext, target, state, exit) {
        const Value key = VALUE_OF(next_for_in(vm, &state));
        if (key.is_empty()) JUMP(exit);
        target = key;
      }

      // Coroutines

      INSTRUCTION(BeginAsync, target) {
        frame->pc = pc;
        Coroutine* coroutine = Coroutine::make(vm.heap, frame->code);
        coroutine->owner = Promise::make(vm);
        target = Value::internal(coroutine);
      }
      INSTRUCTION(BeginGenerator, target, live_count) { RETURN(VALUE_OF(begin_generator(vm, target, live_count))); }
      INSTRUCTION(Await, self, value, live_count) {
        auto* coroutine = self.as<Coroutine>();
        frame->pc = pc;
        if (vm.is_recording) [[unlikely]] record_step(vm, StepKind::Await, value);
        coroutine->suspend(*frame, live_count);
        CHECKED(await_value(vm, value, coroutine));
        coroutine->note_leaving(vm, RestKind::Await);
        RETURN(coroutine->owner);
      }
      INSTRUCTION(Yield, self, value, live_count) {
        frame->pc = pc;
        if (vm.is_recording) [[unlikely]] record_step(vm, StepKind::Yield, value);
        self.as<Coroutine>()->suspend(*frame, live_count);
        self.as<Coroutine>()->note_leaving(vm, RestKind::Yield);
        RETURN(create_iterator_result(vm, value, false));
      }
      INSTRUCTION(YieldResult, self, result, live_count) {
        frame->pc = pc;
        if (vm.is_recording) [[unlikely]] record_step(vm, StepKind::Yield, result.as_object()->peek(vm, vm.names.value));
        self.as<Coroutine>()->suspend(*frame, live_count);
        self.as<Coroutine>()->note_leaving(vm, RestKind::Yield);
        RETURN(result);
      }
      INSTRUCTION(AsyncYield, self, value, live_count) {
        auto* coroutine = self.as<Coroutine>();
        frame->pc = pc;
        if (vm.is_recording) [[unlikely]] record_step(vm, StepKind::Yield, value);
        if (VALUE_OF(static_cast<AsyncGenerator*>(coroutine->owner)->yield(vm, value))) continue;
        coroutine->suspend(*frame, live_count);
        coroutine->note_leaving(vm, RestKind::Yield);
        RETURN(Value::undefined());
      }
      INSTRUCTION(Resume, target, self, on_return) {
        const auto* coroutine = self.as<Coroutine>();
        frame->pc = pc;
        if (vm.is_recording) [[unlikely]] record_step(vm, StepKind::Resume, coroutine->sent);
        if (coroutine->mode == ResumeMode::Throw) [[unlikely]] THROW(vm.throw_value(coroutine->sent));
        target = coroutine->sent;
        if (coroutine->mode == ResumeMode::Return) [[unlikely]] JUMP(on_return);
      }
      INSTRUCTION(ResumeWithMode, target, self, mode) {
        const auto* coroutine = self.as<Coroutine>();
        frame->pc = pc;
        if (vm.is_recording) [[unlikely]] record_step(vm, StepKind::Resume, coroutine->sent);
        target = coroutine->sent;
        mode = Value::integer(static_cast<int32_t>(coroutine->mode));
      }
      INSTRUCTION(Finish, self, value, was_thrown) { RETURN(VALUE_OF(finish_coroutine(vm, self.as<Coroutine>(), value, was_thrown != 0))); }

      // Tracing

      INSTRUCTION(TraceStatement, position) {
        frame->pc = pc;
        if (vm.is_recording && !vm.recorder.folds()) vm.recorder.step_at(position, StepKind::Statement);
      }
      INSTRUCTION(TraceDeadZone, variable) { variable = Value::empty(); }
      INSTRUCTION(TraceName, value) {
        frame->pc = pc;
        if (value.is_object() && vm.is_recording) vm.recorder.promise_named(value);
      }
      INSTRUCTION(TraceCall, position) {
        frame->pc = pc;
        if (vm.is_recording && !vm.recorder.folds()) vm.recorder.step_at(position, StepKind::Call);
      }
      INSTRUCTION(TraceReturn, position, value) {
        frame->pc = pc;
        if (vm.is_recording && !vm.recorder.folds()) vm.recorder.step_at(position, StepKind::Return, value);
      }
      continue;
        // clang-format on
    }

  call_window:
    frame->pc = pc;
    if (const Value callee = window[kCalleeRegister]; callee.is_object()) [[likely]] {
      if (callee.as_object()->is<Closure>()) [[likely]] {
        const Code* code = callee.as<Closure>()->code;
        if (code->quick_realm == vm.realm && vm.stack.has_room(window + code->register_count)) [[likely]] {
          frame = enter_closure(vm, code, window, argument_count, call_target);
          registers = window;
          pc = code->entry;
          if (!vm.meter.count(code->entry_cost)) [[likely]]
            continue;
          resume_at = pc;
          return Pause::Safepoint;
        }
      } else if (callee.as_object()->is<NativeFunction>() && callee.as<NativeFunction>()->realm == vm.realm &&
                 vm.stack.has_room(window)) {
        CALL_INTO(*call_target,
                  call_native(vm, callee.as<NativeFunction>()->native, window, argument_count, call_target));
        continue;
      }
    }
    CALL_INTO(*call_target, begin_call_instruction(vm, window, argument_count, call_target, false));
    continue;

  enter_top_frame:
    frame = vm.stack.top;
    registers = frame->registers;
    pc = frame->pc;
    if (!vm.meter.is_safepoint_due()) [[likely]]
      continue;
    resume_at = pc;
    return Pause::Safepoint;

  leave_frame:
    if (frame->flags != 0) [[unlikely]] {
      leave_realm(vm, *frame);
      if ((frame->flags & Frame::kConstructs) != 0) returned = finish_construction(*frame, returned);
      if ((frame->flags & Frame::kReturnsToNative) != 0) {
        vm.stack.top = --frame;
        const Result<Value> outcome = Continuation::resume(vm, returned);
        if (outcome.threw()) return Pause::Threw;
        if (outcome.value() == Value::frame_entered()) goto enter_top_frame;
        RETURN(outcome.value());
      }
      if ((frame->flags & Frame::kLeavesInterpreter) != 0) {
        *frame->result = returned;
        vm.stack.top = frame - 1;
        return Pause::Returned;
      }
    }
    *frame->result = returned;
    vm.stack.top = --frame;
    registers = frame->registers;
    pc = frame->pc;
  }
}

const Handler* handler_of(const Frame& frame) {
  if (frame.code == nullptr) return nullptr;
  const uint32_t offset = frame.code->offset_of(frame.pc);
  for (const Handler& handler : frame.code->handlers) {
    if (offset >= handler.start && offset < handler.end) return &handler;
  }
  return nullptr;
}

// Pops frames up to a handler, and returns its address. Null if there is none in this run of the interpreter.
const uint16_t* unwind(Vm& vm) {
  constexpr uint64_t kWorkPerFrame = 5;
  for (;;) {
    const Frame& frame = *vm.stack.top;
    if (const Handler* handler = vm.stopped() ? nullptr : handler_of(frame)) {
      frame.registers[handler->exception_register] = vm.catch_exception().value();
      return frame.code->entry + handler->target;
    }
    vm.meter.spend(kWorkPerFrame);
    leave_realm(vm, frame);
    --vm.stack.top;
    if ((frame.flags & Frame::kLeavesInterpreter) != 0) return nullptr;
  }
}

// Whether this is the top of a loop with no test and nothing in it.
bool is_empty_endless_loop(const uint16_t* top) {
  const uint16_t* pc = top;
  while (static_cast<Op>(*pc) == Op::TraceStatement) pc += length_of(Op::TraceStatement);
  return static_cast<Op>(*pc) == Op::Loop && operand<Op::Loop, 0>(pc, nullptr) == top;
}

// V8 optimizes a Wasm function only for its next call, so the loop has to return now and then. Binaryen would inline it
// into its one caller despite `noinline`, which it cannot do through a pointer.
Pause (*volatile const dispatch_pointer)(Vm&, const uint16_t*&) = dispatch;

}  // namespace

Result<void> run_frames(Vm& vm) {
  const size_t root_count = vm.heap.root_count();
  const uint16_t* pc = vm.stack.top->pc;
  Pause pause = vm.meter.is_safepoint_due() ? Pause::Safepoint : dispatch_pointer(vm, pc);
  for (;; pause = dispatch_pointer(vm, pc)) {
    // Between instructions, all that is live is in registers.
    vm.heap.cut_roots(root_count);
    if (pause == Pause::Returned) [[likely]]
      return {};
    if (pause == Pause::Safepoint && vm.deadline && is_empty_endless_loop(pc)) vm.meter.advance_to(*vm.deadline);
    if (pause == Pause::Safepoint && !vm.safepoint().threw()) continue;
    pc = unwind(vm);
    if (pc == nullptr) return Thrown{};
  }
}

}  // namespace loopscope
