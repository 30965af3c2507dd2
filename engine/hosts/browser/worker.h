// https://html.spec.whatwg.org/#dedicated-workers-and-the-worker-interface. worker.cpp is the side of the thread that
// makes a worker, and worker_scope.cpp that of the worker.
#pragma once

#include <string>

#include "hosts/browser/window.h"
#include "hosts/common/parcel.h"

namespace loopscope {

class BrowserAgent;

extern const Builtin kWorker;

// The global object of a worker or a worklet.
class ThreadScope : public Extends<ThreadScope, GlobalScope> {
 public:
  using Extends::Extends;
  // Null in a page.
  static ThreadScope* of(Vm& vm) { return vm.global()->try_as<ThreadScope>(); }

  AgentId parent = 0;
  std::string url;
};

struct WorkerScript {
  std::string url;
  std::string file_name;
  std::string text;
  std::string name;  // The worker's own.
  bool is_module = false;
};

// A new agent with no globals yet. It does nothing until a parcel reaches it.
Result<BrowserAgent*> add_thread(Vm& vm, AgentKind kind, const ScriptName& script);
// A name for the code behind a URL that is no file.
ScriptName name_for_script(Vm& vm, std::string_view url, std::string_view file_name);

void install_worker_scope(Vm& vm, AgentId parent, WorkerScript script);
// For an error that no listener in the worker has canceled. `text` is what the console shows if none elsewhere does.
Result<void> send_error_to_parent(Vm& vm, const Event* event, std::string_view text);

// To the worker.
extern const ParcelKind kRunWorkerScript;
extern const ParcelKind kMessageToWorker;
extern const ParcelKind kReleaseEarlyMessages;
extern const ParcelKind kTerminateWorker;
// From it.
extern const ParcelKind kMessageFromWorker;
extern const ParcelKind kWorkerScriptHasRun;
extern const ParcelKind kWorkerScriptFailed;

// The steps of a task that dispatches its message at its subject.
Result<void> dispatch_message(Vm& vm, Task& task);
// Queues such a task, with the listener on its card.
void queue_message(Vm& vm, MessageTask* task);

}  // namespace loopscope
