// host: node
// Longer arrays are merged in runs. The hash covers every pair that the comparator is given.
let seed = 1;
const random = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
const patterns = {
  random: () => random(1000),
  blocks: (index) => (index % 50) + Math.floor(index / 50) * (index < 100 ? 37 : -23),
  few: (index) => (index > 90 ? random(4) : random(40)),
};
for (const [name, pattern] of Object.entries(patterns)) {
  let calls = 0;
  let hash = 0;
  const items = Array.from({ length: 170 }, (_, index) => pattern(index));
  items.sort((a, b) => {
    calls++;
    hash = (hash * 31 + a * 1009 + b) | 0;
    return a - b;
  });
  console.log(name, calls, hash, items.every((item, index) => index === 0 || items[index - 1] <= item));
}
// expect: random 1030 497311121 true
// expect: blocks 258 2026962720 true
// expect: few 951 -50815737 true
