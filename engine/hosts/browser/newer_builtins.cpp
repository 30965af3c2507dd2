#include "hosts/browser/newer_builtins.h"

#include "builtins/collection.h"
#include "builtins/globals.h"
#include "builtins/typed_array.h"

namespace loopscope {
namespace {

constexpr Realm::Additions additions(const Builtin& builtin, const char* statics, const char* prototype) {
  return {builtin, unsupported(statics), unsupported(prototype)};
}

constexpr Realm::Additions kAdditions[] = {
    additions(kDate, "", "(toTemporalInstant"),
    additions(kIterator, "(concat (zip (zipKeyed", "(includes (join"),
    additions(kMap, "", "(getOrInsert (getOrInsertComputed"),
    additions(kMath, "(sumPrecise", ""),
    additions(kWeakMap, "", "(getOrInsert (getOrInsertComputed"),
    additions(typed_array_builtin(ElementType::Uint8), "(fromBase64 (fromHex",
              "(setFromBase64 (setFromHex (toBase64 (toHex"),
};

}  // namespace

void install_newer_builtins(Vm& vm) { vm.realm->additions = kAdditions; }

}  // namespace loopscope
