// Agents record in the order that they are run, each on its own clock. This puts their records in the order of time.
#pragma once

#include "trace/trace.h"

namespace loopscope {

// Drops what an agent did after its own end or the run's, and renumbers every step in the trace.
void merge_agents(Trace& trace, AgentId last_agent, Time end_time);

}  // namespace loopscope
