#include "regexp/flags.h"

namespace loopscope::regexp {

std::optional<Flags> Flags::parse(std::u16string_view letters) {
  Flags flags;
  for (const char16_t letter : letters) {
    const size_t index = kFlagLetters.find(letter);
    if (index == std::u16string_view::npos || flags.has(static_cast<Flag>(index))) return std::nullopt;
    flags.set(static_cast<Flag>(index), true);
  }
  if (flags.has(Flag::kUnicode) && flags.has(Flag::kUnicodeSets)) return std::nullopt;
  return flags;
}

std::u16string Flags::letters() const {
  std::u16string letters;
  for (size_t index = 0; index < kFlagLetters.size(); ++index) {
    if (has(static_cast<Flag>(index))) letters += kFlagLetters[index];
  }
  return letters;
}

}  // namespace loopscope::regexp
