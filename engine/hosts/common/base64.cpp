#include "hosts/common/base64.h"

#include "hosts/common/ascii.h"
#include "hosts/common/web_idl.h"
#include "support/unicode.h"

namespace loopscope {
namespace {

constexpr std::string_view kAlphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

// 64 for what is no digit.
uint32_t value_of_digit(char digit) {
  if (is_ascii_letter(digit)) return digit < 'a' ? digit - 'A' : digit - 'a' + 26;
  return is_ascii_digit(digit) ? digit - '0' + 52 : (digit == '+' ? 62 : (digit == '/' ? 63 : 64));
}

}  // namespace

std::string encode_base64(std::string_view bytes) {
  std::string text((bytes.size() + 2) / 3 * 4, '=');
  char* next = text.data();
  uint32_t bits = 0;
  int bit_count = 0;
  for (const char byte : bytes) {
    bits = (bits << 8) | static_cast<uint8_t>(byte);
    for (bit_count += 8; bit_count >= 6; bit_count -= 6) *next++ = kAlphabet[(bits >> (bit_count - 6)) & 63];
  }
  if (bit_count > 0) *next = kAlphabet[(bits << (6 - bit_count)) & 63];
  return text;
}

std::optional<std::string> decode_base64(std::string_view text) {
  std::string digits(text);
  std::erase_if(digits, is_ascii_space);
  if (digits.size() % 4 == 0 && digits.ends_with('=')) digits.resize(digits.size() - (digits.ends_with("==") ? 2 : 1));
  if (digits.size() % 4 == 1) return std::nullopt;
  std::string bytes(digits.size() - ((digits.size() + 3) / 4), '\0');
  char* next = bytes.data();
  uint32_t bits = 0;
  int bit_count = 0;
  for (const char digit : digits) {
    const uint32_t value = value_of_digit(digit);
    if (value == kAlphabet.size()) return std::nullopt;
    bits = (bits << 6) | value;
    bit_count += 6;
    if (bit_count >= 8) *next++ = static_cast<char>(bits >> (bit_count -= 8));
  }
  return bytes;
}

Result<Value> window_atob(Vm& vm, Arguments args) {
  TRY(require_arguments(vm, args));
  const std::string text = TRY(to_utf8(vm, args[0]));
  TRY(vm.spend(text.size() * 8));
  if (const std::optional<std::string> bytes = decode_base64(text)) {
    return String::make(vm, StringView::from_latin1(*bytes));
  }
  const bool is_only_cut_short = text.find_first_not_of(kAlphabet) == std::string::npos;
  return throw_web_error(vm, "InvalidCharacterError", "The string to be decoded is not correctly encoded.",
                         is_only_cut_short ? "" : "Invalid character");
}

Result<Value> window_btoa(Vm& vm, Arguments args) {
  TRY(require_arguments(vm, args));
  std::string bytes;
  for (const char16_t unit : TRY(to_string(vm, args[0]))->to_utf16()) {
    if (unit > 0xFF) {
      return throw_web_error(vm, "InvalidCharacterError",
                             "The string to be encoded contains characters outside of the Latin1 range.",
                             "Invalid character");
    }
    bytes += static_cast<char>(unit);
  }
  TRY(vm.spend(bytes.size() * 4));
  TRY(vm.reserve_memory(static_cast<double>(bytes.size()) * 2));
  return vm.string(encode_base64(bytes));
}

}  // namespace loopscope
