// The two hosts.
#pragma once

#include <memory>

#include "loop/agent.h"

namespace loopscope {

std::unique_ptr<Agent> make_browser_agent(Trace& trace, const RunOptions& options);
std::unique_ptr<Agent> make_node_agent(Trace& trace, const RunOptions& options);

}  // namespace loopscope
