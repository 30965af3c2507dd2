// Property descriptors as programs see them: objects such as `{value: 1, writable: true}`.
#pragma once

#include "runtime/vm.h"

namespace loopscope {

// https://tc39.es/ecma262/#sec-frompropertydescriptor
Object* from_property_descriptor(Vm& vm, const PropertyDescriptor& descriptor);
// https://tc39.es/ecma262/#sec-topropertydescriptor. The values in it are rooted.
Result<PropertyDescriptor> to_property_descriptor(Vm& vm, Value value);
// What Object.getOwnPropertyDescriptor gives: an object, or undefined.
Result<Value> own_descriptor_object(Vm& vm, Object* object, PropertyKey key);

}  // namespace loopscope
