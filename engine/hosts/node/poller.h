// What the poll phase waits for: the thread pool, replies from the network, and messages to ports.
#pragma once

#include <map>
#include <vector>

#include "hosts/node/timers.h"

namespace loopscope {

// Work for the thread pool, which may take several system calls. Each one needs a poll of its own.
class PoolRequest : public Job {
 public:
  // Makes the next call, and says whether it was the last.
  virtual bool advance(Vm& vm) = 0;
  // The file that it uses, and whether it changes that.
  virtual std::pair<std::string_view, bool> file() const { return {}; }
};

class Poller final : public RootSet {
 public:
  // For a message that comes on no port of the program's, and is served after all of them.
  static constexpr uint32_t kLastRank = UINT32_MAX;

  explicit Poller(Vm& vm);

  void submit(PoolRequest* request);
  void expect_reply(Job* job, Time due);
  void post_message(Job* job);

  // Null if the port of that rank has none.
  Job* first_message_of(uint32_t rank) const;

  bool holds_process() const { return !pool_.empty() || !network_.empty(); }
  bool has_messages() const { return !messages_.empty(); }
  // Whether a poll would find something without waiting.
  bool has_work_at_hand() const { return !submitted_.empty() || has_messages(); }
  Time next_reply_time();

  // Finds what has finished, and says how many callbacks that makes ready.
  size_t collect();
  Result<void> run_ready();
  Result<void> deliver_messages();

  void trace(Marker& marker) override;

 private:
  struct Progress {
    PoolRequest* request;
    RaceCause start;      // Of its first call.
    Time head_start = 0;  // What it lets the others do first.
    Time lateness = 0;    // From its last call to its callback.
    bool is_done = false;
  };

  void offer_head_starts(const Progress& newest);
  Time round_trip();
  std::optional<uint32_t> next_rank_after(std::optional<uint32_t> served) const;

  Vm& vm_;
  JobList pool_;
  JobList network_;
  JobList ready_;
  JobList messages_;
  std::vector<Progress> submitted_;
  std::vector<Progress> batch_;
  std::multimap<Time, Job*> replies_;
  std::vector<Job*> arrived_;
  bool are_messages_by_rank_ = true;  // As they nearly always are, which cuts searches short.
  uint32_t batch_count_ = 0;
  uint32_t newest_port_ = 0;  // When this poll began.
  Timing cold_round_trip_;
};

}  // namespace loopscope
