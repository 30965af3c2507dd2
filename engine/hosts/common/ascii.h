// https://infra.spec.whatwg.org/#strings: the operations that web standards apply only to ASCII characters.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace loopscope {

constexpr std::string_view kAsciiSpaces = " \t\n\f\r";

constexpr bool is_ascii_space(char32_t c) { return c == ' ' || c == '\t' || c == '\n' || c == '\f' || c == '\r'; }

std::string ascii_lower_case(std::string_view text);
std::string ascii_upper_case(std::string_view text);
std::string_view trim_ascii_spaces(std::string_view text);
// Trimmed, and with one space for each run of them.
std::string collapse_ascii_spaces(std::string_view text);

// The pieces that are not empty. They point into the text.
std::vector<std::string_view> split_at_any(std::string_view text, std::string_view separators = kAsciiSpaces);
// Whether a list of words, with spaces between them, has this one.
bool has_word(std::string_view words, std::string_view word);

}  // namespace loopscope
