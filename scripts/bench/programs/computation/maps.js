// Map, Set and objects as dictionaries: counting, a cache and a graph search.
const counts = new Map();
const tally = {};
for (let i = 0; i < 150000; i++) {
  const word = 'w' + ((i * i) % 4999);
  counts.set(word, (counts.get(word) ?? 0) + 1);
  tally[word] = (tally[word] || 0) + 1;
}
let total = 0;
for (const [word, count] of counts) total += word.length * count;
for (const word in tally) total += tally[word];

const cache = new Map();
let hits = 0;
for (let i = 0; i < 150000; i++) {
  const key = (i * 31 + (i >> 3) ** 2) % 700;
  if (cache.delete(key)) hits++;
  cache.set(key, i);
  if (cache.size > 500) cache.delete(cache.keys().next().value);
}

const seen = new Set([1]);
const queue = [1];
while (queue.length > 0) {
  const node = queue.shift();
  for (const next of [(node * 2) % 30011, (node + 77) % 30011]) {
    if (!seen.has(next)) queue.push(next);
    seen.add(next);
  }
}
console.log(total, hits, seen.size);
