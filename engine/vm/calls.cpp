#include "vm/calls.h"

#include <algorithm>

#include "runtime/operations.h"
#include "vm/instruction.h"
#include "vm/interpreter.h"

namespace loopscope {
namespace {

constexpr uint32_t kMostInlineSlots = 24;
// About as many as fit on V8's stack.
constexpr size_t kMostArguments = 125'000;

Result<Value> call_exotic(Vm& vm, Arguments args) { return args.callee()->call_exotic(vm, args); }

// https://tc39.es/ecma262/#sec-ordinarycreatefromconstructor
Result<Object*> create_this(Vm& vm, Object* new_target) {
  constexpr uint32_t kPrototypeSlot = 2;
  const auto* closure = new_target->try_as<Closure>();
  Shape* shape = nullptr;
  if (closure != nullptr && closure->shape()->entries()[kPrototypeSlot].key == vm.names.prototype &&
      closure->slots()[kPrototypeSlot].is_object()) [[likely]] {
    shape = closure->slots()[kPrototypeSlot].as_object()->instance_shape(vm);
  } else {
    shape = TRY(shape_from_constructor(vm, new_target, kObject));
  }
  return Object::make_with_room(vm.heap, shape, closure != nullptr ? closure->code->expected_slot_count : 0);
}

Result<Value> begin_closure(Vm& vm, Value* window, uint32_t count, Value* result, Object* new_target, uint32_t flags) {
  const Code* code = window[kCalleeRegister].as<Closure>()->code;
  if (new_target == nullptr && code->is_class_constructor()) {
    return vm.throw_type_error(code->name->length() > 0 ? "Class constructor {} cannot be invoked without 'new'"
                                                        : "Class constructors cannot be invoked without 'new'",
                               code->name);
  }
  if (!vm.stack.has_room(window + code->register_count)) return vm.throw_stack_overflow();
  if (new_target == nullptr) {
    enter_closure(vm, code, window, count, result, nullptr, flags);
  } else {
    // The frame comes first, as it keeps the arguments safe from a getter of `prototype`.
    window[kThisRegister] = Value::empty();
    enter_closure(vm, code, window, count, result, new_target, flags | Frame::kConstructs);
    if (code->function_kind != ast::FunctionKind::DerivedConstructor) {
      const Result<Object*> instance = create_this(vm, new_target);
      if (instance.threw()) {
        --vm.stack.top;
        return Thrown{};
      }
      window[kThisRegister] = instance.value();
    }
  }
  vm.meter.count(code->entry_cost);
  return Value::frame_entered();
}

[[gnu::noinline]] Result<Value> begin_call_in(Realm* realm, Vm& vm, Value* window, uint32_t count, Value* result,
                                              Object* new_target, uint32_t flags) {
  Realm* const caller = vm.realm;
  const Result<Value> outcome = begin_call(vm, window, count, result, new_target, enter_realm(vm, realm, flags));
  if (outcome.value() != Value::frame_entered()) vm.realm = caller;
  return outcome;
}

// The arguments may lie in the window already, further up.
bool fill_window(Vm& vm, Value* window, Value function, Value this_value, std::span<const Value> arguments) {
  if (arguments.size() > kMostArguments || !vm.stack.has_room(window + kFirstArgumentRegister + arguments.size()))
    return false;
  window[kCalleeRegister] = function;
  window[kThisRegister] = this_value;
  copy_values(window + kFirstArgumentRegister, arguments.data(), static_cast<uint32_t>(arguments.size()));
  return true;
}

[[gnu::always_inline]] inline Result<Value> call_and_wait(Vm& vm, Value function, Value this_value,
                                                          std::span<const Value> arguments, Object* new_target) {
  const RecursionGuard guard(vm, kCallbackWeight);
  Value* window = vm.stack.top->end();
  if (vm.native_depth > RecursionGuard::kLimit || !fill_window(vm, window, function, this_value, arguments))
      [[unlikely]] {
    return vm.throw_stack_overflow();
  }
  const auto count = static_cast<uint32_t>(arguments.size());
  Value result;
  const auto* closure = function.try_as<Closure>();
  if (closure != nullptr && new_target == nullptr && closure->code->quick_realm == vm.realm &&
      vm.stack.has_room(window + closure->code->register_count)) {
    enter_closure(vm, closure->code, window, count, &result, nullptr, Frame::kLeavesInterpreter);
    vm.meter.count(closure->code->entry_cost);
  } else {
    const Result<Value> outcome = begin_call(vm, window, count, &result, new_target, Frame::kLeavesInterpreter);
    if (outcome.value() != Value::frame_entered()) return outcome;
  }
  return run_frames(vm).threw() ? Result<Value>(Thrown{}) : result;
}

}  // namespace

Result<Value> begin_call(Vm& vm, Value* window, uint32_t count, Value* result, Object* new_target, uint32_t flags) {
  for (;;) {
    const Value callee = window[kCalleeRegister];
    if (!is_callable(callee)) return require_callable(vm, callee);
    Object* function = callee.as_object();
    if (vm.has_several_realms && (function->is<Closure>() || function->is<NativeFunction>())) [[unlikely]] {
      Realm* realm = realm_of_function(vm, function);
      if (realm != vm.realm) return begin_call_in(realm, vm, window, count, result, new_target, flags);
    }
    if (function->is<Closure>()) return begin_closure(vm, window, count, result, new_target, flags);

    const auto* bound = function->try_as<BoundFunction>();
    const uint32_t added = bound != nullptr && bound->bound_arguments != nullptr ? bound->bound_arguments->size() : 0;
    Value* arguments = window + kFirstArgumentRegister;
    if (!vm.stack.has_room(arguments + count + added)) return vm.throw_stack_overflow();
    if (bound == nullptr) {
      const auto* native = function->try_as<NativeFunction>();
      if (new_target != nullptr) window[kThisRegister] = Value::undefined();
      return call_native(vm, native != nullptr ? native->native : call_exotic, window, count, result, new_target,
                         flags);
    }
    if (added > 0) {
      std::copy_backward(arguments, arguments + count, arguments + count + added);
      copy_values(arguments, bound->bound_arguments->begin(), added);
      count += added;
    }
    vm.meter.spend(4 + count);
    window[kCalleeRegister] = bound->target;
    window[kThisRegister] = bound->bound_this;
    if (new_target == function) new_target = bound->target;
  }
}

Result<Value> begin_call_instruction(Vm& vm, Value* window, uint32_t count, Value* result, bool constructs) {
  const Value callee = window[kCalleeRegister];
  if (constructs ? is_constructor(callee) : is_callable(callee)) [[likely]] {
    return begin_call(vm, window, count, result, constructs ? window[kThisRegister].as_object() : nullptr);
  }
  const Frame& frame = *vm.stack.top;
  const std::string_view name = frame.operand_name();
  if (name.ends_with(" iterable")) return vm.throw_type_error("{}", name);
  if (!name.empty()) return vm.throw_type_error("{} is not a {}", name, constructs ? "constructor" : "function");
  if (!constructs) return require_callable(vm, callee);
  const bool is_named = frame.code->is_class_constructor() && frame.code->name->length() > 0;
  return vm.throw_type_error("Super constructor {} of {} is not a constructor",
                             callee == Value(vm.prototype_of(kFunction)) ? Value::null() : callee,
                             is_named ? frame.code->name->to_utf8() : "anonymous class");
}

Result<Value> begin_call_with_array(Vm& vm, Value* window, Value* result, bool constructs) {
  const std::span<const Value> arguments = window[kFirstArgumentRegister].as_object()->elements();
  if (!fill_window(vm, window, window[kCalleeRegister], window[kThisRegister], arguments))
    return vm.throw_stack_overflow();
  return begin_call_instruction(vm, window, static_cast<uint32_t>(arguments.size()), result, constructs);
}

Result<Value> begin_method_call(Vm& vm, Value function, Value this_value, std::span<const Value> arguments,
                                Value* result) {
  Value* window = vm.stack.top->end();
  if (!fill_window(vm, window, function, this_value, arguments)) return vm.throw_stack_overflow();
  return begin_call(vm, window, static_cast<uint32_t>(arguments.size()), result);
}

Value finish_construction(const Frame& frame, Value returned) {
  const Value instance = returned.is_object() ? returned : frame.registers[kThisRegister];
  if (const auto* closure = frame.new_target->try_as<Closure>()) {
    closure->code->expected_slot_count = std::min(instance.as_object()->shape()->count(), kMostInlineSlots);
  }
  return instance;
}

Result<Value> call(Vm& vm, Value function, Value this_value, std::span<const Value> arguments) {
  return call_and_wait(vm, function, this_value, arguments, nullptr);
}

Result<Object*> construct(Vm& vm, Value constructor, std::span<const Value> arguments, Object* new_target) {
  if (!is_constructor(constructor)) return vm.throw_type_error("{} is not a constructor", constructor);
  return TRY(call_and_wait(vm, constructor, Value::undefined(), arguments,
                           new_target != nullptr ? new_target : constructor.as_object()))
      .as_object();
}

Result<Value> tail_call(Vm& vm, Value function, Value this_value, std::span<const Value> arguments) {
  const RecursionGuard guard(vm);
  TRY(guard.check());
  const Frame native = *vm.stack.top;
  if (!fill_window(vm, native.registers, function, this_value, arguments)) return vm.throw_stack_overflow();
  --vm.stack.top;
  return begin_call(vm, native.registers, static_cast<uint32_t>(arguments.size()), native.result, nullptr,
                    native.flags);
}

}  // namespace loopscope
