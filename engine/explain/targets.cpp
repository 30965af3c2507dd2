#include "explain/targets.h"

#include <algorithm>

#include "support/function_ref.h"

namespace loopscope {
namespace {

using StepTest = FunctionRef<bool(const Step&)>;

std::optional<StepIndex> nearest(const Trace& trace, StepIndex from, bool is_backwards, StepTest test) {
  // Going back from 0 wraps round, which also ends the search.
  const StepIndex stride = is_backwards ? kNever : 1;
  for (StepIndex index = from + stride; index < trace.steps.size(); index += stride) {
    if (test(trace.steps[index])) return index;
  }
  return std::nullopt;
}

// Going on after an `await` or a `yield` runs the rest of a statement.
bool runs_statement(const Step& step) { return step.kind == StepKind::Statement || step.kind == StepKind::Resume; }

std::optional<StepIndex> find_line(const Trace& trace, StepIndex from, const Target& target) {
  const auto plain_name = [](std::string_view file) { return file == "main.mjs" ? "main.js" : file; };
  std::vector<uint8_t> is_on_line;
  is_on_line.reserve(trace.sites.size());
  for (const Place& place : trace.sites) {
    is_on_line.push_back(static_cast<uint8_t>(place && plain_name(place.source->name()) == plain_name(target.file) &&
                                              place.line() == target.line));
  }
  const auto touches_line = [&](const Step& step) { return is_on_line[step.site] != 0; };
  const auto runs_line = [&](const Step& step) { return touches_line(step) && runs_statement(step); };
  if (std::ranges::any_of(trace.steps, runs_line)) return nearest(trace, from, target.is_backwards, runs_line);
  // No statement starts on a line such as `.then(show)`, but things still happen there.
  return nearest(trace, from, target.is_backwards, touches_line);
}

bool only_computes(const Step& step) {
  return step.kind == StepKind::Statement || step.kind == StepKind::Call || step.kind == StepKind::Return ||
         step.kind == StepKind::Fold;
}

// The very next step, except that nobody wants to watch all of a busy-wait. A reader who has seen one end of a long
// stretch of computing leaps to the other. One who went to its middle on purpose moves as ever.
std::optional<StepIndex> find_next(const Trace& trace, StepIndex from, bool is_backwards) {
  constexpr StepIndex kLongStretch = 1000;
  constexpr StepIndex kShownAtEachEnd = 12;
  const auto reach = [&](bool goes_back, StepIndex most) {
    const StepIndex stride = goes_back ? kNever : 1;
    StepIndex count = 0;
    for (StepIndex index = from; count < most && index < trace.steps.size() && only_computes(trace.steps[index]);
         index += stride)
      ++count;
    return count;
  };
  StepIndex distance = 1;
  if (reach(!is_backwards, kShownAtEachEnd + 1) == kShownAtEachEnd) {
    const StepIndex ahead = reach(is_backwards, kNever);
    if (ahead > kLongStretch) distance = ahead - kShownAtEachEnd;
  }
  const StepIndex next = is_backwards ? from - distance : from + distance;
  return next < trace.steps.size() ? std::optional(next) : std::nullopt;
}

}  // namespace

std::optional<StepIndex> find_target(const Trace& trace, StepIndex from, const Target& target) {
  if (target.kind == Target::Kind::Step) return find_next(trace, from, target.is_backwards);
  if (target.kind == Target::Kind::Line) return find_line(trace, from, target);
  return nearest(trace, from, target.is_backwards, [&](const Step& step) {
    if (target.kind == Target::Kind::Statement) return runs_statement(step);
    return step.kind == (target.kind == Target::Kind::Job ? StepKind::Start : StepKind::Output);
  });
}

}  // namespace loopscope
