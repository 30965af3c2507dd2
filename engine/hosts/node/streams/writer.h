// The writable side of a stream. It hands `_write` one chunk at a time, and keeps the rest waiting.
#pragma once

#include "hosts/node/streams/stream.h"

namespace loopscope {

class Writer final : public Stepper<Writer> {
 public:
  Writer(Vm& vm, Stream* stream, BufferLimit limit)
      : Stepper(vm), stream(stream), limit(limit), waiting_(Array::make(vm)), end_callbacks_(vm.make<ValueList>()) {}

  // It says whether more is welcome.
  Result<bool> write(Value chunk, Value encoding, Value done);
  Result<void> end(Value done);
  Result<void> note_constructed();
  // Tells the callbacks of all that will now never be written.
  Result<void> abandon(Value = Value::undefined());

  void trace(Marker& marker) override;

  Stream* const stream;
  const BufferLimit limit;
  double length = 0;
  bool decodes_strings = true;
  bool joins_chunks = false;  // All that waits goes in one write, as for a file.
  bool needs_drain = false;
  bool is_ending = false;
  bool has_finished = false;

 private:
  Result<void> start_write(Value chunk, Value encoding, Array* callbacks);
  Result<void> write_waiting();
  Result<void> on_written(Value failure);
  Result<void> after_write(Value callbacks);
  Result<void> after_failed_write(Value callbacks);
  Result<void> call_all(std::span<const Value> callbacks, Value failure);
  bool can_finish() const;
  Result<void> try_to_finish(bool on_a_tick);
  Result<void> on_final(Value failure);
  Result<void> finish(Value);

  Array* waiting_;  // Chunk, encoding, callback, chunk…
  ValueList* end_callbacks_;
  Array* current_callbacks_ = nullptr;  // Null unless a write is under way.
  double current_size_ = 0;
  uint32_t unfinished_steps_ = 0;
  bool is_inside_write_ = false;
  bool is_writing_waiting_ = false;
  bool is_after_write_planned_ = false;
  bool has_called_final_ = false;
};

}  // namespace loopscope
