#include "explain/step_report.h"

#include <algorithm>
#include <array>

#include "explain/captions.h"
#include "support/json_writer.h"

namespace loopscope {
namespace {

constexpr std::array kStepKinds = {"statement", "call",   "return", "throw",  "await", "yield",
                                   "resume",    "settle", "wait",   "queue",  "start", "end",
                                   "cancel",    "phase",  "event",  "output", "fold",  "stop"};
constexpr std::array kPromiseStates = {"pending", "fulfilled", "rejected"};

bool moves_job(const Step& step) { return step.kind >= StepKind::Wait && step.kind <= StepKind::Cancel; }

class StepWriter {
 public:
  StepWriter(const StateReader& reader, StepIndex index, size_t limit)
      : reader_(reader), trace_(reader.trace()), index_(index), limit_(limit) {}

  std::string write(std::string_view ending) {
    const Step& step = trace_.steps[index_];

    json_.begin_object().key("kind").string(name_of(step.kind));
    json_.key("caption").string(caption_of(reader_, index_, ending));
    json_.key("time").number(to_milliseconds(reader_.time(index_)));
    write_agent(reader_.agent(index_), index_);
    write_promises();
    moves_job(step) ? json_.key("job").number(step.subject) : json_.key("job").null();
    if (trace_.agents.size() > 1) {
      write_lanes();
      write_messages();
    }
    return json_.end_object().take();
  }

 private:
  // `own` is the agent's latest step.
  void write_agent(AgentId agent, StepIndex own) {
    own_ = own;
    waiting_count_ = 0;
    lists_.clear();
    for (size_t list = 0; list < trace_.lists.size(); ++list) {
      if (trace_.lists[list].agent == agent)
        lists_.emplace_back(&trace_.lists[list].info, reader_.list(list, index_, limit_));
    }
    json_.key("phase").string(reader_.phase(own).name).key("agent").string(trace_.agents[agent].name);
    write_location(site_of(trace_.steps[own]));
    write_stack();
    write_queues();
    write_waiting();
    json_.key("running");
    if (const JobId running = reader_.running_job(own)) {
      begin_job(running, trace_.jobs[running].card).end_object();
    } else {
      json_.null();
    }
    write_counts();
  }

  void write_lanes() {
    json_.key("lanes").begin_array();
    for (AgentId agent = 0; agent < static_cast<AgentId>(trace_.agents.size()); ++agent) {
      const StepIndex own = reader_.latest_step_of(agent, index_);
      if (own == kNever) continue;
      json_.begin_object().key("state").string(state_of(agent, own));
      write_agent(agent, own);
      json_.end_object();
    }
    json_.end_array();
  }

  const char* state_of(AgentId agent, StepIndex own) const {
    if (trace_.agents[agent].ended <= own) return "ended";
    while (own > 0 && own != kNever && std::ranges::binary_search(trace_.arrival_steps, own))
      own = reader_.latest_step_of(agent, own - 1);
    if (own == kNever) return "idle";
    if (std::ranges::binary_search(trace_.blocking_steps, own)) return "blocked";
    return reader_.depth(own) > 0 || reader_.running_job(own) != 0 ? "running" : "idle";
  }

  void write_messages() {
    json_.key("messages").begin_array();
    for (const MessageRecord* message : reader_.messages(index_, limit_)) {
      json_.begin_object().key("id").number(message->job).key("label").string(trace_.texts[message->label]);
      json_.key("from").string(trace_.agents[message->sender].name);
      json_.key("to").string(trace_.agents[message->receiver].name);
      json_.key("line").number(trace_.sites[message->site].line());
      write_location(message->site);
      json_.end_object();
    }
    json_.end_array().key("messageCount").number(static_cast<double>(reader_.message_count(index_)));
  }

  // With no code of the snippet on the stack, a step points at the code of its job or its promise.
  SiteId site_of(const Step& step) const {
    if (step.site != 0) return step.site;
    if (step.kind == StepKind::Settle) return trace_.promises[step.subject].site;
    if (step.kind == StepKind::Output) return trace_.jobs[reader_.running_job(own_)].card.site;
    return moves_job(step) && step.kind != StepKind::End ? trace_.jobs[step.subject].card.site : 0;
  }

  void write_location(SiteId site) {
    const Place& place = trace_.sites[site];
    json_.key("location");
    if (!place) {
      json_.null();
      return;
    }
    const LineColumn at = place.source->locate(place.range.start);
    json_.begin_object()
        .key("file")
        .string(place.source->name())
        .key("line")
        .number(at.line)
        .key("column")
        .number(at.column);
    json_.key("start").number(place.range.start).key("end").number(place.range.end).end_object();
  }

  void write_if_set(const char* key, TextId text) {
    if (text != 0) json_.key(key).string(trace_.texts[text]);
  }

  void write_stack() {
    json_.key("stack").begin_array();
    for (const FrameState& frame : reader_.stack(own_, limit_)) {
      json_.begin_object()
          .key("name")
          .string(trace_.texts[frame.name])
          .key("line")
          .number(trace_.sites[frame.site].line());
      write_if_set("library", frame.library);
      write_if_set("realm", frame.realm);
      json_.key("native").boolean(frame.is_native).end_object();
    }
    json_.end_array();
  }

  JsonWriter& begin_job(JobId id, const Card& card) {
    json_.begin_object().key("id").number(id).key("label").string(label_of(trace_, card));
    json_.key("line").number(trace_.sites[card.site].line()).key("origin").string(trace_.texts[card.origin]);
    write_if_set("library", card.library);
    write_location(card.site);
    return json_;
  }

  void write_queues() {
    json_.key("queues").begin_object();
    for (const auto& [info, state] : lists_) {
      if (info->kind != ListKind::Queue) continue;
      json_.key(info->name).begin_array();
      for (const ListEntry* entry : state.entries) begin_job(entry->job, entry->card).end_object();
      json_.end_array();
    }
    json_.end_object();
  }

  void write_waiting() {
    json_.key("waiting").begin_array();
    for (const auto& [info, state] : lists_) {
      if (info->kind != ListKind::Waiting) continue;
      waiting_count_ += state.count;
      for (const ListEntry* entry : state.entries) {
        begin_job(entry->job, entry->card).key("list").string(info->name);
        if (entry->due >= 0) json_.key("due").number(to_milliseconds(displayed_time(entry->due)));
        if (entry->promise != 0) json_.key("promise").number(entry->promise);
        json_.end_object();
      }
    }
    json_.end_array();
  }

  void write_promises() {
    const PromiseId count = reader_.promise_count(index_);
    json_.key("promises").begin_array();
    for (size_t id = count - std::min<size_t>(count, limit_) + 1; id <= count; ++id) {
      const PromiseRecord& promise = trace_.promises[id];
      const bool is_settled = promise.settled <= index_;
      json_.begin_object()
          .key("id")
          .number(static_cast<double>(id))
          .key("line")
          .number(trace_.sites[promise.site].line());
      json_.key("state").string(kPromiseStates[is_settled ? static_cast<size_t>(promise.state) : 0]);
      if (is_settled) json_.key("value").string(text_of(trace_, promise.value));
      json_.end_object();
    }
    json_.end_array();
  }

  void write_counts() {
    const auto write_count = [&](const char* name, size_t count) {
      json_.key(name).number(static_cast<double>(count));
    };
    json_.key("counts").begin_object();
    write_count("stack", reader_.depth(own_));
    write_count("waiting", waiting_count_);
    write_count("promises", reader_.promise_count(index_));
    write_count("output", reader_.output_count(index_));
    json_.key("lists").begin_object();
    for (const auto& [info, state] : lists_) write_count(info->name, state.count);
    json_.end_object().end_object();
  }

  const StateReader& reader_;
  const Trace& trace_;
  StepIndex index_;
  size_t limit_;
  StepIndex own_ = 0;
  std::vector<std::pair<const ListInfo*, ListState>> lists_;
  size_t waiting_count_ = 0;
  JsonWriter json_;
};

}  // namespace

const char* name_of(StepKind kind) { return kStepKinds[static_cast<size_t>(kind)]; }

std::string report_step(const StateReader& reader, StepIndex index, size_t limit, std::string_view ending) {
  return StepWriter(reader, index, limit).write(ending);
}

}  // namespace loopscope
