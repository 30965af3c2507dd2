#include "syntax/problems.h"

#include <string>

#include "support/utf.h"

namespace loopscope::ast::front_end {
namespace {

std::string fill_in(std::string_view wording, std::u16string_view subject) {
  std::string text;
  for (const char character : wording) {
    if (character == '%') {
      text += to_utf8(subject);
    } else {
      text += character;
    }
  }
  return text;
}

}  // namespace

ParseError make_error(const Problem& problem, Range range, std::u16string_view subject) {
  return {problem.failure, fill_in(problem.message, subject), fill_in(problem.hint, subject), range,
          problem.suggests_module};
}

}  // namespace loopscope::ast::front_end
