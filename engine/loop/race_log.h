// What a run notes of its races: each time that could have been otherwise, and each task that such a time could move.
#pragma once

#include <cstdint>
#include <unordered_map>
#include <vector>

#include "loop/options.h"

namespace loopscope {

// What takes a time that varies in the real runtime.
enum class Race : uint8_t {
  Reply,
  Body,
  Broadcast,
  Traversal,
  WakeUp,
  Frame,
  Idle,
  Parser,
  TaskEnd,
  WorkerStart,
  WorkerMessage,
  Millisecond,
  FirstPrint,
  TimersPass,
  ThreadPool,
  FileStart,
  FileEnd,
};

struct RaceInfo {
  const char* name;    // In a schedule. Links hold these, so they never change.
  const char* reason;  // Why it varies, as a sentence.
};

const RaceInfo& info_of(Race race);

// The times that the real runtime takes in practice: docs/races.md.
struct TimeWindow {
  Time earliest = 0;
  Time usual = 0;
  Time latest = 0;
};

// Row 0 stands for "none".
using ChoiceId = uint32_t;

struct Choice {
  Race race{};
  Place place;
  uint32_t agent = 0;
  uint32_t occurrence = 0;
  TimeWindow window;
  Time value = 0;
  Time made_at = 0;
  ChoiceId parent = 0;  // The nearest one that moves the code which made this one.
  uint32_t task = 0;    // Tells which choices one task made.
  bool has_offers = false;
};

// Tasks of one lane always keep their order.
enum class Lane : uint32_t {
  None,
  Frames,
  IdleCallbacks,
  Immediates,
  Broadcasts,
  Traversals,
  Port = 1U << 8,       // Plus its rank.
  Printer = 1U << 29,   // Plus the agent.
  Sender = 1U << 30,    // Plus the agent.
  Duration = 1U << 31,  // Plus the milliseconds of a timer in Node.
};

constexpr Lane operator+(Lane lane, uint32_t offset) { return static_cast<Lane>(static_cast<uint32_t>(lane) + offset); }

// A task, or a printed line.
struct Contender {
  static constexpr uint32_t kConsole = UINT32_MAX;

  uint64_t identity = 0;  // The same in each run that has it.
  uint32_t agent = 0;     // Or the console, which all agents share.
  ChoiceId cause = 0;     // This choice and its parents move it.
  Lane lane{};
  bool jumps_queue = false;  // It need not wait behind tasks that were ready before it.
  Time posted = 0;           // A task that started before this can only lose to what led to this one.
  Time ready = 0;
  Time started = -1;
};

// Another value for a choice, which the loop has seen might matter.
struct Offer {
  ChoiceId choice = 0;
  Time value = 0;
};

struct RaceLog {
  std::unordered_map<uint64_t, Time> schedule;
  std::unordered_map<uint64_t, Time> occurrences;

  // The rest is kept only in a search.
  std::vector<Choice> choices{1};
  std::vector<Contender> contenders;
  std::vector<uint32_t> start_order;
  std::vector<Offer> offers;
  bool is_cut_short = false;
  bool has_hidden_race = false;  // Threads shared memory, and real ones can interleave anywhere.
  double work = 0;
};

constexpr uint64_t mix(uint64_t hash, uint64_t value) {
  hash = (hash ^ value) * 0x9E3779B97F4A7C15;
  return (hash ^ (hash >> 29)) + 1;
}

}  // namespace loopscope
