// Integer arithmetic: a sieve, a checksum, Collatz chains and a knapsack.
function countPrimes(limit) {
  const composite = new Uint8Array(limit + 1);
  let count = 0;
  for (let n = 2; n <= limit; n++) {
    if (composite[n]) continue;
    count++;
    for (let multiple = n * 2; multiple <= limit; multiple += n) composite[multiple] = 1;
  }
  return count;
}
function checksum(length) {
  let crc = -1;
  for (let i = 0; i < length; i++) {
    crc ^= i & 255;
    for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? (crc >>> 1) ^ 0xedb88320 : crc >>> 1;
  }
  return ~crc >>> 0;
}
function longestCollatz(limit) {
  let longest = 0;
  for (let start = 1; start < limit; start++) {
    let steps = 0;
    for (let n = start; n !== 1; steps++) n = n % 2 === 0 ? n / 2 : 3 * n + 1;
    if (steps > longest) longest = steps;
  }
  return longest;
}
function knapsack(items, capacity) {
  const best = new Array(capacity + 1).fill(0);
  for (let item = 1; item <= items; item++) {
    const weight = ((item * 31) % 97) + 1;
    const worth = (item * 57) % 113;
    for (let room = capacity; room >= weight; room--) best[room] = Math.max(best[room], best[room - weight] + worth);
  }
  return best[capacity];
}
console.log(countPrimes(400000), checksum(100000), longestCollatz(10000), knapsack(200, 3000));
