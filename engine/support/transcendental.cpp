#include "support/transcendental.h"

#include <cmath>
#include <numbers>

#include "support/fdlibm.h"

namespace loopscope {
namespace {

using Wide = DoubleDouble;

// An angle as so many quarter turns and a rest within ±π/4.
struct Turns {
  static constexpr double kLargestAngle = 0x1p46;

  explicit Turns(double angle) : rest{angle} {
    const double count = std::nearbyint(angle * (2 / std::numbers::pi));
    quarters = static_cast<unsigned>(static_cast<int64_t>(count));
    if (count == 0) return;
    for (const double part_of_half_pi : {std::numbers::pi / 2, 6.123233995736766e-17, -1.4973849048591698e-33}) {
      const Wide multiple = Wide::product(count, part_of_half_pi);
      rest = rest - Wide{multiple.high} - Wide{multiple.low};
    }
  }

  unsigned quarters;
  Wide rest;
};

// The sine of the angle and `more` quarter turns, good to some 68 bits: the first terms of its series in full.
Wide precise_sine(const Turns& turns, unsigned more) {
  static constexpr Wide kSineTerms[] = {Wide{1} / Wide{120}, Wide{-1} / Wide{6}, Wide{1}};
  static constexpr Wide kCosineTerms[] = {Wide{-1} / Wide{720}, Wide{1} / Wide{24}, Wide{-0.5}, Wide{1}};
  const unsigned quarters = turns.quarters + more;
  const Wide square = turns.rest * turns.rest;
  Wide sum;
  if (quarters % 2 == 0) {
    sum.high = fdlibm::polynomial(square.high, {-1 / 5040., 1 / 362880., -1 / 39916800., 1 / 6227020800.,
                                                -1 / 1307674368000., 1 / 355687428096000., -1 / 121645100408832000.});
    for (const Wide term : kSineTerms) sum = (sum * square) + term;
    sum = sum * turns.rest;
  } else {
    sum.high = fdlibm::polynomial(square.high, {1 / 40320., -1 / 3628800., 1 / 479001600., -1 / 87178291200.,
                                                1 / 20922789888000., -1 / 6402373705728000., 1 / 2432902008176640000.});
    for (const Wide term : kCosineTerms) sum = (sum * square) + term;
  }
  return quarters % 4 < 2 ? sum : -sum;
}

double trigonometric(Transcendental function, double x, MathLibrary library) {
  if (x == 0) return function == Transcendental::Cos ? 1 : x;
  if (!(std::abs(x) < Turns::kLargestAngle)) {
    if (function == Transcendental::Tan) return std::tan(x);
    return function == Transcendental::Sin ? std::sin(x) : std::cos(x);
  }
  const Turns turns(x);
  if (function == Transcendental::Tan) {
    if (library == MathLibrary::Glibc) return (precise_sine(turns, 0) / precise_sine(turns, 1)).high;
    return fdlibm::tan_near_zero(turns.rest, turns.quarters % 2 == 1);
  }
  const unsigned more = function == Transcendental::Cos ? 1 : 0;
  if (library == MathLibrary::Glibc) return precise_sine(turns, more).high;
  const unsigned quarters = turns.quarters + more;
  const double size = quarters % 2 == 0 ? fdlibm::sin_near_zero(turns.rest) : fdlibm::cos_near_zero(turns.rest);
  return quarters % 4 < 2 ? size : -size;
}

bool is_moderate(double x) { return std::abs(x) > 1e-100 && std::abs(x) < 1e100; }

// fdlibm's results are within one unit of the last place. One step of Newton's method takes them to the nearest.
double inverse_sine_or_cosine(bool is_cosine, double x, MathLibrary library) {
  const double angle = is_cosine ? fdlibm::acos(x) : fdlibm::asin(x);
  if (library == MathLibrary::Fdlibm || !is_moderate(x) || std::abs(x) >= 1) return angle;
  const Turns turns(angle);
  const unsigned more = is_cosine ? 1 : 0;
  return angle + ((Wide{x} - precise_sine(turns, more)).high / precise_sine(turns, more + 1).high);
}

double cube_root(double x, MathLibrary library) {
  const double root = fdlibm::cbrt(x);
  if (library == MathLibrary::Fdlibm || !is_moderate(x)) return root;
  return root + ((Wide{x} - (Wide::product(root, root) * Wide{root})).high / (3 * root * root));
}

// Both libraries build the other functions in the same way from their own `exp` and `log`.
class Derived {
 public:
  explicit Derived(MathLibrary library) : is_fdlibm_(library == MathLibrary::Fdlibm) {}

  double exp(double x) const { return is_fdlibm_ ? fdlibm::exp(x) : std::exp(x); }
  double log(double x) const { return is_fdlibm_ ? fdlibm::log(x) : std::log(x); }

  double log10(double x) const {
    if (!(x > 0 && x < HUGE_VAL)) return std::log(x);
    constexpr Wide kLog10Of2{3.01029995663611771306e-01, 3.69423907715893078616e-13};
    const int exponent = std::ilogb(x) + (x < 1 ? 1 : 0);
    const double rest = (exponent * kLog10Of2.low) + (std::numbers::log10e * log(std::ldexp(x, -exponent)));
    return rest + (exponent * kLog10Of2.high);
  }

  // These take a size: the caller sees to the sign.

  double sinh(double x) const {
    if (x < fdlibm::kNegligible) return x;
    if (!(x < 22)) return half_exp(x);
    const double t = fdlibm::expm1(x);
    return 0.5 * (x < 1 ? (2 * t) - (t * t / (t + 1)) : t + (t / (t + 1)));
  }

  double cosh(double x) const {
    if (!(x < 22)) return half_exp(x);
    if (x >= 0x1.62e43p-2) return (0.5 * exp(x)) + (0.5 / exp(x));
    const double t = fdlibm::expm1(x);
    return 1 + (t * t / (2 * (1 + t)));
  }

  static double tanh(double x) {
    if (x >= 22) return 1;
    if (x < fdlibm::kNegligible) return x;
    const double t = fdlibm::expm1(x >= 1 ? 2 * x : -2 * x);
    return x >= 1 ? 1 - (2 / (t + 2)) : -t / (t + 2);
  }

  double asinh(double x) const {
    if (x < fdlibm::kNegligible) return x;
    if (x > 0x1p28) return log(x) + std::numbers::ln2;
    const double root = std::sqrt((x * x) + 1);
    return x > 2 ? log((2 * x) + (1 / (root + x))) : fdlibm::log1p(x + (x * x / (1 + root)));
  }

  double acosh(double x) const {
    if (x >= 0x1p28) return log(x) + std::numbers::ln2;
    if (x > 2) return log((2 * x) - (1 / (x + std::sqrt((x * x) - 1))));
    const double t = x - 1;
    return t < 0 ? NAN : fdlibm::log1p(t + std::sqrt((2 * t) + (t * t)));
  }

  static double atanh(double x) {
    if (x < fdlibm::kNegligible) return x;
    return 0.5 * fdlibm::log1p(x < 0.5 ? (2 * x) + (2 * x * x / (1 - x)) : 2 * x / (1 - x));
  }

 private:
  // It is finite a little further than `exp` is.
  double half_exp(double x) const { return x < 0x1.62e42p9 ? 0.5 * exp(x) : 0.5 * exp(x / 2) * exp(x / 2); }

  bool is_fdlibm_;
};

}  // namespace

double evaluate(Transcendental function, double x, MathLibrary library) {
  const Derived derived(library);
  switch (function) {
    case Transcendental::Sin:
    case Transcendental::Cos:
    case Transcendental::Tan: return trigonometric(function, x, library);
    case Transcendental::Asin: return inverse_sine_or_cosine(false, x, library);
    case Transcendental::Acos: return inverse_sine_or_cosine(true, x, library);
    case Transcendental::Atan: return angle_of_point(x, 1, library);
    case Transcendental::Cbrt: return cube_root(x, library);
    case Transcendental::Exp: return derived.exp(x);
    case Transcendental::Expm1: return fdlibm::expm1(x);
    case Transcendental::Log: return derived.log(x);
    case Transcendental::Log1p: return fdlibm::log1p(x);
    case Transcendental::Log2: return library == MathLibrary::Fdlibm ? fdlibm::log2(x) : std::log2(x);
    case Transcendental::Log10: return derived.log10(x);
    case Transcendental::Sinh: return std::copysign(derived.sinh(std::abs(x)), x);
    case Transcendental::Cosh: return derived.cosh(std::abs(x));
    case Transcendental::Tanh: return std::copysign(Derived::tanh(std::abs(x)), x);
    case Transcendental::Asinh: return std::copysign(derived.asinh(std::abs(x)), x);
    case Transcendental::Acosh: return derived.acosh(x);
    case Transcendental::Atanh: return std::copysign(Derived::atanh(std::abs(x)), x);
  }
  return NAN;
}

double angle_of_point(double y, double x, MathLibrary library) {
  const double angle = fdlibm::atan2(y, x);
  if (library == MathLibrary::Fdlibm || !is_moderate(x) || !is_moderate(y)) return angle;
  const Turns turns(angle);
  const Wide sine = precise_sine(turns, 0);
  const Wide cosine = precise_sine(turns, 1);
  return angle + (((cosine * Wide{y}) - (sine * Wide{x})).high / ((x * cosine.high) + (y * sine.high)));
}

double exponentiate(double base, double exponent) {
  if (exponent == 2) return base * base;
  if (exponent == 0.5 && base > 0) return std::sqrt(base);
  return std::isnan(exponent) || (std::abs(base) == 1 && std::isinf(exponent)) ? NAN : std::pow(base, exponent);
}

}  // namespace loopscope
