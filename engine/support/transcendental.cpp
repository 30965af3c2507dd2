#include "support/transcendental.h"

#include <array>
#include <cmath>
#include <numbers>

#include "support/big_integer.h"
#include "support/fdlibm.h"

namespace loopscope {
namespace {

using Wide = DoubleDouble;

// A finite angle as so many quarter turns and a rest within ±π/4. The larger it is, the more digits of π that takes.
struct Turns {
  static constexpr double kHalfPi[] = {std::numbers::pi / 2, 6.123233995736766e-17, -1.4973849048591698e-33};

  explicit Turns(double angle) : rest{angle} {
    const double count = std::nearbyint(angle * (2 / std::numbers::pi));
    if (count == 0) return;
    if (std::abs(count) >= 0x1p45) {
      divide_exactly(angle);
      return;
    }
    quarters = static_cast<unsigned>(static_cast<int64_t>(count));
    if (std::abs(count) < 0x1p20) {
      // The first three of these parts of π/2 have 33 bits each, so their multiples are exact.
      rest = Wide::sum(angle - (count * 0x1.921fb544p0), count * -0x1.0b4611a6p-34) +
             Wide{count * -0x1.3198a2ep-69, count * -0x1.b839a252049c1p-104};
      return;
    }
    for (const double part : kHalfPi) {
      const Wide multiple = Wide::product(count, part);
      rest = rest - Wide{multiple.high} - Wide{multiple.low};
    }
  }

  [[gnu::cold]] void divide_exactly(double angle) {
    constexpr int kKnownBits = 1216;
    constexpr int kFractionBits = 192;
    static const BigInteger kTwoOverPi =
        BigInteger::parse_digits(
            u"a2f9836e4e441529fc2757d1f534ddc0db6295993c439041fe5163abdebbc561b7246e3a424dd2e006492eea09d1921cfe1deb"
            u"1cb129a73ee88235f52ebb4484e99c7026b45f7e413991d639835339f49c845f8bbdf9283b1ff897ffde05980fef2f118b5a0a"
            u"6d1f6d367ecf27cb09b74f463f669e5fea2d7527bac7ebe5f17b3d0739f78a5292ea6bfb5fb11f8d5d0856033046fc7b6bab",
            16)
            .value_or(BigInteger());
    int exponent = 0;
    const BigInteger significand = BigInteger::from_double(std::frexp(angle, &exponent) * 0x1p53);
    const BigInteger turns = (kTwoOverPi * significand).shifted_left(exponent - 53 - kKnownBits + kFractionBits);
    const BigInteger fraction = turns.wrapped_signed(kFractionBits);
    quarters = static_cast<unsigned>((turns - fraction).shifted_left(-kFractionBits).low_bits());
    const double high = fraction.to_double();
    const double low = (fraction - BigInteger::from_double(high)).to_double();
    rest = Wide{std::ldexp(high, -kFractionBits), std::ldexp(low, -kFractionBits)} * Wide{kHalfPi[0], kHalfPi[1]};
  }

  unsigned quarters = 0;
  Wide rest;
};

// A point on the unit circle.
struct Point {
  Wide sine;
  Wide cosine;
};

constexpr double kAnchorsPerRadian = 256;

// The point at a multiple of a small angle, up to a little past π/4. Each is summed from its series on first use.
const Point& anchor(unsigned index) {
  static std::array<Point, 210> anchors;
  Point& point = anchors[index];
  if (point.cosine.high != 0) return point;
  const double angle = index / kAnchorsPerRadian;
  Wide term{1};
  for (int power = 0; std::abs(term.high) > 0x1p-90; ++power) {
    Wide& sum = power % 2 == 0 ? point.cosine : point.sine;
    sum = sum + term;
    term = term * Wide{power % 2 == 0 ? angle : -angle} / Wide{power + 1.0};
  }
  return point;
}

// The sine of the angle and `more` quarter turns, good to some 70 bits: a small step from the nearest anchor.
Wide precise_sine(const Turns& turns, unsigned more) {
  const unsigned quarters = turns.quarters + more;
  const bool is_cosine = quarters % 2 == 1;
  const bool is_mirrored = turns.rest.high < 0;
  const Wide size = is_mirrored ? -turns.rest : turns.rest;
  const double index = std::nearbyint(size.high * kAnchorsPerRadian);
  const Point& point = anchor(static_cast<unsigned>(index));
  const Wide value = is_cosine ? point.cosine : point.sine;
  const Wide slope = is_cosine ? -point.sine : point.cosine;

  const double step = size.high - (index / kAnchorsPerRadian);
  const double square = step * step;
  const double sine_excess = size.low + (step * square * fdlibm::polynomial(square, {-1 / 6., 1 / 120., -1 / 5040.}));
  const double cosine_excess = (square * fdlibm::polynomial(square, {-1 / 2., 1 / 24., -1 / 720.})) - (step * size.low);
  const Wide rise = Wide::product(slope.high, step);
  const Wide top = Wide::sum(value.high, rise.high);
  const double small = (value.low + (slope.low * step) + rise.low + top.low) + (slope.high * sine_excess);
  const Wide result = Wide::sum(top.high, small + (value.high * cosine_excess));
  return (quarters % 4 >= 2) != (is_mirrored && !is_cosine) ? -result : result;
}

double trigonometric(Transcendental function, double x, MathLibrary library) {
  if (x == 0) return function == Transcendental::Cos ? 1 : x;
  if (!std::isfinite(x)) return NAN;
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
