// Regular expressions, as the parser of programs needs them: is this literal valid?
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace loopscope::regexp {

// V8's whole message, such as "Invalid regular expression: /(/: Unterminated group", or nothing if all is well.
std::optional<std::string> syntax_error(std::u16string_view pattern, std::u16string_view flags);

}  // namespace loopscope::regexp
