#include "hosts/common/shared_memory.h"

#include <cmath>
#include <cstring>

#include "builtins/receiver.h"
#include "builtins/typed_array.h"
#include "loop/agent.h"

namespace loopscope {
namespace {

Result<Value> construct_shared_buffer(Vm& vm, Arguments args) {
  TRY(require_new(vm, args));
  const uint64_t length = TRY(to_index(vm, args[0], "Invalid array buffer length"));
  if (args[1].is_object()) return vm.refuse("A SharedArrayBuffer that can grow");
  Shape* shape = TRY(shape_for_new(vm, args, kSharedArrayBuffer));
  if (length > INT32_MAX) return vm.stop(Stop::Reason::MemoryLimit);
  TRY(vm.reserve_memory(static_cast<double>(length)));
  // The bytes are outside the heap. Garbage of their size makes it collect when it should.
  TRY(ArrayBuffer::make(vm, static_cast<double>(length)));
  return vm.make<ArrayBuffer>(shape, std::make_shared<SharedMemory>(std::vector<uint8_t>(static_cast<size_t>(length))));
}

enum class Operation : uint8_t { Load, Store, Exchange, CompareExchange, Add, Subtract, And, Or, Xor, Wait, Notify };

struct AtomicElement {
  TypedArray* array;
  size_t offset;  // In its buffer.

  void keep_in(Heap& heap) const { heap.keep(array); }
  uint8_t* bytes() const { return array->buffer->bytes().data() + offset; }
  bool is_gone() const { return offset + element_size(array->type) > array->buffer->bytes().size(); }
  uint64_t bits() const {
    uint64_t bits = 0;
    std::memcpy(&bits, bytes(), element_size(array->type));
    return bits;
  }
};

// https://tc39.es/ecma262/#sec-validateatomicaccessonintegertypedarray
Result<AtomicElement> find_element(Vm& vm, Arguments args, Operation operation) {
  using enum ElementType;
  auto* array = args[0].try_as<TypedArray>();
  const bool is_for_waiting = operation >= Operation::Wait;
  const ElementType type = array != nullptr ? array->type : Float64;
  const auto throw_not = [&](const char* what) {
    const std::string tag = !args[0].is_object() ? "" : constructor_name_of(args[0].as_object());
    return tag.empty() ? vm.throw_type_error("{} is not {} typed array.", args[0], what)
                       : vm.throw_type_error("[object {}] is not {} typed array.", tag, what);
  };
  if (is_for_waiting && type != Int32 && type != BigInt64) return throw_not("an int32 or BigInt64");
  if (type == Uint8Clamped || type == Float16 || type == Float32 || type == Float64) return throw_not("an integer");
  if (operation == Operation::Wait && array->buffer->shared == nullptr) return throw_not("a shared");
  constexpr const char* kInvalidIndex = "Invalid atomic access index";
  const uint64_t index = TRY(to_index(vm, args[1], kInvalidIndex));
  if (index >= array->length()) return vm.throw_range_error(kInvalidIndex);
  return AtomicElement{array, array->byte_offset + (static_cast<size_t>(index) * element_size(type))};
}

Result<Value> to_operand(Vm& vm, ElementType type, Value value) {
  return holds_bigints(type) ? TRY(to_element(vm, type, value))
                             : Value::number(TRY(to_integer_or_infinity(vm, value)) + 0.0);
}

uint64_t bits_of(ElementType type, Value operand) {
  uint64_t bits = 0;
  store_element(type, reinterpret_cast<uint8_t*>(&bits), operand);
  return bits;
}

// What the other agents did up to now must have been done.
Result<void> synchronize(Vm& vm) {
  // Enough that a thread which polls for a few seconds does not reach the work limit first.
  constexpr Time kDuration = 200;
  if (!vm.neighbours) return {};
  vm.meter.advance(kDuration);
  return Agent::of(vm).let_other_agents_run();
}

Result<Value> read_modify_write(Vm& vm, Arguments args) {
  const auto operation = static_cast<Operation>(args.variant());
  const AtomicElement element = TRY(find_element(vm, args, operation));
  const ElementType type = element.array->type;
  const bool compares = operation == Operation::CompareExchange;
  const Value expected = compares ? TRY(to_operand(vm, type, args[2])) : Value::undefined();
  const Value operand = operation == Operation::Load ? expected : TRY(to_operand(vm, type, args[compares ? 3 : 2]));
  TRY(synchronize(vm));
  if (element.is_gone()) return throw_detached(vm, method_name(args));

  const Value old = load_element(vm, type, element.bytes());
  if (operation == Operation::Load || (compares && element.bits() != bits_of(type, expected))) return old;
  uint64_t bits = bits_of(type, operand);
  if (operation <= Operation::CompareExchange)
    Agent::of(vm).holds_lock = operation != Operation::Store && element.bits() == 0 && bits != 0;
  switch (operation) {
    case Operation::Add: bits += element.bits(); break;
    case Operation::Subtract: bits = element.bits() - bits; break;
    case Operation::And: bits &= element.bits(); break;
    case Operation::Or: bits |= element.bits(); break;
    case Operation::Xor: bits ^= element.bits(); break;
    default: break;
  }
  std::memcpy(element.bytes(), &bits, element_size(type));
  return operation == Operation::Store ? operand : old;
}

Result<Value> wait(Vm& vm, Arguments args) {
  constexpr double kLongestTimeout = 1e12;
  const AtomicElement element = TRY(find_element(vm, args, Operation::Wait));
  const uint64_t expected = bits_of(element.array->type, TRY(to_operand(vm, element.array->type, args[2])));
  const double timeout = TRY(to_number(vm, args[3]));
  Agent& agent = Agent::of(vm);
  agent.holds_lock = false;
  TRY(synchronize(vm));
  if (element.bits() != expected) return vm.string("not-equal");

  if (vm.is_recording)
    vm.recorder.event("`Atomics.wait` blocks this thread. Its event loop stands still until it wakes.");
  const Time deadline =
      timeout < kLongestTimeout ? vm.now() + static_cast<Time>(std::max(timeout, 0.0) * kMillisecond) : kEndOfTime;
  // With memory that no other thread has, it is only a way to sleep.
  const bool is_alone = element.array->buffer->shared.use_count() == 1 && deadline != kEndOfTime;
  if (vm.is_recording) vm.trace.blocking_steps.push_back(vm.recorder.last_step());
  if (is_alone) vm.meter.advance_to(deadline);
  std::vector<SharedMemory::Waiter>& waiters = element.array->buffer->shared->waiters;
  waiters.push_back({element.offset, agent.id()});
  const Result<bool> was_woken = is_alone ? false : agent.cluster.block(agent, deadline);
  std::erase_if(waiters, [&](const SharedMemory::Waiter& waiter) { return waiter.agent == agent.id(); });
  const bool is_ok = TRY(was_woken);
  if (vm.is_recording) vm.recorder.event(is_ok ? "Another thread has woken this one." : "The wait times out.");
  TRY(vm.spend(500));
  return vm.string(is_ok ? "ok" : "timed-out");
}

Result<Value> notify(Vm& vm, Arguments args) {
  const AtomicElement element = TRY(find_element(vm, args, Operation::Notify));
  const double most = args[2].is_undefined() ? INFINITY : TRY(to_integer_or_infinity(vm, args[2]));
  if (element.array->buffer->shared == nullptr) return Value::integer(0);
  TRY(synchronize(vm));
  Agent& agent = Agent::of(vm);
  agent.holds_lock = false;
  int32_t count = 0;
  std::erase_if(element.array->buffer->shared->waiters, [&](const SharedMemory::Waiter& waiter) {
    const bool wakes = waiter.offset == element.offset && count < most && agent.cluster.wake(waiter.agent, vm.now());
    count += wakes ? 1 : 0;
    return wakes;
  });
  return Value::integer(count);
}

Result<Value> is_lock_free(Vm& vm, Arguments args) {
  const double size = TRY(to_number(vm, args[0]));
  return Value::boolean(size == 1 || size == 2 || size == 4 || size == 8);
}

constexpr Member kFunctions[] = {
    method("load", read_modify_write, 2).with(Operation::Load),
    method("store", read_modify_write, 3).with(Operation::Store),
    method("add", read_modify_write, 3).with(Operation::Add),
    method("sub", read_modify_write, 3).with(Operation::Subtract),
    method("and", read_modify_write, 3).with(Operation::And),
    method("or", read_modify_write, 3).with(Operation::Or),
    method("xor", read_modify_write, 3).with(Operation::Xor),
    method("exchange", read_modify_write, 3).with(Operation::Exchange),
    method("compareExchange", read_modify_write, 4).with(Operation::CompareExchange),
    method("isLockFree", is_lock_free, 1),
    method("wait", wait, 4),
    method("notify", notify, 3),
    to_string_tag("Atomics"),
    unsupported("(waitAsync (pause"),
};

constexpr Member kStatics[] = {accessor("@@species", return_this)};
constexpr Member kPrototype[] = {to_string_tag("SharedArrayBuffer"), unsupported("~growable (grow")};

Object* make_prototype(Vm& vm, Shape* shape) {
  auto* prototype = vm.make<Object>(shape);
  install(vm, prototype, kBufferMembers, "SharedArrayBuffer");
  return prototype;
}

}  // namespace

constinit const Builtin kAtomics{.name = "Atomics", .statics = kFunctions};
constinit const Builtin kSharedArrayBuffer{.name = "SharedArrayBuffer",
                                           .constructor = construct_shared_buffer,
                                           .length = 1,
                                           .statics = kStatics,
                                           .prototype = kPrototype,
                                           .make_prototype = make_prototype};

ArrayBuffer* adopt_shared_memory(Vm& vm, std::shared_ptr<SharedMemory> memory) {
  return vm.make<ArrayBuffer>(vm.shape_of(kSharedArrayBuffer), std::move(memory));
}

}  // namespace loopscope
