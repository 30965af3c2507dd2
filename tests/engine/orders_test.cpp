// The search for orders knows jobs by their addresses, which a collection frees and hands out again.
#include <doctest/doctest.h>

#include "orders/search.h"
#include "running.h"

namespace loopscope {
namespace {

void check_with_and_without_collecting(HostKind host, const char* source) {
  CAPTURE(source);
  const std::string found = find_orders(to_utf16(source), options_for(host, false));
  CHECK(found.find("\"parting\"") != std::string::npos);
  CHECK(find_orders(to_utf16(source), options_for(host)) == found);
}

}  // namespace

TEST_CASE("collecting changes no order and no schedule") {
  check_with_and_without_collecting(HostKind::Browser, R"(
    for (let i = 0; i < 3; i++) clearTimeout(setTimeout(() => {}, 500));
    onload = () => console.log('load');
    requestAnimationFrame(() => console.log('frame'));)");
  check_with_and_without_collecting(HostKind::Node, R"(
    clearImmediate(setImmediate(() => {}));
    require('node:fs').stat('.', () => console.log('stat'));
    setTimeout(() => console.log('timer'));)");
}

}  // namespace loopscope
