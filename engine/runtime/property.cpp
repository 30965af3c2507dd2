#include "runtime/property.h"

#include "runtime/comparison.h"
#include "runtime/conversions.h"

namespace loopscope {

Value PropertyKey::to_value(Vm& vm) const { return is_index() ? number_to_string(vm, as_index()) : value_; }

void append_text(std::string& out, PropertyKey key) {
  if (key.is_index()) {
    append_number(out, key.as_index());
  } else if (key.is_string()) {
    append_text(out, key.as_string());
  } else if (const String* description = key.as_symbol()->description()) {
    out += format_text(key.is_private() ? "{}" : "Symbol({})", description);
  } else {
    out += "Symbol()";
  }
}

std::optional<uint32_t> parse_array_index(StringView text) {
  constexpr uint32_t kMostDigits = 10;
  if (text.length() == 0 || text.length() > kMostDigits || (text[0] == '0' && text.length() > 1)) return std::nullopt;
  uint64_t index = 0;
  for (uint32_t position = 0; position < text.length(); ++position) {
    const uint32_t digit = text[position] - uint32_t{'0'};
    if (digit > 9) return std::nullopt;
    index = (index * 10) + digit;
  }
  if (index > PropertyKey::kMaxIndex) return std::nullopt;
  return static_cast<uint32_t>(index);
}

void Accessor::trace(Marker& marker) {
  marker.mark(getter);
  marker.mark(setter);
}

PropertyDescriptor PropertyDescriptor::data(Value value, Attributes attributes) {
  return {.value = value,
          .writable = (attributes & kWritable) != 0,
          .enumerable = (attributes & kEnumerable) != 0,
          .configurable = (attributes & kConfigurable) != 0};
}

PropertyDescriptor PropertyDescriptor::accessor(Value getter, Value setter, Attributes attributes) {
  return {.getter = getter,
          .setter = setter,
          .enumerable = (attributes & kEnumerable) != 0,
          .configurable = (attributes & kConfigurable) != 0};
}

Attributes PropertyDescriptor::attributes() const {
  return (is_writable() ? kWritable : 0) | (is_enumerable() ? kEnumerable : 0) |
         (is_configurable() ? kConfigurable : 0);
}

bool is_compatible_descriptor(Vm& vm, const PropertyDescriptor& wanted, const PropertyDescriptor& current) {
  if (current.is_configurable()) return true;
  if (wanted.is_configurable() || wanted.enumerable.value_or(current.is_enumerable()) != current.is_enumerable())
    return false;
  const auto keeps = [&](Value next, Value now) { return next.is_empty() || same_value(vm, next, now); };
  if (current.is_accessor()) {
    return !wanted.is_data() && keeps(wanted.getter, current.getter) && keeps(wanted.setter, current.setter);
  }
  if (wanted.is_accessor()) return false;
  return current.is_writable() || (!wanted.is_writable() && keeps(wanted.value, current.value));
}

}  // namespace loopscope
