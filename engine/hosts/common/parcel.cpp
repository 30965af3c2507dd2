#include "hosts/common/parcel.h"

#include "hosts/common/message_port.h"

namespace loopscope {
namespace {

class Parcel final : public Letter {
 public:
  Parcel(const ParcelKind& kind, uint32_t key, Serialized content, int32_t number)
      : kind_(kind), key_(key), content_(std::move(content)), number_(number), size_(content_.bytes.size()) {}

  Result<void> open(Vm& vm) override {
    WebAgent& agent = WebAgent::of(vm);
    const auto handle = agent.ports().handles.find(key_);
    if (handle == agent.ports().handles.end()) return {};
    auto* task = vm.make<MessageTask>(kind_.origin, kind_.purpose, kind_.steps, handle->second, std::move(content_));
    task->realm = realm_of_object(vm, handle->second);
    vm.heap.note_external(size_);
    task->detail = Value::integer(number_);
    if (kind_.accept != nullptr) {
      kind_.accept(vm, task);
    } else {
      agent.post_task(TaskSource::Message, task, 0);
    }
    return {};
  }
  size_t size() const override { return size_; }

 private:
  const ParcelKind& kind_;
  uint32_t key_;
  Serialized content_;
  int32_t number_;
  size_t size_;
};

}  // namespace

JobLabel MessageTask::label() const {
  JobLabel label = Task::label();
  label.purpose = purpose_;
  return label;
}

void MessageTask::trace(Marker& marker) {
  Task::trace(marker);
  marker.mark_external(content.bytes.size());
}

void send_parcel(Vm& vm, AgentId receiver, const ParcelKind& kind, uint32_t key, Serialized content, int32_t number,
                 const Passage& passage) {
  Agent& agent = Agent::of(vm);
  for (const std::shared_ptr<PortEnd>& end : content.ports) end->agent = receiver;
  agent.cluster.mail.send(agent, receiver, std::make_unique<Parcel>(kind, key, std::move(content), number), passage,
                          kind.label != nullptr ? postage_for(vm, receiver, kind.label) : Postage());
}

Postage postage_for(const Vm& vm, AgentId receiver, std::string_view what) {
  if (!vm.is_recording) return {};
  const std::string name = receiver == 0 ? "the main thread" : vm.trace.agents[receiver].name;
  return {std::string(what),
          format_text("This thread sends {} to {}, and does not wait for it to arrive.", what, name)};
}

}  // namespace loopscope
