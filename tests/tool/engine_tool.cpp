// Runs standard input in the native build, for debugging and for the tests that need the sanitizers.
//
//   engine_tool [--host node] [--module | --script] [--untraced] [--stress] [--work UNITS] [--html TEXT]
//               [--package NAME FILE-NAME]… [--setup TEXT]
//               [--file NAME BODY]… [--input TYPE TARGET TEXT]… [--json | --json-steps | --steps | --bytecode]
//               [--why | --variables | --promises | --timeline], for each printed line
//               [--orders] [--schedule CHOICE FILE LINE COLUMN OCCURRENCE AGENT MILLISECONDS]…
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <span>

#include "compiler/compile.h"
#include "hosts/hosts.h"
#include "orders/search.h"
#include "run.h"
#include "support/utf.h"

namespace loopscope {
namespace {

void print_line(const std::string& text) {
  std::fwrite(text.data(), 1, text.size(), stdout);
  std::fputc('\n', stdout);
}

std::u16string read_standard_input() {
  std::string text;
  for (int byte = std::getchar(); byte != EOF; byte = std::getchar()) text += static_cast<char>(byte);
  return to_utf16(text);
}

// Returns the flag that says what to print.
std::string_view read_arguments(std::span<char*> words, RunOptions& options) {
  std::string_view view;
  for (size_t index = 1; index < words.size(); ++index) {
    const std::string_view flag = words[index];
    const auto next = [&] { return std::string(index + 1 < words.size() ? words[++index] : ""); };
    if (flag == "--host") {
      options.host = next() == "node" ? HostKind::Node : HostKind::Browser;
    } else if (flag == "--module" || flag == "--script") {
      options.module = flag == "--module";
    } else if (flag == "--untraced") {
      options.trace = false;
    } else if (flag == "--stress") {
      options.stress_collector = true;
    } else if (flag == "--work") {
      options.limits.work = std::strtod(next().c_str(), nullptr);
    } else if (flag == "--html") {
      options.html = next();
    } else if (flag == "--file") {
      File& file = options.files[next()];
      file.body = next();
    } else if (flag == "--package") {
      std::string& file_name = options.packages[next()];
      file_name = next();
    } else if (flag == "--setup") {
      options.setup = next();
    } else if (flag == "--schedule") {
      const auto count = [&] { return static_cast<uint32_t>(std::strtoul(next().c_str(), nullptr, 10)); };
      options.schedule.push_back({next(), next(), count(), count(), count(), count(),
                                  std::llround(std::strtod(next().c_str(), nullptr) * kMillisecond)});
    } else if (flag == "--input") {
      Input& input = options.inputs.emplace_back(Input{next(), next(), next()});
      input.key = input.text;
    } else {
      view = flag;
    }
  }
  return view;
}

int print_bytecode(const RunOptions& options) {
  Trace trace;
  AgentCluster cluster(trace, options);
  const std::unique_ptr<Agent> agent = make_browser_agent(cluster);
  const Source& source = agent->vm.add_source("main.js", read_standard_input());
  const Goal script_goal = options.host == HostKind::Node ? Goal::CommonJs : Goal::Script;
  const ParseResult parsed = parse(source, options.module == true ? Goal::Module : script_goal);
  print_line(parsed.error ? parsed.error->message
                          : disassemble(*compile(agent->vm, source, *parsed.program).value().code));
  return parsed.error ? 1 : 0;
}

void print_steps(const Run& run) {
  for (StepIndex step = 0; step < run.trace().steps.size(); ++step) {
    print_line(format_text("{}\t{} ms\t{}\tstack {}\tmicrotasks {}\t{}", step, to_milliseconds(run.state().time(step)),
                           run.state().phase(step).name, run.state().depth(step), run.state().list(0, step, 0).count,
                           run.caption(step)));
  }
}

int run_tool(std::span<char*> words) {
  RunOptions options;
  const std::string_view view = read_arguments(words, options);
  if (view == "--bytecode") return print_bytecode(options);
  if (view == "--orders") {
    print_line(find_orders(read_standard_input(), options));
    return 0;
  }
  const Run run(read_standard_input(), options);
  if (view.starts_with("--json")) {
    print_line(run.summary());
    for (StepIndex step = 0; view == "--json-steps" && step < run.trace().steps.size(); ++step)
      print_line(run.at(step, 20));
  } else if (view == "--why" || view == "--variables" || view == "--promises" || view == "--timeline") {
    for (const OutputEntry& entry : run.trace().output) print_line(run.explain(view.substr(2), entry.step));
  } else if (view == "--steps") {
    print_steps(run);
  } else {
    for (const OutputEntry& entry : run.trace().output) print_line(entry.text);
    if (const std::optional<Diagnosis>& diagnosis = run.diagnosis())
      print_line(format_text("line {}: {}", diagnosis->place.line(), diagnosis->message));
  }
  return 0;
}

}  // namespace
}  // namespace loopscope

int main(int count, char** words) { return loopscope::run_tool({words, static_cast<size_t>(count)}); }
