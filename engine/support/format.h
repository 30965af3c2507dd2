// Fills the `{}` of a message. A type takes part by overloading `append_text`; numbers read as JavaScript prints them.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <type_traits>

namespace loopscope {

void append_text(std::string& out, std::string_view text);
void append_text(std::string& out, std::u16string_view text);
void append_number(std::string& out, double number);

class FormatArgument {
 public:
  FormatArgument(const char* text)
      : value_(text), append_([](std::string& out, const void* value) { out += static_cast<const char*>(value); }) {}

  template <class T>
    requires(!std::is_convertible_v<const T&, const char*>)
  FormatArgument(const T& argument)
      : value_(static_cast<const void*>(&argument)), append_([](std::string& out, const void* value) {
          if constexpr (std::is_same_v<T, char>) {
            out += *static_cast<const char*>(value);
          } else if constexpr (std::is_arithmetic_v<T>) {
            append_number(out, static_cast<double>(*static_cast<const T*>(value)));
          } else {
            append_text(out, *static_cast<const T*>(value));
          }
        }) {}

  void append_to(std::string& out) const { append_(out, value_); }

 private:
  const void* value_;
  void (*append_)(std::string&, const void*);
};

using FormatArguments = std::initializer_list<FormatArgument>;

// Braces beyond the last argument stay as they are.
std::string format_list(std::string_view pattern, FormatArguments arguments);

template <class... Parts>
std::string format_text(std::string_view pattern, const Parts&... parts) {
  return format_list(pattern, {parts...});
}

}  // namespace loopscope
