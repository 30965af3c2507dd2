#include "hosts/node/timers.h"

#include "hosts/node/node_agent.h"

namespace loopscope {
namespace {

// Node sets up standard output when it is first used. That is counted only where a timer could tell.
constexpr int64_t kUsualFirstPrint = 5;
constexpr int64_t kLongestFirstPrint = 7;

}  // namespace

void Timeout::trace(Marker& marker) {
  Object::trace(marker);
  marker.mark(job);
  marker.mark(next);
}

Timers::Timers(Vm& vm)
    : RootSet(vm.heap),
      vm_(vm),
      waiting_(vm, {"timers", "Timers", "its timer", ListKind::Waiting}),
      due_(vm, {"timer", "Timer queue", "the timer queue", ListKind::Queue}) {}

void Timers::trace(Marker& marker) {
  for (const auto& [duration, list] : lists_) marker.mark(list.first);
  for (const auto& [id, timeout] : published_) marker.mark(timeout);
}

Timeout* Timers::add(Job* job, double delay, bool repeats, Value asked) {
  auto* timeout = vm_.make<Timeout>(vm_.shape_of(kTimeout), job, delay, repeats, NodeAgent::of(vm_).next_async_id++);
  timeout->asked_for_zero = asked.is_undefined() || (asked.is_number() && asked.as_number() < 1);
  insert(timeout, read_clock_for(*timeout));
  return timeout;
}

// Whether the thread has printed for the first time since it last read the clock.
bool Timers::take_first_print() {
  if (has_printed_ || vm_.trace.output.empty()) return false;
  has_printed_ = true;
  return Agent::of(vm_).id() == 0;
}

int64_t Timers::read_clock_for(const Timeout& timeout) {
  Races& races = Agent::of(vm_).races;
  if (take_first_print() && !lists_.empty()) {
    const int64_t deadline = clock() + timeout.duration();
    const auto rival = durations_by_turn_.lower_bound({deadline + 1, 0});
    const bool is_passed = rival != durations_by_turn_.end() && rival->first.first <= deadline + kUsualFirstPrint;
    races.pause(Race::FirstPrint,
                {0, is_passed ? kUsualFirstPrint * kMillisecond : 0, kLongestFirstPrint * kMillisecond});
  }
  races.pause(Race::Millisecond, {0, 0, kMillisecond});
  return clock();
}

void Timers::insert(Timeout* timeout, int64_t start, bool is_repeat) {
  vm_.meter.spend(400);
  unlink(timeout);
  timeout->start = start;
  const auto [found, is_new] = lists_.try_emplace(timeout->duration());
  DurationList& list = found->second;
  timeout->previous = list.last;
  (list.last != nullptr ? list.last->next : list.first) = timeout;
  list.last = timeout;
  timeout->is_listed = true;
  timeout->is_destroyed = false;
  if (timeout->has_ref) ++ref_count_;
  if (is_new) reschedule(timeout->duration());
  waiting_.push(timeout->job, timeout->deadline() * kMillisecond);
  if (vm_.is_recording)
    vm_.recorder.timer_set(timeout->job, timeout->asked_for_zero ? 0 : timeout->duration(), timeout->duration(),
                           is_repeat);
  Agent::of(vm_).races.post(timeout->job, timeout->deadline() * kMillisecond,
                            Lane::Duration + static_cast<uint32_t>(timeout->duration()));
}

void Timers::unlink(Timeout* timeout) {
  if (!timeout->is_listed) return;
  DurationList& list = lists_[timeout->duration()];
  (timeout->previous != nullptr ? timeout->previous->next : list.first) = timeout->next;
  (timeout->next != nullptr ? timeout->next->previous : list.last) = timeout->previous;
  timeout->previous = timeout->next = nullptr;
  timeout->is_listed = false;
  if (timeout->has_ref) --ref_count_;
}

// Gives a list the turn of its first timer, behind others with that turn, or drops it if it is empty.
void Timers::reschedule(int32_t duration) {
  DurationList& list = lists_[duration];
  durations_by_turn_.erase(list.turn);
  if (list.first == nullptr) {
    lists_.erase(duration);
    return;
  }
  list.turn = {list.first->deadline(), ++next_serial_};
  durations_by_turn_[list.turn] = duration;
}

void Timers::refresh(Timeout* timeout) {
  if (!timeout->is_cleared) insert(timeout, read_clock_for(*timeout));
}

void Timers::destroy(Timeout* timeout) {
  timeout->is_destroyed = true;
  published_.erase(timeout->id);
}

void Timers::clear(Timeout* timeout) {
  const bool was_listed = timeout->is_listed;
  unlink(timeout);
  if (was_listed && lists_[timeout->duration()].first == nullptr) reschedule(timeout->duration());
  JobList::cancel(timeout->job);
  timeout->is_cleared = true;
  destroy(timeout);
}

void Timers::set_ref(Timeout* timeout, bool has_ref) {
  if (timeout->is_listed && has_ref != timeout->has_ref) ref_count_ = has_ref ? ref_count_ + 1 : ref_count_ - 1;
  timeout->has_ref = has_ref;
}

void Timers::publish_id(Timeout* timeout) {
  timeout->has_primitive = true;
  if (!timeout->is_destroyed) published_[timeout->id] = timeout;
}

Timeout* Timers::find(uint32_t id) const {
  const auto found = published_.find(id);
  return found == published_.end() ? nullptr : found->second;
}

Time Timers::next_due_time() const {
  return durations_by_turn_.empty() ? kEndOfTime : durations_by_turn_.begin()->first.first * kMillisecond;
}

void Timers::skip_cleared() {
  while (!durations_by_turn_.empty()) {
    const auto [turn, duration] = *durations_by_turn_.begin();
    const Timeout* first = lists_[duration].first;
    if (first != nullptr && first->deadline() <= turn.first) return;
    reschedule(duration);
  }
}

void Timers::for_each_due(FunctionRef<void(Timeout*)> visit) {
  for (const auto& [turn, duration] : durations_by_turn_) {
    if (turn.first > pass_time_) return;
    for (Timeout* due = lists_[duration].first; due != nullptr && due->deadline() <= pass_time_; due = due->next) {
      visit(due);
    }
  }
}

// The next millisecond can begin at any moment. It usually has if the script printed, which is slow.
Timers::Pause Timers::pause_before_pass() {
  const bool is_first_print = take_first_print();
  const bool ends_script_that_printed = !std::exchange(has_passed_, true) && has_printed_;
  const int64_t now = clock();
  const int64_t usual_end = now + (is_first_print ? kUsualFirstPrint : (ends_script_that_printed ? 1 : 0));
  const int64_t latest_end = now + 1 + (is_first_print ? kLongestFirstPrint : 0);

  Pause pause;
  TimeWindow window;
  const Job* first = nullptr;
  for (auto next = durations_by_turn_.lower_bound({now + 1, 0});
       next != durations_by_turn_.end() && next->first.first <= latest_end; ++next) {
    const Timeout* timeout = lists_[next->second].first;
    if (timeout == nullptr) continue;
    if (first == nullptr) first = timeout->job;
    pause.others.push_back(window.latest = (next->first.first - now) * kMillisecond);
    if (next->first.first <= usual_end) window.usual = window.latest;
  }
  if (first == nullptr) return pause;
  const Timing timing = Agent::of(vm_).races.choose(Race::TimersPass, window, {}, first);
  vm_.meter.advance_to((now * kMillisecond) + timing.delay);
  pause.others.push_back(0);
  std::erase(pause.others, timing.delay);
  pause.cause = timing.cause;
  return pause;
}

size_t Timers::begin_pass() {
  pass_time_ = clock();
  size_t count = 0;
  for_each_due([&](Timeout* /*due*/) { ++count; });
  return count;
}

void Timers::queue_due() {
  for_each_due([&](Timeout* due) {
    if (due->job->list() != nullptr) due_.push(due->job);
  });
}

bool Timers::leave_spent_lists() {
  bool has_left = false;
  for (; has_due(); has_left = true) {
    const int32_t duration = durations_by_turn_.begin()->second;
    const Timeout* first = lists_[duration].first;
    if (first != nullptr && first->deadline() <= pass_time_) break;
    reschedule(duration);
  }
  return has_left;
}

Result<void> Timers::fire_next() {
  Timeout* timeout = lists_[durations_by_turn_.begin()->second].first;
  Vm& vm = vm_;
  const RootScope scope(vm.heap);
  unlink(vm.heap.keep(timeout));
  Agent::of(vm).races.start(timeout->job);
  const int64_t start = timeout->repeats ? read_clock_for(*timeout) : 0;
  if (timeout->job->list() != nullptr) TRY(run_job(vm, timeout->job));
  vm.job_context = timeout->job->context;
  // An interval counts from when its callback began, and loses the periods that it missed.
  if (timeout->repeats && !timeout->is_cleared) insert(timeout, start, true);
  if (!timeout->is_listed) destroy(timeout);
  return {};
}

}  // namespace loopscope
