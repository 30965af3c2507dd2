#include "builtins/entries.h"

#include "builtins/receiver.h"

namespace loopscope {

Result<void> for_each_entry(Vm& vm, Value iterable, EntryVisitor visit) {
  return for_each(vm, iterable, [&](Value entry) -> Result<void> {
    if (!entry.is_object()) return vm.throw_type_error("Iterator value {} is not an entry object", entry);
    const Value key = TRY(get_index(vm, entry.as_object(), 0));
    return visit(key, TRY(get_index(vm, entry.as_object(), 1)));
  });
}

Result<void> for_each_grouped(Vm& vm, Arguments args, EntryVisitor visit) {
  TRY(require_coercible_target(vm, args));
  if (!is_callable(args[1])) return vm.throw_type_error("{} is not a function", args[1]);
  uint64_t index = 0;
  return for_each(vm, args[0], [&](Value item) -> Result<void> {
    return visit(TRY(call(vm, args[1], Value::undefined(), {item, Value::number(index++)})), item);
  });
}

}  // namespace loopscope
