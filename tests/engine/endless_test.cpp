// Programs that never end, or that need too much.
#include <doctest/doctest.h>

#include "running.h"

namespace loopscope {
namespace {

RunOptions with_small_limits(HostKind host) {
  RunOptions options = options_for(host, false);
  options.limits = {.work = 1'000'000, .memory = 4 << 20, .output = 500};
  return options;
}

void check_stall(const char* source, std::string_view cause, uint32_t line, std::string_view words, HostKind host) {
  CAPTURE(source);
  const Run run(to_utf16(source), with_small_limits(host));
  REQUIRE(run.outcome() == Outcome::Limit);
  CAPTURE(run.diagnosis()->message);
  CHECK(run.diagnosis()->cause == cause);
  CHECK(run.diagnosis()->place.line() == line);
  CHECK(run.diagnosis()->message.find(words) != std::string::npos);
  CHECK(run.trace().output.at(0).text == "before");
  CHECK(run.caption(static_cast<StepIndex>(run.trace().steps.size() - 1)) == run.diagnosis()->message);
}

void check_stall(const char* source, std::string_view cause, uint32_t line, std::string_view words) {
  for (const HostKind host : {HostKind::Browser, HostKind::Node}) check_stall(source, cause, line, words, host);
}

}  // namespace

TEST_CASE("an endless loop is blamed, whatever is around it or inside it") {
  check_stall("console.log('before');\nsetTimeout(() => {});\nwhile (true) {}", "blocking", 3,
              "iterations, so 1 waiting task never ran");
  check_stall("console.log('before');\nfor (;;) {\n  for (let i = 0; i < 1000; i++) {}\n}", "blocking", 2,
              "loop on line 2");
  check_stall("console.log('before');\nfor (let i = 0; i < 9; i++) {\n  while (i === 5) {}\n}", "blocking", 3,
              "loop on line 3");
  check_stall("console.log('before');\nconst f = () => [1].map((x) => x);\ndo f(); while (1);", "blocking", 3,
              "loop on line 3");
  check_stall("console.log('before');\nsetTimeout(() => {\n  for (;;) try { null.x; } catch {} finally {}\n});",
              "blocking", 3, "loop");
}

TEST_CASE("long recursion with no loop is blamed on its function") {
  check_stall("console.log('before');\nconst fib = (n) => (n < 2 ? n : fib(n - 1) + fib(n - 2));\nfib(99);", "blocking",
              2, "`fib`");
}

TEST_CASE("tasks that keep coming run for ever") {
  check_stall("console.log('before');\nfunction again() {\n  setTimeout(again);\n}\nagain();", "endless-tasks", 2,
              "runs for ever, as `again`");
  check_stall("console.log('before');\nsetInterval(() => console.log('tick'), 1000);", "endless-tasks", 2,
              "output limit");
  check_stall(
      "console.log('before');\n(async () => {\n  for (;;) await new Promise((wake) => setTimeout(wake, 5));\n})();",
      "endless-tasks", 3, "for ever");
}

TEST_CASE("microtasks and ticks that keep coming starve the tasks") {
  check_stall("console.log('before');\nfunction spin() {\n  queueMicrotask(spin);\n}\nspin();\nsetTimeout(spin);",
              "starvation", 2, "`spin` (line 2) queues itself again and again, so 1 waiting task never ran");
  check_stall("console.log('before');\n(async () => {\n  for (;;) {\n    await 0;\n  }\n})();", "starvation", 4,
              "microtask queue");
  check_stall("console.log('before');\nconst spin = () => process.nextTick(spin);\nspin();", "starvation", 2,
              "nextTick queue", HostKind::Node);
}

TEST_CASE("the diagnosis names the cause whichever limit comes first") {
  check_stall("console.log('before');\nwhile (true) console.log('again');", "blocking", 2, "output limit");
  check_stall("console.log('before');\nconst spin = () => Promise.resolve().then(spin, console.log(1));\nspin();",
              "starvation", 2, "output limit");

  RunOptions options = with_small_limits(HostKind::Node);
  options.limits.work = 1e9;
  const Run run(u"const all = [];\nfor (;;) all.push(new Array(100));", options);
  REQUIRE(run.outcome() == Outcome::Limit);
  CHECK(run.diagnosis()->limit == std::string_view("memory"));
  CHECK(run.diagnosis()->place.line() == 2);
}

TEST_CASE("arrays keep their fast paths in both hosts, and beside an object that inherits from a proxy") {
  for (const HostKind host : {HostKind::Browser, HostKind::Node}) {
    const Run run(
        u"Object.create(new Proxy({}, {}));\nconst queue = new Array(5000).fill(0);\nwhile (queue.length) "
        u"queue.shift();",
        with_small_limits(host));
    CHECK(run.outcome() == Outcome::Finished);
  }
}

TEST_CASE("a tiny limit on work still lets the program start") {
  for (const HostKind host : {HostKind::Browser, HostKind::Node}) {
    RunOptions options = options_for(host, false);
    options.limits.work = 50'000;
    const Run run(u"1;\nwhile (true) {}", options);
    REQUIRE(run.outcome() == Outcome::Limit);
    CHECK(run.diagnosis()->place.line() == 2);
  }
}

TEST_CASE("garbage does not count towards the memory limit") {
  RunOptions options = with_small_limits(HostKind::Node);
  options.limits.work = 1e9;
  const Run run(
      u"let last;\nfor (let i = 0; i < 20000; i++) last = { ['k' + i]: new Array(100) "
      u"};\nconsole.log(Object.keys(last));",
      options);
  CHECK(printed_by(run) == "[ 'k19999' ]\n");
}

TEST_CASE("unbounded recursion throws a RangeError by every route") {
  for (const char* recursion : {
           "function f() { f(); }",
           "function f() { [1].forEach(f); }",
           "function f() { new f(); }",
           "function f() { f.call(); }",
           "const o = { get x() { return this.x; } }, f = () => o.x;",
           "const o = { toString() { return `${this}`; } }, f = () => '' + o;",
           "function* g() { yield* g(); } const f = () => g().next();",
           "const { apply } = Function, a = [apply]; a.push(a); const f = () => apply.apply(apply, a);",
       }) {
    CAPTURE(recursion);
    const Run run(to_utf16(std::string(recursion) + "try { f(); } catch (error) { console.log(String(error)); }"),
                  options_for(HostKind::Node, false));
    CHECK(printed_by(run) == "RangeError: Maximum call stack size exceeded\n");
  }
}

TEST_CASE("a refusal names its line, and no catch or finally sees it") {
  for (const char* use : {"new Intl.Collator()", "eval('1')", "with ({}) {}"}) {
    CAPTURE(use);
    const Run run(to_utf16(format_text(
                      "try {\n  {};\n} catch { console.log('caught'); } finally { console.log('finally'); }", use)),
                  options_for(HostKind::Browser));
    REQUIRE(run.outcome() == Outcome::Unsupported);
    CHECK(run.diagnosis()->place.line() == 2);
    CHECK(printed_by(run).empty());
  }
}

TEST_CASE("a name of the other host suggests that host") {
  const Run in_browser(u"\nprocess.nextTick(() => {});", options_for(HostKind::Browser));
  CHECK(in_browser.diagnosis()->other_host == std::string_view("node"));
  const Run in_node(u"\ndocument.title;", options_for(HostKind::Node));
  CHECK(in_node.outcome() == Outcome::Crashed);
  CHECK(in_node.diagnosis()->other_host == std::string_view("browser"));
  CHECK(in_node.diagnosis()->place.line() == 2);
}

TEST_CASE("a chain of thousands of links compiles") {
  std::string sum = "console.log(0";
  std::string chain = "console.log([0]";
  std::string test = "if (1";
  for (int link = 0; link < 3000; ++link) {
    sum += " + 1";
    chain += ".concat()";
    test += " && 1";
  }
  const Run run(to_utf16(sum + ");" + chain + ");" + test + ") console.log('all');"),
                options_for(HostKind::Node, false));
  CHECK(printed_by(run) == "3000\n[ 0 ]\nall\n");
}

}  // namespace loopscope
