// https://nodejs.org/api/fs.html: reads each call's arguments into a FileOperation, and runs it in one of three ways.
#include "hosts/common/ascii.h"
#include "hosts/common/named_access.h"
#include "hosts/common/node_error.h"
#include "hosts/common/printed_text.h"
#include "hosts/node/builtin_modules.h"
#include "hosts/node/file_operation.h"
#include "hosts/node/node_agent.h"
#include "hosts/node/real_names.h"

namespace loopscope {
namespace {

constexpr uint32_t kCallWork = 500;

class FileRequest final : public PoolRequest {
 public:
  FileRequest(FileOperation operation, const char* origin, Value callback)
      : operation_(std::move(operation)), origin_(origin), callback_(callback) {}

  bool advance(Vm& vm) override { return operation_.advance(NodeAgent::of(vm).files); }
  std::pair<std::string_view, bool> file() const override { return {operation_.path, operation_.changes_file()}; }

  Result<void> run(Vm& vm) override {
    const bool has_failed = operation_.has_failed();
    const Value outcome = has_failed ? operation_.error(vm) : TRY(operation_.result(vm));
    if (auto* promise = callback_.try_as<Promise>()) {
      if (has_failed && outcome.as_object()->peek(vm, vm.key("errno")).is_number())
        retitle_stack(vm, outcome.as<ErrorObject>(), "Error");
      has_failed ? promise->reject(vm, outcome) : promise->fulfill(vm, outcome);
    } else if (has_failed || outcome.is_undefined()) {
      TRY(call(vm, callback_, Value::undefined(), {has_failed ? outcome : Value::null()}));
    } else {
      TRY(call(vm, callback_, Value::undefined(), {Value::null(), outcome}));
    }
    return {};
  }

  JobLabel label() const override {
    const bool is_programs = is_callable(callback_) && callback_.try_as<NativeFunction>() == nullptr;
    return {
        .origin = origin_, .callback = is_programs ? callback_ : Value::undefined(), .purpose = operation_.purpose()};
  }

  void trace(Marker& marker) override {
    Job::trace(marker);
    marker.mark(callback_);
  }

 private:
  FileOperation operation_;
  const char* origin_;
  Value callback_;
};

// The disk is outside the heap, so it is counted against the memory limit as it is written.
Result<void> account_for(Vm& vm, const FileOperation& operation) {
  FileSystem& files = NodeAgent::of(vm).files;
  const std::string* copied =
      operation.action == FileAction::CopyFile ? files.find_file(absolute_path(operation.path)) : nullptr;
  const size_t size = operation.bytes.size() + (copied != nullptr ? copied->size() : 0);
  files.note_growth(size);
  TRY(vm.reserve_memory(files.size_at_most(vm.options.limits.memory)));
  return vm.spend(kCallWork + (size / 4));
}

Result<FileOperation> read_operation(Vm& vm, FileAction action, std::span<const Value> arguments) {
  const auto at = [&](size_t index) { return index < arguments.size() ? arguments[index] : Value::undefined(); };
  const bool writes = action == FileAction::WriteFile || action == FileAction::AppendFile;
  const bool has_two_paths = action == FileAction::Rename || action == FileAction::CopyFile;
  const Value options = at(writes ? 2 : 1);
  FileOperation operation;
  operation.action = action;
  if (has_two_paths) {
    operation.path = TRY(to_path(vm, at(0), action == FileAction::Rename ? "oldPath" : "src"));
    operation.destination = TRY(to_path(vm, at(1), action == FileAction::Rename ? "newPath" : "dest"));
    if (to_boolean(at(2))) return vm.refuse("The mode of fs.copyFile");
    return operation;
  }
  operation.path = TRY(to_path(vm, at(0), "path"));
  if (action == FileAction::Access && options.is_int32() && (options.as_int32() & 1) != 0)
    return vm.refuse("fs.constants.X_OK");
  if (writes || action == FileAction::ReadFile) operation.encoding = TRY(read_encoding_option(vm, options));
  if (writes) {
    const Value flag = TRY(get_option(vm, options, "flag"));
    operation.flag = TRY(read_write_flag(vm, flag, action == FileAction::WriteFile ? "w" : "a"));
    const Value encoding = vm.string(name_of(operation.encoding.value_or(Encoding::Utf8)));
    operation.bytes = TRY(to_bytes(vm, at(1), encoding, "data"));
  }
  operation.is_recursive = TRY(read_flag(vm, options, "recursive"));
  operation.is_forced = TRY(read_flag(vm, options, "force"));
  operation.wants_entry_types = TRY(read_flag(vm, options, "withFileTypes"));
  if (operation.is_recursive && operation.wants_entry_types) return vm.refuse("A recursive readdir with file types");
  for (const char* name : {"signal", "bigint"}) {
    if (TRY(read_flag(vm, options, name))) return vm.refuse(format_text("The {} option of node:fs", name));
  }
  return operation;
}

FileAction action_of(Arguments args) { return static_cast<FileAction>(args.variant()); }
const char* origin_of(Arguments args) { return static_cast<NativeFunction*>(args.callee())->name; }

Result<Value> call_back(Vm& vm, Arguments args) {
  const FileAction action = action_of(args);
  const bool takes_two = action == FileAction::WriteFile || action == FileAction::AppendFile ||
                         action == FileAction::Rename || action == FileAction::CopyFile;
  const uint32_t first_optional = takes_two ? 2 : 1;
  const uint32_t index = args[first_optional + 1].is_undefined() ? first_optional : first_optional + 1;
  TRY(validate_function(vm, args[index], "cb"));
  TRY(submit_file_operation(vm, TRY(read_operation(vm, action, args.from(0).first(index))), origin_of(args),
                            args[index]));
  return Value::undefined();
}

Result<Value> call_for_promise(Vm& vm, Arguments args) {
  Promise* promise = Promise::make(vm);
  if (action_of(args) == FileAction::WriteFile && args[1].is_object() && args[1].try_as<ArrayBufferView>() == nullptr &&
      !TRY(get(vm, args[1], vm.symbols.iterator)).is_undefined()) {
    return vm.refuse("Writing an iterable to a file");
  }
  Result<FileOperation> operation = read_operation(vm, action_of(args), args.from(0));
  TRY(operation.threw() ? promise->reject_with_exception(vm)
                        : submit_file_operation(vm, operation.value(), origin_of(args), promise));
  return promise;
}

Result<Value> call_blocking(Vm& vm, Arguments args) {
  FileOperation operation = TRY(read_operation(vm, action_of(args), args.from(0)));
  TRY(account_for(vm, operation));
  while (!operation.advance(NodeAgent::of(vm).files)) continue;
  if (!operation.has_failed()) return operation.result(vm);
  if (TRY(get_option(vm, args[1], "throwIfNoEntry")).is_false()) return Value::undefined();
  return vm.throw_value(operation.error(vm));
}

Result<Value> exists_sync(Vm& vm, Arguments args) {
  if (!args[0].is_string() && !args[0].is_object()) return Value::boolean(false);
  const std::string path = TRY(to_path(vm, args[0], "path"));
  return Value::boolean(!path.empty() && NodeAgent::of(vm).files.find(absolute_path(path)) != nullptr);
}

// Programs use it to print without a stream. There are no other descriptors.
Result<Value> write_sync(Vm& vm, Arguments args) {
  if ((args[0] != Value::integer(1) && args[0] != Value::integer(2)) || !args[1].is_string()) {
    return vm.refuse("fs.writeSync, other than of text to standard output or error,");
  }
  const std::string text = args[1].as_string()->to_utf8();
  TRY(Agent::of(vm).write(args[0] == Value::integer(1) ? OutputKind::Log : OutputKind::Error, text));
  return Value::number(text.size());
}

Value make_constants(Vm& vm, Object* /*holder*/) {
  static constexpr Member kMissing[] = {unsupported(kRealFsConstantsNames)};
  Object* constants = define_named(vm, Object::make(vm, nullptr),
                                   {{"F_OK", Value::integer(0)},
                                    {"R_OK", Value::integer(4)},
                                    {"W_OK", Value::integer(2)},
                                    {"X_OK", Value::integer(1)}});
  install(vm, constants, kMissing, "fs.constants");
  return constants;
}

// X(name, action, how many arguments the sync form declares)
#define LOOPSCOPE_FILE_ACTIONS(X)                                                                               \
  X("readFile", ReadFile, 2), X("writeFile", WriteFile, 3), X("appendFile", AppendFile, 3), X("stat", Stat, 1), \
      X("lstat", Lstat, 1), X("access", Access, 2), X("readdir", Readdir, 2), X("mkdir", Mkdir, 2),             \
      X("rmdir", Rmdir, 2), X("rm", Rm, 2), X("unlink", Unlink, 1), X("rename", Rename, 2), X("copyFile", CopyFile, 3)
#define LOOPSCOPE_CALLBACK(name, action, length) method(name, call_back, (length) + 1).with(FileAction::action)
#define LOOPSCOPE_SYNC(name, action, length) method(name "Sync", call_blocking, length).with(FileAction::action)
#define LOOPSCOPE_PROMISE(name, action, length) method(name, call_for_promise, length).with(FileAction::action)

constexpr Member kMembers[] = {
    LOOPSCOPE_FILE_ACTIONS(LOOPSCOPE_CALLBACK),
    LOOPSCOPE_FILE_ACTIONS(LOOPSCOPE_SYNC),
    method("existsSync", exists_sync, 1),
    method("writeSync", write_sync, 5),
    method("createReadStream", create_read_stream, 2),
    method("createWriteStream", create_write_stream, 2),
    made("constants", make_constants),
    builtin_member("promises", kFsPromisesModule),
    unsupported(kRealFsNames),
};

constexpr Member kPromisesMembers[] = {
    LOOPSCOPE_FILE_ACTIONS(LOOPSCOPE_PROMISE),
    made("constants", make_constants),
    unsupported(kRealFsPromisesNames),
};

#undef LOOPSCOPE_PROMISE
#undef LOOPSCOPE_SYNC
#undef LOOPSCOPE_CALLBACK
#undef LOOPSCOPE_FILE_ACTIONS

}  // namespace

constinit const Builtin kFsModule{.name = "fs", .statics = kMembers, .is_enumerable = true};
constinit const Builtin kFsPromisesModule{.name = "fs.promises", .statics = kPromisesMembers, .is_enumerable = true};

Result<std::string> to_path(Vm& vm, Value value, const char* name) {
  if (value.is_int32()) return vm.refuse("A file descriptor");
  if (!TRY(get_option(vm, value, "href")).is_undefined()) value = TRY(file_url_to_path(vm, value));
  if (!value.is_string() && value.try_as<TypedArray>() == nullptr) {
    return throw_invalid_argument(vm, name, "of type string or an instance of Buffer or URL", value);
  }
  std::string path = TRY(to_bytes(vm, value, Value::undefined(), name));
  TRY(vm.spend(2000 + (uint64_t{50} * path.size())));
  constexpr size_t kLongestPath = 4096;
  if (path.size() > kLongestPath) return vm.refuse("A path this long");
  // Saying that these are missing would be untrue.
  const std::string top = split_text(absolute_path(path), '/')[1];
  if (has_word("bin dev etc lib proc sys usr", top) && NodeAgent::of(vm).files.find("/" + top) == nullptr) {
    return vm.refuse(format_text("The system's folder /{}", top));
  }
  return path;
}

Result<std::optional<Encoding>> read_encoding_option(Vm& vm, Value options) {
  const Value name = options.is_object() ? TRY(get_named(vm, options, "encoding")) : options;
  if (!to_boolean(name)) return std::nullopt;
  const std::optional<Encoding> encoding = find_encoding(TRY(to_utf8(vm, name)));
  if (!encoding) return throw_invalid_value(vm, "encoding", "is invalid encoding", name);
  return encoding;
}

Result<std::string> read_write_flag(Vm& vm, Value flag, const char* usual) {
  std::string text = flag.is_nullish() ? usual : TRY(to_utf8(vm, flag));
  if (!text.starts_with('w') && !text.starts_with('a')) return vm.refuse(format_text("Writing with the flag {}", text));
  return text;
}

Result<void> submit_file_operation(Vm& vm, FileOperation operation, const char* origin, Value callback) {
  TRY(account_for(vm, operation));
  vm.heap.note_external(operation.bytes.size());
  NodeAgent::of(vm).poller.submit(vm.make<FileRequest>(std::move(operation), origin, callback));
  return {};
}

}  // namespace loopscope
