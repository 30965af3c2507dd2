// Base64, and `atob` and `btoa`.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "runtime/vm.h"

namespace loopscope {

std::string encode_base64(std::string_view bytes);
// https://infra.spec.whatwg.org/#forgiving-base64-decode
std::optional<std::string> decode_base64(std::string_view text);

Result<Value> window_atob(Vm& vm, Arguments args);
Result<Value> window_btoa(Vm& vm, Arguments args);

}  // namespace loopscope
