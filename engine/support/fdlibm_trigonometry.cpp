#include <cmath>
#include <numbers>

#include "support/fdlibm.h"

namespace loopscope::fdlibm {
namespace {

constexpr DoubleDouble kHalfPi{std::numbers::pi / 2, 6.12323399573676603587e-17};
constexpr DoubleDouble kQuarterPi{kHalfPi.high / 2, kHalfPi.low / 2};

// (asin(x) - x) / x, where `square` is x².
double asin_excess(double square) {
  const double above =
      polynomial(square, {1.66666666666666657415e-01, -3.25565818622400915405e-01, 2.01212532134862925881e-01,
                          -4.00555345006794114027e-02, 7.91534994289814532176e-04, 3.47933107596021167570e-05});
  return square * above /
         polynomial(square, {1, -2.40339491173441421878e+00, 2.02094576023350569471e+00, -6.88283971605453293030e-01,
                             7.70381505559019352791e-02});
}

DoubleDouble precise_root(double x) {
  const double root = std::sqrt(x);
  const double high = upper_half(root);
  return {high, (x - (high * high)) / (root + high)};
}

// x - atan(x), for a small x.
double atan_shortfall(double x) {
  const double z = x * x;
  const double w = z * z;
  const double even =
      z * polynomial(w, {3.33333333333329318027e-01, 1.42857142725034663711e-01, 9.09088713343650656196e-02,
                         6.66107313738753120669e-02, 4.97687799461593236017e-02, 1.62858201153657823623e-02});
  const double odd =
      w * polynomial(w, {-1.99999999998764832476e-01, -1.11111104054623557880e-01, -7.69187620504482999495e-02,
                         -5.83357013379057348645e-02, -3.65315727442169155270e-02});
  return x * (even + odd);
}

// `known` + atan(x).
double atan_from(DoubleDouble known, double x) { return known.high - ((atan_shortfall(x) - known.low) - x); }

// tan(x + tail) - x, for a small x.
double tan_excess(double x, double tail) {
  const double z = x * x;
  const double w = z * z;
  const double odd =
      polynomial(w, {1.33333333333201242699e-01, 2.18694882948595424599e-02, 3.59207910759131235356e-03,
                     5.88041240820264096874e-04, 7.81794442939557092300e-05, -1.85586374855275456654e-05});
  const double even =
      z * polynomial(w, {5.39682539762260521377e-02, 8.86323982359930005737e-03, 1.45620945432529025516e-03,
                         2.46463134818469906812e-04, 7.14072491382608190305e-05, 2.59073051863633712884e-05});
  const double cube = z * x;
  return tail + (z * ((cube * (odd + even)) + tail)) + (3.33333333333334091986e-01 * cube);
}

}  // namespace

double sin_near_zero(DoubleDouble angle) {
  constexpr double kCubic = -1.66666666666666324348e-01;
  const auto [x, tail] = angle;
  const double z = x * x;
  const double cube = z * x;
  const double rest =
      polynomial(z, {8.33333333332248946124e-03, -1.98412698298579493134e-04, 2.75573137070700676789e-06,
                     -2.50507602534068634195e-08, 1.58969099521155010221e-10});
  if (tail == 0) return x + (cube * (kCubic + (z * rest)));
  return x - (((z * ((0.5 * tail) - (cube * rest))) - tail) - (cube * kCubic));
}

double cos_near_zero(DoubleDouble angle) {
  const auto [x, tail] = angle;
  const double z = x * x;
  const double rest =
      z * polynomial(z, {4.16666666666666019037e-02, -1.38888888888741095749e-03, 2.48015872894767294178e-05,
                         -2.75573143513906633035e-07, 2.08757232129817482790e-09, -1.13596475577881948265e-11});
  // Taking the same amount from both sides of the subtraction keeps it exact.
  const double size = upper_half(std::abs(x));
  double shift = size > 0.78125 ? 0.28125 : size / 4;
  if (size < upper_half(0.3)) shift = 0;
  return (1 - shift) - (((0.5 * z) - shift) - ((z * rest) - (x * tail)));
}

double tan_near_zero(DoubleDouble angle, bool is_reciprocal) {
  if (std::abs(angle.high) >= 0x1.59428p-1) {  // Nearer to π/4, so measure from there.
    const double sign = std::copysign(1.0, angle.high);
    const double x = (kQuarterPi.high - (sign * angle.high)) + (kQuarterPi.low - (sign * angle.low));
    const double excess = tan_excess(x, 0);
    const double tangent = x + excess;
    const double one = is_reciprocal ? -1 : 1;
    return sign * (one - (2 * (x - ((tangent * tangent / (tangent + one)) - excess))));
  }
  const double excess = tan_excess(angle.high, angle.low);
  const double tangent = angle.high + excess;
  if (!is_reciprocal) return tangent;
  const double high = upper_half(tangent);
  const double low = excess - (high - angle.high);
  const double estimate = -1 / tangent;
  const double rough = upper_half(estimate);
  return rough + (estimate * ((1 + (rough * high)) + (rough * low)));
}

double asin(double x) {
  const double size = std::abs(x);
  if (size < 0.5) return x + (x * asin_excess(x * x));
  const double half_gap = (1 - size) / 2;
  const double root = std::sqrt(half_gap);
  const double excess = asin_excess(half_gap);
  if (size >= upper_half(0.975)) return std::copysign(kHalfPi.high - ((2 * (root + (root * excess))) - kHalfPi.low), x);
  const DoubleDouble parts = precise_root(half_gap);
  const double small = (2 * root * excess) - (kHalfPi.low - (2 * parts.low));
  return std::copysign(kQuarterPi.high - (small - (kQuarterPi.high - (2 * parts.high))), x);
}

double acos(double x) {
  if (x == 1) return 0;
  if (std::abs(x) < 0.5) return kHalfPi.high - (x - (kHalfPi.low - (x * asin_excess(x * x))));
  const double half_gap = (1 - std::abs(x)) / 2;
  const double root = std::sqrt(half_gap);
  const double excess = asin_excess(half_gap) * root;
  if (x < 0) return std::numbers::pi - (2 * (root + (excess - kHalfPi.low)));
  const DoubleDouble parts = precise_root(half_gap);
  return 2 * (parts.high + (excess + parts.low));
}

double atan(double x) {
  static constexpr DoubleDouble kOfHalf{4.63647609000806093515e-01, 2.26987774529616870924e-17};
  static constexpr DoubleDouble kOfThreeHalves{9.82793723247329054082e-01, 1.39033110312309984516e-17};
  const double size = std::abs(x);
  const auto of_size = [size] {
    if (size < 0.4375) return size - atan_shortfall(size);
    if (size < 0.6875) return atan_from(kOfHalf, ((2 * size) - 1) / (2 + size));
    if (size < 1.1875) return atan_from(kQuarterPi, (size - 1) / (size + 1));
    if (size < 2.4375) return atan_from(kOfThreeHalves, (size - 1.5) / (1 + (1.5 * size)));
    return atan_from(kHalfPi, -1 / size);
  };
  return std::copysign(of_size(), x);
}

double atan2(double y, double x) {
  if (std::isnan(x) || std::isnan(y)) return NAN;
  double slope = std::abs(y / x);
  if (std::isnan(slope)) slope = y == 0 ? 0 : 1;  // Two zeros or two infinities.
  if (slope > 0x1p60) return std::copysign(kHalfPi.high, y);
  const double angle = atan(slope);
  return std::copysign(std::signbit(x) ? std::numbers::pi - (angle - (2 * kHalfPi.low)) : angle, y);
}

}  // namespace loopscope::fdlibm
