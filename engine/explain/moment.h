// Names a step by what happens in it, so that a link finds it again in a release that records more or fewer steps.
//
// A name is "agent,job,step", such as "main,setTimeout@3:12~1,output@4:3~2": the second output at 4:3, in the first job
// that setTimeout made for the code at 3:12. Links store these names, so their meaning never changes.
#pragma once

#include <string>
#include <string_view>

#include "explain/state.h"

namespace loopscope {

struct FoundMoment {
  StepIndex step = 0;
  bool is_exact = false;  // If not, it is the nearest step, or the first if the name means nothing.
};

// Both need a run that has steps, and take time in proportion to their number.
std::string name_moment(const StateReader& reader, StepIndex step);
// It also knows "start", "end", "12", "line:5" and "output:2", whose numbers count from 1.
FoundMoment find_moment(const StateReader& reader, std::string_view name);

}  // namespace loopscope
