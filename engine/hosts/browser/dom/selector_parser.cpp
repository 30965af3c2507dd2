#include "hosts/browser/dom/selector.h"

#include "hosts/common/ascii.h"
#include "support/unicode.h"
#include "support/utf.h"

namespace loopscope {
namespace {

using Kind = SelectorPart::Kind;
using Complex = std::vector<SelectorPart>;

constexpr size_t kMaxNesting = 16;
constexpr std::string_view kStates = "checked disabled empty enabled focus focus-within required root scope";
constexpr std::string_view kUnsupportedStates =
    "active any-link autofill default defined dir focus-visible fullscreen host hover in-range indeterminate invalid "
    "lang "
    "link modal open optional out-of-range placeholder-shown popover-open read-only read-write state target "
    "user-invalid "
    "user-valid valid visited";

// Each step gives false for an invalid selector.
class SelectorParser {
 public:
  explicit SelectorParser(std::string_view text) : rest_(text) {}

  bool parse_whole(SelectorList& list) { return parse_list(list, false) && rest_.empty(); }

  std::string unsupported;

 private:
  char peek() const { return rest_.empty() ? '\0' : rest_.front(); }
  bool take(std::string_view word) {
    const bool is_there = rest_.starts_with(word);
    if (is_there) rest_.remove_prefix(word.size());
    return is_there;
  }
  // The end of the text closes whatever is open.
  bool take_closer(std::string_view closer) { return take(closer) || rest_.empty(); }
  char take_any(std::string_view signs) {
    const char sign = peek();
    return sign != 0 && signs.find(sign) != std::string_view::npos && take({&sign, 1}) ? sign : '\0';
  }
  bool skip_spaces() {
    const size_t size = rest_.size();
    while (is_ascii_space(peek())) rest_.remove_prefix(1);
    return rest_.size() < size;
  }

  void take_character(std::string& out) {
    if (take("\\") && digit_value(peek()) < 16) {
      char32_t code = 0;
      for (int count = 0; count < 6 && digit_value(peek()) < 16; ++count, rest_.remove_prefix(1))
        code = (code * 16) + digit_value(peek());
      take(" ");
      return append_code_point(out, std::min(code, kMaxCodePoint));
    }
    out += peek();
    rest_.remove_prefix(rest_.empty() ? 0 : 1);
  }

  bool parse_name(std::string& name) {
    const std::string_view start = rest_.substr(rest_.starts_with('-') ? 1 : 0);
    if (start.empty() || is_ascii_digit(start.front())) return false;
    while (digit_value(peek()) < 36 || peek() == '-' || peek() == '_' || peek() == '\\' ||
           static_cast<uint8_t>(peek()) >= 0x80) {
      take_character(name);
    }
    return !name.empty();
  }

  bool parse_list(SelectorList& list, bool is_relative) {
    if (++depth_ > kMaxNesting) unsupported = "A selector that is nested so deeply";
    do {
      if (!unsupported.empty() || !parse_complex(list.emplace_back(), is_relative)) return false;
    } while (take(","));
    --depth_;
    return true;
  }

  bool parse_complex(Complex& parts, bool is_relative) {
    skip_spaces();
    if (is_relative) parts.push_back({.kind = Kind::Anchor});
    if (!is_relative && !parse_compound(parts)) return false;
    for (bool has_space = is_relative || skip_spaces(); !rest_.empty() && peek() != ',' && peek() != ')';
         has_space = skip_spaces()) {
      const char sign = take_any(">+~");
      if (sign == 0 && !has_space) return false;
      parts.push_back({.kind = Kind::Combinator, .operation = sign != 0 ? sign : ' '});
      skip_spaces();
      if (!parse_compound(parts)) return false;
    }
    return true;
  }

  bool parse_compound(Complex& parts) {
    const size_t size = parts.size();
    if (std::string tag; take("*") || parse_name(tag))
      parts.push_back({.kind = Kind::Tag, .name = ascii_lower_case(tag)});
    while (const char sign = take_any("#.[:")) {
      SelectorPart& part = parts.emplace_back(SelectorPart{.kind = Kind::Attribute});
      if (sign == '#' || sign == '.') {
        part.name = sign == '#' ? "id" : "class";
        part.operation = sign == '#' ? '=' : '~';
      }
      if (!(sign == '[' ? parse_attribute(part) : (sign == ':' ? parse_pseudo(part) : parse_name(part.value))))
        return false;
    }
    return parts.size() > size;
  }

  bool parse_attribute(SelectorPart& part) {
    skip_spaces();
    if (!parse_name(part.name)) return false;
    skip_spaces();
    if (take_closer("]")) return true;
    const char sign = take_any("~|^$*");
    part.operation = sign != 0 ? sign : '=';
    if (!take("=")) return false;
    skip_spaces();
    if (const char quote = take_any("\"'")) {
      while (!take_closer({&quote, 1})) take_character(part.value);
    } else if (!parse_name(part.value)) {
      return false;
    }
    skip_spaces();
    part.ignores_case = take_any("iI") != 0 || part.name == "type";
    skip_spaces();
    return take_closer("]");
  }

  bool parse_pseudo(SelectorPart& part) {
    const bool is_pseudo_element = take(":");
    if (!parse_name(part.name)) return false;
    const std::string name = part.name = ascii_lower_case(part.name);
    part.kind = Kind::State;
    if (is_pseudo_element || has_word("before after", name) || has_word(kStates, name)) return true;
    if (has_word("is where not has", name)) {
      part.kind = name == "not" ? Kind::Not : (name == "has" ? Kind::Has : Kind::Is);
      return take("(") && parse_list(part.alternatives, name == "has") && take_closer(")");
    }
    if (has_word(kUnsupportedStates, name)) unsupported = format_text("The selector :{}", name);
    return parse_position(part, name);
  }

  bool parse_position(SelectorPart& part, std::string_view name) {
    const bool counts_own_type = name.ends_with("-of-type");
    if (!counts_own_type && !name.ends_with("-child")) return false;
    name.remove_suffix(counts_own_type ? 8 : 6);
    const SelectorPart first{.kind = Kind::Position, .counts_own_type = counts_own_type, .offset = 1};
    part = first;
    part.counts_from_end = name != "first" && name != "nth";
    if (name == "only") part = {.kind = Kind::Is, .alternatives = {{first, part}}};
    if (name == "nth" || name == "nth-last") return take("(") && parse_formula(part) && take_closer(")");
    return has_word("first last only", name);
  }

  std::optional<int> parse_digits() {
    std::optional<int> number;
    for (; is_ascii_digit(peek()); rest_.remove_prefix(1))
      number = (std::min(number.value_or(0), 99'999'999) * 10) + digit_value(peek());
    return number;
  }

  bool parse_formula(SelectorPart& part) {
    skip_spaces();
    if (const bool is_odd = take("odd"); is_odd || take("even")) {
      part.step = 2;
      part.offset = is_odd ? 1 : 0;
    } else {
      int sign = take_any("+-") == '-' ? -1 : 1;
      std::optional<int> number = parse_digits();
      if (take_any("nN") != 0) {
        part.step = sign * number.value_or(1);
        skip_spaces();
        const char operation = take_any("+-");
        skip_spaces();
        sign = operation == '-' ? -1 : 1;
        number = operation != 0 ? parse_digits() : 0;
      }
      if (!number) return false;
      part.offset = sign * *number;
    }
    skip_spaces();
    if (take("of")) unsupported = "The selector :nth-child(… of …)";
    return true;
  }

  std::string_view rest_;
  size_t depth_ = 0;
};

}  // namespace

Result<SelectorList> parse_selector(Vm& vm, std::string_view text) {
  if (text.empty()) return throw_web_error(vm, "SyntaxError", "The provided selector is empty.");
  TRY(vm.spend(100 + (text.size() * 20)));
  TRY(vm.reserve_memory(static_cast<double>(text.size()) * sizeof(SelectorPart)));
  SelectorList list;
  SelectorParser parser(text);
  const bool is_valid = parser.parse_whole(list);
  if (!parser.unsupported.empty()) return vm.refuse(parser.unsupported);
  if (!is_valid) return throw_web_error(vm, "SyntaxError", format_text("'{}' is not a valid selector.", text));
  return list;
}

}  // namespace loopscope
