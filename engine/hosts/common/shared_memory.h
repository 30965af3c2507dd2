// SharedArrayBuffer and Atomics. Only Node offers them, as a page that is not isolated has no shared memory.
#pragma once

#include "builtins/array_buffer.h"

namespace loopscope {

extern const Builtin kAtomics;
extern const Builtin kSharedArrayBuffer;

// For memory that came in a message.
ArrayBuffer* adopt_shared_memory(Vm& vm, std::shared_ptr<SharedMemory> memory);

}  // namespace loopscope
