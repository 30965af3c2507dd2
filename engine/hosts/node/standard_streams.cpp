// `process.stdout` and `process.stderr`, as they are when they lead to a pipe: a write is done at once.
#include "hosts/common/named_access.h"
#include "hosts/common/node_error.h"
#include "hosts/node/buffer.h"
#include "hosts/node/event_emitter.h"
#include "hosts/node/node_agent.h"
#include "hosts/node/process.h"
#include "hosts/node/real_names.h"
#include "hosts/node/streams/stream.h"
#include "hosts/node/worker_threads.h"
#include "support/utf.h"

namespace loopscope {
namespace {

constexpr int kStdout = 1;
constexpr int kStderr = 2;

Result<Value> stream_write(Vm& vm, Arguments args) {
  const bool is_error = TRY(get_named(vm, args.this_value(), "fd")) == Value::integer(kStderr);
  if (args[0].is_null()) return throw_null_chunk(vm);
  const std::string text = to_utf8(to_utf16(TRY(to_bytes(vm, args[0], args[1], "chunk"))));
  TRY(write_to_standard_stream(vm, is_error ? OutputKind::Error : OutputKind::Log, text));
  const Value callback = is_callable(args[1]) ? args[1] : args[2];
  if (is_callable(callback)) queue_tick_call(vm, callback, {Value::null()});
  return Value::boolean(true);
}

constexpr Member kPrototype[] = {
    method("write", stream_write, 3),
    made("writable", [](Vm&, Object*) { return Value::boolean(true); }),
    unsupported(kRealWritablePrototypeNames),
    unsupported(kRealStdoutPrototypeNames),
};

constinit const Builtin kStandardStream{
    .name = "Socket", .constructor = return_this, .parent = &kEventEmitter, .prototype = kPrototype};

const char* name_of(int descriptor) { return descriptor == kStdout ? "stdout" : "stderr"; }

Value make_standard_stream(Vm& vm, int descriptor) {
  Object* stream = define_named(vm, make_bare_emitter(vm, kStandardStream), {{"fd", Value::integer(descriptor)}});
  static constexpr Member kInternals[] = {unsupported("{_writableState* {_readableState* {_handle")};
  install(vm, stream, kInternals, descriptor == kStdout ? "process.stdout" : "process.stderr");
  define_named(vm, NodeAgent::of(vm).singletons(), {{name_of(descriptor), stream}});
  return stream;
}

}  // namespace

Value make_stdout(Vm& vm, Object* /*holder*/) { return make_standard_stream(vm, kStdout); }
Value make_stderr(Vm& vm, Object* /*holder*/) { return make_standard_stream(vm, kStderr); }

Result<void> write_to_standard_stream(Vm& vm, OutputKind kind, std::string_view text) {
  NodeAgent& agent = NodeAgent::of(vm);
  return agent.thread != nullptr ? write_through_parent(vm, kind, text) : agent.write(kind, text);
}

Result<void> send_to_standard_stream(Vm& vm, OutputKind kind, std::string_view text) {
  NodeAgent& agent = NodeAgent::of(vm);
  if (agent.process != nullptr) {
    const Value stream = agent.singletons()->peek(vm, vm.key(name_of(kind < OutputKind::Warn ? kStdout : kStderr)));
    if (stream.is_object() && !is_native(TRY(get_named(vm, stream, "write")), stream_write)) {
      TRY(invoke_named(vm, stream, "write", {vm.string(format_text("{}\n", text))}));
      return {};
    }
  }
  return agent.thread != nullptr ? write_through_parent(vm, kind, format_text("{}\n", text)) : agent.print(kind, text);
}

}  // namespace loopscope
