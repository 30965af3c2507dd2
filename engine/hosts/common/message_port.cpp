#include "hosts/common/message_port.h"

#include "hosts/common/named_access.h"
#include "hosts/common/url_record.h"

namespace loopscope {
namespace {

// A broadcast goes through the browser's own process, so tasks that are posted with it run first.
constexpr TimeWindow kBroadcastLatency = {0, 4 * kMillisecond, 12 * kMillisecond};
constexpr Passage kBroadcastPassage = {Race::Broadcast, kBroadcastLatency};

constexpr uint64_t kChannelWork = 1000;
constexpr uint64_t kMessageWork = 300;
constexpr size_t kEndSize = 200;

Result<void> fire_close(Vm& vm, Task& task) {
  auto* port = task.subject.as<MessagePort>();
  vm.job_context = port->context;
  TRY(port->fire(vm, "close"));
  return {};
}

// Tells an end's agent that the messages up to a number have come. The messages themselves are in the end.
class Doorbell final : public Letter {
 public:
  Doorbell(std::shared_ptr<PortEnd> end, uint64_t number, size_t size)
      : end_(std::move(end)), number_(number), size_(size) {}

  static void ring(Vm& vm, std::shared_ptr<PortEnd> end, uint64_t number, size_t size, const char* label) {
    Agent& agent = Agent::of(vm);
    const AgentId receiver = end->agent;
    if (receiver != agent.id()) {
      agent.cluster.mail.send(agent, receiver, std::make_unique<Doorbell>(std::move(end), number, size),
                              kMessagePassage, label != nullptr ? postage_for(vm, receiver, label) : Postage());
      return;
    }
    end->arrived_count = std::max(end->arrived_count, number);
    if (end->port != nullptr) end->port->take_arrivals(vm);
  }

  Result<void> open(Vm& vm) override {
    ring(vm, end_, number_, size_, nullptr);
    return {};
  }
  size_t size() const override { return size_; }

 private:
  std::shared_ptr<PortEnd> end_;
  uint64_t number_;
  size_t size_;
};

void post_to(Vm& vm, const std::shared_ptr<PortEnd>& end, Serialized content) {
  const size_t size = content.bytes.size();
  Agent::of(vm).cluster.shares_memory |= vm.neighbours && !content.memories.empty();
  // No heap counts what waits in an end that has no port.
  vm.meter.spend(kMessageWork + (end->port == nullptr ? size * 2 : 0));
  for (const std::shared_ptr<PortEnd>& carried : content.ports) carried->agent = end->agent;
  end->incoming.push_back({std::move(content), ++end->posted_count, vm.now()});
  Doorbell::ring(vm, end, end->posted_count, size, size > 0 ? "a message" : nullptr);
}

Timing time_broadcast(Agent& agent, bool follows_another) {
  Timing timing = agent.races.choose(Race::Broadcast, kBroadcastLatency, Lane::Broadcasts);
  const Time now = agent.vm.now();
  timing.delay = agent.races.keep_in_lane(Lane::Broadcasts, now + timing.delay + (follows_another ? 1 : 0)) - now;
  return timing;
}

void tell_channels(Vm& vm, std::u16string_view name, const MessagePort* sender, const Serialized& message) {
  const std::vector<MessagePort*>& channels = WebAgent::of(vm).ports().broadcast_channels;
  vm.meter.spend(channels.size());
  for (MessagePort* channel : channels) {
    if (channel == sender || channel->channel_name->view(vm) != StringView(name)) continue;
    vm.meter.spend(message.bytes.size());
    channel->receive(vm, message);
  }
}

class Broadcast final : public Letter {
 public:
  Broadcast(std::u16string name, Serialized message) : name_(std::move(name)), message_(std::move(message)) {}

  Result<void> open(Vm& vm) override {
    tell_channels(vm, name_, nullptr, message_);
    return {};
  }
  size_t size() const override { return message_.bytes.size(); }

 private:
  std::u16string name_;
  Serialized message_;
};

}  // namespace

PortRegistry::PortRegistry(Vm& vm) : RootSet(vm.heap), held_messages(vm, kHeldMessages) {}

PortRegistry::~PortRegistry() {
  for (const std::shared_ptr<PortEnd>& end : transferred_ends) end->incoming.clear();
}

void PortRegistry::trace(Marker& marker) {
  for (const MessagePort* channel : broadcast_channels) marker.mark(channel);
  for (const auto& [rank, port] : exposed_ports) marker.mark(port);
  for (const auto& [key, object] : handles) marker.mark(object);
}

uint32_t receiving_port_rank(Job* message) { return static_cast<MessageTask*>(message)->rank; }

Result<Event*> make_message_event(Vm& vm, const Serialized& message, std::string_view origin) {
  const Cloned cloned = TRY(deserialize(vm, message));
  return Event::make(vm, "message", 0, kMessageEvent,
                     {{"data", cloned.value}, {"ports", cloned.ports}, {"origin", vm.string(origin)}});
}

MessagePort::MessagePort(Vm& vm, Shape* shape, String* channel_name)
    : Extends(shape),
      channel_name(channel_name),
      rank(++WebAgent::of(vm).ports().port_count),
      context(is_node(vm) ? vm.job_context : nullptr),
      inbox_(vm.make<ValueList>()) {
  if (channel_name == nullptr) return;
  WebAgent::of(vm).ports().broadcast_channels.push_back(this);
  is_started_ = true;
  set_referenced(vm, true);
}

MessagePort::~MessagePort() {
  if (end_ != nullptr) end_->port = nullptr;
}

std::array<MessagePort*, 2> MessagePort::make_pair(Vm& vm) {
  std::array<MessagePort*, 2> ports{};
  for (MessagePort*& port : ports) {
    port = vm.make<MessagePort>(vm, vm.shape_of(kMessagePort));
    port->end_ = std::make_shared<PortEnd>(PortEnd{.port = port, .agent = Agent::of(vm).id()});
  }
  ports[0]->end_->partner = ports[1]->end_;
  ports[1]->end_->partner = ports[0]->end_;
  vm.meter.spend(kChannelWork);
  return ports;
}

MessagePort* MessagePort::adopt(Vm& vm, std::shared_ptr<PortEnd> end) {
  auto* port = vm.make<MessagePort>(vm, vm.shape_of(kMessagePort));
  end->port = port;
  end->agent = Agent::of(vm).id();
  port->end_ = std::move(end);
  WebAgent::of(vm).ports().exposed_ports[port->rank] = port;
  port->take_arrivals(vm);
  return port;
}

Result<void> MessagePort::post(Vm& vm, Value message, Value transfer) {
  Serialized content = TRY(serialize(vm, message, transfer));
  if (channel_name != nullptr) return broadcast(vm, content);
  if (const auto partner = end_ != nullptr ? end_->partner.lock() : nullptr) post_to(vm, partner, std::move(content));
  return {};
}

Result<void> MessagePort::broadcast(Vm& vm, const Serialized& message) {
  const std::u16string name = channel_name->to_utf16();
  tell_channels(vm, name, this, message);
  Agent& agent = Agent::of(vm);
  for (AgentId id = 0; id < static_cast<AgentId>(agent.cluster.size()); ++id) {
    auto* other = static_cast<WebAgent*>(agent.cluster.find(id));
    if (other == nullptr || other == &agent) continue;
    agent.cluster.shares_memory |= !message.memories.empty();
    // One that is behind in time may yet open a channel.
    const bool listens = !other->ports().broadcast_channels.empty();
    TRY(vm.spend(message.bytes.size()));
    agent.cluster.mail.send(agent, id, std::make_unique<Broadcast>(name, message),
                            is_node(vm) ? kMessagePassage : kBroadcastPassage,
                            listens ? postage_for(vm, id, "a broadcast") : Postage());
  }
  return vm.spend(1);
}

void MessagePort::take_arrivals(Vm& vm) {
  for (auto& incoming = end_->incoming; !incoming.empty() && incoming.front().number <= end_->arrived_count;
       incoming.pop_front()) {
    if (!is_closed_) receive(vm, std::move(incoming.front().content));
  }
}

Result<Value> MessagePort::take_message(Vm& vm) {
  TRY(Agent::of(vm).let_other_agents_run());
  Serialized message;
  uint32_t index = first_held_ - std::min(first_held_, in_flight_count_);
  while (index < first_held_ && inbox_->at(index).as<Task>()->list() == nullptr) ++index;
  if (index < inbox_->size()) {
    auto* task = inbox_->at(index).as<MessageTask>();
    if (task->content.bytes.empty()) return Value::empty();
    JobList::cancel(task);
    message = std::move(task->content);
    index < first_held_ ? --in_flight_count_ : ++first_held_;
    release_messages(vm);
  } else if (end_ != nullptr && !end_->incoming.empty() && end_->incoming.front().time <= vm.now() &&
             !end_->incoming.front().content.bytes.empty()) {
    message = std::move(end_->incoming.front().content);
    end_->incoming.pop_front();
  }
  return message.bytes.empty() ? Value::empty() : TRY(deserialize(vm, message)).value;
}

Value MessagePort::card_callback(Vm& vm) const {
  return emitter != nullptr ? first_emitter_callback(vm, emitter, "message") : first_callback("message");
}

// An empty message tells a port in Node that its partner has closed.
void MessagePort::receive(Vm& vm, Serialized message) {
  const bool is_message = !message.bytes.empty();
  if (!is_message && emitter != nullptr) return;
  vm.heap.note_external(message.bytes.size());
  auto* task = vm.make<MessageTask>(is_message ? "postMessage" : "close",
                                    is_message ? "deliver a message" : "close the other port", deliver, this,
                                    std::move(message));
  task->rank = rank;
  task->realm = realm_of_object(vm, this);
  if (is_message) task->callback = card_callback(vm);
  inbox_->push(vm.heap, Value::internal(task));
  release_messages(vm);
  if (task->list() == nullptr) WebAgent::of(vm).ports().held_messages.push(task);
}

// In Chromium a port has only one message in the task queue at a time.
void MessagePort::release_messages(Vm& vm) {
  const bool is_one_at_a_time = !is_node(vm) && channel_name == nullptr;
  while (first_held_ < inbox_->size() && !(is_one_at_a_time && in_flight_count_ > 0)) {
    auto* task = inbox_->at(first_held_).as<MessageTask>();
    const bool is_message = !task->content.bytes.empty();
    if (is_message && !is_started_) break;
    if (is_message) task->callback = card_callback(vm);
    ++first_held_;
    ++in_flight_count_;
    WebAgent& agent = WebAgent::of(vm);
    if (is_node(vm) || is_one_at_a_time || agent.cluster.mail.arrival_time()) {
      agent.post_task(TaskSource::Message, task, 0);
    } else {
      agent.post_after(TaskSource::Message, task, time_broadcast(agent, in_flight_count_ > 1));
    }
  }
  if (const uint32_t done = first_held_ - std::min(first_held_, in_flight_count_); done > inbox_->size() / 2) {
    std::copy(inbox_->begin() + done, inbox_->end(), inbox_->begin());
    inbox_->truncate(inbox_->size() - done);
    first_held_ -= done;
  }
}

bool MessagePort::hold_if_unheard(Vm& vm, const MessageTask& next) {
  if (emitter != nullptr && has_had_listener) is_started_ = !card_callback(vm).is_undefined();
  if (is_started_ || is_closed_ || next.content.bytes.empty()) return false;
  const uint32_t end = first_held_;
  while (first_held_ > 0 && inbox_->at(first_held_ - 1).as<Task>()->list() != nullptr) --first_held_;
  in_flight_count_ -= end - first_held_;
  for (uint32_t index = first_held_; index < end; ++index)
    WebAgent::of(vm).ports().held_messages.push(inbox_->at(index).as<Task>());
  vm.meter.spend(kMessageWork * (end - first_held_));
  return true;
}

Result<void> MessagePort::deliver(Vm& vm, Task& task) {
  auto* port = task.subject.as<MessagePort>();
  vm.job_context = port->context;
  const Serialized message = std::move(MessageTask::of(task).content);
  if (message.bytes.empty()) {
    port->close(vm);
  } else if (!port->is_closed_) {
    const std::optional<UrlRecord> page =
        port->channel_name != nullptr ? parse_url(WebAgent::main(vm).base_url()) : std::nullopt;
    Event* event = TRY(make_message_event(vm, message, page ? page->origin() : ""));
    if (port->emitter != nullptr) {
      TRY(invoke_named(vm, port->emitter, "emit", {vm.string("message"), event->field(vm, "data")}));
    } else {
      TRY(port->dispatch(vm, event));
    }
  }
  --port->in_flight_count_;
  port->release_messages(vm);
  return {};
}

void MessagePort::start(Vm& vm) {
  is_started_ = true;
  release_messages(vm);
}

void MessagePort::close(Vm& vm, bool is_quiet) {
  if (is_closed_) return;
  set_referenced(vm, false);
  is_closed_ = true;
  for (uint32_t index = first_held_; index < inbox_->size(); ++index) JobList::cancel(inbox_->at(index).as<Task>());
  inbox_->truncate(first_held_);
  if (channel_name != nullptr) std::erase(WebAgent::of(vm).ports().broadcast_channels, this);
  WebAgent::of(vm).ports().exposed_ports.erase(rank);
  disentangle(vm);
  if (!is_node(vm) || channel_name != nullptr || is_quiet) return;
  Task* task = Task::make(vm, "close", "finish closing a port", fire_close, this);
  task->callback = first_callback("close");
  WebAgent::of(vm).post_task(TaskSource::Close, task, 0);
}

void MessagePort::set_referenced(Vm& vm, bool is_referenced) {
  uint32_t& count = WebAgent::of(vm).ports().listening_count;
  if (keeps_process_alive()) --count;
  is_referenced_ = is_referenced;
  if (keeps_process_alive()) ++count;
}

void MessagePort::disentangle(Vm& vm) {
  const std::shared_ptr<PortEnd> partner = end_ != nullptr ? std::exchange(end_->partner, {}).lock() : nullptr;
  if (partner == nullptr) return;
  partner->partner.reset();
  // An agent that was ended from outside may have run on past its end.
  while (!partner->incoming.empty() && partner->incoming.back().time > vm.now()) partner->incoming.pop_back();
  if (is_node(vm)) post_to(vm, partner, {});
}

std::shared_ptr<PortEnd> MessagePort::hand_over(Vm& vm, bool is_quiet) {
  // A getter may have transferred it while the message was being serialized.
  std::shared_ptr<PortEnd> end = end_ != nullptr ? std::move(end_) : std::make_shared<PortEnd>();
  end->port = nullptr;
  for (uint32_t index = inbox_->size(); index > first_held_; --index)
    end->incoming.push_front({std::move(inbox_->at(index - 1).as<MessageTask>()->content)});
  if (const auto partner = end->partner.lock(); partner && partner->port != nullptr && partner->agent == end->agent)
    WebAgent::of(vm).ports().exposed_ports[partner->port->rank] = partner->port;
  WebAgent::main(vm).ports().transferred_ends.push_back(end);
  close(vm, is_quiet);
  return end;
}

// Setting `onmessage` starts a port. In Node any listener does, and holds the process until the last is removed.
void MessagePort::listeners_changed(Vm& vm, const Listener& listener) {
  if (channel_name != nullptr || listener.type != vm.key("message")) return;
  if (is_node(vm)) {
    const bool listens = listens_for("message");
    if (listens != is_started_) set_referenced(vm, listens);
    is_started_ = listens;
    release_messages(vm);
  } else if (listener.form == Listener::Form::Handler) {
    start(vm);
  }
}

void MessagePort::trace(Marker& marker) {
  EventTarget::trace(marker);
  marker.mark(channel_name);
  marker.mark(emitter);
  marker.mark(context);
  if (end_ != nullptr) {
    marker.mark_external(kEndSize);
    if (const auto partner = end_->partner.lock(); partner && partner->agent == end_->agent) marker.mark(partner->port);
  }
  marker.mark(inbox_);
}

}  // namespace loopscope
