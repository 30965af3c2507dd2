// https://encoding.spec.whatwg.org/#api, for UTF-8.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "runtime/vm.h"

namespace loopscope {

extern const Builtin kTextDecoder;
extern const Builtin kTextEncoder;

// A copy of the bytes of an ArrayBuffer or of a view. Empty for any other value.
std::optional<std::string> bytes_of_buffer_source(Value value);
// A Uint8Array.
Result<Value> make_byte_array(Vm& vm, std::string_view bytes);

}  // namespace loopscope
