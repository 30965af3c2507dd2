#include "hosts/browser/newer_builtins.h"

#include "builtins/collection.h"
#include "builtins/globals.h"
#include "builtins/typed_array.h"

namespace loopscope {
namespace {

struct Additions {
  const Builtin& builtin;
  const char* statics;
  const char* prototype;
};

constexpr Additions kAdditions[] = {
    {kDate, "", "(toTemporalInstant"},
    {kIterator, "(concat (zip (zipKeyed", "(includes (join"},
    {kMap, "", "(getOrInsert (getOrInsertComputed"},
    {kMath, "(sumPrecise", ""},
    {kWeakMap, "", "(getOrInsert (getOrInsertComputed"},
    {typed_array_builtin(ElementType::Uint8), "(fromBase64 (fromHex", "(setFromBase64 (setFromHex (toBase64 (toHex"},
};

void add_names(Vm& vm, Object* object, const char* names) {
  const Member row[] = {unsupported(names)};
  install(vm, object, row);
  object->mark_intact();
}

}  // namespace

void install_newer_builtins(Vm& vm) {
  for (const Additions& additions : kAdditions) {
    add_names(vm, vm.constructor_of(additions.builtin), additions.statics);
    add_names(vm, vm.prototype_of(additions.builtin), additions.prototype);
  }
}

}  // namespace loopscope
