// Array exotic objects. The length is the first slot.
#pragma once

#include <span>

#include "runtime/object.h"

namespace loopscope {

class Array final : public ExtendsAs<Array, Object, CellKind::Array> {
 public:
  static Array* make(Vm& vm, std::span<const Value> items = {});
  static Array* make(Vm& vm, std::initializer_list<Value> items) {
    return make(vm, std::span(items.begin(), items.size()));
  }
  // https://tc39.es/ecma262/#sec-arraycreate. `shape` is as for an Object, or null for Array.prototype.
  static Result<Array*> make_with_length(Vm& vm, double length, Shape* shape = nullptr);
  // Unrooted and empty. `shape` already has the length: see `shape_with_length`.
  static Array* make_with_room(Heap& heap, Shape* shape, uint32_t capacity) {
    auto* array = heap.make_unrooted<Array>(sizeof(Array) + (capacity * sizeof(Value)), shape);
    array->use_elements(reinterpret_cast<Value*>(array + 1), 0, capacity);
    return array;
  }
  static Shape* shape_with_length(Vm& vm, Shape* empty_shape);

  explicit Array(Shape* shape) : ExtendsAs(shape) { use_slots(&first_slot_, 1); }

  uint32_t length() const {
    const Value length = slots()[0];
    return length.is_int32() ? static_cast<uint32_t>(length.as_int32()) : static_cast<uint32_t>(length.as_double());
  }

  // Every index below the length is in `elements()`, where a hole reads as undefined, and the length can change freely.
  // It says nothing about `constructor` or the methods: for those see `Vm::is_intact`.
  inline bool is_dense(const Vm& vm) const;

  // These are for a dense array.
  [[gnu::always_inline]] void push(Heap& heap, Value value) {
    if (elements().size() == element_capacity()) [[unlikely]]
      grow(heap);
    append_element(value);
    slots()[0] = Value::integer(static_cast<int32_t>(elements().size()));
  }
  // Fills an empty array that has the room.
  [[gnu::always_inline]] void initialize(const Value* items, uint32_t count) {
    copy_values(elements().data(), items, count);
    use_elements(elements().data(), count, element_capacity());
    first_slot_ = Value::integer(static_cast<int32_t>(count));
  }
  // Grows with holes, or cuts.
  void resize(Heap& heap, uint32_t length);
  // In constant time. The array is not empty.
  void remove_first();

  Result<bool> define_own_property(Vm& vm, PropertyKey key, const PropertyDescriptor& descriptor) override;
  const char* builtin_tag() const override { return "Array"; }

 private:
  void grow(Heap& heap);
  bool is_length_writable() const { return (shape()->attributes(0) & kWritable) != 0; }
  Result<bool> define_length(Vm& vm, const PropertyDescriptor& descriptor);
  uint32_t truncate(Vm& vm, uint32_t length);

  Value first_slot_ = Value::integer(0);
};

// An array may now inherit from this object, so an exotic one in its chain could answer for the array's holes.
void note_array_prototype(Vm& vm, const Object* prototype);

}  // namespace loopscope
