// One thread of JavaScript with its event loop. Each host derives its own.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "loop/agent_cluster.h"
#include "loop/misses.h"
#include "loop/races.h"
#include "vm/module.h"

namespace loopscope {

class Agent : public HostHooks {
 public:
  // The snippet, compiled: one of the two is set.
  struct Entry {
    Closure* script = nullptr;
    Module* module = nullptr;

    void keep_in(Heap& heap) const {
      heap.keep(script);
      heap.keep(module);
    }
  };

  // The first error that nothing caught.
  struct Uncaught {
    std::string summary;
    Place place;
    std::string missing_global;
  };

  // `phases` are the places of the loop. The run starts in the first.
  Agent(AgentCluster& cluster, std::span<const PhaseInfo> phases);

  static Agent& of(Vm& vm) { return static_cast<Agent&>(vm.host); }

  AgentId id() const { return vm.recorder.agent(); }

  // For the cluster. These fail only if the agent stops.

  // Sets up the main agent's globals, and runs the snippet.
  virtual Result<void> start(std::u16string source) = 0;
  // Turns the loop for as long as `AgentCluster::has_turn_at` allows.
  virtual Result<void> resume() = 0;
  // No agent has anything left to do, and this main one has not exited.
  virtual Result<void> wait_for_ever() { return {}; }
  // A worker has ended. It may still send letters, but runs no code.
  virtual void finish() {}

  Result<void> let_other_agents_run() override { return holds_lock ? Result<void>() : cluster.catch_up(*this); }
  // Set from an atomic exchange until the store or notify after it. Another agent that ran inside this one's task and
  // waited for the lock could not hand back.
  bool holds_lock = false;
  bool is_starting_up = false;  // A worker that has not yet run its script.

  // Compiles the snippet as `script_goal` or as a module, as the options and the source decide. A syntax error is
  // printed and stops the run. The source is named "main.js".
  Result<Entry> compile_entry(std::u16string text, Goal script_goal);
  // The same for a source of any name, whose goal is known.
  Result<Entry> compile_entry(const Source& source, Goal goal);
  bool entry_is_module() const { return entry_is_module_; }

  // Runs microtasks until none is left. It does nothing if it is running already.
  Result<void> perform_microtask_checkpoint();
  bool is_in_microtask_checkpoint() const { return is_in_checkpoint_; }

  // See `Recorder::enter_phase`. It does nothing in an untraced run.
  void enter_phase(uint8_t phase, std::string_view caption = {});
  uint8_t phase() const { return phase_; }
  // Skips ahead to a time, with a step that says what the loop slept for: "the next timer".
  void sleep_until(Time time, std::string_view reason);

  // One entry, without its final newline. If a `write` left a line open on the same stream, it goes on there.
  Result<void> print(OutputKind kind, std::string_view text);
  // Raw text for standard output (Log) or standard error (Error).
  Result<void> write(OutputKind kind, std::string_view text);
  // Prints an `uncaught` entry, and remembers the error for the diagnosis.
  Result<void> print_uncaught(Value error, std::string_view text);
  const std::optional<Uncaught>& first_uncaught() const { return first_uncaught_; }

  AgentCluster& cluster;
  const RunOptions& options;
  Vm vm;
  Misses misses;
  Races races{vm, options, id()};

 private:
  Result<Entry> finish_entry(const Source& source, const ParseResult& parsed, bool is_module);

  bool entry_is_module_ = false;
  bool is_in_checkpoint_ = false;
  uint8_t phase_ = 0;
  size_t output_size_ = 0;
  std::optional<size_t> open_line_;
  std::optional<Uncaught> first_uncaught_;
};

}  // namespace loopscope
