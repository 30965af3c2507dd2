// The engine's one door: source and options in, a finished run out.
#pragma once

#include <optional>
#include <string>

#include "explain/diagnosis.h"
#include "explain/promise_graph.h"
#include "explain/replay.h"
#include "explain/stand_ins.h"
#include "explain/state.h"
#include "explain/targets.h"
#include "explain/timeline.h"
#include "loop/options.h"
#include "support/json_writer.h"

namespace loopscope {

// Making one runs the program to its end or to a limit. The heap is then gone, and only the trace is left.
class Run {
 public:
  Run(std::u16string source, const RunOptions& options);
  Run(const Run&) = delete;
  Run& operator=(const Run&) = delete;
  ~Run() = default;

  Outcome outcome() const { return ending_.outcome; }
  const std::optional<Diagnosis>& diagnosis() const { return ending_.diagnosis; }
  const Trace& trace() const { return trace_; }
  const StateReader& state() const { return state_; }
  std::string caption(StepIndex step) const;

  // JSON, in the shapes of bindings/types.ts.
  std::string summary() const;
  std::string at(StepIndex step, size_t limit) const;
  std::string page(StepIndex step) const { return trace_.paints.picture_at(step); }
  std::string name_moment(StepIndex step) const;
  std::string find_moment(const std::string& name) const;
  std::string find(StepIndex from, const Target& target) const;
  // The topic is the name of a method of `Explanations` in bindings/explanation-types.ts.
  std::string explain(std::string_view topic, StepIndex step, const Question& question = {}) const;

 private:
  struct Ending {
    Outcome outcome{};
    std::optional<Diagnosis> diagnosis;
    bool is_module = false;
    std::vector<StandIn> stand_ins;
  };

  static Ending execute(std::u16string source, const RunOptions& options, Trace& trace);
  std::string_view last_caption() const;

  std::u16string source_;
  RunOptions options_;
  Trace trace_;
  Ending ending_;
  StateReader state_;

  // Made when they are first asked for.
  mutable std::optional<PromiseGraph> promise_graph_;
  mutable std::optional<Timeline> timeline_;
  mutable Replay replay_{state_};
};

// Writes the keys `outcome`, `output` and `diagnosis`, which a run and an order share.
void write_result(JsonWriter& json, const Run& run);

}  // namespace loopscope
