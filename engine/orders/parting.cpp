#include "orders/parting.h"

#include <algorithm>

#include "explain/phrases.h"
#include "loop/race_log.h"
#include "runtime/description.h"
#include "support/format.h"
#include "support/utf.h"

namespace loopscope {
namespace {

constexpr size_t kQuotedLength = 30;

// The start of a task that runs code or prints, or a printed line.
struct Beat {
  StepIndex step = 0;
  uint64_t identity = 0;
  JobId job = 0;
};

// Jobs have other ids in the other run, so each is known by its card, and by how many like it were made before it.
std::vector<Beat> beats_of(const StateReader& run) {
  const Trace& trace = run.trace();
  const std::hash<std::string> hash;
  std::vector<uint64_t> identities(trace.jobs.size());
  std::unordered_map<uint64_t, Time> counts;
  for (JobId id = 1; id < trace.jobs.size(); ++id) {
    const Card& card = trace.jobs[id].card;
    const uint64_t look =
        mix(mix(hash(trace.texts[card.origin]), hash(trace.texts[card.label])), trace.sites[card.site].range.start);
    const ListId list = trace.jobs[id].list;
    const uint64_t kind = mix(look, list != kNoList ? trace.lists[list].agent : 0);
    identities[id] = mix(kind, ++counts[kind]);
  }
  std::vector<Beat> beats;
  std::vector<Beat> silent_so_far(trace.agents.size());
  for (StepIndex index = 0; index < trace.steps.size(); ++index) {
    const Step& step = trace.steps[index];
    Beat& task = silent_so_far[run.agent(index)];
    if (step.kind == StepKind::Start) {
      const ListId list = trace.jobs[step.subject].list;
      if (list == kNoList || !trace.lists[list].info.is_drained) task = {index, identities[step.subject], step.subject};
    }
    const bool is_output = step.kind == StepKind::Output;
    if ((is_output || step.kind == StepKind::Statement || step.kind == StepKind::Call) && task.job != 0)
      beats.push_back(std::exchange(task, {}));
    if (is_output) beats.push_back({index, hash(trace.output[step.subject].text)});
  }
  beats.push_back({static_cast<StepIndex>(trace.steps.size() - 1)});
  return beats;
}

std::string subject_of(const StateReader& run, const Beat& beat) {
  const Trace& trace = run.trace();
  if (beat.job == 0)
    return "the output " + as_code(abridge(to_utf16(trace.output[trace.steps[beat.step].subject].text), kQuotedLength));
  const Card& card = trace.jobs[beat.job].card;
  if (!card.runs_user_code || card.resumes) return job_in_words(trace, card);
  return format_text("the {} callback on line {}", as_code(trace.texts[card.origin]), trace.sites[card.site].line());
}

std::string in_words(const StateReader& run, const Beat& beat) {
  const AgentId agent = run.agent(beat.step);
  return subject_of(run, beat) + (agent != 0 ? " in " + run.trace().agents[agent].name : "");
}

// The last choice that the schedule had changed by then.
const char* reason_at(const RaceLog& log, Time time) {
  const Choice* found = nullptr;
  for (const Choice& choice : log.choices) {
    if (choice.value != choice.window.usual && (found == nullptr || displayed_time(choice.made_at) <= time))
      found = &choice;
  }
  return found != nullptr ? info_of(found->race).reason : "";
}

}  // namespace

std::optional<Parting> find_parting(const StateReader& usual, const StateReader& other) {
  const std::vector<Beat> theirs = beats_of(usual);
  const std::vector<Beat> ours = beats_of(other);
  const auto [their, our] = std::ranges::mismatch(theirs, ours, {}, &Beat::identity, &Beat::identity);
  if (their == theirs.end() || our == ours.end()) return {};

  std::string what;
  if (our->identity == 0) {
    what = format_text("Here the program ends before {} has its turn.", in_words(usual, *their));
  } else if (their->identity == 0) {
    what = format_text("Here {} has its turn before the program ends.", in_words(other, *our));
  } else {
    const std::string first = in_words(other, *our);
    const std::string second = in_words(usual, *their);
    what = format_text("Here {} comes before {}.", first, first == second ? "another like it" : second);
  }
  return Parting{our->step, their->step,
                 format_text("{} {}", what, reason_at(*other.trace().races, other.time(our->step)))};
}

}  // namespace loopscope
