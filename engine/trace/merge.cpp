#include "trace/merge.h"

#include <algorithm>

#include "support/merge_sort.h"

namespace loopscope {
namespace {

// A step, with all that the trace keeps about it in logs of changes.
struct Moment {
  Time time = 0;
  Step step;
  StepIndex recorded = kNever;  // None for a step that the merge adds.
  JobId running = 0;
  AgentId agent = 0;
  uint8_t phase = 0;
  bool is_arrival = false;
};

// Times are whole microseconds, so adding the agent to one breaks ties.
template <class T>
bool is_earlier(const T& left, const T& right) {
  return left.time + left.agent < right.time + right.agent;
}

template <class T>
void log_change(std::vector<Change<T>>& changes, StepIndex step, T value) {
  if (changes.empty() || changes.back().value != value) changes.push_back({step, value});
}

// Sorts the rows from `first` on, drops those whose key is kNever, and gives each old index its new one, or kNever.
template <class Rows, class Key>
std::vector<uint32_t> reorder(Rows& rows, uint32_t first, Key key) {
  std::vector<uint64_t> order;  // The key above the index.
  for (uint32_t index = 0; index < rows.size(); ++index) {
    const StepIndex place = index < first ? 0 : key(rows[index]);
    if (place != kNever) order.push_back((uint64_t{place} << 32) | index);
  }
  merge_sort(std::span(order));
  std::vector<uint32_t> moved(rows.size(), kNever);
  Rows sorted;
  for (const uint64_t entry : order) {
    const auto index = static_cast<uint32_t>(entry);
    moved[index] = static_cast<uint32_t>(sorted.size());
    sorted.push_back(std::move(rows[index]));
  }
  rows = std::move(sorted);
  return moved;
}

class Merger {
 public:
  Merger(Trace& trace, AgentId last_agent, Time end_time)
      : trace_(trace), last_agent_(last_agent), end_time_(displayed_time(end_time)) {}

  void merge() {
    if (!trace_.steps.empty()) {
      gather();
      write_steps();
      renumber_lists();
      renumber_promises();
      renumber_messages();
      renumber_rests_and_prompts();
      trace_.paints.renumber(merged_);
    }
    merge_output();
  }

 private:
  bool is_undone(AgentId agent, Time time) const { return time > std::min(end_time_, trace_.agents[agent].end_time); }

  void gather() {
    ChangeCursor times(trace_.times);
    ChangeCursor phases(trace_.phase_changes);
    ChangeCursor jobs(trace_.running_jobs);
    ChangeCursor agents(trace_.agent_changes);
    Moment last{.time = kEndOfTime};
    for (StepIndex index = 0; index < trace_.steps.size(); ++index) {
      const Moment moment{times.at(index),
                          trace_.steps[index],
                          index,
                          jobs.at(index),
                          agents.at(index),
                          phases.at(index),
                          std::ranges::binary_search(trace_.arrival_steps, index)};
      if (is_undone(moment.agent, moment.time)) continue;
      if (moment.step.kind != StepKind::Stop) {
        moments_.push_back(moment);
      } else if ((moment.agent == last_agent_ || moment.step.subject != 0) && moment.time < last.time) {
        last = moment;  // One with a caption is where the recording reached its limit.
      }
    }
    if (last.time == kEndOfTime) last = {.time = end_time_, .step = {StepKind::Stop}, .agent = last_agent_};
    add_endings();
    merge_sort(std::span(moments_), is_earlier<Moment>);
    while (!moments_.empty() && moments_.back().time > last.time) moments_.pop_back();
    moments_.push_back(last);
  }

  void add_endings() {
    for (size_t id = 1; id < trace_.agents.size(); ++id) {
      const AgentRecord& agent = trace_.agents[id];
      if (displayed_time(agent.end_time) > end_time_ || agent.last_caption.empty()) continue;
      const Step step{.kind = StepKind::Event, .subject = static_cast<TextId>(trace_.texts.size())};
      trace_.texts.push_back(agent.last_caption);
      moments_.push_back({.time = displayed_time(agent.end_time), .step = step, .agent = static_cast<AgentId>(id)});
    }
  }

  void write_steps() {
    merged_.assign(trace_.steps.size() + 1, kNever);
    trace_.steps.clear();
    trace_.times.clear();
    trace_.phase_changes.clear();
    trace_.running_jobs.clear();
    trace_.agent_changes.clear();
    trace_.arrival_steps.clear();
    for (StepIndex index = 0; index < moments_.size(); ++index) {
      Moment& moment = moments_[index];
      AgentRecord& agent = trace_.agents[moment.agent];
      if (moment.recorded != kNever) merged_[moment.recorded] = index;
      if (moment.recorded == kNever && moment.step.kind != StepKind::Stop) agent.ended = index;
      if (moment.recorded == kNever && !agent.steps.empty()) moment.phase = moments_[agent.steps.back()].phase;
      if (moment.is_arrival) trace_.arrival_steps.push_back(index);
      // A message joins its queue whatever the receiver is doing, so that step shows the receiver as it was.
      if (moment.is_arrival && !agent.steps.empty()) {
        const Moment& before = moments_[agent.steps.back()];
        moment.running = before.running;
        moment.phase = before.phase;
        if (before.running != 0 || before.step.frame != 0) {
          moment.step.frame = before.step.frame;
          moment.step.site = before.step.site;
          moment.recorded = before.recorded;
        }
      }
      agent.steps.push_back(index);
      trace_.steps.push_back(moment.step);
      trace_.recording_order.push_back(moment.recorded);
      log_change(trace_.times, index, moment.time);
      log_change(trace_.phase_changes, index, moment.phase);
      log_change(trace_.running_jobs, index, moment.running);
      log_change(trace_.agent_changes, index, moment.agent);
    }
    for (StepIndex& step : trace_.blocking_steps) renumber(step);
    merge_sort(std::span(trace_.blocking_steps));
  }

  // A step that was dropped becomes kNever.
  void renumber(StepIndex& step) const { step = step < merged_.size() ? merged_[step] : kNever; }
  StepIndex last_step() const { return static_cast<StepIndex>(trace_.steps.size() - 1); }

  void renumber_lists() {
    std::vector<std::vector<uint32_t>> moved;
    for (ListRecord& list : trace_.lists) {
      for (ListEntry& entry : list.entries) {
        renumber(entry.entered);
        renumber(entry.left);
        renumber(entry.previous);
        entry.left = std::max(entry.entered, std::min(entry.left, trace_.agents[list.agent].ended));
      }
      moved.push_back(reorder(list.entries, 0, [](const ListEntry& entry) { return entry.entered; }));
      list.departures.clear();
      for (const ListEntry& entry : list.entries) {
        if (entry.left != kNever) list.departures.push_back(entry.left);
      }
      merge_sort(std::span(list.departures));
    }
    for (JobRecord& job : trace_.jobs) {
      for (StepIndex* step : {&job.cause, &job.restarted, &job.started, &job.ended}) renumber(*step);
      job.cause = std::min(job.cause, last_step());
      if (job.list == kNoList) continue;
      job.entry = moved[job.list][job.entry];
      if (job.entry == kNever) job.list = kNoList;
    }
  }

  // Their ids follow the order of their making.
  void renumber_promises() {
    for (PromiseRecord& promise : trace_.promises) {
      for (StepIndex* step : {&promise.created, &promise.settled, &promise.handled, &promise.named_after})
        renumber(*step);
      if (promise.settled == kNever) promise.state = PromiseState::Pending;
    }
    trace_.promises[0].created = 0;
    const std::vector<uint32_t> moved =
        reorder(trace_.promises, 1, [](const PromiseRecord& promise) { return promise.created; });
    const auto rename = [&](PromiseId& id) { id = moved[id] != kNever ? moved[id] : 0; };
    for (Step& step : trace_.steps) {
      if (step.kind == StepKind::Settle) rename(step.subject);
    }
    for (ListRecord& list : trace_.lists) {
      for (ListEntry& entry : list.entries) rename(entry.promise);
    }
    for (JobRecord& job : trace_.jobs) {
      rename(job.source);
      rename(job.settles);
    }
  }

  void renumber_rests_and_prompts() {
    for (AgentRecord& agent : trace_.agents) {
      for (Rest& rest : agent.rests) {
        renumber(rest.left_after);
        renumber(rest.ended_after);
        if (agent.ended != kNever) rest.ended_after = std::min(rest.ended_after, agent.ended - 1);
      }
      while (!agent.rests.empty() && agent.rests.back().left_after == kNever) agent.rests.pop_back();
    }
    for (Prompt& prompt : trace_.prompts) {
      renumber(prompt.step);
      renumber(prompt.cause);
    }
    reorder(trace_.prompts, 0, [](const Prompt& prompt) { return prompt.step; });
  }

  void renumber_messages() {
    for (MessageRecord& message : trace_.messages) {
      renumber(message.sent);
      renumber(message.arrived);
      if (message.arrived != kNever || message.sent == kNever) continue;
      // Nothing came of it, so it is gone from the picture when it would have arrived.
      const auto after =
          std::ranges::lower_bound(trace_.times, displayed_time(message.arrival_time), {}, &Change<Time>::value);
      message.arrived = std::max(message.sent + 1, after != trace_.times.end() ? after->step : last_step());
    }
    reorder(trace_.messages, 0, [](const MessageRecord& message) { return message.sent; });
  }

  void merge_output() {
    std::vector<OutputEntry>& output = trace_.output;
    std::erase_if(output, [&](const OutputEntry& entry) { return is_undone(entry.agent, entry.time); });
    merge_sort(std::span(output), is_earlier<OutputEntry>);
    if (trace_.steps.empty()) return;
    for (uint32_t index = 0; index < output.size(); ++index) {
      StepIndex& step = output[index].step;
      renumber(step);
      if (step != kNever && trace_.steps[step].kind == StepKind::Output &&
          (index == 0 || step > output[index - 1].step)) {
        trace_.steps[step].subject = index;
      } else {
        step = last_step();
      }
    }
  }

  Trace& trace_;
  AgentId last_agent_;
  Time end_time_;
  std::vector<Moment> moments_;
  std::vector<StepIndex> merged_;  // For each step as it was recorded.
};

}  // namespace

void merge_agents(Trace& trace, AgentId last_agent, Time end_time) { Merger(trace, last_agent, end_time).merge(); }

}  // namespace loopscope
