// Loopscope has one locale, en-US, and no Intl. The locale methods refuse what would need more.
#pragma once

#include "runtime/runtime.h"

namespace loopscope {

// Refuses unless `locales` is left out or asks for American English.
Result<void> require_default_locale(Vm& vm, Arguments args, Value locales);

// For a method that takes `(locales, options)`: it also refuses any options.
Result<void> require_default_format(Vm& vm, Arguments args);

}  // namespace loopscope
