#include "hosts/browser/audio_worklet.h"

#include "builtins/globals.h"
#include "builtins/typed_array.h"
#include "hosts/browser/browser_agent.h"
#include "hosts/browser/newer_builtins.h"
#include "hosts/browser/scripts.h"
#include "hosts/browser/worker_surface.h"
#include "hosts/common/console.h"
#include "hosts/common/message_port.h"
#include "hosts/common/named_access.h"

namespace loopscope {
namespace {

constexpr uint32_t kFramesPerBlock = 128;

class Processor final : public Extends<Processor, HostObject> {
 public:
  using Extends::Extends;
  void trace(Marker& marker) override {
    Object::trace(marker);
    marker.mark(port);
    marker.mark(inputs);
    marker.mark(outputs);
  }

  MessagePort* port = nullptr;
  Array* inputs = nullptr;
  Array* outputs = nullptr;
  int32_t node = 0;
};

class WorkletScope final : public Extends<WorkletScope, ThreadScope> {
 public:
  WorkletScope(Vm& vm, Shape* shape, double sample_rate)
      : Extends(shape), sample_rate(sample_rate), classes(Object::make(vm, nullptr)), active(vm.make<ValueList>()) {}
  static WorkletScope& of(Vm& vm) { return *static_cast<WorkletScope*>(vm.global()); }

  // The audio clock runs whether or not any processor is active.
  double frame_at(Time now) const {
    const double elapsed = is_rendering ? to_milliseconds(now - resumed_at) / 1000 * sample_rate : 0;
    return frames_before + (std::floor(elapsed / kFramesPerBlock) * kFramesPerBlock);
  }
  void trace(Marker& marker) override {
    EventTarget::trace(marker);
    for (const Cell* cell : std::initializer_list<const Cell*>{classes, active, pending_port, next_block})
      marker.mark(cell);
  }

  const double sample_rate;
  Object* const classes;
  ValueList* active;
  MessagePort* pending_port = nullptr;  // For the processor that is being constructed.
  Task* next_block = nullptr;
  bool is_rendering = false;
  Time resumed_at = 0;
  double frames_before = 0;
};

void tell_page(Vm& vm, const ParcelKind& kind, int32_t number, Serialized content = {}) {
  send_parcel(vm, WorkletScope::of(vm).parent, kind, Agent::of(vm).id(), std::move(content), number);
}

Result<void> render_block(Vm& vm, Task& task);

void schedule_block(Vm& vm) {
  WorkletScope& scope = WorkletScope::of(vm);
  if (!scope.is_rendering || scope.active->empty() || scope.next_block != nullptr) return;
  const double frames = scope.frame_at(vm.now()) - scope.frames_before + kFramesPerBlock;
  const Time due =
      scope.resumed_at + static_cast<Time>(std::ceil(frames / scope.sample_rate * 1000 * kMillisecond)) + 1;
  scope.next_block = Task::make(vm, "the audio clock", "render a block of sound", render_block);
  WebAgent::of(vm).post_task(TaskSource::Timeout, scope.next_block, due - vm.now());
}

Result<void> report_failure(Vm& vm, int32_t node) {
  TRY(vm.host.report_exception(TRY(vm.catch_exception())));
  tell_page(vm, kAudioProcessorFailed, node);
  return {};
}

// A processor is called for as long as it returns true. The microtasks wait until the whole block is done.
Result<void> render_block(Vm& vm, Task& /*task*/) {
  WorkletScope& scope = WorkletScope::of(vm);
  scope.next_block = nullptr;
  const ValueList* processors = vm.heap.keep(std::exchange(scope.active, vm.make<ValueList>()));
  for (const Value item : processors->items()) {
    const auto* processor = item.as<Processor>();
    const Result<Value> result =
        invoke_named(vm, item, "process", {processor->inputs, processor->outputs, Object::make(vm)});
    if (result.threw()) {
      TRY(report_failure(vm, processor->node));
    } else if (to_boolean(result.value())) {
      scope.active->push(vm.heap, item);
    }
  }
  schedule_block(vm);
  return {};
}

void set_is_rendering(Vm& vm, MessageTask* task) {
  WorkletScope& scope = WorkletScope::of(vm);
  scope.frames_before = scope.frame_at(vm.now());
  scope.resumed_at = vm.now();
  scope.is_rendering = task->detail.as_int32() != 0;
  if (Task* block = std::exchange(scope.next_block, nullptr)) JobList::cancel(block);
  schedule_block(vm);
}

Result<void> add_module(Vm& vm, Task& task) {
  const std::span<const Value> parts =
      TRY(deserialize(vm, MessageTask::of(task).content)).value.as<Array>()->elements();
  BrowserAgent& agent = BrowserAgent::of(vm);
  agent.is_starting_up = false;
  const std::string name = parts[0].as_string()->to_utf8();
  Module* known = agent.modules.find(name);
  const Result<Module*> module =
      known != nullptr ? known : agent.modules.load_text(name, parts[1].as_string()->to_utf8(), "");
  Value reply;
  if (module.threw() || module.value()->link(vm).threw()) {
    reply = TRY(vm.catch_exception());
  } else {
    TRY(run_linked_module(vm, module.value()));
    Array* names = Array::make(vm);
    for (const PropertyKey key : TRY(WorkletScope::of(vm).classes->own_keys(vm))->items())
      names->push(vm.heap, key.to_value(vm));
    reply = names;
  }
  tell_page(vm, kWorkletModuleAdded, task.detail.as_int32(), TRY(serialize(vm, reply)));
  return {};
}

// Nothing is connected to an input, so it has no channel.
Result<Array*> make_buses(Vm& vm, Value options, bool is_output) {
  const uint32_t count =
      TRY(to_uint32(vm, TRY(get_named(vm, options, is_output ? "numberOfOutputs" : "numberOfInputs"))));
  const Value sizes = TRY(get_named(vm, options, "outputChannelCount"));
  Array* buses = Array::make(vm);
  for (uint32_t index = 0; index < count; ++index) {
    const uint32_t size = sizes.is_object() ? TRY(to_uint32(vm, TRY(get_index(vm, sizes.as_object(), index)))) : 1;
    Array* bus = Array::make(vm);
    while (is_output && bus->length() < size)
      bus->push(vm.heap, TRY(TypedArray::make(vm, ElementType::Float32, kFramesPerBlock)));
    buses->push(vm.heap, bus);
  }
  return buses;
}

Result<void> make_processor(Vm& vm, Task& task) {
  WorkletScope& scope = WorkletScope::of(vm);
  const Cloned message = TRY(deserialize(vm, MessageTask::of(task).content));
  const Value options = message.value.as<Array>()->elements()[1];
  Array* inputs = TRY(make_buses(vm, options, false));
  Array* outputs = TRY(make_buses(vm, options, true));
  scope.pending_port = message.ports->elements()[0].as<MessagePort>();
  const Value type = scope.classes->peek(vm, vm.key(message.value.as<Array>()->elements()[0].as_string()));
  const Result<Value> made = construct(vm, type.as_object(), {options});
  scope.pending_port = nullptr;
  if (made.threw()) return report_failure(vm, task.detail.as_int32());
  auto* processor = made.value().try_as<Processor>();
  if (processor == nullptr) return vm.refuse("A processor that does not extend AudioWorkletProcessor");
  processor->inputs = inputs;
  processor->outputs = outputs;
  processor->node = task.detail.as_int32();
  scope.active->push(vm.heap, processor);
  schedule_block(vm);
  return {};
}

Result<Value> register_processor(Vm& vm, Arguments args) {
  TRY(require_arguments(vm, args));
  String* name = TRY(to_string(vm, args[0]));
  Object* classes = WorkletScope::of(vm).classes;
  if (!is_callable(args[1])) return throw_wrong_argument(vm, args, 1, "Function");
  if (!classes->peek(vm, vm.key(name)).is_undefined()) {
    return throw_web_error(vm, "NotSupportedError",
                           format_text("An AudioWorkletProcessor with name:\"{}\" is already registered.", name));
  }
  if (!TRY(get_named(vm, args[1], "parameterDescriptors")).is_undefined()) return vm.refuse("An AudioParam");
  TRY(create_data_property(vm, classes, vm.key(name), args[1]));
  return Value::undefined();
}

Result<Value> construct_processor(Vm& vm, Arguments args);
Result<Value> get_port(Vm& vm, Arguments args) { return TRY(receiver<Processor>(vm, args))->port; }

constexpr Member kProcessorMembers[] = {accessor("port", get_port), to_string_tag("AudioWorkletProcessor")};
constinit const Builtin kAudioWorkletProcessor{.name = "AudioWorkletProcessor",
                                               .constructor = construct_processor,
                                               .prototype = kProcessorMembers,
                                               .is_enumerable = true};

Result<Value> construct_processor(Vm& vm, Arguments args) {
  auto* processor = vm.make<Processor>(TRY(begin_construction(vm, args, kAudioWorkletProcessor)));
  processor->port = std::exchange(WorkletScope::of(vm).pending_port, nullptr);
  return processor->port != nullptr ? Result<Value>(processor)
                                    : throw_web_error(vm, "TypeError", "Illegal constructor");
}

Result<Value> get_clock(Vm& vm, Arguments args) {
  const WorkletScope& scope = WorkletScope::of(vm);
  return Value::number(scope.frame_at(vm.now()) / (args.variant() != 0 ? scope.sample_rate : 1));
}

constexpr Member kScopeMembers[] = {to_string_tag("AudioWorkletGlobalScope")};
constinit const Builtin kAudioWorkletGlobalScope{
    .name = "AudioWorkletGlobalScope", .constructor = illegal_constructor, .prototype = kScopeMembers};

constexpr Member kGlobals[] = {
    made("console", make_console),
    builtin_member("AudioWorkletGlobalScope", kAudioWorkletGlobalScope),
    builtin_member("AudioWorkletProcessor", kAudioWorkletProcessor),
    builtin_member("Event", kEvent),
    builtin_member("EventTarget", kEventTarget),
    builtin_member("MessageEvent", kMessageEvent),
    builtin_member("MessagePort", kMessagePort),
    method("registerProcessor", register_processor, 2),
    accessor("currentFrame", get_clock),
    accessor("currentTime", get_clock).with(true),
    made("sampleRate", [](Vm& vm, Object*) { return Value::number(WorkletScope::of(vm).sample_rate); }),
};

}  // namespace

constinit const ParcelKind kAddWorkletModule{"addModule", "the module", "run the worklet's module", add_module};
constinit const ParcelKind kMakeAudioProcessor{"new AudioWorkletNode", "a request for a processor",
                                               "construct the processor", make_processor};
constinit const ParcelKind kSetAudioIsRendering{"", nullptr, "", nullptr, set_is_rendering};

void install_worklet_scope(Vm& vm, AgentId parent, double sample_rate) {
  const RootScope roots(vm.heap);
  auto* scope = vm.make<WorkletScope>(vm, vm.shape_of(kAudioWorkletGlobalScope), sample_rate);
  scope->parent = parent;
  scope->url = kPageUrl;
  vm.realm->global = scope;
  WebAgent::of(vm).ports().handles[PortRegistry::kGlobalHandle] = scope;
  install_language_globals(vm);
  install_newer_builtins(vm);
  install(vm, scope, kGlobals, "AudioWorkletGlobalScope");
  install(vm, scope, surface::kWorkletGlobals);
}

}  // namespace loopscope
