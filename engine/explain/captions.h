// One sentence for each step. Code in it stands between backticks.
#pragma once

#include <string>

#include "explain/state.h"

namespace loopscope {

// `ending` says how the run ended, for its last step.
std::string caption_of(const StateReader& reader, StepIndex index, std::string_view ending);

// What a job's card says that it will do.
std::string label_of(const Trace& trace, const Card& card);
std::string text_of(const Trace& trace, Preview preview);

}  // namespace loopscope
