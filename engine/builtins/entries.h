// Reading keys and values from an iterable, as both Object and Map do.
#pragma once

#include "runtime/runtime.h"

namespace loopscope {

using EntryVisitor = FunctionRef<Result<void>(Value key, Value value)>;

// https://tc39.es/ecma262/#sec-add-entries-from-iterable
Result<void> for_each_entry(Vm& vm, Value iterable, EntryVisitor visit);

// https://tc39.es/ecma262/#sec-groupby: visits each item of `args[0]`, with the key that `args[1]` gives it.
Result<void> for_each_grouped(Vm& vm, Arguments args, EntryVisitor visit);

}  // namespace loopscope
