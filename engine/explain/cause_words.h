// A sentence for each link of a chain of causes.
#pragma once

#include <string>

#include "explain/causes.h"

namespace loopscope {

struct WordedCause {
  const char* kind = "";  // As in the API.
  SiteId site = 0;
  std::string text;
};

// `step` is the one that was asked about, and `caption` is its own.
WordedCause put_in_words(const StateReader& reader, const Cause& cause, StepIndex step, std::string_view caption);

}  // namespace loopscope
