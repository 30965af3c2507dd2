#include "builtins/replacer.h"

#include <algorithm>

#include "support/unicode.h"

namespace loopscope {
namespace {

uint32_t find_unit(StringView text, char16_t unit) {
  uint32_t index = 0;
  while (index < text.length() && text[index] != unit) ++index;
  return index;
}

// Expands the digits at the start of `rest`, and returns how many it took. Two only count if there is such a group.
uint32_t expand_number(StringBuilder& out, const StringView& rest, std::span<const Value> captures) {
  if (!is_ascii_digit(rest[0])) return 0;
  size_t group = digit_value(rest[0]);
  const bool has_two =
      rest.length() > 1 && is_ascii_digit(rest[1]) && (group * 10) + digit_value(rest[1]) < captures.size();
  if (has_two) group = (group * 10) + digit_value(rest[1]);
  if (group == 0 || group >= captures.size()) return 0;
  if (captures[group].is_string()) out.append(captures[group].as_string());
  return has_two ? 2 : 1;
}

}  // namespace

Result<Value> Replacer::read_replacement(Vm& vm, Value argument) {
  if (is_callable(argument)) return argument;
  return to_string(vm, argument);
}

Replacer::Replacer(Vm& vm, String* subject, Value replacement)
    : vm(vm), subject_(subject), replacement_(replacement), result_(vm) {
  if (!replacement.is_string()) return;
  const StringView text = replacement.as_string()->view(vm);
  is_constant_ = find_unit(text, '$') == text.length();
}

Result<void> Replacer::replace(uint32_t position, std::span<const Value> captures, Value groups) {
  const uint32_t end = position + captures[0].as_string()->length();
  if (calls_function()) {
    auto* arguments = vm.make<ValueList>();
    arguments->reserve(vm.heap, static_cast<uint32_t>(captures.size()) + 3);
    for (const Value capture : captures) arguments->push(vm.heap, capture);
    for (const Value more : {Value::number(position), Value(subject_), groups}) {
      if (!more.is_undefined()) arguments->push(vm.heap, more);
    }
    String* text = TRY(to_string(vm, TRY(call(vm, replacement_, Value::undefined(), arguments->items()))));
    return splice(position, end, text->view(vm));
  }
  if (!groups.is_undefined()) groups = TRY(to_object(vm, groups));
  if (is_constant_) return replace_range(position, end);
  if (position < copied_until_) {
    StringBuilder ignored(vm);
    return expand(ignored, position, captures, groups);
  }
  TRY(splice(position, end, {}));
  return expand(result_, position, captures, groups);
}

Result<void> Replacer::replace_range(uint32_t start, uint32_t end) {
  return splice(start, end, replacement_.as_string()->view(vm));
}

Result<void> Replacer::splice(uint32_t start, uint32_t end, const StringView& text) {
  if (start < copied_until_) return {};  // Only an `exec` of the program's own can go backwards.
  const size_t before = result_.length();
  result_.append(subject_->view(vm).slice(copied_until_, start));
  if (text.length() > 0) result_.append(text);
  copied_until_ = end;
  has_replaced_ = true;
  return vm.spend(10 + result_.length() - before);
}

Result<String*> Replacer::finish() {
  if (!has_replaced_) return subject_;
  TRY(splice(subject_->length(), subject_->length(), {}));
  return result_.build();
}

// https://tc39.es/ecma262/#sec-getsubstitution
Result<void> Replacer::expand(StringBuilder& out, uint32_t position, std::span<const Value> captures, Value groups) {
  const StringView subject = subject_->view(vm);
  const StringView pattern = replacement_.as_string()->view(vm);
  String* matched = captures[0].as_string();
  for (uint32_t index = 0; index < pattern.length();) {
    const char16_t unit = pattern[index++];
    if (unit != '$' || index == pattern.length()) {
      out.append(unit);
      continue;
    }
    const size_t before = out.length();
    const StringView rest = pattern.slice(index, pattern.length());
    uint32_t taken = 1;
    switch (rest[0]) {
      case '$': out.append(u'$'); break;
      case '&': out.append(matched); break;
      case '`': out.append(subject.slice(0, position)); break;
      case '\'':
        out.append(subject.slice(std::min(position + matched->length(), subject.length()), subject.length()));
        break;
      case '<': taken = TRY(expand_name(out, rest, groups)); break;
      default: taken = expand_number(out, rest, captures);
    }
    if (taken == 0) out.append(u'$');
    index += taken;
    TRY(vm.spend(1 + out.length() - before));
  }
  return {};
}

// Expands the `<name>` at the start of `rest`, and returns its length.
Result<uint32_t> Replacer::expand_name(StringBuilder& out, StringView rest, Value groups) {
  if (groups.is_undefined()) return 0U;
  const uint32_t close = find_unit(rest, '>');
  TRY(vm.spend(close));
  if (close == rest.length()) return 0U;
  const Value capture = TRY(get(vm, groups, vm.key(String::make(vm, rest.slice(1, close)))));
  if (!capture.is_undefined()) out.append(TRY(to_string(vm, capture)));
  return close + 1;
}

}  // namespace loopscope
