// `Date.parse`. The standard defines only the ISO format. Beyond it V8 picks numbers and words out of the text and
// guesses what each is for, and programs rely on those guesses: "March 7, 2021 10:30 PM", "2021/03/07", "3/7/21".
#include <algorithm>
#include <cmath>
#include <optional>
#include <vector>

#include "support/calendar.h"
#include "support/unicode.h"

namespace loopscope {
namespace {

struct Token {
  enum class Kind : uint8_t { End, Number, Word, Space, Other };
  Kind kind = Kind::End;
  std::u16string_view text;
  int value = 0;  // Of a number: its first nine significant digits.

  bool is_number() const { return kind == Kind::Number; }
  bool is_digits(size_t count) const { return is_number() && text.size() == count; }
  bool is_sign() const { return is("+") || is("-"); }
  int sign() const { return is("-") ? -1 : 1; }
  bool is(std::string_view lower_case) const { return text.size() == lower_case.size() && starts_with(lower_case); }
  bool starts_with(std::string_view lower_case) const {
    return std::ranges::equal(text.substr(0, lower_case.size()), lower_case,
                              [](char16_t a, char b) { return (is_ascii_letter(a) ? a | 0x20 : a) == b; });
  }
  // As the digits after a decimal point.
  int milliseconds() const {
    int result = value;
    for (size_t digits = std::min<size_t>(text.size(), 9); digits != 3; digits < 3 ? ++digits : --digits) {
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

Token first_token(std::u16string_view text) {
  if (text.empty() || text[0] == 0) return {};
  Token token{.kind = kind_of(text[0])};
  size_t end = 1;
  if (text[0] == '(') {  // A comment.
    for (int depth = 1; depth > 0 && end < text.size(); ++end) depth += (text[end] == '(') - (text[end] == ')');
  }
  while (token.kind != Token::Kind::Other && end < text.size() && kind_of(text[end]) == token.kind) ++end;
  token.text = text.substr(0, end);
  for (const char16_t digit : token.text) {
    if (token.is_number() && token.value < 100'000'000) token.value = (token.value * 10) + digit_value(digit);
  }
  return token;
}

std::optional<int> month_named(const Token& word) {
  constexpr std::string_view kMonths = "janfebmaraprmayjunjulaugsepoctnovdec";
  for (size_t month = 0; month < 12; ++month) {
    if (word.starts_with(kMonths.substr(month * 3, 3))) return static_cast<int>(month) + 1;
  }
  return std::nullopt;
}

std::optional<int> hours_of_zone(const Token& word) {
  constexpr std::pair<std::string_view, int> kZones[] = {{"z", 0},    {"ut", 0},   {"utc", 0},  {"gmt", 0},
                                                         {"edt", -4}, {"est", -5}, {"cdt", -5}, {"cst", -6},
                                                         {"mdt", -6}, {"mst", -7}, {"pdt", -7}, {"pst", -8}};
  for (const auto& [name, hours] : kZones) {
    if (word.is(name)) return hours;
  }
  return std::nullopt;
}

class DateParser {
 public:
  explicit DateParser(std::u16string_view text) : rest_(text) { take(); }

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

  Token take() {
    const Token token = next_;
    next_ = first_token(rest_);
    rest_.remove_prefix(next_.text.size());
    return token;
  }

  bool eat(std::string_view text) {
    if (!next_.is(text)) return false;
    take();
    return true;
  }

  bool read_two_digits(std::vector<int>& numbers, int least, int most) {
    if (!next_.is_digits(2) || next_.value < least || next_.value > most) return false;
    numbers.push_back(take().value);
    return true;
  }

  // What it has read stays read, even if the rest is not ISO.
  bool read_iso_date() {
    if (next_.is_sign() && first_token(rest_).is_digits(6)) {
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
        take();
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
      clock_.insert(clock_.end(), {number, take().milliseconds()});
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
      zone_ = {number.value};
      return true;
    }
    const size_t digits = number.text.size();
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
    std::ranges::copy(clock_, fields.begin() + kHours);
    return clip_time(join_time(fields) - (zone_sign_ * ((zone_[0] * 60.0) + zone_[1]) * 60'000));
  }

  std::u16string_view rest_;
  Token next_;
  // The numbers found for each part, in the order they were written.
  std::vector<int> date_;
  std::vector<int> clock_;
  std::vector<int> zone_;
  int zone_sign_ = 1;
  std::optional<int> named_month_;
  std::optional<int> half_day_;
  bool is_iso_ = false;
  bool has_read_number_ = false;
};

}  // namespace

double parse_date(std::u16string_view text) { return DateParser(text).parse(); }

}  // namespace loopscope
