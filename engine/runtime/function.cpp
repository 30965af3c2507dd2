#include "runtime/function.h"

#include "runtime/proxy.h"
#include "runtime/vm.h"
#include "support/utf.h"

namespace loopscope {
namespace {

Value make_length(Vm& /*vm*/, Object* function) {
  const auto* closure = function->try_as<Closure>();
  return Value::number(closure != nullptr ? closure->code->length : static_cast<NativeFunction*>(function)->length);
}

std::string native_name(const NativeFunction* function) {
  const std::string_view name = function->name;
  const char* prefix = std::array{"", "get ", "set "}[static_cast<size_t>(function->role)];
  return name.starts_with("@@") ? format_text("{}[Symbol.{}]", prefix, name.substr(2))
                                : format_text("{}{}", prefix, name);
}

Value make_name(Vm& vm, Object* function) {
  if (const auto* closure = function->try_as<Closure>()) return closure->code->name;
  return vm.string(native_name(static_cast<NativeFunction*>(function)));
}

Value make_prototype(Vm& vm, Object* function) {
  const Code* code = static_cast<Closure*>(function)->code;
  if (code->is_generator) return Object::make(vm, vm.prototype_of(code->is_async ? kAsyncGenerator : kGenerator));
  Object* prototype = Object::make(vm);
  prototype->define(vm, vm.names.constructor, function, kHiddenAttributes);
  return prototype;
}

constexpr Member kOwnProperties[] = {made("length", make_length), made("name", make_name),
                                     made("prototype", make_prototype)};

// Every function starts with these slots, so making one writes none.
std::array<Value, 3> lazy_slots = {Value::lazy(&kOwnProperties[0]), Value::lazy(&kOwnProperties[1]),
                                   Value::lazy(&kOwnProperties[2])};

Shape* shape_for(Vm& vm, const Code* code) {
  const Builtin& plain_or_async = code->is_async ? kAsyncFunction : kFunction;
  const Builtin& generator = code->is_async ? kAsyncGeneratorFunction : kGeneratorFunction;
  Shape* shape = function_shape(vm, vm.shape_of(code->is_generator ? generator : plain_or_async));
  if (!code->is_constructor() && !code->is_generator) return shape;
  const Attributes attributes = code->is_class_constructor() ? kLazySlot : kLazySlot | kWritable;
  return shape->extended(vm.heap, {vm.names.prototype, attributes});
}

}  // namespace

Realm* realm_of_function(const Vm& vm, Value function) {
  for (;;) {
    function = unbound(function);
    if (const auto* closure = function.try_as<Closure>()) return closure->code->realm;
    if (const auto* native = function.try_as<NativeFunction>()) return native->realm;
    const auto* proxy = function.try_as<Proxy>();
    if (proxy == nullptr || proxy->handler() == nullptr) return vm.realm;
    function = proxy->target();
  }
}

Shape* function_shape(Vm& vm, Shape* empty_shape) {
  constexpr Attributes kAttributes = kConfigurable | kLazySlot;
  return empty_shape->extended(vm.heap, {vm.names.length, kAttributes})
      ->extended(vm.heap, {vm.names.name, kAttributes});
}

Closure* Closure::make(Vm& vm, const Code* code) {
  if (code->closure_shape == nullptr) [[unlikely]]
    code->closure_shape = shape_for(vm, code);
  const size_t size = sizeof(Closure) + (code->captures.size() * sizeof(Box*));
  return vm.heap.make_unrooted<Closure>(size, code->closure_shape, code, lazy_slots.data());
}

void Closure::trace(Marker& marker) {
  Object::trace(marker);
  marker.mark(code);
  marker.mark(home_object);
  marker.mark(initializer);
  for (Box* box : std::span(captures(), code->captures.size())) marker.mark(box);
}

NativeFunction* NativeFunction::make(Vm& vm, const char* name, uint8_t length, Native native, Value first,
                                     Value second) {
  auto* function = vm.make<NativeFunction>(vm.realm, vm.realm->native_shape, name, length, native);
  function->captured = {first, second};
  return function;
}

NativeFunction::NativeFunction(Realm* realm, Shape* shape, const char* name, uint8_t length, Native native)
    : ExtendsAs(shape), native(native), realm(realm), name(name), length(length) {
  become_callable(false);
  use_slots(lazy_slots.data(), 0);
}

void NativeFunction::trace(Marker& marker) {
  Object::trace(marker);
  marker.mark(captured);
}

BoundFunction::BoundFunction(Shape* shape, Object* target, Value bound_this, ValueList* bound_arguments)
    : ExtendsAs(shape), target(target), bound_this(bound_this), bound_arguments(bound_arguments) {
  become_callable(target->is_constructor());
}

void BoundFunction::trace(Marker& marker) {
  Object::trace(marker);
  marker.mark(target);
  marker.mark(bound_this);
  marker.mark(bound_arguments);
}

std::u16string source_text_of(Object* function) {
  if (const auto* closure = function->try_as<Closure>()) {
    return std::u16string(closure->code->place.source->text(closure->code->place.range));
  }
  const auto* native = function->try_as<NativeFunction>();
  return to_utf16(format_text("function {}() { [native code] }", native != nullptr ? native_name(native) : ""));
}

String* function_name_for(Vm& vm, PropertyKey key, std::string_view prefix) {
  std::u16string name = to_utf16(prefix);
  if (!key.is_symbol()) {
    name += key.to_value(vm).as_string()->to_utf16();
  } else if (const String* description = key.as_symbol()->description()) {
    name += key.is_private() ? description->to_utf16() : u"[" + description->to_utf16() + u"]";
  }
  return vm.string(name);
}

}  // namespace loopscope
