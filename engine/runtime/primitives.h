// The primitives that live on the heap, other than strings.
#pragma once

#include <utility>

#include "runtime/string.h"
#include "support/big_integer.h"

namespace loopscope {

class Symbol final : public Cell {
 public:
  // A private name (`#x`) is a symbol that no program gets to hold.
  enum class Role : uint8_t { Unique, Registered, PrivateName };

  explicit Symbol(String* description, Role role = Role::Unique) : description_(description), role_(role) {}

  String* description() const { return description_; }  // Null if it has none.
  Role role() const { return role_; }
  void trace(Marker& marker) override { marker.mark(description_); }

 private:
  String* description_;
  Role role_;
};

class BigInt final : public Cell {
 public:
  static constexpr size_t kMaxBits = size_t{1} << 30;  // V8's.

  static BigInt* make(Vm& vm, BigInteger value);
  explicit BigInt(BigInteger&& value) : value_(std::move(value)) {}
  const BigInteger& value() const { return value_; }
  bool needs_destructor() const { return value_.is_allocated(); }
  void trace(Marker& marker) override { marker.mark_external(value_.bit_length() / 8); }

 private:
  BigInteger value_;
};

}  // namespace loopscope
