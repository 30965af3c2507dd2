import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inspect } from 'node:util';
import { load } from 'loopscope';
import { Writer } from '../scripts/generate/writer.mjs';

const engine = await load();

function printed(source, host) {
  const run = engine.run(source, { host, trace: false });
  const { outcome, output } = run;
  run.dispose();
  assert.equal(outcome, 'finished');
  return output.map(({ text }) => text).join('\n');
}

const LEAVES = [
  (w) => String(w.below(10 ** w.below(8))),
  (w) => `'${'x'.repeat(w.below(w.pick([4, 12, 70])))}'`,
  (w) => w.pick(['null', 'undefined', '-0', '1.5', '7n', 'true', 'Symbol("s")', '"it\'s\\n"', '"漢字"', '"😀"']),
  (w) => w.pick(['/a/g', 'new Date(0)', '() => {}', 'class A {}', 'new Number(1)', 'new Uint8Array(9)', 'new WeakSet']),
];

/** The source of a random value. Lists often hold one kind of thing, so that they are laid out in columns. */
function randomValue(w, depth) {
  if (depth === 0 || w.below(4) === 0) return w.pick(LEAVES)(w);
  const list = (most, make) => Array.from({ length: w.below(most) }, make).join(', ');
  const inner = () => randomValue(w, depth - 1);
  const entries = () => list(5, (_, index) => `${w.pick(['k', 'longerKey', '$'])}${index}: ${inner()}`);
  const leaf = w.pick(LEAVES);
  return w.pick([
    () => `[${list(w.pick([9, 30, 130]), () => leaf(w))}]`,
    () => `[${list(9, () => (w.below(6) === 0 ? '' : inner()))}]`,
    () => `({ ${entries()} })`,
    () =>
      `Object.assign(${w.pick(['new class Point {}', 'Object.create(null)', '[1]', 'function f() {}'])}, { ${entries()} })`,
    () => `new Map([${list(4, () => `[${inner()}, ${inner()}]`)}])${w.pick(['', '', '.entries()', '.keys()'])}`,
    () => `new Set([${list(9, inner)}])`,
    () => `((o) => Object.assign(o, { a: [o, ${inner()}] }))({})`,
  ])();
}

const OPTIONS = [{}, {}, {}, { depth: null }, { depth: 0 }, { compact: false }, { breakLength: 40 }, { sorted: true }];

test('random values print as util.inspect prints them', { skip: !process.version.startsWith('v24.') }, () => {
  for (let seed = 0; seed < 400; seed++) {
    const w = new Writer(seed, []);
    const value = randomValue(w, 4);
    const options = w.pick(OPTIONS);
    const source = `console.log(require('util').inspect(${value}, ${JSON.stringify(options)}))`;
    assert.equal(printed(source, 'node'), inspect(new Function(`return ${value}`)(), options), source);
  }
});

test('printing a very deep or very long value stays small', () => {
  const deep = 'let list = null; for (let i = 0; i < 1e6; i++) list = { list };';
  assert.equal(printed(`${deep} console.log(list)`, 'node'), '{ list: { list: { list: [Object] } } }');
  assert.equal(printed(`${deep} console.log(list)`, 'browser'), '{list: {…}}');
  assert.match(printed(`${deep} console.dir(list, { depth: null })`, 'node'), /Inspection interrupted prematurely/);
  assert.match(printed('console.log(Array(1e6).fill(0))', 'node'), /\.\.\. 999900 more items\n\]$/);
  assert.equal(printed('console.log(Array(4e9))', 'browser'), '(4000000000) [empty × 4000000000]');
});

// DevTools draws these in its own page, so they are written by hand rather than recorded.
const PREVIEWS = {
  '{ a: 1, b: "x", c: [1, 2], d: {}, e() {} }': "{a: 1, b: 'x', c: Array(2), d: {…}, e: ƒ}",
  '{ a: 1, b: 2, c: 3, d: 4, e: 5, f: 6 }': '{a: 1, b: 2, c: 3, d: 4, e: 5, …}',
  '[], [1], [1, , , "a"]': "[] [1] (4) [1, empty × 2, 'a']",
  'new class Point { x = -0; y = 1n }': 'Point {x: -0, y: 1n}',
  'new Map([["a", {}]]), new Set([1, 2])': "Map(1) {'a' => {…}} Set(2) {1, 2}",
  'Promise.resolve(1), new Promise(() => {})': 'Promise {<fulfilled>: 1} Promise {<pending>}',
  'function add(a) {}, (a) => a, class A {}': 'ƒ add(a) {} (a) => a class A {}',
  'new Proxy({ a: 1 }, { get() { throw 0; } }), new Number(1), /a/g': 'Proxy(Object) {a: 1} Number {1} /a/g',
  '(function* steps() {})()': 'steps {<suspended>}',
  '"%s has %d%c items", "Al", 2.5, "color: red", [new Error("no")]': 'Al has 2 items [Error: no]',
};

test('the browser host previews values as DevTools does', () => {
  for (const [values, expected] of Object.entries(PREVIEWS)) {
    assert.equal(printed(`console.log(${values})`, 'browser'), expected);
  }
});
