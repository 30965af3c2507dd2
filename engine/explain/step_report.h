// A step as the JavaScript API gives it: see `Step` in bindings/types.ts.
#pragma once

#include <string>

#include "explain/state.h"

namespace loopscope {

const char* name_of(StepKind kind);

// `ending` is the caption of the last step. Each list is cut to `limit` items.
std::string report_step(const StateReader& reader, StepIndex index, size_t limit, std::string_view ending);

}  // namespace loopscope
