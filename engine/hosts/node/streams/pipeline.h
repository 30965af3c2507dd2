// `stream.pipeline` and `stream.finished`, for a table.
#pragma once

#include "runtime/vm.h"

namespace loopscope {

Value make_pipeline(Vm& vm, Object* holder);
Value make_finished(Vm& vm, Object* holder);

}  // namespace loopscope
