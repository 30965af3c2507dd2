// The methods of String.prototype that look for a substring or hand over to a regular expression.
#include <algorithm>
#include <cmath>
#include <cstring>

#include "builtins/regexp.h"
#include "builtins/replacer.h"
#include "builtins/string_methods.h"

namespace loopscope {
namespace {

// Finds a substring in linear time, through `memmem`.
class Finder {
 public:
  Finder(const StringView& text, const StringView& needle) : text_(text), needle_(needle) {
    if (needle.is_latin1() == text.is_latin1()) return;
    const auto is_wide = [](char16_t unit) { return unit > 0xFF; };
    cannot_occur_ = text.is_latin1() && std::ranges::any_of(needle.utf16(), is_wide);
    if (cannot_occur_) return;
    converted_.resize(needle.length());
    needle.copy_to(converted_.data(), text.is_latin1());
    needle_ = {converted_.data(), needle.length(), text.is_latin1()};
  }
  Finder(const Finder&) = delete;
  Finder& operator=(const Finder&) = delete;

  std::optional<uint32_t> find(uint32_t from) const {
    if (cannot_occur_ || from + needle_.length() > text_.length()) return std::nullopt;
    if (needle_.length() == 0) return from;
    if (needle_.length() == 1) {  // Often a separator, and so too near for `memmem` to repay its call.
      const uint32_t near_end = std::min(from + kNear, text_.length());
      for (const char16_t unit = needle_[0]; from < near_end; ++from) {
        if (text_[from] == unit) return from;
      }
    }
    const size_t width = text_.is_latin1() ? 1 : 2;
    const uint8_t* bytes = text_.latin1().data();
    for (size_t offset = from * width;; ++offset) {
      const void* found =
          memmem(bytes + offset, (text_.length() * width) - offset, needle_.latin1().data(), needle_.length() * width);
      if (found == nullptr) return std::nullopt;
      offset = static_cast<const uint8_t*>(found) - bytes;
      if (offset % width == 0) return static_cast<uint32_t>(offset / width);
    }
  }

 private:
  static constexpr uint32_t kNear = 16;

  StringView text_;
  StringView needle_;
  std::u16string converted_;
  bool cannot_occur_ = false;
};

// The index, or -1.
Result<int32_t> index_of(Vm& vm, String* string, String* needle, Value position) {
  const uint32_t from = TRY(to_clamped_index(vm, position, string->length(), 0));
  const std::optional<uint32_t> found = Finder(string->view(vm), needle->view(vm)).find(from);
  TRY(vm.spend((found.value_or(string->length()) - from + needle->length()) / 4));
  return found ? static_cast<int32_t>(*found) : -1;
}

Result<String*> read_plain_needle(Vm& vm, Arguments args) {
  if (args[0].is_object() && TRY(is_regexp(vm, args[0]))) {
    return vm.throw_type_error("First argument to String.prototype.{} must not be a regular expression",
                               name_of_function(args.callee()));
  }
  return to_string(vm, args[0]);
}

// `matchAll` and `replaceAll` take only global regular expressions.
Result<void> require_global(Vm& vm, Arguments args) {
  if (!TRY(is_regexp(vm, args[0]))) return {};
  const std::string name = name_of_function(args.callee());
  const Value flags = TRY(get(vm, args[0], vm.key("flags")));
  if (flags.is_nullish()) {
    return vm.throw_type_error("The .flags property of the argument to String.prototype.{} cannot be null or undefined",
                               name);
  }
  if (TRY(to_utf8(vm, flags)).find('g') != std::string::npos) return {};
  return vm.throw_type_error("String.prototype.{} called with a non-global RegExp argument", name);
}

// The method by which the first argument takes over the work, or undefined.
Result<Value> find_delegate(Vm& vm, Arguments args, PropertyKey symbol, Occurrences occurrences = Occurrences::First) {
  TRY(require_coercible_this(vm, args));
  if (!args[0].is_object()) return Value::undefined();
  if (occurrences == Occurrences::All) TRY(require_global(vm, args));
  return get_method(vm, args[0], symbol);
}

Result<Value> match_as_regexp(Vm& vm, Arguments args, PropertyKey symbol, Occurrences occurrences) {
  const Value delegate = TRY(find_delegate(vm, args, symbol, occurrences));
  if (!delegate.is_undefined()) return call(vm, delegate, args[0], {args.this_value()});
  String* string = TRY(this_string(vm, args));
  const Value flags = occurrences == Occurrences::All ? vm.string("g") : Value::undefined();
  return invoke(vm, TRY(RegExp::make(vm, args[0], flags)), symbol, {string});
}

}  // namespace

Result<Value> string_index_of(Vm& vm, Arguments args) {
  String* string = TRY(this_string(vm, args));
  return Value::integer(TRY(index_of(vm, string, TRY(to_string(vm, args[0])), args[1])));
}

Result<Value> string_includes(Vm& vm, Arguments args) {
  String* string = TRY(this_string(vm, args));
  return Value::boolean(TRY(index_of(vm, string, TRY(read_plain_needle(vm, args)), args[1])) >= 0);
}

Result<Value> string_last_index_of(Vm& vm, Arguments args) {
  const StringView text = TRY(this_string(vm, args))->view(vm);
  const StringView needle = TRY(to_string(vm, args[0]))->view(vm);
  const double position = TRY(to_number(vm, args[1]));
  if (needle.length() > text.length()) return Value::integer(-1);
  const double last = text.length() - needle.length();
  const auto from = static_cast<int32_t>(std::isnan(position) ? last : std::clamp(position, 0.0, last));
  if (needle.length() == 0) return Value::integer(from);
  const char16_t first = needle[0];
  int32_t start = from;
  for (; start >= 0; --start) {
    if (text[start] != first) continue;
    uint32_t same = 1;
    while (same < needle.length() && text[start + same] == needle[same]) ++same;
    TRY(vm.spend(same));
    if (same == needle.length()) break;
  }
  TRY(vm.spend(from - start));
  return Value::integer(start);
}

Result<Value> string_has_affix(Vm& vm, Arguments args) {
  const StringView text = TRY(this_string(vm, args))->view(vm);
  const StringView affix = TRY(read_plain_needle(vm, args))->view(vm);
  const bool at_end = static_cast<Side>(args.variant()) == Side::End;
  const uint32_t position = TRY(to_clamped_index(vm, args[1], text.length(), at_end ? text.length() : 0));
  if (affix.length() > (at_end ? position : text.length() - position)) return Value::boolean(false);
  TRY(vm.spend(affix.length() / 4));
  const uint32_t start = at_end ? position - affix.length() : position;
  return Value::boolean(text.slice(start, start + affix.length()) == affix);
}

Result<Value> string_match(Vm& vm, Arguments args) {
  const auto occurrences = static_cast<Occurrences>(args.variant());
  return match_as_regexp(vm, args, occurrences == Occurrences::All ? vm.symbols.match_all : vm.symbols.match,
                         occurrences);
}

Result<Value> string_search(Vm& vm, Arguments args) {
  return match_as_regexp(vm, args, vm.symbols.search, Occurrences::First);
}

// https://tc39.es/ecma262/#sec-string.prototype.replaceall
Result<Value> string_replace(Vm& vm, Arguments args) {
  const auto occurrences = static_cast<Occurrences>(args.variant());
  const Value delegate = TRY(find_delegate(vm, args, vm.symbols.replace, occurrences));
  // A direct call keeps the stack as V8 shows it, with one native frame below a callback.
  if (is_native(delegate, regexp_replace_method) && args[0].try_as<RegExp>() != nullptr) {
    return regexp_replace(vm, args[0].as_object(), args.this_value(), args[1]);
  }
  if (!delegate.is_undefined()) return call(vm, delegate, args[0], {args.this_value(), args[1]});
  String* string = TRY(this_string(vm, args));
  String* needle = TRY(to_string(vm, args[0]));
  Replacer replacer(vm, string, TRY(Replacer::read_replacement(vm, args[1])));
  const Finder finder(string->view(vm), needle->view(vm));
  TRY(vm.spend(string->length() / 4));
  for (uint32_t from = 0; const std::optional<uint32_t> found = finder.find(from);) {
    const RootScope scope(vm.heap);
    const Value matched = needle;
    TRY(replacer.is_constant() ? replacer.replace_range(*found, *found + needle->length())
                               : replacer.replace(*found, {&matched, 1}, Value::undefined()));
    if (occurrences == Occurrences::First) break;
    from = *found + std::max(needle->length(), 1U);
  }
  return replacer.finish();
}

// https://tc39.es/ecma262/#sec-string.prototype.split
Result<Value> string_split(Vm& vm, Arguments args) {
  const Value delegate = TRY(find_delegate(vm, args, vm.symbols.split));
  if (!delegate.is_undefined()) return call(vm, delegate, args[0], {args.this_value(), args[1]});
  String* string = TRY(this_string(vm, args));
  const uint32_t limit = args[1].is_undefined() ? UINT32_MAX : TRY(to_uint32(vm, args[1]));
  const StringView separator = TRY(to_string(vm, args[0]))->view(vm);
  const StringView text = string->view(vm);
  if (args[0].is_undefined() && limit > 0) return Array::make(vm, {string});
  Array* parts = Array::make(vm);
  if (separator.length() == 0) {
    const uint32_t count = std::min(limit, text.length());
    TRY(vm.reserve_memory(static_cast<double>(count) * sizeof(Value)));
    parts->reserve_elements(vm.heap, count);
  }
  const Finder finder(text, separator);
  const uint32_t last_start = separator.length() == 0 ? text.length() : text.length() + 1;
  for (uint32_t start = 0; start < last_start && parts->length() < limit;) {
    const RootScope scope(vm.heap);
    const uint32_t end = separator.length() == 0 ? start + 1 : finder.find(start).value_or(text.length());
    parts->push(vm.heap, string->substring(vm, start, end));
    TRY(vm.spend(4 + ((end - start) / 4)));
    start = end + separator.length();
  }
  return parts;
}

}  // namespace loopscope
