// The layout of an object: its prototype, and the key and attributes of each slot.
//
// Objects that got the same properties in the same order share a shape, which never changes. Prototypes, and objects
// used as dictionaries, have a unique shape instead. That one changes in place until an inline cache has seen it.
#pragma once

#include <cstdint>
#include <span>

#include "runtime/property.h"

namespace loopscope {

class Realm;

struct ShapeEntry {
  PropertyKey key;  // The default key marks a deleted entry, which only a unique shape has.
  Attributes attributes = 0;

  bool is_deleted() const { return key == PropertyKey(); }
};

// The entries of a shape with their hash index. A chain of shared shapes uses one table, each a prefix of it.
class PropertyTable final : public Cell {
 public:
  static constexpr uint32_t kNotFound = UINT32_MAX;

  static PropertyTable* make(Heap& heap, std::span<const ShapeEntry> entries, uint32_t capacity);
  uint32_t find(PropertyKey key, uint32_t count) const;
  void append(Heap& heap, ShapeEntry entry);
  ShapeEntry* entries() const { return entries_; }
  uint32_t size() const { return size_; }
  uint32_t capacity() const { return capacity_; }
  void trace(Marker& marker) override;

 private:
  void reserve(Heap& heap, uint32_t capacity);
  void index(uint32_t slot);
  uint32_t* buckets() const { return reinterpret_cast<uint32_t*>(entries_ + capacity_); }
  size_t byte_size() const;

  ShapeEntry* entries_ = nullptr;
  uint32_t size_ = 0;
  uint32_t capacity_ = 0;
};

class Shape final : public Cell {
 public:
  static constexpr uint32_t kNotFound = PropertyTable::kNotFound;

  Shape(Object* prototype, PropertyTable* table, uint32_t count)
      : prototype_(prototype), table_(table), count_(count) {}

  Object* prototype() const { return prototype_; }
  uint32_t count() const { return count_; }
  std::span<const ShapeEntry> entries() const { return {count_ > 0 ? table_->entries() : nullptr, count_}; }
  Attributes attributes(uint32_t slot) const { return table_->entries()[slot].attributes; }
  uint32_t find(PropertyKey key) const { return count_ > 0 ? table_->find(key, count_) : kNotFound; }
  bool is_unique() const { return has_flag(kUnique); }

  // The shared shape with one more property, or null where sharing has stopped paying.
  Shape* extended(Heap& heap, ShapeEntry entry);
  Shape* unique_copy(Heap& heap, Object* prototype, uint32_t extra_capacity = 0) const;

  // An inline cache must call this before it stores the shape.
  void note_cached() { set_flag(kCached); }

  // The rest is for unique shapes.

  bool has_room_for(uint32_t more) const { return count_ + more <= table_->capacity(); }
  // This shape, or its successor if a cache has seen it.
  Shape* prepare_change(Heap& heap);
  void add(Heap& heap, ShapeEntry entry);
  void remove(uint32_t slot);
  void set_attributes(uint32_t slot, Attributes attributes) { table_->entries()[slot].attributes = attributes; }
  void set_prototype(Object* prototype) { prototype_ = prototype; }
  bool is_mostly_deleted() const { return deleted_count_ > 8 && deleted_count_ > count_ / 2; }
  // Drops the deleted entries, and moves the slots to match.
  void compact(Heap& heap, Value* slots);

  Shape* instance_shape = nullptr;   // The empty shape of objects that have this shape's object as their prototype.
  const char* owner_name = nullptr;  // What a stack calls the builtin object: the "console" of "console.log".
  Realm* realm = nullptr;            // Where the values of that object's lazy slots are to be made.

  void trace(Marker& marker) override;

 private:
  static constexpr uint16_t kUnique = 1, kCached = 2;

  Shape* unique_like(Heap& heap, Object* prototype, PropertyTable* table) const;

  Object* prototype_;
  PropertyTable* table_;
  uint32_t count_;
  uint32_t deleted_count_ = 0;
  Shape* parent_ = nullptr;
  Shape* first_child_ = nullptr;  // Weak, and most recently used first.
  Shape* next_sibling_ = nullptr;
};

}  // namespace loopscope
