#include "runtime/name_set.h"

#include <bit>

namespace loopscope {

NameSet::NameSet(Members members) {
  std::vector<std::string_view> names;
  for (const Member& member : members) {
    if (member.kind == Member::Kind::Unsupported) {
      for_each_unsupported(member, [&](const UnsupportedName& name) { names.push_back(name.key); });
    } else {
      names.emplace_back(member.key);
    }
  }
  buckets_.resize(std::bit_ceil((names.size() * 2) + 1));
  for (const std::string_view name : names) buckets_[bucket_of(name)] = name;
}

size_t NameSet::bucket_of(std::string_view name) const {
  for (size_t index = StringView::from_latin1(name).hash();; ++index) {
    index &= buckets_.size() - 1;
    if (buckets_[index].empty() || buckets_[index] == name) return index;
  }
}

}  // namespace loopscope
