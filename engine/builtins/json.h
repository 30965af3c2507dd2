// Reading and writing JSON, for the JSON object and for the hosts.
#pragma once

#include "runtime/runtime.h"

namespace loopscope {

// What `JSON.parse` and `JSON.stringify` return for these arguments.
Result<Value> json_parse(Vm& vm, String* text, Value reviver = Value::undefined());
Result<Value> json_stringify(Vm& vm, Value value, Value replacer = Value::undefined(),
                             Value space = Value::undefined());

// What `JSON.rawJSON` makes.
class RawJson final : public Extends<RawJson, Object> {
 public:
  RawJson(Shape* shape, String* text) : Extends(shape), text(text) {}

  String* const text;  // Kept alive by the frozen `rawJSON` property.
};

}  // namespace loopscope
