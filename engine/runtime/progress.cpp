#include "runtime/progress.h"

#include <algorithm>
#include <cstring>

#include "runtime/vm.h"

namespace loopscope {

void Progress::note_halfway(Resource resource) {
  constexpr uint32_t kJobsWatched = 1000;
  std::optional<Look>& look = looks_[static_cast<size_t>(resource)];
  if (look) return;
  look = {job_count_, task_count_, running_loops()};
  jobs_to_watch_ = kJobsWatched;
}

// Remembers the latest job of each sort that runs code of the snippet.
void Progress::watch(const Job& job, bool is_task) {
  --jobs_to_watch_;
  const JobLabel label = job.label();
  const Value callback = unbound(label.callback);
  const auto* closure = callback.try_as<Closure>();
  const Code* code = closure != nullptr ? closure->code : label.resumes;
  if (code == nullptr) return;
  (is_task ? last_task_ : last_microtask_) = {
      .place = closure != nullptr ? code->place : code->place_at(label.resumes_at),
      .function_name = code->display_name(),
      .origin = label.origin,
  };
}

// Outermost first.
std::vector<Progress::RunningLoop> Progress::running_loops() const {
  std::vector<RunningLoop> loops;
  for (const Frame& frame : vm_.stack.frames()) {
    if (frame.code == nullptr) continue;
    const uint32_t offset = frame.code->offset_of(frame.pc);
    for (const Loop& loop : frame.code->loops) {
      if (offset < loop.start || offset >= loop.end) continue;
      RunningLoop running{
          frame.code->entry + loop.counter, 0, {frame.code->place.source, loop.range}, frame.code, loop.has_exit};
      std::memcpy(&running.turns, running.counter, sizeof running.turns);
      loops.push_back(running);
    }
  }
  return loops;
}

// The outermost loop that has turned since the earlier look, or else the innermost that is running.
Stall Progress::blame_running_job(const std::optional<Look>& earlier) const {
  const std::vector<RunningLoop> loops = running_loops();
  const auto has_turned = [&](const RunningLoop& loop) {
    if (!earlier) return false;
    const auto before = std::ranges::find(earlier->loops, loop.counter, &RunningLoop::counter);
    return before != earlier->loops.end() && before->turns != loop.turns;
  };
  if (!loops.empty()) {
    const RunningLoop& loop = *std::find_if(loops.begin(), loops.end() - 1, has_turned);
    if (loop.turns > 1)
      return {.place = loop.place,
              .function_name = loop.code->display_name(),
              .loop_turns = loop.turns,
              .is_endless_loop = !loop.has_exit};
  }
  const std::span<Frame> frames = vm_.stack.frames();
  const auto innermost =
      std::find_if(frames.rbegin(), frames.rend(), [](const Frame& frame) { return frame.code != nullptr; });
  return {.place = vm_.current_place(),
          .function_name = innermost != frames.rend() ? innermost->code->display_name() : ""};
}

void Progress::note_exhausted(Resource resource) {
  // Fewer jobs than this in half of a limit are just a few heavy ones.
  constexpr uint64_t kFewJobs = 3;
  const std::optional<Look>& earlier = looks_[static_cast<size_t>(resource)];
  Stall stall;
  if (!earlier || (job_count_ - earlier->job_count < kFewJobs && !vm_.stack.is_empty())) {
    stall = blame_running_job(earlier);
  } else if (task_count_ == earlier->task_count) {
    stall = last_microtask_;
    stall.cause = Stall::Cause::Starvation;
  } else {
    stall = last_task_.place ? last_task_ : last_microtask_;
    stall.cause = Stall::Cause::EndlessTasks;
  }
  if (!stall.place) stall.place = vm_.current_place();
  for (const JobList* list : lists) stall.jobs_held_up += list->info().is_drained ? 0 : list->size();
  stall_ = std::move(stall);
}

}  // namespace loopscope
