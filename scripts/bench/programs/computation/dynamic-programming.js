// Dynamic programming and backtracking, as interview answers are written.
function editDistance(a, b) {
  const table = Array(a.length + 1)
    .fill(null)
    .map(() => new Array(b.length + 1).fill(0));
  for (let i = 0; i <= a.length; i++) table[i][0] = i;
  for (let j = 0; j <= b.length; j++) table[0][j] = j;
  for (let i = 1; i <= a.length; i++) {
    for (let j = 1; j <= b.length; j++) {
      const change = a[i - 1] === b[j - 1] ? 0 : 1;
      table[i][j] = Math.min(table[i - 1][j] + 1, table[i][j - 1] + 1, table[i - 1][j - 1] + change);
    }
  }
  return table.at(-1).at(-1);
}

function knapsack(items, capacity) {
  const best = new Int32Array(capacity + 1);
  for (const { weight, value } of items) {
    for (let room = capacity; room >= weight; room--) best[room] = Math.max(best[room], best[room - weight] + value);
  }
  return best[capacity];
}

function memoize(compute) {
  const known = {};
  return function (...args) {
    const key = JSON.stringify(args);
    if (!(key in known)) known[key] = compute.apply(this, args);
    return known[key];
  };
}
const partitions = memoize((n, most) => {
  if (n === 0) return 1;
  return n < 0 || most === 0 ? 0 : partitions(n - most, most) + partitions(n, most - 1);
});

const permutations = (list) =>
  list.length <= 1
    ? [list]
    : list.flatMap((item, i) => permutations([...list.slice(0, i), ...list.slice(i + 1)]).map((p) => [item, ...p]));

function queens(size, placed = []) {
  if (placed.length === size) return 1;
  let count = 0;
  for (let column = 0; column < size; column++) {
    const isSafe = placed.every((other, row) => other !== column && Math.abs(other - column) !== placed.length - row);
    if (isSafe) count += queens(size, placed.concat(column));
  }
  return count;
}

const items = Array.from({ length: 100 }, (_, i) => ({ weight: 5 + ((i * 37) % 41), value: (i * 53) % 97 }));
console.log(
  editDistance('intention and execution '.repeat(12), 'an extension of attention '.repeat(11)),
  knapsack(items, 1200),
  partitions(90, 90),
  permutations([...'abcdefg'])[2500].join(''),
  queens(8),
);
