// About 106 bits of precision, as the sum of two doubles: Dekker, "A floating-point technique for extending the
// available precision" (1971). Not for magnitudes near the ends of a double's range.
#pragma once

#pragma STDC FP_CONTRACT OFF

namespace loopscope {

struct DoubleDouble {
  double high = 0;
  double low = 0;

  static constexpr DoubleDouble sum(double a, double b) {
    const double high = a + b;
    const double b_part = high - a;
    return {high, (a - (high - b_part)) + (b - b_part)};
  }

  static constexpr DoubleDouble product(double a, double b) {
    const DoubleDouble x = halves(a);
    const DoubleDouble y = halves(b);
    const double high = a * b;
    return {high, ((x.high * y.high) - high) + (x.high * y.low) + (x.low * y.high) + (x.low * y.low)};
  }

  constexpr DoubleDouble operator-() const { return {-high, -low}; }
  constexpr DoubleDouble operator-(DoubleDouble other) const { return *this + -other; }

  constexpr DoubleDouble operator+(DoubleDouble other) const {
    const DoubleDouble top = sum(high, other.high);
    return sum(top.high, top.low + low + other.low);
  }

  constexpr DoubleDouble operator*(DoubleDouble other) const {
    const DoubleDouble top = product(high, other.high);
    return ordered_sum(top.high, top.low + (high * other.low) + (low * other.high));
  }

  constexpr DoubleDouble operator/(DoubleDouble other) const {
    const double estimate = high / other.high;
    return ordered_sum(estimate, (*this - (other * DoubleDouble{estimate})).high / other.high);
  }

 private:
  static constexpr DoubleDouble ordered_sum(double larger, double smaller) {
    const double high = larger + smaller;
    return {high, smaller - (high - larger)};
  }

  // Two parts of 26 bits each, whose products are exact.
  static constexpr DoubleDouble halves(double x) {
    const double scaled = x * (0x1p27 + 1);
    const double high = scaled - (scaled - x);
    return {high, x - high};
  }
};

}  // namespace loopscope
