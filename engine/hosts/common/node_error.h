// Node's own errors, which have a `code`: https://nodejs.org/api/errors.html#nodejs-error-codes
#pragma once

#include <string_view>

#include "runtime/runtime.h"

namespace loopscope {

// Its stack starts "TypeError [CODE]: message".
ErrorObject* make_node_error(Vm& vm, const Builtin& type, const char* code, std::string_view message);
Thrown throw_node_error(Vm& vm, const Builtin& type, const char* code, std::string_view message);
// Both are for an error that has just been made. The second also changes its `name`.
void retitle_stack(Vm& vm, ErrorObject* error, std::string_view name);
void rename_error(Vm& vm, ErrorObject* error, const char* name);
// What an operation that its signal aborted fails with.
ErrorObject* make_abort_error(Vm& vm, Value cause);

// ERR_INVALID_ARG_TYPE. `expected` goes after "must be": "of type function".
Thrown throw_invalid_argument(Vm& vm, std::string_view name, std::string_view expected, Value received);
// ERR_INVALID_ARG_VALUE. `problem` goes after the name: "is invalid".
Thrown throw_invalid_value(Vm& vm, std::string_view name, std::string_view problem, Value received);
// ERR_OUT_OF_RANGE. `range` goes after "It must be": "an integer".
Thrown throw_out_of_range(Vm& vm, std::string_view name, std::string_view range, Value received);

Result<void> validate_function(Vm& vm, Value value, std::string_view name);
Result<void> validate_object(Vm& vm, Value value, std::string_view name);
Result<std::string> validate_string(Vm& vm, Value value, std::string_view name);
Result<double> validate_number(Vm& vm, Value value, std::string_view name);
Result<double> validate_integer(Vm& vm, Value value, std::string_view name, double least = -kMaxSafeInteger,
                                double most = kMaxSafeInteger);

}  // namespace loopscope
