#include "explain/state.h"

#include <algorithm>

namespace loopscope {
namespace {

constexpr size_t kEntriesPerRun = 64;

template <class T>
T value_at(const std::vector<Change<T>>& changes, StepIndex step) {
  return std::ranges::upper_bound(changes, step, {}, &Change<T>::step)[-1].value;
}

}  // namespace

StateReader::StateReader(const Trace& trace) : trace_(trace) {
  for (const ListRecord& list : trace.lists) {
    std::vector<StepIndex>& emptied =
        emptied_at_.emplace_back((list.entries.size() + kEntriesPerRun - 1) / kEntriesPerRun);
    for (size_t index = 0; index < list.entries.size(); ++index) {
      emptied[index / kEntriesPerRun] = std::max(emptied[index / kEntriesPerRun], list.entries[index].left);
    }
  }
}

Time StateReader::time(StepIndex step) const { return value_at(trace_.times, step); }
const PhaseInfo& StateReader::phase(StepIndex step) const {
  return trace_.phases[value_at(trace_.phase_changes, step)];
}
JobId StateReader::running_job(StepIndex step) const { return value_at(trace_.running_jobs, step); }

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
    *frame = {record.name, site, record.is_native != 0};
    site = record.call_site;
    id = record.parent;
  }
  return frames;
}

ListState StateReader::list(size_t index, StepIndex step, size_t limit) const {
  const ListRecord& list = trace_.lists[index];
  const auto arrived =
      static_cast<size_t>(std::ranges::upper_bound(list.entries, step, {}, &ListEntry::entered) - list.entries.begin());
  const auto departed = static_cast<size_t>(std::ranges::upper_bound(list.departures, step) - list.departures.begin());
  ListState state{.count = arrived - departed};

  // Jobs that wait for a time go in the order of those times, so all of them have to be seen.
  const bool is_timed = arrived > 0 && list.info.kind == ListKind::Waiting && list.entries[0].due >= 0 && limit > 0;
  const size_t wanted = is_timed ? state.count : std::min(state.count, limit);
  for (size_t position = 0; state.entries.size() < wanted; ++position) {
    while (position % kEntriesPerRun == 0 && emptied_at_[index][position / kEntriesPerRun] <= step)
      position += kEntriesPerRun;
    if (list.entries[position].left > step) state.entries.push_back(&list.entries[position]);
  }
  if (is_timed) {
    const auto end = state.entries.begin() + static_cast<ptrdiff_t>(std::min(state.count, limit));
    std::partial_sort(state.entries.begin(), end, state.entries.end(),
                      [](const ListEntry* left, const ListEntry* right) {
                        return left->due != right->due ? left->due < right->due : left < right;
                      });
    state.entries.erase(end, state.entries.end());
  }
  return state;
}

}  // namespace loopscope
