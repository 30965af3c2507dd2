// Generators and the iteration protocol: lazy pipelines, a tree walk, a trie, and a linked LRU cache.
function* naturals() {
  for (let n = 1; ; n++) yield n;
}
function* map(source, change) {
  for (const item of source) yield change(item);
}
function* filter(source, test) {
  for (const item of source) if (test(item)) yield item;
}
function* take(source, count) {
  for (const item of source) {
    yield item;
    if (--count === 0) return;
  }
}
const range = (from, to) => ({
  [Symbol.iterator]: () => ({ next: () => (from < to ? { value: from++, done: false } : { done: true }) }),
});

class Trie {
  children = new Map();
  isWord = false;
  add(word) {
    let node = this;
    for (const letter of word) {
      if (!node.children.has(letter)) node.children.set(letter, new Trie());
      node = node.children.get(letter);
    }
    node.isWord = true;
  }
  *words(prefix = '') {
    if (this.isWord) yield prefix;
    for (const [letter, child] of this.children) yield* child.words(prefix + letter);
  }
}

class LruCache {
  #nodes = new Map();
  #ends = {};
  constructor(capacity) {
    this.capacity = capacity;
    this.#ends.next = this.#ends.previous = this.#ends;
  }
  static #unlink({ previous, next }) {
    previous.next = next;
    next.previous = previous;
  }
  fetch(key, compute) {
    const known = this.#nodes.get(key);
    if (known) LruCache.#unlink(known);
    const node = known ?? { key, value: compute(key), previous: null, next: null };
    node.previous = this.#ends;
    node.next = this.#ends.next;
    this.#ends.next = node.next.previous = node;
    if (this.#nodes.set(key, node).size > this.capacity) {
      this.#nodes.delete(this.#ends.previous.key);
      LruCache.#unlink(this.#ends.previous);
    }
    return node.value;
  }
  *[Symbol.iterator]() {
    for (let node = this.#ends.next; node !== this.#ends; node = node.next) yield [node.key, node.value];
  }
}

const squares = map(naturals(), (n) => n * n);
const wanted = filter(squares, (n) => n % 10 === 6);
const [first, second, ...others] = take(wanted, 12000);

const trie = new Trie();
for (const n of range(0, 5000)) trie.add((n * 7919).toString(26));

const cache = new LruCache(300);
let total = 0;
for (const n of range(0, 30000)) total += cache.fetch((n * n) % 701, (key) => key * 2);
console.log(first, second, others.at(-1), [...trie.words()].length, total, new Map(cache).size);
