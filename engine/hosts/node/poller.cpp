#include "hosts/node/poller.h"

#include "hosts/node/node_agent.h"

namespace loopscope {
namespace {

// The first round trips to the pool are slow, so the first `readFile` of a run loses to a 1 ms timer, as it mostly
// does.
constexpr uint32_t kColdBatches = 4;
constexpr Time kColdRoundTrip = 350 * kMicrosecond;
constexpr Time kWarmRoundTrip = 50 * kMicrosecond;

// A port gives up its turn after this many messages, or its backlog if that is more.
constexpr size_t kMessagesPerTurn = 1000;

}  // namespace

Poller::Poller(Vm& vm)
    : RootSet(vm.heap),
      vm_(vm),
      pool_(vm, {"io", "Thread pool", "the thread pool", ListKind::Waiting}),
      network_(vm, {"network", "Network", "its reply", ListKind::Waiting}),
      ready_(vm, {"poll", "I/O queue", "the I/O queue", ListKind::Queue}),
      messages_(vm, {"message", "Message queue", "the message queue", ListKind::Queue}) {}

// A reply that was cancelled is in no list.
void Poller::trace(Marker& marker) {
  for (const auto& [due, job] : replies_) marker.mark(job);
  for (Job* job : arrived_) marker.mark(job);
}

void Poller::submit(PoolRequest* request) {
  pool_.push(request);
  submitted_.push_back({request});
}

void Poller::expect_reply(Job* job, Time due) {
  network_.push(job, due);
  replies_.emplace(due, job);
}

Time Poller::next_reply_time() {
  while (!replies_.empty() && replies_.begin()->second->list() != &network_) replies_.erase(replies_.begin());
  return replies_.empty() ? kEndOfTime : replies_.begin()->first;
}

size_t Poller::collect() {
  batch_ = std::exchange(submitted_, {});
  if (!batch_.empty()) vm_.meter.advance(batch_count_++ < kColdBatches ? kColdRoundTrip : kWarmRoundTrip);
  size_t count = messages_.size();
  for (auto& [request, is_done] : batch_) {
    const RootScope scope(vm_.heap);
    is_done = request->advance(vm_);
    if (is_done) ++count;
  }
  for (arrived_.clear(); next_reply_time() <= vm_.now(); replies_.erase(replies_.begin())) {
    arrived_.push_back(replies_.begin()->second);
  }
  return count + arrived_.size();
}

Result<void> Poller::run_ready() {
  Vm& vm = vm_;
  NodeAgent& agent = NodeAgent::of(vm);
  for (const auto& [request, is_done] : batch_) {
    if (is_done) ready_.push(request);
  }
  for (Job* job : arrived_) ready_.push(job);

  for (const Progress& progress : batch_) {
    if (progress.is_done) {
      TRY(agent.run_callback(progress.request));
    } else {
      submitted_.push_back(progress);
    }
  }
  while (Job* reply = ready_.front()) TRY(agent.run_callback(reply));
  return deliver_messages();
}

// Ports are served in the order they were made. Each gets all its messages, even those that are posted meanwhile.
Result<void> Poller::deliver_messages() {
  Vm& vm = vm_;
  std::optional<uint32_t> served;
  for (size_t ports_left = messages_.size() + kMessagesPerTurn; ports_left > 0; --ports_left) {
    std::optional<uint32_t> rank;
    for (Job* job = messages_.front(); job != nullptr; job = job->next()) {
      const uint32_t candidate = receiving_port_rank(job);
      if (candidate > served && (!rank || candidate < rank)) rank = candidate;
    }
    if (!rank) break;
    for (size_t left = std::max(messages_.size(), kMessagesPerTurn); left > 0; --left) {
      Job* job = messages_.front();
      size_t passed = 0;
      for (; job != nullptr && receiving_port_rank(job) != rank; job = job->next()) ++passed;
      // After an error, the rest wait for the next turn.
      if (job == nullptr || !TRY(NodeAgent::of(vm).run_callback(job))) break;
      TRY(vm.spend(passed));
    }
    TRY(vm.spend(messages_.size()));
    served = rank;
  }
  return {};
}

}  // namespace loopscope
