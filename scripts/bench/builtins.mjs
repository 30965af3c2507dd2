// Times each family of builtins beside QuickJS, at a usual size and at ten times that, and lists what falls short.
// With words, only the snippets that they name.
import { readFileSync } from 'node:fs';
import { loopscope, quickJs } from './contenders.mjs';

/** @typedef {{ family: string, name: string, code: string }} Snippet */

const ROUNDS = 3;
const USUAL_SIZE = 1000;
// A snippet is repeated until it takes the slower engine this long, which the noise of the set-up cannot hide.
const LEAST_MILLISECONDS = 4;
// Sorting's logarithm and the processor's caches stay below this. A quadratic cost gives 10.
const MOST_GROWTH = 3;

/** @returns {Snippet[]} */
function readSnippets() {
  let family = '';
  return readFileSync(new URL('builtins.txt', import.meta.url), 'utf8')
    .split('\n')
    .flatMap((line) => {
      family = /^\[(.+)\]$/.exec(line)?.[1] ?? family;
      const [, name, code] = /^(\w.*?) {2,}(.+)$/.exec(line) ?? [];
      return name && code ? [{ family, name, code }] : [];
    });
}

const all = readSnippets();
const inputs = all.filter(({ family }) => family === 'inputs');

/** @param {string} code @param {string} name */
const mentions = (code, name) => new RegExp(String.raw`(?<![\w'/]|[^.]\.)${name}\b`).test(code);

/**
 * Declares the inputs that the code needs, and those that they need.
 * @param {string} code
 */
function setUpFor(code) {
  return inputs.reduceRight(
    (later, input) => (mentions(later + code, input.name) ? `const ${input.name} = ${input.code};\n${later}` : later),
    '',
  );
}

/**
 * @param {string} setUp
 * @param {number} size
 */
function sourceOf(setUp, size, code = '0', repeats = 0) {
  return `(async (n) => {
    ${setUp}
    let result;
    for (let repeat = 0; repeat < ${repeats}; repeat++) {
      for (let i = 0; i < ${mentions(code, 'i') ? 'n' : 1}; i++) result = ${code};
    }
    const digest = [result?.length ?? result?.size ?? result, result?.[0], result?.[result.length - 1]];
    console.log(digest.map(String).join(' '));
  })(${size}).catch((error) => console.log('failed:', String(error)));`;
}

const runners = await Promise.all([loopscope({ trace: false }), quickJs()]);

/**
 * The best milliseconds of Loopscope and of QuickJS, which must print the same.
 * @param {string} source
 */
function race(source) {
  const best = runners.map(() => Infinity);
  for (let round = 0; round < ROUNDS; round++) {
    const [ours = '', theirs] = runners.map((run, index) => {
      const start = performance.now();
      const printed = run(source);
      best[index] = Math.min(best[index] ?? Infinity, performance.now() - start);
      return printed;
    });
    if (ours !== theirs || ours.startsWith('failed:')) throw new Error(`${source}\nOurs: ${ours}\nQuickJS: ${theirs}`);
  }
  return best;
}

/** @type {Map<string, number[]>} */
const setUpTimes = new Map();

/**
 * Nanoseconds for each item, without the time that the inputs take to make.
 * @param {string} code
 * @param {number} size
 */
function timeItems(code, size) {
  const setUp = setUpFor(code);
  const idle = sourceOf(setUp, size);
  const before = setUpTimes.get(idle) ?? race(idle);
  setUpTimes.set(idle, before);
  for (let items = 10 * USUAL_SIZE; ;) {
    const [ours = NaN, theirs = NaN] = race(sourceOf(setUp, size, code, items / size)).map((time, index) =>
      Math.max(time - (before[index] ?? NaN), LEAST_MILLISECONDS / 40),
    );
    const slower = Math.max(ours, theirs);
    if (slower >= LEAST_MILLISECONDS) return { ours: (ours * 1e6) / items, theirs: (theirs * 1e6) / items };
    items *= Math.ceil((1.5 * LEAST_MILLISECONDS) / slower);
  }
}

/** @param {Snippet} snippet */
function measure({ name, code }) {
  const usual = timeItems(code, USUAL_SIZE);
  const large = timeItems(code, 10 * USUAL_SIZE);
  // Below some nanoseconds an item, the difference of two times is mostly noise.
  const growth = large.ours / Math.max(usual.ours, 10);
  const ratio = Math.sqrt((usual.theirs / usual.ours) * (large.theirs / large.ours));
  const times = [usual.ours, large.ours, usual.theirs, large.theirs].map((time) => time.toFixed(time < 10 ? 1 : 0));
  return { growth, ratio, row: rowOf(`  ${name}`, [...times, `${ratio.toFixed(2)}x`]) };
}

/**
 * What seems to fall short is timed again, in case the machine was busy.
 * @param {Snippet} snippet
 */
function measureWithCare(snippet) {
  const first = measure(snippet);
  if (first.ratio >= 1 && first.growth <= MOST_GROWTH) return first;
  setUpTimes.clear();
  return measure(snippet);
}

/** @param {string} name @param {string[]} cells */
const rowOf = (name, cells) => name.padEnd(34) + cells.map((cell) => cell.padStart(11)).join('');

const words = process.argv.slice(2);
const chosen = all.filter(
  ({ family, name }) =>
    family !== 'inputs' && (words.length === 0 || words.some((word) => `${family} ${name}`.includes(word))),
);
const results = [];
console.log(rowOf('ns for each item', ['Loopscope', 'at 10x', 'QuickJS', 'at 10x', 'ratio']));
for (const [index, snippet] of chosen.entries()) {
  if (snippet.family !== chosen[index - 1]?.family) console.log(snippet.family);
  const result = { name: `${snippet.family} ${snippet.name}`, ...measureWithCare(snippet) };
  console.log(result.row);
  results.push(result);
}

/** @param {string[]} names */
const listed = (names) => names.join(', ') || 'none';
const mean = Math.exp(results.reduce((sum, { ratio }) => sum + Math.log(ratio), 0) / results.length);
const slower = results.filter(({ ratio }) => ratio < 1).sort((a, b) => a.ratio - b.ratio);
console.log(`\nGeometric mean of ${results.length}: ${mean.toFixed(2)}x`);
console.log('Slower than QuickJS:', listed(slower.map(({ name, ratio }) => `${name} (${ratio.toFixed(2)}x)`)));
console.log('Worse than linear:', listed(results.filter(({ growth }) => growth > MOST_GROWTH).map(({ name }) => name)));
