#include <doctest/doctest.h>

#include <random>
#include <set>

#include "running.h"

namespace loopscope {
namespace {

// Nests the ways to put work off, with a numbered line printed in each place.
class ProgramMaker {
 public:
  ProgramMaker(uint32_t seed, HostKind host) : random_(seed), host_(host) {}

  std::string statements(int depth) {
    constexpr std::array kForms = {
        "setTimeout(() => { @ }, 3);",
        "setTimeout(() => { @ });",
        "clearTimeout(setTimeout(() => { @ }, 1));",
        "queueMicrotask(() => { @ });",
        "Promise.resolve().then(() => { @ return Promise.resolve(); }).finally(() => {});",
        "Promise.reject(1).then(() => {}).catch(() => { @ });",
        "new Promise((resolve) => setTimeout(resolve, 2)).then(() => { @ });",
        "Promise.all([1, { then(resolve) { @ resolve(); } }]);",
        "(async () => { await null; @ })();",
        "(async () => { for await (const x of (async function* () { yield 1; })()) { @ } })();",
        "for (const x of (function* () { yield 1; })()) { @ }",
        "[1].forEach(() => { @ });",
        "try { (() => { throw 1; })(); } catch { @ }",
        "process.nextTick(() => { @ });",
        "setImmediate(() => { @ });",
    };
    const size_t form_count = kForms.size() - (host_ == HostKind::Node ? 0 : 2);
    std::string text = format_text("console.log({}, performance.now());\n", ++line_count_);
    for (int count = depth; count > 0; --count) {
      const std::string_view form = kForms[random_() % form_count];
      const size_t hole = form.find('@');
      text += std::string(form.substr(0, hole)) + statements(depth - 1) + std::string(form.substr(hole + 1)) + "\n";
    }
    return text;
  }

 private:
  std::mt19937 random_;
  HostKind host_;
  int line_count_ = 0;
};

std::vector<JobId> jobs_in(const Run& run, size_t list, StepIndex step) {
  std::vector<JobId> jobs;
  for (const ListEntry* entry : run.state().list(list, step, SIZE_MAX).entries) jobs.push_back(entry->job);
  return jobs;
}

void check_invariants(const Run& run) {
  const Trace& trace = run.trace();
  std::set<JobId> started;
  for (StepIndex index = 1; index < trace.steps.size(); ++index) {
    const Step& step = trace.steps[index];
    CHECK_FALSE(run.caption(index).empty());
    CHECK(run.state().time(index) >= run.state().time(index - 1));
    std::multiset<JobId> listed;
    for (size_t list = 0; list < trace.lists.size(); ++list) {
      for (const JobId job : jobs_in(run, list, index)) listed.insert(job);
    }
    for (const JobId job : listed) CHECK((listed.count(job) == 1 && !started.contains(job)));
    if (step.kind == StepKind::Start || step.kind == StepKind::End) CHECK(run.state().depth(index) == 0);
    if (step.kind != StepKind::Start) continue;

    const JobRecord& job = trace.jobs[step.subject];
    CHECK(started.insert(step.subject).second);
    CHECK(run.state().running_job(index) == step.subject);
    REQUIRE(job.list != kNoList);
    CHECK(job.cause < index);
    CHECK(trace.lists[job.list].info.kind == ListKind::Queue);
    CHECK(jobs_in(run, job.list, index - 1).at(0) == step.subject);
    if (!trace.lists[job.list].info.is_drained) CHECK(jobs_in(run, 0, index).empty());
  }
}

}  // namespace

TEST_CASE("jobs are in one place at a time, and start once, from the front of their queue, on an empty stack") {
  for (uint32_t seed = 0; seed < 16; ++seed) {
    const HostKind host = seed % 2 == 0 ? HostKind::Browser : HostKind::Node;
    const std::string source = ProgramMaker(seed, host).statements(3);
    CAPTURE(source);
    RunOptions options = options_for(host, seed < 2);
    const Run traced(to_utf16(source), options);
    REQUIRE(traced.outcome() == Outcome::Finished);
    check_invariants(traced);

    // The printed lines hold the clock, which neither tracing nor collecting may change.
    options.trace = options.stress_collector = false;
    CHECK(printed_by(Run(to_utf16(source), options)) == printed_by(traced));
  }
}

TEST_CASE("each frame shows the line that it has got to") {
  const Run run(
      uR"(class Greeter {
  constructor() {
    [1].forEach(function each() {
      console.log('hello');
    });
  }
}
async function main() {
  await 0;
  new Greeter();
}
main();
console.log('sync');)",
      options_for(HostKind::Browser));
  CHECK(stack_at(run, run.trace().output.at(0).step) == "(main.js):13 > [console.log]");
  CHECK(stack_at(run, run.trace().output.at(1).step) ==
        "main:10 > new Greeter:3 > [Array.forEach] > each:4 > [console.log]");
}

TEST_CASE("a long job folds its statements, and still shows its output with the true stack") {
  const Run run(u"function f(i) {\n  if (i === 70000) console.log(i);\n}\nfor (let i = 0; i < 80000; i++) f(i);",
                options_for(HostKind::Browser, false));
  const StepIndex printing = run.trace().output.at(0).step;
  CHECK(run.trace().steps.size() < Recorder::kStepsBeforeFolding + 50);
  CHECK(run.trace().steps[printing - 1].kind == StepKind::Fold);
  CHECK(stack_at(run, printing) == "(main.js):4 > f:2 > [console.log]");
}

TEST_CASE("the limit on steps ends the recording and not the run") {
  RunOptions options = options_for(HostKind::Node, false);
  options.limits.steps = 50;
  const Run run(u"(async () => { for (let i = 0; i < 100; i++) await i; console.log('end'); })();", options);
  CHECK(run.outcome() == Outcome::Finished);
  CHECK(printed_by(run) == "end\n");
  CHECK(run.trace().steps.size() == 51);
  CHECK(run.caption(50).starts_with("The recording ends"));
}

TEST_CASE("waiting timers show soonest first, and a limit cuts the list but not its count") {
  const Run run(u"for (let i = 0; i < 300; i++) setTimeout(() => {}, 10 + ((i * 7) % 300));\nconsole.log('set');",
                options_for(HostKind::Browser, false));
  const auto is_timers = [](const ListRecord& list) { return std::string_view(list.info.name) == "timers"; };
  const auto timers =
      static_cast<size_t>(std::ranges::find_if(run.trace().lists, is_timers) - run.trace().lists.begin());
  const ListState state = run.state().list(timers, run.trace().output.at(0).step, 3);
  CHECK(state.count == 300);
  REQUIRE(state.entries.size() == 3);
  for (size_t index = 0; index < 3; ++index) CHECK(state.entries[index]->due / kMillisecond == 10 + index);
}

}  // namespace loopscope
