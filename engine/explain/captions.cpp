#include "explain/captions.h"

#include <algorithm>

#include "runtime/description.h"
#include "support/format.h"
#include "support/number_text.h"
#include "support/utf.h"

namespace loopscope {
namespace {

constexpr size_t kCodeLength = 48;

// A backtick inside would end it, so that becomes its look-alike.
std::string code(std::string_view text) {
  std::string quoted = "`";
  for (const char byte : text) quoted += byte == '`' ? std::string_view("\u02CB") : std::string_view(&byte, 1);
  return quoted + "`";
}

std::string capitalized(std::string text) {
  if (text[0] >= 'a' && text[0] <= 'z') text[0] = static_cast<char>(text[0] - 'a' + 'A');
  return text;
}

class Captioner {
 public:
  Captioner(const StateReader& reader, StepIndex index)
      : reader_(reader), trace_(reader.trace()), index_(index), step_(trace_.steps[index]) {}

  std::string caption(std::string_view ending) const {
    switch (step_.kind) {
      case StepKind::Statement:
        return format_text("Line {} runs: {}", place().line(),
                           code(abridge(place().source->text(place().range), kCodeLength)));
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
                           capitalized(job(trace_.jobs[step_.subject].card, "the")));
      case StepKind::Cancel:
        return format_text("{} is cancelled, and will not run.",
                           capitalized(job(trace_.jobs[step_.subject].card, "the")));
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
    return text == "Promise" ? "a promise" : code(text);
  }

  std::string frame() const {
    const std::string& name = trace_.texts[trace_.frames[step_.frame].name];
    return name == "(anonymous)" ? "An anonymous function" : code(name);
  }

  std::string promise(PromiseId id) const {
    const uint32_t line = trace_.sites[trace_.promises[id].site].line();
    return id != 0 && line != 0 ? format_text("the promise from line {}", line) : "a promise";
  }

  std::string job(const Card& card, const char* article) const {
    const std::string& label = trace_.texts[card.label];
    if (card.resumes) return "the rest of " + (label == "(anonymous)" ? "the async function" : code(label));
    return card.runs_user_code ? code(label) : format_text("{} job to {}", article, label);
  }

  std::string settling() const {
    const PromiseRecord& record = trace_.promises[step_.subject];
    return format_text("{} is {} with {}.", capitalized(promise(step_.subject)),
                       record.state == PromiseState::Rejected ? "rejected" : "fulfilled",
                       code(text_of(trace_, record.value)));
  }

  std::string entering() const {
    for (size_t list = 0; list < trace_.lists.size(); ++list) {
      const ListRecord& record = trace_.lists[list];
      const auto entry = std::ranges::lower_bound(record.entries, index_, {}, &ListEntry::entered);
      if (entry == record.entries.end() || entry->entered != index_) continue;
      const std::string subject = capitalized(job(entry->card, trace_.jobs[entry->job].cause == index_ ? "a" : "the"));
      if (entry->promise != 0) return format_text("{} waits for {}.", subject, promise(entry->promise));
      if (step_.kind == StepKind::Wait && entry->due < 0)
        return format_text("{} waits for {}.", subject, record.info.prose);
      if (step_.kind == StepKind::Wait)
        return format_text("{} waits for {}, due at {}.", subject, record.info.prose, describe_duration(entry->due));
      const size_t ahead = reader_.list(list, index_, 0).count - 1;
      if (ahead == 0) return format_text("{} joins {}.", subject, record.info.prose);
      return format_text("{} joins {}, behind {} other{}.", subject, record.info.prose,
                         number_to_locale_text(static_cast<double>(ahead)), ahead == 1 ? "" : "s");
    }
    return {};
  }

  std::string starting() const {
    const JobRecord& record = trace_.jobs[step_.subject];
    if (record.list == kNoList || trace_.lists[record.list].info.kind != ListKind::Queue)
      return capitalized(job(record.card, "the")) + " starts.";
    return format_text("{} is taken from {} to run.", capitalized(job(record.card, "the")),
                       trace_.lists[record.list].info.prose);
  }

  std::string printing() const {
    const OutputEntry& entry = trace_.output[step_.subject];
    const std::string text =
        abridge(to_utf16(entry.text.substr(0, std::min(entry.text.find('\n'), 4 * kCodeLength))), kCodeLength);
    if (entry.kind == OutputKind::Note) return "Loopscope adds a note to the console.";
    if (entry.kind == OutputKind::Uncaught && index_ == 0) return "The code has an error, so none of it runs.";
    if (entry.kind == OutputKind::Uncaught) return "Nothing handled the error, so it is reported in the console.";
    return text.empty() ? "The console prints an empty line." : format_text("The console prints {}.", code(text));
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
  return (card.resumes ? "resume " : "") + trace.texts[card.label];
}

std::string text_of(const Trace& trace, Preview preview) {
  if (preview.kind == Preview::Kind::Integer) return number_to_text(static_cast<int32_t>(preview.value));
  return preview.kind == Preview::Kind::Text ? trace.texts[preview.value] : "undefined";
}

}  // namespace loopscope
