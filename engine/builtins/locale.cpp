#include "builtins/locale.h"

namespace loopscope {

Result<void> require_default_locale(Vm& vm, Arguments args, Value locales) {
  if (locales.is_undefined()) return {};
  if (const Array* list = locales.try_as<Array>(); list != nullptr && list->length() == 0) return {};
  for (const std::string_view name : {"en", "en-US", "en-us", "default"}) {
    if (locales.is_string() && locales.as_string()->equals(name)) return {};
  }
  return vm.refuse(name_of_function(args.callee()) + " with a locale other than en-US");
}

Result<void> require_default_format(Vm& vm, Arguments args) {
  if (!args[1].is_undefined()) return vm.refuse(name_of_function(args.callee()) + " with options");
  return require_default_locale(vm, args, args[0]);
}

}  // namespace loopscope
