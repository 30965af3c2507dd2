// Finds out why a program has not ended. It takes a look when half of a limit is used up, and compares when all of it
// is.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "runtime/code.h"
#include "runtime/job.h"

namespace loopscope {

enum class Resource : uint8_t { Work, Memory, Output };

struct Stall {
  enum class Cause : uint8_t {
    Blocking,    // One job has run all along.
    Starvation,  // Microtasks or ticks have kept the loop from its next task.
    EndlessTasks,
  };

  Cause cause{};
  Place place;
  std::string function_name;           // May be empty.
  std::string origin;                  // Of the job that keeps coming back.
  std::optional<uint32_t> loop_turns;  // If a loop is to blame.
  bool is_endless_loop = false;        // See `Loop::has_exit`.
  size_t jobs_held_up = 0;
};

class Progress {
 public:
  explicit Progress(Vm& vm) : vm_(vm) {}

  void count_job(const Job& job, bool is_task) {
    ++job_count_;
    task_count_ += is_task ? 1 : 0;
    if (jobs_to_watch_ > 0) [[unlikely]]
      watch(job, is_task);
  }
  // Only the first call for a resource counts.
  void note_halfway(Resource resource);
  // The work was too uneven for a look halfway if there has been none; then it is the running job's fault.
  void note_exhausted(Resource resource);
  const std::optional<Stall>& stall() const { return stall_; }

  std::vector<const JobList*> lists;

 private:
  struct RunningLoop {
    const uint16_t* counter = nullptr;  // Tells loops apart.
    uint32_t turns = 0;
    Place place;
    const Code* code = nullptr;  // Valid only while it is running.
    bool has_exit = true;
  };
  struct Look {
    uint64_t job_count = 0;
    uint64_t task_count = 0;
    std::vector<RunningLoop> loops;
  };

  void watch(const Job& job, bool is_task);
  std::vector<RunningLoop> running_loops() const;
  Stall blame_running_job(const std::optional<Look>& earlier) const;

  Vm& vm_;
  uint64_t job_count_ = 0;
  uint64_t task_count_ = 0;
  uint32_t jobs_to_watch_ = 0;
  std::array<std::optional<Look>, 3> looks_;
  Stall last_task_;
  Stall last_microtask_;
  std::optional<Stall> stall_;
};

}  // namespace loopscope
