#include "support/calendar.h"

#include <chrono>
#include <cmath>

namespace loopscope {
namespace {

constexpr int64_t kMillisecondsPerDay = 86'400'000;
// The calendar repeats every 400 years, which brings any date within the range of <chrono>'s years.
constexpr int64_t kYearsPerCycle = 400;
constexpr int64_t kDaysPerCycle = 146'097;

int64_t floor_divide(int64_t dividend, int64_t divisor) {
  return (dividend / divisor) - (dividend % divisor < 0 ? 1 : 0);
}

int64_t day_of(double time) { return floor_divide(static_cast<int64_t>(time), kMillisecondsPerDay); }

// Days from 1970 to the first of the month.
double first_day(double year, double month) {
  if (std::abs(year) > 1e6 || std::abs(month) > 1e7) return NAN;
  const auto months = static_cast<int64_t>((year * 12) + month);
  const int64_t cycle = floor_divide(months, kYearsPerCycle * 12);
  const auto rest = static_cast<int>(months - (cycle * kYearsPerCycle * 12));
  const std::chrono::sys_days day = std::chrono::year(rest / 12) / ((rest % 12) + 1) / 1;
  return static_cast<double>((cycle * kDaysPerCycle) + day.time_since_epoch().count());
}

// In the order of `DateFormat`. `append_part` says what the letter after each `%` stands for.
constexpr const char* kPatterns[] = {
    "%a %b %d %Y %H:%M:%S GMT+0000 (Coordinated Universal Time)",
    "%a %b %d %Y",
    "%H:%M:%S GMT+0000 (Coordinated Universal Time)",
    "%a, %d %b %Y %H:%M:%S GMT",
    "%G-%m-%dT%H:%M:%S.%LZ",
    "%n/%e/%y, %l:%M:%S %p",
    "%n/%e/%y",
    "%l:%M:%S %p",
};

// With zeros before it, up to so many digits.
void append_padded(char*& next, double number, int width) {
  if (number < 0) *next++ = '-';
  auto rest = static_cast<uint32_t>(std::abs(number));
  int size = 1;
  for (uint32_t limit = 10; limit <= rest || size < width; limit *= 10) ++size;
  next += size;
  for (int i = 1; i <= size; ++i, rest /= 10) next[-i] = static_cast<char>('0' + (rest % 10));
}

void append_name(char*& next, const char* names, int index, int size) {
  for (int i = 0; i < size; ++i) *next++ = names[(index * size) + i];
}

void append_part(char*& next, char letter, double time, const DateFields& fields) {
  const auto& [year, month, day, hours, minutes, seconds, milliseconds] = fields;
  switch (letter) {
    case 'a': return append_name(next, "SunMonTueWedThuFriSat", day_of_week(time), 3);
    case 'b': return append_name(next, "JanFebMarAprMayJunJulAugSepOctNovDec", static_cast<int>(month), 3);
    case 'p': return append_name(next, "AMPM", hours < 12 ? 0 : 1, 2);
    case 'Y': return append_padded(next, year, 4);
    case 'y': return append_padded(next, year > 0 ? year : 1 - year, 1);
    case 'G':
      if (year > 9999) *next++ = '+';
      return append_padded(next, year, year >= 0 && year <= 9999 ? 4 : 6);
    case 'm': return append_padded(next, month + 1, 2);
    case 'n': return append_padded(next, month + 1, 1);
    case 'd': return append_padded(next, day, 2);
    case 'e': return append_padded(next, day, 1);
    case 'H': return append_padded(next, hours, 2);
    case 'l': return append_padded(next, ((static_cast<int>(hours) + 11) % 12) + 1, 1);
    case 'M': return append_padded(next, minutes, 2);
    case 'S': return append_padded(next, seconds, 2);
    default: return append_padded(next, milliseconds, 3);
  }
}

}  // namespace

DateFields split_time(double time) {
  const int64_t day = day_of(time);
  const int64_t cycle = floor_divide(day, kDaysPerCycle);
  const std::chrono::year_month_day date(std::chrono::sys_days(std::chrono::days(day - (cycle * kDaysPerCycle))));
  const auto clock = static_cast<int>(static_cast<int64_t>(time) - (day * kMillisecondsPerDay));
  const std::array<int, kDateFieldCount> whole{static_cast<int>(date.year()) + static_cast<int>(cycle * kYearsPerCycle),
                                               static_cast<int>(static_cast<unsigned>(date.month())) - 1,
                                               static_cast<int>(static_cast<unsigned>(date.day())),
                                               clock / 3'600'000,
                                               clock / 60'000 % 60,
                                               clock / 1000 % 60,
                                               clock % 1000};
  DateFields fields{};
  std::copy(whole.begin(), whole.end(), fields.begin());
  return fields;
}

int day_of_week(double time) {
  constexpr int kThursday = 4;
  return static_cast<int>(((day_of(time) % 7) + 7 + kThursday) % 7);
}

// https://tc39.es/ecma262/#sec-makedate
double join_time(const DateFields& fields) {
#pragma STDC FP_CONTRACT OFF
  DateFields whole = fields;
  for (double& field : whole) {
    if (!std::isfinite(field)) return NAN;
    field = std::trunc(field);
  }
  const double day = first_day(whole[kYear], whole[kMonth]) + whole[kDayOfMonth] - 1;
  const double clock =
      (whole[kHours] * 3'600'000) + (whole[kMinutes] * 60'000) + (whole[kSeconds] * 1000) + whole[kMilliseconds];
  return (day * kMillisecondsPerDay) + clock;
}

double clip_time(double time) { return std::abs(time) <= 8.64e15 ? std::trunc(time) + 0.0 : NAN; }

std::string date_to_text(double time, DateFormat format) {
  if (std::isnan(time)) return "Invalid Date";
  const DateFields fields = split_time(time);
  std::array<char, 80> text;
  char* next = text.data();
  for (const char* pattern = kPatterns[static_cast<size_t>(format)]; *pattern != 0; ++pattern) {
    if (*pattern == '%') {
      append_part(next, *++pattern, time, fields);
    } else {
      *next++ = *pattern;
    }
  }
  return {text.data(), static_cast<size_t>(next - text.data())};
}

}  // namespace loopscope
