#include "support/format.h"

#include "support/number_text.h"
#include "support/utf.h"

namespace loopscope {

void append_text(std::string& out, std::string_view text) { out += text; }
void append_text(std::string& out, std::u16string_view text) { out += to_utf8(text); }
void append_number(std::string& out, double number) { out += number_to_text(number); }

std::string format_list(std::string_view pattern, FormatArguments arguments) {
  std::string out;
  for (const FormatArgument& argument : arguments) {
    const size_t hole = pattern.find("{}");
    if (hole == std::string_view::npos) break;
    out += pattern.substr(0, hole);
    argument.append_to(out);
    pattern.remove_prefix(hole + 2);
  }
  out += pattern;
  return out;
}

}  // namespace loopscope
