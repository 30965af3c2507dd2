// The agents of one run, and the rule that decides which of them goes next.
//
// Each agent has its own clock. One may begin a task only when no other is behind it in time, so whatever could reach
// it by then has been sent. A task runs whole, and the trace is sorted by time afterwards.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "loop/mail.h"
#include "loop/races.h"

namespace loopscope {

// What the picture calls the script of a worker.
struct ScriptName {
  std::string text;
  bool is_made_up = false;  // The script is no file.
};

class AgentCluster {
 public:
  static constexpr size_t kMostAgentsAtOnce = 32;

  AgentCluster(Trace& trace, const RunOptions& options);
  AgentCluster(const AgentCluster&) = delete;
  AgentCluster& operator=(const AgentCluster&) = delete;
  ~AgentCluster();

  // Runs the snippet and all that it starts, and gives the agent whose end was the end of the run.
  Agent& run(std::unique_ptr<Agent> main, std::u16string source);

  // For an agent's loop. If this is false the loop must return, and `Agent::resume` is called when its turn has come or
  // a letter has. An agent with nothing to wait for asks about kEndOfTime.
  bool has_turn_at(const Agent& agent, Time time) {
    return (threads_.size() == 1 && time != kEndOfTime) || claim_turn(agent, time);
  }

  // Stops the run if there is no room for another agent.
  Result<void> require_room(Vm& creator) const;
  // The new agent does nothing until a letter reaches it.
  AgentId add(std::unique_ptr<Agent> agent, AgentKind kind, const ScriptName& script);

  // Whatever the agent did after that time is undone. `caption` is for its last step.
  void end(AgentId id, Time time, std::string caption);
  // Null once it has ended.
  Agent* find(AgentId id) const { return threads_[id].agent.get(); }
  size_t size() const { return threads_.size(); }

  // From inside a task: lets the others run up to this agent's time.
  Result<void> catch_up(Agent& agent);
  // From inside a task: blocks the agent until `wake` is called for it or the deadline comes, and says if it was woken.
  // The latest step is the one that says so.
  Result<bool> block(Agent& agent, Time deadline);
  // False if it had stopped waiting by then.
  bool wake(AgentId id, Time time);

  Trace& trace;
  const RunOptions& options;
  Mail mail{trace};
  bool shares_memory = false;

 private:
  struct Thread {
    std::unique_ptr<Agent> agent;
    Time ready_at = kEndOfTime;
    Time ends_at = kEndOfTime;
    std::optional<Time> blocked_until;
    bool was_woken = false;
    bool is_active = false;   // It is on the C++ stack.
    bool is_stalled = false;  // It reached the work limit in a loop with no exit, or while being terminated.
    bool is_deadlocked = false;
    double work = 0;
    double memory = 0;
  };

  bool claim_turn(const Agent& agent, Time time);
  Time position_of(const Thread& thread) const;
  Thread* earliest(const Thread* except);
  void run_others(Agent& agent);
  void take_turn(Thread& thread, uint32_t native_depth);
  void switch_to(Agent& agent);
  void handle_stop(Thread& thread);
  void retire(Thread& thread);
  void end_run(Agent& agent);
  void finish();
  Result<void> add_last_notes(Agent& main) const;
  Time latest_time() const;

  std::vector<Thread> threads_;  // It has room for all from the start, so none moves.
  Agent* current_ = nullptr;
  Agent* last_agent_ = nullptr;       // The one that ended the run,
  Time end_time_ = kEndOfTime;        // and when.
  bool has_cut_agent_short_ = false;  // One has been stopped for passing that time.
  double forgiven_work_ = 0;
  size_t alive_count_ = 0;
};

}  // namespace loopscope
