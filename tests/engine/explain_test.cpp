#include <doctest/doctest.h>

#include "explain/causes.h"
#include "explain/waits.h"
#include "running.h"

namespace loopscope {
namespace {

constexpr const char16_t* kEveryKindOfFrame =
    uR"(
class Counter { #n = 1; static all = new Map(); get n() { return this.#n; } }
class Twice extends Counter { constructor(...rest) { const early = () => this; super(); Counter.all.set(rest, early); } }
function sloppy(a, a2) { a = { n: [a2] }; return arguments; }
function* numbers({ from = 1 }) { for (const n of [from, 2n]) { let text = 'n' + n; yield () => text; } }
async function broken(a = missing) { let shared = 1; return () => shared; }
async function* slowly() { try { yield* numbers({}); } finally { await null; } }
(async () => {
  const kept = [new Twice(1), sloppy(1, 2), new Proxy({}, {}), new Uint8Array(2), /x/g, new Date(0)];
  await broken().catch(() => {});
  for await (const read of slowly()) { switch (read()) { case 'n1': let one; default: console.log(read()); } }
})();)";

}  // namespace

TEST_CASE("every step has its variables, while the collector frees all that it can") {
  for (const HostKind host : {HostKind::Browser, HostKind::Node}) {
    const Run run(kEveryKindOfFrame, options_for(host));
    REQUIRE(printed_by(run) == "n1\nn2\n");
    for (StepIndex step = 0; step < run.trace().steps.size(); ++step) {
      const bool has_frames = !run.explain("variables", step).starts_with(R"({"frames":[])");
      CHECK(has_frames == (run.state().depth(step) > 0));
      CHECK(run.explain("why", step).find(R"("kind":"script")") != std::string::npos);
    }
    const StepIndex printing = run.trace().output.at(0).step;
    const Question parked{.frame = run.state().rests(printing, 1).at(0)->frame};
    CHECK(run.explain("variables", printing, parked).find(R"("name":"numbers")") != std::string::npos);
  }
}

TEST_CASE("a chain goes through the promise that settled, not the code that attached the handler") {
  const Run run(u"const p = new Promise((r) => setTimeout(r, 9));\nsetTimeout(() => p.then(() => console.log(1)), 5);",
                options_for(HostKind::Browser));
  const StepIndex printing = run.trace().output.at(0).step;
  std::vector<Cause::Kind> kinds;
  const std::vector<Cause> causes = causes_of(run.state(), printing, 0, SIZE_MAX);
  for (const Cause& cause : causes) kinds.push_back(cause.kind);
  using enum Cause::Kind;
  CHECK(kinds == std::vector{Script, Schedule, Queue, Settle, Queue, Start, Step});
  CHECK(run.trace().sites[run.state().site(causes.at(1).step)].line() == 1);
}

TEST_CASE("the seventh nested timer is the first whose delay is raised") {
  const Run run(u"(function next(n) { setTimeout(() => { console.log(n); if (n < 7) next(n + 1); }); })(1);",
                options_for(HostKind::Browser));
  for (const OutputEntry& entry : run.trace().output) {
    const JobHistory job(run.trace(), run.state().running_job(entry.step), entry.step);
    CHECK((waits_of(run.state(), job, entry.step).at(0).rule == Rule::TimerClamp) == (entry.text == "7"));
  }
}

}  // namespace loopscope
