// host: node
// Numbers as text, and back.
console.log((1.005).toFixed(2), (1e21).toFixed(2), (123.456).toPrecision(2), (0.00015).toExponential(), (0.5).toString(2));
console.log((1234567.891).toLocaleString(), (12345678901234567890n).toLocaleString(), (255n).toString(16));
console.log(['1', '7', '11'].map(parseInt), parseInt(0.0000005), parseInt(-0.5), parseFloat('.5e1x'), Number('1 2'));
console.log(isNaN('x'), Number.isNaN('x'), Number.isSafeInteger(2 ** 53), Number.parseInt === parseInt);
console.log(BigInt.asIntN(8, 200n), BigInt.asUintN(64, -1n), BigInt(1e21), Number(2n ** 64n + 1n));
// expect: 1.00 1e+21 1.2e+2 1.5e-4 0.1
// expect: 1,234,567.891 12,345,678,901,234,567,890 ff
// expect: [ 1, NaN, 3 ] 5 -0 5 NaN
// expect: true false false true
// expect: -56n 18446744073709551615n 1000000000000000000000n 18446744073709552000
