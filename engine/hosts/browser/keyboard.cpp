// The events of a real key, on a US keyboard, and what it does to the focused control. The caret is always at the end.
#include "hosts/browser/dom/activation.h"
#include "hosts/browser/dom/focus.h"
#include "hosts/browser/dom/form_controls.h"
#include "hosts/browser/event_interfaces.h"
#include "hosts/browser/page.h"
#include "hosts/browser/user_input.h"
#include "hosts/common/ascii.h"
#include "support/number_text.h"
#include "support/unicode.h"
#include "support/utf.h"

namespace loopscope {
namespace {

constexpr Event::Traits kCancelableTraits = Event::kBubbles | Event::kCancelable | Event::kComposed;

struct PhysicalKey {
  const char* keys;  // What it types, without and with Shift; or its name.
  const char* code;
  int key_code;
};

constexpr PhysicalKey kKeys[] = {
    {"Backspace", "Backspace", 8},  {"Tab", "Tab", 9},
    {"Enter", "Enter", 13},         {"Shift", "ShiftLeft", 16},
    {"Control", "ControlLeft", 17}, {"Alt", "AltLeft", 18},
    {"Escape", "Escape", 27},       {"PageUp", "PageUp", 33},
    {"PageDown", "PageDown", 34},   {"End", "End", 35},
    {"Home", "Home", 36},           {"ArrowLeft", "ArrowLeft", 37},
    {"ArrowUp", "ArrowUp", 38},     {"ArrowRight", "ArrowRight", 39},
    {"ArrowDown", "ArrowDown", 40}, {"Delete", "Delete", 46},
    {"; :", "Semicolon", 186},      {"= +", "Equal", 187},
    {", <", "Comma", 188},          {"- _", "Minus", 189},
    {". >", "Period", 190},         {"/ ?", "Slash", 191},
    {"` ~", "Backquote", 192},      {"[ {", "BracketLeft", 219},
    {"\\ |", "Backslash", 220},     {"] }", "BracketRight", 221},
    {"' \"", "Quote", 222},
};

std::pair<std::string, int> locate_key(const std::string& key) {
  if (key == " ") return {"Space", ' '};
  if (key.size() == 1 && is_ascii_letter(key[0])) return {"Key" + ascii_upper_case(key), key[0] & ~0x20};
  if (const size_t index = std::string_view("0123456789)!@#$%^&*(").find(key);
      key.size() == 1 && index != std::string_view::npos) {
    return {format_text("Digit{}", index % 10), '0' + (index % 10)};
  }
  for (const PhysicalKey& row : kKeys) {
    if (has_word(row.keys, key)) return {row.code, row.key_code};
  }
  return {"", 0};
}

// 0 for a key that types nothing.
char32_t character_of(const std::string& key) {
  const std::u16string text = to_utf16(key == "Enter" ? "\r" : key);
  size_t end = 0;
  const char32_t character = text.empty() ? 0 : next_code_point(text, end);
  return end == text.size() ? character : 0;
}

Node* key_target(Vm& vm) {
  Document* document = Page::of(vm).document();
  Node* element = document->focused != nullptr ? document->focused : document->body();
  return vm.heap.keep(element != nullptr ? element : document);
}

Result<bool> fire_key_event(Vm& vm, std::string_view type, const std::string& key) {
  const auto [code, key_code] = locate_key(key);
  const Value character = Value::number(static_cast<uint32_t>(type == "keypress" ? character_of(key) : 0));
  const Value number = type == "keypress" ? character : Value::integer(key_code);
  return key_target(vm)->dispatch(vm, Event::make(vm, type, kCancelableTraits, kKeyboardEvent,
                                                  {{"view", vm.global()},
                                                   {"key", vm.string(key)},
                                                   {"code", vm.string(code)},
                                                   {"keyCode", number},
                                                   {"which", number},
                                                   {"charCode", character}}));
}

Result<bool> fire_input_event(Vm& vm, Element* field, std::string_view type, const char* input_type, Value data) {
  const Event::Traits traits = type == "input" ? Event::kBubbles | Event::kComposed : kCancelableTraits;
  return field->dispatch(
      vm, Event::make(vm, type, traits, kInputEvent, {{"inputType", vm.string(input_type)}, {"data", data}}));
}

// An empty text deletes the last character.
Result<void> edit(Vm& vm, Element* field, const std::string& text) {
  const char* input_type = text.empty() ? "deleteContentBackward" : (text == "\n" ? "insertLineBreak" : "insertText");
  const Value data = text.empty() || text == "\n" ? Value::null() : vm.string(text);
  if (field->has_attribute("readonly") || !TRY(fire_input_event(vm, field, "beforeinput", input_type, data))) return {};
  std::u16string value =
      (field->dirty_value != nullptr ? field->dirty_value : TRY(control_value(vm, field)))->to_utf16();
  if (text.empty() ? value.empty()
                   : static_cast<double>(value.size()) >= parse_float_prefix(field->attribute("maxlength")))
    return {};
  if (control_type(*field) == "number" && text.find_first_not_of("0123456789.eE+-") != std::string::npos) return {};
  if (text.empty()) value.resize(value.size() - (value.size() > 1 && is_trail_surrogate(value.back()) ? 2 : 1));
  TRY(set_control_value(vm, field, vm.string(value + to_utf16(text))));
  field->has_uncommitted_edit = true;
  TRY(fire_input_event(vm, field, "input", input_type, data));
  return {};
}

// https://html.spec.whatwg.org/#implicit-submission
Result<void> submit_implicitly(Vm& vm, Element* field) {
  if (is_text_field(*field)) TRY(fire_input_event(vm, field, "beforeinput", "insertLineBreak", Value::null()));
  TRY(commit_edit(vm, field));
  Element* form = TRY(form_of(vm, field));
  if (form == nullptr) return {};
  size_t field_count = 0;
  for (const Value item : TRY(gather_controls(vm, form))->items()) {
    auto* control = item.as<Element>();
    if (is_submit_button(*control)) return simulate_click(vm, control, true);
    if (control->tag == "input" && is_text_field(*control)) ++field_count;
  }
  return field_count == 1 ? submit_form(vm, form, nullptr) : Result<void>();
}

Result<void> choose_neighbor(Vm& vm, Element* select, bool goes_down) {
  const std::span<Value> options = TRY(gather_controls(vm, select))->items();
  const ptrdiff_t index =
      (std::ranges::find(options, Value::object_or_null(selected_option(select))) - options.begin()) +
      (goes_down ? 1 : -1);
  if (index < 0 || index >= std::ssize(options)) return {};
  TRY(select_option(vm, select, options[index].as<Element>()));
  return fire_input_and_change(vm, select);
}

bool is_button(const Element& element) { return has_word("button image reset submit summary", control_type(element)); }

bool is_pressed_by_space(const Element* element) {
  return element != nullptr && (is_button(*element) || is_checkable(*element));
}

}  // namespace

Result<void> press_key(Vm& vm, const std::string& key) {
  if (!TRY(fire_key_event(vm, "keydown", key))) return {};
  if (character_of(key) != 0 && !TRY(fire_key_event(vm, "keypress", key))) return {};
  if (key == "Tab") return focus_next(vm);
  Element* focused = vm.heap.keep(Page::of(vm).document()->focused);
  if (focused == nullptr) return {};
  if (focused->has_attribute("contenteditable")) return vm.refuse("Typing into a contenteditable element");
  if (focused->tag == "select" && has_word("ArrowUp ArrowDown", key))
    return choose_neighbor(vm, focused, key == "ArrowDown");
  if (key == "Enter" && (is_button(*focused) || focused->tag == "a")) return simulate_click(vm, focused, true);
  if (key == "Enter" && focused->tag == "input") return submit_implicitly(vm, focused);
  if (!is_text_field(*focused) || (character_of(key) == 0 && key != "Backspace")) return {};
  return edit(vm, focused, key == "Backspace" ? "" : (key == "Enter" ? "\n" : key));
}

Result<void> release_key(Vm& vm, const std::string& key) {
  const bool goes_ahead = TRY(fire_key_event(vm, "keyup", key));
  Element* focused = vm.heap.keep(Page::of(vm).document()->focused);
  return goes_ahead && key == " " && is_pressed_by_space(focused) ? simulate_click(vm, focused, true) : Result<void>();
}

bool is_release_noticed(Vm& vm, const std::string& key) {
  for (const Node* node = key_target(vm); node != nullptr; node = node->parent) {
    if (node->listens_for("keyup")) return true;
  }
  return static_cast<EventTarget*>(vm.global())->listens_for("keyup") ||
         (key == " " && is_pressed_by_space(Page::of(vm).document()->focused));
}

}  // namespace loopscope
