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
    for (const b of values) digest = (digest * 31 + Number(operator(a, b) % 999999937n)) % 1e9;
  }
  console.log(name, digest);
}
// expect: + -601439804
// expect: - 732304480
// expect: * 462473233
// expect: / 643562813
// expect: % -308267057
// expect: & -983143089
// expect: | -841628681
// expect: >> -92886509
// expect: stored 898534080
