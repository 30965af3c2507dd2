// Node's timers. Those of one duration wait in one list, in the order they were set, and a pass runs all that is due in
// a list before it looks at the next. So overdue timers can run out of the order of their deadlines.
#pragma once

#include <map>

#include "hosts/common/host_object.h"
#include "loop/races.h"

namespace loopscope {

// What `setTimeout` and `setInterval` return.
class Timeout final : public Extends<Timeout, HostObject> {
 public:
  Timeout(Shape* shape, Job* job, double delay, bool repeats, uint32_t id)
      : Extends(shape), job(job), delay(delay), id(id), repeats(repeats) {}

  int32_t duration() const { return static_cast<int32_t>(delay); }
  int64_t deadline() const { return start + duration(); }
  Result<Value> printed_form(Vm& vm) override;
  void trace(Marker& marker) override;

  Job* const job;
  const double delay;  // Times here are in milliseconds.
  int64_t start = 0;
  Timeout* previous = nullptr;
  Timeout* next = nullptr;
  const uint32_t id;
  const bool repeats;
  bool has_ref = true;
  bool is_listed = false;
  bool is_destroyed = false;  // It has fired for the last time, or is cleared.
  bool is_cleared = false;
  bool has_primitive = false;
  bool asked_for_zero = false;
};

extern const Builtin kTimeout;

class Timers final : public RootSet {
 public:
  // How far the clock moved before a pass, and how far it might have moved instead, to another timer or to none.
  struct Pause {
    RaceCause cause;
    std::vector<Time> others;
  };

  explicit Timers(Vm& vm);

  // `delay` is from 1 to 2^31 - 1.
  // `asked` is the argument that it came from.
  Timeout* add(Job* job, double delay, bool repeats, Value asked = Value::empty());
  void refresh(Timeout* timeout);
  void clear(Timeout* timeout);
  void set_ref(Timeout* timeout, bool has_ref);
  // A timer can be cleared by its number only once a program has asked for that.
  void publish_id(Timeout* timeout);
  Timeout* find(uint32_t id) const;

  bool empty() const { return waiting_.empty(); }
  bool holds_process() const { return ref_count_ > 0; }
  Time next_due_time() const;
  // Saves waking up for a timer that was cleared.
  void skip_cleared();

  Pause pause_before_pass();
  // Reads the clock, once for the whole pass, and says how many timers are due.
  size_t begin_pass();
  void queue_due();
  // Moves on from lists that have nothing more due, and says whether there were any.
  bool leave_spent_lists();
  // After that. If there is none, the pass is over.
  bool has_due() const { return next_due_time() <= pass_time_ * kMillisecond; }
  Result<void> fire_next();

  void trace(Marker& marker) override;

 private:
  // When a list is next looked at, and a serial number that breaks ties.
  using Turn = std::pair<int64_t, uint64_t>;
  struct DurationList {
    Timeout* first = nullptr;
    Timeout* last = nullptr;
    Turn turn;
  };

  int64_t clock() const { return vm_.now() / kMillisecond; }
  int64_t read_clock_for(const Timeout& timeout);
  bool take_first_print();
  void insert(Timeout* timeout, int64_t start, bool is_repeat = false);
  void unlink(Timeout* timeout);
  void destroy(Timeout* timeout);
  void reschedule(int32_t duration);
  void for_each_due(FunctionRef<void(Timeout*)> visit);

  Vm& vm_;
  JobList waiting_;
  JobList due_;
  std::map<int32_t, DurationList> lists_;
  std::map<Turn, int32_t> durations_by_turn_;
  std::map<uint32_t, Timeout*> published_;
  uint64_t next_serial_ = 0;
  int64_t pass_time_ = 0;
  size_t ref_count_ = 0;
  bool has_passed_ = false;
  bool has_printed_ = false;
};

}  // namespace loopscope
