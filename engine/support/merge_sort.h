// A stable sort that compiles to far less code than the standard ones.
#pragma once

#include <algorithm>
#include <functional>
#include <span>
#include <vector>

namespace loopscope {

template <class T, class Less = std::less<>>
void merge_sort(std::span<T> items, Less less = {}) {
  if (std::is_sorted(items.begin(), items.end(), less)) return;
  std::vector<T> merged(items.size());
  for (size_t width = 1; width < items.size(); width *= 2) {
    for (size_t next = 0; next < items.size();) {
      const size_t middle = std::min(next + width, items.size());
      const size_t end = std::min(middle + width, items.size());
      for (size_t left = next, right = middle; next < end; ++next) {
        const bool takes_right = left == middle || (right < end && less(items[right], items[left]));
        merged[next] = std::move(items[takes_right ? right++ : left++]);
      }
    }
    std::ranges::move(merged, items.begin());
  }
}

}  // namespace loopscope
