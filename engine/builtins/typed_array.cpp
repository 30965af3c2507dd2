// https://tc39.es/ecma262/#sec-typedarray-objects: the constructors, and the methods that arrays lack.
#include "builtins/typed_array.h"

#include <algorithm>

#include "builtins/array_methods.h"
#include "builtins/receiver.h"

namespace loopscope {
namespace {

constexpr const char* kBadLength = "Invalid typed array length: {}";
constexpr const char* kBadOffset = "Start offset {} is outside the bounds of the buffer";

Result<TypedArray*> require_typed_array(Vm& vm, Value value) {
  auto* array = value.try_as<TypedArray>();
  if (array == nullptr) return vm.throw_type_error("this is not a typed array.");
  return array;
}

// https://tc39.es/ecma262/#sec-typedarraycreatefromctor
Result<TypedArray*> construct_typed(Vm& vm, Value constructor, std::initializer_list<Value> arguments) {
  TypedArray* array = TRY(require_typed_array(vm, TRY(construct(vm, constructor, arguments))));
  if (array->is_out_of_bounds()) return throw_detached(vm, "Construct");
  if (arguments.size() == 1 && static_cast<double>(array->length()) < arguments.begin()->as_number()) {
    return vm.throw_type_error("Derived TypedArray constructor created an array which was too small");
  }
  return array;
}

// The values of an iterable, or else the array-like itself.
Result<ArrayLike> to_source(Vm& vm, Value value) {
  if (value.is_nullish()) TRY(get_iterator(vm, value));
  if (iterates_as_plain_array(vm, value)) {
    const ArrayLike array = TRY(ArrayLike::of(vm, value.as_object()));
    const ArrayLike copy = TRY(array.create_builtin(vm, array.length));
    TRY(array.copy(vm, 0, array.length, copy, 0, ArrayLike::Holes::Fill));
    return copy;
  }
  const Value method = TRY(get_method(vm, value, vm.symbols.iterator));
  if (method.is_undefined()) return ArrayLike::of(vm, TRY(to_object(vm, value)));
  ArrayLike list{Array::make(vm), 0};
  TRY(for_each(vm, TRY(get_iterator_from_method(vm, value, method)),
               [&](Value item) { return list.define(vm, list.length++, item); }));
  return list;
}

Result<void> put_all(Vm& vm, const ArrayLike& source, TypedArray* target, uint64_t offset) {
  return source.copy(vm, 0, source.length, {target, target->length(), target}, offset, ArrayLike::Holes::Fill);
}

// https://tc39.es/ecma262/#sec-initializetypedarrayfromarraybuffer
Result<Value> construct_on_buffer(Vm& vm, Arguments args, ElementType type, Shape* shape, ArrayBuffer* buffer) {
  const uint32_t size = element_size(type);
  const auto throw_unaligned = [&](const char* subject) {
    return vm.throw_range_error("{} of {} should be a multiple of {}", subject, typed_array_builtin(type).name, size);
  };
  const uint64_t offset = TRY(to_index(vm, args[1], kBadOffset));
  if (offset % size != 0) return throw_unaligned("start offset");
  const uint64_t length = TRY(to_index(vm, args[2], kBadLength));
  if (buffer->is_detached()) return throw_detached(vm, "Construct");
  const size_t available = buffer->bytes().size();
  std::optional<size_t> byte_length;
  if (!args[2].is_undefined()) {
    if (offset + (length * size) > available) return vm.throw_range_error(kBadLength, length);
    byte_length = static_cast<size_t>(length * size);
  } else {
    if (!buffer->max_byte_length && available % size != 0) return throw_unaligned("byte length");
    if (offset > available) return vm.throw_range_error(kBadOffset, offset);
  }
  return vm.make<TypedArray>(vm, shape, type, buffer, static_cast<size_t>(offset), byte_length);
}

Result<Value> construct_of_type(Vm& vm, Arguments args, ElementType type) {
  TRY(require_new(vm, args));
  uint64_t length = args[0].is_object() ? 0 : TRY(to_index(vm, args[0], kBadLength));
  Shape* shape = TRY(shape_for_new(vm, args, typed_array_builtin(type)));
  if (auto* buffer = args[0].try_as<ArrayBuffer>()) return construct_on_buffer(vm, args, type, shape, buffer);

  const auto* typed_source = args[0].try_as<TypedArray>();
  ArrayLike source{};
  if (typed_source != nullptr) {
    if (typed_source->is_out_of_bounds()) return throw_detached(vm, "Construct");
    length = typed_source->length();
  } else if (args[0].is_object()) {
    source = TRY(to_source(vm, args[0]));
    length = source.length;
  }
  TypedArray* array = TRY(TypedArray::make(vm, type, static_cast<double>(length), shape));
  if (typed_source != nullptr) TRY(copy_typed_elements(vm, typed_source, 0, length, array, 0));
  if (source.object != nullptr) TRY(put_all(vm, source, array, 0));
  return array;
}

Result<Value> abstract_constructor(Vm& vm, Arguments /*args*/) {
  return vm.throw_type_error("Abstract class TypedArray not directly constructable");
}

Result<Value> from(Vm& vm, Arguments args) {
  Object* constructor = TRY(require_constructor(vm, args.this_value()));
  if (!args[1].is_undefined()) TRY(require_callable(vm, args[1]));
  const ArrayLike source = TRY(to_source(vm, args[0]));
  TypedArray* array = TRY(construct_typed(vm, constructor, {Value::number(source.length)}));
  for (uint64_t index = 0; index < source.length; ++index) {
    const RootScope scope(vm.heap);
    Value item = TRY(source.get(vm, index));
    if (!args[1].is_undefined()) item = TRY(call(vm, args[1], args[2], {item, Value::number(index)}));
    TRY(array->put(vm, index, item));
  }
  return array;
}

Result<Value> of(Vm& vm, Arguments args) {
  Object* constructor = TRY(require_constructor(vm, args.this_value()));
  TypedArray* array = TRY(construct_typed(vm, constructor, {Value::number(args.size())}));
  for (uint32_t index = 0; index < args.size(); ++index) TRY(array->put(vm, index, args[index]));
  return array;
}

enum class Field : uint8_t { Length, ByteLength, ByteOffset, Buffer };

Result<Value> get_field(Vm& vm, Arguments args) {
  const TypedArray* array = TRY(this_as<TypedArray>(vm, args));
  switch (static_cast<Field>(args.variant())) {
    case Field::Length: return Value::number(array->length());
    case Field::ByteLength: return Value::number(array->length() * element_size(array->type));
    case Field::ByteOffset: return Value::number(array->is_out_of_bounds() ? 0 : array->byte_offset);
    case Field::Buffer: break;
  }
  return array->buffer;
}

Result<Value> get_tag(Vm& vm, Arguments args) {
  const auto* array = args.this_value().try_as<TypedArray>();
  return array != nullptr ? vm.string(typed_array_builtin(array->type).name) : Value::undefined();
}

Result<Value> set_elements(Vm& vm, Arguments args) {
  constexpr const char* kOutOfBounds = "offset is out of bounds";
  TRY(require_typed_array(vm, args.this_value()));
  const double position = TRY(to_integer_or_infinity(vm, args[1]));
  if (position < 0) return vm.throw_range_error(kOutOfBounds);
  TypedArray* target = TRY(validate_typed_array(vm, args));
  const double room = static_cast<double>(target->length()) - position;

  auto* typed = args[0].try_as<TypedArray>();
  if (typed != nullptr && typed->is_out_of_bounds()) return throw_detached(vm, "%TypedArray%.prototype.set");
  const ArrayLike source =
      typed != nullptr ? ArrayLike{typed, typed->length()} : TRY(ArrayLike::of(vm, TRY(to_object(vm, args[0]))));
  if (static_cast<double>(source.length) > room) return vm.throw_range_error(kOutOfBounds);
  const auto offset = static_cast<uint64_t>(position);
  TRY(typed != nullptr ? copy_typed_elements(vm, typed, 0, source.length, target, offset)
                       : put_all(vm, source, target, offset));
  return Value::undefined();
}

Result<Value> subarray(Vm& vm, Arguments args) {
  TypedArray* array = TRY(this_as<TypedArray>(vm, args));
  const uint64_t length = array->length();
  const uint64_t start = TRY(to_relative_index(vm, args[0], length, 0));
  const Value offset = Value::number(array->byte_offset + (start * element_size(array->type)));
  if (args[1].is_undefined() && array->buffer->max_byte_length && !array->fixed_byte_length) {
    return create_typed_species(vm, array, {array->buffer, offset});
  }
  const uint64_t end = std::max(start, TRY(to_relative_index(vm, args[1], length, length)));
  return create_typed_species(vm, array, {array->buffer, offset, Value::number(end - start)});
}

constexpr Member kStatics[] = {method("of", of, 0), method("from", from, 1), accessor("@@species", return_this)};

constexpr Member kPrototype[] = {
    accessor("buffer", get_field).with(Field::Buffer),
    accessor("byteLength", get_field).with(Field::ByteLength),
    accessor("byteOffset", get_field).with(Field::ByteOffset),
    accessor("length", get_field).with(Field::Length),
    on_typed_array(method("entries", array_iterate, 0).with(IterationKind::Entries)),
    on_typed_array(method("keys", array_iterate, 0).with(IterationKind::Keys)),
    on_typed_array(method("values", array_iterate, 0).with(IterationKind::Values)),
    on_typed_array(method("at", array_at, 1)),
    on_typed_array(method("copyWithin", array_copy_within, 2)),
    on_typed_array(method("every", array_visit, 1).with(Visit::Every)),
    on_typed_array(method("fill", array_fill, 1)),
    on_typed_array(method("filter", array_visit, 1).with(Visit::Filter)),
    on_typed_array(method("find", array_find, 1).with(Find::First)),
    on_typed_array(method("findIndex", array_find, 1).with(Find::FirstIndex)),
    on_typed_array(method("findLast", array_find, 1).with(Find::Last)),
    on_typed_array(method("findLastIndex", array_find, 1).with(Find::LastIndex)),
    on_typed_array(method("forEach", array_visit, 1).with(Visit::ForEach)),
    on_typed_array(method("includes", array_search, 1).with(Search::Includes)),
    on_typed_array(method("indexOf", array_search, 1).with(Search::IndexOf)),
    on_typed_array(method("join", array_join, 1).with(Join::Plain)),
    on_typed_array(method("lastIndexOf", array_search, 1).with(Search::LastIndexOf)),
    on_typed_array(method("map", array_visit, 1).with(Visit::Map)),
    on_typed_array(method("reverse", array_reverse, 0)),
    on_typed_array(method("reduce", array_reduce, 1).with(Direction::Forwards)),
    on_typed_array(method("reduceRight", array_reduce, 1).with(Direction::Backwards)),
    method("set", set_elements, 1),
    on_typed_array(method("slice", array_slice, 2)),
    on_typed_array(method("some", array_visit, 1).with(Visit::Some)),
    on_typed_array(method("sort", array_sort, 1).with(Sort::InPlace)),
    method("subarray", subarray, 2),
    on_typed_array(method("toReversed", array_to_reversed, 0)),
    on_typed_array(method("toSorted", array_sort, 1).with(Sort::Copy)),
    on_typed_array(method("with", array_with, 2)),
    on_typed_array(method("toLocaleString", array_join, 0).with(Join::Locale)),
    method("toString", array_to_string, 0),
    accessor("@@toStringTag", get_tag),
    on_typed_array(method("@@iterator", array_iterate, 0, "values").with(IterationKind::Values)),
};

template <uint32_t kSize>
constexpr double kSizeAsNumber = kSize;
constexpr const char* kSizeKey = "BYTES_PER_ELEMENT";
// One for each size, by its logarithm.
constexpr Member kSizeMembers[] = {constant<kSizeAsNumber<1>>(kSizeKey), constant<kSizeAsNumber<2>>(kSizeKey),
                                   constant<kSizeAsNumber<4>>(kSizeKey), constant<kSizeAsNumber<8>>(kSizeKey)};

template <ElementType kType>
constexpr Builtin typed_array_class(const char* name) {
  const Members size(&kSizeMembers[element_size_log2(kType)], 1);
  return {.name = name,
          .constructor = [](Vm& vm, Arguments args) { return construct_of_type(vm, args, kType); },
          .length = 3,
          .parent = &kTypedArray,
          .statics = size,
          .prototype = size};
}

}  // namespace

constinit const Builtin kTypedArray{
    .name = "TypedArray", .constructor = abstract_constructor, .statics = kStatics, .prototype = kPrototype};

constinit const std::array<Builtin, 12> kTypedArrays = {
    typed_array_class<ElementType::Int8>("Int8Array"),
    typed_array_class<ElementType::Uint8>("Uint8Array"),
    typed_array_class<ElementType::Uint8Clamped>("Uint8ClampedArray"),
    typed_array_class<ElementType::Int16>("Int16Array"),
    typed_array_class<ElementType::Uint16>("Uint16Array"),
    typed_array_class<ElementType::Float16>("Float16Array"),
    typed_array_class<ElementType::Int32>("Int32Array"),
    typed_array_class<ElementType::Uint32>("Uint32Array"),
    typed_array_class<ElementType::Float32>("Float32Array"),
    typed_array_class<ElementType::Float64>("Float64Array"),
    typed_array_class<ElementType::BigInt64>("BigInt64Array"),
    typed_array_class<ElementType::BigUint64>("BigUint64Array"),
};

Result<TypedArray*> validate_typed_array(Vm& vm, Arguments args) {
  TypedArray* array = TRY(require_typed_array(vm, args.this_value()));
  if (!array->is_out_of_bounds()) return array;
  return throw_detached(vm,
                        format_text("%TypedArray%.prototype.{}", static_cast<NativeFunction*>(args.callee())->name));
}

Result<TypedArray*> create_typed_species(Vm& vm, TypedArray* exemplar, std::initializer_list<Value> arguments) {
  Object* constructor = TRY(species_constructor(vm, exemplar, typed_array_builtin(exemplar->type)));
  TypedArray* array = TRY(construct_typed(vm, constructor, arguments));
  if (holds_bigints(array->type) != holds_bigints(exemplar->type)) return vm.throw_type_error("Content type mismatch");
  return array;
}

}  // namespace loopscope
