// https://html.spec.whatwg.org/#safe-passing-of-structured-data
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "runtime/vm.h"

namespace loopscope {

struct PortEnd;
struct SharedMemory;

// A value outside any heap, so that it can go to another agent.
struct Serialized {
  // In `bytes`, each value starts with one of these.
  enum class Tag : uint8_t {
    Immediate,
    String,
    BigInt,
    Seen,
    Object,
    Array,
    Collection,
    Error,
    DomException,
    Date,
    RegExp,
    Boxed,
    Blob,
    Buffer,
    SharedBuffer,
    DataView,
    TypedArray,
    End,
  };

  std::string bytes;
  std::vector<BigInteger> bigints;
  std::vector<std::shared_ptr<PortEnd>> ports;
  std::vector<std::shared_ptr<SharedMemory>> memories;
};

struct Cloned {
  Value value;
  Array* ports = nullptr;  // The new ends of the ports that were transferred.

  void keep_in(Heap& heap) const {
    heap.keep(value);
    heap.keep(ports);
  }
};

// `transfer` is undefined, a list of buffers and ports, or an options object with such a list.
Result<Serialized> serialize(Vm& vm, Value value, Value transfer = Value::undefined());
// It runs no user code. Do it only once if ports were transferred.
Result<Cloned> deserialize(Vm& vm, const Serialized& serialized);

// Both at once.
Result<Cloned> clone_value(Vm& vm, Value value, Value transfer = Value::undefined());

Result<Value> structured_clone(Vm& vm, Arguments args);

}  // namespace loopscope
