// https://tc39.es/ecma262/#sec-uri-handling-functions, with `escape` and `unescape`.
#include <bit>

#include "builtins/globals.h"
#include "runtime/runtime.h"
#include "support/unicode.h"
#include "support/utf.h"

namespace loopscope {
namespace {

enum class Extent : uint8_t { WholeUri, Component };

class AsciiSet {
 public:
  consteval AsciiSet(std::string_view members, bool has_alphanumerics) {
    for (char c = 0; c < 0x7F; ++c) {
      const bool is_member = members.find(c) != members.npos || (has_alphanumerics && digit_value(c) < 36);
      if (is_member) words_[c / 32] |= 1U << (c % 32);
    }
  }

  bool has(char32_t c) const { return c < 0x80 && ((words_[c / 32] >> (c % 32)) & 1U) != 0; }

 private:
  uint32_t words_[4]{};
};

constexpr AsciiSet kUnreserved("_-.!~*'()", true);
constexpr AsciiSet kLeftByEscape("_@*+-./", true);
// The characters that give a whole URI its structure are neither encoded nor decoded in it.
constexpr AsciiSet kStructural(";/?:@&=+$,#", false);

bool is_structural(Arguments args, char32_t c) {
  return kStructural.has(c) && static_cast<Extent>(args.variant()) == Extent::WholeUri;
}

Result<std::u16string> read_argument(Vm& vm, Arguments args) {
  String* text = TRY(to_string(vm, args[0]));
  TRY(vm.spend(uint64_t{text->length()} * 4));
  return text->view(vm).to_utf16();
}

// `%20`, or `%u2028` with four digits.
void append_escape(StringBuilder& out, uint32_t value, int digits = 2) {
  out.append(u'%');
  if (digits == 4) out.append(u'u');
  while (digits-- > 0) out.append(u"0123456789ABCDEF"[(value >> (4 * digits)) % 16]);
}

// The value of such an escape at `index`, if there is one. Then `index` moves past it.
std::optional<char16_t> read_escape(std::u16string_view text, size_t& index, size_t digits = 2) {
  const size_t start = index + (digits == 4 ? 2 : 1);
  if (start + digits > text.size() || text[index] != '%') return std::nullopt;
  int value = 0;
  for (size_t place = start; place < start + digits; ++place) {
    const int digit = digit_value(text[place]);
    if (digit >= 16) return std::nullopt;
    value = (value * 16) + digit;
  }
  index = start + digits;
  return static_cast<char16_t>(value);
}

// Reads the escaped bytes of one character in UTF-8.
std::optional<char32_t> read_escaped_character(std::u16string_view text, size_t& index) {
  const std::optional<char16_t> lead = read_escape(text, index);
  if (!lead || *lead < 0x80) return lead;
  const int length = std::countl_one(static_cast<uint8_t>(*lead));
  if (length < 2 || length > 4) return std::nullopt;
  char32_t c = *lead & (0x7FU >> length);
  for (int i = 1; i < length; ++i) {
    const char16_t byte = read_escape(text, index).value_or(0);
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
    if (kUnreserved.has(c) || is_structural(args, c)) {
      out.append(static_cast<char16_t>(c));
    } else if (c < 0x80) {
      append_escape(out, c);
    } else if (is_surrogate(c)) {
      return vm.throw_error(kUriError, "URI malformed");
    } else {
      std::string bytes;
      append_code_point(bytes, c);
      for (const char byte : bytes) append_escape(out, static_cast<uint8_t>(byte));
    }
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
    if (kLeftByEscape.has(unit)) {
      out.append(unit);
    } else {
      append_escape(out, unit, unit < 256 ? 2 : 4);
    }
  }
  return out.build();
}

Result<Value> unescape(Vm& vm, Arguments args) {
  const std::u16string text = TRY(read_argument(vm, args));
  StringBuilder out(vm);
  for (size_t index = 0; index < text.size();) {
    std::optional<char16_t> unit;
    if (text[index] == '%') unit = read_escape(text, index, text[index + 1] == 'u' ? 4 : 2);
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
