#include "hosts/browser/dom/style_value.h"

#include <cmath>

#include "hosts/browser/surface.h"
#include "hosts/common/ascii.h"
#include "support/number_text.h"
#include "support/unicode.h"

namespace loopscope {
namespace {

using Verdict = StyleValue::Verdict;

constexpr std::string_view kUnits = "px em rem vh vw pt cm mm in ch";
constexpr std::string_view kColors =
    "aqua beige black blue brown coral crimson cyan darkblue darkgray darkgreen darkred fuchsia gold gray green grey "
    "hotpink indigo lightblue lightgray lightgreen lightgrey lightyellow lime magenta maroon navy olive orange pink "
    "purple "
    "red salmon silver skyblue steelblue teal tomato transparent turquoise violet white yellow";

struct Dimension {
  double number;
  std::string_view unit;

  // Chromium keeps six digits.
  std::string text() const { return format_text("{}{}", parse_float_prefix(number_to_precision(number, 6)), unit); }
};

std::optional<Dimension> parse_dimension(std::string_view text) {
  const size_t end = std::min(text.find_first_not_of("0123456789.", text.starts_with('-') ? 1 : 0), text.size());
  const double number = parse_float_prefix(text.substr(0, end));
  const bool is_plain = number == 0 || (std::abs(number) >= 1e-4 && std::abs(number) < 1e6);
  return is_plain && is_ascii_digit(text[end - 1]) ? std::optional(Dimension{number, text.substr(end)}) : std::nullopt;
}

// The name and then the arguments of `name(a, b)`. Empty for any other text.
std::vector<std::string_view> parse_function(std::string_view text) {
  const bool is_one_call =
      text.ends_with(')') && text.find(')') == text.size() - 1 && text.find('(') == text.rfind('(');
  return is_one_call ? split_at_any(text, "(), ") : std::vector<std::string_view>();
}

std::optional<std::string> write_color(std::string_view text) {
  if (has_word(kColors, text)) return std::string(text);
  std::vector<double> channels;
  if (text.starts_with('#') && (text.size() == 4 || text.size() == 7)) {
    for (size_t width = text.size() / 3, index = 1; index < text.size(); index += width) {
      const int high = digit_value(text[index]);
      const int low = digit_value(text[index + width - 1]);
      if (high < 16 && low < 16) channels.push_back((high * 16) + low);
    }
  } else if (const std::vector<std::string_view> parts = parse_function(text); parts.size() == 4 && parts[0] == "rgb") {
    for (const std::string_view part : std::span(parts).subspan(1)) {
      const std::optional<Dimension> channel = parse_dimension(part);
      if (channel && channel->unit.empty()) channels.push_back(std::round(std::clamp(channel->number, 0.0, 255.0)));
    }
  }
  if (channels.size() != 3) return std::nullopt;
  return format_text("rgb({}, {}, {})", channels[0], channels[1], channels[2]);
}

std::optional<std::string> write_transform(std::string_view text) {
  const std::vector<std::string_view> parts = parse_function(text);
  const std::string_view units =
      text.starts_with("translate") ? "px % em" : (text.starts_with("rotate") ? "deg turn" : "");
  if (parts.size() < 2 || !has_word("translate translatex translatey rotate scale", parts[0])) return std::nullopt;
  if (parts.size() > (has_word("translate scale", parts[0]) && text.find(',') != std::string_view::npos ? 3 : 2))
    return std::nullopt;
  std::string result(parts[0]);
  if (result.ends_with('x') || result.ends_with('y')) result.back() = static_cast<char>(result.back() & ~0x20);
  for (size_t index = 1; index < parts.size(); ++index) {
    const std::optional<Dimension> argument = parse_dimension(parts[index]);
    if (!argument || !(units.empty() ? argument->unit.empty() : has_word(units, argument->unit))) return std::nullopt;
    result += (index == 1 ? "(" : ", ") + argument->text();
  }
  return result + ')';
}

// `1px solid red`
std::optional<std::string> write_border(std::string_view text) {
  const std::vector<std::string_view> parts = split_at_any(text);
  if (parts.size() < 3 || !has_word("solid dashed dotted double", parts[1])) return std::nullopt;
  const std::optional<Dimension> width = parse_dimension(parts[0]);
  const std::optional<std::string> color = write_color(text.substr(parts[2].data() - text.data()));
  if (!width || width->number < 0 || !has_word(kUnits, width->unit) || !color) return std::nullopt;
  return format_text("{} {} {}", width->text(), parts[1], *color);
}

StyleValue judge_dimension(const StyleGrammar& grammar, Dimension value) {
  const auto takes = [&](uint8_t form) { return (grammar.forms & form) != 0; };
  const bool takes_numbers = takes(StyleGrammar::kInteger);
  if (value.unit.empty() && value.number == 0 && !takes_numbers) value.unit = "px";
  if (value.unit.empty()) {
    const bool is_known = value.number >= 1 && value.number <= 1000 && value.number == std::floor(value.number);
    if (!takes_numbers) return {Verdict::Invalid};
    return {is_known || (takes(StyleGrammar::kFraction) && value.number >= 0) ? Verdict::Exact : Verdict::Unknown,
            value.text()};
  }
  const bool fits = value.unit == "%" ? takes(StyleGrammar::kPercentage)
                                      : takes(StyleGrammar::kLength) && has_word(kUnits, value.unit);
  if (fits && value.number < 0 && !takes(StyleGrammar::kNegative)) return {Verdict::Invalid};
  return {fits ? Verdict::Exact : Verdict::Unknown, value.text()};
}

StyleValue judge_word(const StyleGrammar& grammar, std::string_view word) {
  if (has_word(grammar.keywords, word)) return {Verdict::Exact, std::string(word)};
  if (const std::optional<Dimension> dimension = parse_dimension(word)) return judge_dimension(grammar, *dimension);
  const std::optional<std::string> color =
      (grammar.forms & StyleGrammar::kColor) != 0 ? write_color(word) : std::nullopt;
  if (color) return {Verdict::Exact, *color};
  return {has_word("undefined nanpx undefinedpx nan px", word) ? Verdict::Invalid : Verdict::Unknown};
}

// Null if it has none.
const StyleGrammar* find_grammar(std::string_view name) {
  for (const StyleGrammar& row : surface::kStyleGrammars) {
    if (name.starts_with(row.name[0]) && name == row.name) return &row;
  }
  return nullptr;
}

std::optional<StyleValue> judge_known_value(std::string_view name, std::string_view value) {
  std::optional<std::string> text;
  if (has_word("inherit initial unset", value)) text = value;
  if (!text && name == "transform") text = write_transform(value);
  if (!text && has_word("border border-top border-right border-bottom border-left", name)) text = write_border(value);
  if (text) return StyleValue{Verdict::Exact, *text};

  const StyleGrammar* grammar = find_grammar(name);
  if (grammar == nullptr) return std::nullopt;
  const std::vector<std::string_view> words = split_at_any(value);
  if (words.size() == 1 || value.starts_with("rgb(")) return judge_word(*grammar, value);
  if (words.size() != 2 || (grammar->forms & StyleGrammar::kPair) == 0) return std::nullopt;
  const StyleValue first = judge_word(*grammar, words[0]);
  const StyleValue second = judge_word(*grammar, words[1]);
  if (first.verdict != Verdict::Exact || second.verdict != Verdict::Exact) return std::nullopt;
  return StyleValue{Verdict::Exact, first.text == second.text ? first.text : first.text + ' ' + second.text};
}

}  // namespace

bool is_style_property(std::string_view name) {
  // The list of all is long, and the common ones have grammars.
  return name.starts_with("--") || find_grammar(name) != nullptr || has_word(surface::kStyleProperties, name);
}

StyleValue judge_style_value(std::string_view name, std::string_view text) {
  text = trim_ascii_spaces(text);
  if (text.empty() ||
      text.find_first_of(text.find('(') == std::string_view::npos ? ";!" : "!") != std::string_view::npos) {
    return {Verdict::Invalid};
  }
  if (name.starts_with("--")) return {Verdict::Exact, std::string(text)};
  const std::optional<StyleValue> known = judge_known_value(name, ascii_lower_case(text));
  return known && known->verdict != Verdict::Unknown ? *known : StyleValue{Verdict::Unknown, std::string(text)};
}

}  // namespace loopscope
