// Ordinary objects, and the internal methods that exotic ones override.
//
// Named properties live in slots described by the shape. Indexed ones live in a dense vector of elements, unless they
// are far apart or have unusual attributes: then they are in the shape too. See operations.h for Get, Set and their
// kin.
#pragma once

#include <cstdint>
#include <span>

#include "runtime/shape.h"

namespace loopscope {

class Arguments;

class Object : public Cell {
 public:
  using Type = Object;

  // With the realm's Object.prototype.
  static Object* make(Vm& vm);
  static Object* make(Vm& vm, Object* prototype);
  // Unrooted, with room for so many slots in the cell itself. The caller fills those that the shape already has.
  static Object* make_with_room(Heap& heap, Shape* shape, uint32_t slot_count) {
    auto* object = heap.make_unrooted<Object>(sizeof(Object) + (slot_count * sizeof(Value)), shape);
    object->use_slots(reinterpret_cast<Value*>(object + 1), slot_count);
    return object;
  }

  // The shape has no properties yet: see `Vm::shape_of`, `shape_from_constructor` and `instance_shape`.
  explicit Object(Shape* shape) : shape_(shape) {}

  // https://tc39.es/ecma262/#sec-ordinary-object-internal-methods-and-internal-slots
  virtual Result<Object*> get_prototype_of(Vm& vm);
  virtual Result<bool> set_prototype_of(Vm& vm, Object* prototype);
  virtual Result<bool> is_extensible(Vm& vm);
  virtual Result<bool> prevent_extensions(Vm& vm);
  // Says whether there is such a property. What it writes to `descriptor` is complete and rooted.
  virtual Result<bool> get_own_property(Vm& vm, PropertyKey key, PropertyDescriptor& descriptor);
  virtual Result<bool> define_own_property(Vm& vm, PropertyKey key, const PropertyDescriptor& descriptor);
  virtual Result<bool> has_property(Vm& vm, PropertyKey key);
  virtual Result<Value> get(Vm& vm, PropertyKey key, Value receiver);
  virtual Result<bool> set(Vm& vm, PropertyKey key, Value value, Value receiver);
  virtual Result<bool> delete_property(Vm& vm, PropertyKey key);
  virtual Result<KeyList*> own_keys(Vm& vm);
  // [[Call]], or [[Construct]] if there is a new target, of a callable exotic object.
  virtual Result<Value> call_exotic(Vm& vm, Arguments args);

  // For Object.prototype.toString: "Date", "RegExp", "Error"…
  virtual const char* builtin_tag() const { return is_callable() ? "Function" : "Object"; }

  bool is_callable() const { return has_flag(kCallable); }
  bool is_constructor() const { return has_flag(kConstructor); }
  // Whether some internal method may be overridden for this key.
  bool intercepts(PropertyKey key) const { return has_flag(key.is_index() ? kExoticIndices : kExoticNames); }
  bool is_exotic() const { return has_flag(kExoticIndices); }
  bool has_exotic_names() const { return has_flag(kExoticNames); }

  // Direct access. None of this runs user code or asks an exotic object.

  Shape* shape() const { return shape_; }
  Object* prototype() const { return shape_->prototype(); }
  bool is_ordinarily_extensible() const { return !has_flag(kNotExtensible); }
  // The empty shape of the objects that inherit from this one.
  Shape* instance_shape(Vm& vm) { return is_prototype() ? shape_->instance_shape : become_prototype(vm); }
  bool is_prototype() const { return has_flag(kPrototype); }
  // A builtin object that nothing has changed since it was made.
  bool is_intact() const { return has_flag(kIntact); }
  void mark_intact() { set_flag(kIntact); }

  // Adds or replaces a property, whatever its attributes were.
  void define(Vm& vm, PropertyKey key, Value value, Attributes attributes = kDefaultAttributes);
  void define_accessor(Vm& vm, PropertyKey key, Object* getter, Object* setter, Attributes attributes);
  // The value of an own or inherited data property; else undefined.
  Value peek(Vm& vm, PropertyKey key);
  // Gives it a shape of its own, with room for so many more properties.
  void make_unique(Vm& vm, uint32_t extra_capacity = 0);
  // Makes inline caches forget what they know of it.
  void prepare_layout_change(Vm& vm);

  Value* slots() const { return slots_; }
  Value read_slot(Vm& vm, uint32_t slot) { return slots_[slot].is_lazy() ? materialize(vm, slot) : slots_[slot]; }
  // Takes the next shape of a cached transition.
  [[gnu::always_inline]] void append_slot(Heap& heap, Shape* next, uint32_t slot, Value value) {
    if (slot >= slot_capacity_) [[unlikely]]
      grow_slots(heap, slot + 1);
    slots_[slot] = value;
    shape_ = next;
  }

  // Each is a hole (empty) or a writable, enumerable, configurable property. Any call may move them.
  std::span<Value> elements() const { return {elements_, element_count_}; }
  uint32_t element_capacity() const { return element_capacity_; }
  // No index is in the shape or intercepted, and new ones can be added.
  bool has_plain_elements() const { return !has_flag(kNotExtensible | kSparse | kExoticIndices); }
  bool has_sparse_elements() const { return has_flag(kSparse); }
  // Grows with holes, or cuts. It leaves an array's length alone.
  void resize_elements(Heap& heap, uint32_t count);
  void reserve_elements(Heap& heap, uint32_t capacity);

  void trace(Marker& marker) override;

 protected:
  // Call from the constructor of an exotic object. With `Indices` it may intercept array indices, and other keys only
  // in `get`, `set` and `has_property` of the first object of a chain. The base's `get`, `set` and `has_property`
  // follow an overridden `get_own_property` and `define_own_property`.
  enum class Exotic : uint8_t { Indices, Everything };
  void become_exotic(Vm& vm, Exotic exotic);
  void become_callable(bool is_constructor) { set_flag(is_constructor ? kCallable | kConstructor : kCallable); }
  // With no capacity they are shared, and copied before the first write.
  void use_slots(Value* slots, uint32_t capacity) {
    slots_ = slots;
    slot_capacity_ = capacity;
  }
  void use_elements(Value* elements, uint32_t count, uint32_t capacity) {
    elements_ = elements;
    element_count_ = count;
    element_capacity_ = capacity;
  }
  void append_element(Value value) { elements_[element_count_++] = value; }
  // In constant time.
  void drop_first_element();
  void forbid_plain_elements() { set_flag(kSparse); }
  void write_slot(Heap& heap, uint32_t slot, Value value);
  void set_attributes(Vm& vm, uint32_t slot, Attributes attributes);
  void remove_slot(Vm& vm, uint32_t slot);
  void compact_slots(Vm& vm);

 private:
  static constexpr uint16_t kCallable = 1, kConstructor = 2, kNotExtensible = 4, kPrototype = 8, kIntact = 16,
                            kSparse = 32, kExoticIndices = 64, kExoticNames = 128, kOwnsSlots = 256,
                            kOwnsElements = 512, kShifted = 1024;

  Shape* become_prototype(Vm& vm);
  Value materialize(Vm& vm, uint32_t slot);
  void grow_slots(Heap& heap, uint32_t needed);
  void add_slot(Vm& vm, PropertyKey key, Value value, Attributes attributes);
  bool try_define_element(Vm& vm, uint32_t index, Value value);
  bool has_element(PropertyKey key) const {
    return key.is_index() && key.as_index() < element_count_ && !elements_[key.as_index()].is_empty();
  }
  uint32_t find_slot(PropertyKey key) const {
    return key.is_index() && !has_sparse_elements() ? Shape::kNotFound : shape_->find(key);
  }
  Result<bool> set_on_receiver(Vm& vm, PropertyKey key, Value value, Value receiver);

  Shape* shape_;
  Value* slots_ = nullptr;
  Value* elements_ = nullptr;
  uint32_t slot_capacity_ = 0;
  uint32_t element_count_ = 0;
  uint32_t element_capacity_ = 0;
};

// Slots and elements may follow an object in its cell.
static_assert(sizeof(Object) % sizeof(Value) == 0);

inline bool is_callable(Value value) { return value.is_object() && value.as_object()->is_callable(); }
inline bool is_constructor(Value value) { return value.is_object() && value.as_object()->is_constructor(); }

}  // namespace loopscope
