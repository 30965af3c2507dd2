// Where a job has been up to a step: what it waited in, and which queue it joined.
#pragma once

#include "trace/trace.h"

namespace loopscope {

// One entry of one list.
struct Stay {
  const ListRecord* list = nullptr;
  const ListEntry* entry = nullptr;

  explicit operator bool() const { return entry != nullptr; }
  bool is_in(std::string_view list_name) const { return list != nullptr && list->info.name == list_name; }
  bool is_queued() const { return list != nullptr && list->info.kind == ListKind::Queue; }
};

// The stay that begins at a Wait or Queue step.
Stay stay_begun_at(const Trace& trace, StepIndex step);
// None for a job that ran without being in any list.
Stay last_stay_of(const Trace& trace, JobId job);

// A queued job can be moved to make way for another. This is the stay with which it first got in line.
Stay first_in_line(const Trace& trace, Stay queued);

// Whether this is the job in which a promise takes over the outcome of one that it was resolved with.
inline bool has_adopted(const Trace& trace, const JobRecord& job, PromiseId promise) {
  return job.settles == promise && job.source != 0 && trace.texts[job.card.origin] == "resolve";
}

struct JobHistory {
  JobHistory(const Trace& trace, JobId id, StepIndex step);

  // When it could have run at the earliest, or -1 if no time decides that.
  Time due() const;
  bool is_timer() const { return record.asked >= 0 || wait.is_in("timers"); }
  // It was sent by another agent.
  bool is_message() const { return first_step != record.cause; }

  JobId id;
  const JobRecord& record;
  Card card;             // As of the step.
  Stay wait;             // The latest in a waiting list.
  Stay queue;            // The latest in a queue, unless it has gone back to waiting.
  StepIndex first_step;  // Of its first stay.
  bool has_started;
  bool is_cancelled = false;
};

}  // namespace loopscope
