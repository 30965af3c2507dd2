#include "hosts/node/streams/stream.h"

#include "hosts/common/named_access.h"
#include "hosts/common/node_error.h"
#include "hosts/common/printed_parts.h"
#include "hosts/common/printed_text.h"
#include "hosts/node/event_emitter.h"
#include "hosts/node/streams/reader.h"
#include "hosts/node/streams/writer.h"

namespace loopscope {
namespace {

PropertyKey state_key(Vm& vm) { return private_symbol(vm, "#stream", Symbol::Role::PrivateName); }

// Options that change when a stream ends, in ways that are not modelled.
Result<void> refuse_rare_options(Vm& vm, Object* object, Value options) {
  for (const char* name : {"autoDestroy", "emitClose", "autoClose", "allowHalfOpen", "readable", "writable"}) {
    if (TRY(get_option(vm, options, name)).is_false()) return vm.refuse(format_text("The stream option {}", name));
  }
  for (const char* name : {"signal", "writev", "defaultEncoding", "fd", "captureRejections"}) {
    if (to_boolean(TRY(get_option(vm, options, name)))) return vm.refuse(format_text("The stream option {}", name));
  }
  if (is_callable(object->peek(vm, vm.key("_writev")))) return vm.refuse("A stream's _writev");
  return {};
}

}  // namespace

Result<Value> Stream::construct(Vm& vm, Arguments args, const Builtin& builtin, uint8_t sides) {
  Value object = TRY(construct_or_adopt(vm, args, builtin));
  if (!object.is_object() || !inherits_from(vm, object.as_object(), builtin))
    object = vm.make<Object>(vm.shape_of(builtin));
  TRY(attach(vm, object.as_object(), args[0], sides));
  return object;
}

Result<Stream*> Stream::attach(Vm& vm, Object* object, Value options, uint8_t sides) {
  TRY(refuse_rare_options(vm, object, options));
  TRY(initialize_emitter(vm, object));
  auto* stream = vm.make<Stream>(vm, object);
  object->define(vm, state_key(vm), Value::internal(stream), kWritable);
  static constexpr Member kReaderState[] = {unsupported("{_readableState*")};
  static constexpr Member kWriterState[] = {unsupported("{_writableState*")};
  if ((sides & kReads) != 0) {
    install(vm, object, kReaderState, "stream");
    stream->reader = vm.make<Reader>(vm, stream, TRY(BufferLimit::read(vm, options, "readable")));
    const Value encoding = TRY(get_option(vm, options, "encoding"));
    if (to_boolean(encoding)) TRY(stream->reader->set_encoding(TRY(to_encoding(vm, encoding))));
  }
  if ((sides & kWrites) != 0) {
    install(vm, object, kWriterState, "stream");
    stream->writer = vm.make<Writer>(vm, stream, TRY(BufferLimit::read(vm, options, "writable")));
    stream->writer->decodes_strings = !TRY(get_option(vm, options, "decodeStrings")).is_false();
  }
  if (sides == (kReads | kWrites)) define_named(vm, object, {{"allowHalfOpen", Value::boolean(true)}});
  for (const std::string& hook : split_text("read write final destroy construct transform flush", ' ')) {
    const Value function = TRY(get_option(vm, options, hook));
    if (is_callable(function)) TRY(set_named(vm, object, "_" + hook, function));
  }
  if (is_callable(TRY(get_named(vm, object, "_construct")))) {
    stream->is_constructed = false;
    stream->on_next_tick<&Stream::begin_construction>("set the stream up");
  }
  return stream;
}

Stream* Stream::of(Vm& vm, Value value) {
  return value.is_object() ? vm.heap.keep(value.as_object()->peek(vm, state_key(vm)).try_as<Stream>()) : nullptr;
}

Result<Stream*> Stream::of_this(Vm& vm, Arguments args) {
  Stream* stream = of(vm, args.this_value());
  return stream != nullptr ? Result<Stream*>(stream) : throw_incompatible_receiver(vm, args);
}

void Stream::trace(Marker& marker) {
  marker.mark(object);
  marker.mark(reader);
  marker.mark(writer);
  marker.mark(source);
  marker.mark(error);
}

Result<void> Stream::emit(std::string_view type, std::initializer_list<Value> arguments) {
  TRY(loopscope::emit(vm, object, type, arguments));
  return {};
}

bool Stream::has_listener(std::string_view type) const { return count_listeners(vm, object, type) > 0; }

Result<void> Stream::begin_construction(Value /*unused*/) {
  if (!invoke_named(vm, object, "_construct", {callback<&Stream::note_construction>("callback")}).threw()) return {};
  return note_construction(TRY(vm.catch_exception()));
}

Result<void> Stream::note_construction(Value failure) {
  on_next_tick<&Stream::end_construction>("start the stream", failure);
  return {};
}

Result<void> Stream::end_construction(Value failure) {
  is_constructed = true;
  if (is_destroyed) return release(to_boolean(failure) ? failure : error);
  if (to_boolean(failure)) return fail(failure);
  if (reader != nullptr) reader->note_constructed();
  return writer != nullptr ? writer->note_constructed() : Result<void>();
}

Result<void> Stream::fail(Value reason) {
  if (!is_destroyed) TRY(invoke_named(vm, object, "destroy", {reason}));
  return {};
}

Result<void> Stream::fail(const char* code, std::string_view message) {
  return fail(make_node_error(vm, kError, code, message));
}

Result<void> Stream::destroy_if_done() {
  const bool is_done = (reader == nullptr || reader->has_emitted_end) && (writer == nullptr || writer->has_finished);
  return is_done ? fail(Value::undefined()) : Result<void>();
}

Result<void> Stream::destroy(Value reason) {
  if (is_destroyed) return {};
  if (writer != nullptr && !writer->has_finished) writer->on_next_tick<&Writer::abandon>("drop what was not written");
  if (!to_boolean(reason)) reason = Value::null();
  if (error.is_null()) error = reason;
  is_destroyed = true;
  return is_constructed ? release(reason) : Result<void>();
}

Result<void> Stream::release(Value reason) {
  if (!invoke_named(vm, object, "_destroy", {reason, callback<&Stream::after_release>("callback")}).threw()) return {};
  return after_release(TRY(vm.catch_exception()));
}

Result<void> Stream::after_release(Value failure) {
  if (std::exchange(is_closed, true)) return {};
  if (error.is_null() && to_boolean(failure)) error = failure;
  on_next_tick<&Stream::emit_close>(to_boolean(failure) ? "emit error and close" : "emit close", failure);
  return {};
}

Result<void> Stream::emit_close(Value failure) {
  if (to_boolean(failure)) TRY(emit("error", {failure}));
  has_emitted_close = true;
  return emit("close");
}

Result<BufferLimit> BufferLimit::read(Vm& vm, Value options, std::string_view side) {
  constexpr double kObjects = 16;
  constexpr double kBytes = 64 << 10;
  const bool counts_objects = to_boolean(TRY(get_option(vm, options, "objectMode"))) ||
                              to_boolean(TRY(get_option(vm, options, format_text("{}ObjectMode", side))));
  Value mark = TRY(get_option(vm, options, "highWaterMark"));
  if (mark.is_nullish()) mark = TRY(get_option(vm, options, format_text("{}HighWaterMark", side)));
  if (mark.is_nullish()) return BufferLimit{counts_objects, counts_objects ? kObjects : kBytes};
  if (!mark.is_int32() || mark.as_int32() < 0)
    return throw_invalid_value(vm, "options.highWaterMark", "is invalid", mark);
  return BufferLimit{counts_objects, mark.as_number()};
}

double BufferLimit::size_of(Value chunk) const {
  if (counts_objects) return 1;
  return chunk.is_string() ? chunk.as_string()->length() : static_cast<double>(chunk.as<TypedArray>()->length());
}

Thrown throw_null_chunk(Vm& vm) {
  return throw_node_error(vm, kTypeError, "ERR_STREAM_NULL_VALUES", "May not write null values to stream");
}

Result<Value> to_byte_chunk(Vm& vm, Value chunk, Value encoding) {
  if (chunk.try_as<TypedArray>() != nullptr && inherits_from(vm, chunk.as_object(), kBuffer)) return chunk;
  return make_buffer(vm, TRY(to_bytes(vm, chunk, encoding, "chunk")));
}

Result<Value> stream_destroy(Vm& vm, Arguments args) {
  TRY(TRY(Stream::of_this(vm, args))->destroy(args[0]));
  return args.this_value();
}

Result<Value> stream_release_nothing(Vm& vm, Arguments args) {
  return call(vm, args[1], Value::undefined(), {args[0]});
}

Result<Value> stream_not_implemented(Vm& vm, Arguments args) {
  return throw_node_error(
      vm, kError, "ERR_METHOD_NOT_IMPLEMENTED",
      format_text("The {}() method is not implemented", static_cast<NativeFunction*>(args.callee())->name));
}

Result<Value> get_stream_field(Vm& vm, Arguments args) {
  using enum StreamField;
  const Stream* stream = Stream::of(vm, args.this_value());
  const auto field = static_cast<StreamField>(args.variant());
  if (stream == nullptr) return Value::undefined();
  const Reader* reader = stream->reader;
  const Writer* writer = stream->writer;
  if (field >= Writable ? writer == nullptr : field >= Readable && reader == nullptr) return Value::undefined();
  switch (field) {
    case Destroyed: return Value::boolean(stream->is_destroyed);
    case Closed: return Value::boolean(stream->is_closed);
    case Errored: return stream->error;
    case Readable: return Value::boolean(!stream->is_destroyed && !reader->has_emitted_end);
    case ReadableEnded: return Value::boolean(reader->has_emitted_end);
    case ReadableFlowing: return reader->is_flowing ? Value::boolean(*reader->is_flowing) : Value::null();
    case ReadableLength: return Value::number(reader->length);
    case ReadableHighWaterMark: return Value::number(reader->limit.high_water_mark);
    case Writable: return Value::boolean(!stream->is_broken() && !writer->is_ending);
    case WritableEnded: return Value::boolean(writer->is_ending);
    case WritableFinished: return Value::boolean(writer->has_finished);
    case WritableLength: return Value::number(writer->length);
    case WritableHighWaterMark: return Value::number(writer->limit.high_water_mark);
    default: return Value::boolean(writer->needs_drain && !stream->is_destroyed && !writer->is_ending);
  }
}

}  // namespace loopscope
