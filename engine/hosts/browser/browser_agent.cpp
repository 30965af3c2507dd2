#include "hosts/browser/browser_agent.h"

#include "hosts/browser/scripts.h"
#include "hosts/browser/worker.h"
#include "hosts/common/message_port.h"
#include "hosts/common/network.h"
#include "hosts/hosts.h"

namespace loopscope {
namespace {

// In the order of BrowserPhase.
constexpr PhaseInfo kPhases[] = {
    {"task", "Task"}, {"microtasks", "Microtasks"}, {"render", "Render"}, {"idle", "Idle"}};

// The browser's own work for each task, so that a chain of tasks lets timers fall due.
constexpr Time kTaskOverhead = 20 * kMicrosecond;
// A real task can take much longer, as when it prints or runs for the first time.
constexpr TimeWindow kExtraOverhead = {0, 0, kMillisecond};
// Over a century: only an endless interval gets there, and the clock would soon overflow.
constexpr Time kLatestTime = Time{1} << 62;

}  // namespace

std::unique_ptr<Agent> make_browser_agent(AgentCluster& cluster) { return std::make_unique<BrowserAgent>(cluster); }

BrowserAgent::BrowserAgent(AgentCluster& cluster)
    : WebAgent(cluster, kPhases),
      tasks(vm),
      requests(vm, {"requests", "Network", "the network", ListKind::Waiting}),
      rendering(vm),
      idle_callbacks(vm),
      errors(vm),
      modules(vm, options),
      page(vm),
      loader(vm),
      input(vm, id() == 0 ? std::span(options.inputs) : std::span<const Input>()),
      messages_in_transit_(vm, kHeldMessages) {}

// Tasks report what they throw, so only the loop's own work can leave an exception.
Result<void> BrowserAgent::start(std::u16string source) {
  install_window(vm);
  return loader.load(std::move(source)).threw() ? report_exception(TRY(vm.catch_exception())) : Result<void>();
}

Result<void> BrowserAgent::resume() {
  return turn_loop().threw() ? report_exception(TRY(vm.catch_exception())) : Result<void>();
}

Result<void> BrowserAgent::turn_loop() {
  while (cluster.has_turn_at(*this, vm.now())) {
    const RootScope scope(vm.heap);
    races.end_task();
    TRY(queue_what_is_due());
    if (Task* task = tasks.choose(rendering.urgency())) {
      const bool is_frame = rendering.is_frame(task);
      if (!is_frame) races.start(task);
      TRY(run_task(task, is_frame ? BrowserPhase::Render : BrowserPhase::Task));
      if (closing_caption != nullptr) return vm.stop(Stop::Reason::Exit, closing_caption);
    } else if (tasks.has_ready_task()) {
      hold_tasks_for_frame();
    } else if (Task* callback = idle_callbacks.choose()) {
      races.start(callback);
      TRY(run_task(callback, BrowserPhase::Idle));
    } else if (!TRY(sleep())) {
      break;
    }
  }
  return {};
}

void BrowserAgent::hold_tasks_for_frame() {
  const Time frame = rendering.due_time().value_or(0);
  vm.meter.advance_to(std::min(frame, input.due_time().value_or(frame)));
  enter(BrowserPhase::Idle, "After real input, the browser holds other tasks back until it has rendered a frame.");
}

Result<void> BrowserAgent::queue_what_is_due() {
  TRY(cluster.mail.receive(*this));
  tasks.forget_times();
  rendering.queue_frame_if_due();
  TRY(loader.resume_if_due());
  tasks.queue_due_tasks(vm.now());
  return input.queue_due_actions();
}

Result<bool> BrowserAgent::sleep() {
  std::optional<Time> earliest;
  const char* reason = "";
  const auto consider = [&](std::optional<Time> time, const char* what) {
    if (!time || (earliest && *earliest <= *time)) return;
    earliest = time;
    reason = what;
  };
  if (const std::optional<Time> due = tasks.next_due_time()) {
    const JobList* list = tasks.next_due_task().list();
    consider(*due + tasks.next_due_task().lateness, list == &requests               ? "a reply arrives"
                                                    : list == &messages_in_transit_ ? "a message arrives"
                                                                                    : "the next timer");
  }
  consider(rendering.due_time(), "the next frame");
  consider(loader.due_time(), "the end of the page arrives");
  consider(input.due_time(), "the user acts");
  consider(idle_callbacks.due_time(), "the next idle period");
  if (const Time arrival = cluster.mail.next_arrival(id()); arrival != kEndOfTime)
    consider(arrival, "a message arrives");
  if (!cluster.has_turn_at(*this, earliest.value_or(kEndOfTime))) return false;
  if (*earliest > kLatestTime / 2) vm.progress.note_halfway(Resource::Work);
  if (*earliest > kLatestTime) return vm.stop(Stop::Reason::WorkLimit);
  enter(BrowserPhase::Idle);
  sleep_until(*earliest, reason);
  return true;
}

Result<void> BrowserAgent::run_task(Job* job, BrowserPhase phase) {
  if (job->realm != nullptr && is_closed(vm, *job->realm)) {
    JobList::cancel(job);
    return {};
  }
  enter(phase);
  job->context = nullptr;  // Only microtasks inherit it.
  TRY(run_job(vm, job));
  TRY(clean_up_after_script());
  timers.nesting_level = 0;

  vm.meter.advance(kTaskOverhead);
  if (!loader.is_in_parser_script()) spend_overhead(kExtraOverhead);
  return {};
}

void BrowserAgent::spend_overhead(const TimeWindow& window) {
  const Time wait = tasks.next_due_time().value_or(kEndOfTime) - vm.now();
  if (wait > window.latest || (wait <= 0 && window.usual == 0)) return;
  const Timing timing = races.choose(Race::TaskEnd, {0, wait <= window.usual ? window.usual : 0, window.latest});
  vm.meter.advance(timing.delay);
  if (wait <= 0 || !tasks.has_ready_task()) return;
  // It only joins the back of its queue, so the other time matters to none but less urgent tasks and younger ones.
  other_overhead_ = {wait <= timing.delay ? 0 : wait, timing.cause};
  overhead_matters_until_ = vm.now() + window.latest;
  if (tasks.has_ready_task(Queue::BackgroundContinuation)) races.offer(timing.cause, other_overhead_.delay);
}

Result<void> BrowserAgent::clean_up_after_script() {
  if (!vm.stack.is_empty() || is_in_microtask_checkpoint() || errors.is_reporting()) return {};
  if (!vm.microtasks.empty()) {
    const uint8_t outer_phase = phase();
    enter(BrowserPhase::Microtasks, "The call stack is empty, so the microtasks run until none is left.");
    TRY(perform_microtask_checkpoint());
    enter_phase(outer_phase);
  }
  errors.queue_rejection_reports();
  return {};
}

Result<Value> BrowserAgent::finish_callback(Result<Value> result) {
  if (result.threw()) TRY(report_exception(TRY(vm.catch_exception())));
  const Value value = result.threw() ? Value::undefined() : vm.heap.keep(result.value());
  TRY(clean_up_after_script());
  return value;
}

Result<Value> BrowserAgent::call_listener(Value callback, Value this_value, std::span<const Value> arguments) {
  return finish_callback(call_callback(vm, callback, this_value, arguments));
}

void BrowserAgent::queue_task(Queue queue, Task* task) {
  if (const std::optional<Time> arrival = cluster.mail.arrival_time()) return tasks.push_arrival(task, *arrival);
  rendering.queue_frame_if_due();
  tasks.push(queue, task);
  if (vm.now() < overhead_matters_until_) races.offer(std::exchange(other_overhead_.cause, {}), other_overhead_.delay);
}

// The shared APIs post only Tasks.
void BrowserAgent::post_task(TaskSource source, Job* job, Time delay) {
  auto* task = static_cast<Task*>(job);
  const bool is_message = source == TaskSource::Message;
  const bool is_network = source == TaskSource::Network;
  const Queue queue = is_message ? Queue::Message : (is_network ? Queue::Network : Queue::Timer);
  if (delay == 0) return queue_task(queue, task);
  JobList& list = is_message ? messages_in_transit_ : (is_network ? requests : tasks.timers);
  tasks.push_at(vm.now() + delay, queue, task, list, tasks.next_rank());
}

std::string BrowserAgent::base_url() const {
  if (id() != 0) return static_cast<const ThreadScope*>(vm.global())->url;
  return vm.realm->index == 0 ? page.base_url() : frame_pages[vm.realm->index - 1]->base_url();
}

Time BrowserAgent::time_origin() const {
  return vm.realm->index == 0 ? creation_time : frame_pages[vm.realm->index - 1]->start_time;
}

std::string BrowserAgent::url_of(const Source& source) const {
  if (source.name().starts_with("about:")) return source.name();
  return source.name().find("://") != std::string::npos ? source.name()
                                                        : std::string(kPageUrl) + normalize_file_name(source.name());
}

Result<Module*> BrowserAgent::load_module(const Source& referrer, std::string_view specifier, std::string_view type) {
  return find_module(vm, referrer, specifier, type);
}

// Only the first import of a module waits for the network.
void BrowserAgent::schedule_import(Job* job) {
  const auto [found, is_first] = imports_.try_emplace(job->label().purpose);
  Timing& arrival = found->second;
  if (is_first) {
    arrival = time_reply(vm, kLocalLatency);
    arrival.delay += vm.now();
  }
  post_after(TaskSource::Network, make_import_task(vm, job),
             arrival.delay > vm.now() ? Timing{arrival.delay - vm.now(), arrival.cause} : Timing{0, races.cause()});
}

void BrowserAgent::initialize_import_meta(Object* meta, const Source& source) {
  static constexpr Member kOthers[] = {unsupported("(resolve*")};
  meta->define(vm, vm.key("url"), vm.string(url_of(source)));
  install(vm, meta, kOthers, "import.meta");
}

}  // namespace loopscope
