// Readable, Writable, Duplex, Transform and PassThrough, and the module that holds them.
#include <cmath>

#include "hosts/common/named_access.h"
#include "hosts/common/node_error.h"
#include "hosts/node/builtin_modules.h"
#include "hosts/node/event_emitter.h"
#include "hosts/node/real_names.h"
#include "hosts/node/streams/pipeline.h"
#include "hosts/node/streams/reader.h"
#include "hosts/node/streams/writer.h"

namespace loopscope {
namespace {

Result<Reader*> this_reader(Vm& vm, Arguments args) {
  Reader* reader = TRY(Stream::of_this(vm, args))->reader;
  return reader != nullptr ? Result<Reader*>(reader) : throw_incompatible_receiver(vm, args);
}

Result<Writer*> this_writer(Vm& vm, Arguments args) {
  Writer* writer = TRY(Stream::of_this(vm, args))->writer;
  return writer != nullptr ? Result<Writer*>(writer) : throw_incompatible_receiver(vm, args);
}

Result<Value> readable_push(Vm& vm, Arguments args) {
  return Value::boolean(TRY(TRY(this_reader(vm, args))->push(args[0], args[1])));
}

Result<Value> readable_read(Vm& vm, Arguments args) {
  const double size = std::trunc(TRY(to_number(vm, args[0])));
  return TRY(this_reader(vm, args))->read(std::isnan(size) ? std::nullopt : std::optional(size));
}

Result<Value> readable_set_encoding(Vm& vm, Arguments args) {
  TRY(TRY(this_reader(vm, args))->set_encoding(TRY(to_encoding(vm, args[0]))));
  return args.this_value();
}

Result<Value> readable_resume(Vm& vm, Arguments args) {
  TRY(this_reader(vm, args))->resume();
  return args.this_value();
}

Result<Value> readable_pause(Vm& vm, Arguments args) {
  TRY(TRY(this_reader(vm, args))->pause());
  return args.this_value();
}

Result<Value> readable_is_paused(Vm& vm, Arguments args) {
  const Reader* reader = TRY(this_reader(vm, args));
  return Value::boolean(reader->is_paused_by_hand || reader->is_flowing == false);
}

Result<Value> readable_on(Vm& vm, Arguments args) {
  TRY(emitter_add_listener(vm, args));
  TRY(this_reader(vm, args))->note_listener_added(args[0]);
  return args.this_value();
}

// The variant says whether it removes them all.
Result<Value> readable_off(Vm& vm, Arguments args) {
  TRY(args.variant() != 0 ? emitter_remove_all_listeners(vm, args) : emitter_remove_listener(vm, args));
  TRY(this_reader(vm, args))->note_listener_removed(args[0]);
  return args.this_value();
}

Result<Value> writable_write(Vm& vm, Arguments args) {
  const bool skips_encoding = is_callable(args[1]);
  Writer* writer = TRY(this_writer(vm, args));
  return Value::boolean(
      TRY(writer->write(args[0], skips_encoding ? Value::null() : args[1], args[skips_encoding ? 1 : 2])));
}

Result<Value> writable_end(Vm& vm, Arguments args) {
  Writer* writer = TRY(this_writer(vm, args));
  uint32_t callback_index = 0;
  while (callback_index < 2 && !is_callable(args[callback_index])) ++callback_index;
  if (callback_index > 0 && !args[0].is_nullish()) {
    // The callback hears of a write that is refused.
    const bool is_late = writer->is_ending || writer->stream->is_destroyed;
    TRY(writer->write(args[0], callback_index > 1 ? args[1] : Value::null(),
                      is_late ? args[callback_index] : Value::undefined()));
    if (is_late) return args.this_value();
  }
  TRY(writer->end(args[callback_index]));
  return args.this_value();
}

// A transform holds back the callback of a write while its readable side is full. These capture the stream.

PropertyKey held_callback_key(Vm& vm) { return private_symbol(vm, "kCallback"); }

// It also captures `[callback, the readable length before]`.
Result<Value> on_transformed(Vm& vm, Arguments args) {
  const auto* stream = args.captured(0).as<Stream>();
  const Value done = args.captured(1).as<Array>()->elements()[0];
  const double length_before = args.captured(1).as<Array>()->elements()[1].as_number();
  if (to_boolean(args[0])) return call(vm, done, Value::undefined(), {args[0]});
  if (!args[1].is_nullish()) TRY(invoke_named(vm, stream->object, "push", {args[1]}));
  const Reader* reader = stream->reader;
  if (reader->has_ended) {
    queue_tick_call(vm, done);
  } else if (stream->writer->is_ending || reader->length == length_before ||
             reader->length < reader->limit.high_water_mark) {
    return call(vm, done, Value::undefined());
  } else {
    TRY(set(vm, stream->object, held_callback_key(vm), done));
  }
  return Value::undefined();
}

Result<Value> transform_write(Vm& vm, Arguments args) {
  const Reader* reader = TRY(this_reader(vm, args));
  TRY(this_writer(vm, args));
  Object* done = NativeFunction::make(vm, "callback", 2, on_transformed, Value::internal(reader->stream),
                                      Array::make(vm, {args[2], Value::number(reader->length)}));
  return invoke_named(vm, args.this_value(), "_transform", {args[0], args[1], done});
}

Result<Value> transform_read(Vm& vm, Arguments args) {
  const Value done = TRY(get(vm, args.this_value(), held_callback_key(vm)));
  TRY(set(vm, args.this_value(), held_callback_key(vm), Value::null()));
  return is_callable(done) ? call(vm, done, Value::undefined()) : Value::undefined();
}

// It captures the stream's object, and the callback of `_final`.
Result<Value> on_flushed(Vm& vm, Arguments args) {
  if (!to_boolean(args[0])) {
    if (!args[1].is_nullish()) TRY(invoke_named(vm, args.captured(0), "push", {args[1]}));
    TRY(invoke_named(vm, args.captured(0), "push", {Value::null()}));
  }
  return call(vm, args.captured(1), Value::undefined(), {args[0]});
}

Result<Value> transform_final(Vm& vm, Arguments args) {
  Object* done = NativeFunction::make(vm, "callback", 2, on_flushed, args.this_value(), args[0]);
  const Value flush = TRY(get_named(vm, args.this_value(), "_flush"));
  return is_callable(flush) ? call(vm, flush, args.this_value(), {done}) : call(vm, done, Value::undefined());
}

Result<Value> pass_through(Vm& vm, Arguments args) {
  return call(vm, args[2], Value::undefined(), {Value::null(), args[0]});
}

extern const Builtin kDuplex;

Result<Value> stream_constructor(Vm& vm, Arguments args) {
  const Value stream = TRY(construct_or_adopt(vm, args, kStream));
  TRY(initialize_emitter(vm, stream, args[0]));
  return stream;
}
Result<Value> readable_constructor(Vm& vm, Arguments args) {
  return Stream::construct(vm, args, kReadableStream, Stream::kReads);
}
Result<Value> writable_constructor(Vm& vm, Arguments args) {
  return Stream::construct(vm, args, kWritableStream, Stream::kWrites);
}
Result<Value> duplex_constructor(Vm& vm, Arguments args) {
  return Stream::construct(vm, args, kDuplex, Stream::kReads | Stream::kWrites);
}
template <const Builtin& kClass>
Result<Value> transform_constructor(Vm& vm, Arguments args) {
  const Value object = TRY(Stream::construct(vm, args, kClass, Stream::kReads | Stream::kWrites));
  if (!is_native(TRY(get_named(vm, object, "_final")), transform_final)) return vm.refuse("A transform's own _final");
  Stream::of(vm, object)->reader->is_inside_read = false;
  return object;
}

constexpr Member field(const char* name, StreamField which) { return accessor(name, get_stream_field).with(which); }

constexpr Member kReadablePrototype[] = {
    method("destroy", stream_destroy, 2),
    method("_destroy", stream_release_nothing, 2),
    method("push", readable_push, 2),
    method("isPaused", readable_is_paused, 0),
    method("setEncoding", readable_set_encoding, 1),
    method("read", readable_read, 1),
    method("_read", stream_not_implemented, 1),
    method("pipe", readable_pipe, 2),
    method("unpipe", readable_unpipe, 1),
    method("on", readable_on, 2),
    method("addListener", readable_on, 2, "on"),
    method("removeListener", readable_off, 2),
    method("off", readable_off, 2, "removeListener"),
    method("removeAllListeners", readable_off, 1).with(true),
    method("resume", readable_resume, 0),
    method("pause", readable_pause, 0),
    method("@@asyncIterator", readable_iterate, 0),
    field("readable", StreamField::Readable),
    field("readableHighWaterMark", StreamField::ReadableHighWaterMark),
    field("readableFlowing", StreamField::ReadableFlowing),
    field("readableLength", StreamField::ReadableLength),
    field("readableEnded", StreamField::ReadableEnded),
    field("errored", StreamField::Errored),
    field("closed", StreamField::Closed),
    field("destroyed", StreamField::Destroyed),
    unsupported(kRealReadablePrototypeNames),
};

Value null_member(Vm& /*vm*/, Object* /*holder*/) { return Value::null(); }

constexpr Member kWritablePrototype[] = {
    method("write", writable_write, 3),
    method("_write", stream_not_implemented, 3),
    made("_writev", null_member),
    method("end", writable_end, 3),
    method("destroy", stream_destroy, 2),
    method("_destroy", stream_release_nothing, 2),
    field("writable", StreamField::Writable),
    field("writableFinished", StreamField::WritableFinished),
    field("writableEnded", StreamField::WritableEnded),
    field("writableNeedDrain", StreamField::WritableNeedDrain),
    field("writableHighWaterMark", StreamField::WritableHighWaterMark),
    field("writableLength", StreamField::WritableLength),
    field("errored", StreamField::Errored),
    field("closed", StreamField::Closed),
    field("destroyed", StreamField::Destroyed),
    unsupported(kRealWritablePrototypeNames),
};

// A duplex inherits from Readable, and has Writable's members too, but for its `pipe`.
Object* make_duplex_prototype(Vm& vm, Shape* shape) {
  auto* prototype = vm.make<Object>(shape);
  install(vm, prototype, kWritablePrototype, "Duplex");
  return prototype;
}
constexpr Member kDuplexPrototype[] = {method("pipe", readable_pipe, 2)};

constexpr Member kTransformPrototype[] = {
    method("_final", transform_final, 1),
    method("_transform", stream_not_implemented, 3),
    method("_write", transform_write, 3),
    method("_read", transform_read, 0),
};
constexpr Member kPassThroughPrototype[] = {method("_transform", pass_through, 3)};

// A duplex counts as a Writable.
Result<Value> writable_has_instance(Vm& vm, Arguments args) {
  const Stream* stream = Stream::of(vm, args[0]);
  const bool writes =
      args.this_value() == Value(vm.constructor_of(kWritableStream)) && stream != nullptr && stream->writer != nullptr;
  return Value::boolean(writes || TRY(ordinary_has_instance(vm, args.this_value(), args[0])));
}

constexpr Member kReadableStatics[] = {method("from", readable_from, 2), unsupported(kRealReadableNames)};
constexpr Member kWritableStatics[] = {method("@@hasInstance", writable_has_instance, 1),
                                       unsupported(kRealWritableNames)};
constexpr Member kDuplexStatics[] = {unsupported(kRealDuplexNames)};
constexpr Member kStreamPrototype[] = {unsupported("+pipe*")};

constexpr Member kStreamStatics[] = {
    builtin_member("Readable", kReadableStream),
    builtin_member("Writable", kWritableStream),
    builtin_member("Duplex", kDuplex),
    builtin_member("Transform", kTransform),
    builtin_member("PassThrough", kPassThrough),
    made("pipeline", make_pipeline),
    made("finished", make_finished),
    builtin_member("promises", kStreamPromisesModule),
    builtin_member("Stream", kStream),
    unsupported(kRealStreamNames),
};

constexpr Builtin stream_class(const char* name, Native constructor, const Builtin& parent, Members statics,
                               Members prototype, Object* (*make_prototype)(Vm&, Shape*) = nullptr) {
  return {name, constructor, 1, &parent, statics, prototype, true, make_prototype};
}

constinit const Builtin kDuplex = stream_class("Duplex", duplex_constructor, kReadableStream, kDuplexStatics,
                                               kDuplexPrototype, make_duplex_prototype);

}  // namespace

constinit const Builtin kStream =
    stream_class("Stream", stream_constructor, kEventEmitter, kStreamStatics, kStreamPrototype);
constinit const Builtin kReadableStream =
    stream_class("Readable", readable_constructor, kStream, kReadableStatics, kReadablePrototype);
constinit const Builtin kWritableStream =
    stream_class("Writable", writable_constructor, kStream, kWritableStatics, kWritablePrototype);
constinit const Builtin kTransform =
    stream_class("Transform", transform_constructor<kTransform>, kDuplex, {}, kTransformPrototype);
constinit const Builtin kPassThrough =
    stream_class("PassThrough", transform_constructor<kPassThrough>, kTransform, {}, kPassThroughPrototype);

}  // namespace loopscope
