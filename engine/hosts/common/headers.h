// https://fetch.spec.whatwg.org/#headers-class
#pragma once

#include "hosts/common/pair_list.h"

namespace loopscope {

extern const Builtin kHeaders;

// Its names are in lower case and in order, and each appears once.
class Headers final : public Extends<Headers, PairList> {
 public:
  using Extends::Extends;
  // `source` is undefined, or what the constructor takes.
  static Result<Headers*> make(Vm& vm, Value source = Value::undefined(), Shape* shape = nullptr);

  Result<Pair> read_pair(Vm& vm, Value name, Value value) override;
  Result<void> append(Vm& vm, Pair pair) override;
  Result<void> require_mutable(Vm& vm) override;
  Result<Value> printed_form(Vm& vm) override;

  bool is_immutable = false;
};

}  // namespace loopscope
