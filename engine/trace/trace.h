// What a run leaves behind: append-only logs of fixed-size records, with no pointer into the JavaScript heap.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "support/source.h"
#include "trace/log.h"
#include "trace/page_log.h"

namespace loopscope {

// Virtual time, in nanoseconds since the start of the run.
using Time = int64_t;
constexpr Time kMicrosecond = 1000;
constexpr Time kMillisecond = 1'000'000;
constexpr Time kEndOfTime = INT64_MAX;
constexpr double to_milliseconds(Time time) { return static_cast<double>(time) / kMillisecond; }
// Steps and output carry whole microseconds.
constexpr Time displayed_time(Time time) { return time - (time % kMicrosecond); }

// "1,003 ms", "0.4 ms".
std::string describe_duration(Time duration);

// A piece of source code.
struct Place {
  const Source* source = nullptr;
  Range range;

  explicit operator bool() const { return source != nullptr; }
  uint32_t line() const { return source != nullptr ? source->locate(range.start).line : 0; }
};

// Indices into the tables of a Trace. Row 0 of these tables stands for "none".
using TextId = uint32_t;
using SiteId = uint32_t;
using FrameId = uint32_t;
using JobId = uint32_t;
using PromiseId = uint32_t;

// The main agent is 0.
using AgentId = uint16_t;
using ListId = uint16_t;

using StepIndex = uint32_t;
constexpr StepIndex kNever = UINT32_MAX;

// The comment says what the step's subject is.
enum class StepKind : uint8_t {
  Statement,
  Call,
  Return,  // a preview
  Throw,   // a preview
  Await,
  Yield,  // a preview
  Resume,
  Settle,  // a promise
  Wait,    // a job
  Queue,   // a job
  Start,   // a job
  End,     // a job
  Cancel,  // a job
  Phase,   // the caption's text
  Event,   // the caption's text: something else that the host does
  Output,  // an index into the output
  Fold,    // how many statements and calls it stands for
  Stop,    // the caption's text: the last step
};

// Small integers are the commonest results by far, so they need no text.
struct Preview {
  enum class Kind : uint8_t { Undefined, Integer, Text };
  Kind kind = Kind::Undefined;
  uint32_t value = 0;
};

struct Step {
  static constexpr int kSiteBits = 24;

  StepKind kind : 6 {};
  Preview::Kind preview_kind : 2 {};
  SiteId site : kSiteBits = 0;  // Where the innermost frame that is not native has got to.
  FrameId frame = 0;            // The top of the stack.
  uint32_t subject = 0;
};

static_assert(sizeof(Step) == 12);

enum class CoroutineKind : uint8_t { None, Async, Generator, AsyncGenerator };

struct FrameRecord {
  FrameId parent = 0;
  SiteId call_site = 0;  // Where the nearest frame below it that is not native has got to.
  TextId name = 0;
  TextId library = 0;   // See `Source::library`. Sites pass over such a frame as they do over a native one.
  TextId realm = 0;     // Unless it is the agent's first.
  FrameId resumes = 0;  // For a frame that has come back to the stack: the record that it first had.
  uint16_t depth = 0;
  CoroutineKind coroutine{};
  uint8_t is_native : 1 = 0;
  uint8_t has_made_promise : 1 = 0;
};

enum class RestKind : uint8_t { Await, Yield, Created };

// One stay of a frame off the stack. Its steps are those of the frame's own agent.
struct Rest {
  FrameId frame = 0;  // Its first record.
  SiteId site = 0;
  StepIndex left_after = 0;
  StepIndex ended_after = kNever;
  JobId job = 0;  // The one that will resume it after an `await`.
  RestKind kind{};
};

// What a job's card says. It can change as the job moves: a `then` learns its handler only when its promise settles.
struct Card {
  TextId origin = 0;
  TextId label = 0;
  SiteId site = 0;
  TextId library = 0;           // Of the code that it runs. The site is then where the snippet led to it.
  bool runs_user_code = false;  // The label is then code, not prose.
  bool resumes = false;         // It goes on after an `await`.
};

constexpr ListId kNoList = UINT16_MAX;

struct JobRecord {
  Card card;            // The latest.
  StepIndex cause = 0;  // The step that made it.
  uint32_t entry = 0;   // Its row in the list where it is or last was.
  ListId list = kNoList;
  uint8_t raised_to = 0;         // For a timer whose delay was too short: the milliseconds that it got,
  int32_t asked = -1;            // and for any timer, those that it asked for.
  StepIndex restarted = kNever;  // The latest step at which code made it begin its wait again.
  StepIndex started = kNever;
  StepIndex ended = kNever;
  JobId repeats = 0;      // For an interval: its turn before this one.
  PromiseId source = 0;   // The promise that it reacts to,
  PromiseId settles = 0;  // and the one whose outcome depends on it.
  FrameId frame = 0;      // The frame that it resumes.
};

// A step to come back to, and where the code had got to.
struct Mark {
  StepIndex step = 0;
  SiteId site = 0;
};

// Why a job that the host queued by itself does what it does from `step` on, such as calling a listener.
struct Prompt {
  StepIndex step = 0;
  JobId job = 0;
  StepIndex cause = 0;
  SiteId site = 0;
  TextId text = 0;  // What the code did there: "added a `click` listener". None if the cause is a rejection.
};

// One stay of a job in a list.
struct ListEntry {
  JobId job = 0;
  Card card;
  PromiseId promise = 0;
  StepIndex entered = 0;
  StepIndex left = kNever;
  StepIndex previous = kNever;  // When the job's stay before this one began.
  Time due = -1;
};

enum class ListKind : uint8_t { Queue, Waiting };

struct ListInfo {
  const char* name = "";   // The key in the API: "microtask".
  const char* title = "";  // For a heading: "Microtask queue".
  // Inside a sentence. For a queue, "the microtask queue"; for a waiting list, what its jobs wait for: "its timer".
  const char* prose = "";
  ListKind kind{};
  bool is_drained = false;  // The loop empties it before it takes another task, as it does with microtasks and ticks.
};

struct ListRecord {
  ListInfo info;
  AgentId agent = 0;
  Log<ListEntry> entries;
  std::vector<StepIndex> departures;
};

enum class PromiseState : uint8_t { Pending, Fulfilled, Rejected };

// The runtime makes promises for its own use, which no program sees.
enum class PromiseMaker : uint8_t { Runtime, Builtin, AsyncCall };

struct PromiseRecord {
  SiteId site = 0;
  StepIndex created = 0;
  StepIndex settled = kNever;
  StepIndex handled = kNever;
  StepIndex named_after = kNever;
  TextId name = 0;    // Of the first variable that it was put in.
  TextId origin = 0;  // The name of the function that made it.
  Preview value;
  PromiseState state{};
  PromiseMaker maker{};
};

struct PhaseInfo {
  const char* name = "";
  const char* title = "";
};

// A value that holds from one step until the next change.
template <class T>
struct Change {
  StepIndex step = 0;
  T value{};
};

// Reads a log of changes at steps that never go down.
template <class T>
class ChangeCursor {
 public:
  explicit ChangeCursor(const std::vector<Change<T>>& changes) : changes_(changes) {}

  T at(StepIndex step) {
    while (next_ < changes_.size() && changes_[next_].step <= step) ++next_;
    return changes_[next_ - 1].value;
  }

 private:
  const std::vector<Change<T>>& changes_;
  size_t next_ = 0;
};

enum class OutputKind : uint8_t { Log, Info, Debug, Warn, Error, Uncaught, Note };

struct OutputEntry {
  OutputKind kind{};
  std::string text;
  StepIndex step = 0;
  Time time = 0;
  AgentId agent = 0;
};

enum class AgentKind : uint8_t { Main, Worker, Worklet };

constexpr std::array kAgentKinds = {"main", "worker", "worklet"};

struct AgentRecord {
  AgentKind kind{};
  std::string name;                      // "main", "worker 1"
  std::string script;                    // The name of the file that a worker runs.
  bool has_made_up_script_name = false;  // Its script is no file of the run's, but a Blob, a data: URL or a string.
  // If it ended before the run did.
  Time end_time = kEndOfTime;
  std::string last_caption;
  StepIndex ended = kNever;
  std::vector<StepIndex> steps;  // Its own. Empty if it is the only agent.
  Log<Rest> rests;
};

// Something on its way from one agent to another.
struct MessageRecord {
  AgentId sender = 0;
  AgentId receiver = 0;
  TextId label = 0;
  SiteId site = 0;
  JobId job = 0;  // The job that it becomes.
  StepIndex sent = 0;
  StepIndex arrived = kNever;
  Time arrival_time = 0;
};

struct RaceLog;

// With several agents, trace/merge.cpp renumbers every StepIndex and PromiseId in it when the run ends.
struct Trace {
  std::vector<AgentRecord> agents;
  std::vector<std::unique_ptr<Source>> sources;
  std::vector<OutputEntry> output;
  std::vector<PhaseInfo> phases;
  std::vector<ListRecord> lists;
  std::vector<UrlRequest> requests;
  std::shared_ptr<RaceLog> races;  // Only for a run with a schedule, or of a search for orders.
  bool uses_randomness = false;
  bool reads_clock = false;

  // The rest stays empty in an untraced run.
  Log<Step> steps;
  std::vector<std::string> texts{1};
  std::vector<Place> sites{1};
  Log<FrameRecord> frames{1};
  Log<JobRecord> jobs{1};
  Log<PromiseRecord> promises{1};
  std::vector<Change<Time>> times{1};
  std::vector<Change<uint8_t>> phase_changes{1};
  std::vector<Change<JobId>> running_jobs{1};
  std::vector<Prompt> prompts;
  PaintLog paints;

  // These say something only if there are several agents. The logs of changes above are about the agent of each step.
  std::vector<Change<AgentId>> agent_changes{1};
  std::vector<MessageRecord> messages;
  std::vector<StepIndex> arrival_steps;    // A message comes in, whatever its receiver is doing.
  std::vector<StepIndex> blocking_steps;   // The agent begins to wait in the middle of a task.
  std::vector<StepIndex> recording_order;  // For each step, its index before the merge, or kNever if it had none.
};

// The id that a call keeps when its frame leaves the stack and comes back.
inline FrameId identity_of(const Trace& trace, FrameId frame) {
  return trace.frames[frame].resumes != 0 ? trace.frames[frame].resumes : frame;
}
// Whether it comes from the page, the user or the display, whatever code was running when it was queued.
bool is_spontaneous(const Trace& trace, JobId job);
// Whether it runs one of the page's own scripts.
bool is_script(const Trace& trace, JobId job);

}  // namespace loopscope
