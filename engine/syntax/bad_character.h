// Hints for characters that make no token, which mostly arrive by pasting from a web page or a word processor.
#pragma once

#include <string>
#include <string_view>

namespace loopscope::ast::front_end {

// For the character that `text` starts with.
std::string hint_for_bad_character(std::u16string_view text);

}  // namespace loopscope::ast::front_end
