#include "explain/step_report.h"

#include <algorithm>
#include <array>

#include "explain/captions.h"
#include "explain/job_history.h"
#include "explain/phrases.h"
#include "explain/report_writer.h"

namespace loopscope {
namespace {

constexpr std::array kStepKinds = {"statement", "call",   "return", "throw",  "await", "yield",
                                   "resume",    "settle", "wait",   "queue",  "start", "end",
                                   "cancel",    "phase",  "event",  "output", "fold",  "stop"};
constexpr std::array kCoroutineKinds = {"", "async", "generator", "async generator"};

class StepWriter : ReportWriter {
 public:
  StepWriter(const StateReader& reader, StepIndex index, size_t limit)
      : ReportWriter(reader), index_(index), limit_(limit) {}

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
    write_location(reader_.site(own));
    write_stack();
    write_parked();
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
    own = reader_.without_arrivals(own);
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

  void begin_frame(FrameId id, SiteId site) {
    const FrameRecord& record = trace_.frames[id];
    json_.begin_object().key("id").number(id).key("name").string(trace_.texts[record.name]);
    write_line_and_location(site);
    write_if_set("coroutine", kCoroutineKinds[static_cast<size_t>(record.coroutine)]);
  }

  void write_stack() {
    json_.key("stack").begin_array();
    for (const FrameState& frame : reader_.stack(own_, limit_)) {
      begin_frame(frame.id, frame.site);
      write_if_set("library", trace_.texts[frame.library]);
      write_if_set("realm", trace_.texts[frame.realm]);
      json_.key("native").boolean(frame.is_native).end_object();
    }
    json_.end_array();
  }

  void write_parked() {
    json_.key("parked").begin_array();
    for (const Rest* rest : reader_.rests(own_, limit_)) {
      begin_frame(rest->frame, rest->site);
      const char* state = rest->kind == RestKind::Created ? "created" : "yielded";
      if (rest->kind == RestKind::Await) {
        const PromiseId promise = trace_.jobs[rest->job].source;
        state = JobHistory(trace_, rest->job, index_).queue ? "queued" : "awaiting";
        write_number("job", rest->job);
        if (promise != 0) {
          json_.key("promise");
          begin_promise(promise, index_).end_object();
        }
      }
      json_.key("state").string(state).end_object();
    }
    json_.end_array();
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
        write_if_set("promiseName", name_of_promise(trace_, entry->promise, index_));
        json_.end_object();
      }
    }
    json_.end_array();
  }

  void write_promises() {
    const PromiseId count = reader_.promise_count(index_);
    json_.key("promises").begin_array();
    for (size_t id = count - std::min<size_t>(count, limit_) + 1; id <= count; ++id)
      begin_promise(static_cast<PromiseId>(id), index_).end_object();
    json_.end_array();
  }

  void write_counts() {
    json_.key("counts").begin_object();
    write_number("stack", reader_.depth(own_));
    write_number("parked", reader_.rest_count(own_));
    write_number("waiting", waiting_count_);
    write_number("promises", reader_.promise_count(index_));
    write_number("output", reader_.output_count(index_));
    json_.key("lists").begin_object();
    for (const auto& [info, state] : lists_) write_number(info->name, state.count);
    json_.end_object().end_object();
  }

  StepIndex index_;
  size_t limit_;
  StepIndex own_ = 0;
  std::vector<std::pair<const ListInfo*, ListState>> lists_;
  size_t waiting_count_ = 0;
};

}  // namespace

const char* name_of(StepKind kind) { return kStepKinds[static_cast<size_t>(kind)]; }

std::string report_step(const StateReader& reader, StepIndex index, size_t limit, std::string_view ending) {
  return StepWriter(reader, index, limit).write(ending);
}

}  // namespace loopscope
