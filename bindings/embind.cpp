// The Wasm module's exports. bindings/engine.d.ts declares them, and the TypeScript side has checked the options.
#include <emscripten/bind.h>

#include <cmath>

#include "orders/search.h"
#include "run.h"

namespace loopscope {
namespace {

using emscripten::val;

template <class T>
std::optional<T> field(const val& object, const char* name) {
  const val value = object[name];
  return value.isUndefined() ? std::nullopt : std::optional(value.as<T>());
}

File read_file(const val& entry) {
  if (entry.isString()) return {entry.as<std::string>()};
  return {field<std::string>(entry, "body").value_or(""), field<int>(entry, "status"), field<double>(entry, "delay")};
}

Input read_input(const val& input) {
  const auto text = [&](const char* name) { return field<std::string>(input, name).value_or(""); };
  return {text("type"), text("target"), text("text"), text("key"), field<double>(input, "time")};
}

ScheduleEntry read_schedule_entry(const val& entry) {
  const auto count = [&](const char* name) { return static_cast<uint32_t>(field<double>(entry, name).value_or(0)); };
  const double delay = std::min<double>(entry["delay"].as<double>(), INT32_MAX);
  return {entry["choice"].as<std::string>(),
          field<std::string>(entry, "file").value_or(""),
          count("line"),
          count("column"),
          count("occurrence"),
          count("agent"),
          std::llround(delay * kMillisecond)};
}

Limits read_limits(const val& given) {
  Limits limits;
  limits.work = field<double>(given, "work").value_or(limits.work);
  limits.memory = field<double>(given, "memory").value_or(limits.memory);
  limits.output = field<double>(given, "output").value_or(limits.output);
  limits.steps = field<double>(given, "steps").value_or(limits.steps);
  return limits;
}

RunOptions read_options(const val& given) {
  RunOptions options;
  options.host = field<std::string>(given, "host") == "node" ? HostKind::Node : HostKind::Browser;
  options.module = field<bool>(given, "module");
  options.html = field<std::string>(given, "html").value_or("");
  options.seed = field<double>(given, "seed").value_or(0);
  options.trace = field<bool>(given, "trace").value_or(true);
  if (const std::optional<val> limits = field<val>(given, "limits")) options.limits = read_limits(*limits);
  if (const std::optional<val> files = field<val>(given, "files")) {
    for (const val& name : val::global("Object").call<val>("keys", *files))
      options.files[name.as<std::string>()] = read_file((*files)[name]);
  }
  if (const std::optional<val> packages = field<val>(given, "packages")) {
    for (const val& name : val::global("Object").call<val>("keys", *packages))
      options.packages[name.as<std::string>()] = (*packages)[name].as<std::string>();
  }
  options.setup = field<std::string>(given, "setup").value_or("");
  if (const std::optional<val> inputs = field<val>(given, "inputs")) {
    for (const val& input : *inputs) options.inputs.push_back(read_input(input));
  }
  if (const std::optional<val> schedule = field<val>(given, "schedule")) {
    for (const val& entry : *schedule) options.schedule.push_back(read_schedule_entry(entry));
  }
  return options;
}

Run* make_run(std::u16string source, const val& options) { return new Run(std::move(source), read_options(options)); }

// Numbers too large for their type become its largest.
template <class T>
std::optional<T> whole_number(const val& value, double scale = 1) {
  if (value.isUndefined()) return std::nullopt;
  constexpr T kLargest = std::numeric_limits<T>::max();
  const double number = std::max(std::floor((value.as<double>() * scale) + (scale > 1 ? 0.5 : 0)), -1.0);
  return number < static_cast<double>(kLargest) ? static_cast<T>(number) : kLargest;
}

template <class T>
std::optional<std::vector<T>> whole_numbers(const val& list) {
  if (list.isUndefined()) return std::nullopt;
  std::vector<T> numbers;
  for (const val& item : list) numbers.push_back(whole_number<T>(item).value_or(0));
  return numbers;
}

std::string explain(const Run& run, const std::string& topic, StepIndex step, const val& given) {
  Question question{.limit = whole_number<size_t>(given["limit"]),
                    .job = whole_number<JobId>(given["job"]),
                    .promises = whole_numbers<PromiseId>(given["ids"]),
                    .frame = whole_number<FrameId>(given["frame"]),
                    .open = whole_numbers<ObjectId>(given["open"]).value_or(std::vector<ObjectId>()),
                    .open_limit = whole_number<size_t>(given["openLimit"]),
                    .from = whole_number<StepIndex>(given["from"]).value_or(0),
                    .to = whole_number<StepIndex>(given["to"]).value_or(kNever),
                    .start = whole_number<Time>(given["start"], kMillisecond).value_or(0),
                    .end = whole_number<Time>(given["end"], kMillisecond).value_or(kEndOfTime)};
  return run.explain(topic, step, question);
}

std::string orders(const std::u16string& source, const val& options) {
  return find_orders(source, read_options(options));
}

std::string step_at(const Run& run, StepIndex step, int limit) {
  return run.at(step, limit < 0 ? SIZE_MAX : static_cast<size_t>(limit));
}

std::string find_step(const Run& run, StepIndex from, int kind, bool is_backwards, uint32_t line, std::string file) {
  return run.find(from, {static_cast<Target::Kind>(kind), is_backwards, line, std::move(file)});
}

}  // namespace

EMSCRIPTEN_BINDINGS(loopscope) {
  emscripten::function("orders", &orders);
  emscripten::class_<Run>("Run")
      .constructor(&make_run, emscripten::allow_raw_pointers())
      .function("summary", &Run::summary)
      .function("at", &step_at)
      .function("find", &find_step)
      .function("explain", &explain)
      .function("nameMoment", &Run::name_moment)
      .function("findMoment", &Run::find_moment)
      .function("page", &Run::page);
}

}  // namespace loopscope
