// An agent's choice points. Where the real runtime's timing varies, the loop asks here how long something takes, and
// gets the usual time unless the run's schedule has another. In a search it also tells of its tasks, and engine/orders/
// works out from that which other times would change their order.
#pragma once

#include "loop/race_log.h"

namespace loopscope {

// What the time of the running code depends on.
struct RaceCause {
  ChoiceId choice = 0;
  Lane lane{};  // For the tasks that it posts.
  uint64_t identity = 0;
};

struct Timing {
  Time delay = 0;
  RaceCause cause;  // For what arrives after the delay.
};

class Races {
 public:
  // The tasks that are posted while this lives come from that cause.
  class Scope {
   public:
    Scope(Races& races, const RaceCause& cause) : races_(races), outer_(std::exchange(races.cause_, cause)) {}
    Scope(const Scope&) = delete;
    Scope& operator=(const Scope&) = delete;
    ~Scope() { races_.cause_ = outer_; }

   private:
    Races& races_;
    RaceCause outer_;
  };

  Races(Vm& vm, const RunOptions& options, uint32_t agent);

  // For something that happens elsewhere, while this thread goes on. A schedule knows it by the place in the source
  // that is running, or else that posted `job`.
  Timing choose(Race race, TimeWindow window, Lane lane = {}, const Job* job = nullptr) {
    return log_ == nullptr || window.earliest == window.latest ? Timing{window.usual, cause_}
                                                               : consult(race, window, lane, job);
  }
  // For time that this thread itself spends.
  void pause(Race race, TimeWindow window);
  // The time, or else that of the last thing in the lane if that is later.
  Time keep_in_lane(Lane lane, Time time);
  // Asks a search to try that value, or the nearest that the window has.
  void offer(const RaceCause& cause, Time value);
  const RaceCause& cause() const { return cause_; }

  void post(const Job* job, Time ready, Lane lane = {}, bool jumps_queue = false) {
    if (log_ != nullptr) note_post(job, ready, lane, jumps_queue);
  }
  // For a job whose time was not known when it was posted.
  void set_ready(const Job* job, Time ready);
  // For a job whose start, unlike its place in a queue, depends on a choice.
  void set_start_cause(const Job* job, const RaceCause& cause);
  void start(const Job* job) {
    if (log_ != nullptr) note_start(job);
  }
  // Until the next `start`, nothing that is posted comes from a task.
  void end_task() { cause_ = {}; }
  void print();

 private:
  struct Posted {
    uint32_t contender = 0;
    ChoiceId start_cause = 0;
    Place place;
  };

  Timing consult(Race race, TimeWindow window, Lane lane, const Job* job);
  void note_post(const Job* job, Time ready, Lane lane, bool jumps_queue);
  void note_start(const Job* job);
  bool has_room();
  Place place_for(const Job* job) const;
  uint64_t next_identity() { return mix(cause_.identity, ++child_count_); }

  Vm& vm_;
  RaceLog* log_ = nullptr;  // Null if the run has no schedule and is part of no search.
  uint32_t agent_;
  bool is_searching_;
  std::unordered_map<const Job*, Posted> posted_;
  std::array<Time, static_cast<size_t>(Lane::Traversals) + 1> lane_ends_{};
  RaceCause cause_;
  Place task_place_;
  uint32_t task_count_ = 0;
  uint32_t child_count_ = 0;
  bool has_lost_millisecond_ = false;  // In the running task.
};

// The same for two entries that name one choice.
uint64_t key_of(const ScheduleEntry& entry);
// How a schedule names the choice, with the value that it has there.
ScheduleEntry schedule_entry(const Choice& choice, Time value);

}  // namespace loopscope
