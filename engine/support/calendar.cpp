#include "support/calendar.h"

#include <chrono>
#include <cmath>

#include "support/format.h"
#include "support/number_text.h"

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

std::string padded(double number, size_t width = 2) {
  const std::string digits = number_to_text(std::abs(number));
  return (number < 0 ? "-" : "") + std::string(width - std::min(width, digits.size()), '0') + digits;
}

std::string iso_year(double year) {
  if (year >= 0 && year <= 9999) return padded(year, 4);
  return (year > 0 ? "+" : "") + padded(year, 6);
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
  const auto [year, month, day, hours, minutes, seconds, milliseconds] = split_time(time);
  const std::string_view day_name = std::string_view("SunMonTueWedThuFriSat").substr(day_of_week(time) * size_t{3}, 3);
  const std::string_view month_name =
      std::string_view("JanFebMarAprMayJunJulAugSepOctNovDec").substr(static_cast<size_t>(month) * 3, 3);
  const std::string past_hour = ":" + padded(minutes) + ":" + padded(seconds);
  const std::string clock = padded(hours) + past_hour;
  switch (format) {
    case DateFormat::Full: return date_to_text(time, DateFormat::Date) + " " + date_to_text(time, DateFormat::Time);
    case DateFormat::Date: return format_text("{} {} {} {}", day_name, month_name, padded(day), padded(year, 4));
    case DateFormat::Time: return clock + " GMT+0000 (Coordinated Universal Time)";
    case DateFormat::Utc:
      return format_text("{}, {} {} {} {} GMT", day_name, padded(day), month_name, padded(year, 4), clock);
    case DateFormat::Iso:
      return format_text("{}-{}-{}T{}.{}Z", iso_year(year), padded(month + 1), padded(day), clock,
                         padded(milliseconds, 3));
    case DateFormat::Locale:
      return date_to_text(time, DateFormat::LocaleDate) + ", " + date_to_text(time, DateFormat::LocaleTime);
    case DateFormat::LocaleDate: return format_text("{}/{}/{}", month + 1, day, year > 0 ? year : 1 - year);
    case DateFormat::LocaleTime:
      return format_text("{}{} {}", ((static_cast<int>(hours) + 11) % 12) + 1, past_hour, hours < 12 ? "AM" : "PM");
  }
  return {};
}

}  // namespace loopscope
