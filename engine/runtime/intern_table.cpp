#include "runtime/intern_table.h"

#include <bit>

#include "runtime/vm.h"

namespace loopscope {

constexpr size_t kLeastCapacity = 2048;

InternTable::InternTable(Vm& vm) : RootSet(vm.heap), vm_(vm), buckets_(kLeastCapacity) {}

String*& InternTable::bucket_for(StringView text, uint32_t hash) {
  const size_t mask = buckets_.size() - 1;
  for (size_t index = hash & mask;; index = (index + 1) & mask) {
    String*& bucket = buckets_[index];
    if (bucket == nullptr || (bucket->hash_ == hash && bucket->flat_view() == text)) return bucket;
  }
}

void InternTable::insert(String*& bucket, String* string, uint32_t hash) {
  // A new key soon costs a miss in the processor's cache for each table that it enters.
  constexpr uint64_t kWork = 100;
  vm_.meter.spend(kWork);
  string->hash_ = hash;
  string->set_flag(String::kInterned);
  string->set_flag(String::kKey, !parse_array_index(string->flat_view()));
  bucket = string;
  if (++count_ * 2 > buckets_.size()) rehash(buckets_.size() * 4);
}

String* InternTable::intern(String* string) {
  if (string->is_interned()) return vm_.heap.keep(string);
  const uint32_t hash = string->hash(vm_);
  const bool can_remember = !string->has_flag(String::kSlice);
  if (can_remember && string->link_ != nullptr) return vm_.heap.keep(string->link_);
  String*& bucket = bucket_for(string->flat_view(), hash);
  if (bucket == nullptr) {
    insert(bucket, string, hash);
    return vm_.heap.keep(string);
  }
  if (can_remember) string->link_ = bucket;
  return vm_.heap.keep(bucket);
}

String* InternTable::find_or_add(StringView text, bool is_constant) {
  if (text.length() == 1) return intern(String::from_unit(vm_, text[0]));
  const uint32_t hash = text.hash();
  String*& bucket = bucket_for(text, hash);
  if (bucket != nullptr) return vm_.heap.keep(bucket);
  String* string = is_constant ? String::from_constant(vm_, text) : String::make(vm_, text);
  insert(bucket, string, hash);
  return string;
}

void InternTable::rehash(size_t capacity) {
  const std::vector<String*> old = std::exchange(buckets_, std::vector<String*>(capacity));
  for (String* string : old) {
    if (string == nullptr) continue;
    size_t index = string->hash_ & (capacity - 1);
    while (buckets_[index] != nullptr) index = (index + 1) & (capacity - 1);
    buckets_[index] = string;
  }
}

void InternTable::forget_unmarked(const Marker& marker) {
  const size_t count_before = count_;
  for (String*& bucket : buckets_) {
    if (bucket == nullptr || marker.is_marked(bucket)) continue;
    bucket = nullptr;
    --count_;
  }
  if (count_ < count_before) rehash(std::max(kLeastCapacity, std::bit_ceil(count_ * 3)));
}

}  // namespace loopscope
