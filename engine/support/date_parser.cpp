// `Date.parse`. The standard defines only the ISO format. Beyond it V8 picks numbers and words out of the text and
// guesses what each is for, and programs rely on those guesses: "March 7, 2021 10:30 PM", "2021/03/07", "3/7/21".
#include <algorithm>
#include <cmath>
#include <memory>
#include <optional>

#include "support/calendar.h"
#include "support/unicode.h"

namespace loopscope {
namespace {

// Up to four characters in one word, the first lowest.
struct Spelling {
  Spelling() = default;
  consteval Spelling(const char* lower_case) {
    for (unsigned shift = 0; *lower_case != 0; shift += 8) bits |= static_cast<uint32_t>(*lower_case++) << shift;
  }

  uint32_t bits = 0;
};

struct Token {
  enum class Kind : uint8_t { End, Number, Word, Space, Other };
  Token() = default;
  // The first one of the text.
  explicit Token(std::u16string_view text);

  Kind kind = Kind::End;
  size_t size = 0;
  Spelling start;
  int value = 0;  // Of a number: its first nine significant digits.

  bool is_number() const { return kind == Kind::Number; }
  bool is_digits(size_t count) const { return is_number() && size == count; }
  bool is_sign() const { return is("+") || is("-"); }
  int sign() const { return is("-") ? -1 : 1; }
  // These take at most three characters, and the second exactly three.
  bool is(Spelling spelling) const { return start.bits == spelling.bits; }
  bool starts_with(Spelling spelling) const { return (start.bits & 0xFFFFFFU) == spelling.bits; }

  // As the digits after a decimal point.
  int milliseconds() const {
    int result = value;
    for (size_t digits = std::min<size_t>(size, 9); digits != 3; digits < 3 ? ++digits : --digits) {
      result = digits < 3 ? result * 10 : result / 10;
    }
    return result;
  }
};

Token::Kind kind_of(char16_t c) {
  if (is_ascii_digit(c)) return Token::Kind::Number;
  if (is_white_space(c) || c == '\n' || c == '\r') return Token::Kind::Space;
  return c >= 'A' ? Token::Kind::Word : Token::Kind::Other;
}

Token::Token(std::u16string_view text) {
  if (text.empty() || text[0] == 0) return;
  kind = kind_of(text[0]);
  size_t end = 1;
  if (text[0] == '(') {  // A comment.
    for (int depth = 1; depth > 0 && end < text.size(); ++end) depth += (text[end] == '(') - (text[end] == ')');
  }
  while (kind != Kind::Other && end < text.size() && kind_of(text[end]) == kind) ++end;
  size = end;
  for (size_t i = 0; i < end; ++i) {
    const uint32_t c = text[i];
    if (is_number()) {
      if (value < 100'000'000) value = (value * 10) + static_cast<int>(c - '0');
    } else if (i < 4) {
      start.bits |= (is_ascii_letter(c) ? c | 0x20U : std::min(c, 0xFFU)) << (8 * i);
    }
  }
}

std::optional<int> month_named(const Token& word) {
  static constexpr Spelling kMonths[] = {"jan", "feb", "mar", "apr", "may", "jun",
                                         "jul", "aug", "sep", "oct", "nov", "dec"};
  for (int month = 0; month < 12; ++month) {
    if (word.starts_with(kMonths[month])) return month + 1;
  }
  return std::nullopt;
}

std::optional<int> hours_of_zone(const Token& word) {
  struct Zone {
    Spelling name;
    int hours;
  };
  static constexpr Zone kZones[] = {{"z", 0},    {"ut", 0},   {"utc", 0},  {"gmt", 0},  {"edt", -4}, {"est", -5},
                                    {"cdt", -5}, {"cst", -6}, {"mdt", -6}, {"mst", -7}, {"pdt", -7}, {"pst", -8}};
  for (const auto& [name, hours] : kZones) {
    if (word.is(name)) return hours;
  }
  return std::nullopt;
}

// The numbers found for one part of a date, in the order they were written. The parser fails before they overflow.
class Numbers {
 public:
  Numbers() = default;
  Numbers(int first, int second) : items_{first, second}, size_(2) {}

  bool empty() const { return size_ == 0; }
  size_t size() const { return size_; }
  int& operator[](size_t index) { return items_[index]; }
  void push_back(int number) { items_[size_++] = number; }
  void resize(size_t size, int filler = 0) {
    while (size_ < size) push_back(filler);
    size_ = size;
  }

 private:
  std::array<int, 6> items_{};
  size_t size_ = 0;
};

class DateParser {
 public:
  explicit DateParser(std::u16string_view text) : rest_(text) { advance(); }

  double parse() {
    if (read_iso_date() && (next_.kind == Token::Kind::End || next_.is("t"))) {
      is_iso_ = true;
      return !eat("t") || read_iso_clock() ? time() : NAN;
    }
    has_read_number_ = !date_.empty();
    while (next_.kind != Token::Kind::End) {
      if (!read_loosely(take())) return NAN;
    }
    return time();
  }

 private:
  static constexpr size_t kClockSize = 4;

  void advance() {
    std::construct_at(&next_, rest_);
    rest_.remove_prefix(next_.size);
  }

  Token take() {
    const Token token = next_;
    advance();
    return token;
  }

  bool eat(Spelling spelling) {
    if (!next_.is(spelling)) return false;
    advance();
    return true;
  }

  bool read_two_digits(Numbers& numbers, int least, int most) {
    if (!next_.is_digits(2) || next_.value < least || next_.value > most) return false;
    numbers.push_back(next_.value);
    advance();
    return true;
  }

  // What it has read stays read, even if the rest is not ISO.
  bool read_iso_date() {
    if (next_.is_sign() && Token(rest_).is_digits(6)) {
      const int sign = take().sign();
      const int year = take().value;
      if (sign < 0 && year == 0) return false;
      date_.push_back(sign * year);
    } else if (next_.is_digits(4)) {
      date_.push_back(take().value);
    } else {
      return false;
    }
    return !eat("-") || (read_two_digits(date_, 1, 12) && (!eat("-") || read_two_digits(date_, 1, 31)));
  }

  bool read_iso_clock() {
    if (!read_two_digits(clock_, 0, 24) || !eat(":") || !read_two_digits(clock_, 0, 59)) return false;
    if (eat(":")) {
      if (!read_two_digits(clock_, 0, 59)) return false;
      if (eat(".")) {
        if (!next_.is_number() || (clock_[0] == 24 && next_.value > 0)) return false;
        clock_.push_back(take().milliseconds());
      }
    }
    if (!eat("z") && next_.is_sign()) {
      zone_sign_ = take().sign();
      if (next_.is_digits(4)) {
        zone_ = {next_.value / 100, next_.value % 100};
        advance();
      } else if (!read_two_digits(zone_, 0, 99) || !eat(":") || !read_two_digits(zone_, 0, 99)) {
        return false;
      }
      if (zone_[0] > 23 || zone_[1] > 59) return false;
    }
    return next_.kind == Token::Kind::End;
  }

  bool read_loosely(const Token& token) {
    if (token.is_number()) return read_number(token.value);
    if (token.kind == Token::Kind::Word) return read_word(token);
    const bool is_after_utc = zone_.size() == 2 && zone_[0] == 0 && zone_[1] == 0;
    if (token.is_sign() && (is_after_utc || !clock_.empty())) return read_offset(token.sign());
    return !has_read_number_ || !(token.is_sign() || token.is(")"));
  }

  bool continues_clock(int number) const {
    return !clock_.empty() && clock_.size() < kClockSize && number < (clock_.size() == 3 ? 1000 : 60);
  }

  bool read_number(int number) {
    has_read_number_ = true;
    if (eat(":")) {
      clock_.push_back(number);
      if (!eat(":")) {
        eat(".");
        return clock_.size() <= kClockSize;
      }
      clock_.push_back(0);
      return clock_.size() == 2;
    }
    if (eat(".") && continues_clock(number)) {
      if (!next_.is_number()) return false;
      clock_.push_back(number);
      clock_.push_back(take().milliseconds());
      clock_.resize(kClockSize);
    } else if (zone_.size() == 1 && number < 60) {
      zone_.push_back(number);
    } else if (continues_clock(number)) {
      clock_.push_back(number);
      clock_.resize(kClockSize);
      return next_.kind == Token::Kind::End || next_.kind == Token::Kind::Space || next_.is("z") || next_.is_sign();
    } else {
      date_.push_back(number);
      eat("-");
    }
    return date_.size() <= 3;
  }

  bool read_word(const Token& word) {
    if ((word.is("am") || word.is("pm")) && !clock_.empty()) {
      half_day_ = word.is("pm") ? 12 : 0;
    } else if (const std::optional<int> month = month_named(word)) {
      named_month_ = month;
      eat("-");
    } else if (const std::optional<int> hours = hours_of_zone(word); hours && has_read_number_) {
      zone_sign_ = -1;
      zone_ = {-*hours, 0};
    } else {
      return !has_read_number_ && !next_.is_number();  // Such as the day of the week.
    }
    return true;
  }

  bool read_offset(int sign) {
    zone_sign_ = sign;
    const Token number = next_.is_number() ? take() : Token();
    if (next_.is(":")) {
      zone_.resize(0);
      zone_.push_back(number.value);
      return true;
    }
    const size_t digits = number.size;
    zone_ = {digits > 2 ? number.value / 100 : number.value, digits > 2 ? number.value % 100 : 0};
    return digits >= 1 && digits <= 4;
  }

  // Year, month and day. The first number is the year only if it cannot be a day; a missing number is 1.
  std::array<int, 3> ordered_date() {
    date_.resize(3, 1);
    const bool year_leads = is_iso_ || date_[0] < 1 || date_[0] > 31;
    if (named_month_) return {date_[year_leads ? 0 : 1], *named_month_, date_[year_leads ? 1 : 0]};
    if (year_leads) return {date_[0], date_[1], date_[2]};
    return {date_[2], date_[0], date_[1]};
  }

  double time() {
    if (date_.empty()) return NAN;
    auto [year, month, day] = ordered_date();
    if (!is_iso_ && year >= 0 && year < 100) year += year < 50 ? 2000 : 1900;
    if (month < 1 || month > 12 || day < 1 || day > 31) return NAN;

    clock_.resize(kClockSize);
    if (half_day_ && clock_[0] > 12) return NAN;
    if (half_day_) clock_[0] = (clock_[0] % 12) + *half_day_;
    const bool is_end_of_day = clock_[0] == 24 && clock_[1] == 0 && clock_[2] == 0 && clock_[3] == 0;
    if (!is_end_of_day && (clock_[0] > 23 || clock_[1] > 59 || clock_[2] > 59 || clock_[3] > 999)) return NAN;

    zone_.resize(2);
    DateFields fields{static_cast<double>(year), month - 1.0, static_cast<double>(day)};
    for (size_t i = 0; i < kClockSize; ++i) fields[kHours + i] = clock_[i];
    return clip_time(join_time(fields) - (zone_sign_ * ((zone_[0] * 60.0) + zone_[1]) * 60'000));
  }

  std::u16string_view rest_;
  Token next_;
  Numbers date_;
  Numbers clock_;
  Numbers zone_;
  int zone_sign_ = 1;
  std::optional<int> named_month_;
  std::optional<int> half_day_;
  bool is_iso_ = false;
  bool has_read_number_ = false;
};

}  // namespace

double parse_date(std::u16string_view text) { return DateParser(text).parse(); }

}  // namespace loopscope
