// Map, Set, WeakMap and WeakSet objects, their iterators, and WeakRef. Nothing weak is ever cleared, so that what a
// program prints does not depend on the collector.
#pragma once

#include "builtins/array_iterator.h"
#include "builtins/ordered_table.h"

namespace loopscope {

extern const Builtin kMap;
extern const Builtin kSet;
extern const Builtin kWeakMap;
extern const Builtin kWeakSet;
extern const Builtin kWeakRef;
extern const Builtin kFinalizationRegistry;

class Collection final : public Extends<Collection, Object> {
 public:
  enum class Form : uint8_t { Map, Set, WeakMap, WeakSet };

  static Collection* make(Vm& vm, Form form);
  Collection(Heap& heap, Shape* shape, Form form) : Extends(shape), table(heap), form(form) {}

  bool is_weak() const { return form == Form::WeakMap || form == Form::WeakSet; }
  bool is_map() const { return form == Form::Map || form == Form::WeakMap; }
  void trace(Marker& marker) override;

  OrderedTable table;
  const Form form;
};

// Its brand is Map or Set.
class CollectionIterator final : public Extends<CollectionIterator, NativeIterator> {
 public:
  CollectionIterator(Vm& vm, Collection* collection, IterationKind iteration_kind);
  Result<Value> step(Vm& vm) override;
  void trace(Marker& marker) override;

  OrderedTable::Cursor cursor;
  const IterationKind iteration_kind;
};

class WeakRef final : public Extends<WeakRef, Object> {
 public:
  WeakRef(Shape* shape, Value target) : Extends(shape), target(target) {}
  void trace(Marker& marker) override;

  const Value target;
};

// https://tc39.es/ecma262/#sec-canbeheldweakly
inline bool can_be_held_weakly(Value value) {
  return value.is_object() || (value.is_symbol() && value.as_symbol()->role() != Symbol::Role::Registered);
}

}  // namespace loopscope
