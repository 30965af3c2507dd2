// Measures and pads the UTF-8 text that is printed.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace loopscope {

// Without the escape sequences that colour it.
std::string without_colors(std::string_view text);
// In UTF-16 code units, as JavaScript counts.
size_t length_of_text(std::string_view text);
// In columns of a terminal.
size_t width_of_text(std::string_view text);

// Puts `indentation` after each newline.
std::string indent_lines(std::string_view text, std::string_view indentation);
std::string join_texts(std::span<const std::string> parts, std::string_view separator);
// Each piece between separators, empty ones too.
std::vector<std::string> split_text(std::string_view text, char separator);

inline bool contains(std::string_view text, std::string_view part) { return text.find(part) != std::string_view::npos; }

// "1 empty item", "2 empty items"
std::string count_of(double count, std::string_view noun);

// As a string literal, in the first of the three quotes that it needs no escape for.
std::string quote_text(std::u16string_view text);

// "68 69", or with another separator.
std::string bytes_to_hex(std::span<const uint8_t> bytes, std::string_view separator);

}  // namespace loopscope
