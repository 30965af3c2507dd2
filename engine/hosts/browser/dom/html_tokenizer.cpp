#include "hosts/browser/dom/html_tokenizer.h"

#include <algorithm>

#include "hosts/common/ascii.h"
#include "support/unicode.h"
#include "support/utf.h"

namespace loopscope {
namespace {

// The names of U+00A0 to U+00FF, in order.
constexpr std::string_view kLatin1References =
    "nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr deg plusmn sup2 sup3 acute "
    "micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 iquest Agrave Aacute Acirc Atilde Auml Aring AElig "
    "Ccedil Egrave Eacute Ecirc Euml Igrave Iacute Icirc Iuml ETH Ntilde Ograve Oacute Ocirc Otilde Ouml times Oslash "
    "Ugrave Uacute Ucirc Uuml Yacute THORN szlig agrave aacute acirc atilde auml aring aelig ccedil egrave eacute "
    "ecirc euml igrave iacute icirc iuml eth ntilde ograve oacute ocirc otilde ouml divide oslash ugrave uacute ucirc "
    "uuml yacute thorn yuml";
constexpr std::string_view kOtherReferences =
    "amp lt gt quot apos ndash mdash lsquo rsquo ldquo rdquo bull hellip euro trade larr uarr rarr darr harr hearts "
    "check cross star starf minus ne le ge infin ensp emsp lsaquo rsaquo";
constexpr std::u16string_view kOtherCharacters = u"&<>\"'–—‘’“”•…€™←↑→↓↔♥✓✗☆★−≠≤≥∞\u2002\u2003‹›";

// 0 if the name is not known.
char32_t named_character(std::string_view name) {
  const auto index_in = [&](std::string_view list) {
    ptrdiff_t index = 0;
    for (size_t start = 0, end = 0; start < list.size(); start = end + 1, ++index) {
      end = std::min(list.find(' ', start), list.size());
      if (list.substr(start, end - start) == name) return index;
    }
    return ptrdiff_t{-1};
  };
  if (const ptrdiff_t index = index_in(kOtherReferences); index >= 0) return kOtherCharacters[index];
  const ptrdiff_t index = index_in(kLatin1References);
  return index >= 0 ? static_cast<char32_t>(0xA0 + index) : 0;
}

// `name` is what follows "&#". 0 if it is no number.
char32_t numbered_character(std::string_view name) {
  const bool is_hexadecimal = name.starts_with('x') || name.starts_with('X');
  const int radix = is_hexadecimal ? 16 : 10;
  name.remove_prefix(is_hexadecimal ? 1 : 0);
  char32_t code = 0;
  for (const char digit : name) {
    if (digit_value(digit) >= radix) return 0;
    code = std::min<char32_t>((code * radix) + digit_value(digit), kMaxCodePoint + 1);
  }
  const bool is_valid = code != 0 && code <= kMaxCodePoint && !is_lead_surrogate(code) && !is_trail_surrogate(code);
  return name.empty() ? 0 : (is_valid ? code : kReplacementCharacter);
}

}  // namespace

Result<std::u16string> HtmlTokenizer::decode(Vm& vm, Range range, bool has_references) const {
  const std::u16string_view text = text_.substr(range.start, range.end - range.start);
  TRY(vm.spend(text.size() * 4));
  std::u16string result;
  for (size_t index = 0; index < text.size(); ++index) {
    if (text.substr(index, 2) == u"\r\n") continue;
    if (text[index] != '&' || !has_references) {
      result += text[index] == '\r' ? u'\n' : text[index];
      continue;
    }
    const bool is_numbered = text.substr(index, 2) == u"&#";
    std::string name;
    size_t end = index + (is_numbered ? 2 : 1);
    for (; end < text.size() && digit_value(text[end]) < 36; ++end) name += static_cast<char>(text[end]);
    const std::u16string_view after = text.substr(end, 1);
    TRY(vm.spend(name.size() + 300));
    const char32_t character = is_numbered ? numbered_character(name) : named_character(name);
    if (character == 0 && after == u";" && !is_numbered && name.size() > 1) {
      return vm.refuse(format_text("The character reference &{};", name));
    }
    // Only the oldest names may go without their semicolon, and not in what looks like a query.
    const bool counts = character != 0 && (after == u";" || is_numbered || (character <= 0xFF && after != u"="));
    append_code_point(result, counts ? character : '&');
    if (counts) index = after == u";" ? end : end - 1;
  }
  return result;
}

bool HtmlTokenizer::is_at(std::string_view lower_case) const {
  for (size_t offset = 0; offset < lower_case.size(); ++offset) {
    const char16_t unit = peek(offset);
    if ((is_ascii_letter(unit) ? unit | 0x20 : unit) != lower_case[offset]) return false;
  }
  return true;
}

bool HtmlTokenizer::is_at_markup() const {
  return peek() == '<' &&
         (is_ascii_letter(peek(1)) || peek(1) == '!' || peek(1) == '?' || (peek(1) == '/' && peek(2) != 0));
}

Range HtmlTokenizer::take_until(std::u16string_view stops, bool stops_at_space) {
  const uint32_t start = index_;
  while (index_ < text_.size() && stops.find(peek()) == std::u16string_view::npos &&
         !(stops_at_space && is_ascii_space(peek()))) {
    ++index_;
  }
  return {start, index_};
}

// The first character belongs to the name, whatever it is.
std::string HtmlTokenizer::take_name(std::u16string_view stops) {
  const uint32_t start = index_++;
  return to_utf8(text_.substr(start, take_until(stops, true).end - start));
}

void HtmlTokenizer::skip_spaces() {
  while (is_ascii_space(peek())) ++index_;
}

Result<HtmlToken> HtmlTokenizer::next(Vm& vm) {
  TRY(vm.spend(100));
  while (is_at("</>")) index_ += 3;
  if (index_ >= text_.size()) return HtmlToken();
  if (is_at_markup()) return is_ascii_letter(peek(peek(1) == '/' ? 2 : 1)) ? read_tag(vm) : read_declaration();
  const uint32_t start = index_;
  while (index_ < text_.size() && !is_at_markup()) ++index_;
  return HtmlToken{.kind = HtmlToken::Kind::Text, .text = TRY(decode(vm, {start, index_}))};
}

HtmlToken HtmlTokenizer::read_declaration() {
  const bool is_comment = is_at("<!--");
  const HtmlToken::Kind kind = is_at("<!doctype") ? HtmlToken::Kind::Doctype : HtmlToken::Kind::Comment;
  const std::u16string_view closer = is_comment ? u"-->" : u">";
  const size_t start = index_ + (is_comment ? 4 : (peek(1) == '?' ? 1 : 2));
  const size_t end = std::min(text_.find(closer, index_ + 2), text_.size());
  index_ = static_cast<uint32_t>(end + closer.size());
  return {.kind = kind, .text = std::u16string(text_.substr(start, std::max(start, end) - start))};
}

Result<HtmlToken> HtmlTokenizer::read_tag(Vm& vm) {
  const bool is_end_tag = peek(1) == '/';
  index_ += is_end_tag ? 2 : 1;
  HtmlToken token{.kind = is_end_tag ? HtmlToken::Kind::EndTag : HtmlToken::Kind::StartTag, .name = take_name(u"/>")};
  for (skip_spaces(); peek() != '>'; skip_spaces()) {
    if (index_ >= text_.size()) return HtmlToken();
    token.closes_itself = peek() == '/';
    if (token.closes_itself) {
      ++index_;
      continue;
    }
    std::string name = take_name(u"/>=");
    const Range range = take_attribute_value();
    token.attributes.push_back({std::move(name), TRY(decode(vm, range)), range});
  }
  ++index_;
  return token;
}

Range HtmlTokenizer::take_attribute_value() {
  skip_spaces();
  if (peek() != '=') return {index_, index_};
  ++index_;
  skip_spaces();
  const char16_t quote = peek();
  if (quote != '"' && quote != '\'') return take_until(u">", true);
  ++index_;
  const Range range = take_until({&quote, 1}, false);
  ++index_;
  return range;
}

Range HtmlTokenizer::take_raw_text(std::string_view tag) {
  const std::string closer = format_text("</{}", tag);
  const uint32_t start = index_;
  for (; index_ < text_.size(); ++index_) {
    const char16_t after = peek(closer.size());
    if (is_at(closer) && (after == '>' || after == '/' || is_ascii_space(after))) break;
  }
  return {start, index_};
}

}  // namespace loopscope
