#include "runtime/shape.h"

#include <algorithm>
#include <bit>

#include "runtime/object.h"

namespace loopscope {
namespace {

// A table up to this capacity has no hash index.
constexpr uint32_t kMostSearchedInOrder = 8;
constexpr uint32_t kMostSharedProperties = 64;
constexpr uint32_t kMostTransitions = 32;

uint32_t hash_of(PropertyKey key) {
  constexpr uint64_t kGoldenRatio = 0x9E3779B97F4A7C15;
  return static_cast<uint32_t>((key.raw().bits() * kGoldenRatio) >> 32);
}

}  // namespace

PropertyTable* PropertyTable::make(Heap& heap, std::span<const ShapeEntry> entries, uint32_t capacity) {
  auto* table = heap.make_unrooted<PropertyTable>(sizeof(PropertyTable));
  table->entries_ = const_cast<ShapeEntry*>(entries.data());
  table->size_ = static_cast<uint32_t>(entries.size());
  table->reserve(heap, capacity);
  return table;
}

size_t PropertyTable::byte_size() const {
  return capacity_ * (sizeof(ShapeEntry) + (capacity_ > kMostSearchedInOrder ? 2 * sizeof(uint32_t) : 0));
}

void PropertyTable::reserve(Heap& heap, uint32_t capacity) {
  capacity_ = std::bit_ceil(std::max(capacity, 4U));
  auto* entries = static_cast<ShapeEntry*>(heap.allocate(byte_size()));
  std::copy_n(entries_, size_, entries);
  entries_ = entries;
  if (capacity_ <= kMostSearchedInOrder) return;
  std::fill_n(buckets(), size_t{2} * capacity_, kNotFound);
  for (uint32_t slot = 0; slot < size_; ++slot) {
    if (!entries_[slot].is_deleted()) index(slot);
  }
}

void PropertyTable::index(uint32_t slot) {
  const uint32_t mask = (2 * capacity_) - 1;
  uint32_t bucket = hash_of(entries_[slot].key) & mask;
  while (buckets()[bucket] != kNotFound) bucket = (bucket + 1) & mask;
  buckets()[bucket] = slot;
}

uint32_t PropertyTable::find(PropertyKey key, uint32_t count) const {
  if (capacity_ <= kMostSearchedInOrder) {
    for (uint32_t slot = 0; slot < count; ++slot) {
      if (entries_[slot].key == key) return slot;
    }
    return kNotFound;
  }
  const uint32_t mask = (2 * capacity_) - 1;
  for (uint32_t bucket = hash_of(key) & mask;; bucket = (bucket + 1) & mask) {
    const uint32_t slot = buckets()[bucket];
    if (slot == kNotFound) return kNotFound;
    if (entries_[slot].key == key) return slot < count ? slot : kNotFound;
  }
}

void PropertyTable::append(Heap& heap, ShapeEntry entry) {
  if (size_ == capacity_) reserve(heap, size_ * 2);
  entries_[size_] = entry;
  if (capacity_ > kMostSearchedInOrder) index(size_);
  ++size_;
}

void PropertyTable::trace(Marker& marker) {
  marker.mark_buffer(entries_, byte_size());
  for (uint32_t slot = 0; slot < size_; ++slot) marker.mark(entries_[slot].key.raw());
}

Shape* Shape::extended(Heap& heap, ShapeEntry entry) {
  uint32_t seen = 0;
  for (Shape** link = &first_child_; *link != nullptr; link = &(*link)->next_sibling_) {
    Shape* child = *link;
    const ShapeEntry& added = child->table_->entries()[count_];
    if (added.key == entry.key && added.attributes == entry.attributes) {
      *link = child->next_sibling_;
      child->next_sibling_ = std::exchange(first_child_, child);
      return child;
    }
    if (++seen == kMostTransitions) child->next_sibling_ = nullptr;
  }
  if (count_ == kMostSharedProperties) return nullptr;

  PropertyTable* table = table_;
  if (table == nullptr || table->size() != count_) table = PropertyTable::make(heap, entries(), count_ + 1);
  table->append(heap, entry);
  auto* child = heap.make_unrooted<Shape>(sizeof(Shape), prototype_, table, count_ + 1);
  child->parent_ = this;
  child->next_sibling_ = std::exchange(first_child_, child);
  return child;
}

Shape* Shape::unique_copy(Heap& heap, Object* prototype, uint32_t extra_capacity) const {
  return unique_like(heap, prototype, PropertyTable::make(heap, entries(), count_ + extra_capacity));
}

Shape* Shape::unique_like(Heap& heap, Object* prototype, PropertyTable* table) const {
  auto* copy = heap.make_unrooted<Shape>(sizeof(Shape), prototype, table, count_);
  copy->set_flag(kUnique);
  copy->deleted_count_ = deleted_count_;
  copy->instance_shape = instance_shape;
  copy->owner_name = owner_name;
  copy->realm = realm;
  return copy;
}

Shape* Shape::prepare_change(Heap& heap) { return has_flag(kCached) ? unique_like(heap, prototype_, table_) : this; }

void Shape::add(Heap& heap, ShapeEntry entry) {
  table_->append(heap, entry);
  ++count_;
}

void Shape::remove(uint32_t slot) {
  table_->entries()[slot] = {};
  ++deleted_count_;
}

void Shape::compact(Heap& heap, Value* slots) {
  ShapeEntry* entries = table_->entries();
  uint32_t kept = 0;
  for (uint32_t slot = 0; slot < count_; ++slot) {
    if (entries[slot].is_deleted()) continue;
    entries[kept] = entries[slot];
    slots[kept++] = slots[slot];
  }
  table_ = PropertyTable::make(heap, {entries, kept}, kept * 2);
  count_ = kept;
  deleted_count_ = 0;
}

void Shape::trace(Marker& marker) {
  marker.mark(prototype_);
  marker.mark(table_);
  marker.mark(parent_);
  marker.mark(instance_shape);
  if (first_child_ == nullptr) return;
  marker.revisit(this, [](Cell* cell, const Marker& done) {
    for (Shape** link = &static_cast<Shape*>(cell)->first_child_; *link != nullptr;) {
      if (done.is_marked(*link)) {
        link = &(*link)->next_sibling_;
      } else {
        *link = (*link)->next_sibling_;
      }
    }
  });
}

}  // namespace loopscope
