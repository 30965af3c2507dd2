// The letters between the agents of one run: when each arrives, and in what order. Whose turn it is to read them is up
// to the AgentCluster.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "loop/races.h"

namespace loopscope {

class Agent;

// Something on its way from one agent to another. It refers to neither heap.
class Letter {
 public:
  Letter() = default;
  Letter(const Letter&) = delete;
  Letter& operator=(const Letter&) = delete;
  virtual ~Letter() = default;

  // The receiver does this between tasks, to queue a job. It runs no code of the snippet.
  virtual Result<void> open(Vm& receiver) = 0;
  // About how many bytes it holds.
  virtual size_t size() const { return 0; }

 private:
  friend class Mail;

  AgentId sender_ = 0;
  Time sent_ = 0;
  RaceCause cause_;
  std::optional<uint32_t> record_;  // In `Trace::messages`.
};

// How long a letter takes.
struct Passage {
  Race race{};
  TimeWindow latency;
};

// What the picture says of a letter.
struct Postage {
  std::string label;    // On its card, while it travels.
  std::string caption;  // Of the step that sends it.
};

class Mail {
 public:
  static constexpr size_t kMostAgents = 500;

  explicit Mail(Trace& trace) : trace_(trace) {}

  void add_box() { boxes_.emplace_back(); }
  // For an agent that has ended. It may still send, but gets nothing more.
  void close_box(AgentId id);

  // Letters from one sender to one receiver keep their order. With no postage, the picture does not show it.
  void send(Agent& sender, AgentId receiver, std::unique_ptr<Letter> letter, const Passage& passage,
            const Postage& postage = {});
  // Opens the letters that have arrived.
  Result<void> receive(Agent& agent) { return boxes_.size() > 1 ? open_letters(agent) : Result<void>(); }

  // kEndOfTime if nothing is on its way.
  Time next_arrival(AgentId id);
  // No later than that, as it also counts letters that turn out never to have been sent.
  Time earliest_arrival(AgentId id) const {
    return boxes_[id].letters.empty() ? kEndOfTime : boxes_[id].letters.begin()->first;
  }
  // Set while a letter is being opened: when it arrived, which may have been in the middle of the last task.
  std::optional<Time> arrival_time() const { return arrival_time_; }
  // When the agent last sent one.
  Time last_sent(AgentId id) const { return boxes_[id].last_sent; }
  // Of the letter that started a worker.
  const RaceCause& start_of(AgentId id) const { return boxes_[id].start; }
  // Of all that are on their way.
  double bytes() const { return bytes_; }

 private:
  struct Box {
    std::multimap<Time, std::unique_ptr<Letter>> letters;
    std::vector<Time> latest_arrivals;  // By route.
    Time last_sent = -kEndOfTime;
    RaceCause start;
    bool is_closed = false;

    Time& latest_arrival(size_t route);
  };

  Result<void> open_letters(Agent& agent);
  std::unique_ptr<Letter> take_first(AgentId id);
  bool is_undone(const Letter& letter) const { return letter.sent_ > trace_.agents[letter.sender_].end_time; }

  Trace& trace_;
  std::vector<Box> boxes_;
  std::optional<Time> arrival_time_;
  double bytes_ = 0;
};

}  // namespace loopscope
