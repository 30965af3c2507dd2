#include "runtime/recorder.h"

#include <algorithm>
#include <cstring>

#include "runtime/promise.h"

namespace loopscope {
namespace {

constexpr size_t kLabelLength = 60;

std::string name_on_stack(const Code* code) {
  if (code->is_top_level()) return format_text("({})", code->place.source->name());
  const std::string name = code->display_name();
  return name.empty() ? "(anonymous)" : name;
}

bool runs_snippet_code(const Frame& frame) { return frame.code != nullptr && !frame.code->place.source->is_library(); }

CoroutineKind coroutine_kind_of(const Code* code) {
  if (code == nullptr) return CoroutineKind::None;
  if (code->is_generator) return code->is_async ? CoroutineKind::AsyncGenerator : CoroutineKind::Generator;
  return code->is_async ? CoroutineKind::Async : CoroutineKind::None;
}

// What is made while no code of the snippet is on the stack belongs to the line of the running job.
SiteId or_running_job(const Trace& trace, SiteId site) {
  return site != 0 ? site : trace.jobs[trace.running_jobs.back().value].card.site;
}

}  // namespace

Recorder::Recorder(Vm& vm, Trace& trace, double step_limit, StepWatcher* watcher)
    : vm_(vm),
      trace_(trace),
      step_limit_(static_cast<size_t>(std::clamp<double>(step_limit, 1, INT32_MAX))),
      agent_(static_cast<AgentId>(trace.agents.size())),
      watcher_(watcher) {
  trace.agents.emplace_back();
}

TextId Recorder::add_text(std::string text) {
  trace_.texts.push_back(std::move(text));
  return static_cast<TextId>(trace_.texts.size() - 1);
}

[[gnu::noinline]] TextId Recorder::intern_text(std::string_view text) {
  TextId& id = interned_texts_[std::string(text)];
  if (id == 0 && !text.empty()) id = add_text(std::string(text));
  return id;
}

TextId Recorder::intern_origin(const char* origin) {
  for (const auto& [known, id] : origins_) {
    if (known == origin) return id;
  }
  return origins_.emplace_back(origin, intern_text(origin)).second;
}

Preview Recorder::preview(Value value) {
  if (value.is_undefined()) return {};
  if (value.is_int32()) return {Preview::Kind::Integer, static_cast<uint32_t>(value.as_int32())};
  return {Preview::Kind::Text, preview_text(value)};
}

[[gnu::noinline]] TextId Recorder::preview_text(Value value) { return intern_text(preview_of(value)); }

[[gnu::noinline]] void Recorder::register_code(const Code* code) {
  code->own_site = static_cast<SiteId>(trace_.sites.size());
  code->first_site = code->own_site + 1;
  trace_.sites.push_back(code->place);
  for (const Position& position : code->positions) trace_.sites.push_back({code->place.source, position.range});
  code->frame_name = add_text(name_on_stack(code));
  check_room();
}

SiteId Recorder::site_of(const Frame& frame) {
  const Code* code = frame.code;
  if (code->own_site == 0) register_code(code);
  return code->first_site + static_cast<SiteId>(&code->position_at(frame.pc) - code->positions.data());
}

SiteId Recorder::current_site() {
  const std::span<Frame> frames = vm_.stack.frames();
  for (auto frame = frames.rbegin(); frame != frames.rend(); ++frame) {
    if (runs_snippet_code(*frame)) return site_of(*frame);
  }
  return 0;
}

TextId Recorder::closure_name(const Code* code, Object* closure) {
  const std::string name = code->has_computed_name ? name_of_function(closure) : "";
  return name.empty() ? code->frame_name : intern_text(name);
}

TextId Recorder::frame_name(const Frame& frame) {
  const Code* code = frame.code;
  if (code == nullptr || code->has_computed_name) return spell_frame_name(frame);
  if (frame.new_target == nullptr) return code->frame_name;
  if (code->constructing_name == 0) code->constructing_name = spell_frame_name(frame);
  return code->constructing_name;
}

[[gnu::noinline]] TextId Recorder::spell_frame_name(const Frame& frame) {
  std::string name;
  if (frame.code != nullptr) {
    name = trace_.texts[closure_name(frame.code, frame.callee())];
  } else if (const auto* native = frame.callee()->try_as<NativeFunction>()) {
    name = qualified_name_of(native);
  } else {
    name = frame.callee()->kind() == CellKind::Proxy ? "Proxy" : constructor_name_of(frame.callee());
  }
  if (name.empty()) name = "(builtin)";
  return intern_text(frame.new_target != nullptr ? "new " + name : name);
}

bool Recorder::has_record(const Frame& frame) { return frame.trace_id != 0 && frame.trace_id < kResumedFrame; }

void Recorder::record_frame(Frame& frame, uint32_t depth) {
  if (frame.code != nullptr && frame.code->own_site == 0) register_code(frame.code);
  const FrameId resumes = frame.trace_id & ~kResumedFrame;
  FrameRecord record{.name = frame_name(frame),
                     .resumes = resumes,
                     .depth = static_cast<uint16_t>(depth),
                     .coroutine = coroutine_kind_of(frame.code),
                     .is_native = frame.code == nullptr,
                     .has_made_promise = resumes != 0};
  if (frame.code != nullptr && !runs_snippet_code(frame)) [[unlikely]]
    record.library = intern_text(frame.code->place.source->library());
  if (vm_.has_several_realms) [[unlikely]]
    record.realm = intern_text(realm_of_function(vm_, frame.callee())->name);
  if (depth > 1) {
    const Frame& caller = (&frame)[-1];
    record.parent = caller.trace_id;
    record.call_site = runs_snippet_code(caller) ? site_of(caller) : trace_.frames[caller.trace_id].call_site;
  }
  frame.trace_id = static_cast<FrameId>(trace_.frames.size());
  trace_.frames.push_back(record);
}

// Gives a record to each frame that has none yet, and returns the top one's.
[[gnu::noinline]] FrameId Recorder::record_frames() {
  const std::span<Frame> frames = vm_.stack.frames();
  auto index = static_cast<uint32_t>(frames.size());
  while (index > 0 && !has_record(frames[index - 1])) --index;
  for (; index < frames.size(); ++index) record_frame(frames[index], index + 1);
  // Folded steps can hide any number of calls, and a later step or promise gives those on the stack their records.
  if (trace_.frames.size() > step_limit_ + kStepsBeforeFolding) [[unlikely]]
    step_limit_ = 0;
  return vm_.stack.top->trace_id;
}

[[gnu::always_inline]] inline void Recorder::append(Step step) {
  const auto index = static_cast<StepIndex>(trace_.steps.size());
  Time time = vm_.now();
  if (arrival_) [[unlikely]] {
    trace_.arrival_steps.push_back(index);
    time = arrival_->time;
  } else {
    own_last_step_ = index;
  }
  if (const Time shown = trace_.times.back().value; time < shown || time >= shown + kMicrosecond) [[unlikely]]
    trace_.times.push_back({index, displayed_time(time)});
  trace_.steps.push_back(step);
  if (steps_left_in_job_ > 0) --steps_left_in_job_;
  if (watcher_ != nullptr) [[unlikely]]
    show_to_watcher(index);
}

[[gnu::noinline]] void Recorder::show_to_watcher(StepIndex step) {
  if (watcher_->watch(vm_, step)) return;
  watcher_ = nullptr;
  vm_.is_recording = false;
  static_cast<void>(vm_.stop(Stop::Reason::Unsupported));
}

// The index of the step that is about to be recorded.
StepIndex Recorder::next_step() {
  if (folded_ > 0) [[unlikely]]
    append_unchecked(StepKind::Fold, current_site(), std::exchange(folded_, 0));
  return static_cast<StepIndex>(trace_.steps.size());
}

[[gnu::noinline]] void Recorder::append_unchecked(StepKind kind, SiteId site, uint32_t subject) {
  append({kind, {}, site, record_frames(), subject});
}

[[gnu::always_inline]] inline void Recorder::record(StepKind kind, SiteId site, Preview subject) {
  next_step();
  const Frame& top = *vm_.stack.top;
  append({kind, subject.kind, site, has_record(top) ? top.trace_id : record_frames(), subject.value});
  if (trace_.steps.size() >= step_limit_) [[unlikely]]
    stop_at_limit();
}

void Recorder::stop_at_limit() { stop("The recording ends here, at its limit; the program itself went on."); }

// If another table has grown too large, the next step is the last.
void Recorder::check_room() {
  // A job's records are several times the size of a step, and a flood of jobs has little else.
  constexpr size_t kStepsPerJob = 4;
  constexpr size_t kFewJobs = 1000;
  constexpr size_t kMostSites = (size_t{1} << Step::kSiteBits) / 2;
  if (trace_.jobs.size() > kFewJobs + (step_limit_ / kStepsPerJob) || trace_.sites.size() > kMostSites) step_limit_ = 0;
}

JobId Recorder::add_job(const JobRecord& job) {
  trace_.jobs.push_back(job);
  check_room();
  return static_cast<JobId>(trace_.jobs.size() - 1);
}

[[gnu::noinline]] void Recorder::step(StepKind kind, uint32_t subject) {
  record(kind, current_site(), {.value = subject});
}

void Recorder::step_with_value(StepKind kind, Value value) { record(kind, current_site(), preview(value)); }

void Recorder::step_at(uint32_t position, StepKind kind, Value value) {
  const Code* code = vm_.stack.top->code;
  if (code->own_site == 0) [[unlikely]]
    register_code(code);
  record(kind, code->first_site + position, preview(value));
}

[[gnu::noinline]] void Recorder::stop(std::string_view caption, Place place) {
  next_step();
  SiteId site = current_site();
  if (place && !place.source->is_library()) {
    site = static_cast<SiteId>(trace_.sites.size());
    trace_.sites.push_back(place);
  }
  append_unchecked(StepKind::Stop, site, intern_text(caption));
  vm_.is_recording = false;
}

void Recorder::enter_phase(uint8_t phase, std::string_view caption) {
  if (phase != trace_.phase_changes.back().value) {
    const StepIndex from = next_step();
    if (trace_.phase_changes.back().step == from) trace_.phase_changes.pop_back();
    trace_.phase_changes.push_back({from, phase});
  }
  if (!caption.empty()) step(StepKind::Phase, intern_text(caption));
}

void Recorder::event(std::string_view caption) { step(StepKind::Event, intern_text(caption)); }

StepIndex Recorder::output_step(uint32_t entry) {
  if (!vm_.is_recording) return last_step();
  const StepIndex index = next_step();
  step(StepKind::Output, entry);
  return index;
}

ListId Recorder::add_list(ListInfo info) {
  const auto is_same = [&](const ListRecord& list) {
    return list.agent == agent_ && std::strcmp(list.info.name, info.name) == 0;
  };
  const auto index = static_cast<size_t>(std::ranges::find_if(trace_.lists, is_same) - trace_.lists.begin());
  if (index == trace_.lists.size()) trace_.lists.push_back({.info = info, .agent = agent_});
  return static_cast<ListId>(index);
}

void Recorder::take_over(uint8_t phase) {
  const auto from = static_cast<StepIndex>(trace_.steps.size());
  trace_.agent_changes.push_back({from, agent_});
  trace_.phase_changes.push_back({from, phase});
  trace_.running_jobs.push_back({from, running_.empty() ? 0 : running_.back()});
  check_room();
}

uint32_t Recorder::message_sent(AgentId receiver, std::string_view label, std::string_view caption) {
  const SiteId site = or_running_job(trace_, current_site());
  // The card has its id from now on, so that it is the same one when it joins a queue.
  const JobId job = add_job({.card = {.label = intern_text(label), .site = site}, .cause = next_step()});
  trace_.messages.push_back({agent_, receiver, intern_text(label), site, job, next_step()});
  event(caption);
  return static_cast<uint32_t>(trace_.messages.size() - 1);
}

void Recorder::begin_arrival(std::optional<uint32_t> message, Time time) {
  next_step();
  arrival_ = {message, time};
}

void Recorder::label_card(Card& card, const JobLabel& label) {
  card.origin = intern_origin(label.origin);

  const Value callback = unbound(label.callback);
  card.runs_user_code = callback.try_as<Closure>() != nullptr || label.resumes != nullptr;
  const Code* runs = callback.try_as<Closure>() != nullptr ? callback.as<Closure>()->code : label.resumes;
  card.library = runs != nullptr && runs->place.source->is_library() ? intern_text(runs->place.source->library()) : 0;
  if (const auto* closure = callback.try_as<Closure>()) {
    const Code* code = closure->code;
    if (code->own_site == 0) register_code(code);
    if (code->job_label == 0) {
      const bool is_named = code->name->length() > 0 || code->is_top_level();
      code->job_label =
          is_named ? code->frame_name : add_text(abridge(code->place.source->text(code->place.range), kLabelLength));
    }
    card.label = code->has_computed_name ? closure_name(code, callback.as_object()) : code->job_label;
    if (!code->place.source->is_library()) card.site = code->own_site;
  } else if (const Code* code = label.resumes) {
    if (code->resume_label == 0) code->resume_label = add_text(name_on_stack(code));
    card.label = code->resume_label;
    card.resumes = true;
  } else if (const auto* native = callback.try_as<NativeFunction>(); native != nullptr && label.purpose.empty()) {
    card.label = intern_text(qualified_name_of(native));
    card.runs_user_code = true;
  } else {
    card.label = intern_text(label.purpose.empty() ? label.origin : label.purpose);
  }
}

// The job's record, made or brought up to date, and no longer in any list.
JobRecord& Recorder::move(Job* job) {
  const StepIndex now = next_step();
  if (job->trace_id_ == 0 && arrival_ && arrival_->message) {
    MessageRecord& message = trace_.messages[*std::exchange(arrival_->message, std::nullopt)];
    message.arrived = now;
    job->trace_id_ = message.job;
  }
  if (job->trace_id_ == 0)
    job->trace_id_ = add_job({.card = {.site = or_running_job(trace_, current_site())}, .cause = now});
  JobRecord& record = trace_.jobs[job->trace_id_];
  const JobLabel label = job->label();
  label_card(record.card, label);
  if (const auto* promise = label.settles.try_as<Promise>()) record.settles = promise->trace_id();
  if (record.list != kNoList && trace_.lists[record.list].entries[record.entry].left == kNever) {
    ListRecord& list = trace_.lists[record.list];
    list.entries[record.entry].left = now;
    list.departures.push_back(now);
  }
  return record;
}

void Recorder::enter(Job* job, ListId list_index, Time due, PromiseId promise) {
  JobRecord& record = move(job);
  ListRecord& list = trace_.lists[list_index];
  const StepIndex previous = record.list != kNoList ? trace_.lists[record.list].entries[record.entry].entered : kNever;
  if (previous != kNever && due >= 0 && !vm_.stack.is_empty()) record.restarted = next_step();
  record.list = list_index;
  record.entry = static_cast<uint32_t>(list.entries.size());
  list.entries.push_back({.job = job->trace_id_,
                          .card = record.card,
                          .promise = promise,
                          .entered = next_step(),
                          .previous = previous,
                          .due = due});
  step(list.info.kind == ListKind::Queue ? StepKind::Queue : StepKind::Wait, job->trace_id_);
}

void Recorder::job_entered(Job* job, const JobList& list, Time due) { enter(job, list.trace_index_, due, 0); }

void Recorder::job_waits_for(Job* job, Promise* promise) { enter(job, reactions_list_, -1, promise->trace_id()); }

void Recorder::job_cancelled(Job* job) {
  move(job);
  step(StepKind::Cancel, std::exchange(job->trace_id_, 0));
}

JobId Recorder::job_started(Job* job) {
  move(job).started = next_step();
  const JobId card = std::exchange(job->trace_id_, 0);
  running_.push_back(card);
  trace_.running_jobs.push_back({next_step(), card});
  steps_left_in_job_ = kStepsBeforeFolding;
  step(StepKind::Start, card);
  return card;
}

void Recorder::job_ended(JobId job) {
  running_.pop_back();
  last_ended_job_ = job;
  trace_.jobs[job].ended = next_step();
  trace_.running_jobs.push_back({next_step(), running_.empty() ? 0 : running_.back()});
  step(StepKind::End, job);
}

PromiseId Recorder::promise_created() {
  trace_.promises.push_back(
      {.site = or_running_job(trace_, current_site()), .created = static_cast<StepIndex>(trace_.steps.size())});
  find_maker(trace_.promises.back());
  // While steps fold, there may be no next one to end the recording.
  if (step_limit_ == 0) stop_at_limit();
  return static_cast<PromiseId>(trace_.promises.size() - 1);
}

void Recorder::promise_settled(PromiseId promise, PromiseState state, Value value) {
  PromiseRecord& record = trace_.promises[promise];
  record.settled = next_step();
  record.value = preview(value);
  record.state = state;
  step(StepKind::Settle, promise);
}

}  // namespace loopscope
