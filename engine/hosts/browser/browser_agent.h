// A page's thread in Chromium: https://html.spec.whatwg.org/#event-loop-processing-model
#pragma once

#include <map>
#include <string>

#include "hosts/browser/error_reporter.h"
#include "hosts/browser/idle_callbacks.h"
#include "hosts/browser/iframes.h"
#include "hosts/browser/page.h"
#include "hosts/browser/page_loader.h"
#include "hosts/browser/rendering.h"
#include "hosts/browser/task_queues.h"
#include "hosts/browser/timers.h"
#include "hosts/browser/user_input.h"
#include "hosts/browser/window.h"
#include "hosts/common/module_loader.h"

namespace loopscope {

enum class BrowserPhase : uint8_t { Task, Microtasks, Render, Idle };

class BrowserAgent final : public WebAgent {
 public:
  explicit BrowserAgent(AgentCluster& cluster);
  static BrowserAgent& of(Vm& vm) { return static_cast<BrowserAgent&>(vm.host); }

  Result<void> start(std::u16string source) override;
  Result<void> resume() override;

  void queue_task(Queue queue, Task* task);
  // Runs a job, then the microtasks.
  Result<void> run_task(Job* job, BrowserPhase phase = BrowserPhase::Task);
  // The browser's own work after a task. It is counted only if a waiting task could fall due in it.
  void spend_overhead(const TimeWindow& window);
  // https://html.spec.whatwg.org/#clean-up-after-running-script: the microtasks run if the stack is empty.
  Result<void> clean_up_after_script();
  // Reports the pending exception if the result is one, then cleans up.
  Result<Value> finish_callback(Result<Value> result);
  void enter(BrowserPhase phase, std::string_view caption = {}) { enter_phase(static_cast<uint8_t>(phase), caption); }

  void post_task(TaskSource source, Job* job, Time delay) override;
  Result<Value> call_listener(Value callback, Value this_value, std::span<const Value> arguments) override;
  std::string base_url() const override;
  Time time_origin() const override;

  const char* runtime_name() const override { return "Chromium"; }
  MathLibrary math_library() const override { return MathLibrary::Glibc; }
  std::string url_of(const Source& source) const override;
  Result<void> report_exception(Value exception) override {
    return errors.report_exception(exception, vm.throw_place());
  }
  void track_rejection(Promise* promise, RejectionOperation operation) override {
    errors.track_rejection(promise, operation);
  }
  Result<Module*> load_module(const Source& referrer, std::string_view specifier, std::string_view type) override;
  void schedule_import(Job* job) override;
  void initialize_import_meta(Object* meta, const Source& source) override;

  TaskQueues tasks;
  JobList requests;
  WindowTimers timers;
  Rendering rendering;
  IdleCallbacks idle_callbacks;
  ErrorReporter errors;
  ModuleLoader modules;
  Page page;
  PageLoader loader;
  std::vector<std::unique_ptr<FramePage>> frame_pages;  // One for each realm but the first.
  uint32_t iframe_count = 0;
  UserInput input;

  // For a worker.
  Time creation_time = 0;
  std::optional<JobList> early_messages;
  const char* closing_caption = nullptr;  // If set, it ends after the running task.

  bool is_importing = false;  // The task of an `import()` is running.

 private:
  Result<void> turn_loop();
  Result<void> queue_what_is_due();
  void hold_tasks_for_frame();
  // False if nothing is left to wait for, or another agent has something to do first.
  Result<bool> sleep();

  JobList messages_in_transit_;
  Timing other_overhead_;
  Time overhead_matters_until_ = 0;
  std::map<std::string, Timing> imports_;  // By their cards, with delays that count from the start of the run.
};

}  // namespace loopscope
