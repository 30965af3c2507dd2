#include "explain/causes.h"

#include <algorithm>

#include "explain/job_history.h"

namespace loopscope {
namespace {

using Kind = Cause::Kind;

// Walks backwards from an effect to its causes, in time that is linear in the trace.
class CauseFinder {
 public:
  CauseFinder(const StateReader& reader, StepIndex step, size_t limit)
      : reader_(reader),
        trace_(reader.trace()),
        step_(step),
        kept_(std::clamp<size_t>(limit, 3, trace_.steps.size() + 3) - 1),
        stretch_(std::ranges::upper_bound(trace_.running_jobs, step, {}, &Change<JobId>::step) -
                 trace_.running_jobs.begin() - 1) {}

  std::vector<Cause> find(JobId job) {
    StepIndex effect = step_;
    if (job == 0) {
      add({Kind::Step, step_, job_at(step_)});
    } else {
      effect = explain_job(job, step_, true);
    }
    for (bool is_first = job == 0; effect != kNever; is_first = false) effect = explain_step(effect, is_first);
    if (causes_.empty() || causes_.back().kind != Kind::Script) add({Kind::Script});
    if (left_out_ > 0 || causes_.size() > kept_ + 1) cut_middle();
    if (left_out_ > 0) causes_.insert(causes_.begin() + newest_kept(), {Kind::Gap, step_, 0, left_out_});
    std::ranges::reverse(causes_);
    return std::move(causes_);
  }

 private:
  ptrdiff_t newest_kept() const { return static_cast<ptrdiff_t>((kept_ + 1) / 2); }

  void add(Cause cause) {
    constexpr size_t kBatch = 1024;
    causes_.push_back(cause);
    if (causes_.size() > (2 * kept_) + kBatch) cut_middle();
  }

  void cut_middle() {
    const auto excess = static_cast<uint32_t>(causes_.size() - kept_);
    causes_.erase(causes_.begin() + newest_kept(), causes_.begin() + newest_kept() + excess);
    left_out_ += excess;
  }

  // The steps that it is asked about never go up.
  JobId job_at(StepIndex step) {
    while (trace_.running_jobs[stretch_].step > step) --stretch_;
    return trace_.running_jobs[stretch_].value;
  }

  // Each of these adds causes, latest first, and returns the step that is left to explain, or kNever.

  StepIndex explain_step(StepIndex step, bool is_first) {
    const bool is_arrival = std::ranges::binary_search(trace_.arrival_steps, step);
    const JobId job = is_arrival ? 0 : job_at(step);
    if (job != 0) return explain_job(job, step, is_first);
    const StepIndex event = is_arrival ? kNever : event_before(step);
    if (event == kNever) return explain_agent(step);
    if (event != step) add({Kind::Event, event});
    const Prompt* prompt = prompt_for(0, event);
    return prompt != nullptr && prompt->step == event ? follow(*prompt) : explain_agent(event);
  }

  // Outside any job, code runs as Node's script, or after an event such as `exit`.
  StepIndex event_before(StepIndex step) const {
    const auto is_event = [&](StepIndex index) {
      return trace_.steps[index].kind == StepKind::Event && trace_.steps[index].frame == 0;
    };
    if (is_event(step)) return step;
    if (trace_.steps[step].frame == 0 && trace_.steps[step].kind != StepKind::Output) return kNever;
    for (StepIndex index = step; index-- > trace_.running_jobs[stretch_].step;) {
      if (is_event(index) && reader_.agent(index) == reader_.agent(step)) return index;
    }
    return kNever;
  }

  // What a worker does unprompted goes back to its making.
  StepIndex explain_agent(StepIndex step) {
    const AgentId agent = reader_.agent(step);
    const auto first = std::ranges::find(trace_.messages, agent, &MessageRecord::receiver);
    if (agent == 0 || first == trace_.messages.end() || first->sent >= step) return kNever;
    add({Kind::Schedule, first->sent, first->job});
    return first->sent;
  }

  const Prompt* prompt_for(JobId job, StepIndex step) const {
    const auto after = std::ranges::upper_bound(trace_.prompts, step, {}, &Prompt::step);
    return after != trace_.prompts.begin() && after[-1].job == job && after[-1].cause < step ? &after[-1] : nullptr;
  }

  StepIndex follow(const Prompt& prompt) {
    add({prompt.text != 0 ? Kind::Prompt : Kind::Settle, prompt.cause, 0,
         static_cast<uint32_t>(&prompt - trace_.prompts.data())});
    return prompt.cause;
  }

  StepIndex explain_job(JobId job, StepIndex step, bool shows_start) {
    const JobRecord& record = trace_.jobs[job];
    Stay stay = last_stay_of(trace_, job);
    while (stay && stay.entry->entered > step) stay = stay_begun_at(trace_, stay.entry->previous);
    stay = first_in_line(trace_, stay);
    const Prompt* prompt = prompt_for(job, step);
    const auto add_unless_early = [&](Cause cause) {
      const bool is_repeated = !causes_.empty() && causes_.back().step == cause.step;
      if (!is_repeated && (prompt == nullptr || prompt->cause < cause.step)) add(cause);
    };

    const bool is_from_outside = !(stay && stay.list->info.is_drained) && is_spontaneous(trace_, job);
    if (is_from_outside && is_script(trace_, job) && reader_.agent(record.cause) == 0) {
      add({Kind::Script, record.started <= step ? record.started : record.cause, job});
      return kNever;
    }
    if (record.started <= step && (shows_start || !stay)) add_unless_early({Kind::Start, record.started, job});
    if (prompt != nullptr || is_from_outside) {
      if (stay) add_unless_early({Kind::Queue, stay.entry->entered, job});
      return prompt != nullptr ? follow(*prompt) : explain_agent(record.cause);
    }
    if (!stay && record.cause == record.started) return explain_agent(record.cause);
    return explain_queueing(job, step, stay);
  }

  StepIndex explain_queueing(JobId job, StepIndex step, Stay stay) {
    const JobRecord& record = trace_.jobs[job];
    if (record.source != 0 && stay.is_queued() && stay.entry->previous != kNever) {
      const StepIndex settled = trace_.promises[record.source].settled;
      if (settled < stay.entry->entered) {
        add({Kind::Queue, stay.entry->entered, job});
        add({Kind::Settle, settled});
        return settled;
      }
    }
    // All the turns of an interval go back to the call that set it.
    JobId first = job;
    uint32_t turn = 1;
    for (; trace_.jobs[first].repeats != 0; ++turn) first = trace_.jobs[first].repeats;
    const StepIndex restarted = trace_.jobs[first].restarted;
    const StepIndex made = restarted <= step ? restarted : trace_.jobs[first].cause;
    if (stay && (stay.is_queued() || turn > 1)) {
      add({turn > 1 ? Kind::Repeat : Kind::Queue, stay.entry->entered, job, turn});
      if (stay.entry->entered == made) return made;
    }
    add({Kind::Schedule, made, first});
    return made;
  }

  const StateReader& reader_;
  const Trace& trace_;
  StepIndex step_;
  size_t kept_;  // Besides the gap.
  ptrdiff_t stretch_;
  std::vector<Cause> causes_;
  uint32_t left_out_ = 0;
};

}  // namespace

std::vector<Cause> causes_of(const StateReader& reader, StepIndex step, JobId job, size_t limit) {
  return CauseFinder(reader, step, limit).find(job);
}

}  // namespace loopscope
