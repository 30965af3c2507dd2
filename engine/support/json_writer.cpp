#include "support/json_writer.h"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "support/number_text.h"

namespace loopscope {
namespace {

bool is_control(char byte) { return static_cast<uint8_t>(byte) < 0x20; }
bool needs_backslash(char byte) { return byte == '"' || byte == '\\'; }

}  // namespace

// Most pieces are a few bytes long, and appending each to a std::string would cost several calls.
char* JsonWriter::extend(size_t count) {
  constexpr size_t kLeastSize = 1024;
  if (count > text_.size() - size_) text_.resize(size_ + count + std::max(size_ / 2, kLeastSize));
  return text_.data() + std::exchange(size_, size_ + count);
}

char* JsonWriter::begin_value(size_t length) {
  const bool needs_comma = std::exchange(needs_comma_, true);
  char* out = extend(length + (needs_comma ? 1 : 0));
  if (needs_comma) *out++ = ',';
  return out;
}

std::string JsonWriter::take() {
  text_.resize(std::exchange(size_, 0));
  return std::move(text_);
}

JsonWriter& JsonWriter::literal(std::string_view text) {
  std::ranges::copy(text, begin_value(text.size()));
  return *this;
}

JsonWriter& JsonWriter::open(char bracket) {
  *begin_value(1) = bracket;
  needs_comma_ = false;
  return *this;
}

JsonWriter& JsonWriter::close(char bracket) {
  *extend(1) = bracket;
  needs_comma_ = true;
  return *this;
}

JsonWriter& JsonWriter::key(std::string_view name) {
  *string(name).extend(1) = ':';
  needs_comma_ = false;
  return *this;
}

JsonWriter& JsonWriter::string(std::string_view utf8) {
  constexpr std::string_view kHexDigits = "0123456789abcdef";
  constexpr std::string_view kEscapeStart = "\\u00";
  size_t length = utf8.size() + 2;
  for (const char byte : utf8) length += is_control(byte) ? kEscapeStart.size() + 1 : (needs_backslash(byte) ? 1 : 0);
  char* out = begin_value(length);
  *out++ = '"';
  for (const char byte : utf8) {
    if (is_control(byte)) {
      out = std::ranges::copy(kEscapeStart, out).out;
      *out++ = kHexDigits[byte >> 4];
      *out++ = kHexDigits[byte & 15];
      continue;
    }
    if (needs_backslash(byte)) *out++ = '\\';
    *out++ = byte;
  }
  *out = '"';
  return *this;
}

JsonWriter& JsonWriter::number(double number) { return literal(number_to_text(number)); }

}  // namespace loopscope
