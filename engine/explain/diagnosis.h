// How a run ended, and what to tell its reader about that.
#pragma once

#include <optional>
#include <string>

#include "loop/agent.h"

namespace loopscope {

enum class Outcome : uint8_t { Finished, Crashed, SyntaxError, Unsupported, Limit };

struct Diagnosis {
  std::string message;
  Place place;
  // These are the API's words, or null.
  const char* limit = nullptr;
  const char* cause = nullptr;
  const char* other_host = nullptr;
};

Outcome outcome_of(const Agent& agent);
// A run that finished has one only if there is advice to give.
std::optional<Diagnosis> diagnose(const Agent& agent);

}  // namespace loopscope
