#include "support/collation.h"

#include <algorithm>
#include <array>
#include <string>

#include "support/unicode.h"

namespace loopscope {
namespace {

// Both in the order of Unicode's root collation. Letters follow the symbols, and U+0361 stands for being a ligature.
constexpr std::u16string_view kSymbols =
    u"\t\n\v\f\r _-–—,;:!¡?¿.'‘’\"“”«»()[]{}§¶@*/\\&#%`´^¯¨¸°©®+±÷×<=>¬|¦~¤¢$£¥€0123456789";
constexpr std::u16string_view kAccents =
    u"\u0301\u0300\u0306\u0302\u030C\u030A\u0308\u030B\u0303\u0307\u0338\u0327\u0328\u0304\u0335\u0361";

// The place of each ASCII character that has one, from 1 up.
constexpr auto kAsciiRanks = [] {
  std::array<uint8_t, 128> ranks{};
  uint8_t rank = 0;
  for (const char16_t symbol : kSymbols) {
    if (symbol < ranks.size()) ranks[symbol] = ++rank;
  }
  for (size_t letter = 0; letter < 26; ++letter) ranks['a' + letter] = ranks['A' + letter] = ++rank;
  return ranks;
}();

// Most texts differ before either leaves ASCII, and need no sort keys.
std::optional<int> collate_ascii(std::u16string_view left, std::u16string_view right, CollationOptions options) {
  constexpr int kEnd = -1;
  const auto rank_at = [&](std::u16string_view text, size_t index) -> int {
    if (index == text.size()) return kEnd;
    const char16_t unit = text[index];
    return unit < kAsciiRanks.size() && !(options.numeric && is_ascii_digit(unit)) ? kAsciiRanks[unit] : 0;
  };
  int case_order = 0;
  for (size_t index = 0;; ++index) {
    const int left_rank = rank_at(left, index);
    const int right_rank = rank_at(right, index);
    if (left_rank == 0 || right_rank == 0) return std::nullopt;
    if (left_rank != right_rank) return left_rank < right_rank ? -1 : 1;
    if (left_rank == kEnd) return options.heeds_case ? case_order : 0;
    if (case_order == 0 && left[index] != right[index]) case_order = left[index] > right[index] ? -1 : 1;
  }
}

// What a small letter sorts as.
std::u16string spelling_of(char16_t letter) {
  switch (letter) {
    case u'ß': return u"s\u0361s";
    case u'æ': return u"a\u0361e";
    case u'œ': return u"o\u0361e";
    case u'ø': return u"o\u0338";
    case u'đ': return u"d\u0335";
    case u'ł': return u"l\u0335";
    default: return decompose_latin(letter);
  }
}

// Letters decide first, then accents, then case.
struct SortKey {
  SortKey(std::u16string_view text, CollationOptions options) {
    for (size_t index = 0; index < text.size() && is_complete;) {
      if (options.numeric && is_ascii_digit(text[index])) {
        index += add_number(text.substr(index));
      } else {
        add_character(text[index++]);
      }
    }
  }

  void add_base(size_t weight, bool is_capital) {
    letters += static_cast<char>(weight);
    accents += '0';
    cases += is_capital ? '1' : '0';
    follows_accent = false;
  }

  void add_character(char16_t unit) {
    if (is_ascii_letter(unit)) return add_part(unit | 0x20U, unit < 'a');
    const auto small = static_cast<char16_t>(unit == u'İ' ? 0 : simple_lower_case(unit));
    const bool is_control = unit < '\t' || (unit > '\r' && unit < ' ') || unit == 0x7F;
    if (is_control) return;
    is_complete = unit < 0x180 || (unit >= 0x300 && unit < 0x330) || kSymbols.find(unit) != kSymbols.npos;
    for (const char16_t part : small == 0 ? u"i\u0307" : spelling_of(small)) {
      if (is_complete) add_part(part, small != unit);
    }
  }

  void add_part(char16_t part, bool is_capital) {
    if (is_ascii_letter(part)) return add_base(kSymbols.size() + (part - 'a'), is_capital);
    if (const size_t place = kSymbols.find(part); place != kSymbols.npos) return add_base(place, false);
    // Several accents on one letter would first have to be put in order.
    const size_t place = kAccents.find(part);
    is_complete = place != kAccents.npos && !follows_accent;
    accents += static_cast<char>('1' + place);
    follows_accent = true;
  }

  // A longer number is a larger one. Returns how many digits there are.
  size_t add_number(std::u16string_view text) {
    const auto length = static_cast<size_t>(std::ranges::find_if_not(text, is_ascii_digit) - text.begin());
    const size_t zeros = std::min(text.find_first_not_of('0'), length);
    add_base(kSymbols.find('0'), false);
    letters.append(length - zeros, '1').append("0").append(text.begin() + zeros, text.begin() + length);
    return length;
  }

  std::string letters;
  std::string accents;
  std::string cases;
  bool follows_accent = false;
  bool is_complete = true;  // Else the key ends before a character that is not known.
};

}  // namespace

std::optional<int> collate(std::u16string_view left, std::u16string_view right, CollationOptions options) {
  if (const std::optional<int> order = collate_ascii(left, right, options)) return order;
  if (left == right) return 0;
  const SortKey a(left, options);
  const SortKey b(right, options);
  const size_t shared = std::min(a.letters.size(), b.letters.size());
  int order = a.letters.compare(0, shared, b.letters, 0, shared);
  if (order == 0 && !(a.is_complete && b.is_complete)) return std::nullopt;
  if (order == 0) order = a.letters.compare(b.letters);
  if (order == 0 && options.heeds_accents) order = a.accents.compare(b.accents);
  if (order == 0 && options.heeds_case) order = a.cases.compare(b.cases);
  return std::clamp(order, -1, 1);
}

}  // namespace loopscope
