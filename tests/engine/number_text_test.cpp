// The expected texts are what Node 24 gives.
#include "support/number_text.h"

#include <doctest/doctest.h>

#include <bit>
#include <cmath>
#include <cstdlib>
#include <random>

#include "support/big_integer.h"
#include "support/utf.h"

namespace loopscope {

TEST_CASE("a number is written in full from 1e-6 up to 1e21") {
  CHECK(number_to_text(0.1 + 0.2) == "0.30000000000000004");
  CHECK(number_to_text(-0.0) == "0");
  CHECK(number_to_text(1e20) == "100000000000000000000");
  CHECK(number_to_text(1e21) == "1e+21");
  CHECK(number_to_text(1e-6) == "0.000001");
  CHECK(number_to_text(-1.5e-7) == "-1.5e-7");
  CHECK(number_to_text(5e-324) == "5e-324");
}

TEST_CASE("every double reads back from its text") {
  std::mt19937_64 random(1);
  for (int turn = 0; turn < 2000; ++turn) {
    const auto number = std::bit_cast<double>(random());
    if (std::isnan(number)) continue;
    REQUIRE(text_to_number(to_utf16(number_to_text(number))) == number);
    REQUIRE(text_to_number(to_utf16(number_to_precision(number, 17))) == number);
  }
}

TEST_CASE("a decimal of any length and size reads as the C library reads it") {
  std::mt19937 random(2);
  for (int turn = 0; turn < 4000; ++turn) {
    std::string text;
    for (auto count = 1 + (random() % 30); count > 0; --count) text += static_cast<char>('0' + (random() % 10));
    text.insert(random() % (text.size() + 1), ".");
    const int reach = turn % 2 == 0 ? 25 : 345;
    text += "e" + std::to_string(static_cast<int>(random() % (2 * reach)) - reach);
    CAPTURE(text);
    REQUIRE(parse_float_prefix(text) == std::strtod(text.c_str(), nullptr));
  }
}

TEST_CASE("halfway between two doubles goes to the even one, and the least bit more or less decides") {
  std::mt19937_64 random(3);
  for (int turn = 0; turn < 300; ++turn) {
    const int exponent = turn % 4 == 0 ? -1074 : static_cast<int>(random() % 2045) - 1074;
    const uint64_t top_bit = exponent == -1074 ? 0 : uint64_t{1} << 52U;
    const uint64_t significand = top_bit | (random() >> (exponent == -1074 ? 11 + (random() % 53) : 12));
    const double below = std::ldexp(static_cast<double>(significand), exponent);
    const double above = std::nextafter(below, HUGE_VAL);
    // (2 · significand + 1) · 2^(exponent - 1), with 1100 decimals.
    const BigInteger half =
        (BigInteger::from_unsigned((2 * significand) + 1) * BigInteger(10).power(1100)).shifted_left(exponent - 1);
    const auto read = [](const BigInteger& digits) { return parse_float_prefix(digits.to_text() + "e-1100"); };
    CAPTURE(below);
    REQUIRE(read(half) == (significand % 2 == 0 ? below : above));
    REQUIRE(read(half - BigInteger(1)) == below);
    REQUIRE(read(half + BigInteger(1)) == above);
  }
}

TEST_CASE("fixed digits round the exact value, and a true half goes up") {
  CHECK(number_to_fixed(1.005, 2) == "1.00");
  CHECK(number_to_fixed(2.5, 0) == "3");
  CHECK(number_to_fixed(-0.0001, 2) == "-0.00");
  CHECK(number_to_fixed(0.1, 20) == "0.10000000000000000555");
  CHECK(number_to_precision(999.9, 3) == "1.00e+3");
  CHECK(number_to_exponential(12345, 1) == "1.2e+4");
}

TEST_CASE("other radixes get as many digits as tell the number apart") {
  CHECK(number_to_text(-255.5, 16) == "-ff.8");
  CHECK(number_to_text(0.1, 2) == "0.0001100110011001100110011001100110011001100110011001101");
}

TEST_CASE("en-US groups thousands and keeps three decimals") {
  CHECK(number_to_locale_text(-1234567.8915) == "-1,234,567.892");
  CHECK(number_to_locale_text(999.9999) == "1,000");
}

TEST_CASE("a conversion needs the whole text, and a parse only its start") {
  CHECK(text_to_number(u" \n0x1F\u00A0") == 31);
  CHECK(text_to_number(u"") == 0);
  for (const char16_t* text : {u"12px", u"-0x1", u"1e", u".", u"inf", u"1_000"})
    CHECK(std::isnan(text_to_number(text)));
  CHECK(parse_float_prefix(u" +1.5e3px") == 1500);
  CHECK(parse_int_prefix(u"-0x1Fz", 0) == -31);
  CHECK(parse_int_prefix(u"9007199254740993", 10) == 9007199254740992.0);
}

}  // namespace loopscope
