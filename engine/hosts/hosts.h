// The two hosts.
#pragma once

#include <memory>

#include "loop/agent.h"

namespace loopscope {

std::unique_ptr<Agent> make_browser_agent(AgentCluster& cluster);
std::unique_ptr<Agent> make_node_agent(AgentCluster& cluster);

// Whether the real host has this global, for the advice to try the other one.
bool browser_has_global(std::string_view name);
bool node_has_global(std::string_view name);

}  // namespace loopscope
