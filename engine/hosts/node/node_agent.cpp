// How a Node run starts, and how it deals with errors that nothing catches. The loop is in event_loop.cpp.
#include "hosts/node/node_agent.h"

#include "hosts/common/inspect.h"
#include "hosts/common/named_access.h"
#include "hosts/hosts.h"
#include "hosts/node/commonjs.h"
#include "hosts/node/es_modules.h"
#include "hosts/node/globals.h"
#include "hosts/node/process.h"
#include "hosts/node/worker_threads.h"
#include "support/utf.h"
#include "vm/script.h"

namespace loopscope {
namespace {

constexpr PhaseInfo kPhases[] = {{"script", "Script"}, {"timers", "Timers"}, {"pending", "Pending"}, {"poll", "Poll"},
                                 {"check", "Check"},   {"close", "Close"},   {"exit", "Exit"}};

class StepJob final : public CallbackJob {
 public:
  StepJob(Vm& vm, const char* origin, NativeFunction* step) : CallbackJob(vm, origin, step) {}
  JobLabel label() const override { return {.origin = origin, .purpose = callback.as<NativeFunction>()->name}; }
};

Result<Value> throw_captured(Vm& vm, Arguments args) { return vm.throw_value(args.captured(0)); }

Result<Value> do_nothing(Vm& /*vm*/, Arguments /*args*/) { return Value::undefined(); }

Result<std::string> uncaught_text(Vm& vm, Value error) {
  if (error.is_string()) return format_text("Uncaught {}", error.as_string()->to_utf8());
  auto text = inspect(vm, error, {.depth = 5, .custom_inspect = false});
  if (!text.threw()) return (error.try_as<ErrorObject>() != nullptr ? "" : "Uncaught ") + text.value();
  TRY(vm.catch_exception());
  return format_text("Uncaught {}", error);
}

}  // namespace

std::unique_ptr<Agent> make_node_agent(AgentCluster& cluster) { return std::make_unique<NodeAgent>(cluster); }

NodeAgent::NodeAgent(AgentCluster& cluster, std::shared_ptr<FileSystem> disk)
    : WebAgent(cluster, kPhases),
      RootSet(vm.heap),
      ticks(vm, {"nextTick", "nextTick queue", "the nextTick queue", ListKind::Queue, true}),
      timers(vm),
      poller(vm),
      immediates(vm),
      close_callbacks(vm, {"close", "Close callbacks", "the queue of close callbacks", ListKind::Queue}),
      rejections(vm),
      disk(disk != nullptr ? std::move(disk) : std::make_shared<FileSystem>(options)),
      modules(vm, options),
      singletons_(Object::make(vm, nullptr)),
      private_symbols_(Object::make(vm, nullptr)) {}

// Its script comes as a message, so it begins in the poll phase.
NodeAgent::NodeAgent(NodeAgent& parent, std::unique_ptr<WorkerThread> details)
    : NodeAgent(parent.cluster, parent.disk) {
  const RootScope scope(vm.heap);
  thread = std::move(details);
  is_waiting_for_turn_ = true;
  vm.meter.advance_to(parent.vm.now());
  install_node_globals(vm);
  ports().handles[PortRegistry::kGlobalHandle] = vm.global();
}

NodeAgent::~NodeAgent() = default;

void NodeAgent::finish() {
  WebAgent::finish();
  tell_parent_of_exit(vm);
}

void NodeAgent::trace(Marker& marker) {
  marker.mark(singletons_);
  marker.mark(private_symbols_);
  marker.mark(process);
  marker.mark(vm.job_context);
  marker.mark(entry_evaluation_);
}

Result<void> NodeAgent::run_entry(std::u16string source) {
  const RootScope scope(vm.heap);
  install_node_globals(vm);
  std::string text = to_utf8(source);
  const Entry entry = TRY(compile_entry(std::move(source), Goal::CommonJs));
  const std::string path = entry_path(vm);
  files.write(path, std::move(text));
  if (run_node_setup(vm).threw()) return report_exception(TRY(vm.catch_exception()));
  return run_compiled_entry(path, entry);
}

Result<void> NodeAgent::run_worker_entry() {
  std::string path = thread->path;
  if (!thread->text && files.find_file(path) == nullptr) path += ".js";
  const std::string* text = thread->text ? &*thread->text : files.find_file(path);
  if (text == nullptr) {
    return vm.throw_value(
        define_named(vm, ErrorObject::make(vm, kError, format_text("Cannot find module '{}'", thread->path)),
                     {{"code", vm.string("MODULE_NOT_FOUND")}, {"requireStack", Array::make(vm)}}));
  }
  TRY(spend_on_source(vm, text->size()));
  const Source& source = vm.add_source(path == entry_path(vm) ? "main.js" : short_name_of(path), to_utf16(*text));
  if (path == entry_path(vm)) TRY(run_node_setup(vm));
  const ParseResult as_script = parse(source, thread->text ? Goal::Script : Goal::CommonJs);
  const bool is_module =
      path.ends_with(".mjs") || (as_script.error && as_script.error->suggests_module && !path.ends_with(".cjs"));
  if (thread->text) {
    eval_source_ = &source;
    path = eval_path_ = absolute_path(is_module ? "[eval1]" : kEvalName);
  }
  return run_compiled_entry(path, is_module ? Entry{.module = TRY(compile_module(vm, source))}
                                            : Entry{.script = TRY(compile_script(vm, source, as_script))});
}

Result<void> NodeAgent::run_compiled_entry(const std::string& path, Entry entry) {
  if (entry.module == nullptr) {
    const auto run = eval_source_ != nullptr ? run_eval_script : run_main_script;
    if (!run(vm, path, entry.script).threw()) return {};
    if (thread == nullptr) return report_exception(TRY(vm.catch_exception()));
    // A worker's script is run by the listener of a port.
    queue_tick_step(vm, "throw the script's error", throw_captured, TRY(vm.catch_exception()));
    return {};
  }
  const Result<Promise*> evaluation = run_main_module(vm, path, entry.module);
  if (evaluation.threw()) return handle_uncaught(TRY(vm.catch_exception()), true);
  entry_evaluation_ = evaluation.value();
  // Node runs a module from inside a microtask, so the module's microtasks go before its ticks.
  return perform_microtask_checkpoint();
}

void NodeAgent::queue_tick(Job* job) {
  if (exiting_since_ == kEndOfTime) ticks.push(job);
}

void NodeAgent::post_task(TaskSource source, Job* job, Time delay) {
  switch (source) {
    case TaskSource::Message: poller.post_message(job); break;
    case TaskSource::Network: poller.expect_reply(job, vm.now() + delay); break;
    case TaskSource::Close:
      races.post(job, vm.now(), Lane::None, true);
      close_callbacks.push(job);
      break;
    case TaskSource::Timeout:
      timers.set_ref(timers.add(job, std::max(to_milliseconds(delay), 1.0), false), false);
      break;
  }
}

Result<Value> NodeAgent::call_listener(Value callback, Value this_value, std::span<const Value> arguments) {
  const Result<Value> result = call(vm, callback, this_value, arguments);
  if (!result.threw()) return result;
  queue_tick_step(vm, "throw the listener's error", throw_captured, TRY(vm.catch_exception()));
  return Value::undefined();
}

void NodeAgent::track_rejection(Promise* promise, RejectionOperation operation) {
  rejections.track(promise, operation);
}

Result<void> NodeAgent::report_exception(Value exception) {
  vm.heap.keep(exception);
  TRY(handle_uncaught(exception, false));
  // In a worker, Node 24 tells the listeners twice.
  if (thread != nullptr) TRY(handle_uncaught(exception, false));
  callback_threw_ = true;
  return {};
}

Result<void> NodeAgent::handle_uncaught(Value error, bool is_from_promise) {
  const RootScope scope(vm.heap);
  vm.heap.keep(error);
  const Value origin = vm.string(is_from_promise ? "unhandledRejection" : "uncaughtException");
  Result<bool> is_handled = emit_process_event(vm, "uncaughtExceptionMonitor", {error, origin});
  if (!is_handled.threw()) is_handled = emit_process_event(vm, "uncaughtException", {error, origin});
  if (is_handled.threw()) {
    error = TRY(vm.catch_exception());
  } else if (is_handled.value()) {
    // It makes the loop take another turn, in which the ticks that the error cut short can run.
    immediates.add(make_step_job(vm, "setImmediate", "go on after the error", do_nothing));
    return {};
  } else {
    exit_code = 1;
    if (emit_exit().threw()) TRY(vm.catch_exception());
  }
  TRY(thread != nullptr ? send_uncaught_to_parent(vm, error) : print_uncaught(error, TRY(uncaught_text(vm, error))));
  return vm.stop(Stop::Reason::Crash);
}

Result<void> NodeAgent::emit_exit() {
  if (exiting_since_ != kEndOfTime) return {};
  exiting_since_ = vm.now();
  if (thread != nullptr) TRY(flush_to_parent(vm));
  TRY(emit_process_event(vm, "exit", {Value::integer(exit_code.value_or(0))}));
  return {};
}

PropertyKey private_symbol(Vm& vm, const char* description, Symbol::Role role) {
  vm.meter.spend(200);
  Object* symbols = NodeAgent::of(vm).private_symbols_;
  const PropertyKey key = vm.key(description);
  if (const Value known = symbols->peek(vm, key); known.is_symbol()) return known.as_symbol();
  auto* symbol = vm.make<Symbol>(key.as_string(), role);
  symbols->define(vm, key, symbol);
  return symbol;
}

Value singleton(Vm& vm, std::string_view name, FunctionRef<Value()> make) {
  Object* singletons = NodeAgent::of(vm).singletons();
  const PropertyKey key = vm.key(name);
  if (singletons->peek(vm, key).is_undefined()) singletons->define(vm, key, make());
  return singletons->peek(vm, key);
}

CallbackJob* make_step_job(Vm& vm, const char* origin, const char* purpose, Native step, Value first, Value second) {
  return vm.make<StepJob>(vm, origin, NativeFunction::make(vm, purpose, 0, step, first, second));
}

void queue_tick_call(Vm& vm, Value callback, std::initializer_list<Value> arguments) {
  NodeAgent::of(vm).queue_tick(vm.make<CallbackJob>(vm, "nextTick", callback, Value::undefined(),
                                                    std::span(arguments.begin(), arguments.size())));
}

}  // namespace loopscope
