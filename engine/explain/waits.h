// What a job had to wait for, and by which rule.
#pragma once

#include <string>
#include <vector>

#include "explain/job_history.h"
#include "explain/rules.h"
#include "explain/state.h"

namespace loopscope {

struct Wait {
  Rule rule{};
  StepIndex step = 0;
  SiteId site = 0;
  std::string text;
  std::string obstacle;  // For what held it up once it was ready: "the script", "2 microtasks".
  JobId job = 0;
  size_t count = 0;
};

// In the order of their steps. It reads nothing that comes after `step`.
std::vector<Wait> waits_of(const StateReader& reader, const JobHistory& job, StepIndex step);

}  // namespace loopscope
