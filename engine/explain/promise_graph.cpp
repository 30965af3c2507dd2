#include "explain/promise_graph.h"

#include <algorithm>

#include "explain/job_history.h"
#include "explain/phrases.h"
#include "explain/report_writer.h"
#include "support/format.h"

namespace loopscope {
namespace {

std::string_view relation_of(std::string_view origin) {
  constexpr std::string_view kPrefix = "Promise.";
  if (origin.starts_with(kPrefix)) return origin.substr(kPrefix.size());
  return origin == "resolve" ? "follows" : origin;
}

class PromiseWriter : ReportWriter {
 public:
  PromiseWriter(const StateReader& reader, const PromiseGraph& graph, StepIndex step, size_t limit, bool has_finished)
      : ReportWriter(reader), graph_(graph), step_(step), limit_(limit), has_finished_(has_finished) {}

  std::string write(const Question& question) {
    const PromiseId count = reader_.promise_count(step_);
    json_.begin_array();
    if (question.promises) {
      for (const PromiseId id : *question.promises) {
        if (id > 0 && id <= count) write_promise(id);
      }
    } else {
      for (const PromiseId id : choose(count)) write_promise(id);
    }
    return json_.end_array().take();
  }

 private:
  bool is_unhandled(PromiseId id) const {
    const PromiseRecord& promise = trace_.promises[id];
    return promise.state == PromiseState::Rejected && promise.settled <= step_ && promise.handled > step_;
  }

  // The newest, but up to half of them give way to older ones that are unhandled.
  std::vector<PromiseId> choose(PromiseId count) const {
    auto first_new = static_cast<PromiseId>(count - std::min<size_t>(count, limit_) + 1);
    std::vector<PromiseId> chosen;
    for (const PromiseId id : graph_.rejected_unheard()) {
      if (id >= first_new || chosen.size() >= limit_ / 2) break;
      if (!is_unhandled(id)) continue;
      chosen.push_back(id);
      ++first_new;
    }
    for (; first_new <= count; ++first_new) chosen.push_back(first_new);
    return chosen;
  }

  void write_promise(PromiseId id) {
    const PromiseRecord& promise = trace_.promises[id];
    const std::string origin = origin_of_promise(trace_, id);
    const std::string& name = name_of_promise(trace_, id, step_);
    const FrameRecord* call = call_behind(trace_, id);
    const bool is_from_helper = call != nullptr && promise.maker == PromiseMaker::Builtin;
    const std::string maker = is_from_helper ? trace_.texts[call->name] + "()" : origin;
    const uint32_t line = trace_.sites[call != nullptr ? call->call_site : promise.site].line();
    const std::string place = line != 0 ? format_text(", line {}", line) : "";
    const bool is_settled = promise.settled <= step_;

    begin_promise(id, step_).key("label").string(name.empty() ? maker + place : name).key("origin").string(origin);
    write_location(promise.site);
    write_number("createdStep", promise.created);
    if (is_settled) write_number("settledStep", promise.settled);
    json_.key("unhandled").boolean(is_unhandled(id));
    json_.key("neverSettles").boolean(has_finished_ && promise.settled == kNever);
    json_.key("internal").boolean(promise.maker == PromiseMaker::Runtime);
    const size_t source_count = write_sources(id);
    const size_t reaction_count = write_reactions(is_settled ? std::span<const JobId>() : graph_.reactions_to(id));
    json_.key("counts").begin_object();
    write_number("sources", source_count);
    write_number("reactions", reaction_count);
    json_.end_object().end_object();
  }

  std::span<const JobId> made_so_far(std::span<const JobId> jobs) const {
    const auto cause_of = [&](JobId job) { return trace_.jobs[job].cause; };
    return {jobs.begin(), std::ranges::upper_bound(jobs, step_, {}, cause_of)};
  }

  size_t write_sources(PromiseId id) {
    const std::span<const JobId> jobs = made_so_far(graph_.settlers_of(id));
    json_.key("sources").begin_array();
    for (const JobId job : jobs.first(std::min(jobs.size(), limit_))) {
      json_.begin_object().key("id").number(trace_.jobs[job].source);
      json_.key("relation").string(relation_of(trace_.texts[trace_.jobs[job].card.origin])).end_object();
    }
    json_.end_array();
    return jobs.size();
  }

  size_t write_reactions(std::span<const JobId> all) {
    const std::span<const JobId> jobs = made_so_far(all);
    json_.key("reactions").begin_array();
    for (const JobId job : jobs.first(std::min(jobs.size(), limit_))) {
      begin_job(job, JobHistory(trace_, job, step_).card);
      if (const PromiseId settles = trace_.jobs[job].settles) write_number("settles", settles);
      json_.end_object();
    }
    json_.end_array();
    return jobs.size();
  }

  const PromiseGraph& graph_;
  StepIndex step_;
  size_t limit_;
  bool has_finished_;
};

}  // namespace

PromiseGraph::PromiseGraph(const Trace& trace)
    : by_source_(trace, &JobRecord::source), by_result_(trace, &JobRecord::settles) {
  for (PromiseId id = 1; id < trace.promises.size(); ++id) {
    const PromiseRecord& promise = trace.promises[id];
    if (promise.state == PromiseState::Rejected && promise.handled > promise.settled) rejected_unheard_.push_back(id);
  }
}

// A counting sort.
PromiseGraph::Index::Index(const Trace& trace, PromiseId JobRecord::* key) : starts_(trace.promises.size() + 2) {
  for (const JobRecord& job : trace.jobs) {
    if (job.source != 0) ++starts_[job.*key + 2];
  }
  for (size_t index = 1; index < starts_.size(); ++index) starts_[index] += starts_[index - 1];
  jobs_.resize(starts_.back());
  for (JobId id = 0; id < trace.jobs.size(); ++id) {
    if (trace.jobs[id].source != 0) jobs_[starts_[trace.jobs[id].*key + 1]++] = id;
  }
}

std::string report_promises(const StateReader& reader, const PromiseGraph& graph, StepIndex step,
                            const Question& question, bool has_finished) {
  return PromiseWriter(reader, graph, step, question.limit.value_or(SIZE_MAX), has_finished).write(question);
}

}  // namespace loopscope
