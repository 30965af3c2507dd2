// A JavaScript value in one NaN-boxed word. A double stands for itself; every other type hides in the NaNs above it.
#pragma once

#include <bit>
#include <cassert>
#include <cstdint>
#include <limits>
#include <type_traits>

namespace loopscope {

class BigInt;
class Cell;
class Object;
class String;
class Symbol;
struct Member;

class Value {
 public:
  constexpr Value() = default;
  // None of these takes null.
  Value(Object* object) : Value(Tag::Object, object) {}
  Value(String* string) : Value(Tag::String, string) {}
  Value(Symbol* symbol) : Value(Tag::Symbol, symbol) {}
  Value(BigInt* bigint) : Value(Tag::BigInt, bigint) {}

  static constexpr Value undefined() { return special(kUndefined); }
  static constexpr Value null() { return special(kNull); }
  static constexpr Value boolean(bool flag) { return special(kFalse + static_cast<uint64_t>(flag)); }
  static constexpr Value integer(int32_t integer) { return Value(high(Tag::Int32) | static_cast<uint32_t>(integer)); }
  static constexpr Value nan() { return from_double(std::numeric_limits<double>::quiet_NaN()); }
  static Value object_or_null(Object* object) { return object != nullptr ? Value(object) : null(); }
  static Value object_or_undefined(Object* object) { return object != nullptr ? Value(object) : undefined(); }

  // From any arithmetic type, in the int32 form where that is exact.
  template <class T>
    requires std::is_arithmetic_v<T>
  static constexpr Value number(T number) {
    if constexpr (std::is_floating_point_v<T>) {
      const auto real = static_cast<double>(number);
      if (!(real >= INT32_MIN && real <= INT32_MAX)) return real == real ? from_double(real) : nan();
      const auto whole = static_cast<int32_t>(real);
      const bool is_exact = std::bit_cast<uint64_t>(static_cast<double>(whole)) == std::bit_cast<uint64_t>(real);
      return is_exact ? integer(whole) : from_double(real);
    } else {
      const auto whole = static_cast<int32_t>(number);
      const bool fits = static_cast<T>(whole) == number && (std::is_signed_v<T> || whole >= 0);
      return fits ? integer(whole) : from_double(static_cast<double>(number));
    }
  }

  // Only for results of arithmetic, whose NaNs carry no payload.
  static constexpr Value from_double(double number) { return Value(std::bit_cast<uint64_t>(number)); }

  // The rest never reach a program.

  // No value: an array's hole, a binding in its dead zone, an iterator's end, a field that a descriptor lacks.
  static constexpr Value empty() { return special(kEmpty); }
  // In a Result: an exception is pending.
  static constexpr Value exception() { return special(kException); }
  // From a native: it has left a JavaScript frame on the stack in place of its own.
  static constexpr Value frame_entered() { return special(kFrameEntered); }
  // A cell that is not a JavaScript value.
  static Value internal(Cell* cell) { return {Tag::Internal, cell}; }
  // In a slot: a property whose value is made on first use.
  static Value lazy(const Member* member) { return {Tag::Special, member}; }

  constexpr bool is_undefined() const { return *this == undefined(); }
  constexpr bool is_null() const { return *this == null(); }
  constexpr bool is_nullish() const { return (bits_ | 1) == null().bits_; }
  constexpr bool is_boolean() const { return (bits_ | 1) == boolean(true).bits_; }
  constexpr bool is_true() const { return *this == boolean(true); }
  constexpr bool is_false() const { return *this == boolean(false); }
  constexpr bool is_int32() const { return tag() == Tag::Int32; }
  constexpr bool is_double() const { return tag() < Tag::Int32; }
  constexpr bool is_number() const { return tag() <= Tag::Int32; }
  constexpr bool is_string() const { return tag() == Tag::String; }
  constexpr bool is_symbol() const { return tag() == Tag::Symbol; }
  constexpr bool is_bigint() const { return tag() == Tag::BigInt; }
  constexpr bool is_object() const { return tag() == Tag::Object; }
  constexpr bool is_empty() const { return *this == empty(); }
  constexpr bool is_internal() const { return tag() == Tag::Internal; }
  constexpr bool is_lazy() const { return tag() == Tag::Special && (bits_ & kPayloadMask) > kFrameEntered; }
  constexpr bool is_cell() const { return tag() >= Tag::String; }
  // Whether strict equality with any value is the equality of their bits.
  constexpr bool has_identity() const { return tag() == Tag::Special || tag() >= Tag::Symbol; }

  constexpr bool as_boolean() const { return (bits_ & 1) != 0; }
  constexpr int32_t as_int32() const { return static_cast<int32_t>(bits_); }
  constexpr double as_double() const { return std::bit_cast<double>(bits_); }
  constexpr double as_number() const { return is_int32() ? as_int32() : as_double(); }
  String* as_string() const { return pointer<String>(Tag::String); }
  Symbol* as_symbol() const { return pointer<Symbol>(Tag::Symbol); }
  BigInt* as_bigint() const { return pointer<BigInt>(Tag::BigInt); }
  Object* as_object() const { return pointer<Object>(Tag::Object); }
  Cell* as_cell() const { return pointer<Cell>(tag()); }
  const Member* as_lazy() const { return pointer<const Member>(Tag::Special); }

  // The cell, which is known to be a T.
  template <class T>
  T* as() const {
    return static_cast<T*>(as_cell());
  }

  // The cell if it is a T, else null. Defined in cell.h.
  template <class T>
  T* try_as() const;

  constexpr uint64_t bits() const { return bits_; }
  // The same bits. For JavaScript's equalities see comparison.h.
  constexpr bool operator==(const Value&) const = default;

 private:
  enum class Tag : uint32_t { Int32 = 0xFFF9, Special, String, BigInt, Symbol, Internal, Object };
  static constexpr uint64_t kUndefined = 0, kNull = 1, kFalse = 2, kEmpty = 4, kException = 5, kFrameEntered = 6;
  static constexpr int kTagShift = 48;
  static constexpr uint64_t kPayloadMask = (uint64_t{1} << kTagShift) - 1;

  static constexpr uint64_t high(Tag tag) { return static_cast<uint64_t>(tag) << kTagShift; }
  static constexpr Value special(uint64_t payload) { return Value(high(Tag::Special) | payload); }
  constexpr explicit Value(uint64_t bits) : bits_(bits) {}
  Value(Tag tag, const void* pointer) : bits_(high(tag) | reinterpret_cast<uintptr_t>(pointer)) {
    assert(pointer != nullptr);
  }

  constexpr Tag tag() const { return static_cast<Tag>(bits_ >> kTagShift); }
  template <class T>
  T* pointer([[maybe_unused]] Tag expected) const {
    assert(tag() == expected);
    return reinterpret_cast<T*>(static_cast<uintptr_t>(bits_ & kPayloadMask));  // NOLINT(performance-no-int-to-ptr)
  }

  uint64_t bits_ = static_cast<uint64_t>(Tag::Special) << kTagShift;
};

// In Wasm, memcpy is a call out to the embedder, which a few values do not repay.
[[gnu::always_inline]] inline void copy_values(Value* destination, const Value* source, uint32_t count) {
#pragma clang loop unroll(disable)
  for (uint32_t index = 0; index < count; ++index) destination[index] = source[index];
}

}  // namespace loopscope
