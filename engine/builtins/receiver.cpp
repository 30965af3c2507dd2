#include "builtins/receiver.h"

namespace loopscope {

namespace {

std::string qualified_name(Arguments args, const char* infix) {
  const std::string name = name_of_function(args.callee());
  std::string owner = format_text("{}{}", static_cast<const NativeFunction*>(args.callee())->owner_name, infix);
  if (name.starts_with('[')) owner.pop_back();
  return owner + name;
}

Result<void> require_coercible(Vm& vm, Arguments args, Value value, const char* infix) {
  if (value.is_nullish()) return vm.throw_type_error("{} called on null or undefined", qualified_name(args, infix));
  return {};
}

Result<Object*> require_object(Vm& vm, Arguments args, Value value, const char* infix) {
  if (!value.is_object()) return vm.throw_type_error("{} called on non-object", qualified_name(args, infix));
  return value.as_object();
}

constexpr const char* kOnPrototype = ".prototype.";

}  // namespace

std::string method_name(Arguments args) { return qualified_name(args, kOnPrototype); }

Result<void> require_coercible_this(Vm& vm, Arguments args) {
  return require_coercible(vm, args, args.this_value(), kOnPrototype);
}

Result<Object*> require_object_this(Vm& vm, Arguments args) {
  return require_object(vm, args, args.this_value(), kOnPrototype);
}

Result<void> require_coercible_target(Vm& vm, Arguments args) { return require_coercible(vm, args, args[0], "."); }

Result<Object*> require_object_target(Vm& vm, Arguments args) { return require_object(vm, args, args[0], "."); }

Result<Object*> require_constructor(Vm& vm, Value value) {
  if (!is_constructor(value)) return vm.throw_type_error("{} is not a constructor", value);
  return value.as_object();
}

Result<Object*> require_prototype(Vm& vm, Value value) {
  if (value.is_object()) return value.as_object();
  if (value.is_null()) return nullptr;
  return vm.throw_type_error("Object prototype may only be an Object or null: {}", value);
}

Result<Shape*> shape_for_new(Vm& vm, Arguments args, const Builtin& builtin) {
  TRY(require_new(vm, args));
  return shape_from_constructor(vm, args.new_target(), builtin);
}

}  // namespace loopscope
