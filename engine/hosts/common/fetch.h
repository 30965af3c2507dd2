// https://fetch.spec.whatwg.org/#fetch-api
#pragma once

#include "hosts/common/body.h"

namespace loopscope {

extern const Builtin kRequest;
extern const Builtin kResponse;

Result<Value> fetch(Vm& vm, Arguments args);

}  // namespace loopscope
