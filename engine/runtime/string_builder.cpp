#include "runtime/string_builder.h"

#include <algorithm>
#include <cstdlib>

#include "runtime/vm.h"
#include "support/utf.h"

namespace loopscope {

StringBuilder::~StringBuilder() {
  if (bytes_ != short_.data()) std::free(bytes_);
}

void StringBuilder::append(const StringView& text) {
  const uint32_t needed = length_ + text.length();
  const bool stays_latin1 = is_latin1_ && (text.is_latin1() || text.fits_latin1());
  if (needed > capacity_ || stays_latin1 != is_latin1_) [[unlikely]] {
    // It may double before it is asked again, and it leaves as much behind as it grows.
    constexpr size_t kCopies = 4;
    is_too_long_ =
        is_too_long_ || needed > String::kMaxLength || !vm_.admit_memory(kCopies * needed * (stays_latin1 ? 1 : 2));
    if (is_too_long_) return;
    move_to(std::clamp((length_ * 2) + 32, needed, String::kMaxLength), stays_latin1);
  }
  text.copy_to(bytes_ + (is_latin1_ ? length_ : length_ * 2), is_latin1_);
  length_ = needed;
}

void StringBuilder::append(String* string) { append(string->view(vm_)); }

void StringBuilder::append_slowly(char16_t unit) { append(StringView(&unit, 1, false)); }

void StringBuilder::append_code_point(char32_t code_point) {
  if (code_point <= 0xFFFF) return append(static_cast<char16_t>(code_point));
  std::u16string pair;
  loopscope::append_code_point(pair, code_point);
  append(StringView(pair));
}

void StringBuilder::move_to(uint32_t capacity, bool as_latin1) {
  const size_t size = as_latin1 ? capacity : size_t{capacity} * 2;
  uint8_t* const allocated = bytes_ != short_.data() ? bytes_ : nullptr;
  if (allocated != nullptr && as_latin1 == is_latin1_) {
    bytes_ = static_cast<uint8_t*>(std::realloc(allocated, size));
  } else {
    auto* bytes = static_cast<uint8_t*>(std::malloc(size));
    view().copy_to(bytes, as_latin1);
    std::free(allocated);
    bytes_ = bytes;
  }
  capacity_ = capacity;
  is_latin1_ = as_latin1;
}

Result<String*> StringBuilder::build() {
  if (is_too_long_) return vm_.throw_range_error("Invalid string length");
  return String::make(vm_, view());
}

}  // namespace loopscope
