#include "support/merge_sort.h"

#include <doctest/doctest.h>

#include <random>

namespace loopscope {

TEST_CASE("merge_sort orders lists of any length as std::stable_sort does") {
  using Item = std::pair<uint32_t, size_t>;
  const auto by_first = [](const Item& left, const Item& right) { return left.first < right.first; };
  std::mt19937 random(1);
  for (size_t length = 0; length < 70; ++length) {
    std::vector<Item> items;
    while (items.size() < length) items.emplace_back(random() % 9, items.size());
    std::vector<Item> expected = items;
    std::ranges::stable_sort(expected, by_first);
    merge_sort(std::span(items), by_first);
    REQUIRE(items == expected);
  }
}

}  // namespace loopscope
