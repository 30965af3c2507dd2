#include "explain/moment.h"

#include <algorithm>
#include <cstdlib>

#include "explain/step_report.h"
#include "support/format.h"

namespace loopscope {
namespace {

// A job or a step, told from the others by what it is, where it is, and how many of the same came before it.
struct Landmark {
  std::string what;
  std::string file;  // Empty for the snippet itself.
  LineColumn at;
  uint32_t occurrence = 1;
};

// Keeps the characters that separate the parts of a name out of them. Names are only compared in this form.
std::string plain(std::string_view text) {
  std::string result(text);
  std::ranges::replace_if(
      result, [](char c) { return std::string_view(",@:~ ").find(c) != std::string_view::npos; }, '_');
  return result;
}

std::string file_of(const Place& place) {
  if (!place || place.source->name() == "main.js") return {};
  return plain(place.source->name());
}

LineColumn position_of(const Place& place) { return place ? place.source->locate(place.range.start) : LineColumn{}; }

Landmark mark_of(std::string_view what, const Place& place) {
  return {plain(what), file_of(place), position_of(place)};
}

std::string write_mark(const Landmark& mark) {
  const char* colon = mark.file.empty() ? "" : ":";
  return format_text("{}@{}{}{}:{}~{}", mark.what, mark.file, colon, mark.at.line, mark.at.column, mark.occurrence);
}

// Cuts off and returns what follows the last `separator`, or all of `text` if it has none.
std::string_view take_last(std::string_view& text, char separator) {
  const size_t at = text.rfind(separator);
  const std::string_view last = text.substr(at + 1);
  text = text.substr(0, at == std::string_view::npos ? 0 : at);
  return last;
}

// 0 unless the text is a number.
uint32_t read_number(std::string_view text) {
  uint64_t number = 0;
  for (const char digit : text) {
    if (digit < '0' || digit > '9') return 0;
    number = std::min<uint64_t>((number * 10) + static_cast<uint64_t>(digit - '0'), INT32_MAX);
  }
  return static_cast<uint32_t>(number);
}

Landmark read_mark(std::string_view text) {
  Landmark mark;
  mark.occurrence = read_number(take_last(text, '~'));
  std::string_view place = take_last(text, '@');
  mark.at.column = read_number(take_last(place, ':'));
  mark.at.line = read_number(take_last(place, ':'));
  mark.file = place;
  mark.what = text;
  return mark;
}

// Is offered steps in order, and keeps the one that best fits a mark: the wanted occurrence among the nearest, or the
// last of them if there are too few.
class Nearest {
 public:
  Nearest(const Trace& trace, Landmark wanted)
      : trace_(trace), wanted_(std::move(wanted)), distances_(trace.sites.size(), kUnknown) {}

  void offer(StepIndex step, std::string_view what, SiteId site) {
    uint64_t& place_distance = distances_[site];
    if (place_distance == kUnknown) place_distance = distance_to(trace_.sites[site]);
    if (place_distance > distance_) return;
    const uint64_t distance = place_distance + (plain(what) == wanted_.what ? 0 : kOtherKind);
    if (distance > distance_) return;
    count_ = distance < distance_ ? 1 : count_ + 1;
    distance_ = distance;
    if (count_ == 1 || count_ <= wanted_.occurrence) step_ = step;
  }

  bool is_exact() const { return distance_ == 0 && count_ >= wanted_.occurrence; }
  bool is_on_line() const { return distance_ < kOtherLine; }
  StepIndex step() const { return step_; }
  // The mark, with the number of exact fits so far as its occurrence.
  Landmark counted() const { return {wanted_.what, wanted_.file, wanted_.at, count_}; }

 private:
  // Each outweighs all below it. A column counts 1.
  static constexpr uint64_t kOtherKind = uint64_t{1} << 24;
  static constexpr uint64_t kOtherLine = uint64_t{1} << 26;
  static constexpr uint64_t kOtherFile = uint64_t{1} << 60;
  static constexpr uint64_t kUnknown = UINT64_MAX;

  uint64_t distance_to(const Place& place) const {
    const LineColumn at = position_of(place);
    if (file_of(place) != wanted_.file || (at.line == 0) != (wanted_.at.line == 0)) return kOtherFile;
    const auto gap = [](int64_t left, int64_t right) { return static_cast<uint64_t>(std::abs(left - right)); };
    // Of two lines that are equally far, the later one is what runs next.
    const uint64_t lines = (2 * gap(at.line, wanted_.at.line)) + (at.line < wanted_.at.line ? 1 : 0);
    return (lines * kOtherLine) + std::min(gap(at.column, wanted_.at.column), kOtherKind - 1);
  }

  const Trace& trace_;
  Landmark wanted_;
  std::vector<uint64_t> distances_;  // By site.
  uint64_t distance_ = kUnknown;
  uint32_t count_ = 0;
  StepIndex step_ = 0;
};

// Visits the steps of one agent up to `last`, each with the step at which its job started. Between jobs that is the job
// that has just ended, and before the first job it is kNever.
template <class Visit>
void visit_steps(const StateReader& reader, AgentId agent, StepIndex last, Visit visit) {
  std::vector<StepIndex> running;
  StepIndex job = kNever;
  for (StepIndex index = 0; index <= last; ++index) {
    if (reader.agent(index) != agent) continue;
    const Step& step = reader.trace().steps[index];
    if (step.kind == StepKind::Start) running.push_back(index);
    if (!running.empty()) job = running.back();
    visit(index, step, job);
    if (step.kind == StepKind::End && !running.empty()) running.pop_back();
  }
}

const Card& card_started_at(const Trace& trace, StepIndex start) { return trace.jobs[trace.steps[start].subject].card; }

// An origin of several words is prose, which a release may reword.
std::string_view origin_of(const Trace& trace, const Card& card) {
  const std::string_view origin = trace.texts[card.origin];
  return origin.find(' ') == std::string_view::npos ? origin : "job";
}

// With no code on the stack, a step stands where the job that it moves or the promise that it settles does.
SiteId site_of(const Trace& trace, const Step& step) {
  if (step.site != 0) return step.site;
  if (step.kind == StepKind::Settle) return trace.promises[step.subject].site;
  return step.kind >= StepKind::Wait && step.kind <= StepKind::Cancel ? trace.jobs[step.subject].card.site : 0;
}

Nearest search_jobs(const StateReader& reader, AgentId agent, StepIndex last, Landmark wanted) {
  const Trace& trace = reader.trace();
  Nearest nearest(trace, std::move(wanted));
  visit_steps(reader, agent, last, [&](StepIndex index, const Step& step, StepIndex /*job*/) {
    if (step.kind != StepKind::Start) return;
    const Card& card = card_started_at(trace, index);
    nearest.offer(index, origin_of(trace, card), card.site);
  });
  return nearest;
}

// Among the steps of the job that started at `start`, or else among all.
Nearest search_steps(const StateReader& reader, AgentId agent, StepIndex last, std::optional<StepIndex> start,
                     Landmark wanted) {
  Nearest nearest(reader.trace(), std::move(wanted));
  visit_steps(reader, agent, last, [&](StepIndex index, const Step& step, StepIndex job) {
    if (job == start.value_or(job)) nearest.offer(index, name_of(step.kind), site_of(reader.trace(), step));
  });
  return nearest;
}

StepIndex last_step(const Trace& trace) { return static_cast<StepIndex>(trace.steps.size() - 1); }

FoundMoment find_marked(const StateReader& reader, std::string_view name) {
  const StepIndex last = last_step(reader.trace());
  const Landmark step_mark = read_mark(take_last(name, ','));
  const std::string_view job_text = take_last(name, ',');
  const std::vector<AgentRecord>& agents = reader.trace().agents;
  const auto named = std::ranges::find(agents, name, [](const AgentRecord& agent) { return plain(agent.name); });
  const bool has_agent = named != agents.end();
  const auto agent = static_cast<AgentId>(has_agent ? named - agents.begin() : 0);

  std::optional<StepIndex> start = kNever;
  bool has_job = true;
  if (!job_text.empty()) {
    const Nearest job = search_jobs(reader, agent, last, read_mark(job_text));
    has_job = job.is_exact();
    start = has_job || job.is_on_line() ? std::optional(job.step()) : std::nullopt;
  }
  const Nearest step = search_steps(reader, agent, last, start, step_mark);
  if (!step.is_on_line() && job_text.empty())
    return {search_steps(reader, agent, last, std::nullopt, step_mark).step()};
  return {step.step(), has_agent && has_job && step.is_exact()};
}

FoundMoment find_line(const Trace& trace, uint32_t line) {
  Nearest nearest(trace, {.what = name_of(StepKind::Statement), .at = {line, 0}});
  for (StepIndex index = 0; index < trace.steps.size(); ++index)
    nearest.offer(index, name_of(trace.steps[index].kind), trace.steps[index].site);
  return {nearest.step(), nearest.is_on_line()};
}

}  // namespace

std::string name_moment(const StateReader& reader, StepIndex step) {
  const Trace& trace = reader.trace();
  if (step == 0) return "start";
  if (step == last_step(trace)) return "end";
  const AgentId agent = reader.agent(step);
  StepIndex start = kNever;
  visit_steps(reader, agent, step, [&](StepIndex /*index*/, const Step& /*step*/, StepIndex job) { start = job; });

  std::string job;
  if (start != kNever) {
    const Card& card = card_started_at(trace, start);
    job = write_mark(
        search_jobs(reader, agent, start, mark_of(origin_of(trace, card), trace.sites[card.site])).counted());
  }
  Landmark mark = mark_of(name_of(trace.steps[step].kind), trace.sites[site_of(trace, trace.steps[step])]);
  return format_text("{},{},{}", plain(trace.agents[agent].name), job,
                     write_mark(search_steps(reader, agent, step, start, std::move(mark)).counted()));
}

FoundMoment find_moment(const StateReader& reader, std::string_view name) {
  const Trace& trace = reader.trace();
  if (name == "start") return {0, true};
  const StepIndex last = last_step(trace);
  if (name == "end") return {last, true};
  if (std::ranges::count(name, ',') == 2) return find_marked(reader, name);

  const uint32_t number = read_number(take_last(name, ':'));
  if (number == 0) return {};
  if (name.empty()) return {std::min(number - 1, last), number - 1 <= last};
  if (name == "line") return find_line(trace, number);
  if (name != "output") return {};
  return number <= trace.output.size() ? FoundMoment{trace.output[number - 1].step, true} : FoundMoment{last, false};
}

}  // namespace loopscope
