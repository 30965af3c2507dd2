#include "loop/mail.h"

#include <algorithm>

#include "loop/agent.h"

namespace loopscope {
namespace {

constexpr uint64_t kLetterWork = 1000;

// Its last digits name the sender, so that no tie is left for the order in which agents happen to be run to decide.
Time untied(Time arrival, AgentId sender) {
  static_assert(Mail::kMostAgents <= kMicrosecond);
  return displayed_time(arrival) + sender;
}

// A broadcast goes by way of another process, so other letters can overtake it.
uint32_t route_of(AgentId sender, Race race) { return sender + (race == Race::Broadcast ? Mail::kMostAgents : 0); }

}  // namespace

Time& Mail::Box::latest_arrival(size_t route) {
  if (route >= latest_arrivals.size()) latest_arrivals.resize(route + 1);
  return latest_arrivals[route];
}

void Mail::close_box(AgentId id) {
  boxes_[id].is_closed = true;
  while (!boxes_[id].letters.empty()) take_first(id);
  // What it sent after its end must not hold up what it sends now.
  for (Box& box : boxes_) {
    Time& latest = box.latest_arrival(id) = 0;
    for (const auto& [arrival, letter] : box.letters) {
      if (letter->sender_ == id && !is_undone(*letter)) latest = arrival;
    }
  }
}

void Mail::send(Agent& sender, AgentId receiver, std::unique_ptr<Letter> letter, const Passage& passage,
                const Postage& postage) {
  Vm& vm = sender.vm;
  Box& box = boxes_[receiver];
  vm.meter.spend(kLetterWork);
  if (box.is_closed) return;
  letter->sender_ = sender.id();
  letter->sent_ = boxes_[sender.id()].last_sent = vm.now();
  const uint32_t route = route_of(sender.id(), passage.race);
  const auto [latency, cause] = sender.races.choose(passage.race, passage.latency, Lane::Sender + route);
  letter->cause_ = cause;
  if (passage.race == Race::WorkerStart) box.start = cause;
  Time& arrival = box.latest_arrival(route);
  arrival = std::max(arrival, untied(vm.now() + std::max(latency, 2 * kMicrosecond), sender.id()));
  if (vm.is_recording && !postage.label.empty()) {
    letter->record_ = vm.recorder.message_sent(receiver, postage.label, postage.caption);
    trace_.messages.back().arrival_time = arrival;
  }
  const auto size = static_cast<double>(letter->size());
  bytes_ += size;
  if (vm.neighbours) vm.neighbours->memory += size;
  box.letters.emplace(arrival, std::move(letter));
}

std::unique_ptr<Letter> Mail::take_first(AgentId id) {
  auto& letters = boxes_[id].letters;
  std::unique_ptr<Letter> letter = std::move(letters.begin()->second);
  letters.erase(letters.begin());
  bytes_ -= static_cast<double>(letter->size());
  return letter;
}

Time Mail::next_arrival(AgentId id) {
  // A sender that was ended from outside had run on past its end.
  while (!boxes_[id].letters.empty() && is_undone(*boxes_[id].letters.begin()->second)) take_first(id);
  return earliest_arrival(id);
}

Result<void> Mail::open_letters(Agent& agent) {
  Vm& vm = agent.vm;
  for (const Time now = vm.now(); next_arrival(agent.id()) <= now;) {
    const RootScope scope(vm.heap);
    const Time arrival = earliest_arrival(agent.id());
    const std::unique_ptr<Letter> letter = take_first(agent.id());
    if (vm.neighbours) vm.neighbours->memory -= static_cast<double>(letter->size());
    const Races::Scope cause(agent.races, letter->cause_);
    arrival_time_ = arrival;
    if (vm.is_recording) vm.recorder.begin_arrival(letter->record_, arrival);
    const Result<void> result = letter->open(vm);
    vm.recorder.end_arrival();
    arrival_time_.reset();
    TRY(result);
  }
  return {};
}

}  // namespace loopscope
