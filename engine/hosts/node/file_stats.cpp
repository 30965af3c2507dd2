// `fs.Stats` and `fs.Dirent`. Every file has the same owner and mode, and dates from the start of the run.
#include "builtins/date.h"
#include "hosts/common/named_access.h"
#include "hosts/node/file_operation.h"
#include "hosts/node/node_agent.h"

namespace loopscope {
namespace {

// As a directory entry's type. A mode has `kFileMode` or `kFolderMode` instead.
enum class EntryType : uint8_t { Other, File, Folder };
constexpr int kFileMode = 0100644;
constexpr int kFolderMode = 040755;
constexpr int kBlockSize = 4096;

Result<Value> has_type(Vm& vm, Arguments args) {
  const auto wanted = static_cast<EntryType>(args.variant());
  const Value mode = TRY(get_named(vm, args.this_value(), "mode"));
  if (mode.is_undefined()) {
    return Value::boolean(TRY(get(vm, args.this_value(), private_symbol(vm, "type"))) ==
                          Value::integer(args.variant()));
  }
  return Value::boolean(wanted == (mode == Value::integer(kFileMode) ? EntryType::File : EntryType::Folder));
}

Result<Value> get_date(Vm& vm, Arguments /*args*/) { return Date::make(vm, Vm::kTimeOrigin); }

// Those of a Dirent come first.
constexpr Member kMembers[] = {
    method("isFile", has_type, 0).with(EntryType::File),
    method("isDirectory", has_type, 0).with(EntryType::Folder),
    method("isSymbolicLink", has_type, 0),
    method("isBlockDevice", has_type, 0),
    method("isCharacterDevice", has_type, 0),
    method("isFIFO", has_type, 0),
    method("isSocket", has_type, 0),
    accessor("atime", get_date),
    accessor("mtime", get_date),
    accessor("ctime", get_date),
    accessor("birthtime", get_date),
};

constinit const Builtin kStats{.name = "Stats", .constructor = return_this, .prototype = kMembers};
constinit const Builtin kDirent{.name = "Dirent", .constructor = return_this, .prototype = Members(kMembers).first(7)};

}  // namespace

Object* make_stats(Vm& vm, bool is_folder, size_t size) {
  if (is_folder) size = kBlockSize;
  const size_t blocks = (size + kBlockSize - 1) / kBlockSize * 8;
  const Value zero = Value::integer(0);
  const Value one = Value::integer(1);
  const Value time = Value::number(Vm::kTimeOrigin);
  return define_named(vm, vm.make<Object>(vm.shape_of(kStats)),
                      {{"dev", one},
                       {"mode", Value::integer(is_folder ? kFolderMode : kFileMode)},
                       {"nlink", one},
                       {"uid", zero},
                       {"gid", zero},
                       {"rdev", zero},
                       {"blksize", Value::integer(kBlockSize)},
                       {"ino", one},
                       {"size", Value::number(size)},
                       {"blocks", Value::number(blocks)},
                       {"atimeMs", time},
                       {"mtimeMs", time},
                       {"ctimeMs", time},
                       {"birthtimeMs", time}});
}

Object* make_directory_entry(Vm& vm, std::string_view name, std::string_view folder, bool is_folder) {
  Object* entry = define_named(vm, vm.make<Object>(vm.shape_of(kDirent)),
                               {{"name", vm.string(name)}, {"parentPath", vm.string(folder)}});
  entry->define(vm, private_symbol(vm, "type"),
                Value::integer(static_cast<int>(is_folder ? EntryType::Folder : EntryType::File)));
  return entry;
}

}  // namespace loopscope
