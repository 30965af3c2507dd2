// The queue of the check phase. A pass takes the immediates that were queued before it began.
#pragma once

#include <vector>

#include "hosts/common/host_object.h"

namespace loopscope {

// What `setImmediate` returns.
class Immediate final : public Extends<Immediate, HostObject> {
 public:
  Immediate(Shape* shape, CallbackJob* job, uint32_t id) : Extends(shape), job(job), id(id) {}

  bool is_destroyed() const { return job->list() == nullptr; }
  Result<Value> printed_form(Vm& vm) override;
  void trace(Marker& marker) override;

  CallbackJob* const job;
  const uint32_t id;
  bool has_ref = true;
};

extern const Builtin kImmediate;

class Immediates final : public RootSet {
 public:
  explicit Immediates(Vm& vm);

  Immediate* add(CallbackJob* job);
  void clear(Immediate* immediate);
  void set_ref(Immediate* immediate, bool has_ref);
  bool empty() const { return queue_.empty(); }
  const Job* first() const { return queue_.front(); }
  bool holds_process() const { return ref_count_ > 0; }

  // Says how many it will run.
  size_t begin_pass();
  bool has_next();
  Result<void> run_next();

  void trace(Marker& marker) override;

 private:
  Vm& vm_;
  JobList queue_;
  std::vector<Immediate*> later_;
  std::vector<Immediate*> pass_;  // Backwards.
  size_t ref_count_ = 0;
};

}  // namespace loopscope
