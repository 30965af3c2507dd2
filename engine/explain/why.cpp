#include "explain/why.h"

#include "explain/cause_words.h"
#include "explain/phrases.h"
#include "explain/report_writer.h"
#include "explain/waits.h"
#include "support/format.h"

namespace loopscope {
namespace {

constexpr size_t kUsualLimit = 40;

class WhyWriter : ReportWriter {
 public:
  WhyWriter(const StateReader& reader, StepIndex step, std::string_view caption)
      : ReportWriter(reader), step_(step), caption_(caption) {}

  std::string write(const Question& question) {
    const Step& step = trace_.steps[step_];
    const JobId moved = step.kind >= StepKind::Wait && step.kind <= StepKind::Start ? step.subject : 0;
    const JobId chosen = question.job.value_or(moved);
    JobId subject = chosen != 0 ? chosen : reader_.running_job(step_);
    if (chosen == 0 && step.kind == StepKind::End) subject = step.subject;

    const JobHistory job(trace_, subject, step_);
    const std::vector<Wait> waits = subject != 0 ? waits_of(reader_, job, step_) : std::vector<Wait>();
    const std::vector<Cause> causes = causes_of(reader_, step_, chosen, question.limit.value_or(kUsualLimit));
    json_.begin_object().key("summary").string(subject != 0 ? reason(job) + obstacles(job, waits) : jobless(causes));
    json_.key("job");
    subject != 0 ? begin_job(subject, job.card).end_object() : json_.null();
    json_.key("causes").begin_array();
    for (const Cause& cause : causes) write_cause(cause);
    json_.end_array().key("waitedFor").begin_array();
    for (const Wait& wait : waits) write_wait(wait);
    return json_.end_array().end_object().take();
  }

 private:
  void begin_link(StepIndex step, SiteId site, JobId job, std::string_view text) {
    json_.begin_object().key("step").number(step).key("text").string(text);
    write_line_and_location(site);
    write_time("time", reader_.time(step));
    job != 0 ? json_.key("job").number(job) : json_.key("job").null();
  }

  void write_cause(const Cause& cause) {
    const WordedCause words = put_in_words(reader_, cause, step_, caption_);
    begin_link(cause.step, words.site, cause.job, words.text);
    if (cause.kind == Cause::Kind::Gap) write_number("count", cause.number);
    json_.key("kind").string(words.kind).end_object();
  }

  void write_wait(const Wait& wait) {
    begin_link(wait.step, wait.site, wait.job, wait.text);
    write_number("count", wait.count);
    json_.key("rule").string(info_of(wait.rule).id).key("ruleText").string(info_of(wait.rule).text).end_object();
  }

  static constexpr const char* kPartOfScript = "This is part of the script, which runs before anything that it queues.";

  std::string jobless(const std::vector<Cause>& causes) const {
    for (const Cause& cause : causes.size() > 2 ? std::span(causes).last(2) : std::span(causes)) {
      if (cause.kind == Cause::Kind::Event) return trace_.texts[trace_.steps[cause.step].subject];
    }
    const Step& step = trace_.steps[step_];
    return step.frame != 0 ? kPartOfScript : std::string(caption_);
  }

  std::string reason(const JobHistory& job) const {
    const std::string name = capitalized(job_in_brief(trace_, job.card));
    if (is_script(trace_, job.id) && job.has_started) return kPartOfScript;
    if (job.is_cancelled) return name + " was cancelled, and will not run.";
    if (job.has_started) return format_text("{} ran because {}.", name, occasion(job));
    if (job.queue) return format_text("{} is ready, and waits its turn in {}.", name, job.queue.list->info.prose);
    if (!job.wait) return "The message is on its way.";
    const PromiseId promise = job.wait.entry->promise;
    return format_text("{} is not queued yet: it waits for {}.", name,
                       promise != 0 ? promise_in_words(trace_, promise, step_) : job.wait.list->info.prose);
  }

  // What to add about the job in which a promise settled.
  std::string settler_of(PromiseId promise) const {
    const JobRecord& job = trace_.jobs[reader_.running_job(trace_.promises[promise].settled)];
    if (job.asked >= 0) return ", after a timer of " + describe_duration(job.asked * kMillisecond);
    return has_adopted(trace_, job, promise) ? ", after two extra microtasks in which it followed another promise" : "";
  }

  std::string occasion(const JobHistory& job) const {
    const std::string& origin = trace_.texts[job.card.origin];
    if (const PromiseId source = job.record.source; source != 0) {
      if (!job.wait) return promise_in_words(trace_, source, step_) + " had settled already";
      const bool is_rejected = trace_.promises[source].state == PromiseState::Rejected;
      return promise_in_words(trace_, source, step_) + (is_rejected ? " was rejected" : " was fulfilled") +
             settler_of(source);
    }
    if (job.card.resumes) return "what it awaited was ready";
    if (job.is_timer())
      return job.due() >= 0 ? "its timer was due at " + describe_duration(job.due()) : "its timer had no delay";
    if (origin == "postMessage") return "a message had arrived";
    if (job.is_message()) return "word had come from another thread";
    if (origin == "a rejection") return "a rejected promise had no handler";
    if (origin == "the page") return "the page had loaded that far";
    if (origin == "the user") return "the user had acted";
    if (origin == "the display" || job.wait.is_in("frames")) return "it was time for a frame";
    if (job.wait) return format_text("it had finished waiting for {}", job.wait.list->info.prose);
    const SiteId site = trace_.steps[job.record.cause].site;
    const bool is_by_code = site != 0 && !is_spontaneous(trace_, job.id);
    return (is_by_code ? line_in_words(trace_, site) : "the runtime") + " had queued it";
  }

  static std::string obstacles(const JobHistory& job, const std::vector<Wait>& waits) {
    std::string earlier;
    std::string last;
    for (const Wait& wait : waits) {
      if (wait.obstacle.empty()) continue;
      const bool is_repeat = last == wait.obstacle;
      earlier += (earlier.empty() ? "" : ", ") + std::exchange(last, (is_repeat ? "another " : "") + wait.obstacle);
    }
    if (last.empty()) return "";
    return format_text(" First it {} to wait for {}{}{}.", job.has_started ? "had" : "has", earlier,
                       earlier.empty() ? "" : " and ", last);
  }

  StepIndex step_;
  std::string_view caption_;
};

}  // namespace

std::string report_why(const StateReader& reader, StepIndex step, const Question& question, std::string_view caption) {
  const Log<JobRecord>& jobs = reader.trace().jobs;
  if (question.job && (*question.job == 0 || *question.job >= jobs.size() || jobs[*question.job].cause > step))
    return "null";
  return WhyWriter(reader, step, caption).write(question);
}

}  // namespace loopscope
