// JavaScript's time values, which are milliseconds since 1970 or NaN, as dates and as text. All in UTC.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace loopscope {

// Months count from 0 and dates from 1.
enum DateField : uint8_t { kYear, kMonth, kDayOfMonth, kHours, kMinutes, kSeconds, kMilliseconds, kDateFieldCount };
using DateFields = std::array<double, kDateFieldCount>;

// For these two, `time` is not NaN.
DateFields split_time(double time);
int day_of_week(double time);

// A field that is out of range carries into the one above. The result is not yet clipped.
double join_time(const DateFields& fields);
// https://tc39.es/ecma262/#sec-timeclip
double clip_time(double time);

// Named after the methods: `toString`, `toDateString`, `toISOString`…
enum class DateFormat : uint8_t { Full, Date, Time, Utc, Iso, Locale, LocaleDate, LocaleTime };
// NaN gives "Invalid Date".
std::string date_to_text(double time, DateFormat format);

// `Date.parse`: the ISO format, and the looser ones that V8 takes.
double parse_date(std::u16string_view text);

}  // namespace loopscope
