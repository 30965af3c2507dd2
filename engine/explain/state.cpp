#include "explain/state.h"

#include <algorithm>
#include "support/merge_sort.h"

namespace loopscope {
namespace {

constexpr size_t kStretchLength = 64;

template <class T>
T value_at(const std::vector<Change<T>>& changes, StepIndex step) {
  return std::ranges::upper_bound(changes, step, {}, &Change<T>::step)[-1].value;
}

}  // namespace

StateReader::StateReader(const Trace& trace) : trace_(trace) {
  for (const ListRecord& list : trace.lists) {
    std::vector<Stretch>& stretches =
        stretches_.emplace_back((list.entries.size() + kStretchLength - 1) / kStretchLength);
    for (size_t index = 0; index < list.entries.size(); ++index) {
      Stretch& stretch = stretches[index / kStretchLength];
      stretch.emptied_at = std::max(stretch.emptied_at, list.entries[index].left);
      stretch.earliest_due = std::min(stretch.earliest_due, list.entries[index].due);
    }
  }
  for (const MessageRecord& message : trace.messages) {
    if (arrivals_.size() % kStretchLength == 0) message_stretches_.push_back(0);
    message_stretches_.back() = std::max(message_stretches_.back(), message.arrived);
    arrivals_.push_back(message.arrived);
  }
  merge_sort(std::span(arrivals_));
  for (const AgentRecord& agent : trace.agents) {
    RestIndex& index = rests_.emplace_back();
    for (const Rest& rest : agent.rests) {
      if (index.ends.size() % kStretchLength == 0) index.stretches.push_back(0);
      index.stretches.back() = std::max(index.stretches.back(), rest.ended_after);
      index.ends.push_back(rest.ended_after);
    }
    merge_sort(std::span(index.ends));
  }
}

Time StateReader::time(StepIndex step) const { return value_at(trace_.times, step); }
const PhaseInfo& StateReader::phase(StepIndex step) const {
  return trace_.phases[value_at(trace_.phase_changes, step)];
}
JobId StateReader::running_job(StepIndex step) const { return value_at(trace_.running_jobs, step); }

StepIndex StateReader::step_at(Time time) const {
  const auto after = std::ranges::upper_bound(trace_.times, time, {}, &Change<Time>::value);
  const auto end = after != trace_.times.end() ? after->step : static_cast<StepIndex>(trace_.steps.size());
  return std::max<StepIndex>(end, 1) - 1;
}

SiteId StateReader::site(StepIndex index) const {
  const Step& step = trace_.steps[index];
  if (step.site != 0) return step.site;
  if (step.kind == StepKind::Settle) return trace_.promises[step.subject].site;
  if (step.kind == StepKind::Output) return trace_.jobs[running_job(index)].card.site;
  return moves_job(step) && step.kind != StepKind::End ? trace_.jobs[step.subject].card.site : 0;
}

StepIndex StateReader::without_arrivals(StepIndex step) const {
  const AgentId own = agent(step);
  while (step > 0 && step != kNever && std::ranges::binary_search(trace_.arrival_steps, step))
    step = latest_step_of(own, step - 1);
  return step;
}

size_t StateReader::rest_count(StepIndex step) const {
  const Log<Rest>& rests = trace_.agents[agent(step)].rests;
  const std::vector<StepIndex>& ends = rests_[agent(step)].ends;
  step = without_arrivals(step);
  if (step == kNever) return 0;
  const auto left = std::ranges::lower_bound(rests, step, {}, &Rest::left_after) - rests.begin();
  return static_cast<size_t>(left - (std::ranges::lower_bound(ends, step) - ends.begin()));
}

std::vector<const Rest*> StateReader::rests(StepIndex step, size_t limit) const {
  const Log<Rest>& rests = trace_.agents[agent(step)].rests;
  const std::vector<StepIndex>& stretches = rests_[agent(step)].stretches;
  const size_t wanted = std::min(limit, rest_count(step));
  step = without_arrivals(step);
  std::vector<const Rest*> found;
  for (size_t index = 0; found.size() < wanted; ++index) {
    while (stretches[index / kStretchLength] < step) index += kStretchLength - (index % kStretchLength);
    if (rests[index].ended_after >= step) found.push_back(&rests[index]);
  }
  return found;
}

AgentId StateReader::agent(StepIndex step) const { return value_at(trace_.agent_changes, step); }

StepIndex StateReader::latest_step_of(AgentId agent, StepIndex step) const {
  if (trace_.agents.size() == 1) return step;
  const std::vector<StepIndex>& steps = trace_.agents[agent].steps;
  const auto after = std::ranges::upper_bound(steps, step);
  return after != steps.begin() ? after[-1] : kNever;
}

size_t StateReader::message_count(StepIndex step) const {
  const auto sent = std::ranges::upper_bound(trace_.messages, step, {}, &MessageRecord::sent) - trace_.messages.begin();
  return static_cast<size_t>(sent - (std::ranges::upper_bound(arrivals_, step) - arrivals_.begin()));
}

std::vector<const MessageRecord*> StateReader::messages(StepIndex step, size_t limit) const {
  std::vector<const MessageRecord*> found;
  const size_t wanted = std::min(limit, message_count(step));
  for (size_t index = 0; found.size() < wanted; ++index) {
    while (message_stretches_[index / kStretchLength] <= step) index += kStretchLength - (index % kStretchLength);
    if (trace_.messages[index].arrived > step) found.push_back(&trace_.messages[index]);
  }
  return found;
}

size_t StateReader::output_count(StepIndex step) const {
  return static_cast<size_t>(std::ranges::upper_bound(trace_.output, step, {}, &OutputEntry::step) -
                             trace_.output.begin());
}

PromiseId StateReader::promise_count(StepIndex step) const {
  return static_cast<PromiseId>(std::ranges::upper_bound(trace_.promises, step, {}, &PromiseRecord::created) -
                                trace_.promises.begin() - 1);
}

std::vector<FrameState> StateReader::stack(StepIndex step, size_t limit) const {
  std::vector<FrameState> frames(std::min(depth(step), limit));
  SiteId site = trace_.steps[step].site;
  FrameId id = trace_.steps[step].frame;
  for (auto frame = frames.rbegin(); frame != frames.rend(); ++frame) {
    const FrameRecord& record = trace_.frames[id];
    *frame = {identity_of(trace_, id), record.name, site, record.is_native != 0, record.library, record.realm};
    site = record.call_site;
    id = record.parent;
  }
  return frames;
}

// A time by which at least `wanted` of the entries are due, going by the newest. Without it, timers that were set
// latest first would each displace the one before.
Time StateReader::bound_on_due(size_t list, StepIndex step, size_t arrived, size_t wanted) const {
  const Log<ListEntry>& entries = trace_.lists[list].entries;
  const size_t oldest = arrived - std::min(arrived, 2 * wanted);
  Time bound = 0;
  for (size_t index = arrived; index-- > oldest;) {
    if (entries[index].left <= step) continue;
    bound = std::max(bound, entries[index].due);
    if (--wanted == 0) return bound;
  }
  return kEndOfTime;
}

ListState StateReader::list(size_t index, StepIndex step, size_t limit) const {
  const ListRecord& list = trace_.lists[index];
  const auto arrived =
      static_cast<size_t>(std::ranges::upper_bound(list.entries, step, {}, &ListEntry::entered) - list.entries.begin());
  const auto departed = static_cast<size_t>(std::ranges::upper_bound(list.departures, step) - list.departures.begin());
  ListState state{.count = arrived - departed};

  // Jobs that wait for a time go in the order of those times. All others go in the order that they came.
  const bool is_timed = list.info.kind == ListKind::Waiting && arrived > 0 && list.entries[0].due >= 0;
  const auto goes_before = [&](const ListEntry* left, const ListEntry* right) {
    return is_timed && left->due != right->due ? left->due < right->due : left < right;
  };
  std::vector<const ListEntry*>& first = state.entries;  // A heap, with the last to go on top.
  const size_t wanted = std::min(state.count, limit);
  const Time latest_due = is_timed ? bound_on_due(index, step, arrived, wanted) : kEndOfTime;
  for (size_t start = 0; start < arrived && wanted > 0 && (is_timed || first.size() < wanted);
       start += kStretchLength) {
    const Stretch& stretch = stretches_[index][start / kStretchLength];
    if (stretch.emptied_at <= step || (first.size() == wanted && stretch.earliest_due >= first[0]->due)) continue;
    for (size_t row = start; row < std::min(start + kStretchLength, arrived); ++row) {
      const ListEntry& entry = list.entries[row];
      if (entry.left <= step || entry.due > latest_due || (first.size() == wanted && !goes_before(&entry, first[0])))
        continue;
      if (first.size() == wanted) {
        std::ranges::pop_heap(first, goes_before);
        first.pop_back();
      }
      first.push_back(&entry);
      std::ranges::push_heap(first, goes_before);
    }
  }
  std::ranges::sort_heap(first, goes_before);
  return state;
}

}  // namespace loopscope
