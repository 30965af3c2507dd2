// https://webaudio.github.io/web-audio-api/#AudioContext, with the one kind of node that runs code.
#include "hosts/browser/audio_worklet.h"
#include "hosts/browser/browser_agent.h"
#include "hosts/browser/event_interfaces.h"
#include "hosts/browser/worker_surface.h"
#include "hosts/common/ascii.h"
#include "hosts/common/dom_exception.h"
#include "hosts/common/message_port.h"
#include "hosts/common/named_access.h"
#include "hosts/common/network.h"
#include "hosts/common/url.h"
#include "runtime/promise.h"

namespace loopscope {
namespace {

constexpr double kDefaultSampleRate = 44'100;
constexpr Time kDeviceLatency = 10 * kMillisecond;
constexpr uint32_t kMostChannels = 32;

enum class State : uint8_t { Suspended, Running, Closed };
constexpr const char* kStateNames[] = {"suspended", "running", "closed"};

class AudioContext;

// A node or the `audioWorklet` of a context.
class AudioPart final : public Extends<AudioPart, EventTarget> {
 public:
  AudioPart(Shape* shape, AudioContext* context) : Extends(shape), context(context) {}
  void trace(Marker& marker) override;

  AudioContext* const context;
  MessagePort* port = nullptr;
};

class AudioContext final : public Extends<AudioContext, EventTarget> {
 public:
  AudioContext(Vm& vm, Shape* shape) : Extends(shape), numbered(vm.make<ValueList>()) {}

  int32_t give_number(Vm& vm, Value value) const {
    numbered->push(vm.heap, value);
    return static_cast<int32_t>(numbered->size() - 1);
  }
  void send(Vm& vm, const ParcelKind& kind, Serialized content, int32_t number) const {
    if (thread) send_parcel(vm, *thread, kind, PortRegistry::kGlobalHandle, std::move(content), number);
  }
  void tell_state(Vm& vm) const { send(vm, kSetAudioIsRendering, {}, state == State::Running ? 1 : 0); }
  void trace(Marker& marker) override {
    EventTarget::trace(marker);
    for (const Cell* cell : std::initializer_list<const Cell*>{numbered, worklet, destination, names})
      marker.mark(cell);
  }

  ValueList* const numbered;  // The promises and nodes that the audio thread may refer to.
  AudioPart* worklet = nullptr;
  AudioPart* destination = nullptr;
  Array* names = nullptr;  // Of the processors. Null until a module has been added.
  std::optional<AgentId> thread;
  double sample_rate = kDefaultSampleRate;
  State state = State::Suspended;
};

void AudioPart::trace(Marker& marker) {
  EventTarget::trace(marker);
  marker.mark(context);
  marker.mark(port);
}

Result<void> announce_state(Vm& vm, Task& task) {
  TRY(task.subject.as<AudioContext>()->fire(vm, "statechange"));
  return {};
}

void change_state(Vm& vm, AudioContext* context, State state) {
  if (context->state == state || context->state == State::Closed) return;
  context->state = state;
  context->tell_state(vm);
  BrowserAgent::of(vm).queue_task(Queue::Page,
                                  Task::make(vm, "AudioContext", "fire statechange", announce_state, context));
}

Result<void> finish_resuming(Vm& vm, Task& task) {
  task.detail.as<Promise>()->fulfill(vm, Value::undefined());
  change_state(vm, task.subject.as<AudioContext>(), State::Running);
  return {};
}

// Chromium lets a page make sound only once the user has acted on it. Until then `resume` stays pending.
Result<Value> request_state(Vm& vm, Arguments args) {
  AudioContext* context = TRY(receiver<AudioContext>(vm, args));
  if (context->state == State::Closed)
    return throw_dom_exception(vm, "InvalidStateError",
                               format_text("Cannot {} a closed AudioContext.", member_name(args)));
  const auto wanted = static_cast<State>(args.variant());
  Promise* promise = Promise::make(vm);
  BrowserAgent& agent = BrowserAgent::of(vm);
  if (wanted != State::Running || context->state == State::Running) {
    promise->fulfill(vm, Value::undefined());
    change_state(vm, context, wanted);
  } else if (agent.input.has_acted()) {
    agent.post_task(TaskSource::Network,
                    Task::make(vm, "resume", "start the audio clock", finish_resuming, context, promise),
                    kDeviceLatency);
  }
  return promise;
}

Result<Value> get_state(Vm& vm, Arguments args) {
  return vm.string(kStateNames[static_cast<size_t>(TRY(receiver<AudioContext>(vm, args))->state)]);
}
Result<Value> get_sample_rate(Vm& vm, Arguments args) {
  return Value::number(TRY(receiver<AudioContext>(vm, args))->sample_rate);
}
Result<Value> get_worklet(Vm& vm, Arguments args) { return TRY(receiver<AudioContext>(vm, args))->worklet; }
Result<Value> get_destination(Vm& vm, Arguments args) { return TRY(receiver<AudioContext>(vm, args))->destination; }
Result<Value> get_context(Vm& vm, Arguments args) { return TRY(receiver<AudioPart>(vm, args))->context; }
Result<Value> get_port(Vm& vm, Arguments args) {
  return Value::object_or_undefined(TRY(receiver<AudioPart>(vm, args))->port);
}

Result<Value> connect(Vm& vm, Arguments args) {
  const AudioContext* context = TRY(receiver<AudioPart>(vm, args))->context;
  if (args[0] != Value(context->destination)) return vm.refuse("Connecting a node to anything but `destination`");
  return args[0];
}

Result<Value> disconnect(Vm& vm, Arguments args) {
  TRY(receiver<AudioPart>(vm, args));
  return Value::undefined();
}

// The task's detail is [promise, script name, text, whether the name is made up], or [promise, error].
Result<void> pass_module_on(Vm& vm, Task& task) {
  const std::span<const Value> parts = task.detail.as<Array>()->elements();
  if (parts.size() == 2) {
    parts[0].as<Promise>()->reject(vm, parts[1]);
    return {};
  }
  auto* context = task.subject.as<AudioContext>();
  if (!context->thread) {
    BrowserAgent* thread =
        TRY(add_thread(vm, AgentKind::Worklet, {parts[1].as_string()->to_utf8(), parts[3].is_true()}));
    install_worklet_scope(thread->vm, Agent::of(vm).id(), context->sample_rate);
    context->thread = thread->id();
    WebAgent::of(vm).ports().handles[thread->id()] = context;
    context->tell_state(vm);
  }
  context->send(vm, kAddWorkletModule, TRY(serialize(vm, Array::make(vm, {parts[1], parts[2]}))),
                context->give_number(vm, parts[0]));
  return {};
}

Result<Value> add_module(Vm& vm, Arguments args) {
  AudioContext* context = TRY(receiver<AudioPart>(vm, args))->context;
  const std::string written = TRY(to_utf8(vm, args[0]));
  const std::optional<UrlRecord> url = resolve_url(vm, written);
  if (!url) return throw_dom_exception(vm, "SyntaxError", format_text("'{}' is not a valid URL.", written));
  if (!is_fetchable(*url) || !has_reply_for(vm, *url, written))
    return vm.refuse(format_text("Importing from another site ({})", url->href()));
  const Reply reply = TRY(request_url(vm, *url, written));
  Promise* promise = Promise::make(vm);
  Array* parts = Array::make(vm, {promise});
  if (reply.is_ok()) {
    const ScriptName name = name_for_script(vm, url->href(), reply.file_name);
    parts = Array::make(vm, {promise, vm.string(name.text), vm.string(reply.body), Value::boolean(name.is_made_up)});
  } else {
    parts->push(vm.heap, DomException::make(vm, "AbortError",
                                            format_text("Failed to load worklet module script: {} (HTTP status: {})",
                                                        url->href(), reply.status)));
  }
  WebAgent::of(vm).post_after(
      TaskSource::Network,
      Task::make(vm, "addModule", "pass the module to the audio thread", pass_module_on, context, parts),
      time_reply(vm, reply.latency));
  return promise;
}

Result<void> settle_addition(Vm& vm, Task& task) {
  auto* context = task.subject.as<AudioContext>();
  auto* promise = context->numbered->at(task.detail.as_int32()).as<Promise>();
  const Value reply = TRY(deserialize(vm, MessageTask::of(task).content)).value;
  if (auto* names = reply.try_as<Array>()) {
    context->names = names;
    promise->fulfill(vm, Value::undefined());
  } else {
    promise->reject(
        vm, reply.is_null() ? DomException::make(vm, "AbortError", "Unable to load a worklet's module.") : reply);
  }
  return {};
}

Result<void> report_processor_error(Vm& vm, Task& task) {
  auto* node = task.subject.as<AudioContext>()->numbered->at(task.detail.as_int32()).as<AudioPart>();
  TRY(node->dispatch(vm, Event::make(vm, "processorerror", 0, kErrorEvent)));
  return {};
}

// As the processor's constructor gets them.
Result<Object*> read_node_options(Vm& vm, Value given) {
  Object* options = Object::make(vm);
  for (const char* key : {"numberOfInputs", "numberOfOutputs", "outputChannelCount", "processorOptions"}) {
    Value value = TRY(get_option(vm, given, key));
    if (std::string_view(key).starts_with("number")) {
      value = Value::number(value.is_undefined() ? 1 : TRY(to_uint32(vm, value)));
      if (value.as_number() > kMostChannels) return vm.refuse("A node with so many inputs or outputs");
    }
    if (!value.is_undefined()) define_named(vm, options, {{key, value}});
  }
  return options;
}

Result<Value> construct_context(Vm& vm, Arguments args);
Result<Value> construct_node(Vm& vm, Arguments args);

constexpr Member kBaseContextMembers[] = {accessor("state", get_state), accessor("sampleRate", get_sample_rate),
                                          accessor("audioWorklet", get_worklet),
                                          accessor("destination", get_destination)};
constexpr Member kContextMembers[] = {method("close", promising<request_state>, 0).with(State::Closed),
                                      method("resume", promising<request_state>, 0).with(State::Running),
                                      method("suspend", promising<request_state>, 0).with(State::Suspended)};
constexpr Member kWorkletMembers[] = {method("addModule", promising<add_module>, 1)};
constexpr Member kNodeMembers[] = {accessor("context", get_context), method("connect", connect, 1),
                                   method("disconnect", disconnect, 0)};
constexpr Member kWorkletNodeMembers[] = {accessor("port", get_port)};

constinit const Builtin kBaseAudioContext =
    web_interface<surface::kBaseAudioContext, kBaseContextMembers>(&kEventTarget);
constinit const Builtin kAudioContext =
    web_interface<surface::kAudioContext, kContextMembers>(&kBaseAudioContext, construct_context);
constinit const Builtin kWorklet = web_interface<surface::kWorklet, kWorkletMembers>();
constinit const Builtin kAudioWorklet = web_interface<surface::kAudioWorklet>(&kWorklet);
constinit const Builtin kAudioNode = web_interface<surface::kAudioNode, kNodeMembers>(&kEventTarget);
constinit const Builtin kAudioDestinationNode = web_interface<surface::kAudioDestinationNode>(&kAudioNode);
constinit const Builtin kAudioWorkletNode =
    web_interface<surface::kAudioWorkletNode, kWorkletNodeMembers>(&kAudioNode, construct_node);

Result<Value> construct_context(Vm& vm, Arguments args) {
  auto* context = vm.make<AudioContext>(vm, TRY(begin_construction(vm, args, kAudioContext)));
  if (const Value rate = TRY(get_option(vm, args[0], "sampleRate")); !rate.is_undefined())
    context->sample_rate = TRY(to_number(vm, rate));
  if (std::isnan(context->sample_rate) || context->sample_rate < 3000 || context->sample_rate > 768'000) {
    return throw_web_error(vm, "NotSupportedError",
                           format_text("The hardware sample rate provided ({}) is outside the range [3000, 768000].",
                                       context->sample_rate));
  }
  context->worklet = vm.make<AudioPart>(vm.shape_of(kAudioWorklet), context);
  context->destination = vm.make<AudioPart>(vm.shape_of(kAudioDestinationNode), context);
  if (BrowserAgent::of(vm).input.has_acted()) change_state(vm, context, State::Running);
  return context;
}

Result<Value> construct_node(Vm& vm, Arguments args) {
  Shape* shape = TRY(begin_construction(vm, args, kAudioWorkletNode));
  AudioContext* context = TRY(argument_as<AudioContext>(vm, args, 0, "BaseAudioContext"));
  String* name = TRY(to_string(vm, args[1]));
  Object* options = TRY(read_node_options(vm, args[2]));
  const auto is_named = [&](Value known) { return known.as_string()->equals(vm, name); };
  if (context->names == nullptr || std::ranges::none_of(context->names->elements(), is_named)) {
    const char* reason = context->names == nullptr
                             ? "AudioWorklet does not have a valid AudioWorkletGlobalScope. Load a "
                               "script via audioWorklet.addModule() first."
                             : "The node name '{}' is not defined in AudioWorkletGlobalScope.";
    return throw_web_error(vm, "InvalidStateError", "AudioWorkletNode cannot be created: " + format_text(reason, name));
  }
  auto* node = vm.make<AudioPart>(shape, context);
  const auto [own_port, other_port] = MessagePort::make_pair(vm);
  node->port = own_port;
  context->send(vm, kMakeAudioProcessor,
                TRY(serialize(vm, Array::make(vm, {name, options}), Array::make(vm, {other_port}))),
                context->give_number(vm, node));
  return node;
}

constexpr Member kInterfaces[] = {
    builtin_member("AudioContext", kAudioContext),
    builtin_member("AudioDestinationNode", kAudioDestinationNode),
    builtin_member("AudioNode", kAudioNode),
    builtin_member("AudioWorklet", kAudioWorklet),
    builtin_member("AudioWorkletNode", kAudioWorkletNode),
    builtin_member("BaseAudioContext", kBaseAudioContext),
    builtin_member("Worklet", kWorklet),
};

}  // namespace

constinit const Members kAudioInterfaces = kInterfaces;

constinit const ParcelKind kWorkletModuleAdded{"addModule", "word that the module has run",
                                               "settle the promise of addModule", settle_addition};
constinit const ParcelKind kAudioProcessorFailed{"an error", "an error", "fire processorerror", report_processor_error};

}  // namespace loopscope
