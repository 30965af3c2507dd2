// Graph search: A* on a grid with a binary heap and string keys, and a depth-first order of tasks.
class Heap {
  #items = [];
  #compare;
  constructor(compare) {
    this.#compare = compare;
  }
  get isEmpty() {
    return this.#items.length === 0;
  }
  #swap(a, b) {
    [this.#items[a], this.#items[b]] = [this.#items[b], this.#items[a]];
  }
  #precedes(a, b) {
    return a < this.#items.length && this.#compare(this.#items[a], this.#items[b]) < 0;
  }
  push(item) {
    for (let i = this.#items.push(item) - 1; i > 0 && this.#precedes(i, (i - 1) >> 1); i = (i - 1) >> 1) {
      this.#swap(i, (i - 1) >> 1);
    }
  }
  pop() {
    this.#swap(0, this.#items.length - 1);
    const top = this.#items.pop();
    for (let i = 0; ;) {
      const child = this.#precedes(2 * i + 2, 2 * i + 1) ? 2 * i + 2 : 2 * i + 1;
      if (!this.#precedes(child, i)) return top;
      this.#swap(i, child);
      i = child;
    }
  }
}

const SIZE = 70;
const MOVES = Object.freeze({ up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] });
const grid = Array.from({ length: SIZE }, (_, y) =>
  Array.from({ length: SIZE }, (_, x) => ((x * 7 + y * y * 3) % 11 === 5 ? '#' : 1 + ((x * y) % 4))),
);
const keyOf = ({ x, y }) => `${x},${y}`;

function* neighbors({ x, y }) {
  for (const [dx, dy] of Object.values(MOVES)) {
    const cost = grid[y + dy]?.[x + dx];
    if (typeof cost === 'number') yield { x: x + dx, y: y + dy, cost };
  }
}

function shortestPath(start, goal) {
  const open = new Heap((a, b) => a.estimate - b.estimate || a.x - b.x);
  const best = new Map([[keyOf(start), 0]]);
  open.push({ ...start, spent: 0, estimate: 0, from: null });
  while (!open.isEmpty) {
    const current = open.pop();
    if (current.x === goal.x && current.y === goal.y) {
      const path = [];
      for (let step = current; step; step = step.from) path.unshift(keyOf(step));
      return { path, cost: current.spent };
    }
    for (const { cost, ...place } of neighbors(current)) {
      const spent = current.spent + cost;
      if (spent >= (best.get(keyOf(place)) ?? Infinity)) continue;
      best.set(keyOf(place), spent);
      const estimate = spent + Math.abs(goal.x - place.x) + Math.abs(goal.y - place.y);
      open.push({ ...place, spent, estimate, from: current });
    }
  }
}

function inOrder(needs) {
  const done = new Set();
  const visit = (task) => {
    if (done.has(task)) return;
    needs[task]?.forEach(visit);
    done.add(task);
  };
  Object.keys(needs).reverse().forEach(visit);
  return [...done];
}

const { path, cost } = shortestPath({ x: 0, y: 0 }, { x: SIZE - 1, y: SIZE - 2 });
const needs = Object.fromEntries(
  Array.from({ length: 4000 }, (_, i) => [`task-${i}`, [2, 3, 7].map((by) => `task-${Math.floor(i / by) - 1}`)]),
);
console.log(path.length, cost, inOrder(needs).indexOf('task-1234'));
