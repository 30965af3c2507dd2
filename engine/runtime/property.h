// Property keys, attributes and descriptors.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "runtime/list.h"
#include "runtime/primitives.h"

namespace loopscope {

// An array index, an interned string or a symbol. Make one with `vm.names`, `vm.key` or `to_property_key`.
class PropertyKey {
 public:
  static constexpr uint32_t kMaxIndex = UINT32_MAX - 1;

  PropertyKey() = default;
  PropertyKey(Symbol* symbol) : value_(symbol) {}
  static PropertyKey from_index(uint32_t index) { return PropertyKey(Value::integer(static_cast<int32_t>(index))); }
  // The string `is_key()`.
  static PropertyKey from_interned(String* string) { return PropertyKey(Value(string)); }
  // From what `raw` gave.
  static PropertyKey from_raw(Value raw) { return PropertyKey(raw); }

  bool is_index() const { return value_.is_int32(); }
  bool is_string() const { return value_.is_string(); }
  bool is_symbol() const { return value_.is_symbol(); }
  bool is_private() const { return is_symbol() && as_symbol()->role() == Symbol::Role::PrivateName; }
  uint32_t as_index() const { return static_cast<uint32_t>(value_.as_int32()); }
  String* as_string() const { return value_.as_string(); }
  Symbol* as_symbol() const { return value_.as_symbol(); }

  // The string or symbol that a program sees.
  Value to_value(Vm& vm) const;
  Value raw() const { return value_; }
  void keep_in(Heap& heap) const { heap.keep(value_); }
  bool operator==(const PropertyKey&) const = default;

 private:
  explicit PropertyKey(Value value) : value_(value) {}
  Value value_;
};

using KeyList = List<PropertyKey>;

void append_text(std::string& out, PropertyKey key);
std::optional<uint32_t> parse_array_index(StringView text);

using Attributes = uint8_t;
constexpr Attributes kWritable = 1;
constexpr Attributes kEnumerable = 2;
constexpr Attributes kConfigurable = 4;
constexpr Attributes kDefaultAttributes = kWritable | kEnumerable | kConfigurable;
constexpr Attributes kHiddenAttributes = kWritable | kConfigurable;  // Of methods.
// These are known only to shapes.
constexpr Attributes kAccessorSlot = 8;  // The slot holds an Accessor.
constexpr Attributes kLazySlot = 16;     // In a shared shape: some of its objects may not have made the value yet.
constexpr Attributes kArrayLengthSlot = 32;

// Immutable. Either function may be null.
class Accessor final : public Cell {
 public:
  Accessor(Object* getter, Object* setter) : getter(getter), setter(setter) {}
  void trace(Marker& marker) override;

  Object* const getter;
  Object* const setter;
};

// A field that is absent is empty.
struct PropertyDescriptor {
  Value value = Value::empty();
  Value getter = Value::empty();
  Value setter = Value::empty();
  std::optional<bool> writable;
  std::optional<bool> enumerable;
  std::optional<bool> configurable;

  static PropertyDescriptor data(Value value, Attributes attributes = kDefaultAttributes);
  static PropertyDescriptor accessor(Value getter, Value setter, Attributes attributes);

  bool is_accessor() const { return !getter.is_empty() || !setter.is_empty(); }
  bool is_data() const { return !value.is_empty() || writable.has_value(); }
  bool is_writable() const { return writable.value_or(false); }
  bool is_enumerable() const { return enumerable.value_or(false); }
  bool is_configurable() const { return configurable.value_or(false); }
  Attributes attributes() const;
};

// https://tc39.es/ecma262/#sec-iscompatiblepropertydescriptor, for a property that exists.
bool is_compatible_descriptor(Vm& vm, const PropertyDescriptor& wanted, const PropertyDescriptor& current);

}  // namespace loopscope
