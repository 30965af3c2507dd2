#include "hosts/node/streams/reader.h"

#include <bit>

#include "hosts/common/named_access.h"

namespace loopscope {
namespace {

bool is_type(Value type, std::string_view name) { return type.is_string() && type.as_string()->equals(name); }

}  // namespace

void Reader::trace(Marker& marker) {
  marker.mark(stream);
  marker.mark(pipes);
  marker.mark(chunks_);
}

// A character that a chunk cuts in two waits for the next one.
Result<Value> Reader::decode(Value chunk, bool is_last) {
  if (const auto* bytes = chunk.try_as<TypedArray>()) undecoded_ += bytes_of(bytes);
  const std::string bytes = std::move(undecoded_);
  const size_t size = is_last ? bytes.size() : whole_characters_size(bytes, *encoding_);
  undecoded_ = bytes.substr(size);
  return decode_bytes(vm, std::string_view(bytes).substr(0, size), *encoding_);
}

void Reader::store(Value chunk) {
  chunks_->push(vm.heap, chunk);
  length += limit.size_of(chunk);
}

Result<void> Reader::set_encoding(Encoding new_encoding) {
  const bool had_encoding = std::exchange(encoding_, new_encoding).has_value();
  if (length == 0) return {};
  if (had_encoding || limit.counts_objects) return vm.refuse("Changing the encoding of a stream that holds text");
  encoding_.reset();
  const Value held = TRY(take(length));
  encoding_ = new_encoding;
  if (const Value text = TRY(decode(held, false)); limit.size_of(text) > 0) store(text);
  return {};
}

Result<bool> Reader::push(Value chunk, Value chunk_encoding) {
  if (chunk.is_null()) {
    is_waiting_for_source_ = false;
    TRY(end_input());
    return false;
  }
  if (!limit.counts_objects) {
    const Result<Value> bytes = to_byte_chunk(vm, chunk.is_undefined() ? vm.string("") : chunk, chunk_encoding);
    if (bytes.threw()) {
      TRY(stream->fail(TRY(vm.catch_exception())));
      return false;
    }
    chunk = TRY(bytes);
  }
  if (limit.size_of(chunk) > 0) {
    if (has_ended) TRY(stream->fail("ERR_STREAM_PUSH_AFTER_EOF", "stream.push() after EOF"));
    if (stream->is_broken()) return false;
  }
  is_waiting_for_source_ = false;
  if (encoding_ && chunk.try_as<TypedArray>() != nullptr) chunk = TRY(decode(chunk, false));

  if (limit.size_of(chunk) > 0) {
    if (is_flowing == true && length == 0 && !is_inside_read && stream->has_listener("data")) {
      TRY(stream->emit("data", {chunk}));
    } else {
      store(chunk);
      if (owes_readable_) announce_readable();
    }
  }
  plan_read_ahead();
  return !has_ended && (length < limit.high_water_mark || length == 0);
}

Result<void> Reader::end_input() {
  if (has_ended) return {};
  if (!undecoded_.empty()) store(TRY(decode(Value::undefined(), true)));
  has_ended = true;
  if (is_inside_read) {
    announce_readable();
    return {};
  }
  owes_readable_ = false;
  is_readable_announced_ = true;
  return emit_readable({});
}

// A flowing stream gives its chunks as they came.
double Reader::available(std::optional<double> size) const {
  if (length == 0 || (size && *size <= 0)) return 0;
  if (limit.counts_objects) return 1;
  if (!size) return is_flowing == true ? limit.size_of(chunks_->elements()[0]) : length;
  return *size <= length || has_ended ? std::min(*size, length) : 0;
}

Result<void> Reader::ask_source() {
  is_waiting_for_source_ = is_inside_read = true;
  owes_readable_ |= length == 0;
  if (invoke_named(vm, stream->object, "_read", {Value::number(limit.high_water_mark)}).threw()) {
    TRY(stream->fail(TRY(vm.catch_exception())));
  }
  is_inside_read = false;
  return {};
}

Result<Value> Reader::take(double size) {
  length -= size;
  std::string bytes;
  std::u16string text;
  for (double left = size; left > 0 && chunks_->length() > 0;) {
    const Value chunk = vm.heap.keep(chunks_->elements()[0]);
    const double chunk_size = limit.size_of(chunk);
    const auto used = static_cast<uint32_t>(std::min(left, chunk_size));
    if (used == chunk_size) {
      chunks_->remove_first();
      if (used == size) return chunk;
    } else {
      const auto* array = chunk.try_as<TypedArray>();
      chunks_->elements()[0] =
          array != nullptr ? make_buffer_view(vm, array->buffer, array->byte_offset + used, array->length() - used)
                           : chunk.as_string()->substring(vm, used, chunk.as_string()->length());
    }
    if (chunk.is_string()) {
      text += chunk.as_string()->to_utf16(used);
    } else {
      bytes += bytes_of(chunk.as<TypedArray>()).substr(0, used);
    }
    left -= std::max(used, 1U);
  }
  return encoding_ ? Result<Value>(vm.string(text)) : make_buffer(vm, bytes);
}

// Reading nothing is how the stream asks its source for more.
Result<Value> Reader::read(std::optional<double> size) {
  TRY(vm.spend(300));
  double& mark = limit.high_water_mark;
  if (size > mark) mark = std::bit_ceil(static_cast<uint32_t>(std::min(*size, 0x1p30)));
  if (size != 0.0) is_readable_announced_ = false;
  const bool is_spent = has_ended && length == 0;
  if (size == 0.0 && owes_readable_ && !is_spent && (has_ended || length >= std::max(mark, 1.0))) {
    announce_readable();
    return Value::null();
  }
  double count = available(size);
  if (has_ended && count == 0) {
    if (is_spent) announce_end();
    return Value::null();
  }

  const bool wants_more = owes_readable_ || length == 0 || length - count < mark;
  if (wants_more && !is_waiting_for_source_ && !has_ended && !stream->is_broken() && stream->is_constructed) {
    TRY(ask_source());
    count = is_waiting_for_source_ ? std::min(count, length) : available(size);
  }
  const Value chunk = count > 0 ? TRY(take(count)) : Value::null();
  owes_readable_ |= (count == 0 && length <= mark) || (length == 0 && !has_ended);
  if (length == 0 && has_ended && size != count) announce_end();
  if (count > 0 && !stream->has_emitted_close) TRY(stream->emit("data", {chunk}));
  return chunk;
}

Result<void> Reader::flow() {
  while (is_flowing == true) {
    const RootScope scope(vm.heap);
    if (TRY(read({})).is_null()) break;
  }
  return {};
}

void Reader::announce_readable() {
  owes_readable_ = false;
  if (!std::exchange(is_readable_announced_, true)) on_next_tick<&Reader::emit_readable>("emit readable");
}

Result<void> Reader::emit_readable(Value /*unused*/) {
  if (!stream->is_broken() && (length > 0 || has_ended)) {
    TRY(stream->emit("readable"));
    is_readable_announced_ = false;
  }
  owes_readable_ |= is_flowing != true && !has_ended && length <= limit.high_water_mark;
  return flow();
}

void Reader::note_constructed() {
  if (owes_readable_) plan_read_ahead();
}

void Reader::plan_read_ahead() {
  if (is_waiting_for_source_ || !stream->is_constructed || std::exchange(is_read_ahead_planned_, true)) return;
  on_next_tick<&Reader::read_ahead>("read ahead");
}

Result<void> Reader::read_ahead(Value /*unused*/) {
  for (double before = -1; length != before && !has_ended && !is_waiting_for_source_;) {
    if (length >= limit.high_water_mark && (length > 0 || is_flowing != true)) break;
    const RootScope scope(vm.heap);
    before = length;
    TRY(read(0));
  }
  is_read_ahead_planned_ = false;
  return {};
}

void Reader::announce_end() {
  if (!has_emitted_end) on_next_tick<&Reader::emit_end>("emit end");
}

Result<void> Reader::emit_end(Value /*unused*/) {
  if (has_emitted_end || !stream->error.is_null() || stream->has_emitted_close) return {};
  has_emitted_end = true;
  TRY(stream->emit("end"));
  return stream->destroy_if_done();
}

// A `readable` listener means that the program reads by hand, so the stream does not flow.
void Reader::resume() {
  if (stream->is_destroyed) return;
  is_paused_by_hand = false;
  if (is_flowing == true) return;
  is_flowing = !has_readable_listener_;
  if (!std::exchange(is_flow_planned_, true)) on_next_tick<&Reader::start_flowing>("let the stream flow");
}

Result<void> Reader::start_flowing(Value /*unused*/) {
  TRY(start_reading({}));
  is_flow_planned_ = false;
  TRY(stream->emit("resume"));
  TRY(flow());
  return is_flowing == true ? start_reading({}) : Result<void>();
}

Result<void> Reader::start_reading(Value /*unused*/) {
  if (!is_waiting_for_source_) TRY(read(0));
  return {};
}

Result<void> Reader::pause() {
  if (stream->is_destroyed) return {};
  if (std::exchange(is_flowing, false) != false) TRY(stream->emit("pause"));
  is_paused_by_hand = true;
  return {};
}

void Reader::note_listener_added(Value type) {
  if (is_type(type, "data") && is_flowing != false) resume();
  if (!is_type(type, "readable") || has_emitted_end || has_readable_listener_) return;
  has_readable_listener_ = owes_readable_ = true;
  is_flowing = is_readable_announced_ = false;
  if (length > 0) {
    announce_readable();
  } else if (!is_waiting_for_source_) {
    on_next_tick<&Reader::start_reading>("start reading");
  }
}

void Reader::note_listener_removed(Value type) {
  if (type.is_undefined() || is_type(type, "readable")) on_next_tick<&Reader::review_listeners>("review the listeners");
}

Result<void> Reader::review_listeners(Value /*unused*/) {
  has_readable_listener_ = stream->has_listener("readable");
  if (is_flow_planned_ && !is_paused_by_hand) {
    is_flowing = true;
  } else if (stream->has_listener("data")) {
    resume();
  } else if (!has_readable_listener_) {
    is_flowing.reset();
  }
  return {};
}

}  // namespace loopscope
