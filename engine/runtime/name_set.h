// The keys of a table of members, for a look-up that makes no object.
#pragma once

#include <string_view>
#include <vector>

#include "runtime/builtin.h"

namespace loopscope {

class NameSet {
 public:
  explicit NameSet(Members members);
  bool contains(std::string_view name) const { return !buckets_[bucket_of(name)].empty(); }

 private:
  size_t bucket_of(std::string_view name) const;

  std::vector<std::string_view> buckets_;
};

}  // namespace loopscope
