#include "hosts/node/immediates.h"

#include "hosts/node/node_agent.h"

namespace loopscope {

void Immediate::trace(Marker& marker) {
  Object::trace(marker);
  marker.mark(job);
}

Immediates::Immediates(Vm& vm)
    : RootSet(vm.heap), vm_(vm), queue_(vm, {"immediate", "Immediate queue", "the immediate queue", ListKind::Queue}) {}

void Immediates::trace(Marker& marker) {
  for (Immediate* immediate : later_) marker.mark(immediate);
  for (Immediate* immediate : pass_) marker.mark(immediate);
}

Immediate* Immediates::add(CallbackJob* job) {
  auto* immediate = vm_.make<Immediate>(vm_.shape_of(kImmediate), job, NodeAgent::of(vm_).next_async_id++);
  vm_.meter.spend(100);
  later_.push_back(immediate);
  queue_.push(job);
  Agent::of(vm_).races.post(job, vm_.now(), Lane::Immediates, true);
  ++ref_count_;
  return immediate;
}

void Immediates::clear(Immediate* immediate) {
  set_ref(immediate, false);
  JobList::cancel(immediate->job);
}

void Immediates::set_ref(Immediate* immediate, bool has_ref) {
  if (immediate->is_destroyed() || has_ref == immediate->has_ref) return;
  ref_count_ = has_ref ? ref_count_ + 1 : ref_count_ - 1;
  immediate->has_ref = has_ref;
}

size_t Immediates::begin_pass() {
  pass_.assign(later_.rbegin(), later_.rend());
  later_.clear();
  return queue_.size();
}

bool Immediates::has_next() {
  while (!pass_.empty() && pass_.back()->is_destroyed()) pass_.pop_back();
  return !pass_.empty();
}

Result<void> Immediates::run_next() {
  set_ref(pass_.back(), false);
  Agent::of(vm_).races.start(pass_.back()->job);
  return run_job(vm_, pass_.back()->job);
}

}  // namespace loopscope
