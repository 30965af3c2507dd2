// `fs.createReadStream` and `fs.createWriteStream`. Opening, each read or write, and closing take one request each.
#include "hosts/common/named_access.h"
#include "hosts/common/node_error.h"
#include "hosts/node/file_operation.h"
#include "hosts/node/streams/reader.h"
#include "hosts/node/streams/writer.h"

namespace loopscope {
namespace {

// What a fresh process happens to get.
constexpr int kFirstDescriptor = 17;

class OpenFile final : public Extends<OpenFile, Cell> {
 public:
  OpenFile(Stream* stream, std::string path) : stream(stream), path(std::move(path)) {}

  static Result<OpenFile*> of_this(Vm& vm, Arguments args) {
    Cell* source = TRY(Stream::of_this(vm, args))->source;
    return source != nullptr ? Result<OpenFile*>(source->try_as<OpenFile>()) : throw_incompatible_receiver(vm, args);
  }

  // `then` captures this and `done`.
  Result<Value> request(Vm& vm, FileOperation operation, FileAction action, Native then, Value done) {
    operation.action = action;
    operation.path = path;
    operation.flag = flag;
    operation.position = position;
    is_busy = true;
    TRY(submit_file_operation(vm, std::move(operation),
                              stream->reader != nullptr ? "createReadStream" : "createWriteStream",
                              NativeFunction::make(vm, "callback", 2, then, Value::internal(this), done)));
    return Value::undefined();
  }

  void trace(Marker& marker) override {
    marker.mark(stream);
    marker.mark(pending_close);
  }

  Stream* const stream;
  const std::string path;
  std::string flag;
  size_t position = 0;
  double end = kMaxSafeInteger;  // The last byte to read.
  Value pending_close;           // `[error, callback]`, while a request is under way.
  bool is_open = false;
  bool is_busy = false;
};

OpenFile* finished_request(Arguments args) {
  auto* file = args.captured(0).as<OpenFile>();
  file->is_busy = false;
  return file;
}

Result<Value> on_opened(Vm& vm, Arguments args) {
  OpenFile* file = finished_request(args);
  TRY(call(vm, args.captured(1), Value::undefined(), {args[0]}));
  if (!args[0].is_null()) return Value::undefined();
  file->is_open = true;
  const Value descriptor = Value::integer(kFirstDescriptor);
  TRY(set_named(vm, file->stream->object, "fd", descriptor));
  TRY(file->stream->emit("open", {descriptor}));
  TRY(file->stream->emit("ready"));
  return Value::undefined();
}

Result<Value> open(Vm& vm, Arguments args) {
  OpenFile* file = TRY(OpenFile::of_this(vm, args));
  return file->request(vm, {}, file->stream->reader != nullptr ? FileAction::OpenToRead : FileAction::OpenToWrite,
                       on_opened, args[0]);
}

Result<Value> on_closed(Vm& vm, Arguments args) {
  const std::span<const Value> close = args.captured(1).as<Array>()->elements();
  return call(vm, close[1], Value::undefined(), {close[0]});
}

Result<Value> close_when_idle(Vm& vm, OpenFile* file) {
  if (file->is_busy || file->pending_close.is_undefined()) return Value::undefined();
  TRY(set_named(vm, file->stream->object, "fd", Value::null()));
  return file->request(vm, {}, FileAction::Close, on_closed, std::exchange(file->pending_close, Value::undefined()));
}

Result<Value> release(Vm& vm, Arguments args) {
  OpenFile* file = TRY(OpenFile::of_this(vm, args));
  if (!std::exchange(file->is_open, false)) return stream_release_nothing(vm, args);
  file->pending_close = Array::make(vm, {args[0], args[1]});
  return close_when_idle(vm, file);
}

Result<void> count_bytes(Vm& vm, OpenFile* file, const char* counter, size_t count) {
  file->position += count;
  const double total = TRY(to_number(vm, TRY(get_named(vm, file->stream->object, counter))));
  return set_named(vm, file->stream->object, counter, Value::number(total + static_cast<double>(count)));
}

Result<Value> on_read(Vm& vm, Arguments args) {
  OpenFile* file = finished_request(args);
  if (file->stream->is_destroyed) return close_when_idle(vm, file);
  if (!args[0].is_null()) {
    TRY(file->stream->fail(args[0]));
    return Value::undefined();
  }
  const size_t count = args[1].as<TypedArray>()->length();
  TRY(count_bytes(vm, file, "bytesRead", count));
  return invoke_named(vm, file->stream->object, "push", {count > 0 ? args[1] : Value::null()});
}

Result<Value> read(Vm& vm, Arguments args) {
  OpenFile* file = TRY(OpenFile::of_this(vm, args));
  const double wanted =
      std::min(TRY(to_integer_or_infinity(vm, args[0])), file->end + 1 - static_cast<double>(file->position));
  if (wanted <= 0) return invoke_named(vm, args.this_value(), "push", {Value::null()});
  FileOperation operation;
  operation.length = static_cast<size_t>(std::min<double>(wanted, INT32_MAX));
  return file->request(vm, std::move(operation), FileAction::Read, on_read, Value::undefined());
}

// It captures `[callback, size]`.
Result<Value> on_written(Vm& vm, Arguments args) {
  OpenFile* file = finished_request(args);
  const std::span<const Value> write = args.captured(1).as<Array>()->elements();
  TRY(count_bytes(vm, file, "bytesWritten", static_cast<size_t>(write[1].as_number())));
  TRY(call(vm, write[0], Value::undefined()));
  return close_when_idle(vm, file);
}

Result<Value> write(Vm& vm, Arguments args) {
  FileOperation operation;
  operation.bytes = TRY(to_bytes(vm, args[0], args[1], "chunk"));
  Array* state = Array::make(vm, {args[2], Value::number(operation.bytes.size())});
  return TRY(OpenFile::of_this(vm, args))->request(vm, std::move(operation), FileAction::Write, on_written, state);
}

Result<Value> close(Vm& vm, Arguments args) {
  Stream* stream = TRY(Stream::of_this(vm, args));
  if (is_callable(args[0])) TRY(watch_end(vm, stream, Stream::kReads | Stream::kWrites, args[0]));
  TRY(invoke_named(vm, stream->object, stream->reader != nullptr ? "destroy" : "end"));
  return Value::undefined();
}

Result<Value> get_pending(Vm& vm, Arguments args) { return Value::boolean(!TRY(OpenFile::of_this(vm, args))->is_open); }

// A ReadStream has all but the last of these, and a WriteStream all but the first.
constexpr Member kMembers[] = {
    method("_read", read, 1),   method("_construct", open, 1),    method("_destroy", release, 2),
    method("close", close, 1),  accessor("pending", get_pending), unsupported("~autoClose +open*"),
    method("_write", write, 3),
};

constinit const Builtin kReadStream{.name = "ReadStream",
                                    .constructor = create_read_stream,
                                    .parent = &kReadableStream,
                                    .prototype = Members(kMembers).first(6)};
constinit const Builtin kWriteStream{.name = "WriteStream",
                                     .constructor = create_write_stream,
                                     .parent = &kWritableStream,
                                     .prototype = Members(kMembers).last(6)};

Result<OpenFile*> make_file_stream(Vm& vm, Arguments args, bool reads) {
  const std::string path = TRY(to_path(vm, args[0], "path"));
  const std::optional<Encoding> encoding = TRY(read_encoding_option(vm, args[1]));
  if (!reads && encoding.value_or(Encoding::Utf8) != Encoding::Utf8) return vm.refuse("The encoding of a write stream");
  Object* options = args[1].is_object() ? args[1].as_object() : make_record(vm, {{"encoding", args[1]}});
  Object* object = define_named(
      vm, vm.make<Object>(vm.shape_of(reads ? kReadStream : kWriteStream)),
      {{"fd", Value::null()}, {"path", vm.string(path)}, {reads ? "bytesRead" : "bytesWritten", Value::integer(0)}});
  Stream* stream = TRY(Stream::attach(vm, object, options, reads ? Stream::kReads : Stream::kWrites));
  auto* file = vm.make<OpenFile>(stream, path);
  stream->source = file;
  const Value start = TRY(get_named(vm, options, "start"));
  if (!start.is_undefined())
    file->position = static_cast<size_t>(TRY(validate_integer(vm, start, "start", 0, INT32_MAX)));
  return file;
}

}  // namespace

Result<Value> create_read_stream(Vm& vm, Arguments args) {
  OpenFile* file = TRY(make_file_stream(vm, args, true));
  if (const Value end = TRY(get_option(vm, args[1], "end")); !end.is_undefined())
    file->end = TRY(validate_number(vm, end, "end"));
  return file->stream->object;
}

Result<Value> create_write_stream(Vm& vm, Arguments args) {
  OpenFile* file = TRY(make_file_stream(vm, args, false));
  file->flag = TRY(read_write_flag(vm, TRY(get_option(vm, args[1], "flags")), "w"));
  Writer* writer = file->stream->writer;
  writer->decodes_strings = true;
  writer->joins_chunks = !writer->limit.counts_objects;
  return file->stream->object;
}

}  // namespace loopscope
