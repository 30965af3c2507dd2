// The hash table behind Map, Set and their weak kin. It keeps the order of insertion, compares keys by SameValueZero,
// and may change in any way while a cursor walks it.
#pragma once

#include <cstdint>

#include "runtime/vm.h"

namespace loopscope {

// A member of a cell, which traces it.
class OrderedTable {
  class Storage;

 public:
  struct Entry {
    Value key;  // Empty once it is deleted.
    Value value;
    uint32_t hash;
    uint32_t next_in_bucket;
  };

  // A place in the order. A copy goes on from there by itself.
  class Cursor {
   public:
    // The next entry, or null at the end for good. It is valid until the table changes, and is not rooted.
    const Entry* next();
    void trace(Marker& marker) const;

   private:
    friend class OrderedTable;
    Storage* storage_ = nullptr;
    uint32_t index_ = 0;
  };

  explicit OrderedTable(Heap& heap);

  uint32_t size() const { return size_; }
  // Null if there is none.
  const Entry* find(Vm& vm, Value key) const;
  bool has(Vm& vm, Value key) const { return find(vm, key) != nullptr; }
  // A set has each key as its own value.
  void add(Vm& vm, Value key) { set(vm, key, Value::empty()); }
  void set(Vm& vm, Value key, Value value);
  // Says whether the key was there.
  bool remove(Vm& vm, Value key);
  void clear(Heap& heap);
  void copy_from(Heap& heap, const OrderedTable& other);

  // It is rooted like a new cell: `auto cursor = table.begin(vm); while (const auto* entry = cursor.next()) …`
  Cursor begin(Vm& vm) const;
  void trace(Marker& marker) const;

 private:
  // Where the index of the key's entry is stored, or null.
  uint32_t* link_to(Vm& vm, Value key, uint32_t hash) const;
  void rebuild(Heap& heap, uint32_t capacity);

  Storage* storage_;
  uint32_t size_ = 0;
};

}  // namespace loopscope
