// host: node
// Halves, zeros and NaN.
console.log([2.5, -2.5, -0.5, 0.49999999999999994, 2 ** 52 + 1].map(Math.round));
console.log(Math.max(), Math.min(), Math.max(-0, 0), Math.min(0, -0), Math.max(NaN, 1), Math.sign(-0));
console.log(Math.hypot(3, 4, 12), Math.hypot(NaN, Infinity), Math.pow(1, Infinity), Math.pow(10, -5));
console.log(Math.fround(5.05), Math.f16round(5.05), Math.clz32(1), Math.imul(0xffffffff, 5));
// expect: [ 3, -2, -0, 0, 4503599627370497 ]
// expect: -Infinity Infinity 0 -0 NaN -0
// expect: 13 Infinity NaN 0.00001
// expect: 5.050000190734863 5.05078125 31 -5
