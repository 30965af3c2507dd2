// Properties by their text, for host APIs, whose many names are each used too rarely to be in `Vm::names`.
#pragma once

#include <initializer_list>
#include <string_view>

#include "runtime/runtime.h"

namespace loopscope {

Result<Value> get_named(Vm& vm, Value base, std::string_view name);
// Undefined if `options` is not an object.
Result<Value> get_option(Vm& vm, Value options, std::string_view name);
Result<bool> read_flag(Vm& vm, Value options, std::string_view name);
Result<void> set_named(Vm& vm, Value base, std::string_view name, Value value);
Result<Value> invoke_named(Vm& vm, Value base, std::string_view name, std::initializer_list<Value> arguments = {});

struct NamedValue {
  const char* name;
  Value value;
};

// Adds ordinary properties, and gives the object.
Object* define_named(Vm& vm, Object* object, std::initializer_list<NamedValue> properties);
inline Object* make_record(Vm& vm, std::initializer_list<NamedValue> properties) {
  return define_named(vm, Object::make(vm), properties);
}

// Symbol.for
PropertyKey registered_key(Vm& vm, std::string_view description);

}  // namespace loopscope
