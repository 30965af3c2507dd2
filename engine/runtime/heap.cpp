#include "runtime/heap.h"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <cstring>

#include "runtime/meter.h"

namespace loopscope {
namespace {

constexpr size_t kBlockSize = 32768;
constexpr size_t kBlocksPerChunk = 16;
constexpr size_t kLeastGrowth = size_t{2} << 20;
// The heap doubles between collections, and a small one triples.
constexpr size_t kMostExtraGrowth = size_t{16} << 20;
constexpr size_t kBytesPerUnitOfWork = 8;
constexpr size_t kLiveBytesPerUnitOfWork = 3;
// The sizes above those that go up by the granule.
constexpr std::array<size_t, 8> kCoarseSizes = {384, 512, 768, 1024, 1536, 2048, 3072, 4096};

}  // namespace

// Cells of one size follow the marks. The marks are the free list too, so nothing sweeps a dead cell.
struct Heap::Block {
  std::array<uint8_t, kBlockSize / kGranule> marks;

  static Block* of(const void* memory) {
    return reinterpret_cast<Block*>(reinterpret_cast<uintptr_t>(memory) & ~(kBlockSize - 1));
  }
  std::byte* at(size_t offset) { return reinterpret_cast<std::byte*>(this) + offset; }
  // No cell lies where the first mark points, so it says whether any cell is marked.
  bool has_live_cells() const { return marks[0] != 0; }

  size_t count_live_cells() const {
    size_t count = 0;
    for (size_t index = sizeof(Block) / kGranule; index < marks.size(); index += sizeof(uint64_t)) {
      uint64_t eight = 0;
      std::memcpy(&eight, &marks[index], sizeof eight);
      count += static_cast<size_t>(std::popcount(eight));
    }
    return count;
  }
};

// The header of a cell or buffer with an allocation to itself.
struct alignas(8) Heap::Large {
  size_t size;
  uint32_t serial;
  uint8_t mark;
};

uint8_t& Marker::mark_of(const void* memory, bool is_large) const {
  if (is_large || heap_.is_stressed_) return (static_cast<Heap::Large*>(const_cast<void*>(memory)) - 1)->mark;
  return Heap::Block::of(memory)->marks[(reinterpret_cast<uintptr_t>(memory) % kBlockSize) / Heap::kGranule];
}

bool Marker::set_mark(const void* memory, bool is_large) {
  uint8_t& mark = mark_of(memory, is_large);
  if (mark != 0) return false;
  mark = 1;
  if (!is_large && !heap_.is_stressed_) Heap::Block::of(memory)->marks[0] = 1;
  return true;
}

void Marker::mark(const Cell* cell) {
  if (cell != nullptr && set_mark(cell, cell->is_large_)) pending_.push_back(const_cast<Cell*>(cell));
}

void Marker::mark_buffer(const void* buffer, size_t size) { set_mark(buffer, size > Heap::kLargestSmallSize); }

bool Marker::is_marked(const Cell* cell) const { return mark_of(cell, cell->is_large_) != 0; }

RootSet::RootSet(Heap& heap) : heap_(heap) { heap.root_sets_.push_back(this); }

RootSet::~RootSet() {
  auto& sets = heap_.root_sets_;
  sets.erase(std::find(sets.rbegin(), sets.rend(), this).base() - 1);
}

Heap::Heap(Meter& meter, bool is_stressed) : meter_(meter), is_stressed_(is_stressed), next_collection_(kLeastGrowth) {}

Heap::~Heap() {
  for (const Finalizer& finalizer : finalizers_) finalizer.destroy(finalizer.cell);
  for (Large* large : large_) std::free(large);
  for (void* chunk : chunks_) std::free(chunk);
  std::free(roots_);
}

void Heap::grow_roots() {
  root_capacity_ = std::max<size_t>(root_capacity_ * 2, 1024);
  roots_ = static_cast<Value*>(std::realloc(roots_, root_capacity_ * sizeof(Value)));
}

void Heap::add_finalizer(Cell* cell, void (*destroy)(Cell*)) { finalizers_.push_back({cell, destroy}); }

void Heap::grow(size_t size) {
  size_ += size;
  meter_.spend(size / kBytesPerUnitOfWork);
  if (size_ >= next_collection_) meter_.request_safepoint();
}

void* Heap::allocate_large(size_t size) {
  auto* large = new (std::malloc(sizeof(Large) + size)) Large{size, ++large_count_, 0};
  large_.push_back(large);
  grow(size);
  return large + 1;
}

void* Heap::allocate_slowly(size_t size) {
  if (size > kLargestSmallSize || is_stressed_) return allocate_large(size);
  size_t index = std::max<size_t>((size + kGranule - 1) / kGranule, 1);
  size_t cell_size = index * kGranule;
  if (size > kLargestExactSize) {
    const auto* coarse = std::ranges::lower_bound(kCoarseSizes.data(), kCoarseSizes.data() + kCoarseSizes.size(), size);
    index = kClassCount - kCoarseSizes.size() + static_cast<size_t>(coarse - kCoarseSizes.data());
    cell_size = *coarse;
  }
  FreeRun& run = runs_[index];
  if (run.next == run.end) {
    run = find_free_run(classes_[index], cell_size);
    grow(static_cast<size_t>(run.end - run.next));
  }
  return std::exchange(run.next, run.next + cell_size);
}

Heap::FreeRun Heap::find_free_run(SizeClass& size_class, size_t cell_size) {
  const size_t end_of_cells = kBlockSize - ((kBlockSize - sizeof(Block)) % cell_size);
  for (;; ++size_class.block_index, size_class.offset = 0) {
    if (size_class.block_index == size_class.blocks.size()) size_class.blocks.push_back(new_block());
    Block* block = size_class.blocks[size_class.block_index];
    size_t start = std::max(size_class.offset, sizeof(Block));
    while (start < end_of_cells && block->marks[start / kGranule] != 0) start += cell_size;
    if (start == end_of_cells) continue;
    size_t end = block->has_live_cells() ? start : end_of_cells;
    while (end < end_of_cells && block->marks[end / kGranule] == 0) end += cell_size;
    size_class.offset = end;
    return {block->at(start), block->at(end)};
  }
}

Heap::Block* Heap::new_block() {
  if (empty_blocks_.empty()) {
    auto* chunk = static_cast<std::byte*>(std::aligned_alloc(kBlockSize, kBlockSize * kBlocksPerChunk));
    chunks_.push_back(chunk);
    for (size_t index = kBlocksPerChunk; index-- > 0;) {
      empty_blocks_.push_back(reinterpret_cast<Block*>(chunk + (index * kBlockSize)));
    }
  }
  Block* block = empty_blocks_.back();
  empty_blocks_.pop_back();
  block->marks.fill(0);
  return block;
}

uint64_t Heap::place_of(const Cell* cell) const {
  if (cell->is_large_ || is_stressed_) return (uint64_t{(reinterpret_cast<const Large*>(cell) - 1)->serial} * 2) + 1;
  constexpr size_t kChunkSize = kBlockSize * kBlocksPerChunk;
  for (uint64_t index = 0;; ++index) {
    const uintptr_t offset = reinterpret_cast<uintptr_t>(cell) - reinterpret_cast<uintptr_t>(chunks_[index]);
    if (offset < kChunkSize) return ((index * kChunkSize) + offset) / kGranule * 2;
  }
}

void Heap::collect() {
  for (SizeClass& size_class : classes_) {
    for (Block* block : size_class.blocks) {
      if (block->has_live_cells()) block->marks.fill(0);
    }
  }

  Marker marker(*this);
  marker.mark({roots_, root_count_});
  for (RootSet* root_set : root_sets_) root_set->trace(marker);
  while (!marker.pending_.empty()) {
    Cell* cell = marker.pending_.back();
    marker.pending_.pop_back();
    cell->trace(marker);
  }
  for (RootSet* root_set : root_sets_) root_set->forget_unmarked(marker);
  for (const auto& [cell, visit] : marker.revisits_) visit(cell, marker);

  sweep(marker);
  // A loop that fills the heap spends most of its time here.
  if (!is_stressed_) meter_.spend(size_ / kLiveBytesPerUnitOfWork);
  next_collection_ = size_ + std::clamp(size_ + std::min(size_, kMostExtraGrowth), kLeastGrowth, kMostGrowth);
}

void Heap::sweep(const Marker& marker) {
  std::erase_if(finalizers_, [&](const Finalizer& finalizer) {
    if (marker.is_marked(finalizer.cell)) return false;
    finalizer.destroy(finalizer.cell);
    return true;
  });

  size_ = marker.external_size_;
  std::erase_if(large_, [&](Large* large) {
    const bool is_dead = std::exchange(large->mark, 0) == 0;
    if (is_dead) {
      std::free(large);
    } else {
      size_ += large->size;
    }
    return is_dead;
  });

  constexpr size_t kFirstCoarseClass = kClassCount - kCoarseSizes.size();
  for (size_t index = 0; index < kClassCount; ++index) {
    const size_t cell_size = index < kFirstCoarseClass ? index * kGranule : kCoarseSizes[index - kFirstCoarseClass];
    SizeClass& size_class = classes_[index];
    std::erase_if(size_class.blocks, [&](Block* block) {
      if (block->has_live_cells()) {
        size_ += block->count_live_cells() * cell_size;
      } else {
        empty_blocks_.push_back(block);
      }
      return !block->has_live_cells();
    });
    size_class.block_index = size_class.offset = 0;
    runs_[index] = {};
  }
}

}  // namespace loopscope
