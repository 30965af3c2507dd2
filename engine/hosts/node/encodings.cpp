// https://nodejs.org/api/buffer.html#buffers-and-character-encodings
#include <algorithm>

#include "hosts/common/base64.h"
#include "hosts/common/node_error.h"
#include "hosts/common/printed_text.h"
#include "hosts/node/buffer.h"
#include "support/unicode.h"
#include "support/utf.h"

namespace loopscope {
namespace {

struct EncodingName {
  const char* name;
  Encoding encoding;
};

// The first name of each is its own.
constexpr EncodingName kNames[] = {
    {"utf8", Encoding::Utf8},      {"utf-8", Encoding::Utf8},          {"utf16le", Encoding::Utf16},
    {"utf-16le", Encoding::Utf16}, {"ucs2", Encoding::Utf16},          {"ucs-2", Encoding::Utf16},
    {"latin1", Encoding::Latin1},  {"binary", Encoding::Latin1},       {"ascii", Encoding::Ascii},
    {"base64", Encoding::Base64},  {"base64url", Encoding::Base64Url}, {"hex", Encoding::Hex},
};

// Node takes both alphabets, skips what is in neither, and stops at the padding.
std::string decode_lenient_base64(std::u16string_view text) {
  std::string digits;
  for (const char16_t unit : text.substr(0, text.find(u'='))) {
    if (is_ascii_letter(unit) || is_ascii_digit(unit)) digits += static_cast<char>(unit);
    if (unit == '+' || unit == '-') digits += '+';
    if (unit == '/' || unit == '_') digits += '/';
  }
  if (digits.size() % 4 == 1) digits.pop_back();
  return decode_base64(digits).value_or("");
}

std::string decode_hex(std::u16string_view text) {
  std::string bytes;
  for (; text.size() >= 2 && digit_value(text[0]) < 16 && digit_value(text[1]) < 16; text.remove_prefix(2)) {
    bytes += static_cast<char>((digit_value(text[0]) * 16) + digit_value(text[1]));
  }
  return bytes;
}

}  // namespace

std::optional<Encoding> find_encoding(std::string name) {
  name = to_utf8(to_lower_case(to_utf16(name)));
  const auto* found = std::ranges::find(kNames, name, &EncodingName::name);
  return found == std::end(kNames) ? std::nullopt : std::optional(found->encoding);
}

const char* name_of(Encoding encoding) { return std::ranges::find(kNames, encoding, &EncodingName::encoding)->name; }

Result<Encoding> to_encoding(Vm& vm, Value name) {
  if (name.is_undefined()) return Encoding::Utf8;
  const std::string text = TRY(to_utf8(vm, name));
  if (const std::optional<Encoding> encoding = find_encoding(text)) return *encoding;
  return throw_node_error(vm, kTypeError, "ERR_UNKNOWN_ENCODING", "Unknown encoding: " + text);
}

Result<std::string> encode_text(Vm& vm, String* text, Encoding encoding) {
  TRY(vm.reserve_memory(4.0 * text->length()));
  TRY(vm.spend(300 + (uint64_t{2} * text->length())));
  const std::u16string units = text->to_utf16();
  switch (encoding) {
    case Encoding::Utf8: return to_utf8(units);
    case Encoding::Utf16: return std::string(reinterpret_cast<const char*>(units.data()), units.size() * 2);
    case Encoding::Latin1:
    case Encoding::Ascii: return std::string(units.begin(), units.end());
    case Encoding::Hex: return decode_hex(units);
    default: return decode_lenient_base64(units);
  }
}

Result<Value> decode_bytes(Vm& vm, std::string_view view, Encoding encoding) {
  std::string bytes(view);
  TRY(vm.reserve_memory(2.0 * static_cast<double>(bytes.size())));
  TRY(vm.spend(300 + (uint64_t{2} * bytes.size())));
  switch (encoding) {
    case Encoding::Utf8: return vm.string(bytes);
    case Encoding::Utf16: {
      std::u16string units(bytes.size() / 2, u'\0');
      std::copy_n(bytes.data(), units.size() * 2, reinterpret_cast<char*>(units.data()));
      return vm.string(units);
    }
    case Encoding::Ascii:
      for (char& byte : bytes) byte &= 0x7F;
      [[fallthrough]];
    case Encoding::Latin1: return String::make(vm, StringView::from_latin1(bytes));
    case Encoding::Hex:
      return vm.string(bytes_to_hex({reinterpret_cast<const uint8_t*>(bytes.data()), bytes.size()}, ""));
    case Encoding::Base64: return vm.string(encode_base64(bytes));
    default: {
      std::string text = encode_base64(bytes);
      std::ranges::replace(text, '+', '-');
      std::ranges::replace(text, '/', '_');
      return vm.string(text.substr(0, text.find('=')));
    }
  }
}

size_t whole_characters_size(std::string_view bytes, Encoding encoding) {
  const size_t size = bytes.size();
  const auto byte_at = [&](size_t index) { return static_cast<uint8_t>(bytes[index]); };
  if (encoding == Encoding::Base64 || encoding == Encoding::Base64Url) return size - (size % 3);
  if (encoding == Encoding::Utf16) {
    const size_t even = size - (size % 2);
    return even > 0 && is_lead_surrogate(byte_at(even - 1) << 8) ? even - 2 : even;
  }
  if (encoding != Encoding::Utf8) return size;
  for (size_t back = 1; back <= std::min<size_t>(size, 3); ++back) {
    const auto length = static_cast<size_t>(std::countl_one(byte_at(size - back)));
    if (length != 1) return length > back && length <= 4 ? size - back : size;
  }
  return size;
}

Result<std::string> to_bytes(Vm& vm, Value data, Value encoding, std::string_view name) {
  if (data.is_string()) {
    return encode_text(vm, data.as_string(), encoding.is_string() ? TRY(to_encoding(vm, encoding)) : Encoding::Utf8);
  }
  const auto* view = data.try_as<ArrayBufferView>();
  if (view == nullptr) {
    return throw_invalid_argument(vm, name, "of type string or an instance of Buffer, TypedArray, or DataView", data);
  }
  TRY(vm.spend(view->bytes().size() / 4));
  return std::string(bytes_of(view));
}

}  // namespace loopscope
