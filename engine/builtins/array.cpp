// https://tc39.es/ecma262/#sec-array-objects: the constructor, and the methods that typed arrays lack.
#include <algorithm>

#include "builtins/array_methods.h"
#include "builtins/receiver.h"

namespace loopscope {
namespace {

using Holes = ArrayLike::Holes;

Result<void> define_each(Vm& vm, const ArrayLike& array, uint64_t index, std::span<const Value> items) {
  for (const Value item : items) TRY(array.define(vm, index++, item));
  return {};
}

Result<Value> array_constructor(Vm& vm, Arguments args) {
  Shape* shape = TRY(shape_from_constructor(vm, args.new_target(), kArray));
  const bool is_length = args.size() == 1 && args[0].is_number();
  const double length = is_length ? args[0].as_number() : args.size();
  if (length != static_cast<uint32_t>(wrap_to_int32(length))) return vm.throw_range_error("Invalid array length");
  Array* array = TRY(Array::make_with_length(vm, length, shape));
  TRY(vm.spend(array->elements().size() / 2));
  if (!is_length) std::ranges::copy(args.from(0), array->elements().begin());
  return array;
}

Result<Value> array_is_array(Vm& vm, Arguments args) { return Value::boolean(TRY(is_array(vm, args[0]))); }

Result<Value> from(Vm& vm, Arguments args) {
  const Value items = args[0];
  if (!args[1].is_undefined()) TRY(require_callable(vm, args[1]));
  if (items.is_nullish()) TRY(get_iterator(vm, items));
  const Value method = TRY(get(vm, items, vm.symbols.iterator));
  if (!method.is_nullish() && !is_callable(method)) {
    return vm.throw_type_error(
        "%Array%.from requires that the property of the first argument, items[Symbol.iterator], when exists, be a "
        "function");
  }

  ArrayLike result{};
  uint64_t count = 0;
  const auto append = [&](Value item) -> Result<void> {
    if (!args[1].is_undefined()) item = TRY(call(vm, args[1], args[2], {item, Value::number(count)}));
    return result.define(vm, count++, item);
  };
  if (method.is_nullish()) {
    const ArrayLike source = TRY(ArrayLike::of(vm, TRY(to_object(vm, items))));
    result = TRY(construct_array_like(vm, args.this_value(), source.length));
    while (count < source.length) {
      const RootScope scope(vm.heap);
      TRY(append(TRY(source.get(vm, count))));
    }
  } else {
    result = TRY(construct_array_like(vm, args.this_value(), std::nullopt));
    const bool is_plain = iterates_as_plain_array(vm, items);
    TRY(for_each(vm, TRY(is_plain ? get_iterator(vm, items) : get_iterator_from_method(vm, items, method)), append));
  }
  TRY(result.set_length(vm, count));
  return result.object;
}

Result<Value> of(Vm& vm, Arguments args) {
  const ArrayLike result = TRY(construct_array_like(vm, args.this_value(), args.size()));
  TRY(define_each(vm, result, 0, args.from(0)));
  TRY(result.set_length(vm, args.size()));
  return result.object;
}

// Null unless `this` is a dense array.
[[gnu::always_inline]] inline Array* dense_this(const Vm& vm, Arguments args) {
  auto* array = args.this_value().try_as<Array>();
  return array != nullptr && array->is_dense(vm) ? array : nullptr;
}

Value or_undefined(Value element) { return element.is_empty() ? Value::undefined() : element; }

// Puts the items in the place of `removed_count` elements, and gives the new length.
Result<Value> replace_range(Vm& vm, const ArrayLike& array, uint64_t start, uint64_t removed_count,
                            std::span<const Value> items) {
  const uint64_t new_length = array.length - removed_count + items.size();
  const bool grows = new_length > array.length;
  Array* dense = array.dense(vm);
  if (dense != nullptr && grows) dense->resize(vm.heap, static_cast<uint32_t>(new_length));
  const uint64_t tail = start + removed_count;
  if (new_length != array.length) TRY(array.move(vm, tail, start + items.size(), array.length - tail, grows));
  for (uint64_t end = array.length; dense == nullptr && end > new_length; --end) {
    const RootScope scope(vm.heap);
    TRY(array.set(vm, end - 1, Value::empty()));
  }
  for (const Value item : items) TRY(array.set(vm, start++, item));
  TRY(array.set_length(vm, new_length));
  return Value::number(new_length);
}

Result<Value> push(Vm& vm, Arguments args) {
  if (Array* dense = dense_this(vm, args)) [[likely]] {
    for (const Value item : args.from(0)) dense->push(vm.heap, item);
    return dense->slots()[0];
  }
  const ArrayLike array = TRY(ArrayLike::of_this(vm, args));
  if (array.length + args.size() > static_cast<uint64_t>(kMaxSafeInteger)) {
    return vm.throw_type_error(
        "Pushing {} elements on an array-like of length {} is disallowed, as the total surpasses 2**53-1", args.size(),
        array.length);
  }
  return replace_range(vm, array, array.length, 0, args.from(0));
}

Result<Value> unshift(Vm& vm, Arguments args) {
  const ArrayLike array = TRY(ArrayLike::of_this(vm, args));
  TRY(check_safe_length(vm, array.length + args.size()));
  return replace_range(vm, array, 0, 0, args.from(0));
}

// `shift` and `pop`.
Result<Value> remove_end(Vm& vm, Arguments args) {
  const bool is_first = operation_of<Direction>(args) == Direction::Forwards;
  if (Array* dense = dense_this(vm, args); dense != nullptr && dense->length() > 0) [[likely]] {
    const Value element = is_first ? dense->elements().front() : dense->elements().back();
    if (is_first) {
      dense->remove_first();
    } else {
      dense->resize(vm.heap, dense->length() - 1);
    }
    return or_undefined(element);
  }
  const ArrayLike array = TRY(ArrayLike::of_this(vm, args));
  if (array.length == 0) {
    TRY(array.set_length(vm, 0));
    return Value::undefined();
  }
  const uint64_t index = is_first ? 0 : array.length - 1;
  const Value element = TRY(array.get(vm, index));
  TRY(replace_range(vm, array, index, 1, {}));
  return element;
}

// What the arguments of `splice` and `toSpliced` ask for.
struct Splice {
  uint64_t start;
  uint64_t removed_count;
  uint64_t new_length;
};

Result<Splice> read_splice(Vm& vm, Arguments args, uint64_t length) {
  const uint64_t start = TRY(to_relative_index(vm, args[0], length, 0));
  uint64_t removed_count = args.size() == 0 ? 0 : length - start;
  if (args.size() > 1) removed_count = std::min(TRY(to_length(vm, args[1])), removed_count);
  const uint64_t new_length = length - removed_count + args.from(2).size();
  TRY(check_safe_length(vm, new_length));
  return Splice{start, removed_count, new_length};
}

Result<Value> splice(Vm& vm, Arguments args) {
  const ArrayLike array = TRY(ArrayLike::of_this(vm, args));
  const Splice edit = TRY(read_splice(vm, args, array.length));
  const ArrayLike removed = TRY(array.create_species(vm, edit.removed_count));
  TRY(array.copy(vm, edit.start, edit.removed_count, removed, 0, Holes::Keep));
  TRY(removed.set_length(vm, edit.removed_count));
  TRY(replace_range(vm, array, edit.start, edit.removed_count, args.from(2)));
  return removed.object;
}

Result<Value> to_spliced(Vm& vm, Arguments args) {
  const ArrayLike array = TRY(ArrayLike::of_this(vm, args));
  const Splice edit = TRY(read_splice(vm, args, array.length));
  const ArrayLike result = TRY(array.create_builtin(vm, edit.new_length));
  const uint64_t tail = edit.start + edit.removed_count;
  TRY(array.copy(vm, 0, edit.start, result, 0, Holes::Fill));
  TRY(define_each(vm, result, edit.start, args.from(2)));
  TRY(array.copy(vm, tail, array.length - tail, result, edit.start + args.from(2).size(), Holes::Fill));
  return result.object;
}

Result<bool> is_concat_spreadable(Vm& vm, Value value) {
  if (!value.is_object()) return false;
  const Value flag = TRY(get(vm, value.as_object(), vm.symbols.is_concat_spreadable));
  return flag.is_undefined() ? is_array(vm, value) : to_boolean(flag);
}

Result<Value> concat(Vm& vm, Arguments args) {
  TRY(require_coercible_this(vm, args));
  Object* first = TRY(to_object(vm, args.this_value()));
  ArrayLike result = TRY(ArrayLike{first, 0}.create_species(vm, 0));
  for (uint32_t position = 0; position <= args.size(); ++position) {
    const RootScope scope(vm.heap);
    const Value item = position == 0 ? first : args[position - 1];
    if (!TRY(is_concat_spreadable(vm, item))) {
      TRY(check_safe_length(vm, result.length + 1));
      TRY(result.define(vm, result.length++, item));
      continue;
    }
    const ArrayLike part = TRY(ArrayLike::of(vm, item.as_object()));
    TRY(check_safe_length(vm, result.length + part.length));
    TRY(part.copy(vm, 0, part.length, result, result.length, Holes::Keep));
    result.length += part.length;
  }
  TRY(result.set_length(vm, result.length));
  return result.object;
}

// https://tc39.es/ecma262/#sec-flattenintoarray. The target's `length` counts what it has got.
Result<void> flatten_into(Vm& vm, ArrayLike& target, const ArrayLike& source, double depth,
                          Value mapper = Value::undefined(), Value this_argument = Value::undefined()) {
  const RecursionGuard guard(vm);
  TRY(guard.check());
  for (uint64_t index = 0; index < source.length; ++index) {
    const RootScope scope(vm.heap);
    TRY(vm.spend(5));
    Value element = TRY(source.get_if_present(vm, index));
    if (element.is_empty()) continue;
    if (!mapper.is_undefined()) {
      element = TRY(call(vm, mapper, this_argument, {element, Value::number(index), source.object}));
    }
    if (depth > 0 && element.is_object() && TRY(is_array(vm, element))) {
      TRY(flatten_into(vm, target, TRY(ArrayLike::of(vm, element.as_object())), depth - 1));
    } else {
      TRY(target.define(vm, target.length++, element));
    }
  }
  return {};
}

Result<Value> flat(Vm& vm, Arguments args) {
  const ArrayLike array = TRY(ArrayLike::of_this(vm, args));
  const double depth = args[0].is_undefined() ? 1 : TRY(to_integer_or_infinity(vm, args[0]));
  ArrayLike result = TRY(array.create_species(vm, 0));
  TRY(flatten_into(vm, result, array, depth));
  return result.object;
}

Result<Value> flat_map(Vm& vm, Arguments args) {
  const ArrayLike array = TRY(ArrayLike::of_this(vm, args));
  TRY(require_callable(vm, args[0]));
  ArrayLike result = TRY(array.create_species(vm, 0));
  TRY(flatten_into(vm, result, array, 1, args[0], args[1]));
  return result.object;
}

Value make_unscopables(Vm& vm, Object* /*holder*/) {
  Object* names = Object::make(vm, nullptr);
  for (const char* name : {"at", "copyWithin", "entries", "fill", "find", "findIndex", "findLast", "findLastIndex",
                           "flat", "flatMap", "includes", "keys", "toReversed", "toSorted", "toSpliced", "values"}) {
    names->define(vm, vm.key(name), Value::boolean(true));
  }
  return names;
}

Object* make_prototype(Vm& vm, Shape* shape) { return vm.make<Array>(Array::shape_with_length(vm, shape)); }

constexpr Member kStatics[] = {
    method("isArray", array_is_array, 1),     method("from", from, 1),
    method("fromAsync", array_from_async, 1), method("of", of, 0),
    accessor("@@species", return_this),
};

constexpr Member kPrototype[] = {
    method("at", array_at, 1),
    method("concat", concat, 1),
    method("copyWithin", array_copy_within, 2),
    method("fill", array_fill, 1),
    method("find", array_find, 1).with(Find::First),
    method("findIndex", array_find, 1).with(Find::FirstIndex),
    method("findLast", array_find, 1).with(Find::Last),
    method("findLastIndex", array_find, 1).with(Find::LastIndex),
    method("lastIndexOf", array_search, 1).with(Search::LastIndexOf),
    method("pop", remove_end, 0).with(Direction::Backwards),
    method("push", push, 1),
    method("reverse", array_reverse, 0),
    method("shift", remove_end, 0).with(Direction::Forwards),
    method("unshift", unshift, 1),
    method("slice", array_slice, 2),
    method("sort", array_sort, 1).with(Sort::InPlace),
    method("splice", splice, 2),
    method("includes", array_search, 1).with(Search::Includes),
    method("indexOf", array_search, 1).with(Search::IndexOf),
    method("join", array_join, 1).with(Join::Plain),
    method("keys", array_iterate, 0).with(IterationKind::Keys),
    method("entries", array_iterate, 0).with(IterationKind::Entries),
    method("values", array_values, 0),
    method("forEach", array_visit, 1).with(Visit::ForEach),
    method("filter", array_visit, 1).with(Visit::Filter),
    method("flat", flat, 0),
    method("flatMap", flat_map, 1),
    method("map", array_visit, 1).with(Visit::Map),
    method("every", array_visit, 1).with(Visit::Every),
    method("some", array_visit, 1).with(Visit::Some),
    method("reduce", array_reduce, 1).with(Direction::Forwards),
    method("reduceRight", array_reduce, 1).with(Direction::Backwards),
    method("toReversed", array_to_reversed, 0),
    method("toSorted", array_sort, 1).with(Sort::Copy),
    method("toSpliced", to_spliced, 2),
    method("with", array_with, 2),
    method("toLocaleString", array_join, 0).with(Join::Locale),
    method("toString", array_to_string, 0),
    method("@@iterator", array_values, 0, "values"),
    made("@@unscopables", make_unscopables).with_attributes(kConfigurable),
};

}  // namespace

constinit const Builtin kArray{.name = "Array",
                               .constructor = array_constructor,
                               .length = 1,
                               .statics = kStatics,
                               .prototype = kPrototype,
                               .make_prototype = make_prototype};

}  // namespace loopscope
