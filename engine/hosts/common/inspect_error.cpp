// How `util.inspect` shows an error's stack.
#include <algorithm>

#include "hosts/common/inspector.h"
#include "hosts/common/printed_text.h"

namespace loopscope {
namespace {

// Empty unless it is a string that can be read.
Result<std::string> text_property(Vm& vm, Object* error, PropertyKey key) {
  const Result<Value> result = get(vm, error, key);
  if (result.threw()) TRY(vm.catch_exception());
  return !result.threw() && result.value().is_string() ? result.value().as_string()->to_utf8() : "";
}

void remove_key(KeyList& keys, PropertyKey key) {
  keys.truncate(static_cast<uint32_t>(std::remove(keys.begin(), keys.end(), key) - keys.begin()));
}

// An instance of `class Oops extends Error {}` has a stack that starts with "Error". Node shows its class there.
std::string with_class_name(const std::string& stack, const std::string& name, const ClassName& class_name) {
  const size_t name_end = std::min(stack.find_first_of(":\n"), stack.size());
  const std::string first_word = stack.substr(0, name_end);
  if (class_name.constructor && (first_word != name || !name.ends_with("Error"))) return stack;
  const std::string label = class_name.text(first_word);
  return (contains(label, name) ? label : format_text("{} [{}]", label, name)) + stack.substr(name_end);
}

}  // namespace

Result<std::string> printed_stack(Vm& vm, Object* error, const ClassName& name, KeyList& keys, bool shows_hidden) {
  std::string stack = TRY(text_property(vm, error, vm.names.stack));
  const std::string message = TRY(text_property(vm, error, vm.names.message));
  std::string error_name = TRY(text_property(vm, error, vm.names.name));
  if (error_name.empty()) error_name = "Error";
  if (stack.empty()) stack = message.empty() ? error_name : error_name + ": " + message;

  if (!shows_hidden) {
    remove_key(keys, vm.names.stack);
    if (contains(stack, message)) remove_key(keys, vm.names.message);
    if (contains(stack, error_name)) remove_key(keys, vm.names.name);
  }
  for (const PropertyKey key : {vm.names.cause, vm.key("errors")}) {
    const bool matters = key == vm.names.cause || error->peek(vm, key).try_as<Array>() != nullptr;
    if (matters && TRY(has_own_property(vm, error, key)) && std::ranges::find(keys, key) == keys.end()) {
      keys.push(vm.heap, key);
    }
  }

  stack = with_class_name(stack, error_name, name);
  const size_t message_start = stack.find(message);
  const size_t frames_start = message_start == std::string::npos ? 0 : message_start + message.size();
  return stack.find("\n    at", frames_start) == std::string::npos ? "[" + stack + "]" : stack;
}

}  // namespace loopscope
