#include "support/calendar.h"

#include <doctest/doctest.h>

#include <cmath>
#include <random>

#include "support/utf.h"

namespace loopscope {

TEST_CASE("any time survives being split and being written") {
  std::mt19937_64 random(1);
  for (int turn = 0; turn < 1000; ++turn) {
    const double time = static_cast<double>(random() % 17'280'000'000'000'000) - 8.64e15;
    REQUIRE(join_time(split_time(time)) == time);
    REQUIRE(parse_date(to_utf16(date_to_text(time, DateFormat::Iso))) == time);
  }
}

TEST_CASE("fields carry, and time ends a hundred million days out") {
  CHECK(date_to_text(join_time({2024, 1, 30, 25}), DateFormat::Utc) == "Sat, 02 Mar 2024 01:00:00 GMT");
  CHECK(date_to_text(clip_time(8.64e15), DateFormat::Iso) == "+275760-09-13T00:00:00.000Z");
  CHECK(std::isnan(clip_time(8.64e15 + 1)));
}

}  // namespace loopscope
