// The core of the program generators: seeded choices, and the statements that mean the same in both hosts.

/** @typedef {(w: Writer, depth: number) => string} Statement Source text that nests at most `depth` deep. */

export class Writer {
  #state;
  #labels = 0;

  /**
   * @param {number} seed
   * @param {Statement[]} statements
   */
  constructor(seed, statements) {
    this.#state = Math.imul(seed + 1, 0x9e3779b1);
    this.statements = statements;
  }

  /**
   * A whole number from 0 up to, but not including, `count`.
   * @param {number} count
   */
  below(count) {
    this.#state = (Math.imul(this.#state, 1664525) + 1013904223) >>> 0;
    return Math.floor((this.#state / 2 ** 32) * count);
  }

  /**
   * @template Choice
   * @param {readonly Choice[]} choices
   */
  pick(choices) {
    return /** @type {Choice} */ (choices[this.below(choices.length)]);
  }

  /**
   * From `least` to `most` results of `make`, one to a line.
   * @param {number} least
   * @param {number} most
   * @param {(index: number) => string} make
   */
  repeat(least, most, make) {
    return Array.from({ length: least + this.below(most - least + 1) }, (_, index) => make(index)).join('\n');
  }

  /** A name that no other call gives. */
  name(prefix = 'v') {
    return `${prefix}${++this.#labels}`;
  }

  /**
   * A statement that prints a label of its own, and the given expressions.
   * @param {string[]} expressions
   */
  log(...expressions) {
    return `console.log(${[`'${this.name('at')}'`, ...expressions].join(', ')});`;
  }

  /**
   * Prints a label, then runs a few statements that nest at most `depth` deep.
   * @param {number} depth
   * @returns {string}
   */
  block(depth, most = 2) {
    if (depth <= 0) return this.log();
    return `${this.log()}\n${this.repeat(0, most, () => this.pick(this.statements)(this, depth - 1))}`;
  }

  /**
   * An arrow function around a block, perhaps with a last statement.
   * @param {number} depth
   */
  callback(depth, ending = '') {
    return `() => {\n${this.block(depth)}\n${ending}}`;
  }

  /** Something to await or to resolve with, which fulfils within microtasks. */
  awaitable() {
    return this.pick([
      '0',
      'Promise.resolve()',
      'Promise.resolve().then(() => {})',
      '{ then(resolve) { resolve(); } }',
      '(async () => { await 0; })()',
    ]);
  }
}

/**
 * Statements that use only the microtask queue, and leave no rejection unhandled.
 * @type {Statement[]}
 */
export const MICROTASK_STATEMENTS = [
  (w, depth) => `queueMicrotask(${w.callback(depth)});`,
  (w, depth) => `Promise.resolve().then(${w.callback(depth, `return ${w.awaitable()};`)}).then(${w.callback(0)});`,
  (w, depth) => `Promise.reject(0).finally(${w.callback(0)}).catch(${w.callback(depth)});`,
  (w, depth) => `(async () => {\n${w.log()}\nawait ${w.awaitable()};\n${w.block(depth)}\n})();`,
  (w, depth) =>
    `Promise.${w.pick(['all', 'race', 'any', 'allSettled'])}([${w.awaitable()}, ${w.awaitable()}]).then(${w.callback(depth)});`,
  (w, depth) => `(async () => {\nfor await (const _ of [${w.awaitable()}]) {\n${w.block(depth)}\n}\n${w.log()}\n})();`,
];

/** @param {Writer} w */
export const maybeThrow = (w) => (w.below(8) === 0 ? `throw new Error('${w.name('error')}');\n` : '');

/**
 * @param {(w: Writer, name: string, depth: number) => string} write
 * @returns {Statement}
 */
export const withName = (write) => (w, depth) => `{\n${write(w, w.name(), depth)}\n}`;
