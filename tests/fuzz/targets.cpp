#include "targets.h"

#include <cstdlib>

#include "hosts/hosts.h"
#include "run.h"
#include "support/utf.h"

namespace loopscope {
namespace {

void require(bool holds) {
  if (!holds) std::abort();
}

RunOptions small_options() {
  RunOptions options;
  options.limits = {.work = 1'000'000, .memory = 16 << 20, .output = 200, .steps = 3000};
  return options;
}

void fuzz_front_end(std::string_view input) {
  const Source source("main.js", to_utf16(input));
  const ParseResult parsed = parse(source, static_cast<Goal>(input.size() % 4));
  require(parsed.error ? parsed.error->range.start <= source.text().size() : parsed.program != nullptr);
}

// A program of the tests says in its first line which host it is for.
void fuzz_engine(std::string_view input) {
  RunOptions options = small_options();
  options.host = input.starts_with("// host: node") ? HostKind::Node : HostKind::Browser;
  options.stress_collector = input.size() % 8 == 0;
  if (options.stress_collector) options.limits.work = 300'000;
  options.html = R"(<div id="a"><button id="go">Go</button><input id="name"></div>)";
  options.inputs = {{.type = "click", .target = "button"}, {.type = "type", .target = "input", .text = "x"}};
  options.files["worker.js"].body = "onmessage = ({ data, ports }) => postMessage(data, ports);";
  options.files["note.txt"].body = "milk";
  const Run run(to_utf16(input), options);
  require(run.summary().ends_with('}'));
  const auto count = static_cast<StepIndex>(run.trace().steps.size());
  for (const StepIndex step : {static_cast<StepIndex>(input.size()) % count, count - 1}) {
    require(!run.caption(step).empty() && run.at(step, 5).ends_with('}') && !run.page(step).empty());
    for (const char* topic : {"why", "promises", "timeline"}) require(!run.explain(topic, step, {.limit = 5}).empty());
  }
  if (input.size() % 4 == 1) require(!run.explain("variables", static_cast<StepIndex>(input.size()) % count).empty());
}

// Each parser is reached as a program reaches it. A check is false only where the engine contradicts itself.
constexpr std::u16string_view kChecks =
    uR"(
function regexp(text) {
  const [pattern, flags = '', subject = pattern] = text.split('\n');
  const expression = new RegExp(pattern, flags);
  const match = expression.exec(subject);
  subject.replace(expression, '$1$<a>$`');
  subject.split(expression);
  return match === null || subject.startsWith(match[0], match.index);
}
function json(text) {
  const written = JSON.stringify(JSON.parse(text, text.length % 2 ? undefined : (key, value) => value));
  return JSON.stringify(JSON.parse(JSON.stringify(JSON.parse(written), null, 2))) === written;
}
function html(text) {
  const holder = document.createElement(['div', 'table', 'select', 'template', 'svg', 'tr'][text.length % 6]);
  holder.innerHTML = text;
  return holder.cloneNode(true).innerHTML === holder.innerHTML;
}
document.body.innerHTML = '<ul id=a class="b c"><li lang=en>1<li><a href=x>2</a><li></ul><input checked disabled><p></p>';
function selector(text) {
  const found = document.querySelectorAll(text);
  document.querySelector('a').closest(text);
  return (found[0] ?? null) === document.querySelector(text);
})";

// Setting a page up takes far longer than a parse, so one serves until an input stops it.
class Checker {
 public:
  Checker() : agent_(cluster_.run(make_browser_agent(cluster_), std::u16string(kChecks))) {}

  bool has_stopped() const { return agent_.vm.stopped().has_value(); }
  void check(std::string_view name, std::string_view input) {
    Vm& vm = agent_.vm;
    const RootScope scope(vm.heap);
    vm.meter = Meter();
    const Value function = vm.global()->peek(vm, vm.key(name));
    const Result<Value> result = call(vm, function, Value::undefined(), {vm.string(input)});
    require(result.threw() ? has_stopped() || !vm.catch_exception().threw() : result.value().is_true());
  }

 private:
  static RunOptions untraced_options() {
    RunOptions options = small_options();
    options.trace = false;
    return options;
  }

  Trace trace_;
  RunOptions options_ = untraced_options();
  AgentCluster cluster_{trace_, options_};
  Agent& agent_;
};

void fuzz_parser(std::string_view name, std::string_view input) {
  static std::optional<Checker> checker;
  if (!checker || checker->has_stopped()) checker.emplace();
  checker->check(name, input);
}

}  // namespace

bool fuzz(std::string_view target, std::string_view input) {
  if (target == "front-end") {
    fuzz_front_end(input);
  } else if (target == "engine") {
    fuzz_engine(input);
  } else if (target == "regexp" || target == "json" || target == "html" || target == "selector") {
    fuzz_parser(target, input);
  } else {
    return false;
  }
  return true;
}

}  // namespace loopscope
