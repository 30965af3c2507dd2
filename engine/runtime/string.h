// JavaScript strings: Latin-1 or UTF-16, and flat, a slice of another, or a rope that is flattened on first read.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "runtime/heap.h"
#include "support/function_ref.h"

namespace loopscope {

class Vm;

// Valid for as long as its string is alive. A UTF-16 view may happen to hold only Latin-1 characters.
class StringView {
 public:
  StringView() = default;
  StringView(const void* units, uint32_t length, bool is_latin1)
      : units_(units), length_(length), is_latin1_(is_latin1) {}
  StringView(std::u16string_view text) : StringView(text.data(), static_cast<uint32_t>(text.size()), false) {}
  static StringView from_latin1(std::string_view text) {
    return {text.data(), static_cast<uint32_t>(text.size()), true};
  }

  uint32_t length() const { return length_; }
  bool is_latin1() const { return is_latin1_; }
  bool fits_latin1() const;
  std::span<const uint8_t> latin1() const { return {static_cast<const uint8_t*>(units_), length_}; }
  std::span<const char16_t> utf16() const { return {static_cast<const char16_t*>(units_), length_}; }
  char16_t operator[](uint32_t index) const { return is_latin1_ ? latin1()[index] : utf16()[index]; }
  StringView slice(uint32_t start, uint32_t end) const {
    return {static_cast<const uint8_t*>(units_) + (is_latin1_ ? start : start * 2), end - start, is_latin1_};
  }
  // Calls a generic lambda with the span of the right type.
  template <class Visitor>
  auto visit(const Visitor& visitor) const {
    return is_latin1_ ? visitor(latin1()) : visitor(utf16());
  }

  bool operator==(const StringView& other) const;
  // By code units: negative, zero or positive.
  int compare(const StringView& other) const;
  uint32_t hash() const;
  std::u16string to_utf16() const;
  // `destination` is Latin-1 only if every unit fits.
  void copy_to(void* destination, bool as_latin1) const;

 private:
  const void* units_ = "";
  uint32_t length_ = 0;
  bool is_latin1_ = true;
};

class String final : public Cell {
 public:
  static constexpr uint32_t kMaxLength = (1U << 29) - 24;  // V8's.

  // All of these are rooted. See also `Vm::string`, which takes UTF-8.
  static String* make(Vm& vm, StringView text);
  static String* from_unit(Vm& vm, char16_t unit);
  // It shares the text, which must outlive the run.
  static String* from_constant(Vm& vm, StringView text);
  // The caller fills `units` before anything reads the string.
  static String* make_uninitialized(Vm& vm, uint32_t length, bool is_latin1, void*& units);
  static Result<String*> concat(Vm& vm, String* left, String* right);
  String* substring(Vm& vm, uint32_t start, uint32_t end);

  uint32_t length() const { return length_; }
  bool is_latin1() const { return has_flag(kLatin1); }
  bool is_flat() const { return !has_flag(kRope); }
  bool is_interned() const { return has_flag(kInterned); }
  // Interned, and not an array index.
  bool is_key() const { return has_flag(kKey); }

  StringView view(Vm& vm) {
    if (!is_flat()) [[unlikely]]
      flatten(vm);
    return flat_view();
  }
  StringView flat_view() const { return {units_, length_, is_latin1()}; }
  uint32_t hash(Vm& vm) { return hash_ != 0 ? hash_ : hash_ = view(vm).hash(); }
  bool equals(Vm& vm, String* other);

  // These leave a rope as it is. `limit` cuts the text after so many code units.
  std::u16string to_utf16(uint32_t limit = kMaxLength) const;
  std::string to_utf8(uint32_t limit = kMaxLength) const;
  bool equals(std::string_view ascii) const;

  void trace(Marker& marker) override;

 private:
  friend class Heap;
  friend class InternTable;
  static constexpr uint16_t kLatin1 = 1, kRope = 2, kOwnsBuffer = 4, kSlice = 8, kInterned = 16, kKey = 32;

  String(uint32_t length, bool is_latin1) : length_(length) { set_flag(kLatin1, is_latin1); }
  void flatten(Vm& vm);
  void copy_pieces(Vm& vm, std::byte* buffer) const;
  size_t byte_size() const { return is_latin1() ? length_ : size_t{length_} * 2; }
  const String* right() const { return static_cast<const String*>(units_); }

  uint32_t length_;
  uint32_t hash_ = 0;
  const void* units_ = nullptr;  // For a rope: its right half.
  String* link_ = nullptr;  // A rope's left half, a slice's parent, or else the interned string that equals this one.
};

void append_text(std::string& out, const String* string);

}  // namespace loopscope
