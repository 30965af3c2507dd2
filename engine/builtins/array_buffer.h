// ArrayBuffer, and what its views have in common.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "builtins/element_type.h"

namespace loopscope {

extern const Builtin kArrayBuffer;
extern const Builtin kDataView;
// What a SharedArrayBuffer has in common with it.
extern const Members kBufferMembers;

// The bytes of a SharedArrayBuffer, which several heaps refer to.
struct SharedMemory {
  struct Waiter {
    size_t offset = 0;
    AgentId agent = 0;
  };

  std::vector<uint8_t> bytes;
  std::vector<Waiter> waiters;  // In `Atomics.wait`, oldest first.
};

class ArrayBuffer final : public Extends<ArrayBuffer, Object> {
 public:
  // Filled with zeros. A null shape gives the realm's ArrayBuffer.prototype.
  static Result<ArrayBuffer*> make(Vm& vm, double byte_length, Shape* shape = nullptr);
  static Result<ArrayBuffer*> copy_of(Vm& vm, std::span<const uint8_t> bytes);
  explicit ArrayBuffer(Shape* shape) : Extends(shape) {}
  ArrayBuffer(Shape* shape, std::shared_ptr<SharedMemory> memory)
      : Extends(shape), shared(std::move(memory)), bytes_(shared->bytes.data()), size_(shared->bytes.size()) {}

  // Empty once it is detached. Any call may move them.
  std::span<uint8_t> bytes() const { return {bytes_, size_}; }
  bool is_detached() const { return is_detached_; }
  void detach();
  Result<void> resize(Vm& vm, double byte_length);
  bool needs_destructor() const { return shared != nullptr; }
  void trace(Marker& marker) override;

  std::optional<uint64_t> max_byte_length;  // Only if it is resizable.
  const std::shared_ptr<SharedMemory> shared;

 private:
  uint8_t* bytes_ = nullptr;
  size_t size_ = 0;
  size_t capacity_ = 0;
  bool is_detached_ = false;
};

// A typed array or a DataView.
class ArrayBufferView : public Extends<ArrayBufferView, Object> {
 public:
  // With no length, it follows that of the buffer.
  ArrayBufferView(Shape* shape, ArrayBuffer* buffer, size_t byte_offset, std::optional<size_t> fixed_byte_length)
      : Extends(shape), buffer(buffer), byte_offset(byte_offset), fixed_byte_length(fixed_byte_length) {}

  bool is_out_of_bounds() const {
    return buffer->is_detached() || byte_offset + fixed_byte_length.value_or(0) > buffer->bytes().size();
  }
  // Empty if it is out of bounds. Any call may move them.
  std::span<uint8_t> bytes() const {
    if (is_out_of_bounds()) return {};
    return {buffer->bytes().data() + byte_offset, fixed_byte_length.value_or(buffer->bytes().size() - byte_offset)};
  }
  void trace(Marker& marker) override;

  ArrayBuffer* const buffer;
  const size_t byte_offset;
  const std::optional<size_t> fixed_byte_length;
};

class DataView final : public Extends<DataView, ArrayBufferView> {
 public:
  using Extends::Extends;
};

// https://tc39.es/ecma262/#sec-toindex. The RangeError has this message, with the value in place of `{}`.
Result<uint64_t> to_index(Vm& vm, Value value, const char* message);
// Throws "Cannot perform {operation} on a detached ArrayBuffer".
Thrown throw_detached(Vm& vm, std::string_view operation);

}  // namespace loopscope
