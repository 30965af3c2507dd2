// Turns a parsed program into bytecode.
#pragma once

#include <string>
#include <vector>

#include "runtime/vm.h"
#include "syntax/parse.h"

namespace loopscope {

struct CompiledProgram {
  const Code* code = nullptr;  // Rooted.
  // For a module: what its closure captures, in order. The linker supplies the boxes. Called with a truthy argument,
  // the closure only creates the module's function declarations.
  std::vector<const ast::Binding*> captures;
};

// Whether a script gives the value of its last statement, as an eval always does.
enum class Completion : uint8_t { Dropped, Kept };

// It fails only by stopping the run, for a function that needs more registers than there are.
Result<CompiledProgram> compile(Vm& vm, const Source& source, const ast::Program& program,
                                Completion completion = Completion::Dropped);

// A listing of the code and of the functions inside it.
std::string disassemble(const Code& code);

}  // namespace loopscope
