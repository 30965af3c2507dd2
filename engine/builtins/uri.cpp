// https://tc39.es/ecma262/#sec-uri-handling-functions, with `escape` and `unescape`.
#include <bit>

#include "builtins/globals.h"
#include "runtime/runtime.h"
#include "support/unicode.h"
#include "support/utf.h"

namespace loopscope {
namespace {

enum class Extent : uint8_t { WholeUri, Component };

bool is_one_of(char32_t c, std::string_view characters) {
  return c < 0x80 && characters.find(static_cast<char>(c)) != std::string_view::npos;
}

// The characters that give a whole URI its structure are neither encoded nor decoded in it.
bool is_structural(Arguments args, char32_t c) {
  return static_cast<Extent>(args.variant()) == Extent::WholeUri && is_one_of(c, ";/?:@&=+$,#");
}

Result<std::u16string> read_argument(Vm& vm, Arguments args) {
  String* text = TRY(to_string(vm, args[0]));
  TRY(vm.spend(uint64_t{text->length()} * 4));
  return text->view(vm).to_utf16();
}

void append_escape(StringBuilder& out, std::string_view prefix, uint32_t value, int digits) {
  out.append_ascii(prefix);
  while (digits-- > 0) out.append(u"0123456789ABCDEF"[(value >> (4 * digits)) % 16]);
}

// The value of the escape at `index`, if there is one. Then `index` moves past it.
std::optional<char16_t> read_escape(std::u16string_view text, size_t& index, std::u16string_view prefix,
                                    size_t digits) {
  if (!text.substr(index).starts_with(prefix) || text.size() - index < prefix.size() + digits) return std::nullopt;
  int value = 0;
  for (const char16_t digit : text.substr(index + prefix.size(), digits)) {
    if (digit_value(digit) >= 16) return std::nullopt;
    value = (value * 16) + digit_value(digit);
  }
  index += prefix.size() + digits;
  return static_cast<char16_t>(value);
}

// Reads the escaped bytes of one character in UTF-8.
std::optional<char32_t> read_escaped_character(std::u16string_view text, size_t& index) {
  const std::optional<char16_t> lead = read_escape(text, index, u"%", 2);
  if (!lead || *lead < 0x80) return lead;
  const int length = std::countl_one(static_cast<uint8_t>(*lead));
  if (length < 2 || length > 4) return std::nullopt;
  char32_t c = *lead & (0x7FU >> length);
  for (int i = 1; i < length; ++i) {
    const char16_t byte = read_escape(text, index, u"%", 2).value_or(0);
    if (byte >> 6 != 2) return std::nullopt;
    c = (c << 6) | (byte & 0x3FU);
  }
  constexpr char32_t kLeastOfLength[] = {0, 0, 0x80, 0x800, 0x10000};
  if (c < kLeastOfLength[length] || c > kMaxCodePoint || is_surrogate(c)) return std::nullopt;
  return c;
}

Result<Value> encode(Vm& vm, Arguments args) {
  const std::u16string text = TRY(read_argument(vm, args));
  StringBuilder out(vm);
  for (size_t index = 0; index < text.size();) {
    const char32_t c = next_code_point(text, index);
    if (is_surrogate(c)) return vm.throw_error(kUriError, "URI malformed");
    if (digit_value(c) < 36 || is_one_of(c, "_-.!~*'()") || is_structural(args, c)) {
      out.append(static_cast<char16_t>(c));
      continue;
    }
    std::string bytes;
    append_code_point(bytes, c);
    for (const char byte : bytes) append_escape(out, "%", static_cast<uint8_t>(byte), 2);
  }
  return out.build();
}

Result<Value> decode(Vm& vm, Arguments args) {
  const std::u16string text = TRY(read_argument(vm, args));
  StringBuilder out(vm);
  for (size_t index = 0; index < text.size();) {
    if (text[index] != '%') {
      out.append(text[index++]);
      continue;
    }
    const std::optional<char32_t> c = read_escaped_character(text, index);
    if (!c) return vm.throw_error(kUriError, "URI malformed");
    if (is_structural(args, *c)) {
      out.append(std::u16string_view(text).substr(index - 3, 3));
    } else {
      out.append_code_point(*c);
    }
  }
  return out.build();
}

// https://tc39.es/ecma262/#sec-escape-string
Result<Value> escape(Vm& vm, Arguments args) {
  const std::u16string text = TRY(read_argument(vm, args));
  StringBuilder out(vm);
  for (const char16_t unit : text) {
    if (digit_value(unit) < 36 || is_one_of(unit, "_@*+-./")) {
      out.append(unit);
    } else {
      append_escape(out, unit < 256 ? "%" : "%u", unit, unit < 256 ? 2 : 4);
    }
  }
  return out.build();
}

Result<Value> unescape(Vm& vm, Arguments args) {
  const std::u16string text = TRY(read_argument(vm, args));
  StringBuilder out(vm);
  for (size_t index = 0; index < text.size();) {
    std::optional<char16_t> unit = read_escape(text, index, u"%u", 4);
    if (!unit) unit = read_escape(text, index, u"%", 2);
    out.append(unit ? *unit : text[index++]);
  }
  return out.build();
}

constexpr Member kFunctions[] = {
    method("decodeURI", decode, 1).with(Extent::WholeUri),
    method("decodeURIComponent", decode, 1).with(Extent::Component),
    method("encodeURI", encode, 1).with(Extent::WholeUri),
    method("encodeURIComponent", encode, 1).with(Extent::Component),
    method("escape", escape, 1),
    method("unescape", unescape, 1),
};

}  // namespace

constinit const Members kUriFunctions = kFunctions;

}  // namespace loopscope
