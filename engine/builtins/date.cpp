// https://tc39.es/ecma262/#sec-date-objects. Local time is UTC, so each local method shares its UTC twin's native.
#include "builtins/date.h"

#include <algorithm>
#include <cmath>

#include "builtins/globals.h"
#include "builtins/locale.h"

namespace loopscope {
namespace {

constexpr double kNanosecondsPerMillisecond = 1e6;

double current_time(Vm& vm) {
  return Vm::kTimeOrigin + std::floor(static_cast<double>(vm.read_clock()) / kNanosecondsPerMillisecond);
}

double full_year(double year) { return year > -1 && year < 100 ? 1900 + std::trunc(year) : year; }

Result<double> time_from_text(Vm& vm, Value value) {
  const String* text = TRY(to_string(vm, value));
  TRY(vm.spend(text->length()));
  return parse_date(text->to_utf16());
}

// Writes the arguments over the fields from `first` to `last`. The first is converted even if it is missing.
Result<void> read_fields(Vm& vm, Arguments args, DateFields& fields, uint32_t first, uint32_t last) {
  for (uint32_t i = 0; i == 0 || (i < args.size() && first + i <= last); ++i) {
    fields[first + i] = TRY(to_number(vm, args[i]));
  }
  return {};
}

Result<double> time_from_fields(Vm& vm, Arguments args) {
  DateFields fields{0, 0, 1};
  TRY(read_fields(vm, args, fields, kYear, kMilliseconds));
  fields[kYear] = full_year(fields[kYear]);
  return clip_time(join_time(fields));
}

Result<double> time_from_arguments(Vm& vm, Arguments args) {
  if (args.size() == 0) return current_time(vm);
  if (args.size() > 1) return time_from_fields(vm, args);
  if (const Date* date = args[0].try_as<Date>()) return date->time;
  const Value primitive = TRY(to_primitive(vm, args[0]));
  return primitive.is_string() ? time_from_text(vm, primitive) : clip_time(TRY(to_number(vm, primitive)));
}

Result<Value> date_constructor(Vm& vm, Arguments args) {
  if (args.new_target() == nullptr) return vm.string(date_to_text(current_time(vm), DateFormat::Full));
  const double time = TRY(time_from_arguments(vm, args));
  return vm.make<Date>(TRY(shape_from_constructor(vm, args.new_target(), kDate)), time);
}

Result<Value> date_now(Vm& vm, Arguments /*args*/) { return Value::number(current_time(vm)); }
Result<Value> date_parse(Vm& vm, Arguments args) { return Value::number(TRY(time_from_text(vm, args[0]))); }
Result<Value> date_utc(Vm& vm, Arguments args) { return Value::number(TRY(time_from_fields(vm, args))); }

// What a getter can ask for besides a `DateField`.
enum Derived : uint8_t { kTime = kDateFieldCount, kDayOfWeek, kZoneOffset, kYearSince1900 };

Result<Value> date_get(Vm& vm, Arguments args) {
  const Date* date = args.this_value().try_as<Date>();
  if (date == nullptr) return vm.throw_type_error("this is not a Date object.");
  if (std::isnan(date->time)) return Value::nan();
  switch (args.variant()) {
    case kTime: return Value::number(date->time);
    case kDayOfWeek: return Value::integer(day_of_week(date->time));
    case kZoneOffset: return Value::integer(0);
    case kYearSince1900: return Value::number(split_time(date->time)[kYear] - 1900);
    default: return Value::number(split_time(date->time)[args.variant()]);
  }
}

Result<Value> date_set(Vm& vm, Arguments args) {
  Date* date = TRY(this_as<Date>(vm, args));
  const bool is_short_year = args.variant() == kYearSince1900;
  const uint32_t first = is_short_year ? uint32_t{kYear} : args.variant();
  const uint32_t last_of_its_part = first <= kDayOfMonth ? kDayOfMonth : kMilliseconds;
  const bool was_invalid = std::isnan(date->time);
  DateFields fields = split_time(was_invalid ? 0 : date->time);
  TRY(read_fields(vm, args, fields, first, is_short_year ? first : last_of_its_part));
  if (was_invalid && first != kYear) return Value::nan();
  if (is_short_year) fields[kYear] = full_year(fields[kYear]);
  date->time = clip_time(join_time(fields));
  return Value::number(date->time);
}

Result<Value> date_set_time(Vm& vm, Arguments args) {
  Date* date = TRY(this_as<Date>(vm, args));
  date->time = clip_time(TRY(to_number(vm, args[0])));
  return Value::number(date->time);
}

Result<Value> date_to_string(Vm& vm, Arguments args) {
  const double time = TRY(this_as<Date>(vm, args))->time;
  const auto format = static_cast<DateFormat>(args.variant());
  if (format == DateFormat::Iso && std::isnan(time)) return vm.throw_range_error("Invalid time value");
  if (format >= DateFormat::Locale && !std::isnan(time)) TRY(require_default_format(vm, args));
  return vm.string(date_to_text(time, format));
}

// https://tc39.es/ecma262/#sec-date.prototype.tojson
Result<Value> date_to_json(Vm& vm, Arguments args) {
  Object* object = TRY(to_object(vm, args.this_value()));
  const Value time = TRY(to_primitive(vm, object, PreferredType::Number));
  if (time.is_number() && !std::isfinite(time.as_number())) return Value::null();
  const Value function = TRY(get(vm, object, vm.key("toISOString")));
  if (!is_callable(function)) return vm.throw_type_error("toISOString is not a function");
  return call(vm, function, object);
}

Result<Value> date_to_primitive(Vm& vm, Arguments args) {
  if (!args.this_value().is_object()) return throw_incompatible_receiver(vm, args);
  const auto hint_is = [&](std::string_view hint) { return args[0].is_string() && args[0].as_string()->equals(hint); };
  const bool wants_number = hint_is("number");
  if (!wants_number && !hint_is("string") && !hint_is("default"))
    return vm.throw_type_error("Invalid hint: {}", args[0]);
  return ordinary_to_primitive(vm, args.this_value().as_object(),
                               wants_number ? PreferredType::Number : PreferredType::String);
}

constexpr Member getter(const char* key, uint8_t field) { return method(key, date_get, 0).with(field); }
constexpr Member setter(const char* key, uint8_t field, uint8_t length) {
  return method(key, date_set, length).with(field);
}
constexpr Member formatter(const char* key, DateFormat format, const char* name = nullptr) {
  return method(key, date_to_string, 0, name).with(format);
}

constexpr Member kStatics[] = {method("now", date_now, 0), method("parse", date_parse, 1), method("UTC", date_utc, 7)};

constexpr Member kPrototype[] = {
    formatter("toString", DateFormat::Full),
    formatter("toDateString", DateFormat::Date),
    formatter("toTimeString", DateFormat::Time),
    formatter("toISOString", DateFormat::Iso),
    formatter("toUTCString", DateFormat::Utc),
    formatter("toGMTString", DateFormat::Utc, "toUTCString"),
    getter("getDate", kDayOfMonth),
    setter("setDate", kDayOfMonth, 1),
    getter("getDay", kDayOfWeek),
    getter("getFullYear", kYear),
    setter("setFullYear", kYear, 3),
    getter("getHours", kHours),
    setter("setHours", kHours, 4),
    getter("getMilliseconds", kMilliseconds),
    setter("setMilliseconds", kMilliseconds, 1),
    getter("getMinutes", kMinutes),
    setter("setMinutes", kMinutes, 3),
    getter("getMonth", kMonth),
    setter("setMonth", kMonth, 2),
    getter("getSeconds", kSeconds),
    setter("setSeconds", kSeconds, 2),
    getter("getTime", kTime),
    method("setTime", date_set_time, 1),
    getter("getTimezoneOffset", kZoneOffset),
    getter("getUTCDate", kDayOfMonth),
    setter("setUTCDate", kDayOfMonth, 1),
    getter("getUTCDay", kDayOfWeek),
    getter("getUTCFullYear", kYear),
    setter("setUTCFullYear", kYear, 3),
    getter("getUTCHours", kHours),
    setter("setUTCHours", kHours, 4),
    getter("getUTCMilliseconds", kMilliseconds),
    setter("setUTCMilliseconds", kMilliseconds, 1),
    getter("getUTCMinutes", kMinutes),
    setter("setUTCMinutes", kMinutes, 3),
    getter("getUTCMonth", kMonth),
    setter("setUTCMonth", kMonth, 2),
    getter("getUTCSeconds", kSeconds),
    setter("setUTCSeconds", kSeconds, 2),
    getter("valueOf", kTime),
    getter("getYear", kYearSince1900),
    setter("setYear", kYearSince1900, 1),
    method("toJSON", date_to_json, 1),
    formatter("toLocaleString", DateFormat::Locale),
    formatter("toLocaleDateString", DateFormat::LocaleDate),
    formatter("toLocaleTimeString", DateFormat::LocaleTime),
    method("@@toPrimitive", date_to_primitive, 1).with_attributes(kConfigurable),
};

}  // namespace

constinit const Builtin kDate{
    .name = "Date", .constructor = date_constructor, .length = 7, .statics = kStatics, .prototype = kPrototype};

Date* Date::make(Vm& vm, double time) { return vm.make<Date>(vm.shape_of(kDate), time); }

}  // namespace loopscope
