#include "explain/diagnosis.h"

#include "hosts/hosts.h"
#include "support/number_text.h"

namespace loopscope {
namespace {

using Reason = Stop::Reason;

std::string culprit(const Stall& stall) {
  if (!stall.place) return "a job";
  if (stall.function_name.empty()) return format_text("the code on line {}", stall.place.line());
  return format_text("`{}` (line {})", stall.function_name, stall.place.line());
}

std::string held_up(const Stall& stall) {
  if (stall.jobs_held_up == 0) return "so nothing else could run";
  return format_text("so {} waiting task{} never ran", number_to_locale_text(static_cast<double>(stall.jobs_held_up)),
                     stall.jobs_held_up == 1 ? "" : "s");
}

std::string describe(const Stall& stall) {
  if (stall.loop_turns) {
    return format_text("the loop on line {} was still blocking the thread after {} iterations, {}.", stall.place.line(),
                       number_to_locale_text(*stall.loop_turns), held_up(stall));
  }
  if (stall.cause == Stall::Cause::Blocking)
    return format_text("{} was still blocking the thread, {}.", culprit(stall), held_up(stall));
  if (stall.cause == Stall::Cause::EndlessTasks) {
    return format_text(
        "this program runs for ever, as {} is scheduled again and again. Other tasks still get their turns.",
        culprit(stall));
  }
  return format_text("the {} queue never emptied. It starves the tasks: {} queues itself again and again, {}.",
                     stall.origin.ends_with("nextTick") ? "nextTick" : "microtask", culprit(stall), held_up(stall));
}

Diagnosis diagnose_limit(const Agent& agent, const Stop& stop, const Stall& stall) {
  constexpr std::array kCauses = {"blocking", "starvation", "endless-tasks"};
  Diagnosis diagnosis{"Stopped: " + describe(stall), stall.place, "work", kCauses[static_cast<size_t>(stall.cause)]};
  if (stop.reason == Reason::OutputLimit) {
    diagnosis.limit = "output";
    diagnosis.message += format_text(" It reached the output limit after {} entries.",
                                     number_to_locale_text(static_cast<double>(agent.vm.trace.output.size())));
  } else if (stop.reason == Reason::MemoryLimit) {
    const std::string limit =
        format_text("the memory limit of {} MB", number_to_locale_text(agent.options.limits.memory / (1 << 20)));
    diagnosis.limit = "memory";
    const bool is_one_allocation = stall.cause == Stall::Cause::Blocking && !stall.loop_turns;
    diagnosis.message = is_one_allocation ? format_text("Stopped: {} went past {}.", culprit(stall), limit)
                                          : format_text("{} It reached {}.", diagnosis.message, limit);
  }
  if (!stop.message.empty()) diagnosis.message += " " + stop.message;
  return diagnosis;
}

Diagnosis diagnose_uncaught(const Agent& agent, const Agent::Uncaught& uncaught) {
  Diagnosis diagnosis{"Uncaught " + uncaught.summary, uncaught.place};
  const bool is_node = agent.options.host == HostKind::Node;
  const std::string& name = uncaught.missing_global;
  if (!name.empty() && (is_node ? browser_has_global(name) : name.starts_with("node:") || node_has_global(name))) {
    diagnosis.other_host = is_node ? "browser" : "node";
    diagnosis.message += format_text(". `{}` exists in {}, so try that host.", name,
                                     is_node ? "the browser but not in Node" : "Node but not in the browser");
  }
  return diagnosis;
}

}  // namespace

Outcome outcome_of(const Agent& agent) {
  switch (agent.vm.stopped() ? agent.vm.stopped()->reason : Reason::Exit) {
    case Reason::Exit: return Outcome::Finished;
    case Reason::Crash: return Outcome::Crashed;
    case Reason::SyntaxError: return Outcome::SyntaxError;
    case Reason::Unsupported: return Outcome::Unsupported;
    default: return Outcome::Limit;
  }
}

std::optional<Diagnosis> diagnose(const Agent& agent) {
  const Outcome outcome = outcome_of(agent);
  if (const std::optional<Agent::Uncaught>& uncaught = agent.first_uncaught();
      uncaught && outcome <= Outcome::Crashed) {
    Diagnosis diagnosis = diagnose_uncaught(agent, *uncaught);
    if (outcome == Outcome::Crashed || diagnosis.other_host != nullptr) return diagnosis;
  }
  if (outcome == Outcome::Finished) return std::nullopt;
  const Stop& stop = *agent.vm.stopped();
  if (const std::optional<Stall>& stall = agent.vm.progress.stall()) return diagnose_limit(agent, stop, *stall);
  if (stop.reason == Reason::AgentLimit) return Diagnosis{stop.message, stop.place, "agents"};
  return Diagnosis{stop.message, stop.place, stop.reason == Reason::SourceLimit ? "source" : nullptr};
}

}  // namespace loopscope
