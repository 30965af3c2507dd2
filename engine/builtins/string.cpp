// https://tc39.es/ecma262/#sec-string-objects: the constructor, the methods that read by position, and the iterator.
#include <algorithm>
#include <cmath>

#include "builtins/primitive_receiver.h"
#include "builtins/string_methods.h"
#include "builtins/symbol.h"
#include "support/unicode.h"
#include "support/utf.h"

namespace loopscope {

Result<String*> convert_this_to_string(Vm& vm, Arguments args) {
  TRY(require_coercible_this(vm, args));
  return to_string(vm, args.this_value());
}

Result<uint32_t> to_clamped_index(Vm& vm, Value value, uint32_t length, uint32_t if_undefined) {
  if (value.is_undefined()) return if_undefined;
  const double index = value.is_int32() ? value.as_int32() : TRY(to_integer_or_infinity(vm, value));
  return static_cast<uint32_t>(std::clamp<double>(index, 0, length));
}

char32_t code_point_at(const StringView& text, uint32_t index) {
  const char32_t unit = text[index];
  const bool is_pair = is_lead_surrogate(unit) && index + 1 < text.length() && is_trail_surrogate(text[index + 1]);
  return is_pair ? combine_surrogates(unit, text[index + 1]) : unit;
}

namespace {

Result<Value> string_constructor(Vm& vm, Arguments args) {
  if (args[0].is_symbol() && args.new_target() == nullptr) return describe_symbol(vm, args[0].as_symbol());
  String* text = args.size() > 0 ? TRY(to_string(vm, args[0])) : vm.names.empty.as_string();
  return wrap_if_constructing(vm, args, kString, text);
}

Result<Value> from_char_code(Vm& vm, Arguments args) {
  if (args.size() == 1) return String::from_unit(vm, static_cast<char16_t>(TRY(to_uint32(vm, args[0]))));
  StringBuilder text(vm);
  for (const Value code : args.from(0)) text.append(static_cast<char16_t>(TRY(to_uint32(vm, code))));
  return text.build();
}

Result<Value> from_code_point(Vm& vm, Arguments args) {
  StringBuilder text(vm);
  for (const Value argument : args.from(0)) {
    const double code = TRY(to_number(vm, argument));
    if (code < 0 || code > kMaxCodePoint || code != std::trunc(code)) {
      return vm.throw_range_error("Invalid code point {}", code);
    }
    text.append_code_point(static_cast<char32_t>(code));
  }
  return text.build();
}

// https://tc39.es/ecma262/#sec-string.raw
Result<Value> string_raw(Vm& vm, Arguments args) {
  Object* cooked = TRY(to_object(vm, args[0]));
  Object* literals = TRY(to_object(vm, TRY(get(vm, cooked, vm.key("raw")))));
  const uint64_t count = TRY(length_of_array_like(vm, literals));
  StringBuilder text(vm);
  for (uint64_t index = 0; index < count; ++index) {
    const RootScope scope(vm.heap);
    const size_t before = text.length();
    if (index > 0 && index < args.size()) text.append(TRY(to_string(vm, args[static_cast<uint32_t>(index)])));
    text.append(TRY(to_string(vm, TRY(get_index(vm, literals, index)))));
    TRY(vm.spend(20 + text.length() - before));
  }
  return text.build();
}

enum class Reading : uint8_t { At, CharAt, CharCodeAt, CodePointAt };

// A template, as these are the hottest natives of most programs that work on text.
template <Reading kReading>
Result<Value> read_position(Vm& vm, Arguments args) {
  const Value self = args.this_value();
  String* string = self.is_string() ? self.as_string() : TRY(convert_this_to_string(vm, args));
  double position = args[0].is_int32() ? args[0].as_int32() : TRY(to_integer_or_infinity(vm, args[0]));
  if (kReading == Reading::At && position < 0) position += string->length();
  if (position < 0 || position >= string->length()) {
    if (kReading == Reading::CharAt) return vm.names.empty.as_string();
    return kReading == Reading::CharCodeAt ? Value::nan() : Value::undefined();
  }
  const StringView text = string->view(vm);
  const auto index = static_cast<uint32_t>(position);
  if (kReading == Reading::CharCodeAt) return Value::integer(text[index]);
  if (kReading == Reading::CodePointAt) return Value::integer(static_cast<int32_t>(code_point_at(text, index)));
  return String::from_unit(vm, text[index]);
}

Result<Value> string_concat(Vm& vm, Arguments args) {
  String* result = TRY(this_string(vm, args));
  for (const Value part : args.from(0)) result = TRY(String::concat(vm, result, TRY(to_string(vm, part))));
  return result;
}

Result<Value> string_slice(Vm& vm, Arguments args) {
  String* string = TRY(this_string(vm, args));
  const auto start = static_cast<uint32_t>(TRY(to_relative_index(vm, args[0], string->length(), 0)));
  const auto end = static_cast<uint32_t>(TRY(to_relative_index(vm, args[1], string->length(), string->length())));
  return string->substring(vm, start, std::max(start, end));
}

Result<Value> string_substring(Vm& vm, Arguments args) {
  String* string = TRY(this_string(vm, args));
  const uint32_t start = TRY(to_clamped_index(vm, args[0], string->length(), 0));
  const uint32_t end = TRY(to_clamped_index(vm, args[1], string->length(), string->length()));
  return string->substring(vm, std::min(start, end), std::max(start, end));
}

Result<Value> string_substr(Vm& vm, Arguments args) {
  String* string = TRY(this_string(vm, args));
  const auto start = static_cast<uint32_t>(TRY(to_relative_index(vm, args[0], string->length(), 0)));
  const uint32_t rest = string->length() - start;
  return string->substring(vm, start, start + TRY(to_clamped_index(vm, args[1], rest, rest)));
}

Result<Value> string_value_of(Vm& vm, Arguments args) { return this_primitive(vm, args, kString, &Value::is_string); }

class StringIterator final : public NativeIterator {
 public:
  StringIterator(Shape* shape, String* string) : NativeIterator(shape, Brand::String), string_(string) {}

  Result<Value> step(Vm& vm) override {
    if (index_ == string_->length()) return Value::empty();
    const uint32_t start = index_++;
    const char32_t c = code_point_at(string_->view(vm), start);
    return c <= 0xFFFF ? String::from_unit(vm, static_cast<char16_t>(c)) : string_->substring(vm, start, ++index_);
  }

  void trace(Marker& marker) override {
    NativeIterator::trace(marker);
    marker.mark(string_);
  }

 private:
  String* string_;
  uint32_t index_ = 0;
};

constexpr Member kIteratorPrototype[] = {
    method("next", native_iterator_next, 0).with(NativeIterator::Brand::String),
    to_string_tag("String Iterator"),
};
constinit const Builtin kStringIterator{
    .name = "String Iterator", .parent = &kIterator, .prototype = kIteratorPrototype};

Result<Value> string_iterator(Vm& vm, Arguments args) {
  String* string = TRY(this_string(vm, args));
  return vm.make<StringIterator>(vm.shape_of(kStringIterator), string);
}

constexpr Member kStatics[] = {
    method("fromCharCode", from_char_code, 1),
    method("fromCodePoint", from_code_point, 1),
    method("raw", string_raw, 1),
};

constexpr Member kPrototype[] = {
    method("anchor", string_wrap_in_html, 1),
    method("at", read_position<Reading::At>, 1),
    method("big", string_wrap_in_html, 0),
    method("blink", string_wrap_in_html, 0),
    method("bold", string_wrap_in_html, 0),
    method("charAt", read_position<Reading::CharAt>, 1),
    method("charCodeAt", read_position<Reading::CharCodeAt>, 1),
    method("codePointAt", read_position<Reading::CodePointAt>, 1),
    method("concat", string_concat, 1),
    method("endsWith", string_has_affix, 1).with(Side::End),
    method("fontcolor", string_wrap_in_html, 1),
    method("fontsize", string_wrap_in_html, 1),
    method("fixed", string_wrap_in_html, 0),
    method("includes", string_includes, 1),
    method("indexOf", string_index_of, 1),
    method("isWellFormed", string_is_well_formed, 0),
    method("italics", string_wrap_in_html, 0),
    method("lastIndexOf", string_last_index_of, 1),
    method("link", string_wrap_in_html, 1),
    method("localeCompare", string_locale_compare, 1),
    method("match", string_match, 1).with(Occurrences::First),
    method("matchAll", string_match, 1).with(Occurrences::All),
    method("padEnd", string_pad, 1).with(Side::End),
    method("padStart", string_pad, 1).with(Side::Start),
    method("repeat", string_repeat, 1),
    method("replace", string_replace, 2).with(Occurrences::First),
    method("replaceAll", string_replace, 2).with(Occurrences::All),
    method("search", string_search, 1),
    method("slice", string_slice, 2),
    method("small", string_wrap_in_html, 0),
    method("split", string_split, 2),
    method("strike", string_wrap_in_html, 0),
    method("sub", string_wrap_in_html, 0),
    method("substr", string_substr, 2),
    method("substring", string_substring, 2),
    method("sup", string_wrap_in_html, 0),
    method("startsWith", string_has_affix, 1).with(Side::Start),
    method("toString", string_value_of, 0),
    method("toWellFormed", string_to_well_formed, 0),
    method("trim", string_trim, 0).with(Side::Both),
    method("trimStart", string_trim, 0).with(Side::Start),
    method("trimLeft", string_trim, 0, "trimStart").with(Side::Start),
    method("trimEnd", string_trim, 0).with(Side::End),
    method("trimRight", string_trim, 0, "trimEnd").with(Side::End),
    method("toLocaleLowerCase", string_change_locale_case, 0).with(CaseChange::Lower),
    method("toLocaleUpperCase", string_change_locale_case, 0).with(CaseChange::Upper),
    method("toLowerCase", string_change_case, 0).with(CaseChange::Lower),
    method("toUpperCase", string_change_case, 0).with(CaseChange::Upper),
    method("valueOf", string_value_of, 0),
    method("@@iterator", string_iterator, 0),
    unsupported("(normalize"),
};

Object* make_prototype(Vm& vm, Shape* shape) {
  return vm.make<PrimitiveObject>(vm, shape, Value(vm.names.empty.as_string()));
}

}  // namespace

constinit const Builtin kString{.name = "String",
                                .constructor = string_constructor,
                                .length = 1,
                                .statics = kStatics,
                                .prototype = kPrototype,
                                .make_prototype = make_prototype};

}  // namespace loopscope
