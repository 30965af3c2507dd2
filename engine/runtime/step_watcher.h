// Looks at the machine at the steps of a run that is made again.
#pragma once

#include "runtime/heap.h"
#include "trace/trace.h"

namespace loopscope {

class Job;
class Vm;

// It must not touch the heap, or the run would go differently from the one that it repeats.
class StepWatcher {
 public:
  StepWatcher() = default;
  StepWatcher(const StepWatcher&) = delete;
  StepWatcher& operator=(const StepWatcher&) = delete;
  virtual ~StepWatcher() = default;

  // `step` counts in the order of recording. Returning false ends the run.
  virtual bool watch(Vm& vm, StepIndex step) = 0;

  FrameId followed_frame = 0;  // The recorder keeps track of its coroutine.
};

// It does not keep the job alive.
class WeakJob final : public RootSet {
 public:
  using RootSet::RootSet;
  void trace(Marker& /*marker*/) override {}
  void forget_unmarked(const Marker& marker) override;

  Job* job = nullptr;
};

}  // namespace loopscope
