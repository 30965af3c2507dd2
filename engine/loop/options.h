// All that decides a run, besides its source.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "runtime/vm.h"

namespace loopscope {

enum class HostKind : uint8_t { Browser, Node };

struct File {
  std::string body;
  // For the reply to a URL.
  std::optional<int> status;
  std::optional<double> delay;  // Milliseconds.
};

struct Input {
  std::string type;    // "click", "type", "key", "prompt" or "confirm".
  std::string target;  // A selector.
  std::string text;
  std::string key;
  std::optional<double> time;  // Milliseconds.
};

// How long one thing takes, where the real runtime's time for it varies.
struct ScheduleEntry {
  std::string choice;
  std::string file;  // Empty for the snippet.
  uint32_t line = 0;
  uint32_t column = 0;
  uint32_t occurrence = 0;
  uint32_t agent = 0;
  Time delay = 0;
};

using Schedule = std::vector<ScheduleEntry>;

struct RunOptions : VmOptions {
  HostKind host = HostKind::Browser;
  std::optional<bool> module;  // Left out: only if the source needs it.
  std::string html;
  std::map<std::string, File, std::less<>> files;
  std::map<std::string, std::string, std::less<>> packages;  // Each with the name of its file.
  std::string setup;
  std::vector<Input> inputs;
  Schedule schedule;
  bool logs_races = false;  // For a search for orders.
};

}  // namespace loopscope
