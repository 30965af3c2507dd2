#include "regexp/character_set.h"

#include <algorithm>

#include "support/unicode.h"

namespace loopscope::regexp {
namespace {

constexpr char32_t kEnd = kMaxCodePoint + 1;
constexpr char32_t kLongS = 0x17F;
constexpr char32_t kKelvinSign = 0x212A;

struct CasePair {
  char32_t character;
  char32_t canonical;
};

std::span<const CasePair> case_pairs(bool unicode_aware) {
  static std::vector<CasePair> tables[2];
  std::vector<CasePair>& pairs = tables[unicode_aware ? 1 : 0];
  if (pairs.empty()) {
    for (const char32_t c : unicode_aware ? code_points_that_fold() : code_points_with_upper_case()) {
      pairs.push_back({c, canonicalize(c, unicode_aware)});
    }
  }
  return pairs;
}

// From pairs of a first and a last member.
CharacterSet set_of(std::u16string_view ranges) {
  CharacterSet set;
  for (size_t i = 0; i < ranges.size(); i += 2) set.add(ranges[i], ranges[i + 1]);
  return set;
}

}  // namespace

// https://tc39.es/ecma262/#sec-runtime-semantics-canonicalize-ch
char32_t canonicalize(char32_t c, bool unicode_aware) {
  if (unicode_aware) return fold_case(c);
  const char32_t upper = simple_upper_case(c);
  return c >= 0x80 && upper < 0x80 ? c : upper;
}

std::optional<CharacterSet> CharacterSet::of_class_escape(char32_t letter, Flags flags) {
  CharacterSet set;
  switch (letter | 0x20U) {
    case 'd': set = set_of(u"09"); break;
    case 's':
      set = set_of(
          u"\t\r  \u00A0\u00A0\u1680\u1680\u2000\u200A\u2028\u2029\u202F\u202F\u205F\u205F\u3000\u3000\uFEFF\uFEFF");
      break;
    case 'w':
      set = set_of(u"09AZ__az");
      set.add_other_cases(flags);
      break;
    default: return std::nullopt;
  }
  if (letter < 'a') set.invert();
  return set;
}

CharacterSet CharacterSet::of_dot(Flags flags) {
  CharacterSet set = set_of(flags.has(Flag::kDotAll) ? u"" : u"\n\n\r\r\u2028\u2029");
  set.invert();
  return set;
}

bool CharacterSet::contains(char32_t c) const {
  return (std::ranges::upper_bound(edges_, c) - edges_.begin()) % 2 == 1;
}

std::optional<char32_t> CharacterSet::only_member() const {
  if (edges_.size() != 2 || edges_[0] + 1 != edges_[1]) return std::nullopt;
  return edges_[0];
}

void CharacterSet::assign(char32_t start, char32_t end, bool member) {
  const auto from = std::ranges::lower_bound(edges_, start);
  const auto to = std::ranges::upper_bound(edges_, end);
  const bool member_before = (from - edges_.begin()) % 2 == 1;
  const bool member_after = (to - edges_.begin()) % 2 == 1;
  auto place = edges_.erase(from, to);
  if (member_after != member) place = edges_.insert(place, end);
  if (member_before != member) edges_.insert(place, start);
}

void CharacterSet::add(char32_t first, char32_t last) { assign(first, last + 1, true); }

void CharacterSet::add(const CharacterSet& other) {
  for (size_t i = 0; i < other.edges_.size(); i += 2) assign(other.edges_[i], other.edges_[i + 1], true);
}

void CharacterSet::remove(const CharacterSet& other) {
  for (size_t i = 0; i < other.edges_.size(); i += 2) assign(other.edges_[i], other.edges_[i + 1], false);
}

void CharacterSet::keep_only(CharacterSet other) {
  other.invert();
  remove(other);
}

void CharacterSet::invert() {
  CharacterSet all;
  all.edges_ = {0, kEnd};
  all.remove(*this);
  *this = std::move(all);
}

void CharacterSet::add_other_cases(Flags flags) {
  if (!flags.has(Flag::kIgnoreCase) || edges_.empty()) return;
  const auto add_if = [this](char32_t member, char32_t other) {
    if (contains(member)) add(other, other);
  };
  if (edges_.back() <= 0x80) {
    const std::optional<char32_t> only = only_member();
    for (char32_t c = only.value_or('A'); c <= only.value_or('z'); ++c) {
      if (is_ascii_letter(c)) add_if(c, c ^ 0x20U);
    }
    if (!flags.is_unicode_aware()) return;
    add_if('s', kLongS);
    add_if('k', kKelvinSign);
    return;
  }
  const std::span<const CasePair> pairs = case_pairs(flags.is_unicode_aware());
  for (const CasePair& pair : pairs) add_if(pair.character, pair.canonical);
  for (const CasePair& pair : pairs) add_if(pair.canonical, pair.character);
}

}  // namespace loopscope::regexp
