#include "hosts/common/dom_exception.h"

#include "hosts/common/shared_surface.h"

namespace loopscope {
namespace {

// In the order of their legacy codes, from 1. Some codes no longer have a name.
constexpr std::string_view kLegacyNames[] = {"IndexSize",
                                             "",
                                             "HierarchyRequest",
                                             "WrongDocument",
                                             "InvalidCharacter",
                                             "",
                                             "NoModificationAllowed",
                                             "NotFound",
                                             "NotSupported",
                                             "InUseAttribute",
                                             "InvalidState",
                                             "Syntax",
                                             "InvalidModification",
                                             "Namespace",
                                             "InvalidAccess",
                                             "",
                                             "TypeMismatch",
                                             "Security",
                                             "Network",
                                             "Abort",
                                             "URLMismatch",
                                             "QuotaExceeded",
                                             "Timeout",
                                             "InvalidNodeType",
                                             "DataClone"};

Result<Value> construct_exception(Vm& vm, Arguments args) {
  Shape* shape = TRY(begin_construction(vm, args, kDomException));
  String* message = args[0].is_undefined() ? vm.string("") : TRY(to_string(vm, args[0]));
  const bool has_options = is_node(vm) && args[1].is_object();
  const Value name = has_options ? TRY(get_option(vm, args[1], "name")) : args[1];
  auto* exception =
      vm.make<DomException>(vm, shape, name.is_undefined() ? vm.string("Error") : TRY(to_string(vm, name)), message);
  if (is_node(vm)) exception->capture_stack(vm);
  return exception;
}

Result<Value> get_name(Vm& vm, Arguments args) { return TRY(receiver<DomException>(vm, args))->name; }
Result<Value> get_message(Vm& vm, Arguments args) { return TRY(receiver<DomException>(vm, args))->message; }

Result<Value> get_code(Vm& vm, Arguments args) {
  const std::string name = TRY(receiver<DomException>(vm, args))->name->to_utf8();
  for (size_t index = 0; index < std::size(kLegacyNames); ++index) {
    if (!kLegacyNames[index].empty() && name == std::string(kLegacyNames[index]) + "Error") {
      return Value::number(index + 1);
    }
  }
  return Value::integer(0);
}

constexpr Member kMembers[] = {accessor("code", get_code), accessor("name", get_name),
                               accessor("message", get_message)};

// Only the prototype inherits from Error's; the constructor does not.
constexpr Builtin describe_interface() {
  Builtin interface = web_interface<surface::kDomException, kMembers>(nullptr, construct_exception);
  interface.make_prototype = [](Vm& vm, Shape* /*shape*/) { return Object::make(vm, vm.prototype_of(kError)); };
  return interface;
}

}  // namespace

constinit const Builtin kDomException = describe_interface();

DomException* DomException::make(Vm& vm, std::string_view name, std::string_view message) {
  auto* exception = vm.make<DomException>(vm, vm.shape_of(kDomException), vm.string(name), vm.string(message));
  if (is_node(vm) || !vm.stack.is_empty()) exception->capture_stack(vm);
  return exception;
}

void DomException::capture_stack(Vm& vm) {
  define(vm, vm.names.stack, vm.string(summary() + format_current_stack(vm)), kHiddenAttributes);
}

std::string DomException::summary() const {
  return message->length() == 0 ? name->to_utf8() : name->to_utf8() + ": " + message->to_utf8();
}

void DomException::trace(Marker& marker) {
  ErrorObject::trace(marker);
  marker.mark(name);
  marker.mark(message);
}

Thrown throw_dom_exception(Vm& vm, std::string_view name, std::string_view message) {
  return vm.throw_value(DomException::make(vm, name, message));
}

}  // namespace loopscope
