// https://nodejs.org/api/worker_threads.html. worker.cpp is the side of the thread that makes a worker, and
// worker_threads.cpp that of the worker, with the module.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "hosts/common/message_port.h"

namespace loopscope {

extern const Builtin kNodeWorker;
extern const Builtin kWorkerThreadsModule;

// What Node calls the script of a worker with `eval: true`.
constexpr std::string_view kEvalName = "[worker eval]";

// What only a worker's agent has.
struct WorkerThread {
  // Its output goes to its parent, one batch at a time.
  struct Stream {
    std::vector<std::pair<OutputKind, std::string>> unsent;
    bool awaits_reply = false;
  };

  AgentId parent = 0;
  std::string path;                 // Absolute.
  std::optional<std::string> text;  // With `eval: true`.
  // [workerData, arguments, environment]. Its last port is `parentPort`.
  Serialized start_up;
  std::array<Stream, 2> streams;
  Time started_at = kEndOfTime;

  bool holds_process() const { return started_at == kEndOfTime || streams[0].awaits_reply || streams[1].awaits_reply; }
};

// `text` has its newline, if any.
Result<void> write_through_parent(Vm& vm, OutputKind kind, std::string_view text);
// For when the thread is about to exit, and cannot wait for a reply.
Result<void> flush_to_parent(Vm& vm);
Result<void> send_uncaught_to_parent(Vm& vm, Value error);
void tell_parent_of_exit(Vm& vm);

// To the worker.
extern const ParcelKind kStartThread;
extern const ParcelKind kOutputTaken;  // The number is the stream.
// From it.
extern const ParcelKind kThreadOnline;
extern const ParcelKind kThreadOutput;  // [kind, text, kind, text…]
extern const ParcelKind kThreadError;   // [error, its other properties]
extern const ParcelKind kThreadExit;

}  // namespace loopscope
