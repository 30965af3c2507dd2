// Finds `exports.name =`, `Object.defineProperty(exports, 'name'` and the plain keys that start `module.exports = {`.
#include <algorithm>

#include "hosts/node/es_modules.h"
#include "support/unicode.h"

namespace loopscope {
namespace {

bool is_word_unit(char unit) {
  const auto byte = static_cast<uint8_t>(unit);
  return is_ascii_letter(byte) || is_ascii_digit(byte) || unit == '_' || unit == '$' || byte >= 0x80;
}

bool is_quote(char unit) { return unit == '"' || unit == '\'' || unit == '`'; }

// Words, whole strings and single marks, without comments.
std::vector<std::string_view> tokens_of(std::string_view text) {
  std::vector<std::string_view> tokens;
  while (!text.empty()) {
    size_t end = 1;
    const bool is_comment = text.starts_with("//") || text.starts_with("/*");
    if (is_comment) {
      const std::string_view closing = text[1] == '/' ? "\n" : "*/";
      end = std::min(text.find(closing, 2), text.size()) + closing.size();
    } else if (is_quote(text[0])) {
      while (end < text.size() && text[end] != text[0] && (text[end] != '\n' || text[0] == '`')) {
        end += text[end] == '\\' ? 2 : 1;
      }
      ++end;
    } else if (is_word_unit(text[0])) {
      while (end < text.size() && is_word_unit(text[end])) ++end;
    }
    if (!is_comment && static_cast<uint8_t>(text[0]) > ' ') tokens.push_back(text.substr(0, end));
    text.remove_prefix(std::min(end, text.size()));
  }
  return tokens;
}

}  // namespace

std::vector<std::string> scan_commonjs_exports(std::string_view text) {
  const std::vector<std::string_view> tokens = tokens_of(text);
  const auto at = [&](size_t index) { return index < tokens.size() ? tokens[index] : " "; };
  const auto is_identifier = [&](size_t index) {
    return is_word_unit(at(index)[0]) && !is_ascii_digit(static_cast<uint8_t>(at(index)[0]));
  };
  std::vector<std::string> names{"module.exports"};
  const auto add = [&](std::string_view token) {
    const std::string name(is_quote(token[0]) ? token.substr(1, token.size() - 2) : token);
    if (name != "default" && std::ranges::find(names, name) == names.end()) names.push_back(name);
  };
  for (size_t index = 0; index < tokens.size(); ++index) {
    if (at(index) != "exports") continue;
    const size_t start = at(index - 1) == "." && at(index - 2) == "module" ? index - 2 : index;
    if (at(start - 1) == ".") continue;
    const bool is_assigned = (at(index + 1) == "." && at(index + 3) == "=") ||
                             (at(index + 1) == "[" && is_quote(at(index + 2)[0]) && at(index + 4) == "=");
    if (is_assigned || (at(start - 2) == "defineProperty" && is_quote(at(index + 2)[0]))) add(at(index + 2));
    if (start == index || at(index + 1) != "=" || at(index + 2) != "{") continue;
    for (size_t key = index + 3; is_identifier(key) || is_quote(at(key)[0]);) {
      const bool has_value = at(key + 1) == ":";
      if (has_value && !is_identifier(key + 2)) break;
      add(at(key));
      key += has_value ? 3 : 1;
      if (at(key++) != ",") break;
    }
  }
  return names;
}

}  // namespace loopscope
