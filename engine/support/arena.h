// Memory for many small objects that all die together.
#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>
#include <span>
#include <string_view>
#include <type_traits>
#include <vector>

namespace loopscope {

class Arena {
 public:
  template <class T>
  T* make() {
    static_assert(std::is_trivially_destructible_v<T>, "an arena runs no destructors");
    return new (allocate(sizeof(T))) T();
  }

  template <class T>
  std::span<T> copy(const std::vector<T>& items) {
    static_assert(std::is_trivially_destructible_v<T>, "an arena runs no destructors");
    auto* first = static_cast<T*>(allocate(items.size() * sizeof(T)));
    std::uninitialized_copy(items.begin(), items.end(), first);
    return {first, items.size()};
  }

  std::u16string_view copy(std::u16string_view text) {
    auto* first = static_cast<char16_t*>(allocate(text.size() * sizeof(char16_t)));
    std::ranges::copy(text, first);
    return {first, text.size()};
  }

 private:
  static constexpr size_t kChunkSize = 16384;
  static constexpr size_t kAlignment = 8;

  void* allocate(size_t size) {
    size = (size + kAlignment - 1) & ~(kAlignment - 1);
    if (size > free_.size()) {
      const size_t chunk_size = std::max(size, kChunkSize);
      free_ = {chunks_.emplace_back(new std::byte[chunk_size]).get(), chunk_size};
    }
    void* memory = free_.data();
    free_ = free_.subspan(size);
    return memory;
  }

  std::vector<std::unique_ptr<std::byte[]>> chunks_;
  std::span<std::byte> free_;
};

}  // namespace loopscope
