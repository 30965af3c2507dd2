#include "hosts/browser/error_reporter.h"

#include "hosts/browser/browser_agent.h"
#include "hosts/browser/event_interfaces.h"
#include "hosts/browser/worker.h"
#include "hosts/common/console.h"
#include "hosts/common/dom_exception.h"

namespace loopscope {
namespace {

// It runs no user code.
std::string summarize(Value error) {
  if (const auto* exception = error.try_as<DomException>()) return exception->summary();
  if (error.try_as<ErrorObject>() != nullptr) return summarize_error(error.as_object());
  return error.is_object() && !is_callable(error) ? "[object Object]" : format_text("{}", error);
}

Result<std::string> text_for(Vm& vm, std::string_view heading, Value error) {
  Result<std::string> text = format_console_arguments(vm, {&error, 1});
  if (text.threw()) TRY(vm.catch_exception());
  return std::string(heading) + (text.threw() ? summarize(error) : text.value());
}

Event* make_rejection_event(Vm& vm, std::string_view type, Event::Traits traits, Promise* promise) {
  return Event::make(vm, type, traits, kPromiseRejectionEvent, {{"promise", promise}, {"reason", promise->result()}});
}

Result<void> report_late_handler(Vm& vm, Task& task) {
  TRY(global_scope_of(vm)->dispatch(vm, make_rejection_event(vm, "rejectionhandled", 0, task.subject.as<Promise>())));
  return {};
}

}  // namespace

Result<void> ErrorReporter::report_exception(Value exception, Place place) {
  if (is_closed(vm, *vm.realm)) return {};
  const RootScope scope(vm.heap);
  vm.heap.keep(exception);
  const bool is_in_worker = vm.trace.agents[Agent::of(vm).id()].kind == AgentKind::Worker;
  if (!is_reporting_ && (is_in_worker || global_scope_of(vm)->listens_for("error"))) {
    if (const auto* error = exception.try_as<ErrorObject>(); error != nullptr && error->place) place = error->place;
    const LineColumn position = place ? place.source->locate(place.range.start) : LineColumn();
    Event* event = Event::make(vm, "error", Event::kCancelable, kErrorEvent,
                               {{"message", vm.string("Uncaught " + summarize(exception))},
                                {"filename", vm.string(place ? vm.host.url_of(*place.source) : "")},
                                {"lineno", Value::number(position.line)},
                                {"colno", Value::number(position.column)},
                                {"error", exception}});
    is_reporting_ = true;
    const Result<bool> result = global_scope_of(vm)->dispatch(vm, event);
    is_reporting_ = false;
    // Only a full stack keeps the event from being dispatched.
    if (result.threw()) TRY(vm.catch_exception());
    if (event->is_canceled) return {};
    if (is_in_worker) return send_error_to_parent(vm, event, TRY(text_for(vm, "Uncaught ", exception)));
  }
  return print("Uncaught ", exception);
}

Result<void> ErrorReporter::print(std::string_view heading, Value error) {
  Agent& agent = Agent::of(vm);
  TRY(agent.print_uncaught(error, TRY(text_for(vm, heading, error))));
  const auto placeholder = std::ranges::find(vm.trace.requests, true, &UrlRequest::is_placeholder);
  if (placeholder == vm.trace.requests.end() || std::exchange(has_blamed_placeholder_, true)) return {};
  return agent.print(OutputKind::Note, format_text("This error may come from the shape of the simulated reply from {}.",
                                                   placeholder->url));
}

void ErrorReporter::track_rejection(Promise* promise, RejectionOperation operation) {
  if (operation == RejectionOperation::Reject) {
    rejected_.resize(vm.realms.size());
    ValueList*& promises = rejected_[vm.realm->index];
    if (promises == nullptr) promises = vm.make<ValueList>();
    promises->push(vm.heap, promise);
  } else if (const auto report = reported_.extract(promise)) {
    const RealmScope scope(vm, report.mapped());
    BrowserAgent::of(vm).queue_task(Queue::Page, Task::make(vm, "a late handler", "report that a rejection was handled",
                                                            report_late_handler, promise));
  }
}

void ErrorReporter::queue_rejection_reports() {
  for (size_t realm = 0; realm < rejected_.size(); ++realm) {
    ValueList* promises = rejected_[realm];
    const RealmScope scope(vm, vm.realms[realm].get());
    if (promises == nullptr || is_closed(vm, *vm.realm) ||
        std::ranges::all_of(promises->items(), [](Value item) { return item.as<Promise>()->is_handled(); })) {
      continue;
    }
    BrowserAgent::of(vm).queue_task(Queue::Page, Task::make(vm, "a rejection", "report unhandled rejections",
                                                            report_rejections, Value::internal(promises)));
  }
  rejected_.clear();
}

// A handler that an earlier task added is still in time.
Result<void> ErrorReporter::report_rejections(Vm& vm, Task& task) {
  ErrorReporter& self = BrowserAgent::of(vm).errors;
  for (const Value item : task.subject.as<ValueList>()->items()) {
    const RootScope scope(vm.heap);
    auto* promise = item.as<Promise>();
    if (promise->is_handled()) continue;
    if (vm.is_recording) vm.recorder.prompted_by_rejection(promise);
    if (TRY(global_scope_of(vm)->dispatch(
            vm, make_rejection_event(vm, "unhandledrejection", Event::kCancelable, promise)))) {
      TRY(self.print("Uncaught (in promise) ", promise->result()));
    }
    if (!promise->is_handled()) self.reported_[promise] = vm.realm;
  }
  return {};
}

void ErrorReporter::trace(Marker& marker) {
  for (const ValueList* promises : rejected_) marker.mark(promises);
}

void ErrorReporter::forget_unmarked(const Marker& marker) {
  std::erase_if(reported_, [&](const auto& report) { return !marker.is_marked(report.first); });
}

}  // namespace loopscope
