// The `node:` modules. Those that Loopscope leaves out are objects that refuse to be used.
#pragma once

#include <string_view>

#include "runtime/runtime.h"

namespace loopscope {

// For "fs" or "node:fs". Null if Node has no such module.
Object* find_builtin_module(Vm& vm, std::string_view specifier);
// The same, but it throws for an unknown name that starts with "node:".
Result<Object*> load_builtin_module(Vm& vm, std::string_view specifier);

// Each is defined in the file of its name.
extern const Builtin kAsyncHooksModule;
extern const Builtin kBufferModule;
extern const Builtin kFsModule;
extern const Builtin kFsPromisesModule;
extern const Builtin kModuleClass;
extern const Builtin kPathModule;
extern const Builtin kStream;
extern const Builtin kStreamPromisesModule;
extern const Builtin kUrlModule;
extern const Builtin kUtilModule;
extern const Builtin kUtilTypesModule;
extern const Builtin kVmModule;
Value make_assert(Vm& vm, Object* holder);
Value make_strict_assert(Vm& vm, Object* holder);

// `url.fileURLToPath`
Result<Value> file_url_to_path(Vm& vm, Value url);

// For a row of a module that is also a global.
Value read_global(Vm& vm, const char* name);

}  // namespace loopscope
