#include "loop/agent_cluster.h"

#include <algorithm>

#include "loop/agent.h"
#include "support/utf.h"
#include "trace/merge.h"

namespace loopscope {
namespace {

constexpr uint64_t kThreadWork = 100'000;
// What running one agent from inside another's task takes of the C++ stack, as RecursionGuard weighs it.
constexpr uint32_t kNestingWeight = 40;

// Whether it plainly would not have ended by itself.
bool is_endless(const Stall& stall) { return stall.is_endless_loop || stall.cause == Stall::Cause::Starvation; }

}  // namespace

AgentCluster::AgentCluster(Trace& trace, const RunOptions& options) : trace(trace), options(options) {
  threads_.reserve(Mail::kMostAgents);
}

// An agent's ports may still look at the others.
AgentCluster::~AgentCluster() {
  for (Thread& thread : threads_) thread.agent.reset();
}

Agent& AgentCluster::run(std::unique_ptr<Agent> main, std::u16string source) {
  Agent& agent = *main;
  Thread& first = threads_[add(std::move(main), AgentKind::Main, {})];
  current_ = &agent;
  first.ready_at = 0;
  first.is_active = true;
  if (agent.start(std::move(source)).threw()) handle_stop(first);
  first.is_active = false;
  while (Thread* next = earliest(nullptr)) take_turn(*next, 0);
  finish();
  return *last_agent_;
}

void AgentCluster::finish() {
  Agent& main = *threads_[0].agent;
  const bool has_exited = last_agent_ == &main && main.vm.stopped()->reason <= Stop::Reason::Crash;
  for (const Thread& thread : threads_) {
    if (has_exited && thread.agent != nullptr) main.races.offer(mail.start_of(thread.agent->id()), 0);
    if (thread.is_stalled && thread.ends_at == kEndOfTime && !has_exited) end_run(*thread.agent);
  }
  if (last_agent_ == nullptr || has_exited) {
    switch_to(main);
    if (!has_exited) main.vm.meter.advance_to(latest_time());
    [[maybe_unused]] const bool is_full = add_last_notes(main).threw();
    end_run(main);
  }
  switch_to(*last_agent_);
  if (last_agent_->vm.is_recording) last_agent_->vm.recorder.stop({});
  if (trace.races != nullptr) {
    trace.races->has_hidden_race = shares_memory;
    for (const Thread& thread : threads_) trace.races->work += thread.work;
  }
  if (threads_.size() > 1) merge_agents(trace, last_agent_->id(), end_time_);
}

Result<void> AgentCluster::add_last_notes(Agent& main) const {
  Vm& vm = main.vm;
  for (size_t id = 1; id < threads_.size(); ++id) {
    if (!threads_[id].is_stalled) continue;
    TRY(main.print(OutputKind::Note,
                   format_text("Loopscope followed {} only as far as the work limit.", trace.agents[id].name)));
  }
  return vm.stopped() ? Result<void>() : main.wait_for_ever();
}

Time AgentCluster::latest_time() const {
  Time latest = 0;
  for (const Thread& thread : threads_)
    latest = std::max(latest, thread.agent != nullptr ? thread.agent->vm.now() : thread.ends_at);
  return latest;
}

// The earliest time at which it may yet do something.
Time AgentCluster::position_of(const Thread& thread) const {
  if (thread.agent == nullptr) return kEndOfTime;
  // One that has stopped is kept until its end, as another that is behind may yet end it sooner.
  if (thread.agent->vm.stopped())
    return thread.is_active || thread.agent.get() == last_agent_ ? kEndOfTime : thread.ends_at;
  if (thread.is_active) return thread.blocked_until.value_or(thread.agent->vm.now());
  const Time next = std::min(thread.ready_at, mail.earliest_arrival(thread.agent->id()));
  if (next == kEndOfTime && thread.ends_at == kEndOfTime) return kEndOfTime;
  return std::min(std::max(next, thread.agent->vm.now()), thread.ends_at);
}

// Null if none has anything to do before the run ends. A tie goes to the older agent.
AgentCluster::Thread* AgentCluster::earliest(const Thread* except) {
  Thread* found = nullptr;
  Time time = end_time_;
  for (Thread& thread : threads_) {
    if (const Time position = position_of(thread); position < time && &thread != except) {
      found = &thread;
      time = position;
    }
  }
  return found;
}

bool AgentCluster::claim_turn(const Agent& agent, Time time) {
  Thread& thread = threads_[agent.id()];
  thread.ready_at = time;
  const Thread* other = earliest(&thread);
  return time < std::min(thread.ends_at, end_time_) && (other == nullptr || time <= position_of(*other));
}

void AgentCluster::take_turn(Thread& thread, uint32_t native_depth) {
  Agent& agent = *thread.agent;
  switch_to(agent);
  agent.vm.meter.spend(threads_.size());
  if (position_of(thread) >= thread.ends_at) return retire(thread);
  agent.vm.native_depth = native_depth;
  thread.is_active = true;
  const bool has_stopped = agent.resume().threw();
  thread.is_active = false;
  if (has_stopped) handle_stop(thread);
}

// The limits on work and memory hold for all agents together.
void AgentCluster::switch_to(Agent& agent) {
  if (current_ != nullptr) {
    threads_[current_->id()].work = current_->vm.meter.total_work();
    threads_[current_->id()].memory = static_cast<double>(current_->vm.heap.size());
  }
  Vm::Neighbours others{-forgiven_work_, mail.bytes()};
  for (const Thread& thread : threads_) {
    if (thread.agent.get() == &agent) continue;
    others.work += thread.work;
    others.memory += thread.agent != nullptr ? thread.memory : 0;
  }
  if (threads_.size() > 1) agent.vm.neighbours = others;
  if (std::exchange(current_, &agent) != &agent && agent.vm.is_recording) agent.vm.recorder.take_over(agent.phase());
}

void AgentCluster::handle_stop(Thread& thread) {
  Agent& agent = *thread.agent;
  assert(agent.vm.stopped());
  const Stop::Reason reason = agent.vm.stopped()->reason;
  // The others go on for a little, as they may be behind, or may end this agent.
  if (reason == Stop::Reason::WorkLimit) forgiven_work_ += ((options.limits.work / 4) - forgiven_work_) / 4;
  has_cut_agent_short_ |= agent.vm.now() > end_time_;
  if (agent.vm.now() > end_time_ || (thread.is_deadlocked && agent.id() != 0)) return;
  const std::optional<Stall>& stall = agent.vm.progress.stall();
  const bool is_worker = agent.id() != 0;
  if (is_worker && (reason <= Stop::Reason::Crash || agent.vm.now() > thread.ends_at)) {
    const std::string& caption = agent.vm.stopped()->message;
    end(agent.id(), agent.vm.now(),
        reason == Stop::Reason::Crash ? "An error that nothing caught ends this worker."
        : caption.empty()             ? "This worker exits."
                                      : caption);
  } else if (is_worker && reason == Stop::Reason::WorkLimit &&
             (thread.ends_at != kEndOfTime || (stall && is_endless(*stall)))) {
    thread.is_stalled = true;
  } else {
    end_run(agent);
  }
}

void AgentCluster::end_run(Agent& agent) {
  if (last_agent_ != nullptr && agent.vm.now() >= end_time_) return;
  last_agent_ = &agent;
  end_time_ = agent.vm.now();
}

void AgentCluster::end(AgentId id, Time time, std::string caption) {
  Thread& thread = threads_[id];
  if (thread.agent == nullptr) return;
  // One that is cut off might have got further, had it started sooner.
  if (!thread.is_active && !thread.agent->vm.stopped()) thread.agent->races.offer(mail.start_of(id), 0);
  if (time < thread.ends_at) {
    trace.agents[id].end_time = thread.ends_at = time;
    trace.agents[id].last_caption = std::move(caption);
  }
  // It may have been running ahead, in time that it turns out not to have had.
  if (last_agent_ == thread.agent.get() && end_time_ > time) {
    if (!has_cut_agent_short_) last_agent_ = nullptr;
    end_time_ = has_cut_agent_short_ ? time : kEndOfTime;
  }
  if (thread.blocked_until) thread.blocked_until = std::min(*thread.blocked_until, time);
}

void AgentCluster::retire(Thread& thread) {
  const std::unique_ptr<Agent> agent = std::move(thread.agent);
  --alive_count_;
  if (current_ == agent.get()) {
    thread.work = agent->vm.meter.total_work();
    current_ = nullptr;
  }
  mail.close_box(agent->id());
  // What it sends now leaves at the moment of its end, and is no step of its own.
  agent->vm.is_recording = false;
  agent->vm.meter = Meter();
  agent->vm.meter.advance_to(thread.ends_at);
  agent->finish();
}

Result<void> AgentCluster::require_room(Vm& creator) const {
  if (creator.spend(kThreadWork).threw()) return Thrown{};
  if (alive_count_ < kMostAgentsAtOnce && threads_.size() < Mail::kMostAgents) return {};
  return creator.stop(
      Stop::Reason::AgentLimit,
      format_text("Stopped: a run may have {} threads at once, and {} in all.", kMostAgentsAtOnce, Mail::kMostAgents));
}

AgentId AgentCluster::add(std::unique_ptr<Agent> agent, AgentKind kind, const ScriptName& script) {
  const AgentId id = agent->id();
  assert(id == threads_.size());
  AgentRecord& record = trace.agents[id];
  record.kind = kind;
  record.name = kAgentKinds[static_cast<size_t>(kind)];
  if (id != 0) record.name += format_text(" {}", std::ranges::count(trace.agents, kind, &AgentRecord::kind));
  record.script = script.text;
  record.has_made_up_script_name = script.is_made_up;
  agent->is_starting_up = id != 0;
  threads_.emplace_back().agent = std::move(agent);
  mail.add_box();
  ++alive_count_;
  if (current_ != nullptr) switch_to(*current_);
  return id;
}

// An agent that is further down the C++ stack cannot be resumed, so none may pass it.
void AgentCluster::run_others(Agent& agent) {
  const uint32_t depth = agent.vm.native_depth + kNestingWeight;
  // Another worker might wait for this one, and could then never hand back.
  const bool spares_workers = shares_memory && agent.id() != 0 && !threads_[agent.id()].blocked_until;
  for (Thread* next = earliest(nullptr); next != nullptr && !next->is_active; next = earliest(nullptr)) {
    if (spares_workers && next->agent->id() != 0) break;
    take_turn(*next, depth);
  }
  switch_to(agent);
}

Result<void> AgentCluster::catch_up(Agent& agent) {
  Vm& vm = agent.vm;
  const Thread& thread = threads_[agent.id()];
  if (!thread.is_active || mail.arrival_time()) return {};
  if (vm.native_depth < RecursionGuard::kLimit / 2) run_others(agent);
  return vm.now() > std::min(thread.ends_at, end_time_) ? vm.stop(Stop::Reason::Exit) : Result<void>();
}

Result<bool> AgentCluster::block(Agent& agent, Time deadline) {
  Vm& vm = agent.vm;
  Thread& thread = threads_[agent.id()];

  thread.blocked_until = std::min(deadline, thread.ends_at);
  thread.was_woken = false;
  run_others(agent);
  const Time until = std::min(*thread.blocked_until, end_time_);
  thread.blocked_until.reset();
  const Thread* other = earliest(&thread);
  if (other != nullptr && position_of(*other) < until && !thread.was_woken)
    return vm.refuse("Blocking one thread in Atomics.wait while another is in the middle of a task");
  if (until == kEndOfTime) {
    thread.is_deadlocked = true;
    vm.meter.advance_to(latest_time());
    TRY(agent.print(OutputKind::Note, "This thread would now wait for ever, as no other is left to notify it."));
    return vm.stop(Stop::Reason::Exit);
  }
  vm.meter.advance_to(until + kMicrosecond);
  TRY(catch_up(agent));
  return thread.was_woken;
}

bool AgentCluster::wake(AgentId id, Time time) {
  Thread& thread = threads_[id];
  if (!thread.blocked_until || time > *thread.blocked_until) return false;
  thread.blocked_until = time;
  thread.was_woken = true;
  return true;
}

}  // namespace loopscope
