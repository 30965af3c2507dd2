// The functions of `Math` whose last digit the standard leaves open, and on which Node and Chromium differ.
#pragma once

#include <cstdint>

namespace loopscope {

enum class MathLibrary : uint8_t {
  Fdlibm,  // Node 24's V8 carries its own copy.
  Glibc,   // Chromium's V8 calls the system's library. On Linux that nearly always rounds to the nearest.
};

enum class Transcendental : uint8_t {
  Sin,
  Cos,
  Tan,
  Asin,
  Acos,
  Atan,
  Cbrt,
  Exp,
  Expm1,
  Log,
  Log1p,
  Log2,
  Log10,
  Sinh,
  Cosh,
  Tanh,
  Asinh,
  Acosh,
  Atanh
};

double evaluate(Transcendental function, double x, MathLibrary library);
// `Math.atan2`.
double angle_of_point(double y, double x, MathLibrary library);
// https://tc39.es/ecma262/#sec-numeric-types-number-exponentiate
double exponentiate(double base, double exponent);

}  // namespace loopscope
