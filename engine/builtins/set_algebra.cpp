#include "builtins/set_algebra.h"

#include <cmath>

#include "builtins/collection.h"
#include "builtins/receiver.h"

namespace loopscope {
namespace {

constexpr uint64_t kWorkPerKey = 15;

// https://tc39.es/ecma262/#sec-set-records
struct SetRecord {
  Object* object;
  double size;
  Value has;
  Value keys;
};

Result<Value> require_method(Vm& vm, Object* object, const char* name) {
  const Value function = TRY(get(vm, object, vm.key(name)));
  if (!is_callable(function)) return vm.throw_type_error("string \"{}\" is not a function", name);
  return function;
}

Result<SetRecord> get_set_record(Vm& vm, Arguments args) {
  if (!args[0].is_object()) return vm.throw_type_error("{} argument must be an object", method_name(args));
  Object* object = args[0].as_object();
  const double size = std::trunc(TRY(to_number(vm, TRY(get(vm, object, vm.key("size"))))));
  if (std::isnan(size)) return vm.throw_type_error("The .size property is NaN");
  if (size < 0) return vm.throw_range_error("'{}' is an invalid size", size);
  const Value has = TRY(require_method(vm, object, "has"));
  return SetRecord{object, size, has, TRY(require_method(vm, object, "keys"))};
}

Result<IteratorRecord> keys_of(Vm& vm, const SetRecord& other) {
  const Value iterator = TRY(call(vm, other.keys, other.object));
  if (!iterator.is_object()) return vm.throw_type_error("Result of the keys method is not an object");
  return IteratorRecord{iterator, TRY(require_method(vm, iterator.as_object(), "next"))};
}

// Takes a key of one set and whether the other set has it, and says whether to go on.
using Visitor = FunctionRef<bool(Value key, bool is_shared)>;

// Both walks say whether they reached the end.
Result<bool> walk_own_keys(Vm& vm, const Collection* set, const SetRecord& other, Visitor visit) {
  auto cursor = set->table.begin(vm);
  while (const OrderedTable::Entry* entry = cursor.next()) {
    const RootScope scope(vm.heap);
    const Value key = vm.heap.keep(entry->key);
    TRY(vm.spend(kWorkPerKey));
    if (!visit(key, to_boolean(TRY(call(vm, other.has, other.object, {key}))))) return false;
  }
  return true;
}

Result<bool> walk_other_keys(Vm& vm, const Collection* set, IteratorRecord keys, Visitor visit) {
  while (true) {
    const RootScope scope(vm.heap);
    TRY(vm.spend(kWorkPerKey));
    const Value key = TRY(iterator_step_value(vm, keys));
    if (key.is_empty()) return true;
    if (!visit(key, set->table.has(vm, key))) break;
  }
  TRY(iterator_close(vm, keys));
  return false;
}

Result<bool> walk_smaller(Vm& vm, const Collection* set, const SetRecord& other, Visitor visit) {
  if (set->table.size() <= other.size) return walk_own_keys(vm, set, other, visit);
  return walk_other_keys(vm, set, TRY(keys_of(vm, other)), visit);
}

Result<bool> relate(Vm& vm, SetOperation operation, const Collection* set, const SetRecord& other) {
  if (operation == SetOperation::IsDisjoint) {
    return walk_smaller(vm, set, other, [](Value /*key*/, bool is_shared) { return !is_shared; });
  }
  const auto while_shared = [](Value /*key*/, bool is_shared) { return is_shared; };
  if (operation == SetOperation::IsSubset) {
    return set->table.size() <= other.size && TRY(walk_own_keys(vm, set, other, while_shared));
  }
  return set->table.size() >= other.size && TRY(walk_other_keys(vm, set, TRY(keys_of(vm, other)), while_shared));
}

Result<Value> combine(Vm& vm, SetOperation operation, const Collection* set, const SetRecord& other) {
  Collection* result = Collection::make(vm, Collection::Form::Set);
  const auto update = [&](Value key, bool is_shared) {
    const bool keeps_shared = operation == SetOperation::Union || operation == SetOperation::Intersection;
    const bool adds_unshared = operation == SetOperation::Union || operation == SetOperation::SymmetricDifference;
    if (is_shared ? keeps_shared : adds_unshared) {
      result->table.add(vm, key);
    } else if (is_shared) {
      result->table.remove(vm, key);
    }
    return true;
  };
  if (operation == SetOperation::Intersection) {
    TRY(walk_smaller(vm, set, other, update));
    return result;
  }
  TRY(vm.spend(set->table.size() * kWorkPerKey));
  if (operation == SetOperation::Difference) {
    result->table.copy_from(vm.heap, set->table);
    TRY(walk_smaller(vm, result, other, update));
    return result;
  }
  const IteratorRecord keys = TRY(keys_of(vm, other));
  result->table.copy_from(vm.heap, set->table);
  TRY(walk_other_keys(vm, set, keys, update));
  return result;
}

}  // namespace

Result<Value> set_algebra(Vm& vm, Arguments args) {
  const auto* set = args.this_value().try_as<Collection>();
  if (set == nullptr || set->form != Collection::Form::Set) return throw_incompatible_receiver(vm, args);
  const SetRecord other = TRY(get_set_record(vm, args));
  const auto operation = static_cast<SetOperation>(args.variant());
  if (operation >= SetOperation::IsSubset) return Value::boolean(TRY(relate(vm, operation, set, other)));
  return combine(vm, operation, set, other);
}

}  // namespace loopscope
