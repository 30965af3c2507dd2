#include "hosts/common/web_idl.h"

#include "hosts/common/dom_exception.h"
#include "hosts/common/node_error.h"

namespace loopscope {
namespace {

// Interfaces share the function objects of a mixin, so the receiver says best whose member is running.
const char* interface_of_member(Vm& vm, Arguments args, const NativeFunction* function) {
  const PropertyKey key = vm.key(function->name);
  Object* holder = args.this_value().is_object() ? args.this_value().as_object() : nullptr;
  while (holder != nullptr && holder->shape()->find(key) == Shape::kNotFound) holder = holder->prototype();
  const char* name = holder != nullptr ? holder->shape()->owner_name : function->owner_name;
  return name != nullptr ? name : "Window";
}

std::string name_running_native(Vm& vm) {
  if (vm.stack.is_empty() || vm.stack.top->code != nullptr) return {};
  const Arguments args(vm.stack.top);
  const auto* function = args.callee()->try_as<NativeFunction>();
  if (function == nullptr) return {};
  if (function->is_constructor()) return format_text("Failed to construct '{}': ", function->name);
  constexpr const char* kPatterns[] = {
      "Failed to execute '{}' on '{}': ", "Failed to read the '{}' property from '{}': ",
      "Failed to set the '{}' property on '{}': "};
  return format_text(kPatterns[static_cast<size_t>(function->role)], function->name,
                     interface_of_member(vm, args, function));
}

}  // namespace

Thrown throw_web_error(Vm& vm, std::string_view name, std::string_view message, std::string_view node_message) {
  std::string text = is_node(vm) ? "" : name_running_native(vm);
  text += is_node(vm) && !node_message.empty() ? node_message : message;
  if (name == "TypeError") return vm.throw_type_error("{}", text);
  if (name == "RangeError") return vm.throw_range_error("{}", text);
  return throw_dom_exception(vm, name, text);
}

Thrown throw_web_type_error(Vm& vm, std::string_view message, const char* node_code, std::string_view node_message) {
  if (is_node(vm)) return throw_node_error(vm, kTypeError, node_code, node_message);
  return throw_web_error(vm, "TypeError", message);
}

Result<Value> illegal_constructor(Vm& vm, Arguments args) {
  if (args.new_target() == nullptr) return vm.throw_type_error("Illegal constructor");
  return throw_web_type_error(vm, "Illegal constructor", "ERR_ILLEGAL_CONSTRUCTOR", "Illegal constructor");
}

Thrown throw_illegal_invocation(Vm& vm, Arguments args) {
  const char* interface = static_cast<NativeFunction*>(args.callee())->owner_name;
  if (!is_node(vm) || interface == nullptr) return vm.throw_type_error("Illegal invocation");
  return throw_node_error(vm, kTypeError, "ERR_INVALID_THIS",
                          format_text("Value of \"this\" must be of type {}", interface));
}

Thrown throw_wrong_argument(Vm& vm, Arguments args, uint32_t index, const char* type, const char* name) {
  if (is_node(vm)) return throw_invalid_argument(vm, name, format_text("an instance of {}", type), args[index]);
  return throw_web_error(vm, "TypeError", format_text("parameter {} is not of type '{}'.", index + 1, type));
}

Result<void> require_arguments(Vm& vm, Arguments args) {
  const uint32_t required = static_cast<NativeFunction*>(args.callee())->length;
  if (args.size() >= required) return {};
  const std::string message =
      format_text("{} argument{} required, but only {} present.", required, required == 1 ? "" : "s", args.size());
  return throw_web_type_error(vm, message, "ERR_MISSING_ARGS", message);
}

Result<void> require_callback(Vm& vm, Arguments args) {
  TRY(require_arguments(vm, args));
  if (!is_callable(args[0])) return throw_wrong_argument(vm, args, 0, "Function");
  return {};
}

Result<Shape*> begin_construction(Vm& vm, Arguments args, const Builtin& interface) {
  if (args.new_target() == nullptr) {
    return throw_web_error(vm, "TypeError",
                           "Please use the 'new' operator, this DOM object constructor cannot be called as a function.",
                           format_text("Class constructor {} cannot be invoked without 'new'", interface.name));
  }
  TRY(require_arguments(vm, args));
  return shape_from_constructor(vm, args.new_target(), interface);
}

Result<Value> reject_with_exception(Vm& vm) {
  Promise* promise = Promise::make(vm);
  TRY(promise->reject_with_exception(vm));
  return promise;
}

Result<Value> printed_fields(Vm& vm, Object* object, std::initializer_list<const char*> keys) {
  Object* fields = Object::make(vm);
  for (const char* name : keys) {
    const PropertyKey key = vm.key(name);
    fields->define(vm, key, TRY(get(vm, object, key)));
  }
  return fields;
}

void Record::trace(Marker& marker) {
  Object::trace(marker);
  marker.mark(fields);
}

Result<Value> get_record_field(Vm& vm, Arguments args) {
  return TRY(receiver<Record>(vm, args))->fields->peek(vm, vm.key(member_name(args)));
}

}  // namespace loopscope
