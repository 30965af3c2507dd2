#include "explain/job_history.h"

#include <algorithm>

namespace loopscope {

Stay stay_begun_at(const Trace& trace, StepIndex step) {
  if (step == kNever) return {};
  for (const ListRecord& list : trace.lists) {
    const auto entry = std::ranges::lower_bound(list.entries, step, {}, &ListEntry::entered);
    if (entry != list.entries.end() && entry->entered == step) return {&list, &*entry};
  }
  return {};
}

Stay last_stay_of(const Trace& trace, JobId job) {
  const JobRecord& record = trace.jobs[job];
  if (record.list == kNoList) return {};
  return {&trace.lists[record.list], &trace.lists[record.list].entries[record.entry]};
}

Stay first_in_line(const Trace& trace, Stay queued) {
  while (queued.is_queued() && queued.entry->previous != kNever &&
         trace.steps[queued.entry->previous].kind == StepKind::Queue)
    queued = stay_begun_at(trace, queued.entry->previous);
  return queued;
}

JobHistory::JobHistory(const Trace& trace, JobId id, StepIndex step)
    : id(id),
      record(trace.jobs[id]),
      card(record.card),
      first_step(std::min(record.started, record.cause)),
      has_started(record.started <= step) {
  Stay stay = last_stay_of(trace, id);
  if (!stay && record.started == kNever) first_step = kNever;
  for (; stay; stay = stay_begun_at(trace, stay.entry->previous)) {
    first_step = stay.entry->entered;
    if (first_step > step || wait) continue;
    if (!queue && !has_started) {
      card = stay.entry->card;
      is_cancelled = stay.entry->left <= step;
    }
    if (!stay.is_queued()) {
      wait = stay;
    } else if (!queue) {
      queue = stay;
    }
  }
}

Time JobHistory::due() const { return std::max(wait ? wait.entry->due : -1, queue ? queue.entry->due : -1); }

}  // namespace loopscope
