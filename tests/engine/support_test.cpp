#include <doctest/doctest.h>

#include "support/source.h"
#include "support/utf.h"

namespace loopscope {

TEST_CASE("text survives the trip through UTF-8") {
  const std::u16string text = u"a\u00e9\u20ac\U0001F600";
  CHECK(to_utf8(text) == "a\u00e9\u20ac\U0001F600");
  CHECK(to_utf16(to_utf8(text)) == text);
}

TEST_CASE("what is not Unicode becomes the replacement character") {
  CHECK(to_utf8(std::u16string{u'a', 0xD800}) == "a\uFFFD");
  CHECK(to_utf16("\xE2\x82z\xFF") == u"\uFFFDz\uFFFD");
}

TEST_CASE("every kind of line break starts one new line") {
  const Source source("main.js", u"a\r\nb\rc\nd\u2028 e");
  CHECK(source.locate(3).line == 2);
  CHECK(source.locate(5).line == 3);
  CHECK(source.locate(10).line == 5);
  CHECK(source.locate(10).column == 2);
}

}  // namespace loopscope
