#include "runtime/unsupported.h"

namespace loopscope {
namespace {

// Both capture the full name and the key.
Result<Value> refuse_access(Vm& vm, Arguments args) { return vm.refuse(args.captured(0).as_string()->to_utf8()); }

Result<Value> replace_value(Vm& vm, Arguments args) {
  Object* target = args.this_value().is_object() ? args.this_value().as_object() : vm.global();
  TRY(target->define_own_property(vm, PropertyKey::from_raw(args.captured(1)), PropertyDescriptor::data(args[0])));
  return Value::undefined();
}

}  // namespace

Unsupported::Unsupported(Vm& vm, std::string name, Form form)
    : Extends(vm.realm->null_prototype_shape), name_(std::move(name)) {
  become_exotic(vm, Exotic::Everything);
  if (form != Form::Object) become_callable(form == Form::Constructor);
}

Result<Value> get_without_refusing(Vm& vm, Object* object, PropertyKey key) {
  PropertyDescriptor own;
  if (!TRY(object->get_own_property(vm, key, own)) || !is_native(own.getter, refuse_access))
    return object->get(vm, key, object);
  return vm.make<Unsupported>(vm, own.getter.as<NativeFunction>()->captured[0].as_string()->to_utf8(),
                              Unsupported::Form::Object);
}

Value make_unsupported(Vm& vm, char sign, PropertyKey key, const char* owner_name) {
  std::string name =
      owner_name != nullptr && *owner_name != 0 ? format_text("{}.{}", owner_name, key) : format_text("{}", key);
  if (sign == '=' || sign == '~') {
    const auto function = [&](Native native) {
      return NativeFunction::make(vm, "", 0, native, vm.string(name), key.raw());
    };
    return Value::internal(
        vm.make<Accessor>(function(refuse_access), function(sign == '=' ? replace_value : refuse_access)));
  }
  using Form = Unsupported::Form;
  return vm.make<Unsupported>(vm, std::move(name),
                              sign == '{' ? Form::Object : (sign == '(' ? Form::Function : Form::Constructor));
}

}  // namespace loopscope
