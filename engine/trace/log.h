// A table of the trace that can grow long. Its rows lie in chunks and never move: a vector would leave its smaller
// selves behind in Wasm's memory, which never shrinks, and a deque takes longer to add a step than the step takes.
#pragma once

#include <compare>
#include <cstddef>
#include <memory>
#include <new>
#include <type_traits>
#include <vector>

namespace loopscope {

template <class Row>
class Log {
  static_assert(std::is_trivially_destructible_v<Row>);

 public:
  template <class Item>
  struct Iterator {
    using difference_type = ptrdiff_t;  // NOLINT(readability-identifier-naming)
    using value_type = Row;             // NOLINT(readability-identifier-naming)

    const Log* log = nullptr;
    ptrdiff_t index = 0;

    Item& operator*() const { return *log->address_of(static_cast<size_t>(index)); }
    Item* operator->() const { return &**this; }
    Item& operator[](ptrdiff_t distance) const { return *(*this + distance); }
    Iterator operator+(ptrdiff_t distance) const { return {log, index + distance}; }
    friend Iterator operator+(ptrdiff_t distance, Iterator from) { return from + distance; }
    Iterator operator-(ptrdiff_t distance) const { return *this + -distance; }
    ptrdiff_t operator-(Iterator other) const { return index - other.index; }
    Iterator& operator+=(ptrdiff_t distance) { return *this = *this + distance; }
    Iterator& operator-=(ptrdiff_t distance) { return *this += -distance; }
    Iterator& operator++() { return *this += 1; }
    Iterator& operator--() { return *this -= 1; }
    Iterator operator++(int) { return {log, index++}; }
    Iterator operator--(int) { return {log, index--}; }
    auto operator<=>(const Iterator&) const = default;
  };

  Log() = default;
  explicit Log(size_t count) {
    while (size_ < count) push_back({});
  }

  size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  Row& operator[](size_t index) { return *address_of(index); }
  const Row& operator[](size_t index) const { return *address_of(index); }
  Row& back() { return *address_of(size_ - 1); }
  const Row& back() const { return *address_of(size_ - 1); }
  Iterator<Row> begin() { return {this, 0}; }
  Iterator<Row> end() { return {this, static_cast<ptrdiff_t>(size_)}; }
  Iterator<const Row> begin() const { return {this, 0}; }
  Iterator<const Row> end() const { return {this, static_cast<ptrdiff_t>(size_)}; }

  [[gnu::always_inline]] void push_back(const Row& row) {
    if (size_ == chunks_.size() * kChunkLength) [[unlikely]]
      add_chunk();
    new (address_of(size_++)) Row(row);
  }
  void pop_back() { --size_; }
  void clear() { size_ = 0; }

 private:
  static constexpr size_t kChunkLength = 256;

  [[gnu::always_inline]] Row* address_of(size_t index) const {
    return reinterpret_cast<Row*>(chunks_[index / kChunkLength].get()) + (index % kChunkLength);
  }
  [[gnu::noinline]] void add_chunk() {
    chunks_.push_back(std::make_unique_for_overwrite<std::byte[]>(kChunkLength * sizeof(Row)));
  }

  std::vector<std::unique_ptr<std::byte[]>> chunks_;
  size_t size_ = 0;
};

}  // namespace loopscope
