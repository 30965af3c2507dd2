// Node's way of printing a value: https://nodejs.org/api/util.html#utilinspectobject-options
#pragma once

#include <limits>
#include <span>
#include <string>

#include "runtime/runtime.h"

namespace loopscope {

struct InspectOptions {
  static constexpr double kUnlimited = std::numeric_limits<double>::infinity();
  // For `compact: true`, which is a layout of its own.
  static constexpr double kOldLayout = -1;

  double depth = 2;
  double max_array_length = 100;
  double max_string_length = 10'000;
  double break_length = 80;
  double compact = 3;
  bool show_hidden = false;
  bool colors = false;
  bool custom_inspect = true;
  bool show_proxy = false;
  bool sorted = false;
  bool getters = false;
  bool numeric_separator = false;
};

// `util.inspect.defaultOptions`, as the program may have changed them.
Result<InspectOptions> default_inspect_options(Vm& vm);
// Overrides `options` with those that a program's object sets.
Result<InspectOptions> read_inspect_options(Vm& vm, Value object, InspectOptions options);
Object* inspect_options_object(Vm& vm, const InspectOptions& options);

Result<std::string> inspect(Vm& vm, Value value, const InspectOptions& options = {});

// `util.inspect`, for a table.
Value make_inspect_function(Vm& vm, Object* holder);

// https://nodejs.org/api/util.html#utilformatformat-args
Result<std::string> format_with_options(Vm& vm, std::span<const Value> arguments, const InspectOptions& options);

}  // namespace loopscope
