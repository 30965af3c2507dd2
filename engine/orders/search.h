// Finds each output that the real runtime's timing allows, by running a program again with other schedules.
#pragma once

#include <string>

#include "loop/options.h"

namespace loopscope {

// JSON, in the shape of `Orders` in bindings/order-types.ts.
std::string find_orders(const std::u16string& source, RunOptions options);

}  // namespace loopscope
