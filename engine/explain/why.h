// Why a step came when it did, as the JSON of `Why` in bindings/explanation-types.ts.
#pragma once

#include <string>

#include "explain/question.h"
#include "explain/state.h"

namespace loopscope {

// "null" if the question names a job that does not exist at the step. `caption` is the step's own.
std::string report_why(const StateReader& reader, StepIndex step, const Question& question, std::string_view caption);

}  // namespace loopscope
