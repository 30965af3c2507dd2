// The promises at a step, with how they hang on each other, as the JSON of `PromiseDetail[]`.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "explain/question.h"
#include "explain/state.h"

namespace loopscope {

// Its edges are the jobs that react to one promise and settle another.
class PromiseGraph {
 public:
  explicit PromiseGraph(const Trace& trace);

  // Both in the order of their making.
  std::span<const JobId> reactions_to(PromiseId promise) const { return by_source_.find(promise); }
  std::span<const JobId> settlers_of(PromiseId promise) const { return by_result_.find(promise); }

  // Those that had no handler when they were rejected.
  std::span<const PromiseId> rejected_unheard() const { return rejected_unheard_; }

 private:
  class Index {
   public:
    Index(const Trace& trace, PromiseId JobRecord::* key);
    std::span<const JobId> find(PromiseId promise) const {
      return std::span(jobs_).subspan(starts_[promise], starts_[promise + 1] - starts_[promise]);
    }

   private:
    std::vector<uint32_t> starts_;
    std::vector<JobId> jobs_;
  };

  Index by_source_;
  Index by_result_;
  std::vector<PromiseId> rejected_unheard_;
};

// `has_finished` says whether the trace shows a program that ran out of things to do.
std::string report_promises(const StateReader& reader, const PromiseGraph& graph, StepIndex step,
                            const Question& question, bool has_finished);

}  // namespace loopscope
