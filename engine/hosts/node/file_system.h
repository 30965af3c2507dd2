// The disk that a Node snippet sees: its `files` in one folder, and whatever it writes. Paths are absolute and normal.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "loop/options.h"

namespace loopscope {

constexpr std::string_view kWorkingFolder = "/app";

// Resolves a path against a folder.
std::string absolute_path(std::string_view path, std::string_view folder = kWorkingFolder);
std::string parent_folder(std::string_view path);
// Relative to the working folder if it lies inside: the key in `files`.
std::string short_name_of(std::string_view path);

class FileSystem {
 public:
  struct Entry {
    bool is_folder = false;
    std::string bytes;
  };

  explicit FileSystem(const RunOptions& options);

  // Null if there is none.
  Entry* find(std::string_view path);
  const std::string* find_file(std::string_view path);
  bool is_folder(std::string_view path);
  // The paths of all that is below a folder, at any depth, in order.
  std::vector<std::string> descendants(std::string_view folder) const;

  // Both make the folders above it too.
  void write(const std::string& path, std::string bytes);
  void make_folder(const std::string& path);
  // With all that is below it.
  void remove(const std::string& path);
  void move(const std::string& from, const std::string& to);

  // For the memory limit: a bound on the bytes held, which is made exact only when it passes `limit`.
  void note_growth(size_t size) { size_bound_ += static_cast<double>(size) + kEntrySize; }
  double size_at_most(double limit);

 private:
  static constexpr double kEntrySize = 128;

  double size_bound_ = 0;
  std::map<std::string, Entry, std::less<>> entries_;
};

}  // namespace loopscope
