// Random programs for the compiler: operands that change one another, every way out of a block, and frames that pause.
import { Writer } from './writer.mjs';

const VARIABLES = ['a', 'b', 'c'];
const LITERALS = [
  '0',
  '1',
  '2',
  '-1',
  '-0',
  '0.5',
  '2147483647',
  '"s"',
  '"3"',
  '""',
  'null',
  'undefined',
  'true',
  'NaN',
];
const ARITHMETIC = ['+', '-', '*', '/', '%', '&', '|', '^', '<<', '>>', '>>>'];
const COMPARISONS = ['<', '<=', '>', '>=', '==', '!=', '===', '!=='];
const LOGICAL = ['&&', '||', '??'];

const PRELUDE = `let fuel = 25;
const show = (v, depth = 2) =>
  typeof v === 'function' ? 'f'
  : typeof v === 'object' && v ? (depth ? '{' + Object.keys(v).slice(0, 5).map((k) => k + ':' + show(v[k], depth - 1)) + '}' : 'o')
  : Object.is(v, -0) ? '-0' : typeof v + String(v).slice(0, 20);
const log = (...values) => (console.log(values.map((v) => show(v)).join(' ')), values[0]);
const cut = (v) => (typeof v === 'string' ? v.slice(0, 8) : v);
function* source() { try { yield 1; yield [2]; } finally { log('closed'); } }
const o = { p: 1, get q() { return log('get'); }, set q(v) { log('set', v); }, m(v) { return log(v, this === o); } };
const list = { 0: 1, 1: 2 };`;

class LanguageWriter extends Writer {
  /** What the code being written may use: `yield`, `await`, and the labels of the loops around it. */
  context = { pauses: /** @type {string[]} */ ([]), loops: /** @type {string[]} */ ([]) };

  /**
   * @param {Partial<LanguageWriter['context']>} changes
   * @param {() => string} write
   */
  within(changes, write) {
    const outer = this.context;
    this.context = { ...outer, ...changes };
    const text = write();
    this.context = outer;
    return text;
  }

  /**
   * @param {number} depth
   * @returns {string}
   */
  target(depth) {
    if (this.below(3) > 0) return this.pick(VARIABLES);
    return this.pick([() => 'o.p', () => 'o.q', () => `list[${this.expression(depth - 1)} & 1]`])();
  }

  /**
   * @param {number} depth
   * @returns {string}
   */
  expression(depth) {
    if (depth <= 0) return this.pick(this.below(3) > 0 ? VARIABLES : LITERALS);
    const e = () => this.expression(depth - 1 - this.below(2));
    const t = () => this.target(depth);
    const apart = () => this.within({ pauses: [] }, e);
    return `(${this.pick([
      () => `${e()} ${this.pick([...ARITHMETIC, ...COMPARISONS, ...LOGICAL])} ${e()}`,
      () => `${e()} ${this.pick(['+', '<', '===', '&&'])} ${e()}`,
      () => `${t()} ${this.pick(['', '', '+', ...ARITHMETIC, ...LOGICAL])}= ${e()}`,
      () => (this.below(2) ? `${t()}${this.pick(['++', '--'])}` : `${this.pick(['++', '--'])}${t()}`),
      () => `${this.pick(['-', '+', '!', '~', 'typeof ', 'void '])}(${e()})`,
      () => `${e()} ? ${e()} : ${e()}`,
      () => `${e()}, ${e()}`,
      () => `log(${e()}, ${this.pick(['', '...source(), '])}${e()})`,
      () => `${this.pick(['o.m', 'o?.m', 'o["m"]', '(o?.m)', 'o.none?.', 'o.m.bind(o, 1)'])}(${e()})`,
      () => `[${e()}, ${this.pick(['', ', ', '...source(), '])}${e()}]`,
      () => `{ x: ${e()}, ${this.pick(['', '...list, ', `[cut(${this.pick(LITERALS)})]: 1, `])}y: ${e()} }`,
      () => `(${e()})${this.pick(['?.x', '?.[0]?.x', '?.length', '.y'])}`,
      () => `\`\${${e()}}-\${${e()}}\``,
      () => `[${t()}, ${t()} = ${e()}] = ${this.pick([() => 'source()', () => `[${e()}]`, e])()}`,
      () => `{ x: ${t()} = ${e()}, ...${this.pick(VARIABLES)} } = ${e()}`,
      () => `((x = ${apart()}) => ${apart()})()`,
      () => `new (class extends Object { f = ${apart()}; constructor() { super(); this.g = ${apart()}; } })()`,
      () => (this.context.pauses.length > 0 ? `${this.pick(this.context.pauses)} (${e()})` : e()),
    ])()})`;
  }

  /** @param {number} depth */
  loop(depth) {
    const label = this.name('loop');
    const body = this.within({ loops: [...this.context.loops, label] }, () => this.body(depth));
    const guarded = `{ if (--fuel < 0) break; a = cut(a); b = cut(b); c = cut(c); o.p = cut(o.p); ${body} }`;
    const mayAwait = this.context.pauses.includes('await') && this.below(2) ? ' await' : '';
    return `${label}: ${this.pick([
      () => `for (let i = 0; i < 2; i++) { later.push(() => i); ${guarded} }`,
      () => `while (${this.expression(2)}) ${guarded}`,
      () => `do ${guarded} while (${this.expression(1)} <= ${this.expression(1)});`,
      () =>
        `for${mayAwait} (${this.pick(['const b2', 'b', 'let [c2]', 'o.q'])} of ${this.pick(['source()', '[1, [2]]'])}) ${guarded}`,
      () => `for (${this.pick(['const k', 'a'])} in list) ${guarded}`,
    ])()}`;
  }

  /**
   * @param {number} depth
   * @returns {string}
   */
  statement(depth) {
    const e = () => this.expression(3);
    const simple = [() => `log(${e()}, a, b, c);`, () => `${this.pick(VARIABLES)} = ${e()};`, () => `${e()};`];
    if (depth <= 0) return this.pick(simple)();
    const body = () => this.body(depth);
    const { loops } = this.context;
    const exits = [`return ${e()}`, `throw ${e()}`, ...loops.flatMap((loop) => [`break ${loop}`, `continue ${loop}`])];
    return this.pick([
      ...simple,
      () => `if (${e()}) ${body()} else ${body()}`,
      () => `if (${e()}) ${this.pick(exits)};`,
      () => `try ${body()} catch (error) { log(error?.name ?? error); ${body()} }`,
      () => `try ${body()} finally ${body()}`,
      () => `switch (${e()}) { case 1: ${body()} default: ${body()} break; case ${e()}: ${body()} }`,
      () => `{ let ${this.pick(VARIABLES)} = ${this.expression(1)}; ${body()} }`,
      () => this.loop(depth),
      () => this.loop(depth),
    ])();
  }

  /** @param {number} depth */
  body(depth) {
    return `{\n${this.repeat(1, 3, () => this.statement(depth - 1))}\n}`;
  }
}

/** @param {number} seed */
export function generateLanguageProgram(seed) {
  const writer = new LanguageWriter(seed, []);
  const [keywords, pauses] = writer.pick([
    ['function', []],
    ['function*', ['yield', 'yield* source() ||']],
    ['async function', ['await']],
    ['async function*', ['await', 'yield', 'yield* source() ||']],
  ]);
  const attempts = () =>
    writer.repeat(3, 5, () => `try ${writer.body(3)} catch (error) { log(error?.name ?? error); }`);
  const steps = Array.from({ length: 8 }, () => writer.pick(['next', 'next', 'next', 'next', 'throw', 'return']));
  return `${writer.pick(['', '"use strict";'])}${PRELUDE}
const later = [];
${keywords} main(a) { let b = 2; var c = 'c';\n${writer.within({ pauses }, attempts)}\n}
(async () => {
  const result = main(1);
  for (const step of result?.next ? ${JSON.stringify(steps)} : []) {
    try { log(await result[step](step)); } catch (error) { log(error?.name ?? error); }
  }
  log(result?.next ? 0 : await result, later.map((read) => read()));
})().catch((error) => log(error?.name ?? error));
(async () => { for (let tick = 0; tick < 12; tick++) log(await tick); })();`;
}
