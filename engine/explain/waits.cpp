#include "explain/waits.h"

#include <algorithm>

#include "explain/phrases.h"
#include "support/format.h"
#include "support/merge_sort.h"

namespace loopscope {
namespace {

class WaitFinder {
 public:
  WaitFinder(const StateReader& reader, const JobHistory& job, StepIndex step)
      : reader_(reader),
        trace_(reader.trace()),
        job_(job),
        step_(step),
        own_(job.queue ? job.queue : job.wait),
        is_node_(std::string_view(trace_.phases[0].name) == "script") {}

  std::vector<Wait> find() {
    if (job_.is_message()) add(Rule::MessageDelivery, job_.record.cause, "It had to come from another thread.");
    if (!own_ || job_.is_cancelled) return std::move(waits_);
    add_adoption();
    job_.wait ? add_wait() : add_immediate_wait();
    if (const StepIndex ready = ready_step(); ready != kNever) {
      add_running_code(ready);
      add_jobs_that_ran(ready);
    }
    if (job_.queue && !job_.has_started) add_jobs_ahead();
    merge_sort(std::span(waits_), [](const Wait& left, const Wait& right) { return left.step < right.step; });
    return std::move(waits_);
  }

 private:
  Wait& add(Rule rule, StepIndex step, std::string text) {
    return waits_.emplace_back(Wait{rule, step, reader_.site(step), std::move(text)});
  }
  StepIndex end() const { return std::min(job_.record.started, step_); }
  bool is_own_step(StepIndex step) const { return reader_.agent(step) == own_.list->agent; }

  // The promise that it waited for was held up by following another.
  void add_adoption() {
    if (!job_.wait || !job_.queue || job_.wait.entry->promise == 0) return;
    const PromiseId promise = job_.wait.entry->promise;
    const JobRecord& settler = trace_.jobs[reader_.running_job(trace_.promises[promise].settled)];
    if (!has_adopted(trace_, settler, promise)) return;
    add(Rule::PromiseAdoption, settler.cause,
        format_text("{} had to follow {}.", capitalized(promise_in_words(trace_, promise, step_)),
                    promise_in_words(trace_, settler.source, step_)));
  }

  void add_immediate_wait() {
    const StepIndex queued = job_.queue.entry->entered;
    if (job_.card.resumes)
      add(Rule::AwaitPauses, queued, "What it awaited was ready, but it had to pause all the same.");
    if (job_.queue.is_in("idle")) add(Rule::IdleTime, queued, "It had to wait for a quiet moment.");
  }

  void add_wait() {
    const ListEntry& entry = *job_.wait.entry;
    const bool is_over = job_.queue || job_.has_started;
    const auto add_until = [&](Rule rule, std::string_view what) {
      add(rule, entry.entered, format_text(is_over ? "It waited for {}." : "It waits for {}.", what));
    };
    if (entry.promise != 0) {
      add_until(Rule::PromisePending, promise_in_words(trace_, entry.promise, step_) + " to settle");
    } else if (job_.wait.is_in("timers")) {
      if (job_.record.raised_to != 0) {
        add(Rule::TimerClamp, entry.entered,
            format_text("Its delay of {} ms was raised to {} ms.", job_.record.asked, job_.record.raised_to));
      }
      add_until(Rule::TimerDelay, "its timer, due at " + describe_duration(entry.due));
    } else if (job_.wait.is_in("ports")) {
      if (!job_.is_message()) add_until(Rule::MessageDelivery, job_.wait.list->info.prose);
    } else {
      add_until(job_.wait.is_in("frames") ? Rule::NextFrame : Rule::OutsideWork, job_.wait.list->info.prose);
    }
  }

  // From when only other code stood in its way. A timer falls due while code runs, but is queued only after it.
  StepIndex ready_step() const {
    const StepIndex queued = job_.queue ? first_in_line(trace_, job_.queue).entry->entered : kNever;
    if (job_.due() < 0) return queued;
    const StepIndex set = job_.wait ? job_.wait.entry->entered : 0;
    // The shortest timer comes after the code that set it and its microtasks, however quick they are.
    if (job_.wait && job_.due() - reader_.time(set) <= kMillisecond) return set;
    if (job_.due() > reader_.time(end())) return queued;
    const StepIndex before = reader_.latest_step_of(own_.list->agent, reader_.step_at(displayed_time(job_.due()) - 1));
    return std::min(queued, std::max(set, before != kNever ? before : queued));
  }

  void add_running_code(StepIndex ready) {
    if (trace_.steps[ready].site == 0 || trace_.steps[ready].frame == 0) return;
    FrameId outermost = 0;
    for (FrameId id = trace_.steps[ready].frame; id != 0; id = trace_.frames[id].parent) {
      if (trace_.frames[id].is_native == 0) outermost = id;
    }
    if (identity_of(trace_, outermost) == job_.record.frame) return;  // It was only leaving the stack itself.

    StepIndex freed = ready;
    while (freed < end() && (trace_.steps[freed].frame != 0 || !is_own_step(freed))) ++freed;
    const std::string name = name_of_running(outermost, reader_.running_job(ready));
    std::string text = capitalized(name);
    const bool goes_on = !job_.has_started && (trace_.steps[freed].frame != 0 || !is_own_step(freed));
    if (goes_on) {
      text += " is still running.";
    } else if (reader_.time(freed) - std::max(reader_.time(ready), job_.due()) >= kMillisecond) {
      text += format_text(" kept the thread busy until {}.", describe_duration(reader_.time(freed)));
    } else {
      text += " was still running.";
    }
    Wait& wait = add(Rule::RunToCompletion, ready, std::move(text));
    if (goes_on || job_.has_started) wait.obstacle = name;
    wait.job = reader_.running_job(ready);
  }

  std::string name_of_running(FrameId frame, JobId job) const {
    const std::string& name = trace_.texts[trace_.frames[frame].name];
    if (!name.starts_with('(')) return as_code(name);
    if (name != "(anonymous)") return "the script";
    return trace_.jobs[job].card.runs_user_code ? job_in_brief(trace_, trace_.jobs[job].card) : "a listener";
  }

  // Why a job from `other` goes before this one.
  Rule rule_behind(Stay other) const {
    const bool is_tick = own_.is_in("nextTick");
    if (other.is_in("nextTick")) return is_tick ? Rule::TickOrder : Rule::TicksFirst;
    if (other && other.list->info.is_drained) {
      if (is_tick) return Rule::MicrotasksDrain;
      return own_.list->info.is_drained ? Rule::MicrotaskOrder : Rule::MicrotasksFirst;
    }
    const bool is_older = !other || !job_.queue || other.entry->entered < job_.queue.entry->entered;
    if (is_node_) return is_older && other.list == job_.queue.list ? Rule::TaskOrder : Rule::NodePhases;
    if (own_.is_in("idle") && !other.is_in("idle")) return Rule::IdleTime;
    return is_older ? Rule::TaskOrder : Rule::TaskPriority;
  }

  void add_jobs_that_ran(StepIndex ready) {
    const size_t first = waits_.size();
    const Time due = displayed_time(job_.due());
    const StepIndex due_after = due > 0 ? reader_.step_at(due - 1) : 0;
    for (StepIndex index = ready + 1; index <= end(); ++index) {
      const Step& step = trace_.steps[index];
      if (step.kind != StepKind::Start || step.subject == job_.id || !is_own_step(index)) continue;
      const Stay other = last_stay_of(trace_, step.subject);
      // A frame's callbacks are part of that frame's task, and a task that ran before this was due was not in its way.
      if (other.is_in("animation") && !own_.is_in("animation")) continue;
      if (index <= due_after && !(other && other.list->info.is_drained)) continue;
      tally(first, rule_behind(other), index, step.subject);
    }
    word_tallies(first, true);
  }

  void add_jobs_ahead() {
    const size_t first = waits_.size();
    const Stay running = last_stay_of(trace_, reader_.running_job(reader_.latest_step_of(own_.list->agent, step_)));
    const bool is_draining_microtasks = running.is_in("microtask");
    for (const ListRecord& list : trace_.lists) {
      if (list.agent != own_.list->agent || (&list != own_.list && !list.info.is_drained)) continue;
      if (&list != own_.list && own_.list->info.is_drained && own_.is_in("nextTick") != is_draining_microtasks)
        continue;
      // Node closes handles last first, and serves ports by their age.
      if (is_node_ && &list == own_.list && (own_.is_in("close") || own_.is_in("message"))) continue;
      for (const ListEntry& entry : list.entries) {
        if (&entry == own_.entry || entry.entered > step_) break;
        if (entry.left > step_) tally(first, rule_behind({&list, &entry}), entry.entered, entry.job);
      }
    }
    word_tallies(first, false);
  }

  // The waits from `first` on count jobs, one for each rule.
  void tally(size_t first, Rule rule, StepIndex step, JobId job) {
    while (first < waits_.size() && waits_[first].rule != rule) ++first;
    if (first == waits_.size()) waits_.push_back({.rule = rule, .step = step, .job = job});
    ++waits_[first].count;
  }

  void word_tallies(size_t first, bool have_run) {
    for (Wait& wait : std::span(waits_).subspan(first)) {
      const Card card = JobHistory(trace_, wait.job, step_).card;
      const char* noun = "task";
      if (wait.rule >= Rule::MicrotasksFirst && wait.rule <= Rule::MicrotasksDrain) noun = "microtask";
      if (wait.rule == Rule::TicksFirst || wait.rule == Rule::TickOrder) noun = "tick";
      const std::string others = wait.count > 1 ? " and " + counted(wait.count - 1, format_text("other {}", noun)) : "";
      const char* ahead = wait.count > 1 ? "are still ahead of it" : "is still ahead of it";
      wait.site = card.site;
      wait.text =
          format_text("{}{} {}.", capitalized(job_in_brief(trace_, card)), others, have_run ? "went first" : ahead);
      if (have_run == job_.has_started) wait.obstacle = counted(wait.count, noun);
    }
  }

  const StateReader& reader_;
  const Trace& trace_;
  const JobHistory& job_;
  StepIndex step_;
  Stay own_;
  bool is_node_;
  std::vector<Wait> waits_;
};

}  // namespace

std::vector<Wait> waits_of(const StateReader& reader, const JobHistory& job, StepIndex step) {
  return WaitFinder(reader, job, step).find();
}

}  // namespace loopscope
