#include "regexp/regexp.h"

#include "regexp/pattern.h"
#include "support/utf.h"

namespace loopscope::regexp {

std::optional<std::string> syntax_error(std::u16string_view pattern, std::u16string_view flags) {
  const std::optional<Flags> parsed_flags = Flags::parse(flags);
  if (!parsed_flags) return "Invalid regular expression flags";
  const char* error = parse_pattern(pattern, *parsed_flags).error;
  if (error == nullptr) return std::nullopt;
  return "Invalid regular expression: /" + to_utf8(pattern) + "/" + to_utf8(parsed_flags->letters()) + ": " + error;
}

}  // namespace loopscope::regexp
