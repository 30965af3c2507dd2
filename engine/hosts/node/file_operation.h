// One call of `node:fs`, as the system calls that it takes. The callback, promise and sync forms all run it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "hosts/node/buffer.h"
#include "hosts/node/file_system.h"

namespace loopscope {

enum class FileAction : uint8_t {
  ReadFile,
  WriteFile,
  AppendFile,
  Stat,
  Lstat,
  Access,
  Readdir,
  Mkdir,
  Rmdir,
  Rm,
  Unlink,
  Rename,
  CopyFile,
  // For streams.
  OpenToRead,
  OpenToWrite,
  Read,
  Write,
  Close,
};

struct SystemError {
  const char* code;
  int number;
  const char* description;
};

class FileOperation {
 public:
  // Makes the next system call, and says whether it was the last.
  bool advance(FileSystem& files);

  bool changes_file() const {
    return action == FileAction::WriteFile || action == FileAction::AppendFile ||
           (action >= FileAction::Mkdir && action <= FileAction::Rename);
  }
  bool has_failed() const { return error_ != nullptr; }
  // When it is done, one of these applies.
  Value error(Vm& vm) const;
  Result<Value> result(Vm& vm);

  // For a card: "read notes.txt".
  std::string purpose() const;

  FileAction action{};
  std::string path;         // As the program wrote it.
  std::string destination;  // Of a rename or a copy.
  std::string flag;         // "w", "ax"…
  std::string bytes;        // To be written, or that were read.
  std::optional<Encoding> encoding;
  size_t position = 0;  // Of a stream's read, with the most that it wants.
  size_t length = 0;
  bool is_recursive = false;
  bool is_forced = false;  // A missing file is no error.
  bool wants_entry_types = false;

 private:
  struct Listed {
    std::string name;
    bool is_folder = false;
  };

  bool fail(const SystemError& error, const char* system_call);
  // Null, with the error set, if there is none.
  FileSystem::Entry* find(FileSystem& files, const char* system_call);
  bool has_parent(FileSystem& files, const std::string& target, const char* system_call);
  bool open_to_write(FileSystem& files);
  bool read(FileSystem& files);
  bool write(FileSystem& files);
  bool list(FileSystem& files);
  bool make_folder(FileSystem& files);
  bool remove(FileSystem& files);
  bool move_or_copy(FileSystem& files);

  uint32_t calls_made_ = 0;
  const SystemError* error_ = nullptr;
  const char* failed_call_ = "";
  bool found_folder_ = false;
  std::vector<Listed> listed_;
};

// The path that a string, a Buffer or a file: URL stands for.
Result<std::string> to_path(Vm& vm, Value value, const char* name);
// The `encoding` of an options argument, which may be just that. Empty asks for a Buffer.
Result<std::optional<Encoding>> read_encoding_option(Vm& vm, Value options);
Result<std::string> read_write_flag(Vm& vm, Value flag, const char* usual);

// Hands it to the thread pool, which calls `callback(error, result)` or settles `callback` if that is a promise.
Result<void> submit_file_operation(Vm& vm, FileOperation operation, const char* origin, Value callback);

Object* make_stats(Vm& vm, bool is_folder, size_t size);
Object* make_directory_entry(Vm& vm, std::string_view name, std::string_view folder, bool is_folder);

// `fs.createReadStream` and `fs.createWriteStream`.
Result<Value> create_read_stream(Vm& vm, Arguments args);
Result<Value> create_write_stream(Vm& vm, Arguments args);

}  // namespace loopscope
