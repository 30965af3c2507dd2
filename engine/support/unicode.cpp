#include "support/unicode.h"

#include <algorithm>
#include <vector>

#include "support/unicode_tables.h"
#include "support/utf.h"

namespace loopscope {
namespace {

constexpr char32_t kCapitalSigma = 0x3A3;
constexpr char32_t kFinalSigma = 0x3C2;

std::vector<char32_t> unpack(std::span<const uint8_t> bytes) {
  std::vector<char32_t> numbers;
  char32_t number = 0;
  unsigned shift = 0;
  for (const uint8_t byte : bytes) {
    number |= (byte & 0x7FU) << shift;
    shift += 7;
    if (byte >= 0x80) continue;
    numbers.push_back(number);
    number = shift = 0;
  }
  return numbers;
}

class Property {
 public:
  explicit Property(std::span<const uint8_t> runs) : edges_(unpack(runs)) {
    for (size_t i = 1; i < edges_.size(); ++i) edges_[i] += edges_[i - 1];
  }
  bool has(char32_t c) const { return (std::ranges::upper_bound(edges_, c) - edges_.begin()) % 2 == 1; }

 private:
  std::vector<char32_t> edges_;
};

class Mapping {
 public:
  explicit Mapping(std::span<const uint8_t> steps) {
    const std::vector<char32_t> numbers = unpack(steps);
    char32_t source = 0;
    for (size_t i = 0; i < numbers.size(); i += 2) {
      source += numbers[i];
      const char32_t distance = numbers[i + 1] / 2;
      sources_.push_back(source);
      results_.push_back(numbers[i + 1] % 2 == 1 ? source - distance : source + distance);
    }
  }

  // Empty where the mapping leaves `c` alone.
  std::span<const char32_t> full(char32_t c) const {
    const size_t first = std::ranges::lower_bound(sources_, c) - sources_.begin();
    size_t end = first;
    while (end < sources_.size() && sources_[end] == c) ++end;
    return std::span(results_).subspan(first, end - first);
  }

  char32_t simple(char32_t c) const {
    const std::span<const char32_t> result = full(c);
    return result.size() == 1 ? result[0] : c;
  }

  void append(std::u16string& text, char32_t c) const {
    const std::span<const char32_t> result = full(c);
    if (result.empty()) append_code_point(text, c);
    for (const char32_t part : result) append_code_point(text, part);
  }

  std::span<const char32_t> sources() const { return sources_; }

 private:
  std::vector<char32_t> sources_;
  std::vector<char32_t> results_;
};

// Each table is unpacked on first use, which ASCII text never causes.
template <class Table, const auto& kBytes>
const Table& table() {
  static const Table kTable(kBytes);
  return kTable;
}

}  // namespace

bool is_id_start(char32_t c) {
  if (c < 0x80) return is_ascii_letter(c) || c == '$' || c == '_';
  return table<Property, kIdStartRuns>().has(c);
}

bool is_id_continue(char32_t c) {
  return is_id_start(c) || is_ascii_digit(c) || (c >= 0x80 && table<Property, kIdContinueOnlyRuns>().has(c));
}

std::u16string_view trim_start(std::u16string_view text) {
  while (!text.empty() && is_space_or_line_terminator(text.front())) text.remove_prefix(1);
  return text;
}

std::u16string_view trim_end(std::u16string_view text) {
  while (!text.empty() && is_space_or_line_terminator(text.back())) text.remove_suffix(1);
  return text;
}

std::u16string to_upper_case(std::u16string_view text) {
  std::u16string result;
  for (size_t index = 0; index < text.size();) {
    const char32_t c = next_code_point(text, index);
    if (c < 0x80) {
      result += static_cast<char16_t>(simple_upper_case(c));
    } else {
      table<Mapping, kUpperCaseSteps>().append(result, c);
    }
  }
  return result;
}

// A sigma is final if a cased letter comes before it and none after it, not counting marks and the like.
static bool is_final_sigma(std::u16string_view text, size_t index) {
  const Property& ignorable = table<Property, kCaseIgnorableRuns>();
  char32_t before = 0;
  for (size_t i = index; i > 0 && (i == index || ignorable.has(before));) before = previous_code_point(text, i);
  char32_t after = 0;
  for (size_t i = index + 1; i < text.size() && (i == index + 1 || ignorable.has(after));) {
    after = next_code_point(text, i);
  }
  const auto is_cased = [&](char32_t c) { return table<Property, kCasedRuns>().has(c) && !ignorable.has(c); };
  return is_cased(before) && !is_cased(after);
}

std::u16string to_lower_case(std::u16string_view text) {
  std::u16string result;
  for (size_t index = 0; index < text.size();) {
    const char32_t c = next_code_point(text, index);
    if (c < 0x80) {
      result += static_cast<char16_t>(simple_lower_case(c));
    } else if (c == kCapitalSigma && is_final_sigma(text, index - 1)) {
      result += kFinalSigma;
    } else {
      table<Mapping, kLowerCaseSteps>().append(result, c);
    }
  }
  return result;
}

char32_t simple_upper_case(char32_t c) {
  if (c < 0x80) return is_ascii_letter(c) ? c & ~0x20U : c;
  return table<Mapping, kUpperCaseSteps>().simple(c);
}

char32_t simple_lower_case(char32_t c) {
  if (c < 0x80) return is_ascii_letter(c) ? c | 0x20U : c;
  return table<Mapping, kLowerCaseSteps>().simple(c);
}

char32_t fold_case(char32_t c) {
  return c < 0x80 ? simple_lower_case(c) : table<Mapping, kCaseFoldingSteps>().simple(c);
}

std::span<const char32_t> code_points_with_upper_case() { return table<Mapping, kUpperCaseSteps>().sources(); }
std::span<const char32_t> code_points_that_fold() { return table<Mapping, kCaseFoldingSteps>().sources(); }

std::u16string decompose_latin(char32_t c) {
  std::u16string parts;
  table<Mapping, kLatinDecompositionSteps>().append(parts, c);
  return parts;
}

int display_width(char32_t c) {
  if (c < 0x7F) return c >= ' ' ? 1 : 0;
  if (table<Property, kZeroWidthRuns>().has(c)) return 0;
  return table<Property, kWideRuns>().has(c) ? 2 : 1;
}

}  // namespace loopscope
