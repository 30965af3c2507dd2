// The methods of String.prototype that make a changed copy.
#include <algorithm>
#include <cmath>
#include <cstring>

#include "builtins/string_methods.h"
#include "support/unicode.h"
#include "support/utf.h"

namespace loopscope {
namespace {

// `filler` over and over, cut to `length`. The filler is not empty.
Result<String*> fill(Vm& vm, String* filler, double length) {
  if (length > String::kMaxLength) return vm.throw_range_error("Invalid string length");
  const auto count = static_cast<uint32_t>(length);
  if (count <= filler->length()) return filler->substring(vm, 0, count);
  const StringView pattern = filler->view(vm);
  const size_t width = pattern.is_latin1() ? 1 : 2;
  const size_t size = count * width;
  TRY(vm.reserve_memory(static_cast<double>(size)));
  TRY(vm.spend(size / 8));
  void* units = nullptr;
  String* result = String::make_uninitialized(vm, count, pattern.is_latin1(), units);
  pattern.copy_to(units, pattern.is_latin1());
  for (size_t done = pattern.length() * width; done < size; done *= 2) {
    std::memcpy(static_cast<uint8_t*>(units) + done, units, std::min(done, size - done));
  }
  return result;
}

Result<String*> replace_lone_surrogates(Vm& vm, String* string) {
  if (string->is_latin1()) return string;
  TRY(vm.spend(string->length()));
  const std::span<const char16_t> units = string->view(vm).utf16();
  for (size_t index = 0; index < units.size(); ++index) {
    if (!is_surrogate(units[index])) continue;
    const bool is_pair = is_lead_surrogate(units[index]) && ++index < units.size() && is_trail_surrogate(units[index]);
    if (!is_pair) return vm.string(string->to_utf8());
  }
  return string;
}

}  // namespace

Result<Value> string_change_case(Vm& vm, Arguments args) {
  const StringView text = TRY(this_string(vm, args))->view(vm);
  const bool to_upper = static_cast<CaseChange>(args.variant()) == CaseChange::Upper;
  TRY(vm.spend(text.length()));
  if (!text.is_latin1() || std::ranges::any_of(text.latin1(), [](uint8_t unit) { return unit >= 0x80; })) {
    return vm.string(to_upper ? to_upper_case(text.to_utf16()) : to_lower_case(text.to_utf16()));
  }
  const auto change = [first = to_upper ? 'a' : 'A'](uint8_t unit) -> uint8_t {
    return static_cast<uint8_t>(unit - first) < 26 ? unit ^ 0x20U : unit;
  };
  if (text.length() == 1) return String::from_unit(vm, change(text.latin1()[0]));
  void* units = nullptr;
  String* result = String::make_uninitialized(vm, text.length(), true, units);
  std::ranges::transform(text.latin1(), static_cast<uint8_t*>(units), change);
  return result;
}

Result<Value> string_trim(Vm& vm, Arguments args) {
  String* string = TRY(this_string(vm, args));
  const StringView text = string->view(vm);
  const auto side = static_cast<Side>(args.variant());
  uint32_t start = 0;
  uint32_t end = text.length();
  while (side != Side::End && start < end && is_space_or_line_terminator(text[start])) ++start;
  while (side != Side::Start && start < end && is_space_or_line_terminator(text[end - 1])) --end;
  TRY(vm.spend(text.length() - (end - start)));
  return string->substring(vm, start, end);
}

// https://tc39.es/ecma262/#sec-stringpaddingbuiltinsimpl
Result<Value> string_pad(Vm& vm, Arguments args) {
  String* string = TRY(this_string(vm, args));
  const uint64_t length = TRY(to_length(vm, args[0]));
  if (length <= string->length()) return string;
  String* filler = args[1].is_undefined() ? String::from_unit(vm, ' ') : TRY(to_string(vm, args[1]));
  if (filler->length() == 0) return string;
  String* padding = TRY(fill(vm, filler, static_cast<double>(length - string->length())));
  const bool at_start = static_cast<Side>(args.variant()) == Side::Start;
  return String::concat(vm, at_start ? padding : string, at_start ? string : padding);
}

Result<Value> string_repeat(Vm& vm, Arguments args) {
  String* string = TRY(this_string(vm, args));
  const double count = TRY(to_integer_or_infinity(vm, args[0]));
  if (count < 0 || std::isinf(count)) return vm.throw_range_error("Invalid count value: {}", args[0]);
  return fill(vm, string, count * string->length());
}

Result<Value> string_is_well_formed(Vm& vm, Arguments args) {
  String* string = TRY(this_string(vm, args));
  return Value::boolean(TRY(replace_lone_surrogates(vm, string)) == string);
}

Result<Value> string_to_well_formed(Vm& vm, Arguments args) {
  return replace_lone_surrogates(vm, TRY(this_string(vm, args)));
}

// https://tc39.es/ecma262/#sec-createhtml
Result<Value> string_wrap_in_html(Vm& vm, Arguments args) {
  struct Markup {
    std::string_view method;
    std::string_view tag;
    std::string_view attribute;
  };
  // The other methods are named after their tags.
  static constexpr Markup kMarkups[] = {
      {"anchor", "a", "name"},      {"bold", "b"},    {"fixed", "tt"},       {"fontcolor", "font", "color"},
      {"fontsize", "font", "size"}, {"italics", "i"}, {"link", "a", "href"},
  };
  const std::string_view name = static_cast<NativeFunction*>(args.callee())->name;
  const Markup* known = std::ranges::find(kMarkups, name, &Markup::method);
  const Markup markup = known != std::end(kMarkups) ? *known : Markup{name, name};
  String* string = TRY(this_string(vm, args));
  StringBuilder html(vm);
  html.append_ascii(format_text("<{}", markup.tag));
  if (!markup.attribute.empty()) {
    html.append_ascii(format_text(" {}=\"", markup.attribute));
    for (const char16_t unit : TRY(to_string(vm, args[0]))->to_utf16()) {
      html.append(unit == '"' ? StringView::from_latin1("&quot;") : StringView(&unit, 1, false));
    }
    html.append(u'"');
  }
  html.append(u'>');
  html.append(string);
  html.append_ascii(format_text("</{}>", markup.tag));
  TRY(vm.spend(html.length()));
  return html.build();
}

}  // namespace loopscope
