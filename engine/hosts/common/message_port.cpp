#include "hosts/common/message_port.h"

#include "hosts/common/structured_clone.h"
#include "hosts/common/url_record.h"

namespace loopscope {
namespace {

// A broadcast goes through the browser's own process, so tasks that are posted with it run first.
constexpr Time kBroadcastLatency = 500 * kMicrosecond;

Result<void> fire_close(Vm& vm, Task& task) {
  TRY(task.subject.as<MessagePort>()->fire(vm, "close"));
  return {};
}

}  // namespace

PortRegistry::PortRegistry(Vm& vm) : RootSet(vm.heap), held_messages(vm, kHeldMessages) {}

void PortRegistry::trace(Marker& marker) {
  for (const MessagePort* channel : broadcast_channels) marker.mark(channel);
}

uint32_t receiving_port_rank(Job* message) { return static_cast<Task*>(message)->subject.as<MessagePort>()->rank; }

MessagePort::MessagePort(Vm& vm, Shape* shape, String* channel_name)
    : Extends(shape),
      channel_name(channel_name),
      rank(WebAgent::of(vm).ports().port_count++),
      inbox_(vm.make<ValueList>()) {
  if (channel_name == nullptr) return;
  WebAgent::of(vm).ports().broadcast_channels.push_back(this);
  is_started_ = true;
  set_referenced(vm, true);
}

void MessagePort::entangle(MessagePort* other) {
  partner_ = other;
  other->partner_ = this;
}

Result<void> MessagePort::post(Vm& vm, Value message, Value transfer) {
  const Cloned cloned = TRY(clone_value(vm, message, transfer));
  if (partner_ != nullptr) partner_->receive(vm, cloned.value, cloned.ports);
  if (channel_name == nullptr) return {};
  const std::vector<MessagePort*>& channels = WebAgent::of(vm).ports().broadcast_channels;
  TRY(vm.spend(channels.size()));
  for (MessagePort* channel : channels) {
    if (channel == this || !channel->channel_name->equals(vm, channel_name)) continue;
    const Cloned copy = TRY(clone_value(vm, cloned.value));
    channel->receive(vm, copy.value, copy.ports);
  }
  return {};
}

void MessagePort::receive(Vm& vm, Value message, Array* ports) {
  Task* task = Task::make(vm, message.is_empty() ? "close" : "postMessage",
                          message.is_empty() ? "close the other port" : "deliver a message", deliver, this);
  if (!message.is_empty()) {
    const std::optional<UrlRecord> page =
        channel_name != nullptr ? parse_url(WebAgent::of(vm).base_url()) : std::nullopt;
    task->detail =
        Event::make(vm, "message", 0, kMessageEvent,
                    {{"data", message}, {"ports", ports}, {"origin", vm.string(page ? page->origin() : "")}});
    task->callback = first_callback(vm, "message");
  }
  inbox_->push(vm.heap, Value::internal(task));
  release_messages(vm);
  if (task->list() == nullptr) WebAgent::of(vm).ports().held_messages.push(task);
}

// In Chromium a port has only one message in the task queue at a time.
void MessagePort::release_messages(Vm& vm) {
  const bool is_one_at_a_time = !is_node(vm) && channel_name == nullptr;
  while (first_held_ < inbox_->size() && !(is_one_at_a_time && in_flight_count_ > 0)) {
    auto* task = inbox_->at(first_held_).as<Task>();
    const bool is_message = task->detail.is_object();
    if (is_message && !is_started_) break;
    if (is_message) task->callback = first_callback(vm, "message");
    ++first_held_;
    ++in_flight_count_;
    WebAgent::of(vm).post_task(TaskSource::Message, task, is_node(vm) || is_one_at_a_time ? 0 : kBroadcastLatency);
  }
  if (first_held_ > inbox_->size() / 2) {
    std::copy(inbox_->begin() + first_held_, inbox_->end(), inbox_->begin());
    inbox_->truncate(inbox_->size() - std::exchange(first_held_, 0));
  }
}

Result<void> MessagePort::deliver(Vm& vm, Task& task) {
  auto* port = task.subject.as<MessagePort>();
  if (!task.detail.is_object()) {
    port->close(vm);
  } else if (!port->is_closed_) {
    TRY(port->dispatch(vm, task.detail.as<Event>()));
  }
  --port->in_flight_count_;
  port->release_messages(vm);
  return {};
}

void MessagePort::start(Vm& vm) {
  is_started_ = true;
  release_messages(vm);
}

void MessagePort::close(Vm& vm) {
  if (is_closed_) return;
  set_referenced(vm, false);
  is_closed_ = true;
  for (uint32_t index = first_held_; index < inbox_->size(); ++index) JobList::cancel(inbox_->at(index).as<Task>());
  inbox_->truncate(first_held_);
  if (channel_name != nullptr) std::erase(WebAgent::of(vm).ports().broadcast_channels, this);
  if (MessagePort* partner = std::exchange(partner_, nullptr)) {
    partner->partner_ = nullptr;
    if (is_node(vm)) partner->receive(vm, Value::empty(), nullptr);
  }
  if (!is_node(vm) || channel_name != nullptr) return;
  Task* task = Task::make(vm, "close", "finish closing a port", fire_close, this);
  task->callback = first_callback(vm, "close");
  WebAgent::of(vm).post_task(TaskSource::Close, task, 0);
}

void MessagePort::set_referenced(Vm& vm, bool is_referenced) {
  uint32_t& count = WebAgent::of(vm).ports().listening_count;
  if (keeps_process_alive()) --count;
  is_referenced_ = is_referenced;
  if (keeps_process_alive()) ++count;
}

void MessagePort::hand_over(Vm& vm, MessagePort* successor) {
  if (partner_ != nullptr) successor->entangle(std::exchange(partner_, nullptr));
  for (uint32_t index = first_held_; index < inbox_->size(); ++index) {
    inbox_->at(index).as<Task>()->subject = successor;
    successor->inbox_->push(vm.heap, inbox_->at(index));
  }
  inbox_->truncate(first_held_);
  close(vm);
}

// Setting `onmessage` starts a port. In Node any listener does, and holds the process until the last is removed.
void MessagePort::listeners_changed(Vm& vm, const Listener& listener) {
  if (channel_name != nullptr || listener.type != vm.key("message")) return;
  if (is_node(vm)) {
    const bool listens = listens_for(vm, "message");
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
  marker.mark(partner_);
  marker.mark(inbox_);
}

}  // namespace loopscope
