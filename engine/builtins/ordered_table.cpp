#include "builtins/ordered_table.h"

#include <algorithm>

#include "runtime/comparison.h"

namespace loopscope {
namespace {

constexpr uint32_t kSmallestCapacity = 4;
constexpr uint32_t kNoEntry = UINT32_MAX;

// Gives equal numbers the same bits, with 0 for both zeros.
Value normalize(Value key) { return key.is_double() ? Value::number(key.as_double() + 0.0) : key; }

uint32_t hash_of(Vm& vm, Value key) {
  if (key.is_string()) return key.as_string()->hash(vm);
  if (key.is_bigint()) return key.as_bigint()->value().hash();
  constexpr uint64_t kGoldenRatio = 0x9E3779B97F4A7C15;
  return static_cast<uint32_t>(((key.bits() ^ (key.bits() >> 32)) * kGoldenRatio) >> 32);
}

}  // namespace

// The entries in order, followed by as many buckets. Once a table has moved on to a successor the old storage never
// changes again, so a cursor that was left there can work out its new place.
class OrderedTable::Storage final : public Cell {
 public:
  static Storage* make(Heap& heap, uint32_t capacity) {
    return heap.make_unrooted<Storage>(sizeof(Storage) + (capacity * (sizeof(Entry) + sizeof(uint32_t))), capacity);
  }
  explicit Storage(uint32_t capacity) : capacity(capacity) { std::fill_n(&bucket(0), capacity, kNoEntry); }

  Entry* entries() { return reinterpret_cast<Entry*>(this + 1); }
  uint32_t& bucket(uint32_t hash) { return reinterpret_cast<uint32_t*>(entries() + capacity)[hash & (capacity - 1)]; }

  void append(Value key, Value value, uint32_t hash) {
    uint32_t& head = bucket(hash);
    entries()[used] = {key, value, hash, head};
    head = used++;
  }

  void append_all(Storage* other) {
    for (const Entry& entry : std::span(other->entries(), other->used)) {
      if (!entry.key.is_empty()) append(entry.key, entry.value, entry.hash);
    }
  }

  uint32_t count_kept_before(uint32_t index) {
    const auto is_kept = [](const Entry& entry) { return !entry.key.is_empty(); };
    return static_cast<uint32_t>(std::count_if(entries(), entries() + std::min(index, used), is_kept));
  }

  void trace(Marker& marker) override {
    marker.mark(successor);
    if (successor != nullptr) return;
    for (const Entry& entry : std::span(entries(), used)) {
      marker.mark(entry.key);
      marker.mark(entry.value);
    }
  }

  alignas(Entry) Storage* successor = nullptr;
  const uint32_t capacity;  // A power of two.
  uint32_t used = 0;
  uint32_t first_kept = 0;  // All before it are deleted, as in a cache that always drops its oldest key.
};

const OrderedTable::Entry* OrderedTable::Cursor::next() {
  if (storage_ == nullptr) return nullptr;
  for (; storage_->successor != nullptr; storage_ = storage_->successor) index_ = storage_->count_kept_before(index_);
  for (index_ = std::max(index_, storage_->first_kept); index_ < storage_->used;) {
    const Entry& entry = storage_->entries()[index_++];
    if (!entry.key.is_empty()) return &entry;
  }
  storage_ = nullptr;
  return nullptr;
}

void OrderedTable::Cursor::trace(Marker& marker) const { marker.mark(storage_); }

OrderedTable::OrderedTable(Heap& heap) : storage_(Storage::make(heap, kSmallestCapacity)) {}

uint32_t* OrderedTable::link_to(Vm& vm, Value key, uint32_t hash) const {
  const bool has_contents = key.is_string() || key.is_bigint();
  uint32_t* link = &storage_->bucket(hash);
  while (*link != kNoEntry) {
    Entry& entry = storage_->entries()[*link];
    if (entry.key == key || (has_contents && entry.hash == hash && is_strictly_equal(vm, entry.key, key))) return link;
    link = &entry.next_in_bucket;
  }
  return nullptr;
}

const OrderedTable::Entry* OrderedTable::find(Vm& vm, Value key) const {
  key = normalize(key);
  const uint32_t* link = link_to(vm, key, hash_of(vm, key));
  return link != nullptr ? storage_->entries() + *link : nullptr;
}

void OrderedTable::set(Vm& vm, Value key, Value value) {
  key = normalize(key);
  if (value.is_empty()) value = key;
  const uint32_t hash = hash_of(vm, key);
  if (const uint32_t* link = link_to(vm, key, hash)) {
    storage_->entries()[*link].value = value;
    return;
  }
  const uint32_t capacity = storage_->capacity;
  if (storage_->used == capacity) rebuild(vm.heap, size_ > capacity / 2 ? capacity * 2 : capacity);
  storage_->append(key, value, hash);
  ++size_;
}

bool OrderedTable::remove(Vm& vm, Value key) {
  key = normalize(key);
  uint32_t* link = link_to(vm, key, hash_of(vm, key));
  if (link == nullptr) return false;
  Entry* entries = storage_->entries();
  Entry& entry = entries[*link];
  *link = entry.next_in_bucket;
  entry.key = entry.value = Value::empty();
  uint32_t& first = storage_->first_kept;
  while (first < storage_->used && entries[first].key.is_empty()) ++first;
  if (--size_ < storage_->capacity / 8) rebuild(vm.heap, storage_->capacity / 2);
  return true;
}

void OrderedTable::clear(Heap& heap) {
  size_ = storage_->used = 0;
  rebuild(heap, kSmallestCapacity);
}

void OrderedTable::copy_from(Heap& heap, const OrderedTable& other) {
  size_ = storage_->used = 0;
  rebuild(heap, other.storage_->capacity);
  storage_->append_all(other.storage_);
  size_ = other.size_;
}

void OrderedTable::rebuild(Heap& heap, uint32_t capacity) {
  Storage* successor = Storage::make(heap, capacity);
  successor->append_all(storage_);
  storage_->successor = successor;
  storage_ = successor;
}

OrderedTable::Cursor OrderedTable::begin(Vm& vm) const {
  Cursor cursor;
  cursor.storage_ = vm.heap.keep(storage_);
  return cursor;
}

void OrderedTable::trace(Marker& marker) const { marker.mark(storage_); }

}  // namespace loopscope
