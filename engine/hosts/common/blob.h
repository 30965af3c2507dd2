// https://w3c.github.io/FileAPI/#blob-section, as far as it takes to give a worker its script.
#pragma once

#include "hosts/common/web_idl.h"

namespace loopscope {

extern const Builtin kBlob;

class Blob final : public Extends<Blob, HostObject> {
 public:
  Blob(Shape* shape, String* bytes, String* type) : Extends(shape), bytes(bytes), type(type) {}
  Result<Value> printed_form(Vm& vm) override { return printed_fields(vm, this, {"size", "type"}); }
  void trace(Marker& marker) override;

  String* const bytes;  // As Latin-1.
  String* const type;
};

Result<Value> create_object_url(Vm& vm, Arguments args);
Result<Value> revoke_object_url(Vm& vm, Arguments args);

}  // namespace loopscope
