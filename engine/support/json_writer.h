// Writes JSON text. It puts in the commas itself.
#pragma once

#include <string>
#include <string_view>

namespace loopscope {

class JsonWriter {
 public:
  JsonWriter& begin_object() { return open('{'); }
  JsonWriter& end_object() { return close('}'); }
  JsonWriter& begin_array() { return open('['); }
  JsonWriter& end_array() { return close(']'); }
  JsonWriter& key(std::string_view name);
  JsonWriter& string(std::string_view utf8);
  // A finite one.
  JsonWriter& number(double number);
  JsonWriter& boolean(bool flag) { return literal(flag ? "true" : "false"); }
  JsonWriter& null() { return literal("null"); }

  std::string take();

 private:
  JsonWriter& open(char bracket);
  JsonWriter& close(char bracket);
  JsonWriter& literal(std::string_view text);
  // These two give the room that they have added.
  char* extend(size_t count);
  char* begin_value(size_t length);

  std::string text_;  // Longer than what has been written.
  size_t size_ = 0;
  bool needs_comma_ = false;
};

}  // namespace loopscope
