// The methods of String.prototype that depend on a locale.
#include "builtins/locale.h"
#include "builtins/string_methods.h"
#include "support/collation.h"

namespace loopscope {
namespace {

Result<CollationOptions> read_collation_options(Vm& vm, Value argument) {
  CollationOptions options;
  if (argument.is_undefined()) return options;
  Object* object = TRY(to_object(vm, argument));
  for (const char* name : {"usage", "collation", "caseFirst", "ignorePunctuation"}) {
    if (!TRY(get(vm, object, vm.key(name))).is_undefined()) {
      return vm.refuse(format_text("localeCompare with the option {}", name));
    }
  }
  options.numeric = to_boolean(TRY(get(vm, object, vm.key("numeric"))));
  const Value given = TRY(get(vm, object, vm.key("sensitivity")));
  const std::string sensitivity = given.is_undefined() ? "variant" : TRY(to_utf8(vm, given));
  options.heeds_accents = sensitivity == "variant" || sensitivity == "accent";
  options.heeds_case = sensitivity == "variant" || sensitivity == "case";
  if (options.heeds_accents || options.heeds_case || sensitivity == "base") return options;
  return vm.throw_range_error("Value {} out of range for String.prototype.localeCompare options property sensitivity",
                              sensitivity);
}

}  // namespace

Result<Value> string_change_locale_case(Vm& vm, Arguments args) {
  TRY(require_default_locale(vm, args, args[0]));
  return string_change_case(vm, args);
}

Result<Value> string_locale_compare(Vm& vm, Arguments args) {
  const StringView left = TRY(this_string(vm, args))->view(vm);
  const StringView right = TRY(to_string(vm, args[0]))->view(vm);
  TRY(require_default_locale(vm, args, args[1]));
  const CollationOptions options = TRY(read_collation_options(vm, args[2]));
  TRY(vm.spend((uint64_t{left.length()} + right.length()) * 4));
  const std::optional<int> order = collate(left.to_utf16(), right.to_utf16(), options);
  if (!order) return vm.refuse("localeCompare beyond the Latin alphabet");
  return Value::integer(*order);
}

}  // namespace loopscope
