#include <cmath>
#include <numbers>

#include "support/fdlibm.h"

namespace loopscope::fdlibm {
namespace {

// The first part has few enough bits for its multiples to be exact.
constexpr DoubleDouble kLn2{6.93147180369123816490e-01, 1.90821492927058770002e-10};
constexpr double kLargestExponent = 709.782712893384;

// x as k·ln 2 + high - low.
struct Doublings {
  explicit Doublings(double x)
      : k(upper_half(std::abs(x)) > upper_half(std::numbers::ln2 / 2)
              ? static_cast<int>((std::numbers::log2e * x) + std::copysign(0.5, x))
              : 0),
        high(x - (k * kLn2.high)),
        low(k * kLn2.low) {}

  int k;
  double high;
  double low;
};

// x as 2^k · (1 + f), with 1 + f between about √½ and √2.
struct Binade {
  explicit Binade(double x, double threshold = 0x1.6a09cp0) : significand(2 * std::frexp(x, &k)) {
    if (significand < threshold) --k;
    f = (significand < threshold ? significand : significand / 2) - 1;
  }

  int k = 0;
  double significand;
  double f;
};

// log(1 + f) is f - half_square + s · (half_square + series).
struct LogTerms {
  explicit LogTerms(double f) : half_square(0.5 * f * f), s(f / (2 + f)) {
    const double z = s * s;
    const double w = z * z;
    series = (z * polynomial(w, {kSeries[0], kSeries[2], kSeries[4], kSeries[6]})) +
             (w * polynomial(w, {kSeries[1], kSeries[3], kSeries[5]}));
  }
  double correction() const { return s * (half_square + series); }

  static constexpr double kSeries[] = {6.666666666666735130e-01, 3.999999999940941908e-01, 2.857142874366239149e-01,
                                       2.222219843214978396e-01, 1.818357216161805012e-01, 1.531383769920937332e-01,
                                       1.479819860511658591e-01};
  double half_square;
  double s;
  double series;
};

bool has_finite_log(double x) { return x > 0 && x < HUGE_VAL; }

}  // namespace

double exp(double x) {
  if (!(x <= kLargestExponent)) return x * HUGE_VAL;
  if (x < -746) return 0;
  if (std::abs(x) < kNegligible) return 1 + x;
  if (x == 1) return std::numbers::e;  // V8's own correction.
  const auto [k, high, low] = Doublings(x);
  const double r = high - low;
  const double c =
      r - (r * r *
           polynomial(r * r, {1.66666666666666019037e-01, -2.77777777770155933842e-03, 6.61375632143793436117e-05,
                              -1.65339022054652515390e-06, 4.13813679705723846039e-08}));
  return std::ldexp(1 - ((low - (r * c / (2 - c))) - high), k);
}

double expm1(double x) {
  if (!(x <= kLargestExponent)) return x * HUGE_VAL;
  if (x < -40) return -1;
  if (x == 0) return x;
  const auto [k, high, low] = Doublings(x);
  const double r = high - low;
  const double lost = (high - r) - low;
  const double half_square = r * (0.5 * r);
  const double series =
      polynomial(half_square, {1, -3.33333333333331316428e-02, 1.58730158725481460165e-03, -7.93650757867487942473e-05,
                               4.00821782732936239552e-06, -2.01099218183624371326e-07});
  const double t = 3 - (series * (0.5 * r));
  const double ratio = half_square * ((series - t) / (6 - (r * t)));
  const double shortfall = ((r * (ratio - lost)) - lost) - half_square;  // r - expm1(r)
  if (k == 0) return r - shortfall;
  if (k == -1) return (0.5 * (r - shortfall)) - 0.5;
  if (k == 1) return r < -0.25 ? -2 * (shortfall - (r + 0.5)) : 1 + (2 * (r - shortfall));
  if (k < 0 || k > 56) return std::ldexp(1 - (shortfall - r), k) - 1;
  const double one = std::ldexp(1.0, -k);
  return std::ldexp(k < 20 ? (1 - one) - (shortfall - r) : (r - (shortfall + one)) + 1, k);
}

double log(double x) {
  if (!has_finite_log(x)) return std::log(x);
  const auto [k, significand, f] = Binade(x);
  const LogTerms terms(f);
  const double high = k * kLn2.high;
  const double low = k * kLn2.low;
  if (f >= -0x1p-20 && f < 0x1p-20) return high - (((f * f * (0.5 - (0.33333333333333333 * f))) - low) - f);
  if (significand >= 0x1.6147ap0 && significand < 0x1.6b852p0) {
    return high - ((terms.half_square - (terms.correction() + low)) - f);
  }
  return high - (((terms.s * (f - terms.series)) - low) - f);
}

double log1p(double x) {
  if (!has_finite_log(1 + x)) return std::log(1 + x);
  if (std::abs(x) < 0x1p-29) return x - (x * x * 0.5);
  const double sum = 1 + x;
  auto [k, significand, f] = Binade(sum, 0x1.6a09ep0);
  if (x > -0x1.2bec4p-2 && x < 0x1.a827ap-2) k = 0;
  if (k == 0) f = x;
  LogTerms terms(f);
  const double z = terms.s * terms.s;
  terms.series = 0;
  for (size_t i = std::size(LogTerms::kSeries); i-- > 0;) terms.series = z * (LogTerms::kSeries[i] + terms.series);
  const double lost = k == 0 || x >= 0x1p53 ? 0 : (sum >= 2 ? 1 - (sum - x) : x - (sum - 1)) / sum;
  return (k * kLn2.high) - ((terms.half_square - (terms.correction() + ((k * kLn2.low) + lost))) - f);
}

double log2(double x) {
  if (!has_finite_log(x)) return std::log(x);
  constexpr DoubleDouble kLog2OfE{1.44269504072144627571e+00, 1.67517131648865118353e-10};
  const auto [k, significand, f] = Binade(x);
  const LogTerms terms(f);
  const double high = upper_half(f - terms.half_square);
  const double low = (f - high) - terms.half_square + terms.correction();
  const DoubleDouble top = DoubleDouble::sum(k, high * kLog2OfE.high);
  return (((low + high) * kLog2OfE.low) + (low * kLog2OfE.high) + top.low) + top.high;
}

double cbrt(double x) {
  if (x == 0 || !std::isfinite(x)) return x;
  if (!std::isnormal(x)) return cbrt(x * 0x1p54) * 0x1p-18;
  // A third of the exponent's bits is a first guess. A polynomial makes that 23 bits, and Halley's method the rest.
  const uint64_t guess_bits = ((std::bit_cast<uint64_t>(std::abs(x)) >> 32U) / 3) + 715094163;
  double root = std::copysign(std::bit_cast<double>(guess_bits << 32U), x);
  const double r = (root * root) * (root / x);
  root *= polynomial(r, {1.87595182427177009643, -1.88497979543377169875, 1.621429720105354466140}) +
          (r * r * r * polynomial(r, {-0.758397934778766047437, 0.145996192886612446982}));
  root = std::bit_cast<double>((std::bit_cast<uint64_t>(root) + 0x80000000) & 0xFFFFFFFFC0000000);
  const double quotient = x / (root * root);
  return root + (root * ((quotient - root) / (root + root + quotient)));
}

}  // namespace loopscope::fdlibm
