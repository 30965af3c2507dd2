// The frames of a running machine with their variables, as the JSON of `Variables` in bindings/explanation-types.ts.
#pragma once

#include <string>

#include "explain/question.h"
#include "explain/state.h"
#include "runtime/vm.h"

namespace loopscope {

// `vm` is at `step` of the run that `reader` reads. With none, there are no variables.
std::string report_variables(const StateReader& reader, StepIndex step, const Question& question, Vm* vm);

}  // namespace loopscope
