#include "support/unicode.h"

#include <doctest/doctest.h>

#include "support/collation.h"
#include "support/utf.h"

namespace loopscope {

TEST_CASE("identifiers take letters of any script, and marks after the first") {
  CHECK(is_id_start(U'π'));
  CHECK(is_id_start(U'𐐀'));
  CHECK_FALSE(is_id_start(U'\u0301'));
  CHECK(is_id_continue(U'\u0301'));
  CHECK(is_id_continue(U'\u200D'));
  CHECK_FALSE(is_id_continue(U'😀'));
}

TEST_CASE("changing case may change the length, and heeds the end of a word") {
  CHECK(to_utf8(to_upper_case(u"straße 𐐨")) == "STRASSE 𐐀");
  CHECK(to_utf8(to_lower_case(u"ΣΟΦΟΣ Σ")) == "σοφος σ");
  CHECK(fold_case(U'\u212A') == U'k');
}

TEST_CASE("a character takes no column, one or two") {
  CHECK(display_width(U'\u0301') == 0);
  CHECK(display_width(U'é') == 1);
  CHECK(display_width(U'字') == 2);
  CHECK(display_width(U'😀') == 2);
}

TEST_CASE("collation weighs letters, then accents, then case") {
  CHECK(collate(u"Äb", u"ac", {}) == -1);
  CHECK(collate(u"äb", u"Ab", {}) == 1);
  CHECK(collate(u"ab", u"Ab", {}) == -1);
  CHECK(collate(u"e\u0301", u"é", {}) == 0);
}

TEST_CASE("collation gives no answer that depends on a character it does not know") {
  CHECK(collate(u"aя", u"aб", {}) == std::nullopt);
  CHECK(collate(u"aя", u"bб", {}) == -1);
}

}  // namespace loopscope
