// https://html.spec.whatwg.org/#channel-messaging, and BroadcastChannel, which is a port with many partners.
#pragma once

#include <vector>

#include "hosts/common/event_target.h"
#include "hosts/common/task.h"

namespace loopscope {

extern const Builtin kBroadcastChannel;
extern const Builtin kMessageChannel;
extern const Builtin kMessagePort;

constexpr ListInfo kHeldMessages{"ports", "Ports", "its port to be ready", ListKind::Waiting};

class MessagePort final : public Extends<MessagePort, EventTarget> {
 public:
  static MessagePort* make(Vm& vm) { return vm.make<MessagePort>(vm, vm.shape_of(kMessagePort)); }
  // A broadcast channel has a name.
  MessagePort(Vm& vm, Shape* shape, String* channel_name = nullptr);

  void entangle(MessagePort* other);
  Result<void> post(Vm& vm, Value message, Value transfer);
  void start(Vm& vm);
  void close(Vm& vm);
  void set_referenced(Vm& vm, bool is_referenced);
  // For a transfer: the successor takes its partner and its waiting messages.
  void hand_over(Vm& vm, MessagePort* successor);

  bool is_closed() const { return is_closed_; }
  bool keeps_process_alive() const { return is_referenced_ && !is_closed_; }
  void trace(Marker& marker) override;

  String* const channel_name;
  const uint32_t rank;

 private:
  static Result<void> deliver(Vm& vm, Task& task);
  void listeners_changed(Vm& vm, const Listener& listener) override;
  // An empty message tells a port in Node that its partner has closed.
  void receive(Vm& vm, Value message, Array* ports);
  void release_messages(Vm& vm);

  MessagePort* partner_ = nullptr;
  ValueList* inbox_;  // Tasks. Those from `first_held_` on are not in the loop's hands yet.
  uint32_t first_held_ = 0;
  uint32_t in_flight_count_ = 0;
  bool is_started_ = false;
  bool is_closed_ = false;
  bool is_referenced_ = false;
};

// What the ports of one agent share.
class PortRegistry final : public RootSet {
 public:
  explicit PortRegistry(Vm& vm);
  void trace(Marker& marker) override;

  JobList held_messages;
  std::vector<MessagePort*> broadcast_channels;  // Those that are open, oldest first.
  uint32_t port_count = 0;
  uint32_t listening_count = 0;
};

}  // namespace loopscope
