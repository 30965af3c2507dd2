// From a stream to an async iterator, and from an iterable to a stream.
#include "hosts/common/named_access.h"
#include "hosts/common/node_error.h"
#include "hosts/common/printed_parts.h"
#include "hosts/node/event_emitter.h"
#include "hosts/node/native_generator.h"
#include "hosts/node/streams/reader.h"

namespace loopscope {
namespace {

class ChunkGenerator final : public NativeGenerator {
 public:
  ChunkGenerator(Vm& vm, Stream* stream) : NativeGenerator(vm, "go on reading the stream"), stream_(stream) {}

  void trace(Marker& marker) override {
    NativeGenerator::trace(marker);
    marker.mark(stream_);
    marker.mark(ending_);
  }

 private:
  // The second capture says whether this is the stream's end.
  static Result<Value> on_news(Vm& vm, Arguments args) {
    auto* generator = args.captured(0).as<ChunkGenerator>();
    if (args.captured(1).is_true()) generator->ending_ = args[0];
    generator->wake_up(vm);
    return Value::undefined();
  }

  Result<void> start(Vm& vm) override {
    TRY(change_listener(vm, stream_->object, "on", "readable", NativeFunction::make(vm, "next", 0, on_news, this)));
    return watch_end(vm, stream_, Stream::kReads,
                     NativeFunction::make(vm, "next", 0, on_news, this, Value::boolean(true)));
  }

  Result<void> resume(Vm& vm) override {
    const Value chunk = stream_->is_destroyed ? Value::null() : TRY(invoke_named(vm, stream_->object, "read"));
    if (!chunk.is_null()) return yield(vm, chunk);
    if (ending_.is_empty()) return sleep(vm);
    return ending_.is_undefined() ? finish(vm) : vm.throw_value(ending_);
  }

  Result<void> clean_up(Vm& vm) override {
    return stream_->fail(stream_->reader->has_emitted_end ? Value::null() : make_abort_error(vm, Value::empty()));
  }

  Stream* stream_;
  Value ending_ = Value::empty();  // Then the error, or undefined.
};

// Pushes an iterator's values for as long as the stream wants more.
class IteratorSource final : public Stepper<IteratorSource> {
 public:
  IteratorSource(Vm& vm, Stream* stream, Value iterator, bool is_async)
      : Stepper(vm), stream_(stream), iterator_(iterator), is_async_(is_async) {}

  Result<void> read(Value /*unused*/) { return std::exchange(is_reading_, true) ? Result<void>() : guarded(pump()); }

  // `_destroy`: it closes the iterator, which takes a few microtasks, and answers on a tick.
  static Result<Value> release(Vm& vm, Arguments args) {
    const auto* source = args.captured(0).as<IteratorSource>();
    const Value method = TRY(get_named(vm, source->iterator_, args[0].is_null() ? "return" : "throw"));
    Value outcome;
    if (is_callable(method)) {
      const Result<Value> result = call(vm, method, source->iterator_, args.from(0).first(args[0].is_null() ? 0 : 1));
      outcome = TRY(result.threw() ? vm.catch_exception() : result);
    }
    TRY(await_then(vm, outcome, "close the iterator", answer_release, args[1], args[0]));
    return Value::undefined();
  }

  void trace(Marker& marker) override {
    marker.mark(stream_);
    marker.mark(iterator_);
  }

 private:
  static Result<Value> answer_release(Vm& vm, Arguments args) {
    queue_tick_call(vm, args.captured(0), {args.captured(1)});
    return Value::undefined();
  }

  static Result<Value> after_await(Vm& vm, Arguments args) {
    auto* source = args.captured(0).as<IteratorSource>();
    const auto go_on = [&]() -> Result<void> {
      if (args[1].is_true()) return vm.rethrow(args[0]);
      const Value value = source->is_async_ ? TRY(value_of_iterator_result(vm, args[0])) : args[0];
      return TRY(source->deliver(value)) ? source->pump() : Result<void>();
    };
    TRY(source->guarded(go_on()));
    return Value::undefined();
  }

  Result<void> guarded(Result<void> result) {
    return result.threw() ? stream_->fail(TRY(vm.catch_exception())) : result;
  }

  Result<void> pump() {
    for (bool wants_more = true; wants_more;) {
      const RootScope scope(vm.heap);
      Value next = TRY(invoke(vm, iterator_, vm.names.next));
      if (!is_async_) next = TRY(value_of_iterator_result(vm, next));
      if (is_async_ || is_callable(TRY(get_option(vm, next, "then")))) {
        return await_then(vm, next, "push the next value", after_await, Value::internal(this));
      }
      wants_more = TRY(deliver(next));
    }
    return {};
  }

  // An empty value is the end.
  Result<bool> deliver(Value value) {
    if (value.is_null()) return throw_null_chunk(vm);
    const bool wants_more = TRY(stream_->reader->push(value.is_empty() ? Value::null() : value));
    is_reading_ = wants_more || value.is_empty();
    return wants_more;
  }

  Stream* stream_;
  Value iterator_;
  bool is_async_;
  bool is_reading_ = false;
};

Result<Value> push_whole(Vm& vm, Arguments args) {
  TRY(invoke_named(vm, args.this_value(), "push", {args.captured(0)}));
  return invoke_named(vm, args.this_value(), "push", {Value::null()});
}

}  // namespace

Result<Value> readable_iterate(Vm& vm, Arguments args) {
  Stream* stream = TRY(Stream::of_this(vm, args));
  return stream->reader != nullptr ? Result<Value>(vm.make<ChunkGenerator>(vm, stream))
                                   : throw_incompatible_receiver(vm, args);
}

Result<Value> readable_from(Vm& vm, Arguments args) {
  const bool is_one_chunk =
      args[0].is_string() || (args[0].is_object() && inherits_from(vm, args[0].as_object(), kBuffer));
  Object* options = make_record(vm, {{"objectMode", Value::boolean(true)}});
  if (!is_one_chunk) define_named(vm, options, {{"highWaterMark", Value::integer(1)}});
  TRY(copy_data_properties(vm, options, args[1]));
  auto* object = vm.make<Object>(vm.shape_of(kReadableStream));
  Stream* stream = TRY(Stream::attach(vm, object, options, Stream::kReads));
  if (is_one_chunk)
    return define_named(vm, object, {{"_read", NativeFunction::make(vm, "read", 0, push_whole, args[0])}});

  const auto method_for = [&](PropertyKey key) {
    return args[0].is_object() ? get_method(vm, args[0], key) : Value::undefined();
  };
  const Value async_method = TRY(method_for(vm.symbols.async_iterator));
  const Value method = async_method.is_object() ? async_method : TRY(method_for(vm.symbols.iterator));
  if (method.is_undefined()) return throw_invalid_argument(vm, "iterable", "an instance of Iterable", args[0]);
  auto* source = vm.make<IteratorSource>(vm, stream, TRY(call(vm, method, args[0])), async_method.is_object());
  return define_named(
      vm, object,
      {{"_read", source->callback<&IteratorSource::read>("read")},
       {"_destroy", NativeFunction::make(vm, "destroy", 2, IteratorSource::release, Value::internal(source))}});
}

}  // namespace loopscope
