#include "builtins/collection.h"

#include "builtins/entries.h"
#include "builtins/receiver.h"
#include "builtins/set_algebra.h"
#include "vm/continuation.h"

namespace loopscope {
namespace {

using Form = Collection::Form;

constexpr uint64_t kWorkPerLookup = 10;

const Builtin& builtin_of(Form form) {
  static constexpr const Builtin* kBuiltins[] = {&kMap, &kSet, &kWeakMap, &kWeakSet};
  return *kBuiltins[static_cast<size_t>(form)];
}

// The variant of each method is the form that it belongs to.
Result<Collection*> this_collection(Vm& vm, Arguments args) {
  auto* collection = args.this_value().try_as<Collection>();
  if (collection == nullptr || collection->form != static_cast<Form>(args.variant())) {
    return throw_incompatible_receiver(vm, args);
  }
  TRY(vm.spend(kWorkPerLookup));
  return collection;
}

Result<void> insert(Vm& vm, Collection* collection, Value key, Value value) {
  if (collection->is_weak() && !can_be_held_weakly(key)) {
    return vm.throw_type_error(collection->is_map() ? "Invalid value used as weak map key"
                                                    : "Invalid value used in weak set");
  }
  if (collection->is_map()) {
    collection->table.set(vm, key, value);
  } else {
    collection->table.add(vm, key);
  }
  return {};
}

Result<Value> set_or_add(Vm& vm, Arguments args) {
  TRY(insert(vm, TRY(this_collection(vm, args)), args[0], args[1]));
  return args.this_value();
}

Result<Value> construct_collection(Vm& vm, Arguments args, Form form) {
  auto* collection = vm.make<Collection>(vm.heap, TRY(shape_for_new(vm, args, builtin_of(form))), form);
  if (args[0].is_nullish()) return collection;
  const PropertyKey adder_name = collection->is_map() ? vm.names.set : vm.key("add");
  const Value adder = TRY(get(vm, collection, adder_name));
  if (!is_callable(adder)) {
    return vm.throw_type_error("'{}' returned for property '{}' of object '{}' is not a function", adder, adder_name,
                               Value(collection));
  }
  const bool is_builtin =
      is_native(adder, set_or_add) && static_cast<Form>(adder.as<NativeFunction>()->variant) == form;
  const auto add = [&](Value key, Value value) -> Result<void> {
    TRY(vm.spend(kWorkPerLookup));
    if (is_builtin) return insert(vm, collection, key, value);
    const Value arguments[] = {key, value};
    TRY(call(vm, adder, collection, std::span(arguments, collection->is_map() ? 2 : 1)));
    return {};
  };
  if (collection->is_map()) {
    TRY(for_each_entry(vm, args[0], add));
  } else {
    TRY(for_each(vm, args[0], [&](Value key) { return add(key, key); }));
  }
  return collection;
}

template <Form kForm>
Result<Value> collection_constructor(Vm& vm, Arguments args) {
  return construct_collection(vm, args, kForm);
}

Result<Value> get_value(Vm& vm, Arguments args) {
  const OrderedTable::Entry* entry = TRY(this_collection(vm, args))->table.find(vm, args[0]);
  return entry != nullptr ? entry->value : Value::undefined();
}

Result<Value> has(Vm& vm, Arguments args) {
  return Value::boolean(TRY(this_collection(vm, args))->table.has(vm, args[0]));
}

Result<Value> remove(Vm& vm, Arguments args) {
  return Value::boolean(TRY(this_collection(vm, args))->table.remove(vm, args[0]));
}

Result<Value> clear(Vm& vm, Arguments args) {
  TRY(this_collection(vm, args))->table.clear(vm.heap);
  return Value::undefined();
}

Result<Value> size(Vm& vm, Arguments args) { return Value::number(TRY(this_collection(vm, args))->table.size()); }

class EntryWalk final : public Continuation {
 public:
  explicit EntryWalk(OrderedTable::Cursor cursor) : cursor_(cursor) {}
  void trace(Marker& marker) override { cursor_.trace(marker); }

 private:
  Result<Value> advance(Vm& vm, Arguments args, Value /*answer*/) override {
    TRY(vm.spend(kWorkPerLookup));
    const OrderedTable::Entry* entry = cursor_.next();
    return entry != nullptr ? ask(vm, args[0], args[1], entry->value, entry->key, args.this_value())
                            : Value::undefined();
  }

  OrderedTable::Cursor cursor_;
};

Result<Value> visit_each(Vm& vm, Arguments args) {
  const Collection* collection = TRY(this_collection(vm, args));
  TRY(require_callable(vm, args[0]));
  return vm.make<EntryWalk>(collection->table.begin(vm))->start(vm);
}

template <IterationKind kKind>
Result<Value> iterate(Vm& vm, Arguments args) {
  return vm.make<CollectionIterator>(vm, TRY(this_collection(vm, args)), kKind);
}

Result<Value> group_by(Vm& vm, Arguments args) {
  Collection* groups = Collection::make(vm, Form::Map);
  TRY(for_each_grouped(vm, args, [&](Value key, Value item) {
    if (const OrderedTable::Entry* group = groups->table.find(vm, key)) {
      group->value.as<Array>()->push(vm.heap, item);
    } else {
      groups->table.set(vm, key, Array::make(vm, {item}));
    }
    return vm.spend(kWorkPerLookup);
  }));
  return groups;
}

constexpr Member kMapStatics[] = {method("groupBy", group_by, 2), accessor("@@species", return_this)};

constexpr Member kMapPrototype[] = {
    method("get", get_value, 1).with(Form::Map),
    method("set", set_or_add, 2).with(Form::Map),
    method("has", has, 1).with(Form::Map),
    method("delete", remove, 1).with(Form::Map),
    method("clear", clear, 0).with(Form::Map),
    method("entries", iterate<IterationKind::Entries>, 0).with(Form::Map),
    method("forEach", visit_each, 1).with(Form::Map),
    method("keys", iterate<IterationKind::Keys>, 0).with(Form::Map),
    accessor("size", size).with(Form::Map),
    method("values", iterate<IterationKind::Values>, 0).with(Form::Map),
    to_string_tag("Map"),
    method("@@iterator", iterate<IterationKind::Entries>, 0, "entries").with(Form::Map),
};

constexpr Member kSetStatics[] = {accessor("@@species", return_this)};

constexpr Member kSetPrototype[] = {
    method("has", has, 1).with(Form::Set),
    method("add", set_or_add, 1).with(Form::Set),
    method("delete", remove, 1).with(Form::Set),
    method("difference", set_algebra, 1).with(SetOperation::Difference),
    method("clear", clear, 0).with(Form::Set),
    method("entries", iterate<IterationKind::Entries>, 0).with(Form::Set),
    method("forEach", visit_each, 1).with(Form::Set),
    method("intersection", set_algebra, 1).with(SetOperation::Intersection),
    method("isSubsetOf", set_algebra, 1).with(SetOperation::IsSubset),
    method("isSupersetOf", set_algebra, 1).with(SetOperation::IsSuperset),
    method("isDisjointFrom", set_algebra, 1).with(SetOperation::IsDisjoint),
    accessor("size", size).with(Form::Set),
    method("symmetricDifference", set_algebra, 1).with(SetOperation::SymmetricDifference),
    method("union", set_algebra, 1).with(SetOperation::Union),
    method("values", iterate<IterationKind::Values>, 0).with(Form::Set),
    method("keys", iterate<IterationKind::Values>, 0, "values").with(Form::Set),
    to_string_tag("Set"),
    method("@@iterator", iterate<IterationKind::Values>, 0, "values").with(Form::Set),
};

constexpr Member kWeakMapPrototype[] = {
    method("delete", remove, 1).with(Form::WeakMap),
    method("get", get_value, 1).with(Form::WeakMap),
    method("set", set_or_add, 2).with(Form::WeakMap),
    method("has", has, 1).with(Form::WeakMap),
    to_string_tag("WeakMap"),
};

constexpr Member kWeakSetPrototype[] = {
    method("delete", remove, 1).with(Form::WeakSet),
    method("has", has, 1).with(Form::WeakSet),
    method("add", set_or_add, 1).with(Form::WeakSet),
    to_string_tag("WeakSet"),
};

constexpr Member kMapIteratorPrototype[] = {method("next", native_iterator_next, 0).with(NativeIterator::Brand::Map),
                                            to_string_tag("Map Iterator")};
constexpr Member kSetIteratorPrototype[] = {method("next", native_iterator_next, 0).with(NativeIterator::Brand::Set),
                                            to_string_tag("Set Iterator")};

constinit const Builtin kMapIterator{.name = "Map Iterator", .parent = &kIterator, .prototype = kMapIteratorPrototype};
constinit const Builtin kSetIterator{.name = "Set Iterator", .parent = &kIterator, .prototype = kSetIteratorPrototype};

}  // namespace

constinit const Builtin kMap{.name = "Map",
                             .constructor = collection_constructor<Form::Map>,
                             .statics = kMapStatics,
                             .prototype = kMapPrototype};
constinit const Builtin kSet{.name = "Set",
                             .constructor = collection_constructor<Form::Set>,
                             .statics = kSetStatics,
                             .prototype = kSetPrototype};
constinit const Builtin kWeakMap{
    .name = "WeakMap", .constructor = collection_constructor<Form::WeakMap>, .prototype = kWeakMapPrototype};
constinit const Builtin kWeakSet{
    .name = "WeakSet", .constructor = collection_constructor<Form::WeakSet>, .prototype = kWeakSetPrototype};

Collection* Collection::make(Vm& vm, Form form) {
  return vm.make<Collection>(vm.heap, vm.shape_of(builtin_of(form)), form);
}

void Collection::trace(Marker& marker) {
  Object::trace(marker);
  table.trace(marker);
}

CollectionIterator::CollectionIterator(Vm& vm, Collection* collection, IterationKind iteration_kind)
    : Extends(vm.shape_of(collection->is_map() ? kMapIterator : kSetIterator),
              collection->is_map() ? Brand::Map : Brand::Set),
      cursor(collection->table.begin(vm)),
      iteration_kind(iteration_kind) {}

Result<Value> CollectionIterator::step(Vm& vm) {
  const OrderedTable::Entry* entry = cursor.next();
  if (entry == nullptr) return Value::empty();
  if (iteration_kind == IterationKind::Entries) return Array::make(vm, {entry->key, entry->value});
  return iteration_kind == IterationKind::Keys ? entry->key : entry->value;
}

void CollectionIterator::trace(Marker& marker) {
  NativeIterator::trace(marker);
  cursor.trace(marker);
}

}  // namespace loopscope
