// A non-moving mark-and-sweep heap. It collects only when the Vm asks, at a safepoint.
//
// New cells and the results of TRY go on a temporary root list, so a native rarely names a root. It has to:
// - `keep` what it read straight from the heap and still needs after a call that returns a Result;
// - open a RootScope in each turn of a long loop, and hold what outlives the turn in a Rooted or a List.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <new>
#include <span>
#include <type_traits>
#include <utility>
#include <vector>

#include "runtime/cell.h"
#include "runtime/result.h"

namespace loopscope {

class Heap;
class Meter;

class Marker {
 public:
  // Takes null too.
  void mark(const Cell* cell);
  void mark(Value value) {
    if (value.is_cell()) mark(value.as_cell());
  }
  template <class T>
    requires std::is_base_of_v<Cell, T>
  void mark(T* cell) {
    mark(static_cast<const Cell*>(cell));
  }
  void mark(std::span<const Value> values) {
    for (const Value value : values) mark(value);
  }
  // Keeps memory from `Heap::allocate`, without looking inside. `size` is the size that was asked for.
  void mark_buffer(const void* buffer, size_t size);
  // Counts memory that a live cell holds outside the heap towards the memory limit.
  void mark_external(size_t size) { external_size_ += size; }
  // Calls back when marking is complete, for a cell with weak references.
  void revisit(Cell* cell, void (*visit)(Cell*, const Marker&)) { revisits_.emplace_back(cell, visit); }
  bool is_marked(const Cell* cell) const;

 private:
  friend class Heap;
  explicit Marker(Heap& heap) : heap_(heap) {}
  uint8_t& mark_of(const void* memory, bool is_large) const;
  bool set_mark(const void* memory, bool is_large);

  Heap& heap_;
  std::vector<Cell*> pending_;
  std::vector<std::pair<Cell*, void (*)(Cell*, const Marker&)>> revisits_;
  size_t external_size_ = 0;
};

// Something outside the heap that refers into it. It counts as a root for as long as it exists.
class RootSet {
 public:
  explicit RootSet(Heap& heap);
  RootSet(const RootSet&) = delete;
  RootSet& operator=(const RootSet&) = delete;
  virtual ~RootSet();
  virtual void trace(Marker& marker) = 0;
  // Called when marking is complete, to drop weak references.
  virtual void forget_unmarked(const Marker& /*marker*/) {}

 private:
  Heap& heap_;
};

class Heap {
 public:
  static constexpr size_t kMostGrowth = size_t{128} << 20;  // Between two collections.

  // Under stress it asks for a collection at every safepoint, and frees each dead cell by itself so that ASan sees it.
  Heap(Meter& meter, bool is_stressed);
  Heap(const Heap&) = delete;
  Heap& operator=(const Heap&) = delete;
  ~Heap();

  template <class T, class... Parts>
  T* make(Parts&&... parts) {
    return keep(make_unrooted<T>(sizeof(T), std::forward<Parts>(parts)...));
  }

  // For a cell that is stored before the next safepoint. `size` may leave room after the T.
  template <class T, class... Parts>
  [[gnu::always_inline]] T* make_unrooted(size_t size, Parts&&... parts) {
    T* cell = new (allocate(size)) T(std::forward<Parts>(parts)...);
    if (size > kLargestSmallSize) cell->is_large_ = true;
    if constexpr (!std::is_trivially_destructible_v<T>) {
      if constexpr (requires { cell->needs_destructor(); }) {
        if (!cell->needs_destructor()) return cell;
      }
      add_finalizer(cell, [](Cell* dead) { static_cast<T*>(dead)->T::~T(); });
    }
    return cell;
  }

  // Uninitialized memory that lives for as long as its owner calls `mark_buffer` on it.
  [[gnu::always_inline]] void* allocate(size_t size) {
    if (size > kLargestExactSize) return allocate_slowly(size);
    const size_t rounded = (size + kGranule - 1) & ~(kGranule - 1);
    FreeRun& run = runs_[rounded / kGranule];
    if (run.next == run.end) [[unlikely]]
      return allocate_slowly(size);
    void* memory = run.next;
    run.next += rounded;
    return memory;
  }

  // Counts memory that a cell holds outside the heap, such as a std::vector, towards the next collection.
  void note_external(size_t size) { grow(size); }

  Value keep(Value value) {
    if (value.is_cell()) push_root(value);
    return value;
  }
  template <class T>
    requires std::is_base_of_v<Cell, T>
  T* keep(T* cell) {
    if (cell != nullptr) push_root(Value::internal(cell));
    return cell;
  }

  size_t root_count() const { return root_count_; }
  void cut_roots(size_t count) { root_count_ = count; }

  bool wants_collection() const { return is_stressed_ || size_ >= next_collection_; }
  void collect();
  // What survived the last collection, and all that has been allocated since.
  size_t size() const { return size_; }
  // A number that no other live cell has. It is the same each time that a run is made.
  uint64_t place_of(const Cell* cell) const;

 private:
  friend class Marker;
  friend class RootSet;
  friend class Rooted;
  struct Block;
  struct Large;
  struct FreeRun {
    std::byte* next = nullptr;
    std::byte* end = nullptr;
  };
  struct SizeClass {
    std::vector<Block*> blocks;
    size_t block_index = 0;  // Blocks before it have no free cells left.
    size_t offset = 0;
  };
  struct Finalizer {
    Cell* cell;
    void (*destroy)(Cell*);
  };

  static constexpr size_t kGranule = 16;
  static constexpr size_t kLargestExactSize = 256;
  static constexpr size_t kLargestSmallSize = 4096;
  static constexpr size_t kClassCount = (kLargestExactSize / kGranule) + 1 + 8;

  void push_root(Value value) {
    if (root_count_ == root_capacity_) [[unlikely]]
      grow_roots();
    roots_[root_count_++] = value;
  }
  [[gnu::noinline]] void grow_roots();
  [[gnu::noinline]] void add_finalizer(Cell* cell, void (*destroy)(Cell*));
  [[gnu::noinline]] void* allocate_slowly(size_t size);
  void* allocate_large(size_t size);
  FreeRun find_free_run(SizeClass& size_class, size_t cell_size);
  Block* new_block();
  void grow(size_t size);
  void sweep(const Marker& marker);

  std::array<FreeRun, kClassCount> runs_{};
  Value* roots_ = nullptr;
  size_t root_count_ = 0;
  size_t root_capacity_ = 0;

  Meter& meter_;
  bool is_stressed_;
  size_t size_ = 0;
  size_t next_collection_;
  std::array<SizeClass, kClassCount> classes_;
  std::vector<Block*> empty_blocks_;
  std::vector<void*> chunks_;
  std::vector<Large*> large_;
  uint32_t large_count_ = 0;  // Ever.
  std::vector<Finalizer> finalizers_;
  std::vector<RootSet*> root_sets_;
};

// Drops the temporary roots that were added during its life.
class RootScope {
 public:
  explicit RootScope(Heap& heap) : heap_(heap), count_(heap.root_count()) {}
  RootScope(const RootScope&) = delete;
  RootScope& operator=(const RootScope&) = delete;
  ~RootScope() { heap_.cut_roots(count_); }

 private:
  Heap& heap_;
  size_t count_;
};

// A variable that stays rooted across the RootScopes opened after it.
class Rooted {
 public:
  explicit Rooted(Heap& heap, Value value = Value::undefined()) : heap_(heap), index_(heap.root_count()) {
    heap.push_root(value);
  }
  Rooted(const Rooted&) = delete;
  Rooted& operator=(const Rooted&) = delete;
  ~Rooted() = default;

  Value get() const { return heap_.roots_[index_]; }
  void set(Value value) { heap_.roots_[index_] = value; }

 private:
  Heap& heap_;
  size_t index_;
};

// For TRY. A struct that holds cells takes part by having `void keep_in(Heap&) const`.
template <class T>
[[gnu::always_inline]] inline T unwrap([[maybe_unused]] Heap& heap, [[maybe_unused]] Result<T>& result) {
  if constexpr (std::is_void_v<T>) {
    return;
  } else if constexpr (std::is_same_v<T, Value> || std::is_convertible_v<T, Cell*>) {
    return heap.keep(result.value());
  } else {
    T value = result.value();
    if constexpr (requires { value.keep_in(heap); }) value.keep_in(heap);
    return value;
  }
}

}  // namespace loopscope
