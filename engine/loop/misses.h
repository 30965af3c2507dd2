// The elements and files that a snippet looked for and did not find. A fragment from a tutorial often counts on them.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

namespace loopscope {

struct Miss {
  enum class Kind : uint8_t { Element, File, Module };

  Kind kind{};
  std::string name;    // A selector, or a key for `files`.
  std::string detail;  // For an element, markup that would be found. For a module, its specifier.
};

class Misses {
 public:
  bool wants(std::string_view name) const {
    return misses_.size() < kMost && !name.empty() && name.size() < kLongestName &&
           std::ranges::find(misses_, name, &Miss::name) == misses_.end();
  }
  void add(Miss miss) {
    if (wants(miss.name)) misses_.push_back(std::move(miss));
  }
  const std::vector<Miss>& all() const { return misses_; }

 private:
  static constexpr size_t kMost = 12;
  static constexpr size_t kLongestName = 200;

  std::vector<Miss> misses_;
};

}  // namespace loopscope
