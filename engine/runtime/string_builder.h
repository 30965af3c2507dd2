// Makes a string from pieces. It stays Latin-1 for as long as it can, and a short one needs no allocation.
#pragma once

#include <array>

#include "runtime/string.h"

namespace loopscope {

class StringBuilder {
 public:
  explicit StringBuilder(Vm& vm) : vm_(vm) {}
  StringBuilder(const StringBuilder&) = delete;
  StringBuilder& operator=(const StringBuilder&) = delete;
  ~StringBuilder();

  void append(char16_t unit) {
    if (is_latin1_ && unit <= 0xFF && length_ < capacity_) {
      bytes_[length_++] = static_cast<uint8_t>(unit);
    } else {
      append_slowly(unit);
    }
  }
  // By reference, as in Wasm a copy of a view goes through memory, and costs more than a short text does.
  void append(const StringView& text);
  void append(String* string);
  void append_ascii(std::string_view text) { append(StringView::from_latin1(text)); }
  void append_code_point(char32_t code_point);

  size_t length() const { return length_; }
  // Past String::kMaxLength or the limit on memory it stops growing, and `build` throws.
  bool is_too_long() const { return is_too_long_; }
  Result<String*> build();

 private:
  StringView view() const { return {bytes_, length_, is_latin1_}; }
  void append_slowly(char16_t unit);
  void move_to(uint32_t capacity, bool as_latin1);

  alignas(char16_t) std::array<uint8_t, 128> short_;
  uint8_t* bytes_ = short_.data();  // Or else from malloc.
  Vm& vm_;
  uint32_t length_ = 0;  // This and the capacity count code units.
  uint32_t capacity_ = sizeof(short_);
  bool is_latin1_ = true;
  bool is_too_long_ = false;
};

}  // namespace loopscope
