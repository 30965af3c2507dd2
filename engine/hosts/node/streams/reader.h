// The readable side of a stream: a buffer that `_read` fills, and that flows out as `data` events or is read by hand.
#pragma once

#include "hosts/node/streams/stream.h"

namespace loopscope {

class Reader final : public Stepper<Reader> {
 public:
  Reader(Vm& vm, Stream* stream, BufferLimit limit)
      : Stepper(vm), stream(stream), limit(limit), pipes(vm.make<ValueList>()), chunks_(Array::make(vm)) {}

  // Null ends the stream. It says whether more is welcome.
  Result<bool> push(Value chunk, Value chunk_encoding = Value::undefined());
  // With no size, all that there is. Null if that is too little.
  Result<Value> read(std::optional<double> size);
  Result<void> set_encoding(Encoding new_encoding);
  void resume();
  Result<void> pause();
  void note_listener_added(Value type);
  void note_listener_removed(Value type);
  void note_constructed();

  void trace(Marker& marker) override;

  Stream* const stream;
  BufferLimit limit;
  ValueList* const pipes;
  double length = 0;
  std::optional<bool> is_flowing;
  bool is_paused_by_hand = false;
  bool has_ended = false;  // It has been given null.
  bool has_emitted_end = false;
  // While it is set, a chunk is kept for a later tick even if the stream flows.
  bool is_inside_read = true;

 private:
  Result<Value> decode(Value chunk, bool is_last);
  void store(Value chunk);
  Result<void> end_input();
  double available(std::optional<double> size) const;
  Result<void> ask_source();
  Result<Value> take(double size);
  Result<void> flow();

  void announce_readable();
  void plan_read_ahead();
  void announce_end();
  Result<void> emit_readable(Value);
  Result<void> read_ahead(Value);
  Result<void> start_flowing(Value);
  Result<void> start_reading(Value);
  Result<void> review_listeners(Value);
  Result<void> emit_end(Value);

  Array* chunks_;
  std::optional<Encoding> encoding_;
  std::string undecoded_;
  bool is_waiting_for_source_ = false;
  bool owes_readable_ = false;
  bool is_readable_announced_ = false;
  bool has_readable_listener_ = false;
  bool is_flow_planned_ = false;
  bool is_read_ahead_planned_ = false;
};

Result<Value> readable_pipe(Vm& vm, Arguments args);
Result<Value> readable_unpipe(Vm& vm, Arguments args);
Result<Value> readable_from(Vm& vm, Arguments args);
Result<Value> readable_iterate(Vm& vm, Arguments args);

}  // namespace loopscope
