// https://html.spec.whatwg.org/#channel-messaging, and BroadcastChannel, which is a port with many partners.
#pragma once

#include <list>
#include <map>
#include <vector>

#include "hosts/common/event_target.h"
#include "hosts/common/parcel.h"

namespace loopscope {

class MessagePort;

extern const Builtin kBroadcastChannel;
extern const Builtin kMessageChannel;
extern const Builtin kMessagePort;

constexpr ListInfo kHeldMessages{"ports", "Ports", "its port to be ready", ListKind::Waiting};

// One end of a channel. It stays the same when its port is transferred, so messages keep their order wherever it goes.
struct PortEnd {
  struct Posted {
    Serialized content;  // Empty if it says that the partner has closed.
    uint64_t number = 0;
    Time time = 0;
  };

  std::weak_ptr<PortEnd> partner;
  MessagePort* port = nullptr;  // Null while it is being transferred.
  AgentId agent = 0;            // Where it is, or is going.
  std::list<Posted> incoming;
  uint64_t posted_count = 0;
  uint64_t arrived_count = 0;  // The others are still on their way from another agent.
};

class MessagePort final : public Extends<MessagePort, EventTarget> {
 public:
  static std::array<MessagePort*, 2> make_pair(Vm& vm);
  // For an end that was transferred.
  static MessagePort* adopt(Vm& vm, std::shared_ptr<PortEnd> end);
  // A broadcast channel has a name.
  MessagePort(Vm& vm, Shape* shape, String* channel_name = nullptr);
  MessagePort(const MessagePort&) = delete;
  MessagePort& operator=(const MessagePort&) = delete;
  ~MessagePort();

  Result<void> post(Vm& vm, Value message, Value transfer);
  void start(Vm& vm);
  // A quiet one has no `close` event, as no program has seen the port.
  void close(Vm& vm, bool is_quiet = false);
  // Tells the partner, and does nothing else.
  void disentangle(Vm& vm);
  void set_referenced(Vm& vm, bool is_referenced);
  // For a transfer: the end takes the waiting messages with it.
  std::shared_ptr<PortEnd> hand_over(Vm& vm, bool is_quiet = false);
  // Makes tasks of the messages that have reached its end.
  void take_arrivals(Vm& vm);
  void receive(Vm& vm, Serialized message);
  // In Node a port that has lost its last listener keeps its messages. This takes them out of the loop's queue again.
  bool hold_if_unheard(Vm& vm, const MessageTask& next);
  // Node's `receiveMessageOnPort`. Empty if there is none.
  Result<Value> take_message(Vm& vm);

  bool is_closed() const { return is_closed_; }
  bool is_transferred() const { return end_ == nullptr; }
  bool keeps_process_alive() const { return is_referenced_ && !is_closed_; }
  void trace(Marker& marker) override;

  String* const channel_name;
  const uint32_t rank;
  ValueList* const context;  // In Node: the `Vm::job_context` from when it was made, in which its listeners run.
  // Set for the port inside one of Node's Worker objects, which gives the cards their callbacks.
  Object* emitter = nullptr;
  Value (*first_emitter_callback)(Vm& vm, Object* emitter, std::string_view type) = nullptr;
  bool has_had_listener = false;  // Until then, such a port drops its messages.

 private:
  static Result<void> deliver(Vm& vm, Task& task);
  void listeners_changed(Vm& vm, const Listener& listener) override;
  Value card_callback(Vm& vm) const;
  void release_messages(Vm& vm);
  Result<void> broadcast(Vm& vm, const Serialized& message);

  std::shared_ptr<PortEnd> end_;
  ValueList* inbox_;  // Tasks. Those from `first_held_` on are not in the loop's hands yet.
  uint32_t first_held_ = 0;
  uint32_t in_flight_count_ = 0;
  bool is_started_ = false;
  bool is_closed_ = false;
  bool is_referenced_ = false;
};

// What the ports of one agent share, and all of the agent that others can reach.
class PortRegistry final : public RootSet {
 public:
  // The key in `handles` of the global object. A Worker's is the id of its agent.
  static constexpr uint32_t kGlobalHandle = 0;

  explicit PortRegistry(Vm& vm);
  PortRegistry(const PortRegistry&) = delete;
  PortRegistry& operator=(const PortRegistry&) = delete;
  ~PortRegistry() override;
  void trace(Marker& marker) override;

  JobList held_messages;
  std::vector<MessagePort*> broadcast_channels;    // Those that are open, oldest first.
  std::map<uint32_t, MessagePort*> exposed_ports;  // By rank: open ones whose partners may be in another agent.
  std::map<uint32_t, Object*> handles;
  // Only the main agent's is used. Ends can hold each other in their messages, and this lets the run free them.
  std::vector<std::shared_ptr<PortEnd>> transferred_ends;
  uint32_t port_count = 0;
  uint32_t listening_count = 0;
};

// A MessageEvent with the value and the ports of a message.
Result<Event*> make_message_event(Vm& vm, const Serialized& message, std::string_view origin = {});

}  // namespace loopscope
