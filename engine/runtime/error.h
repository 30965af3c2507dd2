// Error objects and their `stack`.
#pragma once

#include <string>
#include <string_view>

#include "runtime/description.h"
#include "runtime/vm.h"

namespace loopscope {

// Hosts may derive from it, as for DOMException.
class ErrorObject : public Extends<ErrorObject, Object> {
 public:
  // With its stack and message.
  static ErrorObject* make(Vm& vm, const Builtin& type, std::string_view message);

  ErrorObject(Vm& vm, Shape* shape) : Extends(shape), place(vm.current_place()) {}
  const char* builtin_tag() const override { return "Error"; }

  const Place place;           // Where it was made.
  std::string missing_global;  // For "x is not defined": the name.
};

// Defines `stack` as Error.captureStackTrace does, leaving out the topmost call of `skip_until` and all above it.
void capture_stack_trace(Vm& vm, Object* target, Object* skip_until = nullptr);

// The lines after the header, each starting with "\n    at ", for the current stack.
std::string format_current_stack(Vm& vm);

// https://tc39.es/ecma262/#sec-error.prototype.tostring
Result<String*> error_to_string(Vm& vm, Object* error);

}  // namespace loopscope
