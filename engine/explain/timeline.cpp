#include "explain/timeline.h"

#include <algorithm>

#include "explain/captions.h"
#include "explain/job_history.h"
#include "explain/report_writer.h"
#include "support/format.h"
#include "support/merge_sort.h"

namespace loopscope {
namespace {

constexpr size_t kUsualLimit = 200;

using Span = Timeline::Span;

class TimelineWriter : ReportWriter {
 public:
  TimelineWriter(const StateReader& reader, const Question& question)
      : ReportWriter(reader),
        limit_(question.limit.value_or(kUsualLimit)),
        horizon_(std::min(question.to, static_cast<StepIndex>(trace_.steps.size() - 1))),
        from_(std::max(question.from, question.start > 0 ? reader.step_at(question.start - 1) + 1 : 0)),
        to_(std::min(horizon_, reader.step_at(question.end))),
        is_empty_(question.from > to_ || question.end < std::max<Time>(question.start, 0)) {}

  JsonWriter& begin() {
    json_.begin_object();
    write_stretch(std::min(from_, to_), to_, reader_.time(std::min(from_, to_)));
    return json_.key("lanes").begin_array();
  }

  void write_lane(AgentId agent, const Timeline::Row& tasks, const Timeline::Row& microtasks,
                  const Timeline::Row& phases) {
    if (reader_.latest_step_of(agent, horizon_) == kNever) return;
    agent_ = agent;
    json_.begin_object().key("agent").string(trace_.agents[agent].name);
    write_row("tasks", tasks, false);
    write_row("microtasks", microtasks, false);
    write_row("phases", phases, true);
    json_.end_object();
  }

 private:
  void write_stretch(StepIndex first, StepIndex last, Time start) {
    write_number("firstStep", first);
    write_number("lastStep", last);
    write_time("start", start);
    write_time("end", reader_.time(last));
  }

  // A phase begins where the one before it ended, since sleeping is no step until it is over.
  Time start_of_phase(StepIndex first) const {
    const StepIndex before = first > 0 ? reader_.latest_step_of(agent_, first - 1) : kNever;
    return reader_.time(before != kNever ? before : first);
  }

  void write_row(const char* name, std::span<const Span> row, bool has_phases) {
    // With no step inside the range, the phase on show is that of the next step.
    const StepIndex to = has_phases ? std::min(std::max(from_, to_), horizon_) : to_;
    const auto end = std::ranges::upper_bound(row, to, {}, &Span::first);
    const std::span<const Span> spans(std::ranges::lower_bound(row.begin(), end, from_, {}, &Span::reach), end);
    const std::vector<size_t> cuts = cuts_in(is_empty_ ? spans.first(0) : spans);
    json_.key(name).begin_array();
    for (size_t index = 1; index < cuts.size(); ++index) {
      const Span& first = spans[cuts[index - 1]];
      const size_t count = cuts[index] - cuts[index - 1];
      const StepIndex last = std::min(count == 1 ? first.last : spans[cuts[index] - 1].reach, horizon_);
      json_.begin_object();
      write_stretch(first.first, last, has_phases ? start_of_phase(first.first) : reader_.time(first.first));
      write_number("count", count);
      has_phases ? write_if_set("name", trace_.phases[first.subject].name) : write_job(first.subject);
      json_.end_object();
    }
    json_.end_array();
  }

  // Where one merged span ends and the next begins. A third of the cuts share the spans out evenly. The others lie on
  // both sides of the span at each of some evenly spaced times, so that a long job or a long pause keeps its shape.
  std::vector<size_t> cuts_in(std::span<const Span> spans) const {
    std::vector<size_t> cuts;
    if (spans.empty() || limit_ == 0) return cuts;
    const bool fits = spans.size() <= limit_;
    const size_t parts = fits ? spans.size() : (limit_ + 2) / 3;
    const Time start = reader_.time(spans.front().first);
    const Time duration = reader_.time(std::min(spans.back().reach, horizon_)) - start;
    for (size_t part = 0; part <= parts; ++part) {
      cuts.push_back(static_cast<size_t>(uint64_t{spans.size()} * part / parts));
      if (fits || part == 0 || part == parts) continue;
      const StepIndex step = reader_.step_at(start + (duration / static_cast<Time>(parts) * static_cast<Time>(part)));
      const auto after = static_cast<size_t>(std::ranges::upper_bound(spans, step, {}, &Span::first) - spans.begin());
      cuts.insert(cuts.end(), {after - 1, after});
    }
    merge_sort(std::span(cuts));
    cuts.erase(std::ranges::unique(cuts).begin(), cuts.end());
    return cuts;
  }

  void write_job(JobId id) {
    const JobHistory job(trace_, id, horizon_);
    const std::string& origin = trace_.texts[job.card.origin];
    const char* kind = job.queue.is_in("rendering") || job.queue.is_in("animation") ? "render" : "task";
    if (job.queue && job.queue.list->info.is_drained) kind = job.queue.is_in("nextTick") ? "tick" : "microtask";
    json_.key("kind").string(kind).key("label").string(id != 0 ? label_of(trace_, job.card) : "run the script");
    json_.key("origin").string(id != 0 ? origin : "Node");
    write_number("line", trace_.sites[job.card.site].line());
    write_number("job", id);
    if (job.queue && !job.queue.list->info.is_drained) write_delay(job, origin);
  }

  void write_delay(const JobHistory& job, std::string_view origin) {
    const char* kind = job.wait ? "io" : nullptr;
    if (job.is_message() || origin == "postMessage") kind = "message";
    if (job.wait.is_in("frames") || origin == "the display") kind = "frame";
    if (origin == "the user") kind = "input";
    if (job.is_timer()) kind = "timer";
    if (kind == nullptr) return;

    const StepIndex set = job.wait && !job.is_message() ? job.wait.entry->entered : job.record.cause;
    const bool is_from_outside = is_spontaneous(trace_, job.id) && job.due() >= 0;
    const Time time = is_from_outside ? job.due() : reader_.time(set);
    const Time ran = reader_.time(job.record.started);
    std::string text = format_text("waited {}", describe_duration(ran - displayed_time(time)));
    if (is_from_outside) text = format_text("came at {}", describe_duration(time));
    if (job.is_timer())
      text = "asked " + describe_duration(job.record.asked >= 0 ? job.record.asked * kMillisecond : job.due() - time);
    if (job.is_timer() && time >= kMillisecond) text += " at " + describe_duration(time);

    json_.key("delay").begin_object().key("kind").string(kind);
    write_number("step", set);
    write_time("time", time);
    if (job.due() >= 0 || job.is_timer()) write_time("due", std::max(job.due(), time));
    write_number("queuedStep", job.queue.entry->entered);
    json_.key("text").string(text + ", ran at " + describe_duration(ran)).end_object();
  }

  size_t limit_;
  StepIndex horizon_;  // Nothing after it shows.
  StepIndex from_;     // Past `to_` if the range of time lies between two steps.
  StepIndex to_;
  bool is_empty_;
  AgentId agent_ = 0;
};

}  // namespace

Timeline::Timeline(const StateReader& reader) : reader_(reader), lanes_(reader.trace().agents.size()) {
  const Trace& trace = reader.trace();
  ChangeCursor agents(trace.agent_changes);
  ChangeCursor phases(trace.phase_changes);
  ChangeCursor jobs(trace.running_jobs);
  for (StepIndex index = 0; index < trace.steps.size(); ++index)
    add_step(lanes_[agents.at(index)], index, phases.at(index), jobs.at(index));
  for (Lane& lane : lanes_) {
    for (Row* row : {&lane.tasks, &lane.microtasks, &lane.phases}) {
      StepIndex reach = 0;
      for (Span& span : *row) {
        span.last = std::min(span.last, lane.last_step);
        span.reach = reach = std::max(reach, span.last);
      }
    }
  }
}

void Timeline::add_step(Lane& lane, StepIndex index, uint8_t phase, JobId running) {
  const Trace& trace = reader_.trace();
  const Step& step = trace.steps[index];
  lane.last_step = index;
  if (lane.phases.empty() || (lane.phases.back().subject != phase && step.kind != StepKind::Stop))
    lane.phases.push_back({.first = index, .subject = phase});
  lane.phases.back().last = index;

  if (step.kind == StepKind::Start) {
    const ListId list = trace.jobs[step.subject].list;
    Row& row = list != kNoList && trace.lists[list].info.is_drained ? lane.microtasks : lane.tasks;
    row.push_back({.first = index, .last = trace.jobs[step.subject].ended, .subject = step.subject});
  }
  // Node's script is no job.
  const bool is_code = step.frame != 0 || step.kind == StepKind::Fold;
  lane.is_past_script |= running != 0 || (!is_code && !lane.tasks.empty());
  if (lane.is_past_script || !is_code) return;
  if (lane.tasks.empty()) lane.tasks.push_back({.first = index});
  lane.tasks.back().last = index;
}

std::string Timeline::report(const Question& question) const {
  TimelineWriter writer(reader_, question);
  JsonWriter& json = writer.begin();
  for (size_t agent = 0; agent < lanes_.size(); ++agent) {
    const Lane& lane = lanes_[agent];
    writer.write_lane(static_cast<AgentId>(agent), lane.tasks, lane.microtasks, lane.phases);
  }
  return json.end_array().end_object().take();
}

}  // namespace loopscope
