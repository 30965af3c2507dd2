// https://html.spec.whatwg.org/#update-the-rendering, on a 60 Hz display.
#pragma once

#include <optional>

#include "hosts/browser/handles.h"
#include "hosts/browser/task_queues.h"
#include "loop/races.h"

namespace loopscope {

class Page;

class Rendering {
 public:
  static constexpr Time kFramePeriod = 16'666'667;

  explicit Rendering(Vm& vm);

  // The page has changed, and has to be painted.
  void invalidate();
  int32_t request_callback(Value callback);
  void cancel_callback(int32_t id);

  // The display's next refresh, if a frame is wanted and not queued yet.
  std::optional<Time> due_time() const { return frame_ == nullptr ? due_ : std::nullopt; }
  // Another thread posts the frame, so this can happen in the middle of a task.
  void queue_frame_if_due();
  void note_input() { follows_input_ = due_.has_value(); }
  FrameUrgency urgency() const;
  bool is_frame(const Task* task) const { return task == frame_; }
  // Whether a frame is wanted that does not directly follow another.
  bool is_starting_up() const { return due_ && (last_frame_ < 0 || *due_ - last_frame_ > kFramePeriod); }

 private:
  static Result<void> run_frame(Vm& vm, Task& task);
  Time next_refresh_after(Time time) const;
  void request_frame();
  Result<void> take_callbacks_of(const Page& page);
  Result<void> run_callbacks();
  Result<void> paint();

  Vm& vm;
  JobList waiting_callbacks_;
  JobList frame_callbacks_;  // Of the running frame.
  Handles requests_;
  Mark requested_at_;
  std::optional<Time> due_;
  Task* frame_ = nullptr;  // While it is queued.
  Time last_frame_ = -kFramePeriod;
  // One refresh of the display. A real page starts at any point of its cycle, and this one in the middle.
  Time refresh_ = 8 * kMillisecond;
  RaceCause cause_;                // Of that refresh.
  bool is_out_of_cycle_ = false;   // The latest frame was the first after a rest.
  bool is_first_retimed_ = false;  // A schedule has moved the page's first frame, which may come between any two tasks.
  bool is_dirty_ = false;
  bool will_paint_ = false;
  bool follows_input_ = false;
};

extern const Members kAnimationFrameFunctions;

}  // namespace loopscope
