// The interfaces through which a program makes and uses ports.
#include "hosts/common/message_port.h"
#include "hosts/common/shared_surface.h"

namespace loopscope {
namespace {

Result<Value> construct_channel(Vm& vm, Arguments args) {
  Shape* shape = TRY(begin_construction(vm, args, kMessageChannel));
  const auto [first, second] = MessagePort::make_pair(vm);
  Record* channel = Record::make(vm, shape, {{"port1", first}, {"port2", second}});
  if (is_node(vm)) TRY(copy_data_properties(vm, channel, channel->fields));
  return channel;
}

Result<Value> construct_broadcast_channel(Vm& vm, Arguments args) {
  Shape* shape = TRY(begin_construction(vm, args, kBroadcastChannel));
  return vm.make<MessagePort>(vm, shape, TRY(to_string(vm, args[0])));
}

Result<Value> post_message(Vm& vm, Arguments args) {
  MessagePort* port = TRY(receiver<MessagePort>(vm, args));
  const bool is_broadcast = port->channel_name != nullptr;
  if (is_broadcast && port->is_closed()) {
    return throw_web_error(vm, "InvalidStateError", "Channel is closed", "BroadcastChannel is closed.");
  }
  TRY(port->post(vm, args[0], is_broadcast ? Value::undefined() : args[1]));
  return Value::undefined();
}

Result<Value> start(Vm& vm, Arguments args) {
  TRY(receiver<MessagePort>(vm, args))->start(vm);
  return Value::undefined();
}

Result<Value> close(Vm& vm, Arguments args) {
  MessagePort* port = TRY(receiver<MessagePort>(vm, args));
  if (is_node(vm) && is_callable(args[0])) {
    port->add_listener(vm, vm.make<Listener>(vm.key("close"), args[0], Listener::Form::Emitter));
  }
  port->close(vm);
  return Value::undefined();
}

Result<Value> get_name(Vm& vm, Arguments args) {
  String* name = TRY(receiver<MessagePort>(vm, args))->channel_name;
  return name != nullptr ? Result<Value>(name) : throw_illegal_invocation(vm, args);
}

Result<Value> on(Vm& vm, Arguments args) {
  MessagePort* port = TRY(receiver<MessagePort>(vm, args));
  if (!args[1].is_object()) return throw_wrong_argument(vm, args, 1, "EventListener", "listener");
  auto* listener = vm.make<Listener>(vm.key(TRY(to_string(vm, args[0]))), args[1], Listener::Form::Emitter);
  listener->is_once = args.variant() != 0;
  port->add_listener(vm, listener);
  return port;
}

Result<Value> off(Vm& vm, Arguments args) {
  MessagePort* port = TRY(receiver<MessagePort>(vm, args));
  port->remove_listener(vm, vm.key(TRY(to_string(vm, args[0]))), args[1], false);
  return port;
}

Result<Value> set_referenced(Vm& vm, Arguments args) {
  MessagePort* port = TRY(receiver<MessagePort>(vm, args));
  port->set_referenced(vm, args.variant() != 0);
  return port->channel_name != nullptr ? Value(port) : Value::undefined();
}

Result<Value> has_reference(Vm& vm, Arguments args) {
  return Value::boolean(TRY(receiver<MessagePort>(vm, args))->keeps_process_alive());
}

constexpr Member kNodeReferenceMembers[] = {method("ref", set_referenced, 0).with(true),
                                            method("unref", set_referenced, 0)};
constexpr Member kNodeEmitterMembers[] = {
    method("on", on, 2),
    method("addListener", on, 2),
    method("once", on, 2).with(true),
    method("off", off, 2),
    method("removeListener", off, 2),
    method("hasRef", has_reference, 0),
    unsupported("(drain (emit (eventNames (getMaxListeners (listenerCount (removeAllListeners (setMaxListeners"),
};

constexpr Member kChannelMembers[] = {record_field("port1"), record_field("port2")};
constexpr Member kSenderMembers[] = {method("postMessage", post_message, 1), method("close", close, 0)};
constexpr Member kPortMembers[] = {method("start", start, 0)};
constexpr Member kBroadcastMembers[] = {accessor("name", get_name)};

}  // namespace

constinit const Builtin kMessageChannel =
    web_interface<surface::kMessageChannel, kChannelMembers>(nullptr, construct_channel);
constinit const Builtin kMessagePort = with_node_members<kNodeReferenceMembers, kNodeEmitterMembers>(
    web_interface<surface::kMessagePort, kSenderMembers, kPortMembers>(&kEventTarget));
constinit const Builtin kBroadcastChannel = with_node_members<kNodeReferenceMembers>(
    web_interface<surface::kBroadcastChannel, kSenderMembers, kBroadcastMembers>(&kEventTarget,
                                                                                 construct_broadcast_channel));

}  // namespace loopscope
