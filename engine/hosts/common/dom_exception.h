// https://webidl.spec.whatwg.org/#idl-DOMException
#pragma once

#include <string>
#include <string_view>

#include "runtime/error.h"

namespace loopscope {

class DomException final : public Extends<DomException, ErrorObject> {
 public:
  // With its stack.
  static DomException* make(Vm& vm, std::string_view name, std::string_view message);

  DomException(Vm& vm, Shape* shape, String* name, String* message)
      : Extends(vm, shape), name(name), message(message) {}
  void capture_stack(Vm& vm);
  // "AbortError: signal is aborted without reason"
  std::string summary() const;
  void trace(Marker& marker) override;

  // A program reads these through accessors on the prototype.
  String* const name;
  String* const message;
};

extern const Builtin kDomException;

Thrown throw_dom_exception(Vm& vm, std::string_view name, std::string_view message);

}  // namespace loopscope
