// The flags of a regular expression.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace loopscope::regexp {

// In the order of their letters.
enum class Flag : uint8_t { kHasIndices, kGlobal, kIgnoreCase, kMultiline, kDotAll, kUnicode, kUnicodeSets, kSticky };
constexpr std::u16string_view kFlagLetters = u"dgimsuvy";

class Flags {
 public:
  // Nothing if a letter is unknown or repeated, or `u` meets `v`.
  static std::optional<Flags> parse(std::u16string_view letters);
  std::u16string letters() const;

  bool has(Flag flag) const { return (bits_ & bit(flag)) != 0; }
  void set(Flag flag, bool on) { bits_ = on ? bits_ | bit(flag) : bits_ & ~bit(flag); }
  // Whether a character is a code point rather than a code unit.
  bool is_unicode_aware() const { return has(Flag::kUnicode) || has(Flag::kUnicodeSets); }
  bool operator==(const Flags& other) const = default;

 private:
  static constexpr unsigned bit(Flag flag) { return 1U << static_cast<unsigned>(flag); }

  uint8_t bits_ = 0;
};

}  // namespace loopscope::regexp
