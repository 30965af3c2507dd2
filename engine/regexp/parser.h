// The parser behind `parse_pattern`: https://tc39.es/ecma262/#sec-patterns, with the leniency of Annex B.
// An error moves to the end of the source, so that every loop ends and callers need not check.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "regexp/pattern.h"

namespace loopscope::regexp {

class Parser {
 public:
  Parser(std::u16string_view source, Flags flags) : source_(source), flags_(flags) {}
  Pattern parse() &&;

 private:
  static constexpr char32_t kEnd = 0xFFFFFFFF;
  static constexpr int kMaxDepth = 200;

  // Under the `v` flag a class may also hold strings of any length but one.
  struct ClassContents {
    CharacterSet set;
    std::vector<std::u16string> strings;
    bool may_contain_strings = false;
    std::optional<char32_t> character;  // If it is written as a single one, and so may bound a range.
  };

  // Where an open disjunction started, and where its current alternative did, as numbers of groups.
  struct OpenDisjunction {
    int32_t first_group;
    int32_t first_group_of_alternative;
  };

  bool at_end() const { return position_ >= source_.size(); }
  char32_t peek(size_t ahead = 0) const {
    return position_ + ahead < source_.size() ? char32_t{source_[position_ + ahead]} : kEnd;
  }
  // These three take ASCII.
  bool peek_is_one_of(const char* characters) const;
  bool looking_at(const char* text) const;
  bool eat(const char* text);
  char32_t next_character();
  bool unicode() const { return flags_.is_unicode_aware(); }
  void fail(const char* error);
  void descend();

  // parser.cpp
  void count_groups();
  Node disjunction();
  Node term();
  std::optional<Assertion> assertion();
  Node atom();
  Node character(char32_t c) const;
  bool quantifier(Node& repeat);
  bool braced_quantifier(Node& repeat);
  int32_t decimal_number();
  Node group();
  Node group_contents();
  void modifiers();
  void declare_name(const std::u16string& name, int32_t group);

  // parser_escapes.cpp
  Node atom_escape();
  std::optional<CharacterSet> class_escape(bool in_class);
  char32_t character_escape(bool in_class);
  char32_t control_escape(bool in_class);
  char32_t octal_escape();
  char32_t identity_escape(bool in_class);
  std::optional<char32_t> hex_digits(size_t count);
  std::optional<char32_t> unicode_escape(bool unicode_aware);
  std::u16string group_name();

  // parser_classes.cpp
  Node character_class();
  ClassContents bracketed_class();
  ClassContents class_ranges();
  ClassContents class_atom();
  ClassContents single_character(char32_t c) const;
  CharacterSet range(const ClassContents& first, const ClassContents& last);
  ClassContents set_expression();
  void set_union(ClassContents& contents);
  void set_operation(ClassContents& contents, const char* symbol);
  ClassContents set_operand();
  ClassContents set_strings();
  char32_t set_character();

  std::u16string_view source_;
  size_t position_ = 0;
  Flags flags_;
  int depth_ = 0;
  bool gave_up_ = false;
  // Known ahead of parsing, as they decide what `\2` and `\k` mean.
  int32_t total_groups_ = 0;
  bool has_named_groups_ = false;
  std::vector<OpenDisjunction> open_disjunctions_;
  std::vector<std::u16string> referenced_names_;
  Pattern pattern_;
};

}  // namespace loopscope::regexp
