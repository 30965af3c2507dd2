#include "hosts/node/file_operation.h"

#include <algorithm>

#include "hosts/common/named_access.h"
#include "hosts/common/node_error.h"
#include "hosts/common/printed_text.h"
#include "loop/agent.h"

namespace loopscope {
namespace {

constexpr SystemError kNoEntry{"ENOENT", -2, "no such file or directory"};
constexpr SystemError kExists{"EEXIST", -17, "file already exists"};
constexpr SystemError kNotFolder{"ENOTDIR", -20, "not a directory"};
constexpr SystemError kIsFolder{"EISDIR", -21, "illegal operation on a directory"};
constexpr SystemError kInvalid{"EINVAL", -22, "invalid argument"};
constexpr SystemError kNotEmpty{"ENOTEMPTY", -39, "directory not empty"};

// What `readFile` asks for in one call.
constexpr size_t kReadSize = 512 << 10;

// Why nothing is at a path: a file may stand where a folder should.
const SystemError& reason_for_missing(FileSystem& files, std::string path) {
  while (files.find(path) == nullptr) path = parent_folder(path);
  return files.is_folder(path) ? kNoEntry : kNotFolder;
}

}  // namespace

bool FileOperation::fail(const SystemError& error, const char* system_call) {
  error_ = &error;
  failed_call_ = system_call;
  return true;
}

FileSystem::Entry* FileOperation::find(FileSystem& files, const char* system_call) {
  FileSystem::Entry* entry = path.empty() ? nullptr : files.find(absolute_path(path));
  if (entry == nullptr) fail(reason_for_missing(files, absolute_path(path)), system_call);
  return entry;
}

bool FileOperation::has_parent(FileSystem& files, const std::string& target, const char* system_call) {
  return files.is_folder(parent_folder(target)) || !fail(reason_for_missing(files, target), system_call);
}

bool FileOperation::open_to_write(FileSystem& files) {
  const std::string target = absolute_path(path);
  const FileSystem::Entry* entry = files.find(target);
  if (entry != nullptr && contains(flag, "x")) return !fail(kExists, "open");
  if (entry != nullptr && entry->is_folder) return !fail(kIsFolder, "open");
  if (!has_parent(files, target, "open")) return false;
  if (entry == nullptr || flag.starts_with('w')) files.write(target, "");
  return true;
}

bool FileOperation::read(FileSystem& files) {
  const FileSystem::Entry* entry = files.find(absolute_path(path));
  if (entry != nullptr && entry->is_folder) return fail(kIsFolder, "read");
  if (entry != nullptr && position < entry->bytes.size()) bytes = entry->bytes.substr(position, length);
  return true;
}

// Two writers of one file each start at its beginning, unless they append.
bool FileOperation::write(FileSystem& files) {
  if (FileSystem::Entry* entry = files.find(absolute_path(path))) {
    std::string& content = entry->bytes;
    content.replace(flag.starts_with('a') ? content.size() : std::min(position, content.size()), bytes.size(), bytes);
  }
  return true;
}

bool FileOperation::list(FileSystem& files) {
  const FileSystem::Entry* entry = find(files, "scandir");
  if (entry == nullptr) return true;
  if (!entry->is_folder) return fail(kNotFolder, "scandir");
  const std::string top = absolute_path(path);
  std::vector<std::string> folders{top};
  for (size_t index = 0; index < folders.size(); ++index) {
    for (const std::string& below : files.descendants(folders[index])) {
      if (parent_folder(below) != folders[index]) continue;
      listed_.push_back({below.substr(top == "/" ? 1 : top.size() + 1), files.is_folder(below)});
      if (is_recursive && listed_.back().is_folder) folders.push_back(below);
    }
  }
  return true;
}

bool FileOperation::make_folder(FileSystem& files) {
  const std::string target = absolute_path(path);
  if (const FileSystem::Entry* entry = files.find(target))
    return (is_recursive && entry->is_folder) || fail(kExists, "mkdir");
  if (is_recursive && &reason_for_missing(files, target) == &kNoEntry) {
    // The result is the first folder that it makes.
    for (size_t end = 0; bytes.empty() || files.find(absolute_path(bytes)) != nullptr;) {
      end = path.find('/', end + 1);
      bytes = path.substr(0, end);
    }
  } else if (!has_parent(files, target, "mkdir")) {
    return true;
  }
  files.make_folder(target);
  return true;
}

bool FileOperation::remove(FileSystem& files) {
  const char* system_call = action == FileAction::Unlink ? "unlink" : "rmdir";
  const FileSystem::Entry* entry = find(files, action == FileAction::Rm ? "lstat" : system_call);
  if (entry == nullptr) {
    if (is_forced) error_ = nullptr;
    return true;
  }
  const std::string target = absolute_path(path);
  if (action == FileAction::Rmdir && !entry->is_folder) return fail(kNotFolder, system_call);
  if (entry->is_folder && !is_recursive) {
    if (action != FileAction::Rmdir) return fail(kIsFolder, action == FileAction::Rm ? "rm" : system_call);
    if (!files.descendants(target).empty()) return fail(kNotEmpty, system_call);
  }
  if (target == "/") return fail(kInvalid, system_call);
  files.remove(target);
  return true;
}

bool FileOperation::move_or_copy(FileSystem& files) {
  const bool moves = action == FileAction::Rename;
  const char* system_call = moves ? "rename" : "copyfile";
  const std::string source = absolute_path(path);
  const std::string target = absolute_path(destination);
  const FileSystem::Entry* entry = find(files, system_call);
  if (entry == nullptr || !has_parent(files, target, system_call) || source == target) return true;
  if (entry->is_folder ? !moves : files.is_folder(target)) return fail(kIsFolder, system_call);
  if (entry->is_folder && files.find_file(target) != nullptr) return fail(kNotFolder, system_call);
  if (source == "/" || target.starts_with(source + "/")) return fail(kInvalid, system_call);
  if (!files.descendants(target).empty()) return fail(kNotEmpty, system_call);
  if (moves) {
    files.move(source, target);
  } else {
    files.write(target, entry->bytes);
  }
  return true;
}

bool FileOperation::advance(FileSystem& files) {
  const uint32_t call = calls_made_++;
  switch (action) {
    case FileAction::ReadFile:  // open, fstat, one read for each piece, close
      if (call == 0) return find(files, "open") == nullptr;
      length = std::string::npos;
      if (call == 2) read(files);
      return call >= 3 + (bytes.empty() ? 0 : (bytes.size() - 1) / kReadSize);
    case FileAction::WriteFile:
    case FileAction::AppendFile:  // open, write, close
      if (call == 0) return !open_to_write(files);
      if (call == 1) write(files);
      return call == 2;
    case FileAction::Stat:
    case FileAction::Lstat:
      if (const FileSystem::Entry* entry = find(files, action == FileAction::Stat ? "stat" : "lstat")) {
        found_folder_ = entry->is_folder;
        length = entry->bytes.size();
      }
      return true;
    case FileAction::Access: find(files, "access"); return true;
    case FileAction::Readdir: return list(files);
    case FileAction::Mkdir: return make_folder(files);
    case FileAction::Rm:  // It looks twice before it removes.
      return (call == 2 || files.find(absolute_path(path)) == nullptr) && remove(files);
    case FileAction::Rmdir:
    case FileAction::Unlink: return remove(files);
    case FileAction::Rename:
    case FileAction::CopyFile: return move_or_copy(files);
    case FileAction::OpenToRead: find(files, "open"); return true;
    case FileAction::OpenToWrite: open_to_write(files); return true;
    case FileAction::Read: return read(files);
    case FileAction::Write: return write(files);
    case FileAction::Close: return true;
  }
  return true;
}

Value FileOperation::error(Vm& vm) const {
  const std::string_view system_call = failed_call_;
  if (system_call == "rm") {
    ErrorObject* error = make_node_error(vm, kError, "ERR_FS_EISDIR",
                                         "Path is a directory: rm returned EISDIR (is a directory) " + path);
    rename_error(vm, error, "SystemError");
    return error;
  }
  if (error_ == &kNoEntry && !path.empty() && (action == FileAction::ReadFile || action == FileAction::OpenToRead))
    Agent::of(vm).misses.add({Miss::Kind::File, short_name_of(absolute_path(path))});
  const bool names_path = system_call != "read";
  const bool names_both = action == FileAction::Rename || action == FileAction::CopyFile;
  const char* pattern = names_both ? "{}: {}, {} '{}' -> '{}'" : "{}: {}, {} '{}'";
  const std::string message = format_text(names_path ? pattern : "{}: {}, {}", error_->code, error_->description,
                                          system_call, path, destination);
  Object* error = define_named(vm, ErrorObject::make(vm, kError, message),
                               {{"errno", Value::integer(error_->number)},
                                {"code", vm.string(error_->code)},
                                {"syscall", vm.string(system_call)}});
  if (names_path) define_named(vm, error, {{"path", vm.string(path)}});
  if (names_both) define_named(vm, error, {{"dest", vm.string(destination)}});
  return error;
}

Result<Value> FileOperation::result(Vm& vm) {
  switch (action) {
    case FileAction::ReadFile:
    case FileAction::Read: {
      const std::string content = std::move(bytes);
      return encoding ? decode_bytes(vm, content, *encoding) : make_buffer(vm, content);
    }
    case FileAction::Stat:
    case FileAction::Lstat: return make_stats(vm, found_folder_, length);
    case FileAction::Mkdir: return bytes.empty() ? Value::undefined() : vm.string(bytes);
    case FileAction::Readdir: {
      TRY(vm.spend(200 * listed_.size()));
      Array* names = Array::make(vm);
      for (const auto& [name, is_folder] : listed_) {
        names->push(vm.heap,
                    wants_entry_types ? Value(make_directory_entry(vm, name, path, is_folder)) : vm.string(name));
      }
      return names;
    }
    default: return Value::undefined();
  }
}

std::string FileOperation::purpose() const {
  constexpr const char* kVerbs[] = {"read",   "write",  "append to", "stat", "stat", "check", "list", "make",  "remove",
                                    "remove", "remove", "rename",    "copy", "open", "open",  "read", "write", "close"};
  return format_text("{} {}", kVerbs[static_cast<size_t>(action)], short_name_of(path));
}

}  // namespace loopscope
