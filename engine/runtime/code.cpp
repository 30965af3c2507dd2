#include "runtime/code.h"

#include <algorithm>

namespace loopscope {

void PropertyCache::trace(Marker& marker) const {
  marker.mark(key.raw());
  const auto mark_entry = [&](const Entry& entry) {
    marker.mark(entry.shape);
    marker.mark(entry.target);
  };
  std::ranges::for_each(entries, mark_entry);
  mark_entry(accessor);
}

const Position& Code::position_at(const uint16_t* pc) const {
  return std::ranges::upper_bound(positions, offset_of(pc), {}, &Position::pc)[-1];
}

std::string Code::display_name() const { return name->length() > 0 ? name->to_utf8() : inferred_name; }

void Code::trace(Marker& marker) {
  marker.mark(name);
  marker.mark(closure_shape);
  marker.mark(constants);
  for (const PropertyCache& cache : caches) cache.trace(marker);
  marker.mark_external(storage.size() * sizeof(uint64_t));
}

}  // namespace loopscope
