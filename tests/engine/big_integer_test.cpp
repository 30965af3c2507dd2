#include "support/big_integer.h"

#include <doctest/doctest.h>

#include <cmath>
#include <random>

#include "support/utf.h"

namespace loopscope {
namespace {

// Limbs at their extremes are what make carries run and estimates miss.
BigInteger random_integer(std::mt19937& random, uint32_t most_limbs) {
  BigInteger number;
  for (uint32_t limbs = random() % most_limbs; limbs > 0; --limbs) {
    const int64_t choices[] = {0, 1, 0x80000000, 0xFFFFFFFF, static_cast<int64_t>(random())};
    number = number.shifted_left(32) + BigInteger(choices[random() % 5]);
  }
  return random() % 2 == 0 ? number : -number;
}

}  // namespace

TEST_CASE("big integers agree with the machine's on small values") {
  for (int64_t a = -9; a <= 9; ++a) {
    for (const int64_t b : {-4, -1, 1, 3}) {
      REQUIRE(BigInteger(a) / BigInteger(b) == BigInteger(a / b));
      REQUIRE(BigInteger(a) % BigInteger(b) == BigInteger(a % b));
      REQUIRE((BigInteger(a) & BigInteger(b)) == BigInteger(a & b));
    }
    REQUIRE(BigInteger(a).shifted_left(-2) == BigInteger(a >> 2));
    REQUIRE(BigInteger(a * 31).wrapped_signed(8) == BigInteger(static_cast<int8_t>(a * 31)));
  }
}

TEST_CASE("big integers keep the laws of arithmetic") {
  std::mt19937 random(1);
  for (int turn = 0; turn < 300; ++turn) {
    const uint32_t most_limbs = turn % 10 == 0 ? 160 : 7;
    const BigInteger a = random_integer(random, most_limbs);
    const BigInteger b = random_integer(random, most_limbs);
    REQUIRE((a + b) * (a - b) == (a * a) - (b * b));
    REQUIRE((a | b) - (a & b) == (a ^ b));
    REQUIRE(BigInteger::parse(to_utf16(a.to_text())) == a);
    if (b.is_zero()) continue;
    REQUIRE((a / b * b) + (a % b) == a);
    REQUIRE(a * b / b == a);
  }
}

TEST_CASE("a big integer becomes the nearest double, and compares exactly") {
  const BigInteger tie = BigInteger((int64_t{1} << 53) + 1).shifted_left(100);
  CHECK(tie.to_double() == 0x1p153);
  CHECK((tie + BigInteger(1)).to_double() == std::nextafter(0x1p153, HUGE_VAL));
  CHECK(tie.compare(0x1p153) == 1);
  CHECK(BigInteger(-2).compare(-1.5) == -1);
  CHECK(BigInteger(3).power(50).to_text() == "717897987691852588770249");
}

}  // namespace loopscope
