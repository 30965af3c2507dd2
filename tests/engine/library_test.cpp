// What the library does where there is no real output to record: limits and refusals.
#include <doctest/doctest.h>

#include <string>

#include "running.h"
#include "support/float16.h"

namespace loopscope {

TEST_CASE("a builtin that is given a huge or endless input stops at a limit") {
  const std::string inputs =
      "const huge = new Array(2 ** 32 - 1), longest = { length: 2 ** 53 - 1 };"
      "const endless = Iterator.from({ next: () => ({ value: [{}, 1] }) });"
      "let tree = [1]; for (let i = 0; i < 40; i++) tree = [tree, tree];";
  for (const char* call : {"huge.fill(0)",
                           "huge.join('')",
                           "huge.map(String)",
                           "huge.sort()",
                           "huge.toReversed()",
                           "huge.includes(1)",
                           "huge.shift()",
                           "huge.slice()",
                           "[].copyWithin.call(longest, 0, 1)",
                           "[].lastIndexOf.call(longest, 1)",
                           "tree.flat(Infinity)",
                           "tree.join()",
                           "Array.from(endless)",
                           "new Map(endless)",
                           "Object.fromEntries(endless)",
                           "endless.drop(Infinity).next()",
                           "new Uint8Array(endless)",
                           "new Uint8Array(2 ** 32)",
                           "const set = new Set([0]); set.forEach((n) => set.add(n + 1))",
                           "Array(1e5).fill('x'.repeat(1e5) + 1).includes('x'.repeat(1e5) + 2)"}) {
    CAPTURE(call);
    RunOptions options = options_for(HostKind::Node, false);
    options.limits = {.work = 500'000, .memory = 4 << 20};
    CHECK(Run(to_utf16(inputs + call), options).outcome() == Outcome::Limit);
  }
}

TEST_CASE("a method that only Chromium has is refused there and absent in Node") {
  const std::u16string source = u"new Map().getOrInsert(1, 2)";
  CHECK(Run(source, options_for(HostKind::Browser, false)).outcome() == Outcome::Unsupported);
  CHECK(Run(source, options_for(HostKind::Node, false)).outcome() == Outcome::Crashed);
}

TEST_CASE("a function's caller and arguments are refused where V8's own frames would decide") {
  for (const char16_t* source : {u"function f() { f.arguments; } f();", u"[1].map(function f() { f.caller; });"}) {
    CHECK(Run(source, options_for(HostKind::Node, false)).outcome() == Outcome::Unsupported);
  }
}

TEST_CASE("every finite half float survives a round trip, and a tie between two goes to the even one") {
  constexpr uint16_t kLargest = 0x7BFF;
  for (uint16_t bits = 0; bits < kLargest; ++bits) {
    const double number = decode_float16(bits);
    REQUIRE(encode_float16(number) == bits);
    REQUIRE(encode_float16((number + decode_float16(bits + 1)) / 2) == bits + (bits % 2));
  }
  CHECK(decode_float16(1) == 0x1p-24);
  CHECK(decode_float16(kLargest) == 65504);
  CHECK(encode_float16(65520) == kLargest + 1);
}

}  // namespace loopscope
