#include "explain/cause_words.h"

#include <algorithm>

#include "explain/captions.h"
#include "explain/job_history.h"
#include "explain/phrases.h"
#include "support/format.h"

namespace loopscope {
namespace {

class CauseWriter {
 public:
  CauseWriter(const StateReader& reader, const Cause& cause, StepIndex asked_step)
      : reader_(reader),
        trace_(reader.trace()),
        cause_(cause),
        asked_step_(asked_step),
        step_(trace_.steps[cause.step]),
        job_(trace_, cause.job, cause.step) {}

  WordedCause write(std::string_view caption) const {
    switch (cause_.kind) {
      case Cause::Kind::Script: return script();
      case Cause::Kind::Schedule: return {"schedule", reader_.site(cause_.step), scheduling()};
      case Cause::Kind::Repeat: return repeating();
      case Cause::Kind::Settle: return {"settle", reader_.site(cause_.step), settling()};
      case Cause::Kind::Queue: return queueing();
      case Cause::Kind::Prompt: {
        const Prompt& prompt = trace_.prompts[cause_.number];
        return {"schedule", prompt.site,
                format_text("{} {}.", capitalized(line_of(prompt.site)), trace_.texts[prompt.text])};
      }
      case Cause::Kind::Event: return {"due", 0, trace_.texts[step_.subject]};
      case Cause::Kind::Start:
        return {
            "start", job_.card.site,
            format_text("{} got its turn at {}.", capitalized(name()), describe_duration(reader_.time(cause_.step)))};
      case Cause::Kind::Gap: return {"gap", 0, format_text("… {} …", counted(cause_.number, "more link"))};
      case Cause::Kind::Step: break;
    }
    return {"step", reader_.site(cause_.step), std::string(caption)};
  }

 private:
  std::string line_of(SiteId site) const { return line_in_words(trace_, site); }
  std::string name() const { return job_in_brief(trace_, job_.card); }
  const std::string& origin() const { return trace_.texts[job_.card.origin]; }
  std::string promise(PromiseId id) const { return promise_in_words(trace_, id, asked_step_); }
  std::string joined() const { return format_text("{} joined {}", name(), job_.queue.list->info.prose); }

  WordedCause script() const {
    const bool is_waiting = cause_.job != 0 && !job_.has_started;
    return {"script", cause_.job == 0 ? SiteId{step_.site} : 0,
            is_waiting ? "The page queued its script." : "The script started."};
  }

  // Who takes the step: a line, or else the running job.
  std::string actor() const {
    if (step_.site != 0) return capitalized(line_of(step_.site));
    const JobId running = reader_.running_job(cause_.step);
    const Card& card = trace_.jobs[running].card;
    if (card.runs_user_code) return capitalized(job_in_brief(trace_, card));
    return running != 0 ? "That job" : "The runtime";
  }

  // The builtin or library function that the line has called, or "".
  std::string callee() const {
    TextId name = 0;
    for (FrameId id = step_.frame; id != 0; id = trace_.frames[id].parent) {
      const FrameRecord& frame = trace_.frames[id];
      if (frame.is_native == 0 && frame.library == 0) return trace_.texts[name];
      name = frame.name;
    }
    return "";
  }

  std::string timer() const {
    const char* what = origin() == "setInterval" ? "an interval of" : "a timer for";
    const Time delay =
        job_.record.asked >= 0 ? job_.record.asked * kMillisecond : job_.due() - reader_.time(cause_.step);
    if (cause_.step == job_.record.restarted) return actor() + " restarted a timer";
    const FrameRecord* helper = helper_around(trace_, trace_.frames[step_.frame].parent);
    const std::string setter = helper == nullptr
                                   ? actor()
                                   : format_text("{} called {}, which", capitalized(line_of(helper->call_site)),
                                                 as_code(trace_.texts[helper->name]));
    return format_text("{} set {} {}", setter, what, describe_duration(delay));
  }

  // What the step did to bring the job about. It has no full stop, and is "" if there is nothing to say.
  std::string action() const {
    if (job_.is_timer()) return timer();
    if (job_.card.resumes && job_.card.library != 0 && !callee().empty())
      return format_text("{} called {}, whose code paused at `await`", actor(), as_code(callee()));
    if (job_.card.resumes) return format_text("{} paused at `await`", actor());
    if (origin() == "resolve" && job_.record.settles != 0) return adoption();
    if (origin() == "MutationObserver") return actor() + " changed something that a `MutationObserver` watches";
    const std::string called = callee();
    if (called.empty()) return "";
    const bool is_method = called.ends_with("." + origin()) && (job_.record.source != 0 || origin() == "postMessage");
    return format_text("{} called {}", actor(), as_code(is_method ? origin() : called));
  }

  std::string adoption() const {
    const std::string outer = promise(job_.record.settles);
    if (job_.record.source != 0)
      return format_text("{} made {} follow {}", actor(), outer, promise(job_.record.source));
    return format_text("{} resolved {} with {}", actor(), outer,
                       job_.card.runs_user_code ? "an object that has a `then` method" : "another promise");
  }

  std::string scheduling() const {
    const std::string deed = action();
    const PromiseId awaited = job_.wait ? job_.wait.entry->promise : 0;
    if (deed.empty() && job_.wait) {
      return format_text("{} made {} wait for {}.", actor(), name(),
                         awaited != 0 ? promise(awaited) : job_.wait.list->info.prose);
    }
    // What is sent to another agent has a caption of its own.
    if (deed.empty())
      return step_.kind == StepKind::Event ? trace_.texts[step_.subject] : format_text("{} made {}.", actor(), name());
    if (awaited == 0 || origin() == "resolve") return deed + ".";
    return format_text("{}, so {} waits for {}.", deed, name(), promise(awaited));
  }

  WordedCause repeating() const {
    if (!job_.queue)
      return {"due", job_.card.site, format_text("The interval was set for its turn {}.", cause_.number)};
    return {"due", job_.card.site, format_text("Turn {} of the interval was due, so {}.", cause_.number, joined())};
  }

  WordedCause queueing() const {
    const StepIndex made = job_.record.cause;
    if (!job_.queue) return {"queue", job_.card.site, capitalized(name()) + " began to wait."};
    if (origin() == "the user") {
      const Time time = job_.due() >= 0 ? job_.due() : reader_.time(cause_.step);
      return {"input", 0, format_text("The user acted at {}, so {}.", describe_duration(time), joined())};
    }
    if (is_spontaneous(trace_, cause_.job) || (made == cause_.step && origin().starts_with("a ")))
      return {"queue", 0, capitalized(joined()) + "."};
    if (made == cause_.step && std::ranges::binary_search(trace_.arrival_steps, made))
      return {"queue", job_.card.site, format_text("Word came from another thread, so {}.", joined())};
    if (made == cause_.step && action().empty())
      return {"queue", reader_.site(made),
              format_text("{} put {} in {}.", actor(), name(), job_.queue.list->info.prose)};
    if (made == cause_.step) {
      const bool was_ready = job_.record.source != 0 && origin() != "resolve";
      return {"queue", reader_.site(cause_.step),
              format_text(was_ready ? "{}. The promise had settled already, so {} at once." : "{}, so {}.", action(),
                          joined())};
    }
    if (job_.wait && job_.wait.entry->promise != 0) return reacting(reader_.site(made));
    return {"due", job_.card.site, format_text("{}, so {}.", news(), joined())};
  }

  WordedCause reacting(SiteId attached) const {
    const bool was_called = trace_.steps[job_.record.cause].site != 0 && origin() != "resolve";
    if (!was_called || (!job_.card.resumes && line_of(attached) == line_of(job_.card.site)))
      return {"queue", attached, format_text("So {}.", joined())};
    return {"queue", attached,
            format_text("So {}, {} on {}, joined {}.", name(), job_.card.resumes ? "paused" : "attached",
                        line_of(attached), job_.queue.list->info.prose)};
  }

  // What ended the wait.
  std::string news() const {
    if (job_.wait.is_in("timers")) return "The timer was due at " + describe_duration(job_.due());
    if (job_.wait.is_in("frames")) return "The next frame began";
    if (job_.wait.is_in("io")) return "The thread pool had done the work";
    if (job_.wait.is_in("ports") || origin() == "postMessage") return "The message arrived";
    if (job_.is_message()) return "That reached the other thread";
    if (origin() == "fetch" || origin() == "XMLHttpRequest") return "The reply arrived";
    if (job_.wait.is_in("network") || job_.wait.is_in("requests")) return "The data was ready";
    return "The wait was over";
  }

  std::string settling() const {
    const PromiseRecord& record = trace_.promises[step_.subject];
    const bool is_rejected = record.state == PromiseState::Rejected;
    const std::string outcome = format_text("{} {} with {}.", is_rejected ? "rejected" : "fulfilled",
                                            promise(step_.subject), as_code(text_of(trace_, record.value)));
    const char* ending = is_rejected ? "threw" : "returned";
    if (record.maker == PromiseMaker::AsyncCall && trace_.frames[step_.frame].coroutine == CoroutineKind::Async) {
      return format_text("The async function {} at {}, which {}", ending, line_of(step_.site), outcome);
    }
    const JobRecord& running = trace_.jobs[reader_.running_job(cause_.step)];
    const std::string& running_origin = trace_.texts[running.card.origin];
    if (step_.frame == 0 && running.card.runs_user_code && running.settles == step_.subject)
      return format_text("{} {}, which {}", actor(), ending, outcome);
    if (step_.site == 0 && running_origin.starts_with("Promise.") && running.source != 0)
      return format_text("{} decided the outcome, which {}", capitalized(promise(running.source)), outcome);
    return format_text("{} {}", actor(), outcome);
  }

  const StateReader& reader_;
  const Trace& trace_;
  const Cause& cause_;
  StepIndex asked_step_;
  const Step& step_;
  JobHistory job_;
};

}  // namespace

WordedCause put_in_words(const StateReader& reader, const Cause& cause, StepIndex step, std::string_view caption) {
  return CauseWriter(reader, cause, step).write(caption);
}

}  // namespace loopscope
