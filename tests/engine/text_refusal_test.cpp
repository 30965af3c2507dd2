// Where the builtins for text stop rather than guess.
#include <doctest/doctest.h>

#include "running.h"

namespace loopscope {
namespace {

void check_stop(const char* source, Outcome outcome, std::string_view words) {
  CAPTURE(source);
  RunOptions options = options_for(HostKind::Node);
  options.limits.work = 1'000'000;
  const Run run(to_utf16(source), options);
  REQUIRE(run.outcome() == outcome);
  CHECK(run.diagnosis()->message.find(words) != std::string::npos);
}

}  // namespace

TEST_CASE("what needs more of Unicode or another locale is refused by name") {
  check_stop("/\\p{L}/u.test('a')", Outcome::Unsupported, "property escape");
  check_stop("'é'.normalize()", Outcome::Unsupported, "normalize");
  check_stop("'я'.localeCompare('б')", Outcome::Unsupported, "beyond the Latin alphabet");
  check_stop("(1).toLocaleString('de')", Outcome::Unsupported, "a locale other than en-US");
  check_stop("new Date().toLocaleDateString('en-US', { month: 'long' })", Outcome::Unsupported, "with options");
}

TEST_CASE("a regular expression that backtracks without end is named") {
  check_stop("/^(a+)+$/.test('a'.repeat(40) + '!')", Outcome::Limit, "/^(a+)+$/ was still trying");
}

}  // namespace loopscope
