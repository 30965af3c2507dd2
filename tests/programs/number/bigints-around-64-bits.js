// host: node
// Each operator gives the same on both sides of the sizes at which a BigInt changes how it is stored or computed.
const sizes = [0n, 1n, 31n, 32n, 61n, 62n, 63n, 64n, 255n, 256n];
const values = sizes.flatMap((bits) => [2n ** bits - 1n, -(2n ** bits), 1n - 2n ** bits]);
const operators = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => b && a / b,
  '%': (a, b) => b && a % b,
  '&': (a, b) => a & b,
  '|': (a, b) => a | b,
  '>>': (a, b) => a >> (b % 66n),
  stored: (a) => BigUint64Array.of(a)[0] + BigInt64Array.of(a)[0],
};
for (const [name, operator] of Object.entries(operators)) {
  let digest = 0;
  for (const a of values) {
    for (const b of values) for (const digit of `${operator(a, b)}`) digest = (digest * 31 + digit.charCodeAt()) % 1e9;
  }
  console.log(name, digest);
}
// expect: + 22422159
// expect: - 537188555
// expect: * 623846708
// expect: / 233280846
// expect: % 308819504
// expect: & 17928728
// expect: | 987118602
// expect: >> 763307618
// expect: stored 617658260
