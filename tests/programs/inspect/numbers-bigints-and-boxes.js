// host: node
console.log(-0, [-0], `${-0}`, 0 * -1);
console.log(10n, [2n ** 64n], `${10n}`);
console.log(0.1 + 0.2, 1e21, 1e-7, 123456789012345680000, NaN, -Infinity);
console.log(new Number(-0), new String('hi'), new Boolean(false), Object(1n));
// expect: -0 [ -0 ] 0 -0
// expect: 10n [ 18446744073709551616n ] 10
// expect: 0.30000000000000004 1e+21 1e-7 123456789012345680000 NaN -Infinity
// expect: [Number: -0] [String: 'hi'] [Boolean: false] [BigInt: 1n]
