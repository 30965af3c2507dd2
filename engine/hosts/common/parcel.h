// How the hosts send things to another agent, and the task that such a thing becomes there.
#pragma once

#include "hosts/common/structured_clone.h"
#include "hosts/common/task.h"
#include "loop/agent_cluster.h"

namespace loopscope {

class MessageTask final : public Extends<MessageTask, Task> {
 public:
  MessageTask(const char* origin, const char* purpose, Steps steps, Value subject, Serialized content = {})
      : Extends(origin, steps, subject), content(std::move(content)), purpose_(purpose) {}
  static MessageTask& of(Task& task) { return static_cast<MessageTask&>(task); }

  JobLabel label() const override;
  void trace(Marker& marker) override;

  Serialized content;
  uint32_t rank = 0;  // Node serves its ports in the order of their ranks.

 private:
  const char* purpose_;
};

// What a parcel does on arrival, and what the picture says of it.
struct ParcelKind {
  const char* origin;
  const char* label;    // While it travels: "a message". Null if the picture leaves it out.
  const char* purpose;  // Of its task.
  Task::Steps steps;
  // Called on arrival, to see to the task. If it is null, the task is just queued.
  void (*accept)(Vm& vm, MessageTask* task) = nullptr;
};

// How long a running thread takes to notice a message.
constexpr Passage kMessagePassage = {Race::WorkerMessage, {10 * kMicrosecond, 100 * kMicrosecond, 2 * kMillisecond}};

// The task's subject is what the receiver has under `key` in its `PortRegistry::handles`, and its detail is `number`.
void send_parcel(Vm& vm, AgentId receiver, const ParcelKind& kind, uint32_t key, Serialized content = {},
                 int32_t number = 0, const Passage& passage = kMessagePassage);

// `what` is "a message" or the like.
Postage postage_for(const Vm& vm, AgentId receiver, std::string_view what);

}  // namespace loopscope
