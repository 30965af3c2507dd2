// Elementary functions that round as Sun's fdlibm does (https://www.netlib.org/fdlibm/), and so as Node 24 does.
// They use its published approximations, and the order of each sum matters: it decides the last digit.
#pragma once

#include <bit>
#include <cstdint>
#include <initializer_list>
#include <iterator>

#include "support/double_double.h"

namespace loopscope::fdlibm {

// Below this, the square of an argument is lost in rounding.
constexpr double kNegligible = 0x1p-28;

// For an angle within ±π/4.
double sin_near_zero(DoubleDouble angle);
double cos_near_zero(DoubleDouble angle);
// Or -1/tan, if `is_reciprocal`.
double tan_near_zero(DoubleDouble angle, bool is_reciprocal);

double asin(double x);
double acos(double x);
double atan(double x);
double atan2(double y, double x);

double exp(double x);
double expm1(double x);
double log(double x);
double log1p(double x);
double log2(double x);
double cbrt(double x);

// By Horner's rule, with the constant term first.
inline double polynomial(double x, std::initializer_list<double> coefficients) {
  double sum = 0;
  for (auto next = std::rbegin(coefficients); next != std::rend(coefficients); ++next) sum = *next + (x * sum);
  return sum;
}

// With only the top 21 bits of the significand, so that products of it are exact.
inline double upper_half(double x) { return std::bit_cast<double>(std::bit_cast<uint64_t>(x) >> 32U << 32U); }

}  // namespace loopscope::fdlibm
