#include "hosts/browser/task_queues.h"

#include <algorithm>

#include "loop/agent.h"

namespace loopscope {
namespace {

struct QueueInfo {
  uint8_t priority;  // Lower goes first.
  ListInfo list;
};

constexpr uint8_t kInputPriority = 0;
constexpr uint8_t kUrgentFramePriority = 1;
constexpr uint8_t kNormalPriority = 5;

// In the order of `Queue`.
constexpr QueueInfo kQueues[] = {
    {kInputPriority, {"input", "Input tasks", "the input task queue"}},
    {kNormalPriority, {"rendering", "Rendering tasks", "the rendering task queue"}},
    {2, {"user-blocking-continuation", "User-blocking continuations", "the queue of user-blocking continuations"}},
    {3, {"user-blocking", "User-blocking tasks", "the user-blocking task queue"}},
    {4, {"continuation", "Continuations", "the queue of continuations"}},
    {kNormalPriority, {"user-visible", "User-visible tasks", "the user-visible task queue"}},
    {kNormalPriority, {"timer", "Timer tasks", "the timer task queue"}},
    {kNormalPriority, {"message", "Message tasks", "the message task queue"}},
    {kNormalPriority, {"message", "Message tasks", "the message task queue"}},
    {kNormalPriority, {"network", "Network tasks", "the network task queue"}},
    {kNormalPriority, {"page", "Page tasks", "the page's task queue"}},
    {6, {"background-continuation", "Background continuations", "the queue of background continuations"}},
    {7, {"background", "Background tasks", "the background task queue"}},
};

// After so many tasks that had a delay have run while one without waited, that one goes next.
constexpr uint32_t kMostOvertakings = 3;

Task* older(Task* left, Task* right) {
  return left == nullptr || (right != nullptr && right->order < left->order) ? right : left;
}

}  // namespace

TaskQueues::TaskQueues(Vm& vm)
    : RootSet(vm.heap), timers(vm, {"timers", "Timers", "its timer", ListKind::Waiting}), vm_(vm) {
  for (size_t index = 0; index < lists_.size(); ++index) lists_[index].emplace(vm, kQueues[index / 2].list);
}

void TaskQueues::enqueue(Queue queue, Task* task, bool was_delayed) {
  task->order = next_rank();
  lists_[(static_cast<size_t>(queue) * 2) + (was_delayed ? 1 : 0)]->push(task);
  if (vm_.neighbours) posting_times_.emplace_back(vm_.now(), task->order);
}

// A frame races only through its callbacks.
void TaskQueues::push(Queue queue, Task* task) {
  if (queue != Queue::Rendering) Agent::of(vm_).races.post(task, vm_.now());
  enqueue(queue, task, false);
}

void TaskQueues::push_arrival(Task* task, Time time) {
  Agent::of(vm_).races.post(task, time);
  const auto later = std::ranges::upper_bound(posting_times_, std::pair<Time, uint64_t>(time, UINT64_MAX));
  task->order = (later != posting_times_.end() ? later->second : next_rank()) - 1;
  lists_[static_cast<size_t>(Queue::Arrival) * 2]->push(task);
}

void TaskQueues::move_up(Task* task, uint64_t order) {
  task->order = order;
  for (Job* other = task->list()->front(); other != task;) {
    Job* next = other->next();
    if (static_cast<Task*>(other)->order > order) task->list()->push(other);
    other = next;
  }
}

bool TaskQueues::fits_at_back(Queue queue, uint64_t order) const {
  const auto* last = static_cast<const Task*>(lists_[static_cast<size_t>(queue) * 2]->back());
  return last == nullptr || last->order < order;
}

bool TaskQueues::is_later(const Delayed& left, const Delayed& right) {
  return left.due != right.due ? left.due > right.due : left.rank > right.rank;
}

void TaskQueues::push_at(Time due, Queue queue, Task* task, JobList& list, uint64_t rank) {
  Agent::of(vm_).races.post(task, due);
  task->order = next_rank();
  if (task->list() != &list) list.push(task, due);
  if (delayed_.size() >= next_sweep_) {
    std::erase_if(delayed_, [](const Delayed& entry) { return entry.is_stale(); });
    std::ranges::make_heap(delayed_, is_later);
    next_sweep_ = (delayed_.size() * 2) + 64;
  }
  delayed_.push_back({due, rank, task->order, task, &list, queue});
  std::ranges::push_heap(delayed_, is_later);
}

void TaskQueues::drop_earliest() {
  std::ranges::pop_heap(delayed_, is_later);
  delayed_.pop_back();
}

std::optional<Time> TaskQueues::next_due_time() {
  while (!delayed_.empty() && delayed_.front().is_stale()) drop_earliest();
  return delayed_.empty() ? std::nullopt : std::optional(delayed_.front().due);
}

void TaskQueues::queue_due_tasks(Time now) {
  while (next_due_time().value_or(now + 1) <= now) {
    const Delayed entry = delayed_.front();
    drop_earliest();
    // What comes from another process is posted when it arrives, with no delay of its own.
    enqueue(entry.queue, entry.task, entry.list == &timers);
  }
}

Task* TaskQueues::choose(FrameUrgency urgency) {
  uint8_t best = urgency == FrameUrgency::AfterInput ? kUrgentFramePriority : UINT8_MAX;
  std::array<Task*, 2> oldest{};
  for (size_t index = 0; index < lists_.size(); ++index) {
    auto* first = static_cast<Task*>(lists_[index]->front());
    if (first == nullptr) continue;
    const bool is_urgent = static_cast<Queue>(index / 2) == Queue::Rendering && urgency != FrameUrgency::Normal;
    const uint8_t priority = is_urgent ? kUrgentFramePriority : kQueues[index / 2].priority;
    if (priority > best) continue;
    if (priority < best) oldest = {};
    best = priority;
    oldest[index % 2] = older(oldest[index % 2], first);
  }
  const auto [immediate, delayed] = oldest;
  Task* chosen = immediate != nullptr && overtaken_count_ >= kMostOvertakings ? immediate : older(immediate, delayed);
  overtaken_count_ = immediate != nullptr && chosen == delayed ? overtaken_count_ + 1 : 0;
  return chosen;
}

bool TaskQueues::has_ready_task(Queue first) const {
  return std::any_of(lists_.begin() + (static_cast<ptrdiff_t>(first) * 2), lists_.end(),
                     [](const std::optional<JobList>& list) { return !list->empty(); });
}

void TaskQueues::trace(Marker& marker) {
  for (const Delayed& entry : delayed_) marker.mark(entry.task);
}

}  // namespace loopscope
