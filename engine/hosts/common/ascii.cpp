#include "hosts/common/ascii.h"

#include <algorithm>

#include <utility>
#include "support/unicode.h"

namespace loopscope {

std::string ascii_lower_case(std::string_view text) {
  std::string result(text);
  for (char& c : result) c = is_ascii_letter(c) ? static_cast<char>(c | 0x20) : c;
  return result;
}

std::string ascii_upper_case(std::string_view text) {
  std::string result(text);
  for (char& c : result) c = is_ascii_letter(c) ? static_cast<char>(c & ~0x20) : c;
  return result;
}

std::string_view trim_ascii_spaces(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(kAsciiSpaces), text.size()));
  return text.substr(0, text.find_last_not_of(kAsciiSpaces) + 1);
}

std::vector<std::string_view> split_at_any(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> pieces;
  for (size_t start = 0; start < text.size();) {
    const size_t end = std::min(text.find_first_of(separators, start), text.size());
    if (end > start) pieces.push_back(text.substr(start, end - start));
    start = end + 1;
  }
  return pieces;
}

bool has_word(std::string_view words, std::string_view word) {
  if (word.empty()) return false;
  size_t matched = 0;  // Of the current word. It is past the end once that differs.
  for (const char unit : words) {
    if (unit > ' ' || !is_ascii_space(unit)) {
      matched = matched < word.size() && word[matched] == unit ? matched + 1 : SIZE_MAX;
    } else if (std::exchange(matched, 0) == word.size()) {
      return true;
    }
  }
  return matched == word.size();
}

std::string collapse_ascii_spaces(std::string_view text) {
  std::string result;
  for (const std::string_view word : split_at_any(text)) result.append(result.empty() ? "" : " ").append(word);
  return result;
}

}  // namespace loopscope
