// An object of a host API, whose state is in C++ fields rather than in properties, so it has to say how it prints.
#pragma once

#include "runtime/vm.h"

namespace loopscope {

class HostObject : public Extends<HostObject, Object> {
 public:
  using Extends::Extends;

  // A string is printed as it is: `<p>Hi</p>`. An ordinary object's properties are printed after the name of this
  // one's class: `URL { href: … }`. Undefined prints it like any other object.
  virtual Result<Value> printed_form(Vm& /*vm*/) { return Value::undefined(); }
};

// The realm of the builtin class that it is an instance of.
inline Realm* realm_of_object(const Vm& vm, const Object* object) {
  while (object != nullptr && object->shape()->realm == nullptr) object = object->prototype();
  return object != nullptr ? object->shape()->realm : vm.realm;
}

}  // namespace loopscope
