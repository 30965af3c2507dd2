// The order of an English dictionary, for Latin text: https://www.unicode.org/reports/tr10/
#pragma once

#include <optional>
#include <string_view>

namespace loopscope {

struct CollationOptions {
  bool numeric = false;  // "2" comes before "10".
  bool heeds_accents = true;
  bool heeds_case = true;
};

// -1, 0 or 1; or nothing, if it depends on a character whose place is not known here.
std::optional<int> collate(std::u16string_view left, std::u16string_view right, CollationOptions options);

}  // namespace loopscope
