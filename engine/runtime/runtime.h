// All that a builtin or a host API needs from the runtime.
#pragma once

#include "runtime/comparison.h"
#include "runtime/conversions.h"
#include "runtime/error.h"
#include "runtime/iteration.h"
#include "runtime/operations.h"
#include "runtime/primitive_object.h"
#include "runtime/promise.h"
#include "runtime/string_builder.h"
#include "runtime/vm.h"
