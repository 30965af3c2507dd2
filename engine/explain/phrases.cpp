#include "explain/phrases.h"

#include "support/format.h"
#include "support/number_text.h"
#include "support/unicode.h"

namespace loopscope {
namespace {

constexpr std::string_view kAnonymous = "(anonymous)";

constexpr size_t kShortLabel = 32;

// By label. `{}` is the job's origin.
constexpr std::pair<std::string_view, const char*> kPurposes[] = {
    {"pass the value on", "This `{}` has no handler for a value, so the job only hands the value down the chain."},
    {"pass the rejection on", "This `{}` has no handler for an error, so the job only hands the error down the chain."},
    {"subscribe to the inner promise",
     "A promise was resolved with another promise. This job asks to be told when that one settles."},
    {"take over the inner promise's outcome", "This job settles the outer promise in the same way as the inner one."},
    {"note one input's outcome", "This job tells `{}` how one of its promises ended."},
    {"settle the combined promise", "This job settles the promise of `{}`, unless another has done so already."},
    {"restore the earlier outcome", "After `finally`, this job hands on the value or the error from before it."},
    {"unwrap the iterator's value", "`for await` awaits each value of a plain iterator. This job hands one over."},
};

}  // namespace

// A backtick inside would end it, so that becomes its look-alike.
std::string as_code(std::string_view text) {
  std::string quoted = "`";
  for (const char byte : text) quoted += byte == '`' ? std::string_view("\u02CB") : std::string_view(&byte, 1);
  return quoted + "`";
}

std::string capitalized(std::string text) {
  if (text[0] >= 'a' && text[0] <= 'z') text[0] = static_cast<char>(text[0] - 'a' + 'A');
  return text;
}

std::string counted(size_t count, std::string_view noun) {
  return format_text("{} {}{}", number_to_locale_text(static_cast<double>(count)), noun, count == 1 ? "" : "s");
}

std::string line_in_words(const Trace& trace, SiteId site) {
  const Place& place = trace.sites[site];
  const bool is_elsewhere = place && place.source->name() != "main.js";
  return is_elsewhere ? format_text("line {} of {}", place.line(), place.source->name())
                      : format_text("line {}", place.line());
}

std::string job_in_words(const Trace& trace, const Card& card, const char* article) {
  const std::string& label = trace.texts[card.label];
  if (card.resumes) return "the rest of " + (label == kAnonymous ? "the async function" : as_code(label));
  return card.runs_user_code ? as_code(label) : format_text("{} job to {}", article, label);
}

std::string job_in_brief(const Trace& trace, const Card& card) {
  const std::string& label = trace.texts[card.label];
  if (card.resumes && label.starts_with('(') && label != kAnonymous) return "the rest of the module";
  const bool is_source_text = card.runs_user_code && !card.resumes && label.find_first_of("(=") != std::string::npos;
  if (!is_source_text || label.size() <= kShortLabel) return job_in_words(trace, card);
  if (card.library != 0) return "a callback of " + as_code(trace.texts[card.library]);
  return "the callback on " + line_in_words(trace, card.site);
}

std::string purpose_of(const Trace& trace, const Card& card) {
  const std::string& label = trace.texts[card.label];
  for (const auto& [known, sentence] : kPurposes) {
    if (label == known) return format_text(sentence, trace.texts[card.origin]);
  }
  return format_text("The runtime made this job itself, to {}.", label);
}

const FrameRecord* helper_around(const Trace& trace, FrameId executor) {
  const FrameRecord& constructor = trace.frames[trace.frames[executor].parent];
  const FrameRecord& helper = trace.frames[constructor.parent];
  const bool is_named = helper.is_native == 0 && helper.library == 0 && !trace.texts[helper.name].starts_with('(');
  if (trace.texts[constructor.name] != "new Promise" || !is_named || helper.call_site == 0) return nullptr;
  const Place& place = trace.sites[constructor.call_site];
  const std::u16string_view before = trim_end(place.source->text().substr(0, place.range.start));
  return before.ends_with(u"=>") || before.ends_with(u"return") ? &helper : nullptr;
}

// The first step after its making is in the executor, or in the async function.
const FrameRecord* call_behind(const Trace& trace, PromiseId id) {
  const PromiseRecord& promise = trace.promises[id];
  if (promise.created >= trace.steps.size()) return nullptr;
  const FrameId top = trace.steps[promise.created].frame;
  const FrameRecord& frame = trace.frames[top];
  if (promise.maker == PromiseMaker::AsyncCall)
    return frame.name == promise.origin && frame.call_site != 0 ? &frame : nullptr;
  return trace.frames[frame.parent].name == promise.origin && frame.call_site == promise.site
             ? helper_around(trace, top)
             : nullptr;
}

const std::string& name_of_promise(const Trace& trace, PromiseId id, StepIndex step) {
  const PromiseRecord& promise = trace.promises[id];
  return trace.texts[promise.named_after < step ? promise.name : 0];
}

std::string origin_of_promise(const Trace& trace, PromiseId id) {
  const PromiseRecord& promise = trace.promises[id];
  const std::string& name = trace.texts[promise.origin];
  if (promise.maker == PromiseMaker::AsyncCall) return name == kAnonymous ? "async function" : name + "()";
  for (const char* method : {"then", "catch", "finally"}) {
    if (name == std::string("Promise.") + method) return method;
  }
  return name.empty() ? "the runtime" : name;
}

std::string promise_in_words(const Trace& trace, PromiseId id, StepIndex step) {
  const PromiseRecord& promise = trace.promises[id];
  if (const std::string& name = name_of_promise(trace, id, step); !name.empty()) return "the promise " + as_code(name);
  const std::string origin = origin_of_promise(trace, id);
  if (promise.maker == PromiseMaker::Runtime) {
    if (origin == "await") return "the promise that `await` made";
    return origin.starts_with("Promise.") ? "an input of " + as_code(origin) : "an internal promise";
  }
  if (promise.site == 0) return "a promise of " + as_code(origin);
  if (origin.ends_with("()")) return "the promise of " + as_code(origin);
  if (const FrameRecord* helper = promise.maker == PromiseMaker::Builtin ? call_behind(trace, id) : nullptr) {
    return format_text("the promise that {} made for {}", as_code(trace.texts[helper->name]),
                       line_in_words(trace, helper->call_site));
  }
  const std::string line = line_in_words(trace, promise.site);
  if (origin == "new Promise" || origin == "async function") return "the promise from " + line;
  return format_text("the promise of {} on {}", as_code(origin), line);
}

}  // namespace loopscope
