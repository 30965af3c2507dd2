// Joining streams, and learning when they are done.
#include "hosts/node/streams/pipeline.h"

#include "hosts/common/named_access.h"
#include "hosts/common/node_error.h"
#include "hosts/node/builtin_modules.h"
#include "hosts/node/event_emitter.h"
#include "hosts/node/streams/reader.h"
#include "hosts/node/streams/writer.h"
#include "hosts/node/subscriptions.h"

namespace loopscope {
namespace {

constexpr const char* kPrematureClose = "ERR_STREAM_PREMATURE_CLOSE";

// One `source.pipe(destination)`.
class Pipe final : public Stepper<Pipe> {
 public:
  Pipe(Vm& vm, Reader* reader, Value destination)
      : Stepper(vm), destination(destination), reader_(reader), subscriptions_(vm.make<Subscriptions>(vm)) {}

  Result<void> connect(bool ends_destination) {
    Object* source = reader_->stream->object;
    const auto listen = [&](Value target, const char* type, Value listener) {
      return subscriptions_->add(vm, target, vm.string(type), listener);
    };
    reader_->pipes->push(vm.heap, Value::internal(this));
    ends_destination_ = ends_destination;
    if (reader_->has_emitted_end) on_next_tick<&Pipe::on_end>("end the destination");
    TRY(listen(source, "end", callback<&Pipe::on_end>("onend")));
    TRY(listen(source, "data", callback<&Pipe::on_data>("ondata")));
    TRY(listen(destination, "drain", callback<&Pipe::on_drain>("ondrain")));
    for (const char* type : {"close", "finish"}) TRY(listen(destination, type, callback<&Pipe::disconnect>("unpipe")));
    TRY(emit(vm, destination, "pipe", {source}));
    reader_->resume();
    return {};
  }

  Result<void> disconnect(Value /*unused*/ = {}) {
    ValueList& pipes = *reader_->pipes;
    const auto kept =
        static_cast<uint32_t>(std::remove(pipes.begin(), pipes.end(), Value::internal(this)) - pipes.begin());
    if (kept == pipes.size()) return {};
    pipes.truncate(kept);
    if (pipes.empty()) TRY(reader_->pause());
    TRY(subscriptions_->cancel(vm));
    TRY(emit(vm, destination, "unpipe", {reader_->stream->object}));
    return is_full_ ? on_drain({}) : Result<void>();
  }

  void trace(Marker& marker) override {
    marker.mark(destination);
    marker.mark(reader_);
    marker.mark(subscriptions_);
  }

  const Value destination;

 private:
  Result<void> on_data(Value chunk) {
    const Result<Value> has_room = invoke_named(vm, destination, "write", {chunk});
    if (has_room.threw()) {
      TRY(invoke_named(vm, destination, "destroy", {TRY(vm.catch_exception())}));
    } else if (has_room.value().is_false()) {
      is_full_ = true;
      TRY(reader_->pause());
    }
    return {};
  }

  Result<void> on_drain(Value /*unused*/) {
    if (!std::exchange(is_full_, false) || !reader_->stream->has_listener("data")) return {};
    if (std::ranges::none_of(*reader_->pipes, [](Value pipe) { return pipe.as<Pipe>()->is_full_; })) reader_->resume();
    return {};
  }

  Result<void> on_end(Value /*unused*/) {
    if (!ends_destination_) return disconnect();
    TRY(invoke_named(vm, destination, "end"));
    return {};
  }

  Reader* reader_;
  Subscriptions* subscriptions_;
  bool ends_destination_ = true;
  bool is_full_ = false;
};

bool is_standard_stream(Vm& vm, Value value) {
  const auto is = [&](const char* name) { return value == NodeAgent::of(vm).singletons()->peek(vm, vm.key(name)); };
  return value.is_object() && (is("stdout") || is("stderr"));
}

Result<Stream*> require_stream(Vm& vm, Value value) {
  Stream* stream = Stream::of(vm, value);
  return stream != nullptr ? Result<Stream*>(stream)
                           : vm.refuse("Using anything but a stream of `node:stream` or `node:fs` here");
}

// A stream that is watched whole is done when it closes. One side of a duplex is done when that side ends.
class EndWatcher final : public Stepper<EndWatcher> {
 public:
  EndWatcher(Vm& vm, Stream* stream, uint8_t sides, Value done)
      : Stepper(vm), stream_(stream), done_(done), sides_(sides) {}

  Result<void> start() {
    const auto listen = [&](const char* type, Value listener) {
      return change_listener(vm, stream_->object, "on", type, listener);
    };
    if (stream_->reader != nullptr && stream_->writer != nullptr && sides_ != (Stream::kReads | Stream::kWrites)) {
      TRY(listen(sides_ == Stream::kReads ? "end" : "finish", callback<&EndWatcher::report>("onend")));
    }
    TRY(listen("error", callback<&EndWatcher::report>("onerror")));
    if (stream_->is_closed) on_next_tick<&EndWatcher::on_close>("report the stream's end");
    return listen("close", callback<&EndWatcher::on_close>("onclose"));
  }

  void trace(Marker& marker) override {
    marker.mark(stream_);
    marker.mark(done_);
  }

 private:
  Result<void> report(Value error) {
    const Value done = vm.heap.keep(std::exchange(done_, Value::undefined()));
    if (done.is_object()) TRY(call(vm, done, stream_->object, std::span(&error, error.is_undefined() ? 0 : 1)));
    return {};
  }

  Result<void> on_close(Value /*unused*/) {
    if (!stream_->error.is_null()) return report(stream_->error);
    const bool is_early =
        ((sides_ & Stream::kReads) != 0 && stream_->reader != nullptr && !stream_->reader->has_emitted_end) ||
        ((sides_ & Stream::kWrites) != 0 && stream_->writer != nullptr && !stream_->writer->has_finished);
    return report(is_early ? make_node_error(vm, kError, kPrematureClose, "Premature close") : Value::undefined());
  }

  Stream* stream_;
  Value done_;
  uint8_t sides_;
};

// It answers when every stream is done. The first to fail destroys the rest.
class Pipeline final : public Stepper<Pipeline> {
 public:
  Pipeline(Vm& vm, ValueList* streams, Value done) : Stepper(vm), streams_(streams), done_(done) {}

  Result<void> start() {
    for (uint32_t index = 1; index < streams_->size(); ++index) {
      Stream* source = TRY(require_stream(vm, streams_->at(index - 1)));
      Stream* destination = TRY(require_stream(vm, streams_->at(index)));
      if (source->reader == nullptr || destination->writer == nullptr)
        return vm.refuse("A pipeline whose streams do not fit");
      TRY(invoke_named(vm, source->object, "pipe", {destination->object}));
      TRY(watch_end(vm, source, Stream::kReads, callback<&Pipeline::on_side_done>("finish")));
      TRY(watch_end(vm, destination, Stream::kWrites, callback<&Pipeline::on_side_done>("finish")));
      open_sides_ += 2;
    }
    return {};
  }

  void trace(Marker& marker) override {
    marker.mark(streams_);
    marker.mark(done_);
    marker.mark(error_);
  }

 private:
  Result<void> on_side_done(Value error) {
    if (error_.is_undefined() && !error.is_undefined()) {
      error_ = error;
      for (const Value stream : *streams_) TRY(Stream::of(vm, stream)->fail(error));
    }
    if (--open_sides_ == 0) queue_tick_call(vm, done_, {error_, Value::undefined()});
    return {};
  }

  ValueList* streams_;
  Value done_;
  Value error_;
  uint32_t open_sides_ = 0;
};

Result<Value> settle(Vm& vm, Arguments args) {
  auto* promise = args.captured(0).as<Promise>();
  args[0].is_undefined() ? promise->fulfill(vm, args[0]) : promise->reject(vm, args[0]);
  return Value::undefined();
}

// The variant of these two says whether they give a promise rather than take a callback.
struct Ending {
  std::span<const Value> arguments;
  Value done;
  Promise* promise = nullptr;

  static Result<Ending> read(Vm& vm, Arguments args) {
    if (args.variant() != 0) {
      Promise* promise = Promise::make(vm);
      return Ending{args.from(0), NativeFunction::make(vm, "settle its promise", 1, settle, promise), promise};
    }
    const uint32_t last = std::max(args.size(), 1U) - 1;
    TRY(validate_function(vm, args[last], "callback"));
    return Ending{args.from(0).first(last), args[last]};
  }
};

Result<Value> pipeline(Vm& vm, Arguments args) {
  const Ending ending = TRY(Ending::read(vm, args));
  ValueList* streams =
      TRY(list_from_array_like(vm, args[0].try_as<Array>() != nullptr ? args[0] : Array::make(vm, ending.arguments)));
  if (streams->size() < 2)
    return throw_node_error(vm, kTypeError, "ERR_MISSING_ARGS", "The \"streams\" argument must be specified");
  TRY(vm.make<Pipeline>(vm, streams, ending.done)->start());
  return ending.promise != nullptr ? ending.promise : streams->items().back();
}

Result<Value> refuse_clean_up(Vm& vm, Arguments /*args*/) {
  return vm.refuse("The function that stream.finished returns");
}

Result<Value> finished(Vm& vm, Arguments args) {
  const Ending ending = TRY(Ending::read(vm, args));
  if (ending.arguments.size() > 1) return vm.refuse("The options of stream.finished");
  TRY(watch_end(vm, TRY(require_stream(vm, args[0])), Stream::kReads | Stream::kWrites, ending.done));
  return ending.promise != nullptr ? Value(ending.promise) : NativeFunction::make(vm, "cleanup", 0, refuse_clean_up);
}

constexpr Member kPromiseForms[] = {method("finished", finished, 2).with(true),
                                    method("pipeline", pipeline, 0).with(true)};

Value with_promise_form(Vm& vm, const Member& promise_form) {
  Object* function = NativeFunction::make(vm, promise_form.key, 0, promise_form.native);
  function->define(vm, registered_key(vm, "nodejs.util.promisify.custom"),
                   vm.realm->method_object(promise_form, "stream.promises"));
  return function;
}

}  // namespace

constinit const Builtin kStreamPromisesModule{
    .name = "stream.promises", .statics = kPromiseForms, .is_enumerable = true};

Value make_finished(Vm& vm, Object* /*holder*/) { return with_promise_form(vm, kPromiseForms[0]); }
Value make_pipeline(Vm& vm, Object* /*holder*/) { return with_promise_form(vm, kPromiseForms[1]); }

Result<void> watch_end(Vm& vm, Stream* stream, uint8_t sides, Value callback) {
  return vm.make<EndWatcher>(vm, stream, sides, callback)->start();
}

Result<Value> readable_pipe(Vm& vm, Arguments args) {
  Reader* reader = TRY(Stream::of_this(vm, args))->reader;
  if (reader == nullptr) return throw_incompatible_receiver(vm, args);
  const bool ends = !TRY(get_option(vm, args[1], "end")).is_false() && !is_standard_stream(vm, args[0]);
  TRY(vm.make<Pipe>(vm, reader, args[0])->connect(ends));
  return args[0];
}

Result<Value> readable_unpipe(Vm& vm, Arguments args) {
  const Reader* reader = TRY(Stream::of_this(vm, args))->reader;
  if (reader == nullptr) return throw_incompatible_receiver(vm, args);
  for (const Value pipe : Array::make(vm, reader->pipes->items())->elements()) {
    if (args[0].is_undefined() || args[0] == pipe.as<Pipe>()->destination) TRY(pipe.as<Pipe>()->disconnect());
  }
  return args.this_value();
}

}  // namespace loopscope
