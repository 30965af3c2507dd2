#include "run.h"

#include "explain/captions.h"
#include "explain/moment.h"
#include "explain/step_report.h"
#include "explain/why.h"
#include "hosts/hosts.h"
#include "support/json_writer.h"
#include "support/utf.h"
#include "trace/quoted_code.h"

namespace loopscope {
namespace {

constexpr std::array kOutcomes = {"finished", "crashed", "syntax-error", "unsupported", "limit"};
constexpr std::array kOutputKinds = {"log", "info", "debug", "warn", "error", "uncaught", "note"};

void write_diagnosis(JsonWriter& json, const Diagnosis& diagnosis) {
  const Place& place = diagnosis.place;
  const LineColumn at = place ? place.source->locate(place.range.start) : LineColumn{};
  json.key("diagnosis").begin_object().key("message").string(diagnosis.message);
  json.key("line").number(at.line).key("column").number(at.column).key("file").string(place ? place.source->name()
                                                                                            : "main.js");
  if (diagnosis.limit != nullptr) json.key("limit").string(diagnosis.limit);
  if (diagnosis.cause != nullptr) json.key("cause").string(diagnosis.cause);
  if (diagnosis.other_host != nullptr) json.key("otherHost").string(diagnosis.other_host);
  json.end_object();
}

// The lists are rows with no keys, as they are most of a small run's summary. bindings/summary.ts names the columns.
void write_loop(JsonWriter& json, const Trace& trace, AgentId agent) {
  json.key("lists").begin_array();
  for (const ListRecord& list : trace.lists) {
    if (list.agent != agent) continue;
    json.begin_array().string(list.info.name).string(list.info.title).boolean(list.info.kind == ListKind::Queue);
    json.boolean(!list.entries.empty()).end_array();
  }
  json.end_array().key("phases").begin_array();
  for (const PhaseInfo& phase : trace.phases)
    json.begin_object().key("name").string(phase.name).key("title").string(phase.title).end_object();
  json.end_array();
}

void write_agent(JsonWriter& json, const Trace& trace, AgentId id) {
  const AgentRecord& agent = trace.agents[id];
  const std::string title = id == 0 ? "Main thread" : format_text("W{} ({})", agent.name.substr(1), agent.script);
  json.begin_object().key("name").string(agent.name).key("title").string(title);
  json.key("kind").string(kAgentKinds[static_cast<size_t>(agent.kind)]);

  const auto is_script = [&](const std::unique_ptr<Source>& source) { return source->name() == agent.script; };
  if (const auto source = std::ranges::find_if(trace.sources, is_script);
      source != trace.sources.end() && agent.has_made_up_script_name)
    json.key("script")
        .begin_object()
        .key("file")
        .string(agent.script)
        .key("text")
        .string(to_utf8((*source)->text()))
        .end_object();
  write_loop(json, trace, id);
  json.end_object();
}

}  // namespace

Run::Run(std::u16string source, const RunOptions& options)
    : source_(std::move(source)), options_(options), ending_(execute(source_, options, trace_)), state_(trace_) {}

Run::Ending Run::execute(std::u16string source, const RunOptions& options, Trace& trace) {
  AgentCluster cluster(trace, options);
  const Agent& last = cluster.run(
      options.host == HostKind::Node ? make_node_agent(cluster) : make_browser_agent(cluster), std::move(source));
  place_quoted_code(trace);
  const Agent& main = *cluster.find(0);
  return {outcome_of(last), diagnose(last), main.entry_is_module(), find_stand_ins(main)};
}

std::string_view Run::last_caption() const {
  if (outcome() == Outcome::Finished || !diagnosis()) return "Nothing is left to run, so the program has finished.";
  return diagnosis()->message;
}

std::string Run::caption(StepIndex step) const { return caption_of(state_, step, last_caption()); }

std::string Run::at(StepIndex step, size_t limit) const { return report_step(state_, step, limit, last_caption()); }

std::string Run::explain(std::string_view topic, StepIndex step, const Question& question) const {
  if (topic == "why") return report_why(state_, step, question, caption(step));
  if (topic == "stepAt") return format_text("{}", state_.step_at(question.end));
  if (topic == "timeline") return (timeline_ ? *timeline_ : timeline_.emplace(state_)).report(question);
  if (topic == "promises") {
    // A last step with a caption of its own is where the recording was cut short.
    const bool has_finished = outcome() == Outcome::Finished && trace_.steps.back().subject == 0;
    return report_promises(state_, promise_graph_ ? *promise_graph_ : promise_graph_.emplace(trace_), step, question,
                           has_finished);
  }
  return replay_.variables(step, question, [&](StepWatcher& watcher) {
    RunOptions options = options_;
    options.watcher = &watcher;
    Trace trace;
    execute(source_, options, trace);
  });
}

std::string Run::name_moment(StepIndex step) const {
  JsonWriter json;
  return json.string(loopscope::name_moment(state_, step)).take();
}

std::string Run::find_moment(const std::string& name) const {
  const FoundMoment found = loopscope::find_moment(state_, name);
  JsonWriter json;
  return json.begin_object().key("step").number(found.step).key("exact").boolean(found.is_exact).end_object().take();
}

std::string Run::find(StepIndex from, const Target& target) const {
  const std::optional<StepIndex> found = find_target(trace_, from, target);
  return found ? format_text("{}", *found) : "null";
}

void write_result(JsonWriter& json, const Run& run) {
  json.key("outcome").string(kOutcomes[static_cast<size_t>(run.outcome())]).key("output").begin_array();
  for (const OutputEntry& entry : run.trace().output) {
    json.begin_object().key("kind").string(kOutputKinds[static_cast<size_t>(entry.kind)]);
    json.key("text").string(entry.text).key("step").number(entry.step).key("time").number(to_milliseconds(entry.time));
    json.key("agent").string(run.trace().agents[entry.agent].name).end_object();
  }
  json.end_array();
  if (const std::optional<Diagnosis>& diagnosis = run.diagnosis()) write_diagnosis(json, *diagnosis);
}

std::string Run::summary() const {
  JsonWriter json;
  write_result(json.begin_object(), *this);
  json.key("stepCount").number(static_cast<double>(trace_.steps.size())).key("module").boolean(ending_.is_module);
  write_stand_ins(json, ending_.stand_ins);
  json.key("agents").begin_array();
  for (AgentId id = 0; id < static_cast<AgentId>(trace_.agents.size()); ++id) write_agent(json, trace_, id);
  json.end_array().key("requests").begin_array();
  for (const UrlRequest& request : trace_.requests) {
    json.begin_object()
        .key("url")
        .string(request.url)
        .key("status")
        .number(request.status)
        .key("delay")
        .number(request.delay);
    json.key("body").string(request.body).key("placeholder").boolean(request.is_placeholder).end_object();
  }
  return json.end_array().end_object().take();
}

}  // namespace loopscope
