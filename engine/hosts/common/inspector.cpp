#include "hosts/common/inspector.h"

#include <algorithm>

#include "hosts/common/host_object.h"
#include "hosts/common/named_access.h"
#include "hosts/common/printed_parts.h"
#include "hosts/common/printed_text.h"
#include "runtime/proxy.h"
#include "support/merge_sort.h"
#include "support/number_text.h"
#include "vm/module.h"

namespace loopscope {
namespace {

// One level of printing takes about as much stack as this many simple calls.
constexpr uint32_t kLevelWeight = 8;

std::string with_numeric_separators(const std::string& number) {
  if (number.find_first_of("eIN") != std::string::npos) return number;
  const size_t point = std::min(number.find_first_of(".n"), number.size());
  std::string text = group_thousands(std::string_view(number).substr(0, point));
  std::ranges::replace(text, ',', '_');
  for (size_t index = point; index < number.size(); ++index) {
    if (index > point + 1 && (index - point) % 3 == 1) text += '_';
    text += number[index];
  }
  return text;
}

Result<Value> leave_unstyled(Vm& /*vm*/, Arguments args) { return args[0]; }

}  // namespace

std::string Inspector::styled(std::string text, Style style) const {
  if (!options_.colors) return text;
  return format_text("\x1B[{}m{}\x1B[{}m", static_cast<int>(style), text, style == Style::Null ? 22 : 39);
}

std::string Inspector::print_string(String* string, Position position) const {
  const auto shown = static_cast<uint32_t>(std::clamp<double>(options_.max_string_length, 0, string->length()));
  const std::u16string text = string->to_utf16(shown);
  constexpr size_t kLongestUnbroken = 16;
  const bool breaks_at_newlines = options_.compact != InspectOptions::kOldLayout && shown > kLongestUnbroken &&
                                  shown + position.indentation + 4 > options_.break_length;
  std::vector<std::string> lines;
  size_t start = 0;
  do {
    const size_t newline = breaks_at_newlines ? text.find(u'\n', start) : text.npos;
    const size_t end = newline == text.npos ? text.size() : newline + 1;
    lines.push_back(styled(quote_text(std::u16string_view(text).substr(start, end - start)), Style::String));
    start = end;
  } while (start < text.size());
  std::string printed = join_texts(lines, " +\n" + std::string(position.indentation + 2, ' '));
  if (shown < string->length()) printed += "... " + count_of(string->length() - shown, "more character");
  return printed;
}

std::string Inspector::print_primitive(Value value, Position position) const {
  if (value.is_string()) return print_string(value.as_string(), position);
  const std::string text = printed_primitive(value);
  if (value.is_nullish()) return styled(text, value.is_null() ? Style::Null : Style::Undefined);
  if (value.is_symbol()) return styled(text, Style::String);
  return styled(options_.numeric_separator && !value.is_boolean() ? with_numeric_separators(text) : text,
                Style::Number);
}

// Gives the receiver where there is no such method.
Result<Value> Inspector::call_custom_inspect(Value receiver, Object* object, Position position) {
  const Value custom = TRY(get(vm, object, custom_inspect_key(vm)));
  if (!is_callable(custom) || custom == make_inspect_function(vm, nullptr)) return receiver;
  // The method is meant for instances, not for the prototype that holds it.
  const Value constructor = object->peek(vm, vm.names.constructor);
  if (constructor.is_object() && constructor.as_object()->peek(vm, vm.names.prototype) == Value(object))
    return receiver;

  const bool is_unlimited = options_.depth == InspectOptions::kUnlimited;
  Object* options = inspect_options_object(vm, options_);
  define_named(vm, options, {{"stylize", NativeFunction::make(vm, "stylizeNoColor", 1, leave_unstyled)}});
  return call(vm, custom, receiver,
              {is_unlimited ? Value::null() : Value::number(options_.depth - position.level), options,
               make_inspect_function(vm, nullptr)});
}

Result<std::string> Inspector::print(Value value, Position position) {
  if (!value.is_object()) {
    std::string text = print_primitive(value, position);
    TRY(vm.spend(300 + (4 * text.size())));
    return text;
  }
  const RootScope scope(vm.heap);
  const RecursionGuard guard(vm, kLevelWeight);
  TRY(guard.check());
  Object* object = vm.heap.keep(value.as_object());
  while (auto* proxy = object->try_as<Proxy>()) {
    if (proxy->target() == nullptr) return styled("<Revoked Proxy>", Style::Special);
    if (options_.show_proxy) {
      if (is_too_deep(position)) return styled("Proxy [Array]", Style::Special);
      Outline outline{.open = "Proxy [", .is_list = true};
      for (Object* part : {vm.heap.keep(proxy->target()), vm.heap.keep(proxy->handler())}) {
        outline.entries.push_back(TRY(print(part, position.inner())));
      }
      outline.has_deep_end = latest_level_ >= position.level + options_.compact;
      return lay_out(std::move(outline), position.indentation, options_);
    }
    object = vm.heap.keep(proxy->target());
  }
  if (options_.custom_inspect) {
    const Value replacement = TRY(call_custom_inspect(value, object, position));
    if (replacement.is_string()) {
      return indent_lines(replacement.as_string()->to_utf8(), std::string(position.indentation, ' '));
    }
    if (replacement != value) return print(replacement, position);
  }
  if (std::ranges::find(ancestors_, object) == ancestors_.end()) return print_object(object, position);
  const auto index = std::ranges::find(*circular_, Value(object)) - circular_->begin();
  if (index == static_cast<ptrdiff_t>(circular_->size())) circular_->push(vm.heap, object);
  return styled(format_text("[Circular *{}]", index + 1), Style::Special);
}

Result<std::string> Inspector::print_object(Object* object, Position position) {
  TRY(vm.spend(1500));
  Subject subject{.object = object, .position = position};
  if (auto* host_object = object->try_as<HostObject>()) {
    const Value form = TRY(host_object->printed_form(vm));
    if (form.is_string()) return form.as_string()->to_utf8();
    if (form.is_object()) subject.host_fields = form.as_object();
  }
  subject.name = TRY(class_name(object, position.level));
  // Asking whether an export is enumerable would throw in its dead zone.
  subject.keys = TRY(printed_keys(vm, object, options_.show_hidden || is_module_namespace(object)));
  if (is_module_namespace(object) && !options_.show_hidden) subject.keys->truncate(subject.keys->size() - 1);
  TRY(write_heading(subject));

  const Outline& outline = subject.outline;
  const bool is_bare = !subject.has_contents && subject.keys->empty() && subject.host_fields == nullptr &&
                       TRY(inherited_entries(subject)).empty();
  if (is_bare || (is_too_deep(position) && subject.base_style == Style::RegExp)) {
    if (outline.base.empty()) return outline.open + (outline.is_list ? "]" : "}");
    return subject.base_style ? styled(outline.base, *subject.base_style) : outline.base;
  }
  const bool is_out_of_stack = vm.native_depth + (4 * kLevelWeight) > RecursionGuard::kLimit;
  if (!is_too_deep(position) && !is_out_of_stack) return print_with_entries(subject);
  const std::string name = subject.name.text(object->is<Array>() ? "Array" : "Object");
  if (is_too_deep(position)) return styled(subject.name.constructor ? "[" + name + "]" : name, Style::Special);
  return styled(format_text("[{}: Inspection interrupted prematurely. Maximum call stack size exceeded.]", name),
                Style::Special);
}

Result<std::string> Inspector::print_with_entries(Subject& subject) {
  Outline& outline = subject.outline;
  ancestors_.push_back(subject.object);
  latest_level_ = subject.position.level;
  TRY(add_contents(subject));
  const size_t first_property = outline.entries.size();
  TRY(add_properties(subject));
  for (std::string& entry : TRY(inherited_entries(subject))) outline.entries.push_back(std::move(entry));
  ancestors_.pop_back();

  if (const Value* found = std::ranges::find(*circular_, Value(subject.object)); found != circular_->end()) {
    const std::string label = styled(format_text("<ref *{}>", found - circular_->begin() + 1), Style::Special);
    std::string& labelled = options_.compact == InspectOptions::kOldLayout ? outline.open : outline.base;
    labelled = labelled.empty() ? label : label + " " + labelled;
  }
  if (options_.sorted) merge_sort(std::span(outline.entries).subspan(outline.is_list ? first_property : 0));
  outline.has_deep_end = latest_level_ >= subject.position.level + options_.compact;
  std::string text = lay_out(std::move(outline), subject.position.indentation, options_);
  TRY(vm.reserve_memory(4.0 * static_cast<double>(text.size())));
  TRY(vm.spend(300 + text.size()));
  return text;
}

}  // namespace loopscope
