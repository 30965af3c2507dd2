#include "loop/agent.h"

#include "runtime/error.h"
#include "vm/script.h"

namespace loopscope {
namespace {

constexpr size_t kMostOutputBytes = size_t{32} << 20;

bool is_standard_output(OutputKind kind) { return kind <= OutputKind::Debug; }

}  // namespace

Agent::Agent(AgentCluster& cluster, std::span<const PhaseInfo> phases)
    : cluster(cluster), options(cluster.options), vm(*this, cluster.trace, options) {
  vm.trace.phases.assign(phases.begin(), phases.end());
}

Result<Agent::Entry> Agent::compile_entry(std::u16string text, Goal script_goal) {
  const Source& source = vm.add_source("main.js", std::move(text));
  if (options.module) return compile_entry(source, *options.module ? Goal::Module : script_goal);
  const ParseResult as_script = parse(source, script_goal);
  if (!as_script.error || !as_script.error->suggests_module) return finish_entry(source, as_script, false);
  // If it is no module either, an error of its own as a module is the one worth showing.
  const ParseResult as_module = parse(source, Goal::Module);
  const bool is_module = !as_module.error || as_module.error->range.start != as_script.error->range.start;
  return finish_entry(source, is_module ? as_module : as_script, is_module);
}

Result<Agent::Entry> Agent::compile_entry(const Source& source, Goal goal) {
  return finish_entry(source, parse(source, goal), goal == Goal::Module);
}

Result<Agent::Entry> Agent::finish_entry(const Source& source, const ParseResult& parsed, bool is_module) {
  entry_is_module_ = is_module;
  if (const std::optional<ParseError>& error = parsed.error; error && error->failure == ParseFailure::Syntax) {
    const LineColumn at = source.locate(error->range.start);
    TRY(print(OutputKind::Uncaught,
              format_text("{}SyntaxError: {}\n    at {}:{}:{}", options.host == HostKind::Browser ? "Uncaught " : "",
                          error->message, source.name(), at.line, at.column)));
    return vm.stop(Stop::Reason::SyntaxError, "SyntaxError: " + explain(*error), {&source, error->range});
  }
  const Entry entry = is_module ? Entry{.module = TRY(compile_module(vm, source, parsed))}
                                : Entry{.script = TRY(compile_script(vm, source, parsed))};
  // Setting up and compiling are not the program's work.
  if (vm.now() == 0) vm.meter = Meter();
  return entry;
}

Result<void> Agent::perform_microtask_checkpoint() {
  if (is_in_checkpoint_) return {};
  is_in_checkpoint_ = true;
  Result<void> result;
  while (!vm.microtasks.empty() && !result.threw()) result = run_job(vm, vm.microtasks.front());
  is_in_checkpoint_ = false;
  return result;
}

void Agent::enter_phase(uint8_t phase, std::string_view caption) {
  phase_ = phase;
  if (vm.is_recording) vm.recorder.enter_phase(phase, caption);
}

void Agent::sleep_until(Time time, std::string_view reason) {
  const Time duration = time - vm.now();
  vm.meter.advance_to(time);
  if (!vm.is_recording || duration < kMicrosecond || is_starting_up) return;
  vm.recorder.event(
      format_text("With nothing to run, the event loop sleeps for {} until {}.", describe_duration(duration), reason));
}

Result<void> Agent::print(OutputKind kind, std::string_view text) {
  constexpr uint64_t kWork = 300;
  // See `String::flatten`.
  if (vm.stopped() && vm.stopped()->reason == Stop::Reason::MemoryLimit && kind != OutputKind::Note) return Thrown{};
  std::vector<OutputEntry>& output = vm.trace.output;
  output_size_ += text.size();
  const double used = std::max(static_cast<double>(output.size() + 1) / options.limits.output,
                               static_cast<double>(output_size_) / kMostOutputBytes);
  if (used > 0.5) vm.progress.note_halfway(Resource::Output);

  const std::optional<size_t> open_line = open_line_;
  const bool goes_on = open_line && kind < OutputKind::Uncaught &&
                       is_standard_output(output[*open_line].kind) == is_standard_output(kind);
  if (used > 1 && (!goes_on || output_size_ > kMostOutputBytes)) return vm.stop(Stop::Reason::OutputLimit);
  if (goes_on) {
    output[*open_line].text += text;
    open_line_.reset();
  } else {
    output.push_back({kind, std::string(text), 0, displayed_time(vm.now()), id()});
    output.back().step = vm.recorder.output_step(static_cast<uint32_t>(output.size() - 1));
  }
  races.print();
  vm.meter.spend(kWork + text.size());
  return {};
}

Result<void> Agent::write(OutputKind kind, std::string_view text) {
  if (text.empty()) return {};
  const bool ends_line = text.ends_with('\n');
  const std::optional<size_t> open_line = open_line_;
  TRY(print(kind, text.substr(0, text.size() - (ends_line ? 1 : 0))));
  const bool went_on = open_line && !open_line_;
  if (!ends_line) open_line_ = went_on ? *open_line : vm.trace.output.size() - 1;
  return {};
}

Result<void> Agent::print_uncaught(Value error, std::string_view text) {
  if (!first_uncaught_) {
    const auto* object = error.try_as<ErrorObject>();
    first_uncaught_ = {object != nullptr ? format_text("{}", error) : preview_of(error),
                       object != nullptr && object->place ? object->place : vm.throw_place(),
                       object != nullptr ? object->missing_global : ""};
  }
  return print(OutputKind::Uncaught, text);
}

}  // namespace loopscope
