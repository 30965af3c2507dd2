// The browser's task queues, the tasks that wait for a time, and Chromium's rule for which task is next.
#pragma once

#include <array>
#include <memory>
#include <optional>
#include <vector>

#include "hosts/common/task.h"

namespace loopscope {

enum class Queue : uint8_t {
  Input,
  Rendering,
  UserBlockingContinuation,
  UserBlocking,
  UserVisibleContinuation,
  UserVisible,
  Timer,
  Message,
  Arrival,  // Messages from other threads. The picture shows them with the rest.
  Network,
  Page,
  BackgroundContinuation,
  Background,
};

enum class FrameUrgency : uint8_t {
  Normal,
  Starved,     // It goes before all but input.
  AfterInput,  // Likewise, and until it has come the rest wait.
};

class TaskQueues final : public RootSet {
 public:
  explicit TaskQueues(Vm& vm);

  // The task is ready now. It moves here from wherever it is.
  void push(Queue queue, Task* task);
  // Likewise, for a task that the agent's `Races` knows of already.
  void enqueue(Queue queue, Task* task, bool was_delayed = false);
  // The task is in `list` until the loop finds it due. Of two that are due together, the lower rank is queued first.
  void push_at(Time due, Queue queue, Task* task, JobList& list, uint64_t rank);
  // Gives the last task of a queue an earlier order, so that younger ones go behind it.
  static void move_up(Task* task, uint64_t order);
  // Whether a task of that order would be in its place at the back of the queue.
  bool fits_at_back(Queue queue, uint64_t order) const;
  uint64_t next_rank() { return count_ += 2; }
  // Another thread posted the task at `time`, so it goes before those that this one has posted since.
  void push_arrival(Task* task, Time time);
  // All that arrived up to now has been pushed.
  void forget_times() { posting_times_.clear(); }

  // The loop does this only between tasks.
  void queue_due_tasks(Time now);
  std::optional<Time> next_due_time();
  const Task& next_due_task() const { return *delayed_.front().task; }
  // Null if none may run. The task is still in its queue.
  Task* choose(FrameUrgency urgency);
  // In that queue or a later one.
  bool has_ready_task(Queue first = Queue::Input) const;

  void trace(Marker& marker) override;

  JobList timers;

 private:
  static constexpr size_t kQueueCount = static_cast<size_t>(Queue::Background) + 1;

  // Stale once its task has moved.
  struct Delayed {
    Time due;
    uint64_t rank;
    uint64_t order;
    Task* task;
    JobList* list;
    Queue queue;

    bool is_stale() const { return task->list() != list || task->order != order; }
  };

  static bool is_later(const Delayed& left, const Delayed& right);
  void drop_earliest();

  // Two for each queue, which the picture shows as one: the tasks that were ready at once, and those that had a delay.
  std::array<std::optional<JobList>, kQueueCount * 2> lists_;
  std::vector<Delayed> delayed_;  // A heap.
  size_t next_sweep_ = 64;
  uint64_t count_ = 0;  // Even, which leaves a place for an arrival between any two tasks.
  std::vector<std::pair<Time, uint64_t>> posting_times_;  // With the order of the task, since `forget_times`.
  Vm& vm_;
  uint32_t overtaken_count_ = 0;
};

}  // namespace loopscope
