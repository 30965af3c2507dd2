#include "hosts/node/streams/writer.h"

#include "hosts/common/named_access.h"
#include "hosts/common/node_error.h"
#include "hosts/node/array_queue.h"

namespace loopscope {
namespace {

Value destroyed_error(Vm& vm, const char* method) {
  return make_node_error(vm, kError, "ERR_STREAM_DESTROYED",
                         format_text("Cannot call {} after a stream was destroyed", method));
}

}  // namespace

void Writer::trace(Marker& marker) {
  marker.mark(stream);
  marker.mark(waiting_);
  marker.mark(end_callbacks_);
  marker.mark(current_callbacks_);
}

Result<bool> Writer::write(Value chunk, Value encoding, Value done) {
  if (chunk.is_null()) return throw_null_chunk(vm);
  if (!limit.counts_objects && (decodes_strings || !chunk.is_string())) {
    chunk = TRY(to_byte_chunk(vm, chunk, encoding));
    encoding = vm.string("buffer");
  } else if (!limit.counts_objects && !encoding.is_string()) {
    encoding = vm.string("utf8");
  }
  if (is_ending || stream->is_destroyed) {
    const Value error = is_ending ? make_node_error(vm, kError, "ERR_STREAM_WRITE_AFTER_END", "write after end")
                                  : destroyed_error(vm, "write");
    if (is_callable(done)) queue_tick_call(vm, done, {error});
    TRY(stream->fail(error));
    return false;
  }
  length += limit.size_of(chunk);
  if (current_callbacks_ != nullptr || !stream->is_constructed || stream->is_broken()) {
    for (const Value part : {chunk, encoding, done}) waiting_->push(vm.heap, part);
  } else {
    TRY(start_write(chunk, encoding, is_callable(done) ? Array::make(vm, {done}) : Array::make(vm)));
  }
  const bool has_room = length < limit.high_water_mark || length == 0;
  needs_drain |= !has_room;
  return has_room && !stream->is_broken();
}

Result<void> Writer::start_write(Value chunk, Value encoding, Array* callbacks) {
  current_callbacks_ = callbacks;
  current_size_ = limit.size_of(chunk);
  ++unfinished_steps_;
  is_inside_write_ = true;
  TRY(invoke_named(vm, stream->object, "_write", {chunk, encoding, callback<&Writer::on_written>("callback")}));
  is_inside_write_ = false;
  return {};
}

Result<void> Writer::write_waiting() {
  if (stream->is_destroyed || std::exchange(is_writing_waiting_, true)) return {};
  while (waiting_->length() > 0 && current_callbacks_ == nullptr && !stream->is_destroyed) {
    const RootScope scope(vm.heap);
    Array* callbacks = Array::make(vm);
    Value chunk;
    Value encoding;
    std::string joined;
    do {
      chunk = take_first(vm, waiting_);
      encoding = take_first(vm, waiting_);
      if (const Value done = take_first(vm, waiting_); is_callable(done)) callbacks->push(vm.heap, done);
      if (joins_chunks) joined += bytes_of(chunk.as<TypedArray>());
    } while (joins_chunks && waiting_->length() > 0);
    TRY(start_write(joins_chunks ? TRY(make_buffer(vm, joined)) : chunk, encoding, callbacks));
  }
  is_writing_waiting_ = false;
  return {};
}

// A write that is done at once still calls back only on a tick.
Result<void> Writer::on_written(Value failure) {
  Array* callbacks = vm.heap.keep(std::exchange(current_callbacks_, nullptr));
  if (callbacks == nullptr) return stream->fail("ERR_MULTIPLE_CALLBACK", "Callback called multiple times");
  const bool was_at_once = is_inside_write_;
  length -= current_size_;
  if (to_boolean(failure)) {
    if (stream->error.is_null()) stream->error = failure;
    if (!was_at_once) return after_failed_write(callbacks);
    on_next_tick<&Writer::after_failed_write>("report the failed write", callbacks);
    return {};
  }
  TRY(write_waiting());
  if (!was_at_once) return after_write(callbacks);
  const bool has_news = (needs_drain && length == 0) || limit.counts_objects;
  if (callbacks->length() > 0 || (has_news && !is_after_write_planned_)) {
    is_after_write_planned_ = true;
    on_next_tick<&Writer::after_write>("finish the write", callbacks);
    return {};
  }
  --unfinished_steps_;
  return try_to_finish(true);
}

Result<void> Writer::call_all(std::span<const Value> callbacks, Value failure) {
  for (const Value done : callbacks) TRY(call(vm, done, Value::undefined(), {failure}));
  return {};
}

Result<void> Writer::after_write(Value callbacks) {
  is_after_write_planned_ = false;
  if (length == 0 && !is_ending && !stream->is_destroyed && std::exchange(needs_drain, false))
    TRY(stream->emit("drain"));
  --unfinished_steps_;
  TRY(call_all(callbacks.as<Array>()->elements(), Value::null()));
  return stream->is_destroyed ? abandon() : try_to_finish(true);
}

Result<void> Writer::after_failed_write(Value callbacks) {
  --unfinished_steps_;
  TRY(call_all(callbacks.as<Array>()->elements(), stream->error));
  TRY(abandon());
  return stream->fail(stream->error);
}

Result<void> Writer::abandon(Value /*unused*/) {
  if (current_callbacks_ != nullptr) return {};
  const auto reason = [&](const char* method) {
    return stream->error.is_null() ? destroyed_error(vm, method) : stream->error;
  };
  while (waiting_->length() > 0) {
    length -= limit.size_of(take_first(vm, waiting_));
    take_first(vm, waiting_);
    if (const Value done = take_first(vm, waiting_); is_callable(done)) TRY(call_all({&done, 1}, reason("write")));
  }
  return call_all(vm.heap.keep(std::exchange(end_callbacks_, vm.make<ValueList>()))->items(), reason("end"));
}

Result<void> Writer::note_constructed() {
  TRY(write_waiting());
  return try_to_finish(false);
}

Result<void> Writer::end(Value done) {
  const bool starts_ending = !is_ending && stream->error.is_null();
  is_ending |= starts_ending;
  if (starts_ending) TRY(try_to_finish(true));
  if (!is_callable(done)) return {};
  if (has_finished) {
    queue_tick_call(
        vm, done,
        {make_node_error(vm, kError, "ERR_STREAM_ALREADY_FINISHED", "Cannot call end after a stream was finished")});
  } else if (stream->is_broken()) {
    queue_tick_call(vm, done, {stream->is_destroyed ? destroyed_error(vm, "end") : stream->error});
  } else {
    end_callbacks_->push(vm.heap, done);
  }
  return {};
}

bool Writer::can_finish() const {
  return is_ending && !has_finished && stream->is_constructed && !stream->is_broken() &&
         current_callbacks_ == nullptr && waiting_->length() == 0;
}

Result<void> Writer::try_to_finish(bool on_a_tick) {
  if (!can_finish()) return {};
  if (!std::exchange(has_called_final_, true)) {
    const Value final_hook = TRY(get_named(vm, stream->object, "_final"));
    if (!is_callable(final_hook)) {
      TRY(stream->emit("prefinish"));
    } else {
      ++unfinished_steps_;
      if (call(vm, final_hook, stream->object, {callback<&Writer::on_final>("callback")}).threw()) {
        TRY(on_final(TRY(vm.catch_exception())));
      }
    }
  }
  if (unfinished_steps_ > 0) return {};
  ++unfinished_steps_;
  if (!on_a_tick) return finish({});
  on_next_tick<&Writer::finish>("emit finish");
  return {};
}

Result<void> Writer::on_final(Value failure) {
  if (to_boolean(failure)) {
    TRY(call_all(vm.heap.keep(std::exchange(end_callbacks_, vm.make<ValueList>()))->items(), failure));
    return stream->fail(failure);
  }
  if (!can_finish()) return {};
  TRY(stream->emit("prefinish"));
  on_next_tick<&Writer::finish>("emit finish");
  return {};
}

Result<void> Writer::finish(Value /*unused*/) {
  if (!can_finish()) return {};
  has_finished = true;
  TRY(call_all(vm.heap.keep(std::exchange(end_callbacks_, vm.make<ValueList>()))->items(), Value::null()));
  TRY(stream->emit("finish"));
  return stream->destroy_if_done();
}

}  // namespace loopscope
