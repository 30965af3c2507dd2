// https://nodejs.org/api/stream.html. A stream is an ordinary emitter, with this state under a private name.
#pragma once

#include <optional>
#include <string>

#include "hosts/node/buffer.h"
#include "hosts/node/node_agent.h"

namespace loopscope {

extern const Builtin kReadableStream;
extern const Builtin kWritableStream;
extern const Builtin kTransform;
extern const Builtin kPassThrough;

class Reader;
class Writer;

// The native that calls a method of the cell that it captures, with its first argument or else its other capture.
template <class T, Result<void> (T::*kMethod)(Value)>
Result<Value> call_captured(Vm& vm, Arguments args) {
  TRY((args.captured(0).as<T>()->*kMethod)(args.size() > 0 ? args[0] : args.captured(1)));
  return Value::undefined();
}

// A cell whose methods can be made into callbacks and ticks.
template <class Self>
class Stepper : public Extends<Self, Cell> {  // NOLINT(bugprone-crtp-constructor-accessibility)
 public:
  explicit Stepper(Vm& vm) : vm(vm) {}

  template <Result<void> (Self::*kMethod)(Value)>
  Value callback(const char* name) {
    return NativeFunction::make(vm, name, 0, call_captured<Self, kMethod>, Value::internal(this));
  }
  template <Result<void> (Self::*kMethod)(Value)>
  void on_next_tick(const char* purpose, Value argument = Value::undefined()) {
    queue_tick_step(vm, purpose, call_captured<Self, kMethod>, Value::internal(this), argument);
  }

 protected:
  Vm& vm;  // TRY needs this name.
};

// What both directions share: being set up, failing and being destroyed.
class Stream final : public Stepper<Stream> {
 public:
  enum Sides : uint8_t { kReads = 1, kWrites = 2 };

  // For a constructor. It gives the object.
  static Result<Value> construct(Vm& vm, Arguments args, const Builtin& builtin, uint8_t sides);
  static Result<Stream*> attach(Vm& vm, Object* object, Value options, uint8_t sides);
  // Null if the value is no stream.
  static Stream* of(Vm& vm, Value value);
  static Result<Stream*> of_this(Vm& vm, Arguments args);

  Stream(Vm& vm, Object* object) : Stepper(vm), object(object) {}

  Result<void> emit(std::string_view type, std::initializer_list<Value> arguments = {});
  bool has_listener(std::string_view type) const;
  // Through the object's `destroy`, which a program may have replaced.
  Result<void> fail(Value reason);
  Result<void> fail(const char* code, std::string_view message);
  Result<void> destroy(Value reason);
  // Once each side that it has is done.
  Result<void> destroy_if_done();
  bool is_broken() const { return is_destroyed || !error.is_null(); }

  void trace(Marker& marker) override;

  Object* const object;
  Reader* reader = nullptr;
  Writer* writer = nullptr;
  Cell* source = nullptr;  // For one of Node's own subclasses.
  Value error = Value::null();
  bool is_constructed = true;
  bool is_destroyed = false;
  bool is_closed = false;
  bool has_emitted_close = false;

 private:
  Result<void> begin_construction(Value);
  Result<void> note_construction(Value failure);
  Result<void> end_construction(Value failure);
  Result<void> release(Value reason);
  Result<void> after_release(Value failure);
  Result<void> emit_close(Value failure);
};

// Calls `callback(error)` once, when the wanted sides of a stream are done or it has failed.
Result<void> watch_end(Vm& vm, Stream* stream, uint8_t sides, Value callback);

// The size that the two buffers of a stream aim to stay under.
struct BufferLimit {
  bool counts_objects = false;
  double high_water_mark = 0;

  // `side` is "readable" or "writable".
  static Result<BufferLimit> read(Vm& vm, Value options, std::string_view side);
  double size_of(Value chunk) const;
};

Thrown throw_null_chunk(Vm& vm);
// A string becomes a Buffer, and so does any other view. Anything else throws.
Result<Value> to_byte_chunk(Vm& vm, Value chunk, Value encoding);

Result<Value> stream_destroy(Vm& vm, Arguments args);
// The default `_destroy`.
Result<Value> stream_release_nothing(Vm& vm, Arguments args);
// A default `_read`, `_write` or `_transform`.
Result<Value> stream_not_implemented(Vm& vm, Arguments args);

enum class StreamField : uint8_t {
  Destroyed,
  Closed,
  Errored,
  Readable,
  ReadableEnded,
  ReadableFlowing,
  ReadableLength,
  ReadableHighWaterMark,
  Writable,
  WritableEnded,
  WritableFinished,
  WritableLength,
  WritableHighWaterMark,
  WritableNeedDrain,
};
// The variant is a StreamField.
Result<Value> get_stream_field(Vm& vm, Arguments args);

}  // namespace loopscope
