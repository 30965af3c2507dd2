#include "support/json_writer.h"

#include <cstdint>

#include "support/number_text.h"

namespace loopscope {

JsonWriter& JsonWriter::literal(std::string_view text) {
  if (needs_comma_) text_ += ',';
  text_ += text;
  needs_comma_ = true;
  return *this;
}

JsonWriter& JsonWriter::open(char bracket) {
  literal({&bracket, 1});
  needs_comma_ = false;
  return *this;
}

JsonWriter& JsonWriter::close(char bracket) {
  text_ += bracket;
  needs_comma_ = true;
  return *this;
}

JsonWriter& JsonWriter::key(std::string_view name) {
  string(name);
  text_ += ':';
  needs_comma_ = false;
  return *this;
}

JsonWriter& JsonWriter::string(std::string_view utf8) {
  constexpr std::string_view kHexDigits = "0123456789abcdef";
  literal("\"");
  const char* unwritten = utf8.data();
  for (const char& byte : utf8) {
    const auto code = static_cast<uint8_t>(byte);
    if (code >= 0x20 && byte != '"' && byte != '\\') continue;
    text_.append(unwritten, static_cast<size_t>(&byte - unwritten));
    unwritten = &byte + 1;
    if (code < 0x20) {
      text_ += {'\\', 'u', '0', '0', kHexDigits[code >> 4], kHexDigits[code & 15]};
    } else {
      text_ += {'\\', byte};
    }
  }
  text_ += utf8.substr(static_cast<size_t>(unwritten - utf8.data()));
  text_ += '"';
  return *this;
}

JsonWriter& JsonWriter::number(double number) { return literal(number_to_text(number)); }

}  // namespace loopscope
