#include <doctest/doctest.h>

#include <random>
#include <set>

#include "running.h"

namespace loopscope {
namespace {

constexpr std::string_view kNodePrelude = "const { Worker, parentPort, workerData } = require('worker_threads');\n";

RunOptions with_worker(HostKind host, std::string_view script, double work = 2e6) {
  RunOptions options = options_for(host, false);
  options.limits.work = work;
  options.files["w.js"].body = format_text("{}{}", host == HostKind::Node ? kNodePrelude : "", script);
  return options;
}

std::u16string in_node(std::string_view source) { return to_utf16(format_text("{}{}", kNodePrelude, source)); }

// Each thread nests the ways to put work off, block, talk and end.
class ThreadMaker {
 public:
  ThreadMaker(uint32_t seed, HostKind host) : random_(seed), is_node_(host == HostKind::Node) {}

  std::string script(bool is_main) {
    std::string text = is_node_ ? std::string(kNodePrelude) : "";
    const char* own = is_node_ ? "parentPort" : "self";
    text += format_text("const peers = [{}];\nlet replies = 3;\n",
                        is_main ? "new Worker('./w.js'), new Worker('./w.js')" : own);
    text += is_main ? "const end = () => peers[0].terminate();\n"
                    : format_text("const end = () => {}();\n", is_node_ ? "process.exit" : "close");
    text += format_text("for (const peer of peers) peer.{}('message', () => ", is_node_ ? "on" : "addEventListener");
    return text + "{ if (replies-- > 0) { " + statements(2) + " } });\n" + statements(3);
  }

 private:
  std::string statements(int depth) {
    constexpr std::array kForms = {
        "setTimeout(() => { @ }, 30);",
        "setTimeout(() => { @ });",
        "(async () => { await null; @ })();",
        "new Promise((resolve) => setTimeout(resolve, 9)).then(() => { @ });",
        "for (const peer of peers) peer.postMessage({ list: [1n, 'text'] }); @",
        "for (const start = Date.now(); Date.now() - start < 4; ); @",
        "{ const { port1, port2 } = new MessageChannel(); peers[0].postMessage(port2, [port2]); port1.postMessage(1); "
        "} @",
        "setTimeout(end, 45); @",
    };
    std::string text = format_text("console.log({}, performance.now());\n", ++line_count_);
    for (int count = depth; count > 0; --count) {
      const std::string_view form = kForms[random_() % kForms.size()];
      const size_t hole = form.find('@');
      text += std::string(form.substr(0, hole)) + statements(depth - 1) + std::string(form.substr(hole + 1)) + "\n";
    }
    return text;
  }

  std::mt19937 random_;
  bool is_node_;
  int line_count_ = 0;
};

void check_merged_steps(const Run& run) {
  const Trace& trace = run.trace();
  const StateReader& state = run.state();
  std::set<JobId> started;
  for (StepIndex index = 1; index < trace.steps.size(); ++index) {
    const Step& step = trace.steps[index];
    CHECK_FALSE(run.caption(index).empty());
    CHECK(state.time(index) >= state.time(index - 1));
    CHECK((step.kind == StepKind::Stop) == (index + 1 == trace.steps.size()));
    CHECK(index <= trace.agents[state.agent(index)].ended);
    if (step.kind == StepKind::Output) CHECK(trace.output.at(step.subject).step == index);
    if (step.kind == StepKind::Settle) CHECK(trace.promises[step.subject].settled == index);
    if (step.kind != StepKind::Start) continue;

    const JobRecord& job = trace.jobs[step.subject];
    CHECK(started.insert(step.subject).second);
    if (job.list == kNoList) continue;  // The page's script.
    CHECK(job.cause < index);
    CHECK(trace.lists[job.list].agent == state.agent(index));
    const ListState before = state.list(job.list, index - 1, SIZE_MAX);
    CHECK(std::ranges::count(before.entries, step.subject, &ListEntry::job) == 1);
    CHECK(state.list(job.list, index, 0).count == before.count - 1);
  }
  for (const MessageRecord& message : trace.messages) {
    CHECK(state.agent(message.sent) == message.sender);
    CHECK(message.sent < message.arrived);
  }
}

}  // namespace

TEST_CASE("the steps of several agents are in the order of time, and each job runs in its own agent") {
  for (uint32_t seed = 0; seed < 12; ++seed) {
    const HostKind host = seed % 2 == 0 ? HostKind::Browser : HostKind::Node;
    ThreadMaker maker(seed, host);
    const std::string source = maker.script(true);
    RunOptions options = options_for(host, false);
    options.files["w.js"].body = maker.script(false);
    CAPTURE(seed);
    const Run traced(to_utf16(source), options);
    REQUIRE(traced.outcome() == Outcome::Finished);
    CHECK(traced.trace().agents.size() == 3);
    check_merged_steps(traced);

    // Collecting makes the agents take turns far more often, which must not show.
    options.trace = false;
    options.stress_collector = seed < 2;
    CHECK(printed_by(Run(to_utf16(source), options)) == printed_by(traced));
  }
}

TEST_CASE("a message joins the queue of a thread that is blocked, and shows that thread's stack") {
  const Run run(
      uR"(new Worker('w.js').onmessage = function block({ data }) {
  for (const start = Date.now(); data === 1 && Date.now() - start < 20; );
};)",
      with_worker(HostKind::Browser, "postMessage(1);\nsetTimeout(() => postMessage(2), 5);"));
  const MessageRecord& last = run.trace().messages.back();
  CHECK(run.state().agent(last.arrived) == 0);
  CHECK(stack_at(run, last.arrived).starts_with("block:2"));
  CHECK(run.state().message_count(last.arrived - 1) == 1);
  CHECK(run.state().message_count(last.arrived) == 0);
}

TEST_CASE("an endless worker blocks only itself, and is the diagnosis unless it is terminated") {
  const RunOptions options = with_worker(HostKind::Node, "for (;;);");
  const Run ended(in_node("const w = new Worker('./w.js');\nsetTimeout(() => w.terminate().then(console.log), 9000);"),
                  options);
  CHECK(ended.outcome() == Outcome::Finished);
  CHECK(printed_by(ended).starts_with("1\n"));

  const Run left(in_node("new Worker('./w.js');\nsetTimeout(() => console.log('early'), 5);"), options);
  CHECK(left.outcome() == Outcome::Limit);
  CHECK(printed_by(left) == "early\n");
  CHECK(left.diagnosis().value_or(Diagnosis()).place.source->name() == "w.js");
}

TEST_CASE("a worker that waits for a flag, or starves itself, can be terminated long after") {
  for (const char* script : {"let stop = false;\nwhile (!stop) {}", "(function spin() { queueMicrotask(spin); })();"}) {
    const Run run(u"const w = new Worker('w.js');\nsetTimeout(() => { console.log('late'); w.terminate(); }, 9000);",
                  with_worker(HostKind::Browser, script));
    CHECK(run.outcome() == Outcome::Finished);
    CHECK(printed_by(run).starts_with("late\n"));
  }
}

TEST_CASE("Node's main thread shows an empty stack while its worker runs") {
  const Run run(in_node("new Worker('./w.js');"), with_worker(HostKind::Node, "1;"));
  CHECK(stack_at(run, run.state().latest_step_of(0, run.trace().agents.at(1).steps.front())).empty());
}

TEST_CASE("a worker whose long loop could still end stops the run, as what comes after is not known") {
  const Run run(u"const w = new Worker('w.js');\nsetTimeout(() => { console.log('late'); w.terminate(); }, 9000);",
                with_worker(HostKind::Browser, "for (let i = 0; i < 1e9; i++);\npostMessage('done');"));
  CHECK(run.outcome() == Outcome::Limit);
  CHECK(printed_by(run).empty());
}

TEST_CASE("what a worker refuses ends the run at that time, with the other threads' output up to then") {
  const Run run(u"new Worker('w.js');\nfor (const time of [50, 150]) setTimeout(() => console.log(time), time);",
                with_worker(HostKind::Browser, "setTimeout(() => indexedDB.open('a'), 100);"));
  CHECK(run.outcome() == Outcome::Unsupported);
  CHECK(printed_by(run) == "50\n");
  check_merged_steps(run);
}

TEST_CASE("too many workers stop the run, at once or in all") {
  for (const char16_t* source :
       {u"for (;;) new Worker('w.js');", u"setInterval(() => new Worker('w.js').terminate(), 1);"}) {
    const Run run(source, with_worker(HostKind::Browser, "", 4e8));
    CHECK(run.diagnosis().value_or(Diagnosis()).message.starts_with("Stopped: a run may have 32 threads"));
  }
}

TEST_CASE("threads that wait for each other for ever end the run with a note") {
  const Run run(
      in_node("const cell = new Int32Array(new SharedArrayBuffer(4));\n"
              "new Worker('./w.js', { workerData: cell });\nAtomics.wait(cell, 0, 0);\nconsole.log('never');"),
      with_worker(HostKind::Node, "Atomics.wait(workerData, 0, 0);"));
  CHECK(run.outcome() == Outcome::Finished);
  CHECK(
      std::ranges::all_of(run.trace().output, [](const OutputEntry& entry) { return entry.kind == OutputKind::Note; }));
  CHECK_FALSE(run.trace().output.empty());
}

}  // namespace loopscope
