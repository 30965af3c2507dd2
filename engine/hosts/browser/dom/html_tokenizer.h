// https://html.spec.whatwg.org/#tokenization
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "runtime/vm.h"

namespace loopscope {

struct HtmlToken {
  enum class Kind : uint8_t { Text, StartTag, EndTag, Comment, Doctype, End };
  struct Attribute {
    std::string name;
    std::u16string value;
    Range range;  // Of the value.
  };

  Kind kind = Kind::End;
  std::string name;  // Names are as they were written, in any case.
  std::u16string text;
  std::vector<Attribute> attributes;
  bool closes_itself = false;
};

class HtmlTokenizer {
 public:
  explicit HtmlTokenizer(std::u16string_view text) : text_(text) {}

  // It refuses a character reference that it does not know.
  Result<HtmlToken> next(Vm& vm);
  // Skips to the end tag of an element that holds only text, and gives the range of that text.
  Range take_raw_text(std::string_view tag);
  Result<std::u16string> decode(Vm& vm, Range range, bool has_references = true) const;

 private:
  char16_t peek(size_t ahead = 0) const { return index_ + ahead < text_.size() ? text_[index_ + ahead] : u'\0'; }
  bool is_at_markup() const;
  bool is_at(std::string_view lower_case) const;
  // Stops at one of `stops`, at a space if asked, or at the end.
  Range take_until(std::u16string_view stops, bool stops_at_space);
  std::string take_name(std::u16string_view stops);
  void skip_spaces();
  HtmlToken read_declaration();
  Result<HtmlToken> read_tag(Vm& vm);
  Range take_attribute_value();

  std::u16string_view text_;
  uint32_t index_ = 0;
};

}  // namespace loopscope
