// https://nodejs.org/en/learn/asynchronous-work/event-loop-timers-and-nexttick
#include "hosts/common/printed_text.h"
#include "hosts/node/node_agent.h"
#include "hosts/node/process.h"
#include "hosts/node/worker_threads.h"

namespace loopscope {
namespace {

// Even an idle turn takes time, so a timer comes due under a chain of immediates.
constexpr Time kTurnDuration = 5 * kMicrosecond;
// The part of that between poll and check.
constexpr Time kCheckDuration = 2 * kMicrosecond;
constexpr TimeWindow kSlowPoll = {0, 0, 500 * kMicrosecond};
constexpr uint32_t kTurnWork = 100;

}  // namespace

Result<void> NodeAgent::start(std::u16string source) {
  TRY(run_entry(std::move(source)));
  // Or else this thread would go on showing the script's last step while the others run.
  if (vm.is_recording && cluster.size() > 1) vm.recorder.event("The script is done, and the stack is empty.");
  return drain();
}

Result<void> NodeAgent::resume() {
  do {
    if (is_waiting_for_turn_ || is_alive()) TRY(run_loop());
    if (is_waiting_for_turn_) return {};
    TRY(emit_before_exit());
  } while (is_alive());
  return exit();
}

Result<void> NodeAgent::run_loop() {
  // Since libuv 1.45: once before the loop, then at the end of each turn.
  if (!is_waiting_for_turn_) TRY(run_timers());
  do {
    enter(NodePhase::Pending);  // Only the errors of sockets wait here, and there are none.
    is_waiting_for_turn_ = !cluster.has_turn_at(*this, end_of_poll_wait());
    if (is_waiting_for_turn_) return {};
    TRY(poll());
    TRY(run_immediates());
    TRY(run_close_callbacks());
    TRY(run_timers());
    TRY(vm.spend(kTurnWork));
  } while (is_alive());
  return {};
}

bool NodeAgent::is_alive() const {
  return timers.holds_process() || immediates.holds_process() || poller.holds_process() || !close_callbacks.empty() ||
         has_listening_port() || (thread != nullptr && thread->holds_process());
}

Result<void> NodeAgent::wait_for_ever() {
  return print(OutputKind::Note, cluster.size() > 1
                                     ? "Node would now wait for ever, as a worker or a port is still waiting."
                                     : "Node would now wait for ever, as an open port still listens for messages.");
}

Result<void> NodeAgent::run_timers() {
  const Timers::Pause pause = timers.pause_before_pass();
  enter(NodePhase::Timers, timers.begin_pass(), "timer", "due");
  timers.queue_due();
  const auto has_next = [&] {
    // An error holds the drain back only within one list.
    if (timers.leave_spent_lists()) callback_threw_ = false;
    return timers.has_due();
  };
  TRY(run_batch(has_next, [&] { return timers.fire_next(); }));
  // Whether a timer was in this pass or is in the next matters only if something comes between the two.
  if (pause.others.size() > 1 || !may_sleep() || poller.holds_process()) {
    for (const Time other : pause.others) races.offer(pause.cause, other);
  }
  return {};
}

bool NodeAgent::may_sleep() const {
  return is_alive() && !immediates.holds_process() && close_callbacks.empty() && !poller.has_work_at_hand();
}

Time NodeAgent::end_of_poll_wait() {
  if (!may_sleep()) return vm.now();
  timers.skip_cleared();
  const Time wake = std::min({timers.next_due_time(), poller.next_reply_time(), cluster.mail.next_arrival(id())});
  // A port wakes the loop once when it starts to listen, so an immediate that is not ref'd still runs.
  return wake == kEndOfTime && !immediates.empty() ? vm.now() : std::max(wake, vm.now());
}

Result<void> NodeAgent::poll() {
  enter(NodePhase::Poll);
  const bool is_busy = !may_sleep();
  if (const Time wake = end_of_poll_wait(); wake > vm.now()) {
    sleep_until(wake, wake == poller.next_reply_time() ? "a reply"
                      : wake == timers.next_due_time() ? "the next timer"
                                                       : "a message arrives");
  }
  TRY(cluster.mail.receive(*this));
  if (is_busy) vm.meter.advance(kTurnDuration - (immediates.empty() ? 0 : kCheckDuration));
  enter(NodePhase::Poll, poller.collect(), "callback", "ready");
  // The poll that runs a worker's script serves none of the program's ports.
  const bool has_started = thread == nullptr || thread->started_at <= vm.now();
  TRY(poller.run_ready());
  return has_started && !immediates.empty() && !poller.has_messages() ? take_quick_replies() : Result<void>();
}

// Real callbacks are slow enough that another thread can answer before the poll is over.
Result<void> NodeAgent::take_quick_replies() {
  if (cluster.mail.last_sent(id()) < vm.now() - kSlowPoll.latest) return {};
  const Timing timing = races.choose(Race::WorkerMessage, kSlowPoll, {}, immediates.first());
  races.offer(timing.cause, kSlowPoll.latest);
  if (timing.delay == 0) return {};
  vm.meter.advance(timing.delay);
  TRY(cluster.catch_up(*this));
  TRY(cluster.mail.receive(*this));
  return poller.deliver_messages();
}

Result<void> NodeAgent::run_immediates() {
  TRY(drain());  // For ticks that were left behind by one that threw.
  if (!immediates.empty()) vm.meter.advance(kCheckDuration);
  enter(NodePhase::Check, immediates.begin_pass(), "immediate", "queued");
  const auto has_next = [&] {
    // If the last one throws, Node starts the phase over, and takes those that were to wait for the next turn.
    if (callback_threw_ && !immediates.has_next()) immediates.begin_pass();
    return immediates.has_next();
  };
  return run_batch(has_next, [&] { return immediates.run_next(); });
}

// The handle that was closed last goes first.
Result<void> NodeAgent::run_close_callbacks() {
  enter(NodePhase::Close, close_callbacks.size(), "close callback", "ready");
  std::vector<Job*> batch;
  for (Job* job = close_callbacks.front(); job != nullptr; job = job->next()) batch.push_back(job);
  for (; !batch.empty(); batch.pop_back()) TRY(run_callback(batch.back()));
  return {};
}

Result<bool> NodeAgent::run_callback(Job* job) {
  callback_threw_ = false;
  races.start(job);
  TRY(run_job(vm, job));
  if (!callback_threw_) TRY(drain());
  return !callback_threw_;
}

// Timers and immediates drain between callbacks, but after one that threw the next goes first.
Result<void> NodeAgent::run_batch(FunctionRef<bool()> has_next, FunctionRef<Result<void>()> run_next) {
  if (!has_next()) return {};
  do {
    callback_threw_ = false;
    TRY(run_next());
    if (has_next() && !callback_threw_) TRY(drain());
  } while (has_next());
  return drain();
}

Result<void> NodeAgent::drain() {
  do {
    while (Job* tick = ticks.front()) {
      callback_threw_ = false;
      TRY(run_job(vm, tick));
      if (callback_threw_) return {};
    }
    TRY(perform_microtask_checkpoint());
  } while (!ticks.empty() || TRY(rejections.report()));
  callback_threw_ = false;  // A microtask that throws holds nothing back.
  return {};
}

Result<void> NodeAgent::emit_before_exit() {
  enter(NodePhase::Exit);
  if (vm.is_recording && has_process_listener(vm, "beforeExit")) {
    vm.recorder.event("Nothing keeps the loop alive, so Node emits `beforeExit`.");
  }
  if (emit_process_event(vm, "beforeExit", {Value::integer(exit_code.value_or(0))}).threw()) {
    TRY(report_exception(TRY(vm.catch_exception())));
  }
  return drain();
}

Result<void> NodeAgent::exit() {
  constexpr int kUnsettledAwaitCode = 13;
  if (entry_evaluation_ != nullptr && entry_evaluation_->state() == PromiseState::Pending && !exit_code) {
    exit_code = kUnsettledAwaitCode;
    TRY(write_to_standard_stream(vm, OutputKind::Warn, "Warning: Detected unsettled top-level await\n"));
  }
  if (vm.is_recording && has_process_listener(vm, "exit")) {
    vm.recorder.event("Nothing is left to wait for, so Node emits `exit`.");
  }
  if (emit_exit().threw()) TRY(report_exception(TRY(vm.catch_exception())));
  TRY(perform_microtask_checkpoint());
  return vm.stop(Stop::Reason::Exit);
}

// Only a phase with something to run is a step of its own.
void NodeAgent::enter(NodePhase phase, size_t ready, const char* noun, const char* state) {
  if (!vm.is_recording) return;
  const auto index = static_cast<uint8_t>(phase);
  if (ready == 0) {
    enter_phase(index);
    return;
  }
  enter_phase(index, format_text("The loop reaches the {} phase, where {} {} {}.", vm.trace.phases[index].name,
                                 count_of(static_cast<double>(ready), noun), ready == 1 ? "is" : "are", state));
}

}  // namespace loopscope
