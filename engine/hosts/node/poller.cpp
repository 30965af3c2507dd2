#include "hosts/node/poller.h"

#include "hosts/common/message_port.h"
#include "hosts/node/node_agent.h"

namespace loopscope {
namespace {

// The first round trips to the pool are slow, so the first `readFile` of a run loses to a 1 ms timer, as it mostly
// does.
constexpr uint32_t kColdBatches = 4;
constexpr Time kColdRoundTrip = 350 * kMicrosecond;
constexpr Time kWarmRoundTrip = 50 * kMicrosecond;
// A request can lose this many round trips to another, which is enough for any to finish.
constexpr Time kLongestHeadStart = 4 * kWarmRoundTrip;
constexpr TimeWindow kLateness = {0, 0, 3 * kMillisecond};
// What comes this soon after a poll is still in it, behind the rest but ahead of the ports.
constexpr Time kPollDuration = 1500;
// Only so many of the requests in flight are checked for using one file.
constexpr size_t kMostRivals = 8;

// A port gives up its turn after this many messages, or its backlog if that is more.
constexpr size_t kMessagesPerTurn = 1000;

// The order of the list decides nothing, but the picture shows what runs next first.
void show_at_front(JobList& messages, uint32_t rank, Vm& vm) {
  if (receiving_port_rank(messages.front()) <= rank) return;
  vm.recorder.event(
      "Node serves its ports in the order that they were made, so the messages of younger ones go behind.");
  Job* job = messages.front();
  for (size_t left = messages.size(); left > 0; --left) {
    Job* next = job->next();
    if (receiving_port_rank(job) != rank) messages.push(job);
    job = next;
  }
}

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
  Races& races = Agent::of(vm_).races;
  const Timing start = races.choose(Race::FileStart, {0, 0, kLongestHeadStart});
  const Timing end = races.choose(Race::FileEnd, kLateness);
  const Races::Scope scope(races, end.cause);
  races.post(request, vm_.now(), Lane::None, true);
  const Progress progress{request, start.cause, start.delay, end.delay};
  if (start.cause.choice != 0) offer_head_starts(progress);
  submitted_.push_back(progress);
}

// Of two requests for one file, either may get there first.
void Poller::offer_head_starts(const Progress& newest) {
  const auto [path, changes] = newest.request->file();
  for (const Progress& other : std::span(submitted_).last(std::min(submitted_.size(), kMostRivals))) {
    const auto [other_path, other_changes] = other.request->file();
    if (path != other_path || !(changes || other_changes)) continue;
    for (Time time = kWarmRoundTrip; time <= kLongestHeadStart; time += kWarmRoundTrip) {
      for (const RaceCause& start : {other.start, newest.start}) Agent::of(vm_).races.offer(start, time);
    }
  }
}

void Poller::expect_reply(Job* job, Time due) {
  network_.push(job, due);
  replies_.emplace(due, job);
  Agent::of(vm_).races.post(job, due, Lane::None, true);
}

void Poller::post_message(Job* job) {
  are_messages_by_rank_ =
      messages_.empty() || (are_messages_by_rank_ && receiving_port_rank(messages_.back()) <= receiving_port_rank(job));
  messages_.push(job);
  Agent& agent = Agent::of(vm_);
  agent.races.post(job, agent.cluster.mail.arrival_time().value_or(vm_.now()), Lane::Port + receiving_port_rank(job),
                   true);
}

Job* Poller::first_message_of(uint32_t rank) const {
  for (Job* job = messages_.front(); job != nullptr; job = job->next()) {
    vm_.meter.spend(1);
    if (receiving_port_rank(job) == rank) return job;
    if (are_messages_by_rank_ && receiving_port_rank(job) > rank) break;
  }
  return nullptr;
}

// A port that was made during this poll waits for the next.
std::optional<uint32_t> Poller::next_rank_after(std::optional<uint32_t> served) const {
  std::optional<uint32_t> rank;
  for (Job* job = messages_.front(); job != nullptr && !(rank && are_messages_by_rank_); job = job->next()) {
    vm_.meter.spend(1);
    const uint32_t candidate = receiving_port_rank(job);
    const bool is_new = candidate > newest_port_ && candidate != kLastRank;
    if (!is_new && candidate > served && (!rank || candidate < rank)) rank = candidate;
  }
  return rank;
}

Time Poller::next_reply_time() {
  while (!replies_.empty() && replies_.begin()->second->list() == nullptr) replies_.erase(replies_.begin());
  return replies_.empty() ? kEndOfTime : replies_.begin()->first;
}

Time Poller::round_trip() {
  if (batch_count_ >= kColdBatches) return kWarmRoundTrip;
  NodeAgent& agent = NodeAgent::of(vm_);
  if (batch_count_++ == 0) {
    cold_round_trip_ =
        agent.races.choose(Race::ThreadPool, {kWarmRoundTrip, kColdRoundTrip, kColdRoundTrip}, {}, batch_[0].request);
  }
  if (agent.timers.next_due_time() <= vm_.now() + cold_round_trip_.delay)
    agent.races.offer(cold_round_trip_.cause, kWarmRoundTrip);
  return cold_round_trip_.delay;
}

size_t Poller::collect() {
  batch_ = std::exchange(submitted_, {});
  if (!batch_.empty()) vm_.meter.advance(round_trip());
  size_t count = messages_.size();
  WebAgent& agent = WebAgent::of(vm_);
  newest_port_ = agent.has_ports() ? agent.ports().port_count : 0;
  for (Progress& progress : batch_) {
    const RootScope scope(vm_.heap);
    progress.head_start -= kWarmRoundTrip;
    progress.is_done = progress.head_start < 0 && progress.request->advance(vm_);
    if (!progress.is_done) continue;
    agent.races.set_ready(progress.request, vm_.now() + progress.lateness);
    if (progress.lateness > 0) replies_.emplace(vm_.now() + progress.lateness, progress.request);
    if (progress.lateness == 0) ++count;
  }
  std::erase_if(batch_, [](const Progress& progress) { return progress.is_done && progress.lateness > 0; });
  for (arrived_.clear(); next_reply_time() <= vm_.now() + kPollDuration; replies_.erase(replies_.begin())) {
    arrived_.push_back(replies_.begin()->second);
  }
  return count + arrived_.size();
}

Result<void> Poller::run_ready() {
  Vm& vm = vm_;
  NodeAgent& agent = NodeAgent::of(vm);
  for (const Progress& progress : batch_) {
    if (progress.is_done) ready_.push(progress.request);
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
  if (has_messages()) vm.meter.advance(kPollDuration);
  return deliver_messages();
}

// Ports are served in the order they were made. Each gets all its messages, even those that are posted meanwhile.
Result<void> Poller::deliver_messages() {
  Vm& vm = vm_;
  std::optional<uint32_t> served;
  for (size_t ports_left = messages_.size() + kMessagesPerTurn; ports_left > 0; --ports_left) {
    const std::optional<uint32_t> rank = next_rank_after(served);
    if (!rank) break;
    if (vm.is_recording) show_at_front(messages_, *rank, vm);
    for (size_t left = std::max(messages_.size(), kMessagesPerTurn); left > 0; --left) {
      Job* job = first_message_of(*rank);
      if (job == nullptr) break;
      const auto& message = *static_cast<MessageTask*>(job);
      if (auto* port = message.subject.try_as<MessagePort>(); port != nullptr && port->hold_if_unheard(vm, message))
        break;
      // After an error, the rest wait for the next turn.
      if (!TRY(NodeAgent::of(vm).run_callback(job))) break;
    }
    TRY(vm.spend(1));
    served = rank;
  }
  return {};
}

}  // namespace loopscope
