// https://xhr.spec.whatwg.org/
#pragma once

#include "runtime/vm.h"

namespace loopscope {

extern const Builtin kXmlHttpRequest;
extern const Builtin kXmlHttpRequestEventTarget;

}  // namespace loopscope
