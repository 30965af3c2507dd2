// What the language leaves to its host.
#pragma once

#include <string>
#include <string_view>

#include "runtime/job.h"
#include "support/transcendental.h"

namespace loopscope {

class Module;
class Promise;

enum class RejectionOperation : uint8_t { Reject, Handle };

class HostHooks {
 public:
  HostHooks() = default;
  HostHooks(const HostHooks&) = delete;
  HostHooks& operator=(const HostHooks&) = delete;
  virtual ~HostHooks() = default;

  // "Chromium" or "Node 24", for messages.
  virtual const char* runtime_name() const = 0;
  // Whose last digits `Math.sin` and its kin give.
  virtual MathLibrary math_library() const { return MathLibrary::Fdlibm; }
  // What `error.stack` calls a source.
  virtual std::string url_of(const Source& source) const = 0;

  // At each safepoint of a run with several agents. It fails if this one has been ended meanwhile.
  virtual Result<void> let_other_agents_run() = 0;

  // A job threw. `Vm::throw_place` says where.
  virtual Result<void> report_exception(Value exception) = 0;
  // https://tc39.es/ecma262/#sec-host-promise-rejection-tracker
  virtual void track_rejection(Promise* promise, RejectionOperation operation) = 0;

  // The module that a specifier names: the same one each time, not yet linked. `type` is the import attribute, or
  // empty.
  virtual Result<Module*> load_module(const Source& referrer, std::string_view specifier, std::string_view type) = 0;
  // Arranges for the job that carries out an `import()` to run.
  virtual void schedule_import(Job* job) = 0;
  virtual void initialize_import_meta(Object* meta, const Source& source) = 0;
};

}  // namespace loopscope
