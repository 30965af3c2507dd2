// The one string for each text that is used as a property key. It holds its strings weakly.
#pragma once

#include <vector>

#include "runtime/string.h"

namespace loopscope {

class InternTable final : public RootSet {
 public:
  explicit InternTable(Vm& vm);

  // The results are rooted.
  String* intern(String* string);
  String* intern(StringView text) { return find_or_add(text, false); }
  // See `String::from_constant`.
  String* intern_constant(std::string_view text) { return find_or_add(StringView::from_latin1(text), true); }

  void trace(Marker& /*marker*/) override {}
  void forget_unmarked(const Marker& marker) override;

 private:
  String* find_or_add(StringView text, bool is_constant);
  String*& bucket_for(StringView text, uint32_t hash);
  void insert(String*& bucket, String* string, uint32_t hash);
  void rehash(size_t capacity);

  Vm& vm_;
  std::vector<String*> buckets_;
  size_t count_ = 0;
};

}  // namespace loopscope
