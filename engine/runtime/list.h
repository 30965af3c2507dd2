// A growing list of values on the collected heap: `auto* items = vm.make<ValueList>()`.
#pragma once

#include <algorithm>
#include <span>

#include "runtime/heap.h"

namespace loopscope {

// T is a Value, or a wrapper of one such as PropertyKey.
template <class T>
class List : public Extends<List<T>, Cell> {
  static_assert(sizeof(T) == sizeof(Value));

 public:
  void push(Heap& heap, T item) {
    if (size_ == capacity_) reserve(heap, std::max(capacity_ * 2, 4U));
    items_[size_++] = item;
  }
  void reserve(Heap& heap, uint32_t capacity) {
    if (capacity <= capacity_) return;
    auto* items = static_cast<T*>(heap.allocate(capacity * sizeof(T)));
    std::copy_n(items_, size_, items);
    items_ = items;
    capacity_ = capacity;
  }
  void truncate(uint32_t size) { size_ = size; }

  uint32_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  T& at(uint32_t index) const { return items_[index]; }
  T* begin() const { return items_; }
  T* end() const { return items_ + size_; }
  std::span<T> items() const { return {items_, size_}; }

  void trace(Marker& marker) override {
    if (capacity_ > 0) marker.mark_buffer(items_, capacity_ * sizeof(T));
    marker.mark({reinterpret_cast<const Value*>(items_), size_});
  }

 private:
  T* items_ = nullptr;
  uint32_t size_ = 0;
  uint32_t capacity_ = 0;
};

using ValueList = List<Value>;

}  // namespace loopscope
