// The three kinds of function: closures over bytecode, natives and bound functions.
#pragma once

#include <array>
#include <span>

#include "runtime/code.h"

namespace loopscope {

// A variable that closures share.
class Box final : public Cell {
 public:
  explicit Box(Value value) : value(value) {}
  void trace(Marker& marker) override { marker.mark(value); }

  Value value;
};

class Closure final : public ExtendsAs<Closure, Object, CellKind::Closure> {
 public:
  // Unrooted. The caller fills the captures.
  static Closure* make(Vm& vm, const Code* code);

  Closure(Shape* shape, const Code* code, Value* lazy_slots) : ExtendsAs(shape), code(code) {
    become_callable(code->is_constructor());
    use_slots(lazy_slots, 0);
  }

  Box** captures() { return reinterpret_cast<Box**>(this + 1); }
  void trace(Marker& marker) override;

  const Code* const code;
  Object* home_object = nullptr;   // For `super`.
  Closure* initializer = nullptr;  // Of a class's instance fields.
};

using Native = Result<Value> (*)(Vm& vm, Arguments args);

class NativeFunction final : public ExtendsAs<NativeFunction, Object, CellKind::NativeFunction> {
 public:
  // The name must outlive the run. The native reads the captured values through its Arguments, and may change them.
  static NativeFunction* make(Vm& vm, const char* name, uint8_t length, Native native, Value first = Value::undefined(),
                              Value second = Value::undefined());

  NativeFunction(Realm* realm, Shape* shape, const char* name, uint8_t length, Native native);
  void allow_new() { become_callable(true); }
  void trace(Marker& marker) override;

  const Native native;
  Realm* const realm;
  const char* const name;
  const char* owner_name = nullptr;
  const char* purpose = nullptr;  // For the card of a job that calls it, where its name would say nothing.
  const uint8_t length;
  uint8_t variant = 0;  // Tells apart the functions that share one native.
  enum class Role : uint8_t { Function, Getter, Setter } role = Role::Function;
  std::array<Value, 2> captured;
};

class BoundFunction final : public ExtendsAs<BoundFunction, Object, CellKind::BoundFunction> {
 public:
  // The caller defines `length` and `name`.
  BoundFunction(Shape* shape, Object* target, Value bound_this, ValueList* bound_arguments);
  void trace(Marker& marker) override;

  Object* const target;
  const Value bound_this;
  ValueList* const bound_arguments;
};

inline uint8_t Arguments::variant() const { return static_cast<NativeFunction*>(callee())->variant; }
inline Value& Arguments::captured(size_t index) const {
  return static_cast<NativeFunction*>(callee())->captured[index];
}

// What a bound function calls in the end. Any other value is itself.
inline Value unbound(Value function) {
  while (const auto* bound = function.try_as<BoundFunction>()) function = bound->target;
  return function;
}

inline bool is_native(Value value, Native native) {
  const auto* function = value.try_as<NativeFunction>();
  return function != nullptr && function->native == native;
}

// https://tc39.es/ecma262/#sec-getfunctionrealm. For what has none, it is the current one.
Realm* realm_of_function(const Vm& vm, Value function);

// The shape with `length` and `name` added.
Shape* function_shape(Vm& vm, Shape* empty_shape);

// As Function.prototype.toString gives it.
std::u16string source_text_of(Object* function);

// The `name` of a function stored under this key. `prefix` is "", "get " or "set ".
String* function_name_for(Vm& vm, PropertyKey key, std::string_view prefix = "");

// These are defined by the interpreter. They throw a TypeError for a value that cannot be called or constructed.
Result<Value> call(Vm& vm, Value function, Value this_value, std::span<const Value> arguments = {});
Result<Object*> construct(Vm& vm, Value constructor, std::span<const Value> arguments = {},
                          Object* new_target = nullptr);

inline Result<Value> call(Vm& vm, Value function, Value this_value, std::initializer_list<Value> arguments) {
  return call(vm, function, this_value, std::span(arguments.begin(), arguments.size()));
}
inline Result<Object*> construct(Vm& vm, Value constructor, std::initializer_list<Value> arguments) {
  return construct(vm, constructor, std::span(arguments.begin(), arguments.size()));
}

// `return tail_call(…)` from a native: the function takes the native's place on the stack, with no C++ recursion.
Result<Value> tail_call(Vm& vm, Value function, Value this_value, std::span<const Value> arguments);

}  // namespace loopscope
