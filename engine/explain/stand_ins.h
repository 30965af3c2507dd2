// What a fragment uses and never defines, each with text that would stand in for it: see `StandIn` in the API.
#pragma once

#include <string>
#include <vector>

#include "loop/agent.h"
#include "support/json_writer.h"

namespace loopscope {

struct StandIn {
  const char* kind = "";  // The API's word.
  std::string name;
  std::string message;
  // The edit: `text` goes in at `offset` of `file`, which may be new.
  std::string file;
  uint32_t offset = 0;
  std::string text;
};

// For an agent whose run has ended.
std::vector<StandIn> find_stand_ins(const Agent& agent);
void write_stand_ins(JsonWriter& json, const std::vector<StandIn>& stand_ins);

}  // namespace loopscope
