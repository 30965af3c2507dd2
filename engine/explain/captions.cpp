#include "explain/captions.h"

#include <algorithm>

#include "explain/job_history.h"
#include "explain/phrases.h"
#include "runtime/description.h"
#include "support/format.h"
#include "support/number_text.h"
#include "support/utf.h"

namespace loopscope {
namespace {

constexpr size_t kCodeLength = 48;

class Captioner {
 public:
  Captioner(const StateReader& reader, StepIndex index)
      : reader_(reader), trace_(reader.trace()), index_(index), step_(trace_.steps[index]) {}

  std::string caption(std::string_view ending) const {
    switch (step_.kind) {
      case StepKind::Statement:
        return format_text("Line {} runs: {}", place().line(),
                           as_code(abridge(place().source->text(place().range), kCodeLength)));
      case StepKind::Call:
        return format_text(reader_.depth(index_) == 1 ? "{} is called on an empty stack."
                                                      : "{} is called, and goes on top of the stack.",
                           frame());
      case StepKind::Return:
        if (step_.preview_kind == Preview::Kind::Undefined)
          return format_text("{} returns, and is about to leave the stack.", frame());
        return format_text("{} returns {}, and is about to leave the stack.", frame(), value());
      case StepKind::Throw: return format_text("{} is thrown.", capitalized(value()));
      case StepKind::Await:
        return format_text("{} awaits {}, so it pauses and will leave the stack.", frame(), value());
      case StepKind::Yield: return format_text("{} yields {} and pauses.", frame(), value());
      case StepKind::Resume:
        return format_text("{} is back on the stack, and goes on from line {}.", frame(), place().line());
      case StepKind::Settle: return settling();
      case StepKind::Wait:
      case StepKind::Queue: return entering();
      case StepKind::Start: return starting();
      case StepKind::End:
        return format_text(reader_.depth(index_) == 0 ? "{} is done, and the stack is empty." : "{} is done.",
                           capitalized(job_in_words(trace_, trace_.jobs[step_.subject].card)));
      case StepKind::Cancel:
        return format_text("{} is cancelled, and will not run.",
                           capitalized(job_in_words(trace_, trace_.jobs[step_.subject].card)));
      case StepKind::Output: return printing();
      case StepKind::Fold:
        return format_text("This goes on for {} more steps, which are not shown one by one.",
                           number_to_locale_text(step_.subject));
      case StepKind::Phase:
      case StepKind::Event:
      case StepKind::Stop: break;
    }
    return step_.subject != 0 ? trace_.texts[step_.subject] : std::string(ending);
  }

 private:
  const Place& place() const { return trace_.sites[step_.site]; }
  std::string value() const {
    const std::string text = text_of(trace_, {step_.preview_kind, step_.subject});
    return text == "Promise" ? "a promise" : as_code(text);
  }

  std::string frame() const {
    const std::string& name = trace_.texts[trace_.frames[step_.frame].name];
    return name == "(anonymous)" ? "An anonymous function" : as_code(name);
  }

  std::string promise(PromiseId id) const {
    const uint32_t line = trace_.sites[trace_.promises[id].site].line();
    return id != 0 && line != 0 ? format_text("the promise from line {}", line) : "a promise";
  }

  std::string settling() const {
    const PromiseRecord& record = trace_.promises[step_.subject];
    return format_text("{} is {} with {}.", capitalized(promise(step_.subject)),
                       record.state == PromiseState::Rejected ? "rejected" : "fulfilled",
                       as_code(text_of(trace_, record.value)));
  }

  std::string entering() const {
    const auto [list, entry] = stay_begun_at(trace_, index_);
    const std::string subject =
        capitalized(job_in_words(trace_, entry->card, trace_.jobs[entry->job].cause == index_ ? "a" : "the"));
    if (entry->promise != 0) return format_text("{} waits for {}.", subject, promise(entry->promise));
    if (step_.kind == StepKind::Wait && entry->due < 0)
      return format_text("{} waits for {}.", subject, list->info.prose);
    if (step_.kind == StepKind::Wait)
      return format_text("{} waits for {}, due at {}.", subject, list->info.prose, describe_duration(entry->due));
    const size_t ahead = reader_.list(static_cast<size_t>(list - trace_.lists.data()), index_, 0).count - 1;
    if (ahead == 0) return format_text("{} joins {}.", subject, list->info.prose);
    return format_text("{} joins {}, behind {}.", subject, list->info.prose, counted(ahead, "other"));
  }

  std::string starting() const {
    const JobRecord& record = trace_.jobs[step_.subject];
    if (record.list == kNoList || trace_.lists[record.list].info.kind != ListKind::Queue)
      return capitalized(job_in_words(trace_, record.card)) + " starts.";
    return format_text("{} is taken from {} to run.", capitalized(job_in_words(trace_, record.card)),
                       trace_.lists[record.list].info.prose);
  }

  std::string printing() const {
    const OutputEntry& entry = trace_.output[step_.subject];
    const std::string text =
        abridge(to_utf16(entry.text.substr(0, std::min(entry.text.find('\n'), 4 * kCodeLength))), kCodeLength);
    if (entry.kind == OutputKind::Note) return "Loopscope adds a note to the console.";
    if (entry.kind == OutputKind::Uncaught && index_ == 0) return "The code has an error, so none of it runs.";
    if (entry.kind == OutputKind::Uncaught) return "Nothing handled the error, so it is reported in the console.";
    return text.empty() ? "The console prints an empty line." : format_text("The console prints {}.", as_code(text));
  }

  const StateReader& reader_;
  const Trace& trace_;
  StepIndex index_;
  const Step& step_;
};

}  // namespace

std::string caption_of(const StateReader& reader, StepIndex index, std::string_view ending) {
  return Captioner(reader, index).caption(ending);
}

std::string label_of(const Trace& trace, const Card& card) {
  const std::string& label = trace.texts[card.label];
  if (!card.resumes) return label;
  return "resume " + (label == "(anonymous)" ? "async function" : label);
}

std::string text_of(const Trace& trace, Preview preview) {
  if (preview.kind == Preview::Kind::Integer) return number_to_text(static_cast<int32_t>(preview.value));
  return preview.kind == Preview::Kind::Text ? trace.texts[preview.value] : "undefined";
}

}  // namespace loopscope
