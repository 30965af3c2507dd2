// A set of code points, and what ignoring case does to one.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "regexp/flags.h"

namespace loopscope::regexp {

// The character that stands for all those which match `c` when case is ignored.
char32_t canonicalize(char32_t c, bool unicode_aware);

class CharacterSet {
 public:
  CharacterSet() = default;
  explicit CharacterSet(char32_t c) : edges_{c, c + 1} {}
  // The set of `\d`, `\S` and their kin, by the letter.
  static std::optional<CharacterSet> of_class_escape(char32_t letter, Flags flags);
  static CharacterSet of_dot(Flags flags);

  bool contains(char32_t c) const;
  std::optional<char32_t> only_member() const;
  bool operator==(const CharacterSet& other) const = default;
  // Members start at the edges with an even index, and end just before the next.
  std::span<const char32_t> edges() const { return edges_; }

  void add(char32_t first, char32_t last);
  void add(const CharacterSet& other);
  void remove(const CharacterSet& other);
  void keep_only(CharacterSet other);
  void invert();
  // Under the `i` flag, adds whatever matches a member, so that the matcher need not think of case.
  void add_other_cases(Flags flags);

 private:
  void assign(char32_t start, char32_t end, bool member);

  std::vector<char32_t> edges_;
};

}  // namespace loopscope::regexp
