// How Chromium writes back the value of a style property, for the simple values of which that is known.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace loopscope {

struct StyleValue {
  enum class Verdict : uint8_t {
    Exact,
    Invalid,  // Chromium ignores it.
    Unknown,  // The text is as it was given. Chromium may ignore it, or write it another way.
  };

  Verdict verdict{};
  std::string text;
};

// A dashed name, or a custom property.
bool is_style_property(std::string_view name);
StyleValue judge_style_value(std::string_view name, std::string_view text);

}  // namespace loopscope
