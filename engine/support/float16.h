// The 16-bit floating-point format of IEEE 754.
#pragma once

#include <cstdint>

namespace loopscope {

// Rounds to the nearest, and ties to even.
uint16_t encode_float16(double number);
double decode_float16(uint16_t bits);

}  // namespace loopscope
