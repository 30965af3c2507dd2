// Jobs, and the lists that they wait in. Every move is made and recorded here, so the picture cannot drift from the
// run.
#pragma once

#include <span>
#include <string>

#include "runtime/object.h"
#include "trace/trace.h"

namespace loopscope {

class Code;
class JobList;

// What a job's card says. Only a traced run asks.
struct JobLabel {
  const char* origin = "";               // What made it: "setTimeout", "then".
  Value callback;                        // If this is a function, it gives the card its text and line.
  std::string purpose;                   // Else this does: "read notes.txt".
  const Code* resumes = nullptr;         // Or the function that goes on after an `await`,
  const uint16_t* resumes_at = nullptr;  // and where.
  Value settles;                         // The promise whose outcome depends on the job, if any.
};

// A task, a microtask, a tick: anything that the loop runs. It is in at most one list at a time.
class Job : public Extends<Job, Cell> {
 public:
  // An exception that it leaves pending is for the loop to report.
  virtual Result<void> run(Vm& vm) = 0;
  virtual JobLabel label() const = 0;
  // For a promise job: the function whose realm it belongs to, if there is one.
  virtual Object* handler() const { return nullptr; }

  JobList* list() const { return list_; }  // Null if it is in none.
  Job* next() const { return next_; }
  void trace(Marker& marker) override {
    marker.mark(next_);
    marker.mark(context);
  }

  ValueList* context = nullptr;  // `Vm::job_context`, from when it began to wait.
  Realm* realm = nullptr;        // It runs in this one. Unless set, that is the current one when it begins to wait.

 private:
  friend class JobList;
  friend class Promise;
  friend class Recorder;
  friend Result<void> run_job(Vm& vm, Job* job);

  Job* next_ = nullptr;
  Job* previous_ = nullptr;
  JobList* list_ = nullptr;
  JobId trace_id_ = 0;  // A job that is queued again after it started is a new card.
};

// Calls a function.
class CallbackJob : public Extends<CallbackJob, Job> {
 public:
  CallbackJob(Vm& vm, const char* origin, Value callback, Value this_value = Value::undefined(),
              std::span<const Value> arguments = {});
  Result<void> run(Vm& vm) override;
  JobLabel label() const override { return {.origin = origin, .callback = callback}; }
  void trace(Marker& marker) override;

  const char* origin;
  Value callback;
  Value this_value;
  ValueList* arguments = nullptr;  // Null if there are none.
};

// A queue, or a list of jobs that wait for something. It roots its jobs. Lists appear in the order they are made, and
// those with one name share one place in the picture.
class JobList final : public RootSet {
 public:
  JobList(Vm& vm, ListInfo info);
  JobList(const JobList&) = delete;
  JobList& operator=(const JobList&) = delete;
  ~JobList() override;

  // Moves the job here from wherever it is. `due` is the time that it waits for, if any.
  inline void push(Job* job, Time due = -1);
  // Drops the job from its list, if it is in one. It may be pushed again later.
  static void cancel(Job* job);

  Job* front() const { return first_; }  // Null if empty. Go on with `Job::next`.
  Job* back() const { return last_; }
  size_t size() const { return size_; }
  bool empty() const { return first_ == nullptr; }
  const ListInfo& info() const { return info_; }

  void trace(Marker& marker) override { marker.mark(first_); }

 private:
  friend class Recorder;
  friend Result<void> run_job(Vm& vm, Job* job);

  void unlink(Job* job) {
    (job->previous_ != nullptr ? job->previous_->next_ : first_) = job->next_;
    (job->next_ != nullptr ? job->next_->previous_ : last_) = job->previous_;
    job->next_ = nullptr;
    job->list_ = nullptr;
    --size_;
  }

  Vm& vm_;
  Job* first_ = nullptr;
  Job* last_ = nullptr;
  size_t size_ = 0;
  ListInfo info_;
  ListId trace_index_;
};

// Takes the job out of its list, if it is in one, and runs it. An exception goes to `HostHooks::report_exception` while
// the job still shows as running, so this fails only when the run is stopping or that hook rethrows.
Result<void> run_job(Vm& vm, Job* job);

}  // namespace loopscope
