// Counts what a program does, for the virtual clock, the work limit and the spacing of safepoints.
//
// A call or a turn of a loop is one tick: 1 ns on the clock. Work is a finer measure, about one unit for each
// instruction, so that a heavy endless loop stops as soon as a light one. One word holds both, so one addition counts
// both.
#pragma once

#include <cstdint>

#include "trace/trace.h"

namespace loopscope {

class Meter {
 public:
  // What to pass to `count` for a tick that does this much work.
  static constexpr int64_t tick_costing(uint32_t work) { return 1 - (static_cast<int64_t>(work) << kWorkShift); }

  // Each returns whether a safepoint is due.
  bool count(int64_t cost) { return (counter_ += cost) < 0; }
  bool spend(uint64_t work) {
    if (work > kLargestStep) [[unlikely]] {
      banked_work_ += static_cast<double>(work);
      request_safepoint();
      return true;
    }
    return count(-(static_cast<int64_t>(work) << kWorkShift));
  }

  bool is_safepoint_due() const { return counter_ < 0; }
  void request_safepoint() { grant(-1); }
  // Puts the next safepoint this much work away.
  void grant(int32_t work) {
    banked_work_ = total_work();
    banked_time_ = now();
    granted_ = work;
    counter_ = static_cast<int64_t>(work) * (int64_t{1} << kWorkShift);
  }

  double total_work() const { return banked_work_ + static_cast<double>(granted_ - (counter_ >> kWorkShift)); }
  Time now() const { return banked_time_ + static_cast<uint32_t>(counter_); }
  void advance(Time duration) { banked_time_ += duration; }
  void advance_to(Time time) {
    if (time > now()) advance(time - now());
  }

 private:
  static constexpr int kWorkShift = 32;
  static constexpr uint64_t kLargestStep = 1 << 16;

  int64_t counter_ = 0;  // Above: the work left until a safepoint. Below: the ticks since the last one.
  int32_t granted_ = 0;
  double banked_work_ = 0;
  Time banked_time_ = 0;
};

}  // namespace loopscope
