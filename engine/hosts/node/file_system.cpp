#include "hosts/node/file_system.h"

#include "hosts/common/module_loader.h"
#include "hosts/common/printed_text.h"

namespace loopscope {

std::string absolute_path(std::string_view path, std::string_view folder) {
  return "/" + normalize_file_name(format_text("{}/{}", path.starts_with('/') ? "" : folder, path));
}

std::string parent_folder(std::string_view path) { return absolute_path("..", path); }

std::string short_name_of(std::string_view path) {
  const std::string prefix = format_text("{}/", kWorkingFolder);
  return std::string(path.substr(path.starts_with(prefix) ? prefix.size() : 0));
}

FileSystem::FileSystem(const RunOptions& options) {
  make_folder(std::string(kWorkingFolder));
  make_folder("/tmp");
  for (const auto& [name, file] : options.files) {
    if (!contains(name, "://")) write(absolute_path(name), file.body);
  }
}

FileSystem::Entry* FileSystem::find(std::string_view path) {
  const auto found = entries_.find(path);
  return found == entries_.end() ? nullptr : &found->second;
}

const std::string* FileSystem::find_file(std::string_view path) {
  const Entry* entry = find(path);
  return entry != nullptr && !entry->is_folder ? &entry->bytes : nullptr;
}

bool FileSystem::is_folder(std::string_view path) {
  const Entry* entry = find(path);
  return entry != nullptr && entry->is_folder;
}

std::vector<std::string> FileSystem::descendants(std::string_view folder) const {
  const std::string prefix = folder == "/" ? "/" : format_text("{}/", folder);
  std::vector<std::string> paths;
  for (auto next = entries_.upper_bound(prefix); next != entries_.end() && next->first.starts_with(prefix); ++next) {
    paths.push_back(next->first);
  }
  return paths;
}

void FileSystem::write(const std::string& path, std::string bytes) {
  make_folder(parent_folder(path));
  entries_[path] = {.bytes = std::move(bytes)};
}

void FileSystem::make_folder(const std::string& path) {
  for (std::string folder = path; find(folder) == nullptr; folder = parent_folder(folder)) {
    entries_[folder].is_folder = true;
  }
}

double FileSystem::size_at_most(double limit) {
  if (size_bound_ > limit / 2) {
    size_bound_ = 0;
    for (const auto& [path, entry] : entries_) note_growth(path.size() + entry.bytes.size());
  }
  return size_bound_;
}

void FileSystem::remove(const std::string& path) {
  for (const std::string& below : descendants(path)) entries_.erase(below);
  entries_.erase(path);
}

void FileSystem::move(const std::string& from, const std::string& to) {
  if (from == to) return;
  for (const std::string& below : descendants(from))
    entries_[to + below.substr(from.size())] = std::move(entries_[below]);
  entries_[to] = std::move(entries_[from]);
  remove(from);
}

}  // namespace loopscope
