#include "builtins/array_iterator.h"

#include "builtins/array_methods.h"

namespace loopscope {
namespace {

constexpr Member kPrototype[] = {method("next", native_iterator_next, 0).with(NativeIterator::Brand::Array),
                                 to_string_tag("Array Iterator")};

Result<uint64_t> current_length(Vm& vm, Object* source, const TypedArray* typed) {
  if (const auto* array = source->try_as<Array>()) return array->length();
  if (typed == nullptr) return length_of_array_like(vm, source);
  if (typed->is_out_of_bounds()) return throw_detached(vm, "Array Iterator.prototype.next");
  return typed->length();
}

}  // namespace

constinit const Builtin kArrayIterator{.name = "Array Iterator", .parent = &kIterator, .prototype = kPrototype};

ArrayIterator::ArrayIterator(Vm& vm, Object* source, IterationKind iteration_kind)
    : Extends(vm.shape_of(kArrayIterator), Brand::Array),
      source(source),
      iteration_kind(iteration_kind),
      is_typed_(source->is_exotic() && source->is<TypedArray>()) {}

Result<Value> ArrayIterator::step(Vm& vm) {
  Object* array = vm.heap.keep(source);
  if (array == nullptr) return Value::empty();
  const TypedArray* typed = is_typed_ ? static_cast<TypedArray*>(array) : nullptr;
  const uint64_t current = index;
  if (current >= TRY(current_length(vm, array, typed))) {
    source = nullptr;
    return Value::empty();
  }
  index = current + 1;
  if (iteration_kind == IterationKind::Keys) return Value::number(current);
  const Value element = typed != nullptr ? typed->at(vm, current) : TRY(get_index(vm, array, current));
  return iteration_kind == IterationKind::Values ? element : Array::make(vm, {Value::number(current), element});
}

void ArrayIterator::trace(Marker& marker) {
  NativeIterator::trace(marker);
  marker.mark(source);
}

Result<Value> array_iterate(Vm& vm, Arguments args) {
  Object* source =
      is_on_typed_array(args) ? TRY(validate_typed_array(vm, args)) : TRY(to_object(vm, args.this_value()));
  return vm.make<ArrayIterator>(vm, source, operation_of<IterationKind>(args));
}

Result<Value> array_values(Vm& vm, Arguments args) { return array_iterate(vm, args); }

}  // namespace loopscope
